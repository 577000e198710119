"""The rules page, rule by rule."""

import re
from collections import Counter
from importlib.resources import files

import pytest

from grognard.games.chess3d.cells import CELLS, MEN, NUMBERS, coordinates
from tests.games.chess3d import naive
from tests.games.chess3d.positions import CORNERED, opening, setting, table

PAGE = (files("grognard.games.chess3d") / "rules.md").read_text(encoding="utf-8")
KINGS = "KIh1 kIIIh8"
HOME = "KIe1 RIa1 RIh1 kIIIe8 rIIIa8 rIIIh8"


def reach(letter, cell, forty_nine=False):
    return setting(forty_nine).geometry.reach(MEN[letter], NUMBERS[cell])


def targets(match, start):
    return {re.split("[-x]", action)[1] for action in match.offered(start)}


def test_white_starts_below_and_moves_first():
    match = opening()
    assert match.state.position == naive.START
    assert naive.START in PAGE
    assert (match.seats, match.to_move, match.turn) == (
        ("white", "black"),
        ("white",),
        "Move 1, White",
    )
    assert (match.men["Ie1"], match.men["IIId8"], len(match.men)) == ("K", "q", 32)
    by_man = Counter(action[0] for action in match.offered())
    assert by_man == {"I": 32, "N": 14, "R": 12, "Q": 12, "B": 8, "K": 6}
    assert match.do("Ie2-IIe3").to_move == ("black",)
    assert match.do("IIIe7-IIIe6").turn == "Move 2, White"


@pytest.mark.parametrize(
    ("man", "letter", "directions", "counts"),
    [
        ("Rook", "R", 14, [24, 24, 20]),
        ("Bishop", "B", 12, [21, 21, 9]),
        ("Queen", "Q", 26, [45, 45, 29]),
        ("King", "K", 26, [26, 17, 7]),
        ("Knight", "N", 24, [16, 16, 6]),
    ],
)
def test_the_table_of_moves(man, letter, directions, counts):
    assert [len(reach(letter, cell)) for cell in ("IId4", "Id4", "Ia1")] == counts
    assert len(naive.STANDARD[letter.lower()]) == directions
    (row,) = re.findall(rf"^\| {man} \|.*?\|(.*)", PAGE, re.MULTILINE)
    assert list(map(int, re.findall(r"\d+", row))) == [directions, *counts]


@pytest.mark.parametrize(("forty_nine", "count"), [(False, 45), (True, 49)])
def test_what_a_central_queen_reaches(forty_nine, count):
    assert {len(reach("Q", f"II{cell}", forty_nine)) for cell in ("d4", "d5", "e4", "e5")} == {
        count
    }
    assert len(table("QIId4 KIh1 kIIIh7", "w", forty_nine).offered("Q")) == count


def test_no_queen_of_straight_lines_reaches_more_than_45():
    assert max(len(reach("Q", cell)) for cell in NUMBERS) == 45


def test_a_queen_is_a_rook_and_a_bishop_and_the_bishop_keeps_its_colour():
    colours = [sum(coordinates(cell)[:2]) % 2 for cell in CELLS]
    for name, cell in NUMBERS.items():
        assert reach("Q", name) == reach("R", name) | reach("B", name)
        assert {colours[each] for each in reach("B", name)} == {colours[cell]}


def test_a_slide_stops_before_a_friend_and_on_an_enemy():
    match = table(f"{KINGS} RIa2 PIIb2 pIIa3 pIa4")
    assert {"RIa2xIIa3", "RIa2xIa4", "RIa2-IIIa2"} <= match.offered()
    assert not {"IIb2", "IIIc2", "IIIa4", "Ia5"} & targets(match, "R")
    assert (match.do("RIa2xIIa3").men["IIa3"], match.state.taken) == ("R", "p")


def test_a_knight_leaps():
    assert targets(opening(), "NIb1") == {"Ia3", "Ic3", "IIb3", "IId1", "IIIa1", "IIIc1", "IIIb2"}


