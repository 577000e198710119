"""Scenario data travels in records, so it may have been changed by anyone."""

import copy
from dataclasses import replace

import pytest

import grognard
from grognard.engine.errors import DataError
from tests.games.ogre.positions import Table, opening

MISSING = object()


def variant(changes, scenario="basic", bots=None):
    """A new match, with each dotted path of the scenario's data set to a new value."""
    terms = opening(scenario, bots=bots).terms
    data = copy.deepcopy(terms.scenario_data)
    for path, value in changes.items():
        *parents, key = path.split(".")
        part = data
        for parent in parents:
            part = part[parent]
        if value is MISSING:
            del part[key]
        else:
            part[key] = value
    return Table(replace(terms, scenario_data=data, options={}), "1", bots=bots)


def row(number):
    return [f"{column:02}{number:02}" for column in range(1, 16)]


TANK = {"name": "light tank", "attack": 2, "range": 2, "defence": 2, "move": 3, "cost": 1}


@pytest.mark.parametrize(
    ("path", "value", "complaint"),
    [
        ("units.cp", MISSING, "units.cp: is missing"),
        ("units.hvy.cost", 0, "units.hvy.cost: must be at least 1"),
        ("units.hvy.move", 9, "units.hvy.move: must be from 0 to 8"),
        ("units.hvy.attack", "4", "units.hvy.attack: must be a whole number"),
        ("units.hvy.speed", 3, "units.hvy: has no field 'speed'"),
        ("units.LT", TANK, "one to four small letters"),
        ("units.all", TANK, "the code all is taken"),
        ("units.the", TANK, "the code the is taken"),
        ("units.sb", TANK, "the code sb is taken"),
        ("attacker.mark", "IX", "attacker.mark: 'IX' is not among the marks"),
        ("defender.mark", "IX", "defender.mark: 'IX' is not among the marks"),
        ("victory.goal", "duel", "a duel needs two Ogres"),
        ("marks.III.weapons", {"ray": 1}, "marks.III: ray is not among the weapons"),
        ("marks.III.treads", 0, "marks.III.treads: must be from 1"),
        ("defences", [{"name": "Foot", "buys": ["inf"]}], "inf is not an armour unit"),
        ("combat.below", "AE", "a result is NE, D or X, not 'AE'"),
        ("combat.rows", [["X"], ["X"]], "needs 5 results"),
        ("map.columns", 4000, "map.columns: must be from 3 to 40"),
        ("map.craters", ["1622"], "map.craters: 1622 is not on the map"),
        ("map.craters", row(10), "must not cut the map in two"),
        ("map.craters", row(1), "must leave a way in"),
        ("map.craters", [n for r in range(1, 17) for n in row(r)], "must leave a way in"),
        ("map.ridges", ["0101-0103"], "the hexes of 0101-0103 do not touch"),
        ("map.ridges", ["0101"], "two hex numbers such as"),
    ],
)
def test_unsound_data_is_refused_with_the_path_to_the_fault(path, value, complaint):
    with pytest.raises(DataError) as refused:
        variant({path: value})
    assert str(refused.value).startswith("scenario_data")
    assert complaint in str(refused.value)


def test_mccues_ogre_needs_a_hex_for_the_post_on_the_centre_line():
    changes = {"map.north_rows": 1, "map.central_rows": 1, "map.craters": ["0801"]}
    with pytest.raises(DataError, match="leaves no hex for the command post"):
        variant(changes, bots={"attacker": "mccue"})


def test_an_impossible_rung_in_a_record_is_refused():
    terms = replace(opening().terms, from_shelf={"ladder_row": 0})
    with pytest.raises(DataError, match=r"from_shelf\.ladder_row"):
        grognard.Match(terms, "1")


def test_a_new_kind_of_armour_needs_only_data():
    match = variant({"units.lt": TANK})
    match.do("deploy cp 0801, light tank 0816", "end", "move 0820", "end", "end", "move LT1 0818")
    match.do("end")
    assert match.peek("fire lt at mb")["odds"] == "1-2"


@pytest.mark.parametrize("bot", ["collins", "mccue"])
def test_the_automata_find_the_post_on_another_map(bot):
    small = {"columns": 5, "low_columns": "even", "odd_rows": 12, "even_rows": 12}
    match = variant({"map": {**small, "north_rows": 3, "central_rows": 6}}, bots={"attacker": bot})
    match.do("deploy cp 0301", "end")
    while not match.outcome:
        match.advance()
        match.end_turn()
    assert match.outcome.level == "complete Ogre victory"
