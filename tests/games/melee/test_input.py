"""Mustering, typed actions, scenario files and saved positions, good and bad."""

import pytest

import grognard
from grognard.engine.errors import DataError, SetupError
from grognard.engine.scenario_file import read_text
from grognard.games.melee.game import GAME
from tests.games.melee.positions import ann, duel, figure, hive, opening, position, zed
from tests.games.melee.test_rules_page import SCENARIO


def muster():
    ready_made = [{"name": "Eskil", "st": 14, "dx": 10, "weapon": "two-handed sword"}]
    return opening(ann(""), zed(""), places=2, ready_made=ready_made)


def test_fighters_are_built_enlisted_renamed_and_dismissed():
    match = muster().do("build Wulf dwarf st 12 dx 12 leather mace small shield slung dagger")
    wulf = match["Wulf"]
    assert (wulf.design.kind, wulf.design.armour, wulf.place in match.bout.arena.entrances[0]) == (
        "dwarf",
        "leather",
        True,
    )
    assert (wulf.weapon, wulf.shield, wulf.slung) == ("mace", "small shield", ("dagger",))
    assert "room for 2" in match.refusal("enlist Eskil")
    match.do("dismiss Ann; enlist eskil; rename Eskil to Bo2")
    assert [each.name for each in match.bout.friends("north")] == ["Wulf", "Bo2"]
    assert match["Bo2"].weapon == "two-handed sword"
    assert "sides are still being chosen" in match.refusal("move Wulf F6")
    assert "first or second" in match.do("end; end").refusal("dismiss Wulf")


def test_a_score_left_out_takes_the_rest_of_the_points():
    assert "ST 14, DX 10 (adjDX 8), MA 8, stops 2, does 2d" in str(
        muster().peek("build Wulf st 14 leather broadsword")
    )
    assert "4 points unspent" in muster().peek("build Wulf st 10 dx 10")["text"]


@pytest.mark.parametrize("name", [d["name"] for d in GAME.scenarios["arena"].data["ready_made"]])
def test_each_ready_made_fighter_spends_all_his_points(name):
    match = grognard.new_match("melee", "arena", seed=1)
    match.play("north", "build Aldric")
    for old, new in (("Aldric", "Xa"), ("Berit", "Xb")):
        match.play("north", f"rename {old} {new}")
    match.play("north", "dismiss Gisla")
    answer = match.preview("north", f"enlist {name}")
    assert (answer["legal"], "unspent" in answer["text"]) == (True, False)


@pytest.mark.parametrize(
    ("action", "cause"),
    [
        ("", "Expected an action"),
        ("xyzzy", "found 'xyzzy'"),
        ("build", "a name of 2 to 12 letters"),
        ("build <b>", "a name of 2 to 12 letters"),
        ("build Zed", "of that name"),
        ("build Wulf wolf", "Only a scenario"),
        ("build Wulf st 13 dx 12", "24 points, and that takes 25"),
        ("build Wulf st -9", "a number"),
        ("build Wulf st 100", "from 1 to 99"),
        ("build Wulf st 30", "at least DX 8"),
        ("build Wulf st 8 battleaxe", "needs ST 15"),
        ("build Wulf laser", "found 'laser'"),
        ("build Wulf leather plate", "one armour"),
        ("build Wulf st 10 st 11", "ST is given twice"),
        ("build Wulf club club club club club club club", "2 other items"),
        ("enlist Nobody", "no Nobody"),
        ("dismiss Ann", "at least one"),
        ("dismiss Zed", "not one of your fighters"),
        ("rename Ann Zed", "of that name"),
        ("train Ann iq", "st or dx"),
        ("train Ann st", "costs 100"),
    ],
)
def test_a_bad_muster_names_its_cause(action, cause):
    assert cause in muster().refusal(action)


def test_a_side_without_places_is_as_the_scenario_has_it():
    assert "scenario has chosen" in opening(ann(), zed()).refusal("build Wulf")


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("MOVE ann to f10, facing SW", "move Ann F10 south-west"),
        ("move Ann F10 south east", "move Ann F10 south-east"),
        ("move Ann F10 F11", "move Ann F10 south"),
        ("move Ann F10", "move Ann F10 north"),
        ("turn Ann ne", "face Ann north-east"),
        ("lie down Ann", "lie Ann"),
        ("ready Ann the Two-Handed Sword", "ready Ann two-handed sword"),
        ("Done", "end"),
    ],
)
def test_a_move_as_people_type_it(typed, meant):
    match = position(ann(st=14, slung=["two-handed sword"]), zed("F1 s"))
    assert match.peek(typed)["action"] == meant
    assert match.peek(meant)["action"] == meant


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("hit zed", "attack Ann Zed"),
        ("strike at Zed", "attack Ann Zed"),
        ("throw Ann at Zed", "throw Ann Zed"),
        ("defend", "defend Ann"),
        ("disengage to F10", "disengage Ann F10 north"),
        ("pass", "pass Ann"),
    ],
)
def test_the_figure_whose_action_it_is_need_not_be_named(typed, meant):
    assert duel(ann(weapon="club")).peek(typed)["action"] == meant


