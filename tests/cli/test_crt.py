import json
from pathlib import Path

import pytest
from typer.testing import CliRunner

from grognard.cli import app
from grognard.engine.errors import GrognardError


@pytest.fixture(autouse=True)
def _in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(line, command="crt"):
    done = CliRunner().invoke(app, [command, *line.split()], catch_exceptions=False)
    assert done.exit_code == 0
    return done.stdout


def test_with_no_arguments_a_linear_table_is_printed():
    assert "6 NE X X X X X X" in " ".join(run("").split())


def test_a_table_is_written_read_and_compared():
    built = json.loads(run("--limits -4..+8 --dice 2d6 --results steps --output t.CSV --json"))
    again = json.loads(run("t.CSV --compare ogre --attack 9 --defence 4 --roll 12 --men 10 --json"))
    assert again["table"] == built["table"]
    assert (again["attack"]["column"], again["attack"]["result"]) == ("+5", "DE")
    assert again["columns"][-1]["men"] == {"attacker": 0, "defender": 40}
    assert again["comparison"][-1]["second"]["elimination"] == "1"


def test_a_table_goes_into_a_scenario_and_so_to_the_balance_lab():
    table = json.loads(run("--dice 2d6 --scenario basic --output s.toml --json"))["table"]
    assert json.loads(run("s.toml --json"))["table"] == table
    assert "with a new table" in run("ogre --scenario s.toml --games 1 --workers 1", "simulate")


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("--output t.png", "must end in .txt, "),
        ("--scenario basic --output t.csv", "must end in .toml"),
        ("--scenario basic --results classic --output t.toml", "Ogre cannot play"),
        ("t.csv --output t.csv", "one of the inputs"),
        ("t.csv", "t.csv: cannot be read"),
        ("ogre --curve linear", "--curve is for building"),
        ("--attack -1 --output t.svg", "strength is from 0"),
        ("--men 0", "whole number of men"),
    ],
)
def test_a_refusal_writes_nothing(line, message):
    with pytest.raises(GrognardError, match=message):
        run(line)
    assert list(Path().iterdir()) == []
