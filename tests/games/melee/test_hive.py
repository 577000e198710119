"""Hymenopterans: command, disruption, charges, darkness, weapons and the carrying of bodies."""

import pytest

import grognard
from grognard.games.melee.state import Dropped
from tests.games.melee.positions import (
    MISS,
    TABLES,
    ann,
    body,
    duel,
    figure,
    hive,
    position,
    three,
    two,
    zed,
)

FAR = zed("A1 n")


def damage(match, action="attack It Zed"):
    return match.peek(action)["text"].split("Damage ")[1].split(":")[0]


@pytest.mark.parametrize(
    ("kind", "ma", "does"),
    [
        ("low render", 5, "1d-1"),
        ("phlanx", 4, "1d"),
        ("termagant", 6, "1d-2"),
        ("gantua", 4, "1d+1"),
        ("plunge", 6, "1d"),
        ("myrmidon", 10, "2d-1"),
        ("basic", 8, "1d-2"),
        ("worker", 8, None),
        ("spyder", 6, None),
    ],
)
def test_each_type_with_no_basic_to_command_it(kind, ma, does):
    assert position(figure("It F14 n", kind), FAR).range_of("It") == ma
    match = position(figure("It F9 n", kind), zed())
    assert (damage(match) if match.allows("attack It Zed") else None) == does


@pytest.mark.parametrize(
    ("kind", "does"),
    [("low render", "1d-1"), ("phlanx", "1d"), ("termagant", "1d-2"), ("gantua", "1d+1")],
)
def test_disrupted_in_a_brawl_it_does_the_lower_damage(kind, does):
    match = position(figure("It F9 n", kind), zed(dx=20)).moved("welcome It")
    assert damage(match.do("grapple It", 1, MISS).next_turn()) == does


def test_a_disrupted_figure_attacks_after_a_quarter_of_its_ma_rounded_down():
    for start, can in (("F11", True), ("F12", False)):
        match = position(figure(f"It {start} n", "low render"), zed()).do("move It F9")
        assert match.allows("attack It Zed") == can


@pytest.mark.parametrize("hits", [5, 6])
def test_disruption_comes_in_the_turn_after_the_only_basic_is_put_out(hits):
    match = position(hive("phlanx"), [zed(), ann("K14 s", name="Yan")]).moved()
    match.do("attack Basic", three(9), two(hits))
    assert damage(match, "attack Zed") == "2d"
    assert damage(match.next_turn()) == "1d"
    assert match.set("Zed", place="A1").range_of("It") == 4
    assert "not disrupted" in match.refusal("charge It F5")


def test_a_basic_commands_only_so_many_the_nearest_first_and_only_so_far():
    assert TABLES["kinds"]["basic"]["commands"] == 50
    own = [*hive("termagant"), figure("Near K14 n", "termagant")]
    kinds = {**TABLES["kinds"], "basic": {**TABLES["kinds"]["basic"], "commands": 1}}
    for limit in ({"kinds": kinds}, {"command_range": 8}):
        match = position(own, FAR, **limit)
        assert (match["Near"].is_disrupted, match["It"].is_disrupted) == (False, True)
    match = position(own, FAR, command_range=9)
    assert not match["It"].is_disrupted
    assert position(own, FAR).rules.setting.data.command_range == 375


def test_an_enemys_basic_commands_nobody():
    assert position(figure("It F9 n", "termagant"), figure("Zed A1 n", "basic"))["It"].is_disrupted


WINDING = ["1#...#2", *[".#.#.#."] * 6, "...#..."]


@pytest.mark.parametrize(("place", "is_disrupted"), [("A6", False), ("C2", False), ("G2", True)])
def test_command_goes_round_two_bends_but_not_more(place, is_disrupted):
    own = [figure("Basic A1 s", "basic"), figure(f"It {place} n", "termagant")]
    assert position(own, zed("G1 n"), floor=WINDING)["It"].is_disrupted == is_disrupted


@pytest.mark.parametrize(("kind", "most"), [("phlanx", 12), ("gantua", 10)])
def test_a_charge_may_use_the_whole_charge_ma_or_by_option_half(kind, most):
    assert position(hive(kind, "F15 n"), FAR).range_of("It", "charge") == most
    short = position(hive(kind, "F15 n"), FAR, options={"short_charges": True})
    assert short.range_of("It", "charge") == most // 2


