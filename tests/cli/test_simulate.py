"""`grognard scenario`, `simulate` and `replay`, run as a user runs them."""

import json
import signal
import subprocess
import sys
import urllib.request
from pathlib import Path

import pytest

import grognard
from grognard.cli import main, progress
from grognard.workshop.balance.study import Study

ROOT = Path(__file__).parents[2]
QUICK = ["simulate", "ogre", "--scenario", "duel", "--option", "mark=I", "--seed", "1"]
QUICK += ["--seat", "defender=greedy"]
GREEDY = ["--seat", "attacker=greedy"]


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())

    def command(*arguments):
        monkeypatch.setattr(sys, "argv", ["grognard", *arguments])
        with pytest.raises(SystemExit) as stop:
            main()
        return (stop.value.code or 0, *capsys.readouterr())

    return command


def test_an_exported_scenario_is_edited_played_and_studied(run, tmp_path):
    path = tmp_path / "mine.toml"
    assert run("scenario", "ogre", "--scenario", "duel", "--output", "mine.toml")[0] == 0
    assert path.read_text() == run("scenario", "ogre", "--scenario", "duel")[1]
    path.write_text(path.read_text().replace('"Duel"', '"Mine"').replace('"III"', '"I"', 1))
    status, _, err = run("scenario", "ogre", "--output", "mine.toml")
    assert (status, "may hold your changes" in err) == (1, True)

    common = ["ogre", "--scenario", "mine.toml", *GREEDY, "--seat", "defender=greedy"]
    assert "defender" in json.loads(run("play", *common, "--json")[1])["outcome"]["winners"]
    status, out, _ = run("simulate", *common, "--games", "8", "--workers", "1", "--seed", "1")
    assert (status, out.startswith("ogre, Mine: 8 games")) == (0, True)
    assert "favours the defender" in out


def test_reports_and_records_are_written(run, tmp_path):
    outputs = ["--output", "r.html", "--output", "r.CSV", "--output", "r.json", "--records", "kept"]
    asked = [*QUICK, *GREEDY, "--games", "3", "--workers", "1", *outputs]
    status, out, _ = run(*asked, "--json")
    found = json.loads(out)
    assert (status, found["games"], sum(found["wins"].values()) + found["draws"]) == (0, 3, 3)
    assert json.loads((tmp_path / "r.json").read_text()) == found
    assert "Where units die" in (tmp_path / "r.html").read_text("utf-8")
    assert (tmp_path / "r.CSV").read_text().startswith("game,scenario,seed")
    records = sorted((tmp_path / "kept").iterdir())
    assert [grognard.load(path).seed for path in records] == ["1-1", "1-2", "1-3"]
    assert grognard.verify(records[0]).outcome.winners[0] in records[0].name
    assert "records of another study" in run(*asked)[2]


def test_a_record_opens_in_the_browser_without_joining_the_players_games(run, tmp_path):
    run(*QUICK, *GREEDY, "--games", "1", "--records", "kept")
    (record,) = (tmp_path / "kept").iterdir()
    command = [sys.executable, "-m", "grognard", "replay", record, "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = server.stdout.readline().split()[-1].partition("#")[0]
            opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            assert opener.open(f"{address}record/").read() == record.read_bytes()
        finally:
            server.terminate()
    assert not (tmp_path / "data").exists()


def test_an_authors_bot_plays_on_several_workers_and_its_crashes_name_their_seeds(run, tmp_path):
    (tmp_path / "mine.py").write_text(
        f"import sys\nsys.path.append({str(ROOT)!r})\nprint('loading')\n"
        "from tests.workshop.balance.toys import Unlucky\nclass Mine(Unlucky): pass\n"
    )
    asked = [*QUICK, "--seat", "attacker=mine:Mine", "--games", "6", "--workers", "2", "--json"]
    done = subprocess.run(
        [sys.executable, "-P", "-m", "grognard", *asked], capture_output=True, text=True
    )
    found = json.loads(done.stdout)
    assert (done.returncode, found["games"] + found["crashes"]) == (1, 6)
    assert "about to go wrong" in done.stderr
    assert "Traceback" not in done.stderr
    with pytest.raises(KeyError, match="no such plan"):
        run(
            "play", *QUICK[1:], "--seat", "attacker=mine:Mine", "--seed", found["faults"][0]["seed"]
        )


def test_ctrl_c_keeps_what_is_finished_and_the_study_resumes(run, monkeypatch):
    asked = [*QUICK, *GREEDY, "--games", "30", "--json"]
    whole, count = json.loads(run(*asked, "--workers", "1")[1]), Study._count

    def count_then_press_ctrl_c(*arguments):
        count(*arguments)
        signal.raise_signal(signal.SIGINT)

    with monkeypatch.context() as patch:
        patch.setattr(Study, "_count", count_then_press_ctrl_c)
        status, out, err = run(*asked, "--workers", "2")
    assert (status, json.loads(out)["games"], json.loads(out)["complete"]) == (130, 1, False)
    saved = err.split("--resume ")[1].strip()
    assert "keeps its own seed" in run("simulate", "--resume", saved, "--seed", "2")[2]
    status, out, _ = run(*asked, "--resume", saved, "--workers", "1")
    assert (status, {**json.loads(out), "seconds": 0}) == (0, {**whole, "seconds": 0})
    further = run("simulate", "--resume", saved, "--games", "32", "--workers", "1", "--json")
    assert json.loads(further[1])["games"] == 32


@pytest.mark.parametrize("terminal", [False, True])
def test_progress_and_the_time_left_go_to_standard_error(run, monkeypatch, terminal):
    monkeypatch.setattr(progress, "SECONDS_BETWEEN_LINES", 0)
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setenv("TTY_COMPATIBLE", str(int(terminal)))
    _, out, err = run(*QUICK, *GREEDY, "--games", "3", "--workers", "1", "--json")
    assert json.loads(out)["games"] == 3
    assert "3 of 3 games" in err
    assert "0:00:00 left" in err


@pytest.mark.parametrize(
    ("arguments", "why"),
    [
        ("", "Name a game"),
        ("ogre --scenario basci", "Did you mean basic?"),
        ("ogre --scenario gone.toml", "gone.toml: cannot be read"),
        ("ogre --seat attacker=person", "no bot 'person'"),
        ("ogre --seat attacker=gone:Bot", "cannot be loaded"),
        ("ogre --precision fine", "takes a percentage"),
        ("ogre --precision 60", "less than 50%"),
        ("ogre --sweep mark", "--sweep takes KEY=A,B,C"),
        ("ogre --sweep mark=I,", "none of them empty"),
        ("ogre --sweep mark=I --sweep ladder=no", "give --sweep once"),
        ("ogre --shelf a=1 --shelf a.b=2", "single value"),
        ("ogre --output report.pdf", "must end in .html"),
        ("ogre --output gone/report.csv", "cannot be written"),
        ("ogre --workers 2 --cluster x", "--workers or --cluster"),
        ("ogre --cluster nonsense://", "is like tcp://HOST:8786"),
        ("--resume gone.json", "cannot be read"),
    ],
)
def test_bad_input_gets_one_line_and_writes_nothing(run, tmp_path, arguments, why):
    status, out, err = run("simulate", *arguments.split())
    assert (status, out, err.count("\n"), list(tmp_path.iterdir())) == (1, "", 1, [])
    assert why in err
