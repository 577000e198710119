"""Getting away, giving up, and using racks under fire."""

import pytest

from tests.games.warpwar.positions import battle

AROUND_UMMA = {"1618", "1619", "1718", "1720", "1819", "1820"}


def escapes(match, seat):
    return {text.split()[-1] for text in match.actions(seat) if text.startswith("escape")}


@pytest.mark.parametrize(
    ("second", "gets_away"),
    [("dodge d3 b1", True), ("attack d2 b1", True), ("attack d3 b1", False), ("attack d3", True)],
)
def test_a_ship_gets_away_only_if_every_beam_on_it_reads_escapes(second, gets_away):
    match = battle("RW1 PD9 B1, RW2 PD9 B1, BW1 PD9")
    match.round("RW1 attack d1 b1", f"RW2 {second}", "BW1 retreat d3")
    assert (match.at("BW1") in AROUND_UMMA) == gets_away


@pytest.mark.parametrize(("speed", "damage"), [(1, 0), (3, 0), (6, 2)])
def test_missiles_may_hurt_a_retreating_ship_but_never_hold_it(speed, damage):
    match = battle("RW1 PD1 T1 M3, BW1 PD9").round(f"RW1 attack missiles {speed}", "BW1 retreat d3")
    assert (match.damage("BW1"), match.at("BW1") in AROUND_UMMA) == (damage, True)


def test_the_owner_picks_the_adjacent_hex():
    match = battle("RW1 PD1, BW1 PD9, BW2 PD9").ready("BW1 retreat")
    assert escapes(match, "blue") == AROUND_UMMA
    assert "can go to" in match.refusal("escape BW1 Sumer")
    assert "has not got away" in match.refusal("escape BW2 1720")
    assert match.ready("escape BW1 1618").at("BW1") == "1618"


@pytest.mark.parametrize(
    ("turn", "other", "is_open"), [(2, "", True), (1, "", False), (2, "BW2 PD1 at 1720", False)]
)
def test_no_escape_to_an_enemy_star_or_in_turn_1_to_his_base(turn, other, is_open):
    changes = {"map.stars.Babylon": "1720"}
    match = battle(f"RW1 PD1, BW1 PD9, {other}", turn=turn, changes=changes).ready("RW1 retreat")
    assert match.allows("escape RW1 1720") == is_open


def test_after_three_rounds_without_damage_the_moving_player_withdraws():
    match = battle("RW1 PD9, BW1 PD9", active="blue").round().round()
    assert match.at("BW1") == "Umma"
    match.round()
    assert (match.at("BW1") in AROUND_UMMA, match.at("RW1")) == (True, "Umma")


def test_damage_starts_the_count_again_and_a_screened_hit_does_not():
    match = battle("RW1 PD9 B2, BW1 PD9 S5")
    for beam in (0, 0, 2, 1, 1):
        match.round(f"RW1 dodge b{beam}", "BW1 dodge s1")
    assert match.at("RW1") == "Umma"
    assert match.round("RW1 dodge").at("RW1") in AROUND_UMMA


@pytest.mark.parametrize(("orders", "saved", "lost"), [((), 2, 1), (("load RS1 on RW1",), 1, 2)])
def test_a_withdrawal_loads_what_it_can_and_loses_the_rest(orders, saved, lost):
    match = battle("RW1 PD9 SR1, RS1 PD1, RS2 PD5, BW1 PD9").round().round().ready().ready(*orders)
    assert (match.at(f"RS{saved}"), match.now(f"RS{lost}")) == ("RW1", "destroyed")


def test_only_the_withdrawing_player_loads_for_nothing():
    match = battle("RW1 PD9, BW1 PD9 SR1, BS1 PD1").round().round().ready("BW1 retreat")
    assert "as part of its orders" in match.refusal("load BS1 on BW1")


def test_nobody_withdraws_from_an_enemy_who_is_carrying_off_his_last_ship():
    match = battle("RW1 PD9, BW1 PD9 SR1, BS1 PD1").round().round().round("BW1 retreat load BS1")
    assert (match.at("RW1"), match.at("BS1")) == ("Umma", "BW1")


CARRIERS = "RW1 PD9 B2 S2 T1 M3 SR2, RW2 PD1 SR1, RS1 PD4 B2 on RW1, RS2 PD4 B2 S2, BW1 PD40 B30"


@pytest.mark.parametrize(
    ("order", "is_legal"),
    [
        ("dodge drop RS1", True),
        ("retreat beam 2 at BW1 load RS2", True),
        ("attack drop RS1", False),
        ("dodge drive 1 drop RS1", False),
        ("dodge screen 1 load RS2", False),
        ("dodge missiles 3 at BW1 drop RS1", False),
        ("dodge load RS2 drop RS1", False),
        ("dodge drop RS2", False),
        ("dodge load RS1", False),
        ("dodge load RW2", False),
    ],
)
def test_a_carrier_loads_or_drops_one_ship_with_no_drive_screen_or_missiles(order, is_legal):
    assert battle(CARRIERS).allows(f"RW1 {order}") == is_legal


def test_a_carried_ship_neither_fights_nor_can_be_fired_at():
    match = battle(CARRIERS).do("RW1 dodge drop RS1")
    assert "not in this battle" in match.refusal("RS1 attack b2")
    assert "not an enemy ship" in match.refusal("BW1 attack beam 1 at RS1")


@pytest.mark.parametrize(("tactic", "fire"), [("retreat", ""), ("dodge", "beam 30 at RW1")])
def test_a_dropped_ship_stays_though_its_carrier_escapes_or_dies(tactic, fire):
    match = battle(CARRIERS).round(f"RW1 {tactic} drop RS1", "RS2 dodge", f"BW1 dodge {fire}")
    assert "RW1" not in match.state.fighting("red")
    assert (match.at("RS1"), match.now("RS1"), match.damage("BW1")) == ("Umma", "PD4 B2", 0)


def test_a_ship_being_loaded_may_only_screen_can_be_hit_and_leaves_with_its_carrier():
    match = battle(CARRIERS).do("RW1 retreat load RS2")
    assert not any(map(match.allows, ["RS2 dodge d1", "RS2 dodge b1", "RW2 dodge load RS2"]))
    match.round("RS2 dodge s2", "BW1 dodge beam 3 at RS2")
    assert (match.damage("RS2"), match.at("RS2")) == (1, "RW1")
    assert match.at("RW1") in AROUND_UMMA


def test_an_order_to_load_a_ship_overrides_that_ships_earlier_order():
    match = battle(CARRIERS).round("RS2 dodge d1 b2 s1", "RW1 dodge load RS2", "BW1 dodge")
    assert match.last("RS2") == "RS2 dodge drive 0 screen 1"


def test_a_ship_being_loaded_stays_if_its_carrier_dies():
    match = battle(CARRIERS).round("RW2 dodge load RS2", "BW1 dodge beam 2 at RW2")
    assert (match.now("RW2"), match.at("RS2")) == ("destroyed", "Umma")