@pytest.mark.parametrize("name", ["To", "At", "Up", "Free", "North", "Ne", "Club", "Best", "Ax12"])
def test_any_name_reads_back(name):
    match = position(ann(name=name, weapon="mace", slung=["club"]), zed())
    for _ in range(2):
        assert [match.peek(each).get("action") for each in match.offered()] == match.offered()
        match.do("end; end") if match.phase == "move" else None
    match = duel(ann(weapon="mace"), zed(name=name))
    assert match.peek(f"attack {name}")["action"] == f"attack Ann {name}"


@pytest.mark.parametrize(
    ("action", "cause"),
    [
        ("move", "Expected a figure: Ann or Zed"),
        ("move Bob F6", "found 'bob'"),
        ("move Ann Z99", "a hex of the floor"),
        ("move Ann F6 sideways", "a direction"),
        ("move Ann F10 n now", "nothing more"),
        ("move Ann F1", "somebody in F1"),
        ("move Ann A1", "with MA 10"),
        ("move Zed F2", "not one of your figures"),
        ("face Ann", "a direction"),
        ("ready Ann laser", "a weapon or a shield"),
        ("ready Ann mace", "no mace slung"),
        ("attack Ann Ann", "your own side"),
        ("attack Ann Zed", "front hexes"),
        ("disbelieve Ann Zed", "where a scenario has illusions"),
        ("draw Ann", "not in a brawl"),
        ("push Ann Zed F2", "now move"),
        ("pass", "now move"),
        ("first", "now move"),
    ],
)
def test_a_bad_move_names_its_cause(action, cause):
    assert cause in position(ann("F14 n"), zed("F1 s")).refusal(action)


@pytest.mark.parametrize(
    ("action", "cause"),
    [("end", "Movement is over"), ("move G8", "Movement is over"), ("defend Zed", "for Ann to")],
)
def test_a_bad_action_names_its_cause(action, cause):
    assert cause in duel().refusal(action)


@pytest.mark.parametrize(
    ("good", "bad", "cause"),
    [
        ('bout = "death"', 'bout = "tennis"', "bout"),
        ("last_turn = 30", "last_turn = 0", "from 1 to 200"),
        ('"..#....",', '"..#...",', "as long as the first row"),
        ('"..#....",', '"..x....",', "of the signs"),
        ('name = "lancer"', 'name = "conjurer"', "must differ"),
        ('weapon = "club" }', 'weapon = "mace" }', "no weapon 'mace'; choose club or spear"),
        ("st = 9, dx = 13, iq", "st = 19, dx = 13, iq", "24 points"),
        ("st = 11, dx = 13, armour", "st = 10, dx = 13, armour", "needs ST 11"),
        ('"Grey", kind = "wolf"', '"Grey", kind = "wolff"', "no kind 'wolff'"),
        ('"Grey", kind = "wolf"', '"Maud", kind = "wolf"', "another figure"),
        ('"Grey", kind = "wolf"', '"<b>", kind = "wolf"', "2 to 12 letters"),
        ('"Grey", kind = "wolf"', '"Grey", colour = "grey"', "colour"),
        ('"Grey", kind = "wolf"', '"Grey", kind = "wolf", armour = "leather"', "no armour"),
        ('maker = "Maud"', 'maker = "Oswin"', "a real figure of the side"),
        ('place = "D6"', 'place = "C4"', "not a hex of the floor"),
        ('place = "D6"', 'place = "D7"', "no room for Spyder"),
        ('mount = "Spyder"', 'mount = "Grey"', "can be ridden"),
        ('damage = "1d", st = 9', 'damage = "lots", st = 9', "dice such as"),
        ('traits = ["mount", "steed"]', 'traits = ["mount", "steep"]', "steep"),
        ("points = 24", "points = 12", "points enough"),
        ("leather = { stops = 2", "leather = { stops = 2 2", "is not TOML"),
    ],
)
def test_a_bad_scenario_is_told_its_line(good, bad, cause):
    line = SCENARIO[: SCENARIO.index(good)].count("\n") + 1
    with pytest.raises(SetupError, match=f"^mine.toml, line {line}: ") as refused:
        read_text(GAME, SCENARIO.replace(good, bad, 1), "mine.toml")
    assert cause in str(refused.value)


@pytest.mark.parametrize(
    ("good", "bad", "cause"),
    [("...2...", ".......", "entrance for each side"), ("..#....", "#######", "no way to")],
)
def test_a_floor_must_join_two_entrances(good, bad, cause):
    with pytest.raises(SetupError, match=rf"line \d+: .*{cause}"):
        read_text(GAME, SCENARIO.replace(good, bad), "mine.toml")


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("place", "Z9"),
        ("place", "F17"),
        ("side", "west"),
        ("weapon", "laser"),
        ("mount", "Zed"),
        ("load", ["Zed"]),
        ("brawl", "Z9"),
    ],
)
def test_a_saved_position_that_cannot_be_is_refused(key, value):
    match = position(hive("phlanx"), figure("Zed A1 n"))
    assert match.reloaded().view(None) == match.view(None)
    with pytest.raises(DataError, match=r"figures\.It"):
        match.reloaded(lambda game: game["figures"]["It"].update({key: value}))
