"""The search, and the players built on it."""

import random

import pytest

from grognard.games.chess3d import notation
from grognard.games.chess3d.bots import worth
from grognard.games.chess3d.bots.levels import Veteran
from grognard.games.chess3d.bots.search import MATE, Search
from grognard.games.chess3d.moves import legal_moves
from tests.games.chess3d.positions import CORNERED, scattered, setting, table

BEYOND = 2 * MATE
LEVELS = pytest.mark.parametrize("level", ["recruit", "regular"])


def search_of(position):
    return Search(worth.table_for(setting(), position), [], 100)


def value(search, position, depth):
    score = worth.standing(search.table, position)
    return search._search(position, score, depth, 0, -BEYOND, BEYOND)


def minimax(search, position, depth, ply=0):
    """Every move is tried, and each leaf is valued afresh and played out with no window."""
    if depth == 0:
        score = worth.standing(search.table, position)
        return search._quiesce(position, score, 0, ply, -BEYOND, BEYOND, -1)
    if not (moves := legal_moves(position)):
        return ply - MATE if position.is_check() else 0
    return max(-minimax(search, position.after(move), depth - 1, ply + 1) for move in moves)


@pytest.mark.parametrize(
    ("men", "depth", "positions"),
    [
        ("KNPPkbpp", 2, 3),
        ("KPkp", 3, 2),
        pytest.param("KRBPkrnp", 2, 20, marks=pytest.mark.slow),
        pytest.param("KNPkp", 3, 8, marks=pytest.mark.slow),
    ],
)
def test_the_search_gives_the_value_of_plain_minimax(men, depth, positions):
    chance = random.Random(men)
    for _ in range(positions):
        position = setting().study(scattered(chance, men, files="abcd")).position
        pruned, plain = search_of(position), search_of(position)
        assert value(pruned, position, depth) == minimax(plain, position, depth)
        assert pruned.nodes < plain.nodes


class Forgetful(dict):
    def __setitem__(self, key, entry):
        pass


def test_the_transposition_table_saves_nodes_and_keeps_the_value():
    position = table("KIa1 PIc2 PId3 kIIIh8 pIIIf7").position
    with_table, without = search_of(position), search_of(position)
    without.transpositions = Forgetful()
    assert value(with_table, position, 5) == value(without, position, 5)
    assert with_table.nodes < 0.8 * without.nodes


@pytest.mark.parametrize(("guard", "takes"), [("pIIIa6", True), ("pIIIe6", False)])
def test_quiescence_sees_a_recapture_from_another_level(guard, takes):
    position = table(f"KIh1 QIId1 nIId5 {guard} kIIIh7").position
    verdict = search_of(position).best(position, dict.fromkeys(legal_moves(position), 0), 0)
    assert verdict.depth == 1
    assert (str(notation.written(position, verdict.move)) == "QIId1xIId5") == takes


@LEVELS
def test_a_hunter_avoids_stalemate(level):
    """Taking the knight is the only capture, and would leave Black with no move."""
    men = f"{CORNERED} PIh4 nIg5"
    assert table(men).do("Ih4xIg5").state.ending == "stalemate"
    match = table(men)
    assert match.do(match.hint("white", level)["action"]).state.ending != "stalemate"


@LEVELS
def test_a_mate_in_one_is_played(level):
    match = table("kIa1 QIIb7 KIIc3 rIIh7")
    hint = match.hint("white", level)
    assert (hint["reason"], match.do(hint["action"]).state.ending) == ("Mate in 1.", "checkmate")


def test_a_mate_in_two_that_the_fifty_move_rule_would_cut_short_is_not_played(monkeypatch):
    monkeypatch.setattr(Veteran, "nodes", 300)
    men = "kIa8 QIId6 RIIa2 KIIb2 PIh4"
    assert table(men, "w - - 97").hint("white", "veteran")["reason"] == "Mate in 2."
    for quiet in (98, 99):
        assert table(men, f"w - - {quiet}").hint("white", "veteran")["action"].startswith("Ih4")


def test_the_side_that_is_behind_takes_a_draw_by_repetition():
    match = table("KIh1 QIIb2 kIIIg8").do("KIg1", "KIIIh8", "KIh1", "KIIIg8")
    match.do("KIg1", "KIIIh8", "KIh1")
    assert match.do(match.hint("black", "recruit")["action"]).state.ending == "repetition"
