"""What Collins and McCue said of their Ogres, tested with the lab's own command."""

import json
import subprocess
import sys
from collections.abc import Sequence

from grognard.workshop.balance.results import Findings, rate_in_words, settings_of

SEED = 1977
# The slower defender plays half as many games.
DEFENDERS = {"greedy": 2, "recruit": 1}
RUNGS = "1,3,5,7,9,11,13,15"


def _study(attacker: str, defender: str, games: int, more: str) -> list[Findings]:
    command = (
        f"grognard simulate ogre --seat attacker={attacker} --seat defender={defender} {more} "
        f"--games {games * DEFENDERS[defender]} --seed {SEED} --compare none"
    )
    print(f"    {command}", flush=True)
    printed = subprocess.check_output([sys.executable, "-m", *command.split(), "--json"])
    settings = settings_of(json.loads(printed))
    for each in settings:
        setting = f"{each['setting']:>2}: " if each["setting"] else ""
        print(f"      {setting}the defender wins {rate_in_words(each['win_rates']['defender'])}")
    return settings


def time_on_each_rung(wins: Sequence[int], games: Sequence[int]) -> list[float]:
    """In the long run, steps up from a rung must equal steps down from the one above it.

    Half a win and half a loss are added, since no rung is sure to be won or lost.
    """
    rates = [(won + 0.5) / (played + 1) for won, played in zip(wins, games, strict=True)]
    weights = [1.0]
    for rung in range(1, len(rates)):
        weights.append(weights[-1] * rates[rung - 1] / (1 - rates[rung]))
    return [weight / sum(weights) for weight in weights]


def _ladder(defender: str) -> None:
    rungs = _study("mccue", defender, 40, f"--sweep shelf.ladder.basic={RUNGS}")
    wins, games = [each["wins"]["defender"] for each in rungs], [each["games"] for each in rungs]
    shares = time_on_each_rung(wins, games)
    spread = (f"{each['setting']}: {share:.0%}" for each, share in zip(rungs, shares, strict=True))
    won = sum(share * won / played for share, won, played in zip(shares, wins, games, strict=True))
    print(f"      Share of a long series played on each row: {', '.join(spread)}")
    print(f"      In that series the defender wins {won:.0%}")


def run() -> None:
    print("  Collins: his Ogre needs no handicap")
    for defender in DEFENDERS:
        _study("collins", defender, 80, "--sweep fewer_armour=0,2,4")
        _study("collins", defender, 40, "--scenario advanced")
    print("  McCue: his Ogre is too easy to beat")
    for defender in DEFENDERS:
        _study("mccue", defender, 100, "--option ladder=no")
    print("  McCue: his ladder settles at an even match")
    for defender in DEFENDERS:
        _ladder(defender)


if __name__ == "__main__":
    run()
