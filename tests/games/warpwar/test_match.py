"""Eldon Tannish for two: reserves, two games with the sides swapped, and the tie-break."""

import pytest

from tests.games.warpwar.positions import opening, siege


def set_up(red_kchul, blue_eldon, blue_kchul, red_eldon, **options):
    match = opening("eldon-match", **options)
    for seat, orders in [
        ("red", red_kchul),
        ("blue", blue_eldon),
        ("blue", blue_kchul),
        ("red", red_eldon),
    ]:
        for order in [*filter(None, orders.split(", ")), "end"]:
            match.play(seat, order)
    return match


def test_the_kchul_have_30_points_and_then_25_for_ships_alone_and_save_nothing():
    match = opening("eldon-match")
    assert (match.state.active, match.points) == ("kchul", 30)
    assert "Only Eldon" in match.refusal("buy guns 1")
    match = set_up("", "", "build pd 1", "buy guns 1").do("enter K1")
    for _ in range(4):
        match.round()
    assert (match.to_move, match.points) == (("blue",), 25)
    assert (match.do("end").to_move, match.points) == (("red",), 48 + 25)


def test_the_kchul_pay_for_repair_and_resupply_and_new_ships_wait_in_reserve():
    match = siege("E1 PD1 B1, K1 PD9 T1 of PD11 T1 M3", 4).round("E1 dodge")
    assert match.now("K1") == "PD9 T1"
    assert match.do("repair K1", "build pd 2").points == 25 - 3 - 2
    assert (match.now("K1"), match.at("K2")) == ("PD11 T1 M3", "reserve")


def test_reserves_come_in_on_any_battle_turn_and_never_leave():
    match = set_up("", "", "build pd 9, build pd 9, build pd 9", "buy guns 1")
    assert not match.do("end").allows("guns 1 at K1")
    match.round().do("enter K2")
    assert "already" in match.refusal("enter K2")
    match.do("end")
    assert "not in this battle" in match.refusal("K1 attack")
    assert "cannot retreat" in match.refusal("K2 retreat")
    match.round().do("enter all")
    assert (match.turn, match.phase) == ("Game 1: battle turn 3", "orders")
    assert match.state.fighting("kchul") == ["K1", "K2", "K3"]


def test_the_second_game_swaps_the_sides_and_uses_the_forces_built_beforehand():
    match = set_up("build pd 7", "build pd 3 beam 1, buy guns 2", "", "").round()
    assert (match.turn, match.to_move) == ("Game 2: battle turn 1", ("red",))
    assert (match.now("K1"), match.now("E1"), match.state.ground.guns) == ("PD7", "PD3 B1", 2)
    match.do("enter K1")
    for _ in range(4):
        match.round("E1 dodge", "guns hold")
    assert match.do("build pd 1").now("K2") == "PD1"
    assert (match.do("end").to_move, match.points) == (("blue",), 42 + 25)


def finished(match):
    while not match.outcome:
        match.time_out(match.to_move[0])
    return match.outcome


@pytest.mark.parametrize(
    ("blue", "red", "winner"), [("buy guns 1", "", "blue"), ("", "buy guns 1", "red")]
)
@pytest.mark.parametrize("limit", [1, 3])
def test_the_longer_stand_wins_and_to_be_unbeaten_at_the_limit_is_longer(blue, red, winner, limit):
    outcome = finished(set_up("", blue, "", red, last_turn=limit))
    assert outcome.winners == (winner,)
    assert outcome.scores == {"red": 1, "blue": 1} | {winner: limit}


@pytest.mark.parametrize(("blue", "winners"), [(4, ("red",)), (5, ()), (6, ("blue",))])
def test_equal_stands_go_to_the_greater_kchul_force_on_the_board_as_it_now_is(blue, winners):
    match = set_up("build pd 9", "buy missiles 1", f"build pd {blue}, build pd 20", "")
    match.do("enter K1", "end").round()
    match.do("enter K1").round("launch 1 at K1", "K1 attack d1")
    assert (match.now("K1"), match.outcome.winners) == ("PD5", winners)
