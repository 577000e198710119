"""Riders and their mounts."""

import pytest

from tests.games.melee.positions import (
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
AROUND = {"F8", "G8", "G9", "G10", "F11", "E10", "E9", "E8"}


def ridden(kind="spyder", where="F9 n", **more):
    return [figure(f"It {where}", kind, **more), figure("Basic", "basic", mount="It")]


def lancer(kind="spyder", where="F9 n", weapon="spear"):
    return [*hive(kind, where), ann("", weapon, mount="It")]


@pytest.mark.parametrize(
    ("kind", "ma", "fights"),
    [("spyder", 10, True), ("gantua", 6, False), ("phlanx", 6, False), ("worker", 6, False)],
)
def test_a_ridden_mount_loses_2_ma_and_only_a_spyder_fights(kind, ma, fights):
    free = position(ridden(kind, "F14 n"), FAR)
    assert (free.range_of("It"), free.offered("charge")) == (ma, [])
    match = position(ridden(kind), zed())
    assert match.allows("attack It Zed") == fights
    assert "does not fight" in match.refusal("attack Basic Zed")
    assert match.do("end").allows("move Zed F4") != fights


def test_a_ridden_spyder_does_a_die_of_damage():
    assert duel(ridden()).do("attack Zed", three(9), 4)["Zed"].hits == 4


def test_a_rider_goes_and_faces_with_his_mount():
    match = position(ridden(), FAR)
    assert "goes where It goes" in match.refusal("move Basic F5")
    assert not match.allows("face Basic s")
    assert match.do("move It F5 n").bout.hexes(match["Basic"]) == ("F5", "F6")


@pytest.mark.parametrize(("where", "bonus"), [("F8 s", 0), ("G10 nw", 2), ("F11 n", 4)])
def test_a_rider_is_struck_from_any_hex_beside_the_mount_at_minus_2(where, bonus):
    match = position(ann(where), ridden())
    assert (match.needs("attack Ann Basic"), match.needs("attack Ann It")) == (
        10 + bonus,
        12 + bonus,
    )
    assert not position(ann("F8 n"), ridden()).allows("attack Ann Basic")


def test_a_missile_at_a_rider_is_at_minus_2_and_a_miss_spares_the_mount():
    match = duel(ann("F5 s", "longbow"), ridden())
    assert match.needs("shoot Basic") == 10
    assert match.do("shoot Basic", three(11)).said.count("rolls") == 1


def test_another_rider_strikes_to_the_mounts_front_and_sides():
    struck = {p for p in AROUND if position(lancer(), zed(f"{p} n")).allows("attack Ann Zed")}
    assert struck == AROUND - {"F11"}


def test_a_riders_pole_weapon_is_doubled_when_the_mount_charges():
    match = position(lancer(where="F14 n"), zed()).moved("move It F9 n")
    assert match.do("attack Zed", three(9), 3)["Zed"].hits == 8


def test_a_rider_takes_no_part_in_a_brawl_and_a_mount_pulled_into_one_throws_him():
    assert not position(lancer(), zed("F8 n")).allows("grapple Ann Zed")
    match = duel(ann("F11 n"), ridden())
    assert not match.allows("grapple Basic")
    match.do("grapple It", 1, MISS).do("land F8", three(10))
    assert (match["Basic"].place, match["Basic"].mount, match["Basic"].brawl) == ("F8", "", "")


def test_rider_and_mount_are_engaged_and_forced_back_together():
    assert position(lancer(), zed("F11 n")).allows("defend Ann")
    match = duel(ann("F8 s"), ridden()).do("attack Basic; pass", three(9), two(2))
    assert match.do("push Basic F10").bout.hexes(match["Basic"]) == ("F10", "F11")


def test_a_rider_gets_down_at_the_front_or_side_and_does_no_more():
    match = position(lancer(), FAR)
    assert {each.split()[2] for each in match.offered("dismount")} == AROUND - {"F11"}
    match = position(lancer(), zed("F6 s")).do("move It F8 n; dismount Ann F7")
    assert (match["Ann"].place, match["Ann"].mount) == ("F7", "")
    assert "no more" in match.refusal("attack Ann Zed")
    assert not match.allows("move Ann G7")


def test_the_mount_moves_at_most_a_hex_in_the_turn_of_dismounting():
    assert "one hex" in position(lancer(), FAR).do("move It F7 n").refusal("dismount Ann F6")
    assert not position(lancer(), FAR).do("dismount Ann G9").allows("move It F5")


def afoot(where, **more):
    return position([*hive("spyder"), ann(f"{where} n", **more)], zed("F5 s"))


def test_to_mount_each_may_move_a_hex_and_it_takes_the_riders_turn():
    match = afoot("F13").do("move It F10 n; move Ann F12; mount Ann It")
    assert (match["Ann"].mount, match["Ann"].place) == ("It", "")
    assert "no more" in match.refusal("ready Ann rock")
    assert not match.allows("dismount Ann G10")
    assert not afoot("G9").do("mount Ann It").allows("move It F7")


@pytest.mark.parametrize(
    ("where", "moves"), [("F13", "move Ann F11"), ("F6", "move It F7 n"), ("F12", "face Ann s")]
)
def test_they_may_go_no_further_and_must_end_side_by_side(where, moves):
    assert "side by side" in afoot(where).do(moves).refusal("mount Ann It")


def test_the_rider_must_have_begun_standing():
    assert "standing" in afoot("G9", posture="prone").do("stand Ann").refusal("mount Ann It")


def test_only_a_large_hymenopteran_is_ridden_and_by_one():
    for own in (hive("termagant"), hive("giant"), ridden()):
        assert "cannot be ridden" in position([*own, ann("E9 n")], FAR).refusal("mount Ann It")


@pytest.mark.parametrize(("rider", "hits"), [("Ann", 8), ("Basic", 5), ("Basic", 6)])
def test_a_rider_who_is_knocked_down_or_out_falls_prone_where_his_player_says(rider, hits):
    match = duel(ann("F8 s", name="Zed", dx=20), lancer() if rider == "Ann" else ridden())
    match.do(f"attack {rider}", three(9), two(hits))
    assert (match.phase, match.to_move) == ("fall", ("south",))
    assert {each.split()[2] for each in match.offered()} == AROUND - {"F8"}
    assert "empty hex" in match.refusal("land F8")
    assert (match.do("land G9")[rider].place, match[rider].posture) == ("G9", "prone")


@pytest.mark.parametrize("damage", [9, 10, 11])
@pytest.mark.parametrize(("rolled", "posture"), [(10, "standing"), (11, "prone")])
def test_a_mount_that_is_felled_or_killed_throws_its_rider(damage, rolled, posture):
    match = duel(ann("F8 s"), ridden()).do("attack It", three(9), two(damage))
    assert match.do("land F11", three(rolled))["Basic"].posture == posture


@pytest.mark.parametrize(("rolled", "posture"), [(10, "standing"), (11, "prone")])
def test_with_no_empty_hex_he_falls_on_a_neighbour_who_rolls_adjdx(rolled, posture):
    north = [ann("F8 s", armour="leather"), ann("F11 n", "", "Bo", dx=8)]
    passage = walled("G8", "G9", "G10", "E8", "E9", "E10")
    match = duel(north, ridden(dx=2), floor=passage)
    match.do("attack Basic", three(8), two(5), 2, three(rolled))
    assert (match["Basic"].place, match["Ann"].posture) == ("F8", posture)
