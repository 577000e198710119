"""The docs' example bot, used as the docs say."""

import json
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

import grognard

PAGE = (Path(__file__).parents[2] / "docs" / "bots.md").read_text("utf-8")


@pytest.fixture
def run(tmp_path):
    (tmp_path / "mybot.py").write_text(re.search(r"```python\n(.*?)```", PAGE, re.S)[1])
    # -P keeps the folder off the path, as it is for the installed command.
    command = [sys.executable, "-P", "-m", "grognard"]
    return lambda line: subprocess.run(
        command + shlex.split(line), cwd=tmp_path, capture_output=True, text=True, input=""
    )


def test_it_plays_in_the_lab_on_several_workers(run):
    line = re.search(r"^grognard (simulate .*)", PAGE, re.M)[1]
    assert json.loads(run(f"{line} --seed 1 --workers 2 --json").stdout)["games"] == 4


def test_its_record_verifies_and_opens_without_it(run, tmp_path):
    played = run(
        "play ogre --seat attacker=mybot:Bulldozer --seat defender=greedy --seed 1 --output a.json"
    )
    assert "[North!]" in played.stdout
    assert grognard.verify(tmp_path / "a.json").replayed
    assert grognard.load(tmp_path / "a.json").bots == {"defender": "greedy"}
    assert "mybot" not in sys.modules


@pytest.mark.parametrize(
    ("name", "why"),
    [
        ("nowhere:Bot", "No module named"),
        ("mybot:Absent", "no attribute"),
        ("json:loads", "subclass"),
    ],
)
def test_one_that_cannot_be_loaded_gets_one_line(run, name, why):
    done = run(f"play ogre --seat attacker={name} --seat defender=greedy")
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert why in done.stderr
