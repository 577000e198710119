"""Images and illusions, and what the enemy may know of them."""

import pytest

from grognard.engine.codec import encode
from grognard.engine.dice import Cup, Dice
from grognard.engine.match import Match
from grognard.games.melee.game import GAME
from tests.games.melee.positions import (
    MISS,
    ann,
    duel,
    figure,
    hive,
    opening,
    position,
    three,
    two,
    zed,
)


def conjured(nature, where="F8 s", **more):
    fang = figure(f"Fang {where}", "wolf", nature=nature, maker="Zed", **more)
    return [fang, zed("A1 n")]


def test_an_illusion_does_real_damage_and_can_be_killed():
    match = duel(south=conjured("illusion")).do("attack Ann", three(9), 3)
    match.do("attack Fang", three(9), two(5))
    assert (match["Ann"].hits, match["Fang"].hits, match["Fang"].gone) == (4, 4, "")
    match.next_turn().moved().do("pass; attack Fang", three(9), two(7))
    assert (match["Fang"].gone, match["Ann"].hits) == ("vanished", 4)


def test_an_image_does_no_damage_and_vanishes_when_it_hits():
    match = duel(south=conjured("image")).do("attack Ann", three(9))
    assert (match["Ann"].hits, match["Fang"].gone) == (0, "vanished")


@pytest.mark.parametrize(
    ("action", "rolls", "gone"),
    [
        ("attack Fang", MISS, ""),
        ("attack Fang", three(9), "vanished"),
        ("rush Fang", three(9), "vanished"),
        ("grapple Fang", [], "vanished"),
    ],
)
def test_an_image_vanishes_when_it_is_hit_or_touched(action, rolls, gone):
    match = duel(ann(shield="small shield"), conjured("image", "F8 n", dx=2))
    assert match.do(action, rolls)["Fang"].gone == gone


def test_an_image_vanishes_when_it_is_pushed():
    match = position(hive("phlanx"), conjured("image")).do("move It F8 n")
    assert (match["Fang"].gone, match["It"].place) == ("vanished", "F8")


@pytest.mark.parametrize("nature", ["image", "illusion"])
def test_both_last_twelve_turns(nature):
    match = position(ann(), conjured(nature, "K1 n"))
    for _ in range(11):
        match.next_turn()
    assert (match.turn, match["Fang"].gone) == ("Turn 12", "")
    assert match.next_turn()["Fang"].gone == "vanished"


@pytest.mark.parametrize(("hits", "gone"), [(3, ""), (4, "vanished"), (5, "vanished")])
def test_both_end_when_their_maker_faints_or_dies(hits, gone):
    match = position(ann(), [*conjured("illusion", "K1 n"), zed("A9 n", "Yan")])
    match.set("Zed", place="F8", hits=25).moved().do("attack Zed", three(9), two(hits))
    assert match["Fang"].gone == gone


def test_phantoms_do_not_hold_the_field():
    south = [figure("Fang K1 n", "wolf", nature="illusion"), zed(hits=25)]
    assert duel(south=south).do("attack Zed", three(9), two(5)).outcome.winners == ("north",)


@pytest.mark.parametrize("nature", ["image", "illusion"])
@pytest.mark.parametrize(("rolled", "gone"), [(10, "vanished"), (11, "")])
def test_disbelief_is_a_roll_against_iq_and_takes_the_action(nature, rolled, gone):
    match = duel(ann(iq=10, dx=10, hits=2), conjured(nature, dx=2))
    assert "50%" in match.peek("disbelieve Fang")["text"]
    match.do("disbelieve Fang", three(rolled))
    assert (match["Fang"].gone, match["Ann"].hits, match.state.actor != "Ann") == (gone, 2, True)


def test_disbelief_allows_one_hex_of_movement():
    for place, can in (("F10", True), ("F11", False)):
        match = position(ann(), conjured("image", "K1 n")).do(f"move Ann {place}")
        assert match.allows("disbelieve Ann Fang") == can


@pytest.mark.parametrize("kind", ["wolf", "worker", "low render", "termagant", "gantua"])
def test_beasts_and_the_unintelligent_cannot_try(kind):
    assert "wit" in position(hive(kind), conjured("image")).refusal("disbelieve It Fang")


@pytest.mark.parametrize(("kind", "iq"), [("plunge", 8), ("myrmidon", 8), ("basic", 12)])
def test_an_intelligent_hymenopteran_tries_once_a_turn_on_top_of_its_option(kind, iq):
    match = position(hive(kind), conjured("illusion")).do("disbelieve It Fang", three(iq + 1))
    assert "once this turn" in match.refusal("disbelieve It Fang")
    assert match.allows("attack It Fang")
    assert match.next_turn().do("disbelieve It Fang", three(iq))["Fang"].gone == "vanished"


def test_a_failure_and_a_real_enemy_look_alike_until_the_end():
    def doubted(real, rolled):
        south = [figure(f"{n} {at} s", "wolf") for n, at in (("Fang", "A1"), ("Grey", "K1"))]
        south[real]["nature"] = "illusion"
        return position(hive("basic"), south).do("disbelieve It Fang", three(rolled))

    failed, real = doubted(0, 13), doubted(1, 3)
    for seat in ("north", None):
        assert (failed.view(seat), failed.log(seat)) == (real.view(seat), real.log(seat))
    assert "secret roll is 13" in str(failed.log("south"))
    assert failed.view("south")["figures"]["Fang"]["nature"] == "illusion"
    failed.resign("north")
    assert "secret roll is 13" in str(failed.log("north"))
    assert failed.view("north")["figures"]["Fang"]["nature"] == "illusion"


def known(match, seat):
    offered = match.actions(seat) if seat in match.to_move else []
    seen = match.standing.view(match.rules, seat)
    previews = [match.preview(seat, each) for each in offered if not each.startswith("move")]
    scene = encode(GAME.scene(match.rules, seen))
    return match.view(seat), match.log(seat), match.version(seat), offered, previews, scene


@pytest.mark.parametrize("nature", ["image", "illusion"])
@pytest.mark.parametrize("seed", range(2))
@pytest.mark.slow
def test_nothing_tells_the_enemy_which_is_real_until_one_vanishes(nature, seed):
    def twin(false):
        south = [ann("F7 s", name="Fang"), ann("G7 s", "spear", "Grey"), zed("A1 n")]
        south[false] |= {"nature": nature, "maker": "Zed"}
        north = [ann(slung=["dagger"]), ann("G10 n", "longbow", "Bo")]
        return Match(opening(north, south).terms, str(seed))

    one, other, dice, steps = twin(0), twin(1), Dice(Cup(bytes([seed]), {}), "test"), 0
    while steps < 30 and not any("vanished" in str(each.view(None)) for each in (one, other)):
        assert known(one, "north") == known(other, "north")
        assert known(one, None) == known(other, None)
        offered = one.actions(seat := one.to_move[0])
        offered = [each for each in offered if each.split()[0] not in ("move", "face", "welcome")]
        action, steps = offered[dice.roll(len(offered)) - 1], steps + 1
        one.play(seat, action), other.play(seat, action)
    assert steps > 3


def test_what_a_phantom_drops_looks_real_until_somebody_reaches_for_it():
    south = [ann("F5 s", "club", "Fang", nature="illusion"), zed("A1 n")]
    match = position(ann(weapon=""), south).moved().do("throw Ann", three(8), 1).next_turn()
    assert match.lying() == [("club", "F9")]
    assert "is not there" in match.moved().do("take club").said
    assert (match["Ann"].weapon, match.lying()) == ("", [])
