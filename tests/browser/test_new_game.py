"""The game in docs/new-game.md, built and installed as its author would."""

import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from grognard import authoring
from tests.serving import GROGNARD, real_club, until

PAGE = (Path(__file__).parents[2] / "docs" / "new-game.md").read_text("utf-8")
FILES = dict(re.findall(r"`([\w/.]+)`:\n\n```\w+\n(.*?)```", PAGE, re.S))


def test_the_whole_game_is_under_200_lines():
    assert list(FILES) == ["pyproject.toml", "wood/rules.md", "wood/__init__.py"]
    assert sum(text.count("\n") for text in FILES.values()) < 200


def test_the_page_lists_what_an_author_may_import():
    rows = re.findall(r"^\| (`.*?) \|", PAGE, re.M)
    assert sorted(re.findall(r"`(\w+)`", " ".join(rows))) == sorted(authoring.__all__)


@pytest.fixture(scope="module")
def wood(tmp_path_factory):
    """Installed for every process that is started from here on."""
    source, site = tmp_path_factory.mktemp("source"), tmp_path_factory.mktemp("site")
    for name, text in FILES.items():
        (source / name).parent.mkdir(exist_ok=True)
        (source / name).write_text(text, "utf-8")
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--target", site, source]
    subprocess.run(pip, check=True)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PYTHONPATH", str(site), prepend=os.pathsep)
        yield


@pytest.mark.slow
def test_the_pages_commands_check_it_and_study_it(wood, tmp_path):
    commands = re.findall(r"^grognard (.*)", PAGE.split("```sh")[1].split("```")[0], re.M)
    checked, studied, _, swept = (
        subprocess.check_output([*GROGNARD, *shlex.split(command)], cwd=tmp_path, text=True)
        for command in commands
    )
    assert checked == "basic: conforms\n"
    assert int(re.search(r"^ +red +(\d+)", studied, re.M)[1]) >= 36
    assert "hits_on" in swept


@pytest.mark.slow
def test_a_club_hosts_it(wood, tmp_path):
    with real_club(tmp_path) as club:
        club.serve()
        ann = club.member("ann")
        table = ann.open_table("wood", "basic", {"red": "me", "blue": "bot:recruit"})

        def moved_or_over():
            view = ann.view(table, "red")
            if view["actions"]:
                ann.act(table, "red", view["version"], view["actions"][0])
            return view["outcome"]

        assert until(moved_or_over)["winners"] == ["blue"]


@pytest.mark.slow
@pytest.mark.browser
def test_it_is_played_by_clicks_and_has_a_rules_page(wood, sit):
    player = sit()
    player.begin("basic", 1, "wood")
    while player.moment != "Game over":
        player.click(player.attributes(".piece.side-0", "data-spot")[-1])
        player.click(player.lit()[0])
    assert "wins, with 5" in player.text("#prompt")
    player.page.goto("/games/wood/rules/")
    assert "you score a point" in player.text("main")
