"""How Collins's Ogre fires. `rolls` are its own dice, and `dice` the referee's."""

import pytest

from tests.games.ogre.positions import assert_shares, position

AROUND_0818 = ("0817", "0918", "0819", "0718")


def shoot(pieces, *rolls, **more):
    """Play the Ogre's fire phase. The match's `shots` are like "SB1 at HVY1"."""
    match = position(pieces, "attacker fire", bot_dice=rolls, **more)
    match.shots = [order.removeprefix("fire ") for order in match.bot_phase("collins")]
    return match


def first_shots(pieces, trials=300):
    for seed in range(trials):
        yield position(pieces, "attacker fire", seed=seed).hint("attacker", "collins")["action"]


def test_it_fires_antipersonnel_guns_then_secondaries_then_mains_then_missiles():
    match = shoot("ogre 0818, 3 inf 0817, hvy 0816, hwz 0813", dice=[1] * 6)
    assert match.shots == [
        "AP1+AP2+AP3+AP4+AP5+AP6 at INF1",
        *(f"SB{n} at HVY1" for n in (1, 2, 3, 4)),
        "MB1 at HVY1",
        "M1 at HWZ1",
    ]


def test_an_immobile_ogre_still_fires():
    match = position("ogre 0818 treads 0 with sb1, hvy 0816", bot="collins", dice=[1])
    assert match.bot_turn() == ["fire SB1 at HVY1"]


# Antipersonnel guns


@pytest.mark.parametrize(
    ("guns", "squads", "shares"),
    [
        (8, (1,), [3]),
        (8, (3,), [6]),
        (8, (3, 1), [6, 2]),
        (6, (3, 1), [3, 3]),
        (4, (3, 1), [3, 1]),
        (4, (2, 3), [2, 2]),
        (1, (3,), [0]),
        (12, (2,), [10]),
        (12, (1, 1), [3, 3]),
        (8, (2, 3), [2, 6]),
        (2, (3, 2, 1), [0, 1, 1]),
    ],
)
def test_antipersonnel_guns_are_shared_evenly_and_without_waste(guns, squads, shares):
    assert antipersonnel_shares(guns, squads) == shares


def test_with_too_few_guns_the_last_attack_is_at_one_to_two_on_a_unit_drawn_by_lot():
    found = {tuple(antipersonnel_shares(8, (3, 3, 3), seed)) for seed in range(20)}
    assert found == {(3, 3, 2), (3, 2, 3), (2, 3, 3)}


def test_a_spare_gun_goes_to_one_of_two_equal_units_by_lot():
    found = {tuple(antipersonnel_shares(3, (1, 1), seed)) for seed in range(20)}
    assert found == {(2, 1), (1, 2)}


def antipersonnel_shares(guns, squads, seed=1):
    weapons = " ".join(f"ap{n}" for n in range(1, guns + 1))
    places = AROUND_0818[: len(squads)]
    units = ", ".join(f"{n} inf {place}" for n, place in zip(squads, places, strict=True))
    match = position(f"ogre 0818 with {weapons}, {units}", "attacker fire", mark="V", seed=seed)
    shares, hexes = dict.fromkeys(places, 0), match.units
    for order in match.bot_phase("collins"):
        shares[hexes[order.split()[-1]]] += order.count("AP")
    return list(shares.values())


def test_one_antipersonnel_gun_fires_first_at_an_adjacent_post():
    match = shoot("ogre 0818 with ap1 ap2 ap3, inf 0819, cp 0817", dice=[1])
    assert match.shots == ["AP1 at CP", "AP2+AP3 at INF1"]
    assert match.reasons == [
        "Antipersonnel: command post in range",
        "Antipersonnel: 2 guns for 1 squad",
    ]


def test_infantry_in_its_own_hex_count_as_adjacent_and_armour_is_left_alone():
    match = shoot("ogre 0818 with ap, inf 0818, inf 0816, gev 0817", dice=[1])
    assert match.shots == ["AP1+AP2+AP3 at INF1"]


# Batteries


