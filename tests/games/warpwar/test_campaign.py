"""The three scenarios on the map: their turns, their allowances and their ends."""

import pytest

from tests.games.warpwar.positions import opening, position


@pytest.mark.parametrize(
    ("end", "red", "blue"), [("north", "Babylon", "Ur"), ("south", "Ur", "Babylon")]
)
def test_the_second_player_picks_his_end(end, red, blue):
    match = opening("learning")
    assert match.to_move == ("blue",)
    match.do(f"home {end}", "build pd 1").end_turn().do("build pd 1")
    assert (match.at("RW1"), match.at("BW1"), match.turn) == (red, blue, "Turn 1, blue")


@pytest.mark.parametrize(("scenario", "points"), [("learning", 40), ("basic", 50)])
def test_the_short_scenarios_build_once_at_one_base_and_lose_what_is_not_spent(scenario, points):
    match = opening(scenario).do("home south")
    assert match.points == points
    assert "not one of your bases" in match.refusal("build pd 1 at Mosul")
    assert "no repair" in match.refusal("repair all")
    assert match.allows("build systemship pd 1") == (scenario == "basic")
    match.do("build pd 1").end_turn().end_turn()
    assert (match.turn, match.phase, match.points) == ("Turn 2, red", "move", 0)


def test_the_advanced_scenario_gives_20_points_and_then_10_a_turn_which_may_be_saved():
    match, purses = opening("advanced").do("home south"), []
    for _ in range(5):
        purses.append(match.points)
        match.end_turn()
    assert purses == [20, 20, 30, 30, 40]


def test_the_mover_picks_the_order_of_the_battles_and_must_fight_them_all():
    match = position("RW1 PD9, RW2 PD9 at Mari, BW1 PD9, BW2 PD9 at Mari").do("end")
    assert not match.allows("end")
    assert "no battle" in match.refusal("fight Ur")
    assert "Umma, round 1" in match.do("fight Umma").turn
    assert "Umma, round 2" in match.round().turn
    assert "Mari, round 1" in match.round("BW1 retreat").turn


@pytest.mark.parametrize(("scenario", "turn"), [("learning", 3), ("basic", 4), ("advanced", 5)])
def test_points_for_holding_a_base_come_as_the_turn_begins_and_add_up(scenario, turn):
    match = position("RW1 PD1 at Sumer, BW1 PD1", scenario=scenario).do("move RW1 Babylon")
    assert match.end_turn().state.scores == {"red": 0, "blue": 0}
    while not match.outcome:
        match.end_turn()
    assert (match.outcome.winners, match.state.turn) == (("red",), turn)


@pytest.mark.parametrize(("scenario", "score"), [("advanced", 2), ("basic", 1)])
def test_each_base_in_use_scores_once_for_any_ship(scenario, score):
    ships = "RW1 PD1, BS1 B1 at Ur, BS2 B1 at Ur, BW1 PD1 at Larsu"
    assert position(ships, scenario=scenario).end_turn().state.scores["blue"] == score


@pytest.mark.parametrize(
    ("ship", "is_drawn"),
    [
        ("RW1 B5", True),
        ("RS1 PD5 S5", True),
        ("RS1 PD1 T1 of PD1 T1 M3", True),
        ("RW1 PD1", False),
        ("RS1 PD1 B1", False),
        ("RS1 PD1 T1 M1", False),
    ],
)
def test_the_game_is_drawn_when_no_ship_can_move_or_fire(ship, is_drawn):
    outcome = position(ship, scenario="basic").end_turn().outcome
    assert bool(outcome and outcome.drawn) == is_drawn


def test_that_draw_waits_for_both_to_build_yields_to_victory_and_spares_the_advanced_game():
    match = opening("learning").do("home south").end_turn()
    assert not match.outcome
    assert match.end_turn().outcome.drawn
    assert position("BW1 B1 at Ur", scenario="learning").end_turn().outcome.winners == ("blue",)
    assert not position("").end_turn().outcome


@pytest.mark.parametrize(("place", "winners"), [("Ur", ("blue",)), ("Mari", ())])
@pytest.mark.parametrize(("scenario", "last"), [("basic", 30), ("advanced", 40)])
def test_at_the_turn_limit_the_game_goes_by_points(scenario, last, place, winners):
    match = position(f"BW1 PD1 at {place}", scenario=scenario, turn=last).end_turn()
    assert not match.outcome
    assert match.end_turn().outcome.winners == winners
