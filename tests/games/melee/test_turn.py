"""The floor, the sequence of play, movement, engagement and the options."""

import pytest

from grognard.engine.match import Match
from grognard.games.melee.arena import arena_of
from grognard.games.melee.game import GAME
from grognard.kit.hexes import Hex
from tests.games.melee.positions import (
    FLOOR,
    MISS,
    ann,
    body,
    dice,
    duel,
    opening,
    position,
    three,
    two,
    zed,
)

FAR = zed("A1 n")


@pytest.mark.parametrize("rows", [FLOOR, GAME.scenarios["arena"].data["floor"]])
def test_the_arena_has_181_hexes_and_four_entrances_at_each_end(rows):
    arena = arena_of(tuple(rows))
    wanted = {Hex(q, r) for q in range(-5, 6) for r in range(-20, 20) if abs(2 * r + q) <= 16}
    assert set(arena.hexes.values()) == wanted
    assert len(wanted) == 181
    north, south = ({arena.hexes[name] for name in gate} for gate in arena.entrances)
    assert north == {Hex(0, -8), Hex(0, -7), Hex(1, -8), Hex(-1, -7)}
    assert south == {Hex(-each.q, -each.r) for each in north}


def test_figures_start_on_their_entrance_and_the_rest_next_to_it():
    match = opening([ann("", name=f"Ann{n}") for n in range(6)], zed(""))
    walks = match.bout.arena.walks
    assert sorted(walks[0][match[f"Ann{n}"].place] for n in range(6)) == [0, 0, 0, 0, 1, 1]
    assert walks[1][match["Zed"].place] == 0


def test_a_megahex_is_a_hex_and_its_neighbours():
    arena = arena_of(tuple(FLOOR))
    middle = {name for name in arena.hexes if arena.megahex(name) == Hex(0, 0)}
    assert middle == {"F9", *arena.neighbours["F9"]}
    assert arena.megahex("F2") == Hex(-1, -2)


def test_the_higher_die_chooses_who_moves_first_and_ties_are_rerolled():
    match = opening(ann(), FAR).do("end", 3, 3, 2, 5)
    assert (match.to_move, match.offered()) == (("south",), ["first", "second"])
    assert match.do("second").to_move == ("north",)
    assert "not one of your figures" in match.refusal("move Zed A2")
    assert match.do("end").to_move == ("south",)


def order(match):
    names = []
    while match.phase == "act":
        names.append(match.state.actor)
        match.do("pass")
    return names


def test_figures_act_by_adjdx_with_every_modifier_but_range():
    north = [
        ann(dx=14, armour="chainmail"),
        ann("F7 s", name="Rear", dx=9),
        ann("F17 n", "longbow", "Archer"),
    ]
    match = position(north, zed(weapon="club", dx=10))
    assert match.needs("shoot Archer Zed") == 11
    assert order(match.moved()) == ["Rear", "Archer", "Ann", "Zed"]


def test_a_tie_in_adjdx_goes_either_way_by_lot():
    terms, firsts = opening(ann(), ann("F8 s", name="Zed")).terms, set()
    for seed in range(8):
        match = Match(terms, str(seed))
        for action in ("end", "first", "end", "end"):
            match.play(match.to_move[0], action)
        firsts.add(match.view(None)["actor"])
    assert firsts == {"Ann", "Zed"}


def test_results_apply_at_once():
    south = [ann("F8 s", name="Zed", dx=11), ann("A1 n", name="Spare")]
    match = duel(ann(weapon="battleaxe", st=15), south).do("attack Zed", three(10), three(12))
    assert match.phase == "initiative"


@pytest.mark.parametrize(
    ("option", "most"),
    [
        ("throw Ann Zed", 5),
        ("dodge Ann", 5),
        ("kneel Ann", 5),
        ("lie Ann", 5),
        ("ready Ann dagger", 2),
    ],
)
def test_how_far_a_free_figure_may_go_for_each_option(option, most):
    for hexes in (most, most + 1):
        match = position(ann("F16 n", "club", slung=["dagger"]), zed("F1 s"))
        assert match.do(f"move Ann F{16 - hexes}").allows(option) == (hexes == most)


@pytest.mark.parametrize(("start", "can"), [("F14", True), ("F15", False)])
def test_an_attack_allows_half_ma(start, can):
    assert position(ann(f"{start} n"), zed()).do("move Ann F9").allows("attack Ann Zed") == can


def test_half_ma_is_rounded_down():
    tables = {"armour": {"robe": {"stops": 0, "dx": 0, "ma": 7, "fleet_ma": 7}}}
    for row, can in ((13, True), (12, False)):
        match = position(ann("F16 n", armour="robe"), FAR, **tables).do(f"move Ann F{row}")
        assert match.allows("dodge Ann") == can


@pytest.mark.parametrize(("place", "can"), [("F15", True), ("F14", False)])
def test_a_shot_allows_one_hex(place, can):
    match = position(ann("F16 n", "longbow"), zed()).do(f"move Ann {place}")
    assert match.allows("shoot Ann Zed") == can