@pytest.mark.parametrize(
    "kind", ["worker", "low render", "termagant", "plunge", "myrmidon", "basic", "spyder", "giant"]
)
def test_no_other_type_charges(kind):
    assert "cannot make a Charge Attack" in position(hive(kind), FAR).refusal("charge It F5")


def test_a_charge_starts_free_covers_a_hex_and_ends_only_in_a_blow():
    assert "start free" in position(hive("phlanx"), zed()).refusal("charge It G8")
    assert "at least one hex" in position(hive("phlanx"), FAR).refusal("charge It F9")
    match = position(hive("phlanx", "F10 n"), zed("F8 n")).do("charge It F9")
    assert "only in a blow" in match.refusal("grapple It Zed")


def test_a_charging_gantua_fells_a_man_in_plate_and_is_then_disrupted_for_a_turn():
    match = position(hive("gantua", "F15 n"), zed("F4 s", armour="plate")).moved("charge It F5 n")
    match.do("attack Zed", three(9), three(10)).next_turn()
    assert (match["Zed"].hits, match["Zed"].posture) == (13, "prone")
    assert (match.range_of("It"), damage(match)) == (4, "1d+1, less 5")
    assert (match.next_turn().range_of("It"), damage(match)) == (8, "3d-1, less 5")


def test_a_charge_that_misses_or_meets_nobody_disrupts_too():
    match = position(hive("phlanx", "F12 n"), zed()).moved("charge It F9 n")
    assert match.do("attack Zed", MISS).next_turn()["It"].is_disrupted
    assert position(hive("phlanx"), FAR).do("charge It F8").next_turn()["It"].is_disrupted


def test_an_ordinary_move_and_attack_neither_doubles_nor_disrupts():
    match = position(hive("phlanx", "F12 n"), zed()).moved("move It F9 n")
    assert match.do("attack Zed", three(9), two(4))["Zed"].hits == 4
    assert not match.next_turn()["It"].is_disrupted


@pytest.mark.parametrize(
    ("enemy", "move"),
    [
        (hive("phlanx", "F2 s"), "charge It F11 s"),
        (hive("phlanx", "F8 s"), "move It F11 s"),
        (hive("plunge", "F4 s", posture="flying"), "move It F11 s"),
    ],
)
def test_a_pole_weapon_is_set_against_charges_of_both_kinds_and_dives(enemy, move):
    match = position(ann("F12 n", "spear"), enemy).moved("", move)
    assert match.needs("attack It") == 14
    assert "doubled for the pole weapon" in damage(match, "attack It")


@pytest.mark.parametrize(("per_turn", "hits"), [(False, 0 + 2), (True, 2 + 5 - 3)])
def test_scales_stop_each_attack_or_by_option_so_much_in_a_turn(per_turn, hits):
    north = [ann("F8 s"), ann("G8 sw", name="Bo")]
    match = duel(north, hive("gantua"), options={"scales_per_turn": per_turn})
    match.do("attack It; attack It", three(9), two(2), three(9), two(5))
    assert match["It"].hits == hits
    assert "less 3" in match.next_turn().peek("attack Ann It")["text"]


@pytest.mark.parametrize(("light", "man", "insect"), [("shadow", -4, -2), ("darkness", -6, -2)])
def test_gloom_costs_hymenopterans_less(light, man, insect):
    for lit in ({"light": light}, {"options": {"light": light}}):
        match = position(ann("F8 s"), hive("termagant"), **lit)
        assert match.needs("attack Ann It") == 12 + man
        assert match.do("end").needs("attack It Ann") == 11 + insect


@pytest.mark.parametrize("kind", ["termagant", "myrmidon"])
def test_they_use_no_missiles(kind):
    assert not position(hive(kind), FAR).allows("ready It rock")


@pytest.mark.parametrize(("fights", "can"), [(2, False), (3, True)])
def test_they_dodge_only_after_three_fights(fights, can):
    for learned in ({"hive_fights": fights}, {"shelf": {"hive_fights": fights}}):
        assert position(hive("termagant"), FAR, **learned).allows("dodge It") == can


@pytest.mark.parametrize("rolled", [17, 18])
@pytest.mark.parametrize(
    ("kind", "then"), [("termagant", "1d+1"), ("low render", "1d+1"), ("myrmidon", "1d-1")]
)
def test_only_a_myrmidon_can_lose_its_weapon(kind, rolled, then):
    match = duel(hive(kind)).do("attack Zed", three(rolled)).next_turn()
    assert damage(match) == then
    assert match.lying() == [("shortsword", "F9")] * (kind == "myrmidon" and rolled == 17)


