"""The commands, run as a user runs them."""

import json
import re
import socket
import subprocess
import sys

import pytest

import grognard

BOTS = ("--seat", "attacker=collins", "--seat", "defender=greedy")


@pytest.fixture
def run(tmp_path):
    def command(*arguments, typing=""):
        done = subprocess.run(
            [sys.executable, "-m", "grognard", *arguments],
            input=typing,
            capture_output=True,
            encoding="utf-8",
            cwd=tmp_path,
            timeout=120,
        )
        assert "Traceback" not in done.stderr
        return done

    return command


def test_games_lists_scenarios_seats_and_bots(run):
    (ogre,) = [game for game in json.loads(run("games", "--json").stdout) if game["name"] == "ogre"]
    assert {"collins", "mccue", "greedy", "random"} <= set(ogre["bots"])
    seats = {scenario["name"]: scenario["seats"] for scenario in ogre["scenarios"]}
    for name in ("basic", "advanced", "ogre-defending", "duel"):
        assert seats[name] == ["attacker", "defender"]
    assert "--option fewer_armour=0..12" in run("games").stdout


def test_bots_play_a_game_that_verifies_until_it_is_tampered_with(run, tmp_path):
    played = run("play", "ogre", *BOTS, "--seed", "1", "--output", "game.json", "--json")
    assert re.search(r"\[Rolled \d: north", played.stderr)
    checked = run("verify", "game.json")
    assert checked.returncode == 0
    assert json.loads(played.stdout)["outcome"]["summary"] in checked.stdout
    assert not (tmp_path / "data").exists()

    path = tmp_path / "game.json"
    path.write_text(path.read_text().replace('"sides":6,"value":1', '"sides":6,"value":6', 1))
    checked = run("verify", "game.json")
    assert (checked.returncode, checked.stdout) == (1, "")
    assert re.fullmatch(r"game.json: Step \d+ \(Turn .*the seed gives 1.\n", checked.stderr)


def test_a_person_plays_quits_and_resumes(run):
    typing = "help\nplace cp 0107\n1\nundo\n2\n1\nlook 0107\n? move HVY1 0811\nactions hvy1\nhint\n"
    first = run("play", "ogre", "--seed", "1", typing=typing).stdout
    for expected in ("0107 is a crater", "takes back", "Enters in", "To 0811: 1 of 3", "move HVY1"):
        assert expected in first
    saved = re.search(r'--resume "(.*)"', first)[1]
    assert grognard.load(saved).turn == "Turn 1, defender"
    assert "Game over." in run("play", "--resume", saved, typing="units\nbot\nbot rest\n").stdout
    assert grognard.verify(saved).outcome


def test_the_terminal_asks_before_starting_short_or_resigning(run, tmp_path):
    run(
        "play",
        "ogre",
        "--output",
        "a.json",
        typing="place cp 0801\nend\nn\nresign\n\nsave b.json\n",
    )
    assert grognard.load(tmp_path / "b.json").turn == "Set-up"


def test_the_terminal_remembers_the_ladder(run):
    mccue = ("play", "ogre", "--seat", "attacker=mccue", "--option", "mark=I", "--seed", "1")
    assert "defence victory" in run(*mccue, typing="bot rest\n").stdout
    assert "puts your command post at 0803" in run(*mccue).stdout


def test_a_game_in_progress_is_not_overwritten(run, tmp_path):
    grognard.new_match("ogre").save(tmp_path / "game.json")
    before = (tmp_path / "game.json").read_bytes()
    assert "--resume" in run("play", "ogre", *BOTS, "--output", "game.json").stderr
    assert (tmp_path / "game.json").read_bytes() == before


def test_escape_codes_in_a_record_do_not_reach_the_terminal(run, tmp_path):
    text = grognard.new_match("ogre").record().to_text()
    (tmp_path / "game.json").write_text(text.replace('"basic"', '"\\u001b]0;pwned\\u0007"'))
    assert "scenario ?]0;pwned?" in run("verify", "game.json").stdout


@pytest.mark.parametrize(
    ("arguments", "why"),
    [
        (["play"], "Name a game"),
        (["play", "orge"], "Did you mean ogre?"),
        (["play", "ogre", "--seat", "collins"], "--seat takes SEAT=BOT"),
        (["play", "ogre", *BOTS, "--option", "mark=IX"], "Choose from: I, II, III, V"),
        (["play", "ogre", *BOTS, "--output", "no/such/folder.json"], "cannot be written"),
        (["play", "--resume", "missing.json"], "missing.json: cannot be read"),
        (["verify", "."], "cannot be read"),
        (["--data", __file__, "--no-browser"], "cannot be used as a data folder"),
    ],
    ids=range(8),
)
def test_bad_input_gets_one_line_and_a_failing_status(run, arguments, why):
    done = run(*arguments)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)
    assert why in done.stderr


def test_a_port_in_use_is_named(run):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        assert f"Port {port} cannot be used" in run("--port", port, "--no-browser").stderr


def test_a_damaged_database_is_named_and_left_alone(run, tmp_path):
    database = tmp_path / "grognard.sqlite3"
    database.write_text("not a database, " * 100)
    assert "cannot be opened" in run("--data", ".", "--no-browser").stderr
    assert database.read_text() == "not a database, " * 100


@pytest.mark.parametrize("group", ["", "admin", "dungeon", "psionics"])
def test_no_summary_is_cut_short_in_a_terminal_of_80_columns(run, monkeypatch, group):
    monkeypatch.setenv("COLUMNS", "80")
    summaries = run(*group.split(), "--help").stdout.partition("Commands:\n")[2].splitlines()
    assert summaries
    assert not [line for line in summaries if line.endswith("...")]
