import json
from pathlib import Path

import pytest
from typer.testing import CliRunner

from grognard.cli import app
from grognard.engine.errors import GrognardError


@pytest.fixture(autouse=True)
def _in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(*arguments, typing=None, command="adjudicate"):
    done = CliRunner().invoke(app, [command, *arguments], typing, catch_exceptions=False)
    assert done.exit_code == 0
    return done


def play(orders, *more):
    return run("game.txt", "-", "--output", "game.txt", "--overwrite", *more, typing=orders).stdout


def test_turns_chain_through_a_retreat_and_a_winter():
    run("--output", "game.txt")
    play("Par-Bur, Mar-Spa, Mun-Ruh, Ber-Mun")
    assert "France must retreat A Bur to Bel, Gas, Mar, Par or Pic" in play(
        "Mun-Bur, Ruh S Mun-Bur"
    )
    assert "France may build 2 units, in Mar and Par." in play("Bur retreats to Belgium")
    play("France\nBuild F Mar, A Par", "--map", "map.svg")
    assert "Phase: Spring 1902" in Path("game.txt").read_text()
    assert "Units: A Bel, F Bre, F Mar, A Par, A Spa" in Path("game.txt").read_text()
    assert Path("map.svg").read_text("utf-8").startswith("<svg")


def test_the_position_carries_its_variant_and_option():
    run("--scenario", "crusadomacy", "--option", "eliminate_at_sea=yes", "--output", "game.txt")
    assert "formed an army/fleet" in play("A York - Lond form; F Lond form")
    assert "eliminate_at_sea = yes" in Path("game.txt").read_text()


def test_a_variant_of_ones_own_is_judged_from_its_file():
    text = run("diplomacy", command="scenario").stdout
    Path("mine.toml").write_text(text.replace('"Burgundy"', '"Bourgogne"'), "utf-8")
    run("--scenario", "mine.toml", "--output", "game.txt")
    assert "A Par - Bur (moved)" in play("Paris to Bourgogne", "--scenario", "mine.toml")
    with pytest.raises(GrognardError, match="Give its file"):
        play("Bur H")


def test_a_refused_order_is_conspicuous_and_the_turn_is_judged():
    Path("france.txt").write_text("A Par \u2013 Bur\r\nF Bre - Nor", "utf-16")
    done = run("france.txt", "--json")
    found = json.loads(done.stdout)
    assert ["France", "A", "bur"] in found["position"]["units"]
    assert [(each["source"], each["line"]) for each in found["refused"]] == [("france.txt", 2)]
    assert "1 ORDER REFUSED" in done.stderr


@pytest.mark.parametrize(
    ("arguments", "told"),
    [
        (["o.txt", "--strict", "--output", "n.txt", "--map", "n.svg"], "Nothing was written"),
        (["o.txt", "--output", "./o.txt"], "add --overwrite"),
        (["o.txt", "--output", "no/n.txt", "--map", "n.svg"], "folder is missing"),
        (["o.txt", "--map", "n.png"], "must end in .svg"),
        (["o.txt", "o.txt"], "given twice"),
        (["missing.txt", "--output", "n.txt"], "cannot be read"),
        (["big.txt"], "at most 100 kB"),
        (["--option", "colour=red"], "no option 'colour'"),
    ],
)
def test_a_failure_writes_nothing(arguments, told, tmp_path):
    Path("o.txt").write_text("F Bre - Nor")
    Path("big.txt").write_text("A Par H\n" * 20_000)
    with pytest.raises(GrognardError, match=told):
        run(*arguments)
    assert {path.name for path in tmp_path.iterdir()} == {"o.txt", "big.txt"}
    assert Path("o.txt").read_text() == "F Bre - Nor"
