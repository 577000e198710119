"""Whole games a second through the public API: Ogre beside catanatron, the rest beside Ogre."""

import subprocess
import time
from statistics import median

import grognard

ROUNDS, GAMES = 5, 40
OGRE = "ogre", "basic", {"attacker": "collins", "defender": "greedy"}
WARPWAR = [
    ("warpwar", scenario, dict.fromkeys(seats, bot))
    for scenario, seats in (("eldon", ["eldon"]), ("learning", ["red", "blue"]))
    for bot in ("greedy", "recruit")
]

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


def _ours(game: str, scenario: str, bots: dict[str, str], first: int, games: int = GAMES) -> float:
    began = time.perf_counter()
    for seed in range(first, first + games):
        grognard.new_match(game, scenario=scenario, seed=seed, bots=bots).advance()
    return games / (time.perf_counter() - began)


def beside_ogre() -> None:
    casts = [OGRE, *WARPWAR]
    for cast in casts:
        _ours(*cast, 10**6, 1)
    rounds = [[_ours(*cast, first, 10) for cast in casts] for first in range(1, ROUNDS * 10, 10)]
    rates = [median(each) for each in zip(*rounds, strict=True)]
    for (game, scenario, bots), rate in zip(casts, rates, strict=True):
        players = " against ".join(bots.values())
        print(f"  {game} {scenario}, {players}: {rate:.1f} a second; ratio {rate / rates[0]:.2f}")


def run(peer_python: str) -> None:
    _ours(*OGRE, 10**6, 1)
    ours: list[float] = []
    theirs: dict[int, list[float]] = {4: [], 2: []}
    for first in range(1, ROUNDS * GAMES, GAMES):  # in turns, so that a busy spell slows both
        ours.append(_ours(*OGRE, first))
        for players, rates in theirs.items():
            command = [peer_python, "-c", _PEER, str(players), str(first), str(GAMES)]
            rates.append(float(subprocess.check_output(command)))
    print(f"  Ogre basic, collins against greedy: {median(ours):.1f} games a second")
    for players, rates in theirs.items():
        print(
            f"  catanatron, {players} random players: {median(rates):.1f}; "
            f"ratio {median(ours) / median(rates):.2f} (target: at least 1)"
        )