@pytest.mark.parametrize(
    ("weapon", "does"), [("broadsword", "2d"), ("club", "1d"), ("morningstar", ""), ("spear", "")]
)
def test_a_myrmidon_takes_up_any_sword_or_club_that_it_has_the_st_for(weapon, does):
    match = position(hive("myrmidon"), zed())
    match.state.dropped = (Dropped("F9", weapon),)
    assert match.allows(f"take It {weapon}") == bool(does)
    if does:
        assert damage(match.moved().do(f"take {weapon}").next_turn()) == does


@pytest.mark.parametrize(("kind", "lying"), [("termagant", []), ("myrmidon", ["shortsword"])])
def test_they_parry_with_what_they_have_and_only_a_myrmidon_drops_it_in_a_brawl(kind, lying):
    match = position(hive(kind), zed(dx=20))
    assert match.allows("defend It")
    assert [
        item for item, _ in match.moved("welcome It").do("grapple It", 1, MISS).lying()
    ] == lying


@pytest.mark.parametrize("kind", ["worker", "spyder"])
def test_one_that_does_not_fight_engages_nobody_and_lands_no_blow_on_a_6(kind):
    match = position(ann("F8 s"), hive(kind))
    assert match.allows("move Ann F4")
    assert match.moved("", "welcome It").do("grapple It", 6)["Ann"].hits == 0


def forager(*bodies, where="F9 n", south=FAR, **more):
    dead = [body(place, f"Body{n}") for n, place in enumerate(bodies, 1)]
    return position(hive("worker", where), [south, *dead], **more)


@pytest.mark.parametrize(("place", "can"), [("F9", True), ("G9", True), ("F11", False)])
def test_a_worker_picks_up_a_body_in_or_next_to_the_hex_of_its_head(place, can):
    assert forager("A5").set("Body1", place=place).allows("gather It Body1") == can


@pytest.mark.parametrize(("start", "can"), [("F13", True), ("F14", False)])
def test_a_worker_gathers_after_half_its_ma(start, can):
    assert forager("F8", where=f"{start} n").do("move It F9 n").allows("gather It Body1") == can


def test_only_a_free_worker_gathers_and_only_the_dead_or_unconscious_of_one_hex():
    assert "engaged" in forager("F8", south=zed("F11 n")).refusal("gather It Body1")
    assert forager("F8").set("Body1", hits=11).allows("gather It Body1")
    assert not forager("F8").set("Body1", hits=10).allows("gather It Body1")
    large = figure("Big F8 s", "phlanx", hits=16, posture="prone")
    assert "one hex" in position(hive("worker"), [FAR, large]).refusal("gather It Big")
    assert "carry" in position(hive("termagant"), [FAR, body("F8")]).refusal("gather It Body")


def test_a_worker_takes_one_body_a_turn_up_to_three_and_then_has_ma_6():
    match = forager("F8", "G8", "E8", "G9")
    for n in (1, 2, 3):
        match.moved().do(f"gather Body{n}").next_turn()
        assert (len(match["It"].load), match.range_of("It")) == (n, 6)
    assert "no more than 3" in match.refusal("gather It Body4")


def test_a_worker_that_falls_lets_its_load_go():
    match = forager("F8", south=ann("G10 nw", name="Zed")).set("Zed", facing="south")
    match.moved().do("pass; gather Body1").next_turn().moved("", "face Zed nw")
    match.do("attack It", three(9), two(9))
    assert (match["It"].load, match["Body1"].place, match["Body1"].gone) == ((), "F9", "")


def test_the_raid_has_4_to_8_hymenopterans_and_its_basic_starts_on_a_spyder():
    figures = grognard.new_match("melee", "hive-raid").view(None)["figures"]
    kinds = {
        name: each["design"]["kind"] for name, each in figures.items() if each["side"] == "hive"
    }
    assert 4 <= len(kinds) <= 8
    assert {kinds[figures[name]["mount"]] for name in kinds if kinds[name] == "basic"} == {"spyder"}


def test_the_hive_scores_for_each_body_that_is_carried_out():
    match = forager("F6", "G6", where="F7 n", south=zed("A9 n"), bout="raid", last_turn=3)
    match.moved().do("gather Body1").next_turn().moved().do("gather Body2").next_turn()
    assert "leaves the field, with Body1 and Body2" in match.do("leave It").said
    assert match.next_turn().outcome.scores == {"north": 2, "south": 0}
