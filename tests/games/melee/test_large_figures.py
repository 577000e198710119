"""Figures of two and three hexes, and flyers."""

import pytest

from grognard.games.melee.arena import FACINGS, Pose, arena_of
from grognard.kit.hexes import Hex
from tests.games.melee.positions import (
    FLOOR,
    MISS,
    ann,
    duel,
    figure,
    hive,
    position,
    three,
    two,
    walled,
    zed,
)

FAR = zed("A1 n")
SHAPES = {
    2: ([(0, 1)], [(0, -1), (1, -1), (-1, 0)], [(1, 0), (-1, 1), (1, 1), (-1, 2)], [(0, 2)]),
    3: (
        [(0, 1), (1, 0)],
        [(0, -1), (1, -1), (-1, 0), (-1, 1)],
        [(2, -1), (2, 0), (-1, 2), (0, 2)],
        [(1, 1)],
    ),
}


@pytest.mark.parametrize("size", SHAPES)
def test_the_footprints_turn_with_the_facing(size):
    arena, (rest, *ring) = arena_of(tuple(FLOOR)), SHAPES[size]
    parts = [[(0, 0), *rest], *ring]
    for facing in FACINGS:
        found = arena.footprint(size, Pose("F9", facing))
        assert [{arena.hexes[name] for name in part} for part in found] == [
            {Hex(*each) for each in part} for part in parts
        ]
        parts = [[(-r, q + r) for q, r in part] for part in parts]


@pytest.mark.parametrize(
    ("where", "bonus"), [("F8 s", 0), ("G9 nw", 2), ("G10 nw", 2), ("F11 n", 4)]
)
def test_a_large_figure_is_struck_through_any_hex_and_faced_by_its_head(where, bonus):
    assert position(ann(where), hive("phlanx")).needs("attack Ann It") == 12 + bonus


def test_a_step_is_counted_by_the_head_and_must_keep_a_hex():
    def cost(to):
        return position(hive("phlanx"), FAR).do(f"move It {to}")["It"].turn.spent

    assert [cost(to) for to in ("F8 n", "F9 s", "G8 ne", "F10 s", "F6 n")] == [1, 1, 1, 1, 3]
    assert cost("F8 s") == 2
    assert "turning is a move" in position(hive("phlanx"), FAR).refusal("face It s")


def test_the_whole_footprint_must_be_free():
    match = position([*hive("phlanx"), ann("F5 n")], FAR, floor=walled("C9"))
    assert "can face only" in match.refusal("move It F6 s")
    assert "can face only" in match.refusal("move It C8 n")


@pytest.mark.parametrize(
    ("kind", "enemies", "is_engaged"),
    [
        ("phlanx", [zed()], True),
        ("phlanx", [zed("F11 n")], True),
        ("gantua", [zed()], False),
        ("gantua", [zed(), zed("F11 n", "Yan")], True),
        ("gantua", [figure("Zed F8 s", "phlanx")], True),
    ],
)
def test_who_engages_a_large_figure(kind, enemies, is_engaged):
    match = position(hive(kind), enemies)
    assert (match.range_of("It") <= 1, match.allows("defend It")) == (is_engaged, is_engaged)


@pytest.mark.parametrize(("rolled", "posture"), [(8, "standing"), (9, "prone")])
def test_a_large_figure_pushes_back_the_weaker_who_roll_or_fall(rolled, posture):
    match = position(hive("phlanx"), zed(hits=15))
    assert "pushes back Zed" in match.peek("move It F8 n")["text"]
    match.do("move It F8 n", three(rolled))
    assert (match["Zed"].place, match["Zed"].posture, match["Zed"].hits) == ("F7", posture, 15)


def test_a_push_needs_more_st_than_they_have_left_together_and_room_for_them():
    assert not position(hive("phlanx"), zed(hits=14)).allows("move It F8 n")
    assert not position(hive("phlanx", hits=1), zed(hits=15)).allows("move It F8 n")
    cornered = position(hive("phlanx"), zed(hits=15), floor=walled("F7", "G7", "E7"))
    assert not cornered.allows("move It F8 n")
    for st, can in ((11, True), (12, False)):
        pair = [zed(st=12), zed("G8 s", "Yan", st=st)]
        assert position(hive("gantua"), pair).allows("move It F8 n") == can


