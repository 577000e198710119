"""Building, technology, repair and resupply."""

import pytest

from tests.games.warpwar.positions import opening, position


def yard(ships="", points=40, **more):
    return position(ships, "build", points=points, **more)


@pytest.mark.parametrize(
    ("design", "cost"),
    [
        ("warpship PD5 B3 S2 T1 M3", 17),
        ("systemship PD7 B8 S5", 20),
        ("systemship PD1 T1 M6", 4),
        ("systemship M4", 2),
        ("warpship SR3", 8),
    ],
)
def test_a_ship_costs_its_parts_with_missiles_rounded_up(design, cost):
    assert yard().do(f"build {design}").points == 40 - cost


@pytest.mark.parametrize(
    ("order", "reason"),
    [
        ("build warpship", "at least one part"),
        ("build systemship pd 1 racks 1", "Only a warpship"),
        ("build warpship pd 36", "costs 41"),
        ("build warpship pd 1 at Babylon", "not one of your bases"),
        ("build warpship pd 1 at Mosul", "enemy ship"),
        ("buy guns 1", "Only Eldon"),
        ("muster Armada", "no such"),
    ],
)
def test_a_purchase_beyond_the_rules_is_refused(order, reason):
    assert reason in yard("BW1 PD1 at Mosul").refusal(order)


def test_a_new_ship_appears_at_a_base_that_is_free_of_the_enemy():
    match = yard("BW1 PD1 at Ur").do("build warpship pd 1", "build systemship pd 1 at Larsu")
    assert (match.at("RW1"), match.at("RS1")) == ("Mosul", "Larsu")


def test_a_side_may_have_99_ships_however_they_are_bought():
    match = yard(", ".join(f"RS{n} PD1" for n in range(1, 99)))
    assert "at most 99" in match.refusal("muster Scout and picket")
    assert "at most 99" in match.do("build systemship pd 1").refusal("build systemship pd 1")


@pytest.mark.parametrize("scenario", ["learning", "basic", "advanced", "eldon"])
def test_every_ready_made_force_can_be_paid_for(scenario):
    match = opening(scenario)
    match = match if scenario == "eldon" else match.do("home south")
    assert all(match.allows(f"muster {force.name}") for force in match.rules.setting.data.forces)


@pytest.mark.parametrize(("turn", "level"), [(1, 0), (4, 0), (5, 1), (8, 1), (9, 2)])
def test_a_ship_keeps_the_tech_level_of_the_turn_that_built_it(turn, level):
    match = yard("RW1 PD1 of PD2 at Ur", turn=turn).do("build warpship pd 1", "repair RW1")
    assert [ship.tech for ship in match.state.ships.values()] == [0, level]


DOCK = """RW1 PD2 B1 SR1 of PD5 B3 SR1 at Ur, RS1 PD1 of PD2 on RW1, RW2 PD1 of PD2,
    RW3 T1 of T1 M2 at Larsu, RW4 T1 of T1 M9 at Ur, RW5 PD1 at Ur"""


def test_repair_costs_what_building_does_and_may_be_partial():
    match = yard(DOCK).do("repair RW1 pd 2 beam 1", "repair RS1")
    assert (match.now("RW1"), match.now("RS1"), match.points) == ("PD4 B2 SR1", "PD2", 36)


@pytest.mark.parametrize(
    ("order", "reason"),
    [
        ("repair RW2", "one of your bases"),
        ("repair RW1 pd 4", "outgrow"),
        ("repair RW1 screen 1", "outgrow"),
        ("repair RW3 missiles 3", "outgrow"),
        ("repair RW5", "lacks nothing"),
    ],
)
def test_repair_is_only_at_a_base_and_only_up_to_the_design(order, reason):
    assert reason in yard(DOCK).refusal(order)


def test_a_ship_that_reaches_a_base_waits_for_the_next_turn():
    match = yard("RW1 PD1 of PD2 at Erech").do("end", "move RW1 Ur")
    assert not match.allows("repair RW1")
    assert match.end_turn().end_turn().allows("repair RW1")


def test_one_point_buys_three_missiles_for_any_ships_and_the_odd_ones_are_lost():
    match = yard(DOCK).do("repair RW3 missiles 2", "repair RW4 missiles 1")
    assert match.points == 39
    match.do("repair RW4 missiles 1").end_turn().end_turn().do("repair RW4 missiles 1")
    assert (match.now("RW4"), match.points) == ("T1 M3", 38 + 10 - 1)


def test_repairing_everything_mends_power_first_and_stops_when_the_points_run_out():
    match = yard(DOCK, 5).do("repair all")
    assert (match.now("RW1"), match.now("RS1"), match.points) == ("PD5 B2 SR1", "PD2", 0)
    assert "no build points" in match.refusal("repair all")
