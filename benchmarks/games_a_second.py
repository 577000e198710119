"""Whole games a second through the public API, beside catanatron's random games."""

import subprocess
import time
from statistics import median

import grognard

ROUNDS, GAMES = 5, 40

_PEER = """
import sys, time
from catanatron import Color, Game, RandomPlayer
players, first, games = map(int, sys.argv[1:])
def play(seed):
    Game([RandomPlayer(colour) for colour in list(Color)[:players]], seed=seed).play()
play(10**6)
began = time.perf_counter()
for seed in range(first, first + games):
    play(seed)
print(games / (time.perf_counter() - began))
"""


def _play(seed: int) -> None:
    bots = {"attacker": "collins", "defender": "greedy"}
    grognard.new_match("ogre", scenario="basic", seed=seed, bots=bots).advance()


def _ours(first: int) -> float:
    began = time.perf_counter()
    for seed in range(first, first + GAMES):
        _play(seed)
    return GAMES / (time.perf_counter() - began)


def run(peer_python: str) -> None:
    _play(10**6)
    ours: list[float] = []
    theirs: dict[int, list[float]] = {4: [], 2: []}
    for first in range(1, ROUNDS * GAMES, GAMES):  # in turns, so that a busy spell slows both
        ours.append(_ours(first))
        for players, rates in theirs.items():
            command = [peer_python, "-c", _PEER, str(players), str(first), str(GAMES)]
            rates.append(float(subprocess.check_output(command)))
    print(f"  Ogre basic, collins against greedy: {median(ours):.1f} games a second")
    for players, rates in theirs.items():
        print(
            f"  catanatron, {players} random players: {median(rates):.1f}; "
            f"ratio {median(ours) / median(rates):.2f} (target: at least 1)"
        )