@pytest.mark.parametrize(
    ("men", "expected"),
    [
        ("PIId3", "Id4 IId4 IIId4"),
        ("PId2", "Id3 Id4 IId3 IIId4"),
        ("PIId2", "Id3 IId3 IId4 IIId3"),
        ("PId2 nIId3 nId4", "Id3"),
        ("PId3 nIIIc4 nIIc4", "Id4 IId4 IIc4"),
        (
            "PIId3 nIc4 nIIc4 nIIIc4 nIe4 nIIe4 nIIIe4 nId4 nIId4 nIIId4",
            "Ic4 IIc4 IIIc4 Ie4 IIe4 IIIe4",
        ),
    ],
)
@pytest.mark.parametrize("forty_nine", [False, True])
def test_where_a_pawn_goes(men, expected, forty_nine):
    assert targets(table(f"{KINGS} {men}", "w", forty_nine), "I") == set(expected.split())


def test_en_passant_takes_a_stepper_on_another_level_but_only_at_once():
    match = table(f"{KINGS} PIe2 pId4").do("Ie2-IIIe4")
    assert " IIe3 " in match.state.position
    late = table(f"{KINGS} PIe2 pId4").do("Ie2-IIIe4", "KIIIh7", "KIh2")
    assert "only to take" in late.refusal("Id4xIIe3")
    assert match.do("Id4xIIe3").men == {"Ih1": "K", "IIIh8": "k", "IIe3": "p"}
    assert match.state.taken == "P"


def test_en_passant_may_end_a_check_but_not_uncover_one():
    assert "IId4xIIe3" in table("KIh1 kIIIf5 PIe2 pIId4").do("Ie2-IIIe4").offered()
    pinned = table("KIh1 RIh4 PIe2 pId4 kIa4")
    kept_up = pinned.position.after(
        pinned.rules.parse(pinned.rules.view(pinned.state, None), "Ie2-e4").move
    )
    assert "out of check" in pinned.do("Ie2-Ie4").refusal("Id4xIe3")
    assert kept_up.key == pinned.position.key


def test_of_two_pawns_that_might_have_skipped_a_cell_the_stepper_is_taken():
    first = table(f"{KINGS} PIe2 PIIe4 pId4").do("Ie2-IIIe4")
    second = table(f"{KINGS} PIIe2 PIIIe4 pId4").do("IIe2-IIe4")
    assert first.men == second.men
    assert first.position.key != second.position.key
    assert " IIe3-IIIe4 " in first.state.position
    assert set(first.reloaded().do("Id4xIIe3").men) ^ set(second.do("Id4xIIe3").men) == {
        "IIe4",
        "IIIe4",
    }


@pytest.mark.parametrize("level", naive.LEVELS)
@pytest.mark.parametrize("letter", "QRBN")
def test_a_pawn_is_promoted_on_any_level(level, letter):
    men = "KIh3 kIIIh6 PIIa7 pIIb2"
    match = table(men).do(f"IIa7-{level}a8={letter}", f"IIb2-{level}b1={letter}")
    assert (match.men[f"{level}a8"], match.men[f"{level}b1"]) == (letter, letter.lower())


def test_castling_moves_both_men_on_the_home_level():
    match = table(HOME, "w KQkq").do("O-O", "O-O-O")
    assert match.men == {
        "Ia1": "R",
        "If1": "R",
        "Ig1": "K",
        "IIIc8": "k",
        "IIId8": "r",
        "IIIh8": "r",
    }
    assert match.position.rights == ""


@pytest.mark.parametrize(
    ("man", "allowed"),
    [
        ("nIIIe2", ""),
        ("nIIIf2", "O-O-O"),
        ("pIIh2", "O-O-O"),
        ("nIIId2", "O-O"),
        ("nIIIc2", "O-O"),
        ("nIIIb2", "O-O O-O-O"),
        ("nIIIh2", "O-O O-O-O"),
        ("NIb1", "O-O"),
    ],
)
def test_attacks_from_any_level_count_against_the_kings_three_cells(man, allowed):
    match = table(f"{HOME} {man}", "w KQkq")
    assert match.offered("O") == set(allowed.split())
    for castling in {"O-O", "O-O-O"} - match.offered("O"):
        assert re.search("is attacked|is blocked", match.refusal(castling))


def test_the_right_to_castle_goes_with_a_move_or_a_capture():
    there_and_back = table(HOME, "w KQkq").do(
        "RIh1-IIh1", "KIIIe8-IIe8", "RIIh1-Ih1", "KIIe8-IIIe8"
    )
    assert there_and_back.position.rights == "Q"
    assert "have not moved" in there_and_back.refusal("O-O")
    assert table(f"{HOME} NIh7", "w KQkq").do("NIh7xIIIh8").position.rights == "KQq"


