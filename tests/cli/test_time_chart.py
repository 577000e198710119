import json
import re
import shlex
from pathlib import Path

import pytest
from typer.testing import CliRunner

from grognard.cli import app
from grognard.engine.errors import GrognardError

MANUAL = Path(__file__).parents[2] / "docs" / "time-chart.md"


@pytest.fixture(autouse=True)
def _with_a_chart(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    run("--seed 7 --rooms 9 --output pit.json", "dungeon")
    run("new --dungeon pit.json --box melee --chance 6")


def run(line, command="dungeon chart"):
    done = CliRunner().invoke(app, shlex.split(f"{command} {line}"), catch_exceptions=False)
    assert done.exit_code == 0
    return done.stdout


def test_an_evening_is_kept_from_one_command_to_the_next():
    assert "Magic light ends in 10 s (2 rounds)" in run("begin 'Magic light' 2 rounds")
    assert "NOW  Magic light ends.\nThe run has 19 minutes 50 seconds to go." in run("tick 2 turns")
    assert re.search(r"NOW  Wanderers: .*\n +No. 1. From room", run("resume"))
    assert "Met 5 s ago" in run("tick")
    assert run("undo").startswith("Took back ticking off 5 seconds.")
    room = json.loads(run("--json"))["coming"][0]["wanderers"]["room"]
    coming = json.loads(run(f"clear {room} --json"))["coming"]
    assert room not in {mark["wanderers"]["room"] for mark in coming}


def test_the_players_hear_of_no_secret():
    run("begin Flood 9 --secret")
    shown = run("undo --players") + run("begin Flood 9 --secret --players --output sheet.svg")
    assert not re.search("Flood|Wanderers", shown + Path("sheet.svg").read_text("utf-8"))
    assert "Flood (secret)" in run("")


def test_the_manuals_commands_run():
    Path("time-chart.toml").unlink()
    lines = re.findall(r"^grognard (dungeon.*?)(?: +#.*)?$", MANUAL.read_text("utf-8"), re.M)
    assert len([run(line, "") for line in lines]) > 8


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("new", "already exists"),
        ("tock", "Did you mean tick"),
        ("tick soon", "not a length of time"),
        ("tick --box melee", "--box goes with new"),
        ("next --away", "--away goes with tick"),
        ("begin Torch", "a name and a length"),
        ("show other.toml", "A chart is --file"),
        ("--file other.toml", "There is no chart in other.toml"),
        ("--file pit.json", "pit.json, line 1"),
        ("new --file b.toml --dungeon time-chart.toml", "line 1: not a dungeon's JSON"),
        ("new --file nowhere/b.toml", "cannot be written"),
        ("tick --output sheet.png", "must end in .svg"),
        ("tick --output nowhere/sheet.svg", "cannot be written"),
        ("tick --output sheet.svg --sheet 99", "from 1 to 21"),
    ],
)
def test_a_refusal_leaves_the_files_alone(line, message):
    before = {path: path.read_bytes() for path in Path().iterdir()}
    with pytest.raises(GrognardError, match=message):
        run(line)
    assert {path: path.read_bytes() for path in Path().iterdir()} == before


@pytest.mark.parametrize(
    ("good", "bad", "message"),
    [
        (r'"heads": \d+', '"heads": 0', "must have heads"),
        (r'"kind": "', '"kind": "no ', "kinds in the table"),
        (r'"power": [\d.]+', '"power": NaN', "power: must be from"),
        (r'"version": 1', '"version": 2', "of version 1"),
    ],
)
def test_a_damaged_dungeon_is_refused(good, bad, message):
    Path("bad.json").write_text(re.sub(good, bad, Path("pit.json").read_text()))
    with pytest.raises(GrognardError, match=f"^bad.json: .*{message}"):
        run("new --file b.toml --dungeon bad.json")