def test_free_and_engaged_figures_have_different_options():
    free, engaged = position(ann(), FAR), position(ann(), zed())
    for option in ("dodge Ann", "kneel Ann", "lie Ann"):
        assert free.allows(option)
        assert "engaged" in engaged.refusal(option)
    for option in ("defend Ann", "disengage Ann F10"):
        assert engaged.allows(option)
        assert "free" in free.refusal(option)


def test_options_depend_on_how_things_stood_when_the_move_came():
    match = position(ann("F11 n"), zed(weapon="club")).do("move Ann F9")
    assert not match.allows("defend Ann")
    assert match.do("end").allows("defend Zed")


def test_a_declared_option_can_be_changed_until_the_action_and_is_otherwise_carried_out():
    def declared():
        return position(ann(slung=["club"]), zed()).moved("ready Ann club")

    assert declared().do("attack Zed", three(10), two(4))["Zed"].hits == 4
    assert declared().peek("pass")["text"] == "Ann will ready the club."
    assert declared().do("pass")["Ann"].weapon == "club"


def test_a_free_figure_slings_what_it_changes_and_an_engaged_one_drops_it():
    match = position(ann(slung=["longbow"]), FAR).moved("ready Ann longbow")
    assert (match["Ann"].weapon, match["Ann"].slung) == ("longbow", ("broadsword",))
    match = duel(ann(slung=["longbow", "dagger"]))
    assert "not a missile weapon" in match.refusal("ready longbow")
    assert match.do("ready dagger").lying() == [("broadsword", "F9")]


def test_a_rock_is_always_to_hand():
    match = position(ann(weapon=""), zed("F5 s")).moved("ready Ann rock").next_turn()
    match.moved().do("shoot Zed", three(10), 6).next_turn()
    assert match["Zed"].hits == 2
    assert match.allows("shoot Ann Zed")


def disarmed():
    match = duel(ann(shield="small shield"), zed(weapon="club"))
    return match.do("attack Zed", three(17)).next_turn()


def test_an_engaged_figure_drops_all_to_pick_up_and_is_all_rear_meanwhile():
    match = disarmed().moved("take Ann broadsword").do("pass")
    assert (match.state.actor, match["Ann"].weapon) == ("Zed", "broadsword")
    assert match.lying() == [("small shield", "F9")]
    assert match.needs("attack Ann") == 8 + 4
    assert not disarmed().do("move Ann G8").allows("take Ann broadsword")


@pytest.mark.parametrize(("start", "can"), [("F11", True), ("F12", False)])
def test_a_free_figure_may_go_two_hexes_to_pick_up(start, can):
    match = disarmed().set("Zed", place="A1").set("Ann", place=start).do("move Ann F9")
    assert match.allows("take Ann broadsword") == can


def test_an_engaged_archer_has_one_last_shot():
    match = duel(ann(weapon="small bow", dx=15)).do("shoot Zed; pass", MISS)
    assert (match.phase, match.lying()) == ("initiative", [("small bow", "F9")])


def test_a_last_shot_that_is_never_made_does_not_cost_the_bow():
    north = [ann(weapon="longbow"), ann("G8 nw", name="Bo", dx=15)]
    match = position(north, [zed(hits=25), zed("A1 n", "Yan")]).moved("shoot Ann Zed")
    assert match.do("attack Zed", three(10), two(8)).next_turn()["Ann"].weapon == "longbow"


def test_nor_does_one_that_he_is_knocked_down_before_making():
    match = position(ann(weapon="longbow"), zed(weapon="broadsword", dx=15)).moved("shoot Ann Zed")
    assert match.do("attack Ann", three(10), two(8)).next_turn()["Ann"].weapon == "longbow"


def test_standing_up_takes_the_whole_turn():
    match = position(ann(posture="prone"), zed())
    assert "stand up first" in match.refusal("move Ann F10")
    assert not match.allows("disengage Ann F10")
    assert match.do("stand Ann")["Ann"].posture == "standing"
    assert "no more" in match.refusal("attack Ann Zed")
    assert not match.allows("move Ann G8")


def test_one_who_stands_up_in_a_shared_hex_rises_in_the_nearest_free_one():
    match = position([ann(), ann("F10 n", name="Bo", posture="prone")], FAR).set("Bo", place="F9")
    assert match.do("stand Bo")["Bo"].place in match.bout.arena.neighbours["F9"]


def test_out_of_time_a_figure_stays_where_it_is_and_strikes():
    match = position(ann(), zed(weapon="club"))
    match.time_out("north")
    match.do("end").load = [*three(9), *two(3)]
    match.time_out("north")
    assert (match["Ann"].place, match["Zed"].hits) == ("F9", 3)


def test_a_blow_goes_only_into_the_three_front_hexes():
    places = ("F8", "G8", "G9", "F10", "E9", "E8")
    struck = [p for p in places if position(ann(), zed(f"{p} n")).allows("attack Ann Zed")]
    assert struck == ["F8", "G8", "E8"]


