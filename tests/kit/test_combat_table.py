from collections import Counter

import pytest

from grognard.engine.codec import decode
from grognard.engine.errors import DataError
from grognard.kit.combat_table import FORBIDDEN, CombatTable


def table(columns=("1-4", "1-3", "1-1", "3-1", "4-1"), rows=range(1, 7), **more):
    """Each result is the name of its row."""
    data = {"columns": list(columns), "rows": [[str(row)] * len(columns) for row in rows]}
    return decode(CombatTable, data | more)


def test_odds_round_in_the_defenders_favour():
    found = [table().column(*pair).odds for pair in [(13, 7), (7, 2), (2, 7), (26, 14)]]
    assert found == ["1-1", "3-1", "1-4", "1-1"]
    assert table(("1-1", "3-2", "2-1")).column(13, 7).odds == "3-2"


def test_each_end_has_its_own_rule():
    assert [table().column(*pair).odds for pair in [(1, 9), (9, 1)]] == ["1-4", "4-1"]
    strict = table(below=FORBIDDEN, automatic_at="6-1", automatic="DE")
    assert strict.column(1, 9).is_forbidden
    assert (strict.column(5, 1).odds, strict.column(6, 1).results) == ("4-1", ("DE",))


def test_zero_strength_is_off_the_end_unless_the_table_says_otherwise():
    assert [table().column(*pair).odds for pair in [(0, 1), (0, 0), (1, 0)]] == [
        "1-4",
        "1-4",
        "4-1",
    ]
    strict = table(no_attack=FORBIDDEN, no_defence="DE")
    assert (strict.column(0, 0).is_forbidden, strict.column(1, 0).results) == (True, ("DE",))


def test_a_roll_beyond_the_last_row_uses_that_row():
    rolls = list(range(-1, 8))
    column = table(rows=rolls, dice="d6", rolls=rolls).column(1, 1, 2)
    assert Counter(column.results) == {"3": 1, "4": 1, "5": 1, "6": 1, "7": 2}


def test_two_dice_weight_the_rows():
    two = table(rows=range(2, 13), dice="2d6")
    column, faces = two.column(1, 1), iter([6, 3])
    assert list(column.ways.values()) == [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1]
    dice, place = two.throw(column, lambda sides: next(faces))
    assert (dice, column.results[place]) == ([6, 3], "9")


@pytest.mark.parametrize(
    ("more", "message"),
    [
        ({"columns": ("1-1", "+2")}, "all odds or all"),
        ({"columns": ("1-1", "2-2")}, "must rise"),
        ({"dice": "2d6"}, "6 rows for 11 rolls"),
        ({"rolls": [1, 2, 3, 4, 5, 6]}, "dice: is missing"),
        ({"dice": "d6", "rolls": [1, 2, 2, 4, 5, 6]}, "rolls: must rise"),
        ({"automatic": "X"}, "automatic_at: is missing"),
        ({"rows": ["X", FORBIDDEN]}, "cannot have"),
    ],
)
def test_an_unsound_table_is_refused(more, message):
    with pytest.raises(DataError, match=message):
        table(**more)