@pytest.mark.parametrize("gun", ["SB1", "MB1"])
@pytest.mark.parametrize(
    ("pieces", "target"),
    [
        ("inf 0817, gev 0819 disabled, hwz 0718 disabled, cp 0816", "CP"),
        ("inf 0817, gev 0819 disabled, hwz 0816", "HWZ1"),
        ("hwz 0817, hwz 0816 disabled", "HWZ2"),
        ("inf 0817, gev 0819, hvy 0816 disabled", "HVY1"),
        ("inf 0817, msl 0816", "MSL1"),
        ("inf 0817, hwz 0814", "INF1"),
    ],
)
def test_a_battery_takes_the_best_target_in_its_range(gun, pieces, target):
    match = shoot(f"ogre 0818 with {gun.lower()}, {pieces}", dice=[1] * (target != "CP"))
    assert match.shots == [f"{gun} at {target}"]


def test_each_battery_chooses_within_its_own_range():
    match = shoot("ogre 0818 with mb sb1, inf 0816, hwz 0815", dice=[1, 1])
    assert match.shots == ["SB1 at INF1", "MB1 at HWZ1"]


def test_the_next_battery_prefers_a_unit_just_disabled_and_stops_when_none_is_left():
    match = shoot("ogre 0818 with sb, hvy 0816, msl 0820", 2, dice=[3, 3, 6])
    assert match.shots == ["SB1 at MSL1", "SB2 at MSL1", "SB3 at HVY1"]
    assert match.reasons[:2] == [
        "Secondary battery: best target in range is a missile tank, drawn by lot from 2",
        "Secondary battery: best target in range is a disabled missile tank",
    ]


def test_equal_targets_are_equally_likely():
    shots = first_shots("ogre 0818 with mb, hvy 0816, msl 0820, gev 0817, gev 0819")
    targets = ("HVY1", "MSL1", "GEV1", "GEV2")
    assert_shares(shots, {f"fire MB1 at {name}": 1 / 4 for name in targets})


# Missiles


def test_a_howitzer_within_five_hexes_always_draws_a_missile():
    match = shoot("ogre 0818 with m, hwz 0813, hwz 0812, gev 0817")
    assert (match.shots, match.reasons) == (["M1 at HWZ1"], ["Missile: howitzer in range"])


def test_there_is_a_missile_for_each_with_the_post_first():
    pieces = "ogre 0818 with m, hwz 0817, hwz 0819 disabled, cp 0813, gev 0816"
    assert shoot(pieces).shots == ["M1 at CP", "M2 at HWZ2"]
    assert shoot(pieces, mark="V").shots == ["M1 at CP", "M2 at HWZ2", "M3 at HWZ1"]


def test_no_missile_is_spent_on_what_a_battery_has_destroyed():
    assert shoot("ogre 0818 with mb m, cp 0815, inf 0101").shots == ["MB1 at CP"]


@pytest.mark.parametrize("die", [1, 2])
def test_otherwise_it_fires_one_missile_on_a_one_or_two(die):
    match = shoot("ogre 0818 with m, hvy 0813", die, dice=[1])
    assert match.shots == ["M1 at HVY1"]
    assert match.reasons == [f"Missile: rolled {die}, so it fires at a heavy tank"]


@pytest.mark.parametrize("die", [3, 4, 5, 6])
def test_and_holds_them_on_anything_else(die):
    match = shoot("ogre 0818 with m, hvy 0813", die)
    assert (match.shots, match.reasons) == ([], [f"Missile: rolled {die}, so it holds fire"])


def test_that_is_one_turn_in_three():
    shots = first_shots("ogre 0818 with m, hvy 0813")
    assert_shares(shots, {"fire M1 at HVY1": 1 / 3, "end": 2 / 3})


@pytest.mark.parametrize(
    ("pieces", "target"),
    [
        ("hvy 0817 disabled, gev 0813", "GEV1"),
        ("gev 0817, gev 0813 disabled", "GEV2"),
        ("hvy 0817, msl 0813 disabled, gev 0812", "MSL1"),
    ],
)
def test_a_missile_prefers_a_gev_and_then_the_disabled(pieces, target):
    assert shoot(f"ogre 0818 with m, {pieces}", 1, dice=[1]).shots == [f"M1 at {target}"]


def test_missiles_are_never_spent_on_infantry_and_no_die_is_rolled():
    assert shoot("ogre 0818 with m, 3 inf 0817, hvy 0812").shots == []


def test_it_rolls_for_a_missile_afresh_each_turn():
    match = position("ogre 0818 treads 0 with m ap, hvy 0813", bot="collins")
    for missile in ("M1", "M2"):
        match.bot_dice, match.dice = [1], [1]
        assert match.bot_turn() == [f"fire {missile} at HVY1"]
        match.end_turn()
