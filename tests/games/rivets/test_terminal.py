"""Rivets in the terminal."""

import subprocess
import sys


def test_a_turn_is_typed_and_a_bot_plays_out_the_game(tmp_path):
    lines = ["muster 2 BB 3 LB", "program BB LB", "ready", "fly", "send all towards blue", "end"]
    done = subprocess.run(
        [sys.executable, "-m", "grognard", "play", "rivets", "--seed", "1"],
        input="\n".join([*lines, "bot rest", "quit", ""]),
        capture_output=True,
        text=True,
        cwd=tmp_path,
        check=True,
    )
    for told in ("Red fields 2 Big Boppers", "2 vs LB", "but found 'fly'", "BB1 moves to", "wins"):
        assert told in done.stdout
