"""The balance lab's speed-up on two workers beside a bare process pool's, and its memory."""

import json
import subprocess
import sys
import time
from contextlib import suppress
from statistics import median

import psutil  # type: ignore[import-untyped,unused-ignore]

ROUNDS, GAMES = 3, 200
FEW_GAMES = 100

# The same games as the lab plays, with nothing counted.
_BARE = """
import sys, time
from concurrent.futures import ProcessPoolExecutor
from benchmarks.lab import play
workers, games = map(int, sys.argv[1:])
play(0)
began = time.perf_counter()
if workers == 1:
    list(map(play, range(1, games + 1)))
else:
    with ProcessPoolExecutor(workers) as pool:
        list(pool.map(play, range(1, games + 1), chunksize=5))
print(time.perf_counter() - began)
"""


def play(number: int) -> None:
    import grognard

    bots = {"attacker": "collins", "defender": "greedy"}
    grognard.new_match("ogre", seed=f"1-{number}", bots=bots).advance()


def _command(workers: int, games: int) -> list[str]:
    study = "simulate ogre --seat attacker=collins --seat defender=greedy --seed 1 --json"
    return [
        sys.executable,
        "-m",
        "grognard",
        *f"{study} --workers {workers} --games {games}".split(),
    ]


def _lab(workers: int) -> float:
    printed = subprocess.check_output(_command(workers, GAMES), stderr=subprocess.DEVNULL)
    return float(json.loads(printed)["seconds"])


def _bare(workers: int) -> float:
    return float(subprocess.check_output([sys.executable, "-c", _BARE, str(workers), str(GAMES)]))


def _peak_megabytes(games: int) -> float:
    """Of the command and its workers together."""
    quiet, peak = subprocess.DEVNULL, 0
    with subprocess.Popen(_command(2, games), stdout=quiet, stderr=quiet) as study:
        process = psutil.Process(study.pid)
        while study.poll() is None:
            with suppress(psutil.Error):  # a process may go while it is being measured
                family = [process, *process.children(recursive=True)]
                peak = max(peak, sum(each.memory_info().rss for each in family))
            time.sleep(0.1)
    if study.returncode:
        raise subprocess.CalledProcessError(study.returncode, study.args)
    return peak / 2**20


def run() -> None:
    # In turns, so that a busy spell slows both.
    rounds = [(_lab(1) / _lab(2), _bare(1) / _bare(2)) for _ in range(ROUNDS)]
    ours, bare = (median(column) for column in zip(*rounds, strict=True))
    print(
        f"  Speed-up on two workers, {GAMES} games: {ours:.2f}; a bare pool's: {bare:.2f}; "
        f"ratio {ours / bare:.2f} (target: at least 0.85)"
    )
    few, many = _peak_megabytes(FEW_GAMES), _peak_megabytes(10 * FEW_GAMES)
    print(
        f"  Peak memory: {few:.0f} MB for {FEW_GAMES} games, {many:.0f} MB for {10 * FEW_GAMES}; "
        f"ratio {many / few:.2f} (target: at most 1.2)"
    )


if __name__ == "__main__":
    run()
