"""The optional rule of ramming."""

import pytest

from tests.games.warpwar.positions import opening, siege


def ram(ships, *orders):
    return siege(ships, hidden=1, ramming="both").round("guns hold", "E1 ram K1", *orders)


@pytest.mark.parametrize(
    ("option", "allowed"),
    [("neither", []), ("eldon", ["E1"]), ("kchul", ["K1"]), ("both", ["E1", "K1"])],
)
def test_both_sides_may_ram_or_one_or_neither(option, allowed):
    match = siege("E1 PD5, K1 PD5", ramming=option)
    assert [order[:2] for order in ("E1 ram K1", "K1 ram E1") if match.allows(order)] == allowed


def test_ramming_is_off_unless_it_is_chosen():
    assert not opening("eldon").terms.options["ramming"]
    assert not siege("E1 PD5, K1 PD5", alone=True).allows("E1 ram K1")


@pytest.mark.parametrize(
    "order", ["K1 ram guns", "K1 ram E1 E2", "K1 ram E1 screen 1", "K1 ram K2"]
)
def test_a_rammer_names_one_enemy_ship_and_nothing_else(order):
    assert not siege("E1 PD5, E2 PD5, K1 PD5 S1, K2 PD1", exposed=1, ramming="both").allows(order)


@pytest.mark.parametrize("target", ["attack d8", "dodge d30", "dodge d0"])
def test_the_whole_drive_strikes_whatever_the_target_does_and_the_rammer_dies(target):
    match = ram("E1 PD8 B5 tech 2, K1 PD30", f"K1 {target}")
    assert (match.damage("K1"), match.now("E1")) == (8, "destroyed")


def test_the_rammer_is_shot_at_as_an_attacker_and_its_damage_slows_it():
    assert ram("E1 PD8, K1 PD30 B1", "K1 attack d8 b1").damage("K1") == 8 - 3


def test_a_rammer_with_no_drive_left_survives_and_one_that_is_destroyed_does_nothing():
    stalled, dead = (ram(f"E1 PD3 {more}, K1 PD30 B1", "K1 attack d3 b1") for more in ("B5", ""))
    assert (stalled.damage("K1"), stalled.state.records["E1"].now.points) == (0, 5)
    assert (dead.damage("K1"), dead.now("E1")) == (0, "destroyed")


def test_only_what_is_left_of_the_screen_softens_the_blow():
    match = ram("E1 PD8, E2 PD2 B2, K1 PD30 S5", "E2 dodge b2", "K1 dodge s5")
    assert match.damage("K1") == 8 - (5 - 2)


def test_a_rammer_whose_target_is_already_destroyed_survives():
    match = ram("E1 PD8, E2 PD2 B2, K1 PD2", "E2 dodge b2", "K1 dodge")
    assert (match.now("K1"), match.now("E1")) == ("destroyed", "PD8")


def test_ships_that_ram_each_other_both_die():
    assert not ram("E1 PD1 B20, K1 PD1 B20", "K1 ram E1").state.ships


def test_in_solitaire_eldon_rams_at_6_at_most():
    match = siege("E1 PD9, K1 PD30", alone=True, ramming=True).round("E1 ram K1", dice=[1, 1])
    assert match.damage("K1") == 6
