"""The three kinds of missile."""

import pytest

from tests.games.rivets.positions import position


def raid(distance, scenario="basic"):
    """DB1 stands so many hexes north of the blue complex."""
    return position("combat", f"DB1 07{19 - distance}, BB1 0720", scenario)


@pytest.mark.parametrize(("die", "left"), [(2, 24), (3, 22)])
def test_a_close_shot_strikes_at_once(die, left):
    match = raid(3).do("launch DB1 at blue", dice=[die])
    assert (match.integrity("blue"), match.state.missiles) == (left, {})


@pytest.mark.parametrize("distance", [4, 5, 6])
def test_a_long_shot_flies_three_hexes_and_strikes_in_its_owners_next_turn(distance):
    match = raid(distance).do("launch DB1 at blue", dice=[])
    assert match.state.missiles["M1"].at == f"07{22 - distance}"
    match = match.reloaded().until(3, dice=[3])
    assert (match.integrity("blue"), match.state.missiles) == (22, {})


def test_a_missile_has_a_range_and_only_an_enemy_complex_for_a_target():
    assert "range of 6, and this is 7" in raid(7).refusal("launch DB1 at blue")
    assert "holds no red complex" in raid(3).refusal("launch DB1 at red")
    assert "carries no missile" in raid(3).refusal("launch BB1 at blue")
    assert "do not hold the neutral" in raid(3).refusal("launch neutral at DB21")


def test_a_dive_bopper_launches_once_a_turn_or_strafes():
    units = "DB1 0716 >LB, LB21 0715, BB1 0720"
    match = position("combat", units).do("launch DB1 blue", dice=[1])
    assert not match.allows("launch DB1 blue")
    assert not match.allows("attack LB21 with DB1")
    assert not position("combat", units).do("attack LB21 DB1", dice=[6]).allows("launch DB1 blue")


def test_a_dive_bopper_has_two_missiles_and_reloads_only_at_home():
    match = raid(3)
    for turn in (3, 4):
        match.do("launch DB1 blue", dice=[1]).until(turn).do("end")
    assert "carries no missile" in match.refusal("launch DB1 blue")
    match = position("move", "DB1 0603, DB2 0611", "intermediate", neutral="red")
    match.alter("DB1", missiles=0).alter("DB2", missiles=0).do("move DB1 red")
    assert match.state.units["DB1"].missiles == 0
    assert [unit.missiles for unit in match.until(3).state.army("red")] == [2, 0]


@pytest.mark.parametrize(("die", "at"), [(3, "0606"), (4, None)])
def test_an_anti_aircraft_missile_kills_a_dive_bopper_within_four_hexes(die, at):
    match = position("combat", "DB21 0606, DB22 0607, JB21 0604")
    assert "range of 4" in match.refusal("launch red at DB22")
    assert "only at an enemy Dive Bopper" in match.refusal("launch red at JB21")
    assert match.do("launch red at DB21", dice=[die]).at("DB21") == at


@pytest.mark.parametrize(("die", "flying"), [(2, ["M1"]), (3, [])])
def test_an_anti_missile_missile_stops_a_long_shot(die, flying):
    match = raid(6).do("launch DB1 blue", "end", "end")
    assert match.offered("launch") == ["launch blue at M1"]
    assert list(match.do("launch blue at M1", dice=[die]).state.missiles) == flying


@pytest.mark.parametrize(("scenario", "allowance"), [("basic", 1), ("advanced", 2)])
def test_both_kinds_share_a_complexs_allowance_which_returns_each_turn(scenario, allowance):
    match = raid(4, scenario).do("launch DB1 blue", "end", "end")
    for target in ("M1", "DB1")[:allowance]:
        match.do(f"launch blue at {target}", dice=[1])
    assert "no missile left" in match.refusal("launch blue at DB1")
    assert match.until(3, "blue").do("end").allows("launch blue at DB1")


def test_a_missile_in_flight_can_win_the_game():
    match = raid(5).alter("blue", integrity=2).do("launch DB1 blue").until(3, dice=[6])
    assert match.reloaded().outcome.winners == ("red",)


def test_missiles_at_a_destroyed_neutral_complex_are_gone():
    match = position("combat", "DB1 0606, DB2 0605", "intermediate", neutral="blue")
    match.alter("neutral", integrity=2).do("launch DB1 neutral", "launch DB2 neutral")
    assert match.until(3, dice=[6]).reloaded().state.missiles == {}
