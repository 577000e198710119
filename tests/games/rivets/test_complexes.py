"""Assaults, guns, control, building and victory."""

import pytest

from grognard.games.rivets import economy
from tests.games.rivets.positions import position


def points(match, name="red"):
    return match.state.complexes[name].points


def test_each_assaulting_unit_rolls_to_do_its_strength_in_damage():
    match = position("combat", "BB1 0718, JB1 0720, LB1 0619, RB1 0819")
    match.do("assault blue with BB1 JB1 LB1", dice=[4, 3, 6])
    assert match.integrity("blue") == 24 - 5 - 1
    assert "already attacked" in match.refusal("assault blue with JB1")


@pytest.mark.parametrize(
    ("guards", "needs"),
    [
        ("", 4),
        ("TB21 0720", 5),
        ("TB21 0719, DB21 0720, TB22 0721", 4),
        ("TB21 0720, TB22 0619, TB23 0819", 6),
    ],
)
def test_ground_units_beside_their_complex_guard_it(guards, needs):
    for die in (needs - 1, needs):
        match = position("combat", f"BB1 0718,{guards}", guard_bonus=1)
        assert match.peek("assault blue with BB1")["needs"] == needs
        assert (match.do("assault blue BB1", dice=[die]).integrity("blue") < 24) == (die == needs)


@pytest.mark.parametrize(
    ("order", "complaint"),
    [
        ("assault blue with DB1", "only with missiles"),
        ("assault blue with JB1", "not next to"),
        ("assault red with JB1", "holds no red complex"),
        ("assault neutral with JB2", "holds no neutral complex"),
        ("shell DB21", "only a ground unit next to it"),
        ("shell JB21", "only a ground unit next to it"),
        ("shell JB21 from blue", "do not hold"),
    ],
)
def test_a_bad_assault_or_shelling_is_refused(order, complaint):
    units = "DB1 0718, JB1 0603, JB2 0612, DB21 0601, JB21 0604"
    assert complaint in position("combat", units, "intermediate").refusal(order)


def test_the_gun_fires_once_at_any_type_even_one_already_attacked():
    match = position("combat", "JB1 0604, JB21 0603, LB21 0601, BB1 0718")
    match.do("attack JB21 with JB1", "shell JB21", dice=[3, 6])
    assert match.at("JB21") is None
    assert "already used its gun" in match.refusal("shell LB21")


def test_the_gun_ignores_results_against_the_attacker():
    match = position("combat", "BB21 0603")
    assert match.peek("shell BB21")["chances"]["no effect"] == 0.5
    match.do("shell BB21", dice=[1])
    assert (match.at("BB21"), match.integrity("red"), match.to_move) == ("0603", 24, ("blue",))


def test_the_neutral_complex_has_no_gun():
    match = position("combat", "JB21 0612", "intermediate", neutral="red")
    assert "has no gun" in match.refusal("shell JB21 from neutral")


def test_destroying_the_home_complex_wins_at_once():
    match = position("combat", "BB1 0718, BB2 0720").alter("blue", integrity=4)
    outcome = match.do("assault blue with BB1 BB2", dice=[6]).reloaded().outcome
    assert (outcome.winners, outcome.scores) == (("red",), {"red": 24, "blue": 0})


def test_the_neutral_complex_dies_with_its_garrison_and_the_game_goes_on():
    match = position("combat", "BB1 0612, BB2 0511, TB21 0611", "intermediate", neutral="blue")
    match.alter("neutral", integrity=5).do("assault neutral with BB1 BB2", dice=[4])
    assert (match.at("TB21"), match.outcome) == (None, None)
    assert "neutral" not in match.reloaded().state.complexes


@pytest.mark.parametrize(("blue", "winners"), [(23, ("red",)), (24, ())])
def test_after_the_last_turn_the_sounder_complex_wins(blue, winners):
    match = position("move", turn=30).alter("blue", integrity=blue)
    assert not match.do("end").outcome
    assert match.do("end").outcome.winners == winners


@pytest.mark.parametrize(
    ("scenario", "neutral", "control", "income"),
    [("basic", "", 48, [4]), ("advanced", "", 60, [5]), ("intermediate", "red", 72, [4, 2])],
)
def test_control_and_income_follow_integrity(scenario, neutral, control, income):
    match = position("move", "", scenario, turn=10, neutral=neutral).until(11)
    assert economy.control(match.rules.setting, match.state, "red") == control
    assert [site.points for site in match.state.owned("red")] == income


def test_a_damaged_complex_earns_less_and_is_never_repaired():
    match = position("move", turn=4).alter("red", integrity=17).until(5)
    assert (points(match), match.until(9).integrity("red")) == (2, 17)


@pytest.mark.parametrize(("scenario", "turn"), [("basic", 5), ("advanced", 10)])
def test_building_begins_in_the_scenarios_turn_and_the_store_is_limited(scenario, turn):
    match = position("move", "", scenario).until(turn - 1)
    assert points(match) == 0
    assert f"begins in turn {turn}" in match.refusal("build TB")
    assert match.until(turn).allows("build JB")
    assert points(match.until(turn + 1)) == 6


def test_a_new_unit_costs_its_strength_and_may_move_at_once():
    match = position("move", "JB2 0000", turn=4).until(5).do("build JB")
    assert (match.at("JB1"), points(match)) == ("0602", 1)
    assert "costs 2, and the complex has 1" in match.refusal("build RB")
    assert match.do("move JB1 0606").at("JB1") == "0606"


def test_each_complex_builds_from_its_own_store():
    match = position("move", "", "intermediate", turn=4, neutral="red").until(5)
    assert not match.allows("build JB at neutral")
    assert match.do("build RB at neutral").at("RB1") == "0611"
    assert (points(match), points(match, "neutral")) == (4, 0)
    assert "do not hold" in match.refusal("build TB at blue")


def test_building_is_limited_by_counters_and_by_control():
    match = position("move", "DB1 0000, DB2 0001", turn=5).alter("red", points=6, integrity=7)
    assert "no Dive Bopper counter" in match.refusal("build DB")
    assert "control factor of 14" in match.refusal("build JB")
    assert match.allows("build RB")


def test_units_past_the_control_factor_are_scrapped_first_and_without_backlash():
    match = position("move", "BB1 0000, JB1 0001, TB1 0602, TB21 1321", backlash=2)
    match.alter("red", integrity=3).until(3)
    assert "First scrap" in match.refusal("move BB1 0100")
    assert "no unit TB21" in match.refusal("scrap TB21")
    match.do("scrap BB1").undo("red")
    assert match.do("scrap TB1").phase == "scrap"
    assert (match.do("scrap JB1").phase, match.integrity("red")) == ("move", 3)
    assert not match.allows("scrap BB1")
