"""Hand-to-hand combat."""

import pytest

from tests.games.melee.positions import MISS, ann, duel, position, three, two, walled, zed


@pytest.mark.parametrize(
    ("target", "more", "can"),
    [
        (zed(), {}, False),
        (zed("F8 ne"), {}, False),
        (zed("F8 n"), {}, True),
        (zed(posture="prone"), {}, True),
        (zed(posture="kneeling"), {}, True),
        (zed(armour="leather"), {}, True),
        (zed(), {"floor": walled("F7")}, True),
    ],
)
def test_who_can_be_grappled(target, more, can):
    assert duel(south=target, **more).allows("grapple Zed") == can


def willing(north=None, *others, **more):
    return position(north or ann(), [zed(**more), *others]).moved("", "welcome Zed")


@pytest.mark.parametrize(("rolled", "drawn"), [(1, ""), (2, ""), (3, "dagger"), (4, "dagger")])
def test_on_1_to_4_both_go_down_and_drop_all_but_daggers(rolled, drawn):
    match = willing(
        ann(shield="small shield"), weapon="club", shield="large shield", slung=["dagger"]
    )
    match.do("grapple Zed", rolled, MISS)
    assert {(match[n].place, match[n].posture) for n in ("Ann", "Zed")} == {("F8", "prone")}
    assert match["Zed"].weapon == drawn
    assert "needing 16" in match.said
    assert match.lying() == [
        ("broadsword", "F9"),
        ("club", "F8"),
        ("large shield", "F8"),
        ("small shield", "F9"),
    ]


@pytest.mark.parametrize(("knife", "hits"), [("dagger", 5), ("main-gauche", 2)])
def test_a_ready_knife_is_kept(knife, hits):
    match = willing(ann(weapon=knife), weapon="dagger").do("grapple Zed", 1, three(10), 3)
    assert (match["Zed"].hits, match["Zed"].weapon) == (hits, "dagger")


def test_on_5_the_attacker_is_thrown_off_and_on_6_hit_as_well():
    for rolls, hits in (([5], 0), ([6, 4], 4)):
        match = willing(weapon="club").do("grapple Zed", *rolls)
        assert (match["Ann"].place, match["Ann"].brawl, match["Ann"].hits) == ("F9", "", hits)
        assert match.allows("attack Zed Ann")


def test_an_archer_who_rolls_6_has_only_his_fist():
    assert willing(weapon="longbow").do("grapple Zed", 6, 5)["Ann"].hits == 2


def test_a_6_is_rerolled_from_behind():
    match = duel(south=zed("F8 n"))
    assert match.peek("grapple Zed")["chances"]["brawl"] == 4 / 5
    assert match.do("grapple Zed", 6, 6, 2, MISS)["Ann"].brawl == "F8"


def brawl(north=None, *others, **more):
    """Ann and Zed are down in F8, and turn 2 begins."""
    return willing(north, *others, **more).do("grapple Ann Zed", 1, MISS).next_turn()


@pytest.mark.parametrize(("st", "hits"), [(13, 2), (12, 3), (11, 4)])
def test_bare_hands_do_more_to_the_weaker(st, hits):
    assert brawl(st=st).moved().do("attack Zed", three(10), 6)["Zed"].hits == hits


@pytest.mark.parametrize(("st", "hits"), [(23, 2), (24, 3), (25, 4)])
def test_a_friend_joins_with_no_roll_and_the_lone_one_faces_their_sum(st, hits):
    match = brawl([ann(dx=13), ann("G8 nw", name="Bo", dx=8)], st=st).moved()
    assert match.do("attack Zed", MISS).do("grapple Zed", three(10), 6)["Zed"].hits == 3
    assert match.do("attack Bo", three(10), 6)["Bo"].hits == hits


def test_a_brawler_can_only_attack_within_the_brawl_draw_or_break_free():
    match = brawl(ann(slung=["dagger"]), zed("G8 n", "Yan"))
    assert not match.allows("move Ann F9")
    assert not match.allows("stand Ann")
    assert {each.split()[0] for each in match.moved().offered()} == {
        "attack",
        "draw",
        "break",
        "pass",
    }
    assert match.offered("attack") == ["attack Ann Zed"]


@pytest.mark.parametrize(("rolled", "weapon"), [(3, "dagger"), (4, "")])
def test_a_dagger_is_drawn_on_1_to_3(rolled, weapon):
    assert brawl(ann(slung=["dagger"])).moved().do("draw", rolled)["Ann"].weapon == weapon


@pytest.mark.parametrize(
    ("dx", "rolled", "place"), [(11, 3, "F9"), (11, 4, "F8"), (12, 1, "F9"), (12, 2, "F8")]
)
def test_breaking_free(dx, rolled, place):
    match = brawl(dx=dx).moved().do("break F9", rolled)
    assert (match["Ann"].place, match["Ann"].posture == "standing") == (place, place == "F9")
    assert bool(match["Zed"].brawl) == (place == "F8")


def crowded(weapon):
    """Ann is down with Zed and Yan, and Bo stands by."""
    north = [ann(dx=13), ann("G8 nw", weapon, "Bo", dx=10)]
    match = brawl(north, zed("F7 s", "Yan"))
    return match.set("Yan", place="F8", brawl="F8", posture="prone").moved()


def test_breaking_free_of_two_needs_a_1():
    assert crowded("club").peek("break F9")["chances"]["free"] == 1 / 6


def test_a_miss_from_outside_tries_the_other_enemies_and_then_the_friends():
    def struck(*rolls):
        match = crowded("broadsword").do("pass").do("attack Zed", *rolls)
        return [name for name in ("Zed", "Yan", "Ann") if match[name].hits]

    assert struck(three(14), two(3)) == ["Zed"]
    assert struck(three(15), three(14), two(3)) == ["Yan"]
    assert struck(three(15), three(15), three(14), two(3)) == ["Ann"]
    assert struck(three(15), three(15), three(13)) == []


@pytest.mark.parametrize(("lot", "name"), [(1, "Ann"), (2, "Zed"), (3, "Yan")])
def test_a_throw_into_a_brawl_strikes_any_of_them(lot, name):
    assert crowded("club").do("pass").do("throw Zed", three(9), lot, 3)[name].hits == 3


def test_a_brawler_who_takes_8_hits_does_nothing_next_turn():
    match = brawl(ann(weapon="dagger")).moved().do("attack Zed", three(9), 6).next_turn()
    assert "knocked down" in match.do("end").refusal("attack Zed Ann")
