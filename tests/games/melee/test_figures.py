"""Building figures, and every figure in the tables of kinds and arms."""

import pytest

from tests.games.melee.positions import (
    TABLES,
    ann,
    dice,
    duel,
    figure,
    opening,
    position,
    three,
    two,
    zed,
)


def muster():
    return opening(ann(""), zed(""), places=3)


@pytest.mark.parametrize(
    ("kind", "points", "st", "dx"),
    [
        ("human", 24, 8, 8),
        ("orc", 24, 8, 8),
        ("elf", 24, 6, 10),
        ("dwarf", 24, 10, 6),
        ("halfling", 20, 4, 12),
        ("hobgoblin", 20, 6, 6),
        ("goblin", 18, 4, 4),
    ],
)
def test_folk_have_their_points_and_their_least_scores(kind, points, st, dx):
    match = muster()
    assert match.allows(f"build Bo {kind} st {st} dx {points - st}")
    assert match.allows(f"build Bo {kind} st {points - dx} dx {dx}")
    assert f"at least ST {st}" in match.refusal(f"build Bo {kind} st {st - 1} dx {dx}")
    assert f"at least DX {dx}" in match.refusal(f"build Bo {kind} st {st} dx {dx - 1}")
    assert f"has {points} points" in match.refusal(f"build Bo {kind} st {st} dx {points - st + 1}")


def test_iq_is_8_and_more_costs_points_from_a_total_of_32():
    match = muster().do("build Bo st 12")
    assert (match["Bo"].design.dx, match["Bo"].design.iq) == (12, 8)
    assert match.allows("build Cy st 8 dx 8 iq 16")
    assert not match.allows("build Cy st 8 dx 9 iq 16")
    assert not match.allows("build Cy st 12 dx 12 iq 7")


def test_a_figure_carries_a_knife_and_two_other_things():
    match = muster()
    assert match.allows("build Bo st 12 broadsword small shield dagger")
    assert match.allows("build Bo st 12 broadsword main-gauche longbow")
    assert "2 other items" in match.refusal("build Bo st 12 broadsword small shield longbow")
    assert "2 other items" in match.refusal("build Bo st 12 broadsword club dagger main-gauche")


def test_a_two_handed_weapon_leaves_the_shield_slung():
    bo = muster().do("build Bo st 14 two-handed sword large shield")["Bo"]
    assert (bo.weapon, bo.shield, bo.slung) == ("two-handed sword", "", ("large shield",))


def test_wounds_do_not_count_against_a_weapons_st_and_armour_cannot_be_changed():
    match = position(ann(weapon="", slung=["broadsword"], hits=6, armour="leather"), zed("F1 s"))
    assert not match.allows("ready Ann plate")
    assert not match.allows("build Ann plate")
    assert match.moved("ready Ann broadsword")["Ann"].weapon == "broadsword"


# The dice, the adds, the ST, and whether it is Thrown, Two-handed or a Pole weapon.
WEAPONS = {
    "dagger": (1, -1, 0, "T"),
    "main-gauche": (1, -1, 0, ""),
    "rapier": (1, 0, 9, ""),
    "club": (1, 0, 9, "T"),
    "hammer": (1, 1, 10, "T"),
    "cutlass": (2, -2, 10, ""),
    "shortsword": (2, -1, 11, ""),
    "mace": (2, -1, 11, "T"),
    "small axe": (1, 2, 11, "T"),
    "broadsword": (2, 0, 12, ""),
    "morningstar": (2, 1, 13, ""),
    "two-handed sword": (3, -1, 14, "2"),
    "battleaxe": (3, 0, 15, "2"),
    "javelin": (1, -1, 9, "PT"),
    "spear": (1, 1, 11, "PT2"),
    "halberd": (2, -1, 13, "P2"),
    "pike axe": (2, 2, 15, "P2"),
}
MISSILES = {
    "rock": (1, -4, 0, ""),
    "sling": (1, -2, 0, ""),
    "small bow": (1, -1, 9, "2"),
    "horse bow": (1, 0, 10, "2"),
    "longbow": (1, 2, 11, "2"),
    "light crossbow": (2, 0, 12, "2"),
    "heavy crossbow": (3, 0, 15, "2"),
}


