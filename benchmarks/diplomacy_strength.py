"""The strength of Diplomacy's bots, and Crusadomacy's balance, on seeds that tuned neither."""

import os
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import mean, median, stdev
from typing import NamedTuple

import grognard
from grognard.engine.match import Match
from grognard.games.diplomacy.board import BUILT_IN, built_in
from grognard.workshop.balance import simulate
from grognard.workshop.balance.intervals import wilson

SEED = "strength"
_CORES = os.cpu_count() or 1


class Ending(NamedTuple):
    is_solo: bool
    centres: int
    others: float
    """The average of the other six powers' centres."""


def _match(scenario: str, bot: str, enemy: str, years: int, number: int) -> tuple[Match, str]:
    """The bot takes each power in turn."""
    board = built_in(scenario)
    seats = [power.lower() for power in board.powers]
    seat = seats[number % len(seats)]
    options = {"last_year": board.variant.first_year + years - 1}
    bots = dict.fromkeys(seats, enemy) | {seat: bot}
    return grognard.new_match("diplomacy", scenario, options, f"{SEED}-{number}", bots), seat


def _play(scenario: str, bot: str, enemy: str, years: int, number: int) -> Ending:
    match, seat = _match(scenario, bot, enemy, years, number)
    match.advance()
    outcome = match.outcome
    assert outcome
    others = mean(score for other, score in outcome.scores.items() if other != seat)
    is_solo = outcome.level == "solo" and outcome.winners == (seat,)
    return Ending(is_solo, int(outcome.scores[seat]), others)


def report(scenario: str, bot: str, enemy: str, games: int, years: int = 20) -> None:
    with ProcessPoolExecutor(_CORES) as pool:
        endings = list(pool.map(partial(_play, scenario, bot, enemy, years), range(games)))
    solos, centres = sum(each.is_solo for each in endings), [each.centres for each in endings]
    low, high = wilson(solos, games)
    others, margin = mean(each.others for each in endings), 1.96 * stdev(centres) / games**0.5
    print(
        f"  {scenario}, {years} years: {bot} against six {enemy} wins outright {solos} of {games} "
        f"({low:.0%} to {high:.0%}), and ends with {mean(centres):.1f} ± {margin:.1f} centres "
        f"to their {others:.2f}; ratio {mean(centres) / others:.2f}",
        flush=True,
    )


def recruit() -> None:
    for scenario in BUILT_IN:
        report(scenario, "recruit", "random", 100)
        for bot in ("recruit", "greedy"):
            report(scenario, bot, "greedy", 100)


def levels() -> None:
    for scenario in BUILT_IN:
        for bot in ("veteran", "regular", "recruit"):
            report(scenario, bot, "recruit", 21, years=6)


def thinking() -> None:
    """Each bot orders the same turns: one power's in a few games between recruits."""
    for scenario in BUILT_IN:
        seconds: dict[str, list[float]] = {
            b: [] for b in ("greedy", "recruit", "regular", "veteran")
        }
        for number in range(7):
            match, seat = _match(scenario, "recruit", "recruit", 10, number)
            while not match.outcome:
                if match.turn.startswith("Fall") and match.phase == "movement":
                    for bot, times in seconds.items() if seat in match.to_move else ():
                        began = time.process_time()
                        match.hint(seat, bot)
                        times.append(1000 * (time.process_time() - began))
                match.advance(one_turn=True)
        for bot, times in seconds.items():
            print(f"  {scenario}: {bot} {median(times):.1f} ms a turn, at most {max(times):.0f}")


def balance() -> None:
    """The lab counts a shared lead as a draw, so these are sole leads and outright wins."""
    games = 400
    found = simulate(
        "diplomacy", "crusadomacy", seed="balance", games=games, compare="none", workers=_CORES
    )
    if found["games"] != games:
        raise RuntimeError(f"Only {found['games']} of {games} games were finished")
    for power in built_in("crusadomacy").powers:
        wins, centres = found["wins"][power.lower()], found["tallies"][f"{power}'s centres"]["mean"]
        low, high = wilson(wins, games)
        print(
            f"  {power} leads alone in {wins} of {games}, {wins / games:.1%} "
            f"({low:.1%} to {high:.1%}), with {centres:.1f} centres on average"
        )
    solos = sum(level["games"] for level in found["levels"] if level["name"] == "solo")
    print(f"  The lead is shared in {found['draws']}, and {solos} are won outright.")
