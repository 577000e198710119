"""What a ship may be ordered to do in a round, and what it does without an order."""

import pytest

import grognard
from grognard.games.warpwar.orders import Order
from tests.games.warpwar.positions import battle, siege

FLEETS = "RW1 PD8 B3 S2 T2 M3, RW2 PD9 T3 M1, RW3 PD1 at Ur, RS1 PD4, BW1 PD30, BW2 PD30"


@pytest.mark.parametrize(
    "order",
    [
        "RW1 attack drive 8",
        "RW1 attack drive 0",
        "RW1 dodge drive 3 beam 3 at BW1 screen 2",
        "RW1 retreat drive 6 missiles 1,9999 at BW1",
        "RW1 attack drive 6 missiles 2 at BW1 missiles 5 at BW2",
        "RS1 dodge drive 4",
    ],
)
def test_power_is_shared_freely_within_the_ratings(order):
    assert battle(FLEETS).round(order).last(order.split()[0]) == order


@pytest.mark.parametrize(
    ("order", "reason"),
    [
        ("RW1 attack drive 9", "9 power"),
        ("RW1 attack drive 4 beam 3 at BW1 screen 2", "9 power"),
        ("RW1 attack drive 7 missiles 2x3 at BW1", "9 power"),
        ("RW1 attack beam 4 at BW1", "beam can take 3"),
        ("RW1 attack screen 3", "screen can take 2"),
        ("RW1 attack missiles 3x3 at BW1", "needs a tube"),
        ("RW2 attack missiles 2x3 at BW1", "1 missile left"),
        ("RW1 attack beam 1 at BW1 missiles 3 at BW1", "neither its beam nor its screen"),
        ("RW1 attack screen 1 missiles 3 at BW1", "neither its beam nor its screen"),
        ("RW1 attack missiles 0 at BW1", "at least 1"),
        ("RW1 attack beam 1 at BW1 beam 1 at BW2", "only once"),
        ("RW1 attack beam 1 at RW2", "not an enemy"),
        ("RW1 attack beam 1 at guns", "no ground guns"),
        ("RW1 ram BW1", "may not ram"),
        ("RS1 retreat drive 1", "cannot retreat"),
        ("RW3 attack drive 1", "not in this battle"),
        ("RW9 attack drive 1", "no ship RW9"),
        ("move RW1 Mari", "this round's orders"),
    ],
)
def test_an_order_beyond_the_rules_is_refused(order, reason):
    assert reason in battle(FLEETS).refusal(order)


def test_a_bot_cannot_fire_a_beam_at_nothing():
    with pytest.raises(grognard.IllegalAction, match="needs a target"):
        battle(FLEETS).act("action", "red", Order("RW1", "attack", beam=1))


def test_ratings_are_those_that_damage_has_left():
    match = battle("RW1 PD3 B1 S1 of PD9 B5 S5, BW1 PD9")
    assert not any(map(match.allows, ["RW1 attack d4", "RW1 attack b2", "RW1 attack s2"]))


def test_an_unpowered_beam_does_not_fire():
    match = battle("RW1 PD5 B3 tech 2, BW1 PD9")
    assert match.round("RW1 attack d2 beam 0 at BW1", "BW1 attack d2").damage("BW1") == 0


def test_nothing_happens_until_both_are_ready_and_a_new_order_replaces_the_old():
    match = battle("RW1 PD8 B3, BW1 PD30").do("RW1 attack d2 b3", "RW1 dodge d1")
    assert match.draft("red") == ["RW1 dodge drive 1"]
    match.play("red", "ready")
    assert (match.to_move, match.state.battle.round) == (("blue",), 1)


def test_missiles_are_spent_whether_or_not_they_hit():
    match = battle("RW1 PD5 T2 M5, BW1 PD9").round("RW1 attack missiles 2x30", "BW1 attack d2")
    match.round("RW1 attack d1", "BW1 attack d9")
    assert (match.now("RW1"), match.damage("BW1")) == ("PD5 T2 M3", 0)


# Standing orders


def test_a_ship_with_no_new_order_repeats_the_last():
    order = "RW1 dodge drive 3 beam 2 at BW2 screen 1"
    assert battle(FLEETS).round(order).round().last("RW1") == order


def test_a_ship_that_never_had_an_order_fights():
    match = battle("RW1 PD5 B3, RW2 PD3 T2 M3, BW1 PD30").round("BW1 attack d2")
    assert "beam 3 at BW1" in match.last("RW1")
    assert match.now("RW2") == "PD3 T2 M1"


def test_a_standing_order_turns_to_another_enemy_when_its_target_is_gone():
    match = battle("RW1 PD5 B3, BW1 PD1, BW2 PD30").round("RW1 attack d2 b3 BW1", "BW1 attack d1")
    assert match.round().last("RW1") == "RW1 attack drive 2 beam 3 at BW2"


def test_when_power_is_lost_the_screen_suffers_first_and_then_the_drive():
    match = battle("RW1 PD8 B3 S2, BW1 PD30 B4")
    match.ready("RW1 attack d3 b3 s2", "BW1 attack d3 b3").ready("damage RW1 pd 3")
    assert match.round("BW1 dodge d20").last("RW1") == "RW1 attack drive 2 beam 3 at BW1"


def test_a_standing_salvo_shrinks_to_the_missiles_left():
    match = battle("RW1 PD5 T2 M3, BW1 PD30").round("RW1 dodge d1 missiles 2x9").round()
    assert match.last("RW1") == "RW1 dodge drive 1 missiles 9 at BW1"


def test_a_ship_that_was_held_keeps_running_but_not_in_its_next_battle():
    match = battle("RW1 PD9 B1, BW1 PD9 B1").round("RW1 attack d2 b1", "BW1 retreat d2 b1")
    match.round("RW1 dodge d2")
    assert match.at("BW1") != "Umma"
    match.do("end", "move BW1 Umma", "end").round("RW1 dodge d8")
    assert match.at("BW1") == "Umma"


def test_guns_repeat_their_order_and_those_held_back_stay_idle():
    match = siege("E1 PD9 B1, K1 PD40, K2 PD40", hidden=5)
    match.round("guns 2 at K2", "E1 dodge d9", "K1 attack d1", "K2 attack d1").round("E1 dodge d9")
    assert str(match.state.ground.last) == "guns 2 at K2"
    assert match.state.ground.hidden == (3,)


def test_guns_that_never_had_an_order_are_spread_and_missiles_never_go_unordered():
    match = siege("K1 PD40, K2 PD40", hidden=5, missiles=4).round("launch 3 at K1").round()
    assert str(match.state.ground.last) == "guns 3 at K1, 2 at K2"
    assert match.state.ground.missiles == (3,)
