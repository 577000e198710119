"""Missiles and thrown weapons."""

import pytest

from tests.games.melee.positions import (
    MISS,
    ann,
    body,
    duel,
    position,
    three,
    two,
    walled,
    zed,
)


def archer(where="F12 n", weapon="horse bow", **more):
    return ann(where, weapon, **more)


def test_a_throw_loses_1_dx_for_each_hex():
    assert duel(archer(weapon="club")).needs("throw Zed") == 8


@pytest.mark.parametrize(
    ("place", "megahexes", "needed"),
    [("F13", 1, 12), ("F11", 2, 12), ("F9", 3, 11), ("F6", 4, 11), ("F4", 5, 10), ("F2", 6, 10)],
)
def test_a_missile_loses_1_dx_for_each_two_megahexes_beyond_two(place, megahexes, needed):
    match = duel(archer("F16 n"), zed(f"{place} s"))
    arena = match.bout.arena
    assert arena.megahex("F16").distance(arena.megahex(place)) == megahexes
    assert match.needs("shoot Zed") == needed


@pytest.mark.parametrize(
    ("place", "can"), [("F2", True), ("J7", True), ("B7", True), ("J8", False), ("F12", False)]
)
def test_the_target_must_be_in_the_forward_wedge(place, can):
    assert position(archer("F9 n"), zed(f"{place} s")).allows("shoot Ann Zed") == can


def test_a_wall_blocks_a_shot():
    assert "wall" in position(archer(), zed(), floor=walled("F10")).refusal("shoot Ann Zed")


def test_one_whom_the_line_only_skirts_or_who_is_down_is_not_in_the_way():
    north = [archer("F9 ne"), ann("G8 n", "", "Bo", dx=8), ann("G9 n", "", "Cy", dx=8)]
    assert duel(north, zed("H9 n")).do("shoot Zed", three(9), 3)["Zed"].hits == 3
    north = [archer(), ann("F10 n", name="Bo", posture="kneeling")]
    assert duel(north).do("shoot Zed", three(9), 3)["Zed"].hits == 3


def screened(weapon="horse bow", **more):
    return duel([archer(weapon=weapon, **more), zed("F11 n", "Bo")])


@pytest.mark.parametrize(
    ("dx", "rolled", "hits"), [(12, 13, 2), (18, 14, 2), (18, 15, 4), (18, 16, 6)]
)
def test_a_friend_in_the_way_is_hit_if_the_roll_to_miss_fails(dx, rolled, hits):
    match = screened("sling", dx=dx).do("shoot Zed", three(rolled), 4)
    assert (match["Bo"].hits, match["Zed"].hits) == (hits, 0)


def test_a_friend_is_passed_on_adjdx_at_his_own_range_whichever_way_he_faces():
    assert "must first pass Bo" in screened().peek("shoot Zed")["text"]
    assert screened().do("shoot Zed", three(12), three(12), 3)["Zed"].hits == 3
    assert screened("club").do("throw Zed", three(11), three(8), 3)["Zed"].hits == 3
    assert screened("club").do("throw Zed", three(12), 3)["Bo"].hits == 3


@pytest.mark.parametrize(("rolled", "lying"), [(17, [("club", "F11")]), (18, [])])
def test_a_throw_past_a_friend_may_drop_there_or_break(rolled, lying):
    match = screened("club").do("throw Zed", three(rolled))
    assert (match.lying(), match["Ann"].weapon, match["Bo"].hits) == (lying, "", 0)


def test_an_enemy_in_the_way_is_rolled_for_as_a_target():
    match = duel(archer(), [zed(), zed("F10 s", "Yan")]).do("shoot Zed", three(12), 3)
    assert (match["Yan"].hits, match["Zed"].hits) == (3, 0)


def test_a_missile_that_misses_flies_on_to_the_wall():
    south = [zed("F15 s"), zed("F1 s", "Yan")]
    assert duel(archer("F17 n"), south).do("shoot Zed", MISS, three(6), 3)["Yan"].hits == 3
    match = duel(archer("F17 n"), south, floor=walled("F9")).do("shoot Zed", MISS)
    assert "Yan" not in match.said


