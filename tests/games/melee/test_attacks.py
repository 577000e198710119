"""Blows, pole weapons, shield rushes, wounds and forced retreats."""

import pytest

from tests.games.melee.positions import (
    MISS,
    ann,
    body,
    duel,
    figure,
    position,
    three,
    two,
    walled,
    zed,
)


@pytest.mark.parametrize(("rolled", "hits"), [(12, 4), (13, 0)])
def test_a_blow_hits_on_adjdx_or_less(rolled, hits):
    assert duel().do("attack Zed", three(rolled), *[two(4)] * bool(hits))["Zed"].hits == hits


def test_a_blow_needs_a_ready_weapon():
    assert "no weapon ready" in position(ann(weapon=""), zed()).refusal("attack Ann Zed")


@pytest.mark.parametrize(("rolled", "hits"), [(3, 6), (4, 4), (5, 2), (6, 0)])
def test_the_lowest_rolls_always_hit(rolled, hits):
    match = duel(ann(dx=8, armour="plate")).do("pass")
    assert match.do("attack Zed", three(rolled), *[two(2)] * bool(hits))["Zed"].hits == hits


@pytest.mark.parametrize(
    ("rolled", "weapon", "lying"),
    [(16, "broadsword", []), (17, "", [("broadsword", "F9")]), (18, "", [])],
)
def test_the_highest_rolls_always_miss(rolled, weapon, lying):
    match = duel(ann(dx=20)).do("attack Zed", three(rolled))
    assert (match["Zed"].hits, match["Ann"].weapon, match.lying()) == (0, weapon, lying)


@pytest.mark.parametrize(
    ("facing", "bonus"), [("s", 0), ("se", 0), ("sw", 0), ("ne", 2), ("nw", 2), ("n", 4)]
)
def test_the_side_and_rear_are_easier_to_hit_but_not_with_missiles(facing, bonus):
    target = zed(f"F8 {facing}")
    assert duel(ann(weapon="club"), target).needs("attack Zed") == 12 + bonus
    assert duel(ann(weapon="club"), target).needs("throw Zed") == 11 + bonus
    assert duel(ann(weapon="longbow"), target).needs("shoot Zed") == 12


def test_the_preview_gives_every_modifier_and_the_true_chance():
    match = position(ann(armour="leather", hits=9, is_staggered=True), zed("F8 ne"))
    answer = match.peek("attack Ann Zed")
    working = "7 on 3 dice (DX 12, leather -2, hurt last turn -2, badly wounded -3, side +2)"
    assert working in answer["text"]
    assert answer["chances"]["hit"] == 35 / 216


def test_damage_is_never_below_nothing():
    match = duel(ann(weapon="dagger"), zed(armour="plate")).do("attack Zed", three(9), 2)
    assert (match["Zed"].hits, match.do("pass").phase) == (0, "initiative")


def test_armour_stops_each_attack_separately():
    match = duel([ann(), ann("G8 nw", name="Bo")], zed(armour="chainmail"))
    assert match.do("attack Zed; attack Zed", *[three(9), two(5)] * 2)["Zed"].hits == 4


def test_the_rulebooks_worked_fight():
    def legionary(**more):
        gear = {"armour": "chainmail", "shield": "large shield", "weapon": "shortsword"}
        return zed(st=12, dx=12, **gear, **more)

    assert position(ann(), legionary()).do("end").needs("attack Zed Ann") == 8
    assert duel(ann(weapon="longbow"), legionary()).do("shoot Zed", three(9), 5)["Zed"].hits == 2
    match = duel(ann(weapon="two-handed sword", st=14, dx=10), legionary())
    assert match.do("attack Zed", three(4), three(6))["Zed"].hits == 5
    assert match.next_turn().do("end").needs("attack Zed Ann") == 6
    match = duel(south=zed(st=8, dx=10, weapon="dagger")).do("attack Zed", three(9), two(6))
    assert match.next_turn().do("end").needs("attack Zed Ann") == 5


def test_a_pole_weapon_doubles_in_a_charge_and_two_doublings_make_triple():
    def charged():
        return position(ann("F10 n", "spear"), zed(armour="leather")).moved("move Ann F9")

    assert charged().needs("attack Zed") == 12
    assert charged().do("attack Zed", three(9), 3)["Zed"].hits == 8 - 2
    assert charged().do("attack Zed", three(4), 3)["Zed"].hits == 12 - 2
    assert duel(ann(weapon="spear")).do("attack Zed", three(9), 3)["Zed"].hits == 4


@pytest.mark.parametrize(
    ("own", "enemy", "needed", "hits"),
    [
        ("", "move Zed F8", 14, 8),
        ("face Ann nw", "move Zed F8", 14, 8),
        ("move Ann G8", "move Zed F8", 12, 8),
        ("", "move Zed F8; dodge Zed", 12, 4),
    ],
)
def test_a_pole_weapon_against_a_charge(own, enemy, needed, hits):
    match = position(ann(weapon="spear"), zed("F4 s", weapon="club")).moved(own, enemy)
    assert match.needs("attack Zed") == needed
    assert match.do("attack Zed", three(9), 3)["Zed"].hits == hits


@pytest.mark.parametrize(("start", "weapon"), [("F2", "club"), ("F7", "longbow")])
def test_neither_a_run_nor_an_archers_step_is_a_charge(start, weapon):
    match = position(ann(weapon="spear"), zed(f"{start} s", weapon=weapon))
    assert match.moved("", "move Zed F8").needs("attack Zed") == 12


