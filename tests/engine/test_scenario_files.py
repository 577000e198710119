"""Scenarios out to TOML and back."""

import re
import tomllib
from dataclasses import replace

import pytest

import grognard
from grognard.engine.errors import SetupError
from grognard.engine.registry import find_game, game_names
from grognard.engine.scenario_file import LARGEST_SCENARIO, find_scenario, read_text
from grognard.engine.scenario_file_syntax import Lines, mended
from grognard.engine.scenario_file_writer import scenario_text

OGRE = find_game("ogre")
BASIC = OGRE.scenarios["basic"]
TEXT = scenario_text(OGRE, BASIC)
EVERY = [(name, each) for name in game_names() for each in find_game(name).scenarios]


def changed(old, new):
    assert old in TEXT
    return TEXT.replace(old, new, 1)


@pytest.mark.parametrize(("name", "scenario"), EVERY)
def test_every_scenario_comes_back_as_it_went(name, scenario):
    game = find_game(name)
    original = game.scenarios[scenario]
    assert read_text(game, scenario_text(game, original), "x.toml") == original


def test_every_note_finds_its_place():
    written = " ".join(scenario_text(OGRE, each) for each in OGRE.scenarios.values())
    assert [note for note in OGRE.scenario_notes.values() if f"# {note[:12]}" not in written] == []


