"""Stomp's balance and the strength of its bots, by the lab, on seeds that no tuning used."""

import os
import time
from functools import partial
from statistics import median

import grognard
from grognard.games.stomp.data import NO_LIMIT
from grognard.games.stomp.game import GAME
from grognard.games.stomp.state import ELVES, GIANT
from grognard.workshop.balance import simulate
from grognard.workshop.balance.results import Findings, rate_in_words, settings_of

SEED = "measured"
ENEMY = {GIANT: ELVES, ELVES: GIANT}
_CORES = os.cpu_count() or 1


def _study(scenario: str, bots: dict[str, str], games: int, workers: int) -> Findings:
    return simulate("stomp", scenario, {}, SEED, bots, games=games, compare="none", workers=workers)


def balance(workers: int = _CORES) -> None:
    for scenario in GAME.scenarios:
        found = _study(scenario, {GIANT: "recruit", ELVES: "recruit"}, 400, workers)
        endings = ", ".join(f"{level['name']} {level['games']}" for level in found["levels"])
        print(
            f"  {scenario}: the elves win {rate_in_words(found['win_rates'][ELVES])} in "
            f"{found['tallies']['game turns']['mean']:.1f} turns; {endings}",
            flush=True,
        )
    untuned(workers)
    unlimited_lasers(workers)


def untuned(workers: int = _CORES) -> None:
    """The first guesses: a three-finger spear, and 20 turns or, in the camp, 30."""
    for name, scenario in GAME.scenarios.items():
        limit = "victory.last_turn", [30 if "camp" in scenario.data else 20]
        study = partial(simulate, "stomp", name, {"spear_fingers": 3}, SEED, compare="none")
        (found,) = settings_of(study(games=100, sweep=limit, workers=workers))
        print(f"  {name}, untuned: the elves win {rate_in_words(found['win_rates'][ELVES])}")


def unlimited_lasers(workers: int = _CORES) -> None:
    options = {"laser_range": NO_LIMIT}
    found = simulate("stomp", "1999", options, SEED, games=100, compare="none", workers=workers)
    print(f"  1999, unlimited lasers: the elves win {rate_in_words(found['win_rates'][ELVES])}")


def _against(bot: str, enemy: str, games: int, workers: int) -> None:
    for scenario in GAME.scenarios:
        for seat in ENEMY:
            wins = _study(scenario, {seat: bot, ENEMY[seat]: enemy}, games, workers)["wins"][seat]
            print(f"  {scenario}: {bot} as {seat} beats {enemy} in {wins} of {games}", flush=True)


def recruit(workers: int = _CORES) -> None:
    _against("recruit", "random", 200, workers)


def veteran(workers: int = _CORES) -> None:
    """Ten games in each scenario from each seat, and `recruit` on the same seeds."""
    for bot in ("veteran", "recruit"):
        _against(bot, "recruit", 10, workers)


def thinking() -> None:
    """Each level plans the same turns, in a game of each scenario between recruits."""
    times: dict[str, list[float]] = {level: [] for level in ("recruit", "regular", "veteran")}
    for scenario in GAME.scenarios:
        match = grognard.new_match("stomp", scenario, {}, SEED, dict.fromkeys(ENEMY, "recruit"))
        while not match.outcome:
            for level, own in times.items() if match.standing.game.turn else ():
                began = time.process_time()
                match.hint(match.to_move[0], level)
                own.append(time.process_time() - began)
            match.advance(one_turn=True)
    for level, own in times.items():
        ratio = median(own) / median(times["recruit"])
        print(f"  {level}: {median(own):.3f} s a turn, at most {max(own):.2f}; ratio {ratio:.0f}")