def test_a_pinned_man_stays_on_the_line():
    match = table("KIa1 BIIb2 bIIIc3 kIIIh8")
    assert match.offered("B") == {"BIIb2xIIIc3"}


@pytest.mark.parametrize(
    ("men", "move"), [("kIa1 QIIb7 KIIc3", "QIIb7-IIb2"), ("kIId1 QIIh2 KIId3", "QIIh2-IId2")]
)
def test_the_two_mates(men, move):
    match = table(men).do(move)
    assert (match.outcome.winners, match.outcome.summary) == (("white",), "White mates on move 1.")
    assert naive.is_mated(naive.read(match.state.position))


def test_a_mate_on_one_board_is_escaped_by_changing_level():
    match = table("kIg8 pIf7 pIg7 pIh7 RIa1 KIh1").do("RIa1-Ia8")
    assert match.view("black")["is_check"]
    assert all(cell.startswith("II") for cell in targets(match, ""))
    assert len(match.offered()) == 6


@pytest.mark.parametrize(
    ("men", "fields", "moves", "ending"),
    [
        (f"{CORNERED} PIh2", "w", "Ih3", "stalemate"),
        (f"{KINGS} pIg2", "w", "KIh1xIg2", "bare kings"),
        (f"{KINGS} pIg2 BIa3", "w", "KIh1xIg2", "bare kings"),
        (f"{KINGS} pIg2 nIa3", "w", "KIh1xIg2", "bare kings"),
        (f"{KINGS} pIg2 PIa3", "w", "KIh1xIg2", ""),
        (f"{KINGS} pIg2 nIa3 BIa4", "w", "KIh1xIg2", ""),
        (f"{KINGS} RIa2", "w - - 98", "KIg1", ""),
        (f"{KINGS} RIa2", "w - - 98", "KIg1 KIIIg8", "quiet moves"),
        (f"{KINGS} PIa2", "w - - 99", "Ia3", ""),
        (f"{KINGS} RIa2 nIa5", "w - - 99", "RIa5", ""),
        ("kIa1 QIIb7 KIIc3", "w - - 99", "QIIb2", "checkmate"),
        (f"{KINGS} RIa2", "w", "KIg1 KIIIg8 KIh1 KIIIh8 KIg1 KIIIg8 KIh1", ""),
        (f"{KINGS} RIa2", "w", "KIg1 KIIIg8 KIh1 KIIIh8 " * 2, "repetition"),
        (HOME, "w KQkq", "KId1 KIIId8 KIe1 KIIIe8 " * 2, ""),
    ],
)
def test_the_draws(men, fields, moves, ending):
    match = table(men, fields).do(*moves.split()).reloaded()
    assert match.state.ending == ending
    assert bool(match.outcome) == bool(ending)
    if ending not in ("", "checkmate"):
        assert match.outcome.winners == ()
        assert match.outcome.summary.startswith("A draw")


def test_under_forty_nine_lines_wrap_but_knights_do_not():
    assert targets(table("KIa1 PIh2 kIIIh8", "w", True), "K") == {
        *("Ia2", "Ib1", "Ib2", "IIa1", "IIa2", "IIb1", "IIIa1", "IIIa2", "IIIb1")
    }
    assert (len(reach("R", "IId4", True)), len(reach("K", "IId4", True))) == (16, 18)
    assert {NUMBERS[cell] for cell in ("IIb1", "IIIc1", "Id1", "IIIb1")} <= reach("B", "Ia1", True)
    assert all(reach("N", cell, True) == reach("N", cell) for cell in NUMBERS)


def test_a_scenario_can_replace_the_steps_the_home_and_the_limit():
    steps = {"rook": ["100", "010", "001"], "bishop": ["110"], "knight": ["210", "120"]}
    assert len(table("QIId4 KIh1 kIIIh7", steps=steps).offered("Q")) == 29
    match = table("KIIe1 RIIh1 kIIIa8", "w K", home={"white": 2, "black": 3}, quiet_moves=1)
    assert match.do("O-O", "KIIIa7").state.ending == "quiet moves"
    assert match.men["IIg1"] == "K"