def test_a_name_a_path_and_a_loaded_scenario_play_the_same_game(tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text(TEXT)
    records = set()
    for scenario in ("basic", path, str(path), find_scenario(OGRE, path)):
        bots = {"attacker": "mccue", "defender": "greedy"}
        match = grognard.new_match("ogre", scenario, seed=1, bots=bots)
        match.advance()
        records.add(match.record().to_text())
    assert len(records) == 1


def test_a_changed_scenario_has_its_own_name_and_its_record_needs_no_file(tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text(changed("treads = 45", "treads = 44"))
    grognard.new_match("ogre", path).save(tmp_path / "game.json")
    path.unlink()
    assert grognard.verify(tmp_path / "game.json").scenario == "Mark III attack (changed)"
    assert grognard.load(tmp_path / "game.json").view(None)["ogres"]["attacker"]["treads"] == 44


def test_any_games_data_can_be_written(auction, monkeypatch):
    data = {
        "odd key": {"é": 1.5, "deep": {"er": [{"a": [1]}]}, "none": {}},
        "rows": [{"cells": [{"x": 1}, {"x": 2}], "text": 'a "b"\n\\'}, {}],
        "empty": [],
    }
    scenario = replace(auction.scenarios["plain"], data=data)
    monkeypatch.setattr(type(auction), "scenarios", {"plain": scenario})
    assert read_text(auction, scenario_text(auction, scenario), "x") == scenario


@pytest.mark.parametrize(
    "saved",
    [
        TEXT.replace("\n", "\r\n").encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        re.sub(r'"(.*?)"', "\u201c\\1\u201d", TEXT).encode("cp1252"),
        re.sub(r'"(.*?)"', "\u2018\\1\u2019", TEXT).encode(),
        re.sub(r"(\d)-(\d)", "\\1\u2013\\2", TEXT).encode(),
        TEXT.replace(" = ", "\u00a0=\u00a0").replace("true", "True").encode(),
        re.sub(r"(?m)^(\w+ =|\[.*)", lambda key: key[0].title(), TEXT).encode(),
        TEXT.replace("second_move", "Second-Move").replace('goal = "post', 'goal = "POST').encode(),
        TEXT.replace("treads = 45", 'treads = "45"').encode(),
        f"```toml\n{TEXT}```\n".encode(),
    ],
    ids=range(10),
)
def test_files_as_people_save_them_are_read(tmp_path, saved):
    (tmp_path / "x.toml").write_bytes(saved)
    assert find_scenario(OGRE, tmp_path / "x.toml") == BASIC


def test_what_is_inside_a_text_stays_as_it_was_typed():
    title = "The \u201cbig\u201d one \u2013 True"
    for quotes in ('""', "\u201c\u201d"):
        text = changed('"Mark III attack"', f"{quotes[0]}{title}{quotes[1]}")
        scenario = read_text(OGRE, text.replace('"heavy tank"', '"Heavy Tank"'), "x")
        assert (scenario.title, scenario.data["units"]["hvy"]["name"]) == (title, "Heavy Tank")
    assert mended(TEXT) == TEXT


def test_a_new_unit_and_a_new_mark_can_be_added():
    more = (
        "[units.LGT]\nName = 'light tank'\nattack = 2\nrange = 2\ndefence = 2\nmove = 3\ncost = 1"
    )
    data = read_text(OGRE, changed("[marks.II]", f"{more}\n[marks.IV]"), "x").data
    assert (data["units"]["lgt"]["name"], data["marks"]["IV"]["treads"]) == ("light tank", 30)


@pytest.mark.parametrize(
    ("old", "new", "why"),
    [
        ("move = 4", "move = 40", "units.gev.move: must be from 0 to 8, not 40"),
        ("move = 4", "MOVE = 4.5", "units.gev.move: must be a whole number"),
        ("move = 4", "move = fast", "is not TOML: a value is a number"),
        ("move = 4", "move = 1977-01-01", "units.gev.move: must not be a date"),
        ("move = 4", "move = nan", "too large"),
        ("second_move = 3", "MOVE = 3", "is given twice"),
        ("second_move = 3", "speed = 3", "units.gev: has no field 'speed'"),
        ("[units.msl]\nname", "[units.msl]\n#", "units.msl.name: is missing"),
        ("[victory]", "[vicotry]", "has no field 'vicotry'"),
        ('"1507"', '"1599"', "map.craters: 1599 is not on the map"),
        ('"1106-1207"', '"1106-1209"', "the hexes of 1106-1209 do not touch"),
        ('["D", "X", "X", "X", "X"]', '["D", "X"]', r"combat.rows\[4\]: needs 5 results"),
        ('["D", "X", "X", "X", "X"]', '["D", "Q", "X", "X", "X"]', "a result is NE, D or X"),
        ('["gev", "gev", "hvy", "gev"]', '["gev", "ufo"]', "ufo is not an armour unit"),
        ('name = "Howitzers"', 'name = "Howitzers', "a closing quote is missing"),
        ('name = "Howitzers"', r'name = "\u001b[2J"', "control characters"),
        ('"collins"', '"os:system"', "opponents.attacker: There is no bot"),
        ('game = "ogre"', 'game = "melee"', "a scenario of 'melee', not of ogre"),
    ],
)
def test_a_fault_is_given_with_its_file_line_key_and_cause(old, new, why):
    line = TEXT[: TEXT.index(old)].count("\n") + 1
    with pytest.raises(SetupError, match=rf"^mine.toml, line {line}: .*{why}"):
        read_text(OGRE, changed(old, new), "mine.toml")


@pytest.mark.parametrize(
    ("content", "why"),
    [
        (b"", "is empty"),
        (b"#" * (LARGEST_SCENARIO + 1), "at most 256 kB"),
        (b"PK\3\4\0\0", "not a text file"),
        (b"a = " + b"[" * 5000, "nested too deeply"),
        (b"a" + b".a" * 100 + b" = 1", "nested too deeply"),
        (None, "cannot be read"),
    ],
    ids=range(6),
)
def test_a_file_that_is_no_scenario_is_refused(tmp_path, content, why):
    if content is not None:
        (tmp_path / "x.toml").write_bytes(content)
    with pytest.raises(SetupError, match=rf"x\.toml.*{why}"):
        grognard.new_match("ogre", str(tmp_path / "x.toml"))


def test_lines_are_found_in_every_form_of_toml():
    text = 'a = """\n[x]\n"""\n"b.c".d = [ # ]\n 1.5,\n {e = 2}]\n[[f]]\n[[f]]\n[f.g]\nh = 1\n'
    assert tomllib.loads(text)["f"][1]["g"] == {"h": 1}
    lines = Lines(text).of
    wanted = {("b.c", "d", 0): 5, ("b.c", "d", 1, "e"): 6, ("f", 1): 8, ("f", 1, "g", "h"): 10}
    assert {path: lines[path] for path in wanted} == wanted
