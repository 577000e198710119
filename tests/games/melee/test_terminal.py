"""Melee in the terminal."""

import subprocess
import sys

import pytest


@pytest.mark.slow
def test_a_fighter_is_built_and_moved_and_comes_back_from_the_shelf(tmp_path):
    def play(*lines):
        command = ["play", "melee", "--seed", "1", "--data", str(tmp_path)]
        return subprocess.run(
            [sys.executable, "-m", "grognard", *command, "--option", "bout=practice"],
            input="\n".join([*lines, "quit", ""]),
            capture_output=True,
            text=True,
            cwd=tmp_path,
            check=True,
        ).stdout

    told = play(
        "dismiss Gisla", "build Wulf dwarf st 12 mace", "build Wulf laser", "end", "bot rest"
    )
    for words in ("fits out Wulf, a dwarf", "found 'laser'", "needing", "holds the field"):
        assert words in told
    assert "Wulf" in play()