def test_a_large_figure_brawls_where_it_stands():
    match = duel(ann("F11 n"), hive("phlanx")).do("grapple It", 1, MISS)
    assert (match["It"].place, match["Ann"].place, match["It"].brawl) == ("F9", "F10", "F10")
    match = duel(hive("phlanx"), zed("F8 n")).do("grapple Zed", 1, MISS)
    assert (match["It"].place, match["Zed"].place, match["Zed"].brawl) == ("F9", "F9", "F9")


def test_a_forced_retreat_slides_the_whole_figure_into_free_hexes():
    match = duel(ann("F8 s"), hive("phlanx"), floor=walled("G10"))
    match.do("attack It; pass", three(9), two(3))
    assert {each.split()[3] for each in match.offered("push")} == {"F10", "E9", "E8", "G8"}
    assert match.do("push It E9").bout.hexes(match["It"]) == ("E9", "E10")


def plunge(where="F9 n", **more):
    return figure(f"It {where}", "plunge", **{"posture": "flying", **more})


LONG = ["#1#", *["#.#"] * 26, "#2#"]


@pytest.mark.parametrize(
    ("kind", "in_the_open", "ma"),
    [("plunge", False, 14), ("plunge", True, 20), ("gargoyle", False, 16), ("gargoyle", True, 16)],
)
def test_flying_ma_is_halved_in_the_turn_of_taking_off(kind, in_the_open, ma):
    match = position(figure("It B1 s", kind), zed("B28 s"), floor=LONG, in_the_open=in_the_open)
    assert match.range_of("It", "fly") == ma // 2
    assert match.do("fly It B1").next_turn().range_of("It", "fly") == ma


def test_only_a_free_standing_flyer_takes_off():
    assert "engaged" in position(plunge(posture="standing"), zed()).refusal("fly It F9")
    assert "stand up" in position(plunge(posture="prone"), FAR).refusal("fly It F9")
    assert "cannot fly" in position(ann(), FAR).refusal("fly Ann F9")


def test_a_flyer_passes_over_others_shares_no_hex_and_lands_for_nothing():
    match = position([plunge("B1 s"), ann("B2 s")], zed("B28 s"), floor=LONG)
    assert "somebody" in match.refusal("fly It B2")
    assert match.do("move It B15")["It"].posture == "standing"


def test_a_flyer_lands_to_attack():
    assert "while flying" in position(plunge(), zed()).refusal("attack It Zed")
    assert position(plunge(), zed()).do("move It F9").allows("attack It Zed")


def test_a_flyer_may_come_down_on_an_enemy_who_is_quicker_afoot():
    assert not position(plunge(posture="standing"), zed()).allows("grapple It Zed")
    assert position(plunge("F12 n"), zed()).do("move It F9").allows("grapple It Zed")


@pytest.mark.parametrize(("in_the_open", "needed"), [(True, 8), (False, 12)])
def test_only_in_the_open_is_a_flyer_hard_to_hit_and_free(in_the_open, needed):
    match = position(ann("F8 s"), plunge(), in_the_open=in_the_open)
    assert match.needs("attack Ann It") == needed
    assert match.allows("move Ann F4") == in_the_open
    assert match.do("end").allows("fly It F14") == in_the_open


@pytest.mark.parametrize(
    ("start", "posture", "hits"),
    [("F12", "flying", 6), ("F16", "flying", 6), ("F11", "flying", 3), ("F12", "standing", 3)],
)
def test_a_dive_is_from_the_air_and_at_least_three_hexes(start, posture, hits):
    match = position(plunge(f"{start} n", posture=posture), zed())
    assert ("A dive" in match.peek("move It F9")["text"]) == (hits == 6)
    assert match.moved("move It F9").do("attack Zed", three(9), 3)["Zed"].hits == hits


def test_a_dive_is_at_most_half_the_flying_ma_and_only_a_plunge_makes_one():
    assert not position(plunge("F17 n"), zed()).do("move It F9").allows("attack It Zed")
    match = position(figure("It F12 n", "gargoyle", posture="flying"), zed()).moved("move It F9")
    assert match.do("attack Zed", three(9), two(3))["Zed"].hits == 3


def test_a_flyer_that_is_knocked_down_takes_a_die_more_through_its_hide():
    gargoyle = figure("It F8 s", "gargoyle", posture="flying")
    match = duel(south=gargoyle).do("attack It", three(9), two(11), 2)
    assert (match["It"].hits, match["It"].posture) == (8 + 2, "prone")


def test_the_fall_kills_a_flyer_that_is_knocked_out():
    match = duel(south=plunge("F8 s")).do("attack It", three(9), two(7), 1)
    assert (match["It"].st, "It is killed" in match.said) == (0, True)