def test_there_are_no_other_weapons():
    assert set(TABLES["weapons"]) == {*WEAPONS, *MISSILES}


@pytest.mark.parametrize("name", [*WEAPONS, *MISSILES])
def test_each_weapon(name):
    number, adds, st, flags = (WEAPONS | MISSILES)[name]
    match = muster().do(f"build Bo goblin st {min(14, max(4, st))} dx 4")
    kind = "human" if st > 14 else "goblin"
    match.do(f"build Cy {kind} st {max(4, st)} {name} small shield")
    assert bool(match["Cy"].shield) == ("2" not in flags)
    assert not st or f"needs ST {st}" in match.refusal(f"build Bo {kind} st {st - 1} {name}")

    match = position(ann("F10 n", name, st=15), zed()).moved("move Ann F9")
    assert match.allows("throw Zed") == ("T" in flags)
    assert match.allows("shoot Zed") == (name in MISSILES) != match.allows("attack Zed")
    match.do("shoot Zed" if name in MISSILES else "attack Zed", three(10), dice(number, 5))
    assert match["Zed"].hits == (5 + adds) * (2 if "P" in flags else 1)


@pytest.mark.parametrize(
    ("gear", "stops", "dx", "ma"),
    [
        ({}, 0, 0, 10),
        ({"armour": "leather"}, 2, -2, 8),
        ({"armour": "chainmail"}, 3, -3, 6),
        ({"armour": "plate"}, 5, -6, 6),
        ({"shield": "small shield"}, 1, 0, 10),
        ({"shield": "large shield"}, 2, -1, 10),
    ],
)
def test_each_protection(gear, stops, dx, ma):
    assert duel(south=zed(**gear)).do("attack Zed", three(10), two(7))["Zed"].hits == 7 - stops
    assert duel(ann(dx=16, **gear)).needs("attack Zed") == 16 + dx
    assert position(ann("F16 n", **gear), zed("A1 n")).range_of("Ann") == ma


@pytest.mark.parametrize(
    ("facing", "ready", "slung"), [("s", 2, 0), ("se", 2, 0), ("ne", 0, 0), ("n", 0, 2)]
)
def test_a_ready_shield_covers_the_front_and_a_slung_one_the_rear(facing, ready, slung):
    for gear, stops in (({"shield": "large shield"}, ready), ({"slung": ["large shield"]}, slung)):
        match = duel(south=zed(f"F8 {facing}", **gear)).do("attack Zed", three(10), two(7))
        assert match["Zed"].hits == 7 - stops
    assert duel(ann(slung=["large shield"])).needs("attack Zed") == 12


def test_a_main_gauche_parries_blows_from_the_front_for_2_dx():
    fencer = {"weapon": "rapier", "shield": "main-gauche"}
    assert duel(ann(**fencer)).needs("attack Zed") == 10
    assert duel(south=zed(**fencer)).do("attack Zed", three(10), two(7))["Zed"].hits == 6
    assert duel(south=zed("F8 n", **fencer)).do("attack Zed", three(10), two(7))["Zed"].hits == 7
    shot = duel(ann(weapon="horse bow"), zed(**fencer)).do("shoot Zed", three(10), 4)
    assert shot["Zed"].hits == 4


def test_both_weapons_strike_at_minus_4():
    match = duel(ann(weapon="rapier", shield="main-gauche"))
    assert match.do("double Zed", three(8), 4, three(8), 4)["Zed"].hits == 4 + 3
    assert match.said.count("needing 8") == 2
    assert "main-gauche" in duel().refusal("double Zed")


def test_one_who_drops_his_sword_strikes_at_minus_4_and_then_fights_with_the_main_gauche():
    match = duel(ann(weapon="rapier", shield="main-gauche")).do("double Zed", three(17), three(9))
    assert match["Zed"].hits == 0
    assert match.next_turn().moved().needs("attack Zed") == 12


def test_a_main_gauche_is_no_pole_weapon_beside_a_javelin():
    match = position(ann("F11 n", "javelin", shield="main-gauche"), zed()).moved("move Ann F9")
    assert match.do("double Zed", three(8), 3, three(8), 3)["Zed"].hits == 2 * 2 + 2


