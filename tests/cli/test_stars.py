import json
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from typer.testing import CliRunner

from grognard.cli import app
from grognard.engine.errors import GrognardError


@pytest.fixture(autouse=True)
def _in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(*arguments):
    done = CliRunner().invoke(app, ["stars", *arguments], catch_exceptions=False)
    assert done.exit_code == 0
    return done.stdout


def test_alone_it_draws_the_neighbourhood_and_leaves_no_file():
    text = run()
    for words in "*Sun", "+Sirius", "Gl 699", "Left out, outside the radius: 3,742", "CNS3":
        assert words in text
    assert max(map(len, text.splitlines())) < 80
    assert not list(Path().iterdir())


def test_json_has_an_entry_for_each_row_in_galactic_parsecs():
    stars = json.loads(run("--radius", "1.5", "--json"))["stars"]
    assert [star["id"] for star in stars] == ["Sun", "Gl 551", "Gl 559 A", "Gl 559 B"]
    expected = {"x": 0.899273, "y": -0.931728, "z": -0.044245, "distance": 1.295672}
    expected |= {"name": "Proxima Centauri", "error": 0.006883}
    assert {key: stars[1][key] for key in expected} == pytest.approx(expected, abs=1e-5)


def test_a_route_is_listed_in_the_chosen_unit():
    text = run("--unit", "ly", "--jump", "9", "--route", "Sun", "Procyon")
    assert "Shortest route from Sun: 2 jumps" in text
    assert "8.57 ly to Sirius" in text


@pytest.mark.parametrize("kind", ["spherical", "cylindrical"])
def test_the_table_has_other_coordinates(kind):
    text = run("--frame", "b1950", "--coordinates", kind)
    assert "100.74" in next(line for line in text.splitlines() if line.startswith("Sirius A"))


def test_each_suffix_gets_its_kind_of_file_and_names_the_source():
    names = ["a.SVG", "a.csv", "a.json", "a.toml", "a.tab", "a.sec"]
    run(*(f"--output={name}" for name in names))
    files = {name: Path(name).read_text("utf-8") for name in names}
    assert "<svg" in files["a.SVG"]
    assert tomllib.loads(files["a.toml"])["game"] == "warpwar"
    assert json.loads(files["a.json"]) == json.loads(run("--json"))
    assert [name for name in names if "CNS3" not in files[name]] == []
    assert "Sirius A" in run("--catalog", "a.csv")


def test_a_sheet_is_read_with_the_units_given_and_cannot_write_to_the_terminal():
    Path("mine.csv").write_text("name,ra,dec,distance\n\x1b[2JHome,1,2,3\n")
    told = ("--ra-unit", "deg", "--distance-unit", "ly", "--catalog-frame", "J2000")
    assert "?[2JHome" in run("--catalog", "mine.csv", *told)


@pytest.mark.parametrize(
    ("arguments", "why"),
    [
        ("--output a.csv --output a.png", "must end in"),
        ("--output a.csv --output none/a.svg", "folder is missing"),
        ("--output a.csv --output a.toml --radius 0.1", "stars|systems"),
        ("--catalog mine.csv --output ./mine.csv", "one of the inputs"),
        ("--catalog none.csv", "cannot be read"),
        ("--ra-unit hours", "Give --catalog"),
        ("--coordinates polar", "rectangular"),
    ],
)
def test_a_refusal_writes_nothing(arguments, why):
    Path("mine.csv").write_text("mine")
    with pytest.raises(GrognardError, match=why):
        run(*arguments.split())
    assert [(path.name, path.read_text()) for path in Path().iterdir()] == [("mine.csv", "mine")]


def test_the_command_loads_nothing_until_it_runs_and_then_no_numpy():
    code = (
        "import sys, grognard.cli; assert 'grognard.workshop.stars' not in sys.modules; "
        "from grognard.workshop.stars import make_map; "
        "make_map(); make_map(b'x (pc),y,z,frame\\n1,2,3,galactic'); "
        "assert 'numpy' not in sys.modules"
    )
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
