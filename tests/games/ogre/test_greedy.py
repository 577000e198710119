"""The rule-of-thumb player."""

import pytest

import grognard
from tests.games.ogre.positions import opening, position


@pytest.mark.parametrize(
    ("scenario", "seat"),
    [
        ("basic", "attacker"),
        ("basic", "defender"),
        ("ogre-defending", "defender"),
        ("duel", "attacker"),
    ],
)
def test_it_beats_a_random_player(scenario, seat):
    bots = {"attacker": "random", "defender": "random", seat: "greedy"}
    match = grognard.new_match("ogre", scenario, seed=1, bots=bots)
    match.advance()
    assert match.outcome.winners == (seat,)


def test_it_completes_a_set_up_that_a_person_began():
    match = opening()
    match.do("place cp 0102", "place hwz 0104")
    match.delegate("defender", "greedy")
    assert (match.units["CP"], match.units["HWZ1"], match.turn) == (
        "0102",
        "0104",
        "Turn 1, attacker",
    )
    assert sum(name.startswith("INF") for name in match.units) == 20


def test_a_gev_strikes_from_its_longest_range_and_gets_away():
    match = position("ogre 0822 without mb, gev 0817", "defender movement", seed=1)
    ranges = match.rules.setting.board.ranges("0822")
    match.delegate("defender", "greedy")
    assert ranges[match.units["GEV1"]] == 2
    match.delegate("defender", "greedy")
    assert match.view(None)["fired"] == ["GEV1"]
    match.delegate("defender", "greedy")
    assert ranges[match.units["GEV1"]] == 5


def test_its_ogre_keeps_the_last_missile_for_the_command_post():
    match = position("ogre 0815 with m1, hwz 0811, cp 0801", "attacker fire", seed=1)
    assert match.bot_phase("greedy") == []
    match = position("ogre 0806 with m1, hwz 0811, cp 0801", "attacker fire", seed=1)
    assert match.bot_phase("greedy") == ["fire M1 at CP"]
