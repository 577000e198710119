"""Scenario data travels in files and records, so it may have been changed by anyone."""

import pytest

import grognard
from grognard.engine.errors import DataError
from tests.games.warpwar.positions import MISSING, opening, siege

MISSES = {"results": ["miss"] * 3}


@pytest.mark.parametrize(
    ("scenario", "path", "value", "complaint"),
    [
        ("basic", "map", MISSING, "a campaign and a map"),
        ("basic", "campaign.points", 0, "campaign.points: must be from 1"),
        ("basic", "campaign.last_turn", "30", "whole number"),
        ("basic", "map.top", 3, "at least half_width"),
        ("basic", "map.stars.Ur", "0101", "not on the map"),
        ("basic", "map.stars.Ur", "0307", "already holds"),
        ("basic", "map.warplines", [["Ur", "Vega"]], "not among the stars"),
        ("basic", "map.warplines", [["Ur", "Ur"]], "twice"),
        ("basic", "map.south", ["Ur"], "shares a base"),
        ("basic", "combat.dodge", [MISSES, MISSES], "must rise"),
        ("basic", "combat.dodge", [{"results": ["hit"]}], "length of 3"),
        ("basic", "combat.attack.0.up_to", 5, "must rise"),
        ("basic", "designs.Tug", {"parts": {"racks": 1}}, "only if it is a warpship"),
        ("basic", "forces", [{"name": "Navy", "ships": ["Tug"]}], "not among the designs"),
        ("basic", "forces", [{"name": "Nothing"}], "needs some ships"),
        ("eldon", "forces", [{"name": n, "guns": 1} for n in ("Guns", "guns")], "earlier force"),
        ("eldon", "computer.start", ["S13"], "S13"),
        ("eldon", "computer.chart.66", MISSING, "chart.66: is missing"),
        ("eldon", "computer.chart.77", {"ships": []}, "two dice"),
        ("eldon", "computer.ships.S1", {"beam": 1}, "needs some pd"),
        ("eldon", "siege.verdicts.0.from_turn", 2, "must begin at turn 1"),
        ("eldon", "siege.readings.exposed", "never", "must be one of"),
        ("eldon", "raiders", {"points": 1, "income": 1}, "either raiders or a computer"),
    ],
)
def test_unsound_data_is_refused_at_once_with_the_path_to_the_fault(
    scenario, path, value, complaint
):
    with pytest.raises(DataError, match=rf"^scenario_data.*{complaint}"):
        opening(scenario, changes={path: value})


SMALLEST_MAP = {
    "half_width": 1,
    "top": 2,
    "bottom": 4,
    "stars": {"Here": "0101", "There": "0202"},
    "warplines": [],
    "north": ["Here"],
    "south": ["There"],
}
RICH = {"siege.points": 200, "siege.income": 50, "costs.gun": 1, "costs.ground_missiles": 20}
HASTY = {"siege.battle_turns": 1, "siege.tech_turns": 1, "siege.feeding_from": 1}
POOR = {"points": 1, "bases": 6, "to_win": 20, "last_turn": 1, "income": 50, "tech_turns": 1}


@pytest.mark.parametrize(
    ("scenario", "changes"),
    [
        ("basic", {"map": SMALLEST_MAP, "costs.generator": 0, "campaign.last_turn": 4}),
        ("advanced", {"campaign": POOR}),
        ("advanced", {"designs": {}, "forces": [], "campaign.last_turn": 3}),
        ("eldon", RICH | HASTY),
        ("eldon-match", HASTY | {"raiders.points": 1, "raiders.income": 0, "siege.points": 2}),
    ],
)
def test_extreme_numbers_play_to_the_end_and_load_again(scenario, changes, tmp_path):
    options = {"last_turn": 4} if "eldon" in scenario else {}
    match = opening(scenario, changes=changes, **options)
    for seat in match.seats:
        match.hand_over(seat, "random")
    match.advance()
    match.save(tmp_path / "game.json")
    assert grognard.load(tmp_path / "game.json").outcome == match.outcome


def test_the_largest_salvo_of_the_highest_tech_level_still_saves():
    stock = (0,) * 99 + (9999,)
    match = siege("E1 PD1 B1, K1 PD1", 99, missiles=stock, changes=HASTY, last_turn=100)
    assert match.round("launch 9999x1 at K1", "K1 attack d1").reloaded().now("K1") == "destroyed"


def test_the_longest_siege_with_the_fastest_progress_still_saves():
    match = opening("eldon-match", changes=RICH | HASTY, last_turn=100).do("end", "end", "end")
    while match.state.game == 1:
        if match.phase == "orders":
            last = match.reloaded() if match.state.turn == 100 else None
            match.round()
        else:
            match.do(*["buy guns 1"] * (match.state.active == "eldon"), "end")
    assert last.state.ground.hidden == (1,) * 100
