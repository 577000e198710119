import json
import re
import shlex
from pathlib import Path

import pytest
from typer.testing import CliRunner

from grognard.cli import app
from grognard.engine.errors import GrognardError


@pytest.fixture(autouse=True)
def _in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(line):
    words = shlex.split(line, comments=True)
    done = CliRunner().invoke(app, ["psionics", *words], catch_exceptions=False)
    assert done.exit_code == 0
    return done.stdout


def test_a_character_is_tested_trained_and_shown():
    run("new a.psi --age 22 --upp 8A7956")
    assert "[4] [5] - 1 = 8" in run("do a.psi test --rolls 4,5")
    run("do a.psi train telepathy --rolls '6 6'")
    assert "could not confirm" in run("check a.psi life detection at 30 m")
    assert json.loads(run("do a.psi use life detection at 30 m --json"))["points"] == 5
    shown = " ".join(run("show a.psi").split())
    assert "S 8/8, D 10/10, E 7/7" in shown
    assert "life detection 1 [1†] [2†] [3†] [4†] [4†] [4†] [5†] [5†] (6†) (7†)" in shown
    assert run("undo a.psi") == "Undone: use life detection at 30 m.\n"
    assert "[6] [6] - 1 = 11" in run("show a.psi --log")


def test_tables_are_exported_edited_and_put_on_a_sheet():
    run("new a.psi --rating 9 --talent telepathy=9")
    run("tables --output t.csv")
    Path("t.csv").write_text(Path("t.csv").read_text().replace("probe,cost,8", "probe,cost,5"))
    assert "1 figure of the referee's" in run("tables a.psi --tables t.csv")
    assert json.loads(run("check a.psi probe --json"))["cost"] == 5


@pytest.mark.parametrize(
    "line",
    ["new a.psi", "do a.psi use probe", "undo a.psi", "tables --output a.psi", "new b --rules x"],
)
def test_a_refusal_leaves_the_files_alone(line):
    run("new a.psi")
    before = Path("a.psi").read_text()
    with pytest.raises(GrognardError):
        run(line)
    assert [path.read_text() for path in Path().iterdir()] == [before]


def test_the_manuals_commands_run():
    page = (Path(__file__).parents[2] / "docs" / "psionics.md").read_text("utf-8")
    lines = re.findall("^grognard psionics ([a-z].*)", page, re.M)
    assert len(lines) > 8
    assert all(run(line) for line in lines)
