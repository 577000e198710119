"""How a bout ends, and the experience that is kept for the next."""

import pytest

from grognard.games.melee.game import GAME
from tests.games.melee.positions import (
    ann,
    body,
    duel,
    figure,
    hive,
    opening,
    position,
    three,
    two,
    zed,
)


def points(match, seat):
    return {e["name"]: e.get("experience", 0) for e in match.outcome.earned[seat]["fighters"]}


def won(bout, total=24, hits=12, north=None, **more):
    """Ann cuts down Zed, who has ST 12 and that total with his DX."""
    match = duel(north or ann(dx=12), zed(st=12, dx=total - 12, armour="plate"), bout=bout, **more)
    return match.set("Zed", hits=hits - 2).do("attack Zed", three(9), two(7))


@pytest.mark.parametrize(("total", "earned"), [(24, 50), (27, 50), (28, 70)])
def test_to_the_death(total, earned):
    match = won("death", total, hits=11)
    assert match.outcome.winners == ("north",)
    assert (points(match, "north"), match.outcome.earned["south"]["lost"]) == (
        {"Ann": earned},
        ["Zed"],
    )


def test_nobody_leaves_a_fight_to_the_death():
    assert "to the death" in position(ann("F2 n"), zed(), bout="death").refusal("leave Ann")


@pytest.mark.parametrize(("total", "earned"), [(26, 30), (27, 40)])
def test_in_the_arena_the_unconscious_are_spared(total, earned):
    match = won("arena", total, hits=11)
    assert (points(match, "north"), points(match, "south")) == ({"Ann": earned}, {"Zed": 20})
    assert points(won("arena", total), "south") == {}


@pytest.mark.parametrize(
    ("hits", "enemy", "left"), [(1, 12, 70), (0, 12, 40), (1, 15, 80), (0, 15, 50)]
)
def test_one_who_runs_away_unhurt_loses_10(hits, enemy, left):
    match = position(ann("F2 n", hits=hits, experience=50), zed(st=12, dx=enemy)).do("leave Ann")
    assert (match.outcome.winners, points(match, "north")) == (("south",), {"Ann": left})


def test_a_figure_leaves_only_by_its_own_entrance_when_free_and_with_a_point_to_spare():
    for where, enemy, can in (
        ("F11", "A9 n", True),
        ("F12", "A9 n", False),
        ("F16", "A9 n", False),
        ("F2", "F3 n", False),
    ):
        assert position(ann(f"{where} n"), zed(enemy)).allows("leave Ann") == can


def test_practice_has_half_damage_and_no_missiles():
    match = duel(south=zed(armour="leather"), bout="practice").do("attack Zed", three(9), two(9))
    assert match["Zed"].hits == 9 // 2 - 2
    for weapon, verb in (("longbow", "shoot"), ("club", "throw")):
        assert "practice" in duel(ann(weapon=weapon), bout="practice").refusal(f"{verb} Zed")


def test_in_practice_a_figure_withdraws_at_st_3_and_those_left_standing_get_10():
    assert not duel(south=zed(hits=24), bout="practice").do("attack Zed", three(9), two(4)).outcome
    match = duel(south=zed(hits=25), bout="practice").do("attack Zed", three(9), two(4))
    assert (points(match, "north"), points(match, "south")) == ({"Ann": 10}, {"Zed": 0})
    match = duel(south=zed(hits=26), bout="practice").do("attack Zed", three(3), two(12))
    assert match.outcome.earned["south"]["lost"] == []


def test_the_last_turn_ends_in_a_draw():
    match = position(ann(), zed(st=12), last_turn=2).next_turn()
    assert not match.outcome
    assert (match.next_turn().outcome.drawn, points(match, "north")) == (True, {"Ann": 20})


def test_in_a_raid_the_party_scores_its_kills():
    south = [*hive("termagant"), figure("Out A5 n", "termagant", hits=9, posture="prone")]
    match = duel(ann("F8 s"), south, bout="raid", last_turn=1).do("attack It", three(9), two(10))
    assert (match.outcome.scores, match.outcome.winners) == ({"north": 1, "south": 0}, ("north",))


def test_a_party_that_holds_the_field_kills_the_unconscious_and_keeps_its_own():
    north = [ann("F8 s"), {**body("A5", "Bo"), "hits": 11}]
    match = duel(north, figure("It F9 n", "termagant"), bout="raid")
    match.do("attack It", three(9), two(9))
    assert (match.outcome.scores["north"], set(points(match, "north"))) == (1, {"Ann", "Bo"})


