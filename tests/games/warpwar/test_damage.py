"""Hits, screens, and where the owner puts what gets through."""

import pytest

from tests.games.warpwar.positions import battle


def struck(ships, points):
    """Blue's first ship has so many points of damage to place."""
    match = battle(f"RW1 PD99 B99, {ships}")
    return match.ready(f"RW1 dodge d0 beam {points} at BW1", "BW1 dodge d0")


def test_a_level_2_beam_at_4_does_2_damage_through_a_level_1_screen_at_3():
    match = battle("RW1 PD9 B4 tech 2, BW1 PD9 S3 tech 1")
    assert match.round("RW1 dodge d2 b4", "BW1 dodge d2 s3").damage("BW1") == 2


def test_two_level_1_missiles_do_8_damage_through_a_screen_of_1():
    match = battle("RW1 PD2 T2 M3 tech 1, BW1 PD9 S1")
    assert match.round("RW1 attack missiles 3,4", "BW1 attack d2 s1").damage("BW1") == 8


@pytest.mark.parametrize(("screen", "damage"), [(0, 6), (1, 3), (4, 0), (7, 0)])
def test_the_screen_is_taken_once_from_all_hits_and_its_tech_needs_power(screen, damage):
    match = battle("RW1 PD3 B3, RW2 PD3 B3, BW1 PD9 S7 tech 2")
    match.round("RW1 dodge b3", "RW2 dodge b3", f"BW1 dodge s{screen}")
    assert match.damage("BW1") == damage


def test_fire_is_simultaneous_so_two_ships_can_destroy_each_other():
    match = battle("RW1 PD2 B2, BW1 PD2 B2").round("RW1 attack b2", "BW1 attack b2")
    assert (match.state.ships, match.state.battle) == ({}, None)


@pytest.mark.parametrize(
    ("placing", "left"),
    [
        ("pd 2", "B2 S2 T2 M4 SR2"),
        ("beam 1 screen 1", "PD2 B1 S1 T2 M4 SR2"),
        ("tubes 1 racks 1", "PD2 B2 S2 T1 M4 SR1"),
        ("missiles 1 pd 1", "PD1 B2 S2 T2 M1 SR2"),
        ("missiles 2", "PD2 B2 S2 T2 SR2"),
    ],
)
def test_the_owner_places_each_point_and_missiles_go_in_threes(placing, left):
    match = struck("BW1 PD2 B2 S2 T2 M4 SR2", 2)
    assert match.to_move == ("blue",)
    assert match.ready(f"damage BW1 {placing}").now("BW1") == left


@pytest.mark.parametrize(
    ("placing", "reason"),
    [
        ("BW1 pd 4", "3 to place"),
        ("BW1 beam 2", "1 point on its beam"),
        ("BW1 missiles 2", "1 point on its missiles"),
        ("BW1 generator 1", "Expected"),
        ("BW2 pd 1", "no damage"),
        ("BW1 BW2 pd 1", "not aboard"),
    ],
)
def test_a_placing_that_does_not_fit_is_refused(placing, reason):
    assert reason in struck("BW1 PD9 B1 M3, BW2 PD1", 3).refusal(f"damage {placing}")


def test_what_the_owner_leaves_unplaced_is_placed_for_him():
    match = struck("BW1 PD9 B4 S4", 6).ready("damage BW1 beam 4")
    now = match.state.records["BW1"].now
    assert (now.beam, now.points) == (0, 11)


def test_a_ship_dies_with_its_last_part_and_the_generator_takes_nothing():
    assert struck("BW1 PD2 B1 M4", 4).ready().state.records["BW1"].now.points == 1
    assert struck("BW1 PD2 B1 M4", 5).now("BW1") == "destroyed"


def test_missiles_that_were_fired_take_no_damage():
    match = battle("RW1 PD3 B3, BW1 PD1 T1 M4").round("RW1 dodge b3", "BW1 dodge missiles 9")
    assert match.now("BW1") == "destroyed"


def test_a_loaded_rack_takes_damage_only_once_its_ship_is_destroyed():
    match = struck("BW1 PD5 SR1, BS1 PD1 B1 on BW1", 3)
    assert "loaded rack" in match.refusal("damage BW1 racks 1")
    assert "loaded rack" in match.refusal("damage BW1 racks 1 BS1 pd 1")
    match.ready("damage BW1 racks 1 BS1 pd 1 beam 1")
    assert (match.now("BW1"), match.now("BS1")) == ("PD5", "destroyed")


def test_a_carrier_lasts_until_the_damage_equals_itself_and_its_cargo():
    ships = "BW1 PD2 SR1, BS1 PD4 on BW1"
    assert struck(ships, 6).ready().state.records["BW1"].now.points == 1
    assert list(struck(ships, 7).state.ships) == ["RW1"]