@pytest.mark.parametrize(("armour", "ma"), [("", 12), ("leather", 10), ("chainmail", 6)])
def test_an_elf_is_fleet(armour, ma):
    assert position(ann("F16 n", kind="elf", armour=armour), zed("A1 n")).range_of("Ann") == ma


@pytest.mark.parametrize(("weapon", "hits"), [("hammer", 5), ("small axe", 6), ("club", 3)])
def test_a_dwarf_does_more_with_axes_and_hammers(weapon, hits):
    assert duel(ann(weapon=weapon, kind="dwarf")).do("attack Zed", three(9), 3)["Zed"].hits == hits


def test_a_halfling_is_better_with_what_flies():
    def halfling(weapon):
        return duel(ann(weapon=weapon, kind="halfling", st=8))

    assert halfling("sling").needs("shoot Zed") == 15
    assert halfling("sling").do("shoot Zed", three(9), 4)["Zed"].hits == 3
    assert halfling("dagger").needs("throw Zed") == 14
    assert halfling("dagger").do("throw Zed", three(9), 4)["Zed"].hits == 4
    assert halfling("dagger").needs("attack Zed") == 12
    assert halfling("dagger").do("attack Zed", three(9), 4)["Zed"].hits == 3


@pytest.mark.parametrize(
    ("kind", "hexes", "st", "dx", "iq", "ma", "stops", "damage", "brawling"),
    [
        ("wolf", 1, 10, 14, 8, 12, 1, "1d+1", "1d+1"),
        ("bear", 1, 30, 11, 8, 8, 2, "2d+2", "3d"),
        ("giant snake", 1, 12, 12, 8, 6, 0, "1d+1", "1d+1"),
        ("gargoyle", 1, 20, 11, 8, 8, 3, "2d", "2d"),
        ("giant", 3, 24, 9, 8, 10, 0, "2d+2", "2d-1"),
        ("worker", 2, 20, 8, 6, 8, 1, None, "1d-1"),
        ("low render", 1, 10, 11, 6, 10, 1, "1d+1", "1d+1"),
        ("phlanx", 2, 16, 10, 6, 8, 2, "2d", "1d"),
        ("termagant", 1, 10, 11, 6, 12, 0, "1d+1", "1d-2"),
        ("plunge", 1, 8, 12, 8, 6, 0, "1d", "1d"),
        ("myrmidon", 1, 12, 12, 8, 10, 2, "2d-1", "1d-1"),
        ("basic", 1, 6, 10, 12, 8, 0, "1d-2", "1d-2"),
        ("spyder", 2, 10, 10, 6, 12, 1, None, None),
        ("gantua", 3, 24, 10, 6, 8, 3, "3d-1", "3d-1"),
    ],
)
def test_each_beast_and_hymenopteran(kind, hexes, st, dx, iq, ma, stops, damage, brawling):
    def own(place="F9"):
        return [figure(f"It {place} n", kind), figure("Basic K15 n", "basic")]

    def does(match):
        answer = match.peek("attack It Zed")
        return answer["text"].split("Damage ")[1].split(":")[0] if answer["legal"] else None

    match = position(own("F14"), zed("A1 n"))
    design = match["It"].design
    assert (design.st, design.dx, design.iq) == (st, dx, iq)
    assert (len(match.bout.hexes(match["It"])), match.range_of("It")) == (hexes, ma)
    assert does(position(own(), zed())) == damage

    match = duel(own(), ann("F8 s", "rapier", "Zed", dx=20)).do("attack It", three(10), 4)
    assert match["It"].hits == 4 - stops
    match = position(own(), ann("F8 s", "", "Zed", dx=20)).moved("welcome It")
    assert does(match.do("grapple It", 1, three(16)).next_turn()) == brawling


def test_a_giants_blow_grows_with_each_10_st():
    assert "Damage 3d+3" in duel(figure("It F9 n", "giant", st=30)).peek("attack Zed")["text"]


@pytest.mark.parametrize(("facing", "needed"), [("s", 9), ("ne", 9), ("n", 13)])
def test_a_snake_is_hard_to_hit_and_its_sides_are_front(facing, needed):
    match = position(ann(), figure(f"Zed F8 {facing}", "giant snake"))
    assert match.needs("attack Ann Zed") == needed
    assert match.allows("move Ann F12") == (facing == "n")