@pytest.mark.parametrize(("kind", "score"), [("worker", 3), ("termagant", 0)])
def test_a_hive_that_holds_the_field_loads_its_workers(kind, score):
    fallen = [{**body(f"A{n}", f"Bo{n}"), "hits": 11} for n in range(5, 9)]
    match = position([ann("F2 n"), *fallen], hive(kind), bout="raid").do("leave Ann")
    assert (match.outcome.scores, match.outcome.winners) == (
        {"north": 0, "south": score},
        ("south",),
    )
    assert list(points(match, "north")) == ["Ann"]


def shelved(match, seat="north", shelf=None):
    return GAME.shelve(shelf or {}, match.terms, seat, match.outcome)


def next_bout(shelf, **more):
    return opening(ann("", name="Raw"), zed("", st=12), shelf=shelf, places=2, **more)


def test_experience_adds_up_from_bout_to_bout_and_100_buys_a_point():
    shelf = shelved(won("death", north=ann(hits=3)))
    match = next_bout(shelf)
    assert (match["Ann"].design.experience, match["Ann"].hits) == (50, 0)
    assert "has 50" in match.refusal("train Ann dx")
    shelf = shelved(won("death", north=ann(experience=50)), shelf=shelf)
    for score, wanted in (("st", (13, 12, 0)), ("dx", (12, 13, 0))):
        design = next_bout(shelf).do(f"train Ann {score}")["Ann"].design
        assert (design.st, design.dx, design.experience) == wanted


def veterans(*names, **more):
    return {"fighters": [{"name": name, "experience": 150, **more} for name in names]}


def test_the_dead_leave_the_shelf_and_the_rest_of_it_is_untouched():
    shelf = {"fighters": [{"name": "Zed"}, {"name": "Old"}], "kept": {"a": 1}}
    after = shelved(won("death"), "south", shelf)
    assert (after["fighters"], after["kept"]) == ([{"name": "Old"}], {"a": 1})


def test_a_namesake_never_displaces_one_with_more_experience():
    for seat, name in (("north", "Ann"), ("south", "Zed")):
        assert shelved(won("death"), seat, veterans(name))["fighters"] == veterans(name)["fighters"]


def test_the_shelf_keeps_the_last_24():
    kept = shelved(won("death"), shelf=veterans(*(f"Old{n}" for n in range(24))))["fighters"]
    assert [each["name"] for each in kept] == ["Ann", *(f"Old{n}" for n in range(23))]


def test_resigning_changes_nothing_on_the_shelf():
    match = next_bout(veterans("Ann"))
    match.resign("north")
    assert shelved(match, shelf=veterans("Ann")) == veterans("Ann")


def test_each_bout_against_a_hive_is_counted():
    match = position(ann("F2 n"), hive("worker")).do("leave Ann")
    assert shelved(match, shelf={"hive_fights": 2})["hive_fights"] == 3
    assert shelved(match, "south")["hive_fights"] == shelved(won("death"))["hive_fights"] == 0


@pytest.mark.parametrize("north_is", [{"bots": ["north"]}, {"others": ["north"]}])
def test_veterans_serve_only_on_their_owners_side(north_is):
    shelf = {**veterans("Ann", "Bo"), "others": north_is.get("others", [])}
    match = next_bout(shelf, bots=north_is.get("bots", ()))
    assert (match["Ann"].side, match.offered("enlist")) == ("south", [])
    assert "no Bo on your shelf" in match.refusal("enlist Bo")
    assert match.do("end; enlist Bo")["Bo"].side == "south"


def test_a_veteran_changes_only_his_gear():
    match = next_bout(veterans("Ann", "Bo"))
    assert "only the gear" in match.refusal("build Ann st 13 dx 11")
    assert "keeps that name" in match.refusal("rename Ann Eve")
    assert "on the shelf already" in match.refusal("build Bo")
    design = match.do("build Ann leather club")["Ann"].design
    assert (design.armour, design.experience) == ("leather", 150)


@pytest.mark.parametrize(
    "shelf",
    [
        {"fighters": "Ann", "hive_fights": "3", "others": 1},
        {"fighters": [1, {}, {"name": "<b>"}, {"name": "Ann", "st": 40}]},
        veterans("Ann", weapon="laser"),
        veterans("Ann", kind="wolf"),
        veterans("Zed"),
    ],
)
def test_a_fighter_who_cannot_come_stays_at_home(shelf):
    assert list(next_bout(shelf).state.figures) == ["Raw", "Zed"]
