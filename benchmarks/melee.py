"""Melee's balance, the strength of its bots and its winning chances, on seeds that no tuning used.

`python -m benchmarks.melee` fits the curves of the chances afresh.
"""

import os
import time
from collections.abc import Iterator
from statistics import fmean, median

import grognard
from benchmarks.stomp_chances import fitted
from grognard.games.melee.bots import chances
from grognard.games.melee.bout import Bout
from grognard.games.melee.rules import MeleeRules
from grognard.workshop.balance import simulate
from grognard.workshop.balance.results import Findings, rate_in_words

SEED = "measured"
ENEMY = {"north": "south", "south": "north"}
# The side whose wins are counted comes first.
CASTS = {
    "arena": {"north": "recruit", "south": "recruit"},
    "hive-raid": {"hive": "hive", "party": "recruit"},
}
_CORES = os.cpu_count() or 1


def _study(scenario: str, bots: dict[str, str], games: int, workers: int) -> Findings:
    found = simulate(
        "melee", scenario, {}, SEED, bots, games=games, compare="none", workers=workers
    )
    if found["crashes"]:
        raise RuntimeError(f"{found['crashes']} bouts of {scenario} crashed")
    return found


def balance(workers: int = _CORES) -> None:
    for scenario, bots in CASTS.items():
        found, seat = _study(scenario, bots, 200, workers), next(iter(bots))
        print(
            f"  {scenario}: {seat} wins {rate_in_words(found['win_rates'][seat])} in "
            f"{found['tallies']['game turns']['mean']:.1f} turns; {found['draws']} drawn; "
            f"time ran out in {found['tallies']['time ran out']['total']}",
            flush=True,
        )


def _against(bot: str, enemy: str, games: int, workers: int) -> None:
    """In the arena, whose sides are alike, with half of the bouts from each seat."""
    for seat, other in ENEMY.items():
        wins = _study("arena", {seat: bot, other: enemy}, games // 2, workers)["wins"][seat]
        print(f"  {bot} as {seat} beats {enemy} in {wins} of {games // 2}", flush=True)


def recruit(workers: int = _CORES) -> None:
    _against("recruit", "random", 200, workers)


def veteran(workers: int = _CORES) -> None:
    _against("veteran", "recruit", 40, workers)


def thinking() -> None:
    """Each level makes all of one side's decisions in each turn, in two bouts between others."""
    for scenario, bots in CASTS.items():
        times: dict[str, dict[object, float]] = {"recruit": {}, "regular": {}, "veteran": {}}
        for number in range(2):
            match = grognard.new_match("melee", scenario, {}, f"{SEED}-{number}", bots)
            while not match.outcome:
                seat = match.to_move[0]
                for level, own in times.items() if match.standing.game.turn else ():
                    began, turn = time.process_time(), (number, match.turn, seat)
                    match.hint(seat, level)
                    own[turn] = own.get(turn, 0) + time.process_time() - began
                match.follow(match.plan(seat))
        for level, own in times.items():
            middle, most = median(own.values()), max(own.values())
            print(f"  {scenario}, {level}: {middle:.3f} s a turn, at most {most:.2f}", flush=True)


def _positions(scenario: str, seed: str, games: int) -> Iterator[tuple[Bout, str, bool]]:
    """The position as each turn begins, a side, and whether it won. Draws are left out."""
    seat = next(iter(CASTS[scenario]))
    for number in range(games):
        match = grognard.new_match("melee", scenario, {}, f"{seed}-{number}", CASTS[scenario])
        assert isinstance(match.rules, MeleeRules)
        seen = []
        while not match.outcome:
            if match.phase == "initiative":
                seen.append(match.rules.bout(match.standing.game.copy()))
            match.follow(match.plan(match.to_move[0]))
        if winners := match.outcome.winners:
            yield from ((bout, seat, seat in winners) for bout in seen)


def fit() -> None:
    for scenario in CASTS:
        lessons = [
            (chances.signs(b, seat), won) for b, seat, won in _positions(scenario, "fit", 90)
        ]
        print(f"  {scenario}: {tuple(fitted(lessons))}", flush=True)


def brier() -> None:
    for scenario in CASTS:
        trial = _positions(scenario, SEED, 40)
        error = fmean((won - chances.chance(bout, seat)) ** 2 for bout, seat, won in trial)
        print(f"  {scenario}: Brier score {error:.3f}, where even odds score 0.250", flush=True)


if __name__ == "__main__":
    fit()