def test_a_throw_flies_on_ten_hexes_and_lies_where_it_stops():
    def thrown(*rolls):
        return duel(archer("F17 n", "club"), zed("F15 s")).do("throw Zed", *rolls).lying()

    assert thrown(MISS) == [("club", "F5")]
    assert thrown(three(9), 1) == thrown(three(17)) == [("club", "F15")]
    assert thrown(three(18)) == []


@pytest.mark.parametrize("rolled", [17, 18])
def test_only_the_first_roll_can_cost_an_archer_his_bow(rolled):
    south = [zed(), zed("F5 s", "Yan")]
    assert duel(archer(), south).do("shoot Zed", three(rolled))["Ann"].weapon == ""
    assert duel(archer(), south).do("shoot Zed", MISS, three(rolled))["Ann"].weapon == "horse bow"


@pytest.mark.parametrize(
    ("weapon", "posture", "needed"),
    [
        ("longbow", "kneeling", 12),
        ("longbow", "prone", None),
        ("light crossbow", "kneeling", 12),
        ("light crossbow", "prone", 13),
        ("sling", "kneeling", None),
    ],
)
def test_shooting_from_the_ground(weapon, posture, needed):
    match = position(archer(weapon=weapon, posture=posture), zed())
    assert match.peek("shoot Ann Zed").get("needed") == needed


@pytest.mark.parametrize(
    ("posture", "place", "needed"),
    [("prone", "F9", 8), ("kneeling", "F9", 8), ("standing", "F9", 12), ("prone", "F10", 12)],
)
def test_a_body_shelters_one_who_is_down_just_behind_it(posture, place, needed):
    assert duel(archer(), [zed(posture=posture), body(place)]).needs("shoot Zed") == needed


def shots_in_six_turns(**more):
    match, shots = position(archer(st=15, **more), zed()), 0
    for _ in range(6):
        match.moved()
        while match.phase == "act":
            is_loaded = match.allows("shoot Zed")
            match.do("shoot Zed", MISS) if is_loaded else match.do("reload")
            shots += is_loaded
        match.next_turn()
    return shots


@pytest.mark.parametrize(
    ("weapon", "dx", "slow", "quick"),
    [
        ("rock", 20, 6, 6),
        ("sling", 20, 6, 6),
        ("small bow", 15, 6, 12),
        ("horse bow", 16, 6, 12),
        ("longbow", 18, 6, 12),
        ("light crossbow", 14, 3, 6),
        ("heavy crossbow", 16, 2, 3),
    ],
)
def test_rates_of_fire(weapon, dx, slow, quick):
    assert shots_in_six_turns(weapon=weapon, dx=dx) == quick
    assert shots_in_six_turns(weapon=weapon, dx=dx + 1, armour="leather") == slow


def test_a_crossbow_is_reloaded_lying_or_after_two_hexes_but_never_when_engaged():
    spent = {"weapon": "light crossbow", "reload": 1}
    assert position(archer(posture="prone", **spent), zed()).allows("reload Ann")
    assert position(archer(**spent), zed()).do("move Ann F14").allows("reload Ann")
    assert not position(archer(**spent), zed()).do("move Ann F15").allows("reload Ann")
    assert not position(archer("F9 n", **spent), zed()).allows("reload Ann")
    match = position(archer(**spent), zed()).moved("reload Ann", "move Zed F11")
    assert match.next_turn()["Ann"].reload == 1


def test_a_second_arrow_is_offered_when_there_is_only_the_same_target():
    match = duel(archer(dx=16)).do("shoot Zed", three(9), 2)
    assert match.do("shoot Zed", three(9), 3)["Zed"].hits == 5


def test_a_second_arrow_comes_after_all_else_and_may_go_at_another():
    south = [zed(), zed("H9 s", "Yan", weapon="light crossbow")]
    match = duel(archer(dx=16), south).do("shoot Zed", three(9), 2)
    assert match.do("shoot Yan Ann", three(8), two(2)).state.actor == "Ann"
    assert match.do("shoot Yan", three(9), 3)["Yan"].hits == 3