def test_turning_is_free_during_and_after_a_move():
    match = position(ann("F16 n"), FAR).do("face Ann s; move Ann F6 sw; face Ann se")
    assert (match["Ann"].facing, match["Ann"].turn.spent) == ("south-east", 10)


def test_engagement_need_not_be_mutual():
    match = position(ann(), zed("F8 n"))
    assert match.range_of("Ann") > 1
    assert match.do("end").range_of("Zed") == 1


def test_a_move_ends_in_an_enemys_front_hex():
    floor = ["#1#", "#.#", "#.#", "..#", "#.#", "#.#", "#2#"]
    match = position(ann("B1 s"), zed("A4 ne"), floor=floor)
    assert match.allows("move Ann B4")
    assert "front hex" in match.refusal("move Ann B5")


def test_a_shift_stays_next_to_everyone_who_engages():
    def shifts(south):
        return {each.split()[2] for each in position(ann(), south).offered("move Ann")}

    assert shifts(zed()) == {"F9", "G8", "E8"}
    assert shifts([zed(), zed("G9 nw", "Yan")]) == {"F9", "G8"}


@pytest.mark.parametrize("posture", ["kneeling", "prone"])
def test_one_who_is_down_engages_nobody_and_is_all_rear(posture):
    match = position(ann(), zed(posture=posture))
    assert match.range_of("Ann") > 1
    assert match.needs("attack Ann Zed") == 16


PASSAGE = ["#1#", *["#.#"] * 13, "#2#"]


@pytest.mark.parametrize(("posture", "furthest"), [("standing", 1), ("kneeling", 1), ("prone", 8)])
def test_only_one_who_is_lying_can_be_jumped_and_it_costs_3(posture, furthest):
    north = [ann("B1 s"), ann("B3 s", name="Bo", posture=posture)]
    assert position(north, zed("B15 s"), floor=PASSAGE).range_of("Ann") == furthest


@pytest.mark.parametrize(("rolled", "posture"), [(10, "standing"), (11, "prone")])
def test_stopping_on_a_body_needs_a_roll_against_adjdx(rolled, posture):
    match = position(ann(armour="leather"), [FAR, body("F7")])
    assert "50% to trip" in match.peek("move Ann F7")["text"]
    assert match.do("move Ann F7", three(rolled))["Ann"].posture == posture


def test_a_slower_enemy_loses_his_blow_at_one_who_disengages_and_a_quicker_does_not():
    match = duel(south=zed(weapon="club")).do("disengage F10")
    assert not match.allows("attack Zed Ann")
    assert (match["Ann"].place, match["Zed"].hits) == ("F10", 0)
    match = position(ann(), zed(weapon="club", dx=13)).moved("disengage Ann F10")
    assert match.do("attack Ann", three(10), 2)["Ann"].hits == 2


@pytest.mark.parametrize(("dx", "rolled", "hits"), [(12, 12, 7), (12, 13, 0), (24, 20, 0)])
def test_a_blow_at_a_defender_rolls_four_dice(dx, rolled, hits):
    match = position(ann(dx=dx), zed(weapon="club")).moved("", "defend Zed")
    assert match.do("attack Zed", dice(4, rolled), *[two(7)] * bool(hits))["Zed"].hits == hits
    assert (match["Ann"].weapon, match.state.actor != "Zed") == ("broadsword", True)


def test_nothing_is_automatic_on_four_dice():
    def guarded(**more):
        return position(ann(**more), zed(weapon="club")).moved("", "defend Zed")

    assert guarded().do("attack Zed", dice(4, 4), two(3))["Zed"].hits == 3
    assert guarded(dx=20).do("attack Zed", dice(4, 18), two(3))["Zed"].hits == 3
    match = guarded(dx=10, armour="plate").do("pass")
    assert match.do("attack Zed", dice(4, 5))["Zed"].hits == 0


def test_dodging_is_against_missiles_and_defending_against_blows():
    north = [ann("F12 n", "club"), ann("G12 n", "longbow", "Bo")]
    match = position(north, zed("F8 s", dx=9)).do("end; dodge Zed; end")
    assert "4 dice" in match.peek("throw Zed")["text"] + match.do("pass").peek("throw Zed")["text"]
    match = position(ann("F12 n", "longbow"), zed()).moved("", "dodge Zed")
    assert "4 dice" in match.peek("shoot Zed")["text"]
    match = position(ann(), zed("F5 s")).moved("", "move Zed F8; dodge Zed")
    assert "3 dice" in match.peek("attack Zed")["text"]
    match = position(ann(weapon="longbow"), zed(weapon="club")).moved("", "defend Zed")
    assert "3 dice" in match.peek("shoot Zed")["text"]


@pytest.mark.parametrize("weapon", ["", "longbow"])
def test_defending_needs_something_to_parry_with(weapon):
    assert "nothing to parry with" in position(ann(weapon=weapon), zed()).refusal("defend Ann")
