"""How long `grognard --help` takes to start, beside a bare import of Typer."""

import subprocess
import sys
import time
from statistics import median

ROUNDS = 21


def _seconds(*arguments: str) -> float:
    began = time.perf_counter()
    subprocess.run([sys.executable, *arguments], check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - began


def run() -> None:
    commands = ("-m", "grognard", "--help"), ("-c", "import typer")
    rounds = [[_seconds(*command) for command in commands] for _ in range(ROUNDS)]
    ours, theirs = (median(each) for each in zip(*rounds, strict=True))
    print(
        f"  grognard --help: {ours * 1000:.0f} ms; import typer: {theirs * 1000:.0f} ms; "
        f"ratio {ours / theirs:.2f} (target: at most 3)"
    )
