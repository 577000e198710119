"""The strength of Ogre's real player, beside the other bots, on seeds it never tuned on."""

import copy
import os
import time
from dataclasses import replace
from functools import cache
from statistics import median

import grognard
from grognard.engine.game import Scenario
from grognard.workshop.balance import load_scenario, simulate
from grognard.workshop.balance.intervals import wilson

SEED = "strength"


@cache
def _scenario(name: str) -> Scenario:
    """`changed` is `basic` with other units, a smaller map of the other parity, and new terrain."""
    if name != "changed":
        return load_scenario("ogre", name)
    basic = load_scenario("ogre", "basic")
    data = copy.deepcopy(basic.data)
    data["units"]["hvy"].update(attack=3, move=2)
    data["units"]["msl"].update(range=5, defence=3)
    data["units"]["gev"].update(attack=3, move=3, second_move=2)
    data["units"]["hwz"].update(attack=5, range=7, cost=3)
    data["weapons"]["sb"].update(range=3, attack=2)
    data["defender"].update(armour=16, squads=24)
    data["map"] = {
        "columns": 11,
        "low_columns": "even",
        "odd_rows": 20,
        "even_rows": 19,
        "north_rows": 6,
        "central_rows": 14,
        "craters": ["0205", "0309", "0409", "0604", "0712", "0812", "0907", "1003", "1115"],
        "ridges": ["0506-0507", "0606-0607", "0706-0707", "0210-0211", "0910-0911", "1010-1011"],
    }
    return replace(basic, name="changed", data=data)


@cache
def _wins(scenario: str, attacker: str, defender: str, games: int) -> dict[str, int]:
    bots = {"attacker": attacker, "defender": defender}
    found = simulate(
        "ogre",
        _scenario(scenario),
        seed=SEED,
        bots=bots,
        games=games,
        compare="none",
        workers=os.cpu_count() or 1,
    )
    if found["games"] != games:
        raise RuntimeError(f"Only {found['games']} of {games} games of {bots} were finished")
    return dict(found["wins"])


def _report(seat: str, bot: str, enemy: str, games: int, scenario: str = "basic") -> None:
    sides = (bot, enemy) if seat == "attacker" else (enemy, bot)
    wins = _wins(scenario, *sides, games)[seat]
    low, high = wilson(wins, games)
    print(
        f"  {scenario}: {bot} as {seat} against {enemy} wins {wins} of {games}, "
        f"{wins / games:.1%} ({low:.1%} to {high:.1%})",
        flush=True,
    )


def recruit() -> None:
    for automaton in ("collins", "mccue"):
        for bot in ("recruit", "greedy"):
            _report("defender", bot, automaton, 400)
    for bot in ("recruit", "greedy", "collins"):
        _report("attacker", bot, "recruit", 400)
    for bot in ("recruit", "greedy"):
        _report("defender", bot, "greedy", 400)
    for scenario in ("changed", "advanced", "ogre-defending", "duel", "hidden-duel"):
        games = 200 if scenario == "changed" else 100
        for seat, enemy in (("attacker", "recruit"), ("defender", "greedy")):
            for bot in ("recruit", "greedy"):
                _report(seat, bot, enemy, games, scenario)


def veteran() -> None:
    for automaton in ("collins", "mccue"):
        _report("defender", "veteran", automaton, 100)
    for seat in ("attacker", "defender"):
        for bot in ("veteran", "recruit"):
            _report(seat, bot, "recruit", 40)


def thinking() -> None:
    """Each level plays the same turns: those of a few games between recruits, while still open."""
    seconds: dict[str, list[float]] = {"recruit": [], "regular": [], "veteran": []}
    for seed in range(2):
        match = grognard.new_match(
            "ogre", seed=seed, bots=dict.fromkeys(("attacker", "defender"), "recruit")
        )
        while not match.outcome and match.turn != "Turn 7, attacker":
            match.advance(one_turn=True)
            for level, times in seconds.items() if match.to_move else ():
                twin = match.copy()
                twin.hand_over(match.to_move[0], level)
                began = time.perf_counter()
                twin.advance(one_turn=True)
                times.append(time.perf_counter() - began)
    for level, times in seconds.items():
        ratio = median(times) / median(seconds["recruit"])
        print(
            f"  {level}: {median(times):.3f} s a turn, at most {max(times):.2f}; ratio {ratio:.0f}"
        )