@pytest.mark.parametrize(
    ("st", "dx", "save", "posture"),
    [
        (12, 10, three(10), "standing"),
        (12, 10, three(11), "prone"),
        (12, 18, three(16), "prone"),
        (13, 10, two(10), "standing"),
        (24, 10, two(11), "prone"),
        (13, 18, two(12), "prone"),
    ],
)
def test_a_shield_rush(st, dx, save, posture):
    match = duel(ann(shield="small shield", dx=20, hits=5), zed(st=st, dx=dx))
    match.do("rush Zed", three(10), save)
    assert (match["Zed"].posture, match["Zed"].hits) == (posture, 0)


def test_a_rush_needs_a_shield_a_hit_and_a_victim_of_no_more_than_twice_the_st():
    assert "shield ready" in duel(south=zed(st=12)).refusal("rush Zed")
    assert "twice" in duel(ann(shield="small shield"), zed(st=25)).refusal("rush Zed")
    match = duel(ann(shield="small shield"), zed(st=12)).do("rush Zed", three(17))
    assert (match["Zed"].posture, match["Ann"].shield) == ("standing", "small shield")


@pytest.mark.parametrize(("hits", "needed"), [(4, 8), (5, 6)])
def test_five_hits_cost_2_dx_in_the_next_turn_only(hits, needed):
    match = duel(south=zed(weapon="club")).do("attack Zed", three(9), two(hits))
    assert match.needs("attack Ann") == 8
    assert match.next_turn().do("end").needs("attack Zed Ann") == needed
    assert match.next_turn().do("end").needs("attack Zed Ann") == 8


def test_eight_hits_in_a_turn_knock_a_figure_down():
    match = duel([ann(), ann("G8 nw", name="Bo")], zed(weapon="light crossbow"))
    assert match.do("attack Zed", three(9), two(7))["Zed"].posture == "standing"
    match = duel([ann(), ann("G8 nw", name="Bo")], zed(weapon="light crossbow"))
    match.do("attack Zed; attack Zed", *[three(9), two(4)] * 2)
    assert (match["Zed"].posture, match.phase) == ("prone", "retreat")
    match.next_turn().do("end")
    assert "no more than stand up" in match.refusal("shoot Zed Ann")
    assert match.allows("stand Zed")
    assert match.next_turn().do("end").allows("shoot Zed Ann")


@pytest.mark.parametrize(("kind", "stops"), [("giant", 0), ("gantua", 3)])
@pytest.mark.parametrize(("hits", "wanted"), [(8, "--"), (9, "S-"), (15, "S-"), (16, "SF")])
def test_a_giant_and_a_gantua_are_staggered_by_9_and_felled_by_16(kind, stops, hits, wanted):
    match = duel(ann(weapon="pike axe", st=15), figure("Zed F8 s", kind))
    if hits + stops > 14:
        match.set("Zed", turn=match.bout.note(match["Zed"], hits=6).turn)
    match.do("attack Zed", three(9), two(hits + stops - 2 - match["Zed"].turn.hits)).next_turn()
    zed_now = match["Zed"]
    assert "-S"[zed_now.is_staggered] + "-F"[zed_now.posture == "prone"] == wanted


@pytest.mark.parametrize(("hits", "needed"), [(8, 12), (9, 9)])
def test_st_3_costs_3_dx(hits, needed):
    assert duel(ann(hits=hits)).needs("attack Zed") == needed


@pytest.mark.parametrize(("hits", "said"), [(4, "falls unconscious"), (5, "is killed")])
def test_st_1_is_unconscious_and_0_is_dead(hits, said):
    match = duel(south=zed(hits=25)).do("attack Zed", three(9), two(hits))
    assert said in match.said
    assert match.outcome.winners == ("north",)


def hurt(south=None, **more):
    match = duel(south=south, **more).do("attack Zed", three(9), two(3))
    return match.do("pass") if match.phase == "act" and not match["Zed"].weapon else match


def test_one_who_hurt_and_was_not_hurt_may_force_a_retreat_and_follow():
    assert {each.split()[3] for each in hurt().offered("push")} == {"F7", "G7", "G8", "E8", "E7"}
    for action, places in (
        ("push Zed to F7", "F9 F7"),
        ("press Zed F7", "F8 F7"),
        ("pass", "F9 F8"),
    ):
        match = hurt().do(action)
        assert f"{match['Ann'].place} {match['Zed'].place}" == places
        assert match.phase == "initiative"


def test_no_retreat_is_forced_by_one_who_was_hurt_or_by_a_missile():
    assert hurt(zed(weapon="club")).do("attack Ann", three(8), 1).phase == "initiative"
    assert hurt(zed(weapon="club")).do("attack Ann", MISS).phase == "retreat"
    assert duel(ann(weapon="longbow")).do("shoot Zed; pass", three(9), 1).phase == "initiative"
    assert duel(ann(weapon="club")).do("throw Zed; pass", three(9), 1).phase == "initiative"


def test_a_retreat_may_be_on_to_a_body_and_needs_somewhere_to_go():
    match = hurt([zed(), body("F7")], floor=walled("G7", "E7")).do("push Zed F7", three(9))
    assert (match["Zed"].place, match["Zed"].posture) == ("F7", "prone")
    assert hurt(floor=walled("F7", "G7", "E7", "G8", "E8")).phase == "initiative"
