"""What is shown before a roll is what the dice then do."""

from itertools import product

import pytest

from tests.games.melee.positions import (
    MISS,
    ann,
    dice,
    duel,
    figure,
    position,
    three,
    zed,
)

WAYS = {n: [sum(faces) for faces in product(range(1, 7), repeat=n)] for n in (1, 2, 3, 4)}


@pytest.mark.parametrize(
    ("dx", "guard", "ways"),
    [(9, "", 10), (16, "", 108), (30, "", 206), (9, "defend Zed", 0), (30, "defend Zed", 1226)],
)
def test_the_chance_to_hit_is_the_share_of_all_rolls_that_do(dx, guard, ways):
    def ready():
        match = position(ann(dx=dx, armour="plate"), zed(weapon="club")).moved("", guard)
        return match if match.state.actor == "Ann" else match.do("pass")

    match, number = ready(), 4 if guard else 3
    shown = match.peek("attack Zed")["chances"]

    def hits(total):
        trial = match.copy()
        trial.load = dice(number, total)
        trial.play("north", "attack Zed")
        return trial["Zed"].hits > 0

    hitting = set(filter(hits, set(WAYS[number])))
    assert sum(total in hitting for total in WAYS[number]) == ways
    assert (shown["hit"], shown["miss"]) == pytest.approx((ways / 6**number, 1 - ways / 6**number))


def test_every_modifier_is_named_before_the_roll_and_again_with_it():
    north = ann("F11 n", "dagger", kind="halfling", st=8, dx=20, armour="leather")
    north |= {"shield": "large shield", "hits": 5, "is_staggered": True}
    match = duel(north, figure("Zed F8 n", "giant snake", dx=1), light="shadow")
    working = (
        "9 on 3 dice (DX 20, leather -2, large shield -1, hurt last turn -2, badly wounded -3, "
        "shadow -4, rear +4, writhing target -3, range -3, halfling +3)"
    )
    assert working in match.peek("throw Zed")["text"]
    assert working in match.do("throw Zed", MISS).said


def test_the_average_damage_and_the_chance_of_a_kill():
    times = {3: 3, 4: 2, **dict.fromkeys(range(5, 13), 1)}
    hits = [max(0, d * times.get(aim, 0) - 2) for aim in WAYS[3] for d in WAYS[2]]
    text = duel(south=zed(armour="leather", hits=23)).peek("attack Zed")["text"]
    assert f"Damage 2d, less 2: {sum(hits) / len(hits):.1f} hits on average" in text
    assert f"{sum(n >= 6 for n in hits) / len(hits):.0%} to put Zed out" in text


def test_in_practice_a_figure_is_out_at_st_3():
    text = duel(south=zed(hits=26), bout="practice").peek("attack Zed")["text"]
    assert "74% to hit Zed" in text
    assert "74% to put Zed out" in text


def test_a_shot_gives_the_risk_to_everyone_in_its_line():
    north = [ann("F12 n", "longbow", dx=13), ann("F10 n", name="Bo")]
    text = duel(north, [zed(), zed("F6 s", "Yan")]).peek("shoot Zed")["text"]
    assert "first pass Bo (14% to be hit)" in text  # on 14, 15 and 16
    assert "flies on to Yan (84% to be hit)" in text


def test_a_grapple_gives_the_attack_that_follows_it():
    match = duel(ann(dx=8, shield="large shield"), zed("F8 n"))
    working = "12 on 3 dice (DX 8, hand-to-hand +4)"
    assert f"74% to hit, needing {working}" in match.peek("grapple Zed")["text"]
    assert working in match.do("grapple Zed", 1, MISS).said


@pytest.mark.parametrize(("st", "falls"), [(12, "74%"), (13, "28%")])
def test_a_rush_gives_the_chance_of_a_fall(st, falls):
    match = duel(ann(shield="small shield"), zed(st=st))
    assert f"Zed falls {falls}" in match.peek("rush Zed")["text"]


@pytest.mark.parametrize(
    ("weapon", "place", "told"),
    [
        ("club", "F9", "5 of MA 10, facing north. Ann can still attack. An enemy engages"),
        ("club", "G8", "Too far to do anything else"),
        ("longbow", "F13", "can still shoot"),
        ("longbow", "F12", "Too far to shoot"),
    ],
)
def test_a_move_says_what_is_left(weapon, place, told):
    answer = position(ann("F14 n", weapon), zed()).peek(f"move Ann {place}")
    assert told in answer["text"]
    assert (answer["paths"][0][0], answer["paths"][0][-1]) == ("F14", place)


def test_a_preview_changes_nothing():
    match = duel(ann(weapon="club", shield="small shield", slung=["dagger"]), zed("F8 n", st=12))
    before = match.standing.to_json()
    assert all(match.peek(action)["text"] for action in match.offered())
    assert match.standing.to_json() == before
    assert match.do("attack Zed", three(9), 1)["Zed"].hits == 1
