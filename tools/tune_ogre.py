"""Tune Ogre's real player by self-play, and rewrite its weights.toml.

    python -m tools.tune_ogre judgement --rounds 20    # the weights that it plays by
    python -m tools.tune_ogre attack --rounds 10       # the attacker's alone, which learn slower
    python -m tools.tune_ogre duel --rounds 6
    python -m tools.tune_ogre chances                  # then the fit of winning chances

Every game is played with weights jogged at random, and each weight then moves in the direction
that went with better results. Seeds here are text, so none is among the benchmarks' numbers.
"""

import argparse
import math
import random
from collections.abc import Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from dataclasses import asdict, replace
from pathlib import Path
from statistics import fmean
from typing import Any

import numpy

import grognard
from grognard.engine.bot import BotChoice
from grognard.games.ogre.bots.player import chances, weights
from grognard.games.ogre.bots.player.levels import Recruit
from grognard.games.ogre.bots.player.race import Race
from grognard.games.ogre.bots.player.weights import Weights
from grognard.games.ogre.rules import OgreRules
from grognard.games.ogre.setting import Setting
from grognard.games.ogre.state import View

JOG = 0.35
"""The standard deviation of a jog, in the logarithm of a weight."""
SELF = "self"
# Self-play alone breeds a defence that expects only a clever Ogre, so the automata take part too.
ATTACKERS = (SELF, "collins", SELF, "mccue", SELF, "greedy", "collins", "mccue")
SCENARIOS = ("basic",) * 6 + ("advanced",)

Jog = dict[str, float]


def _jogged(base: Weights, part: str, jog: Jog) -> Weights:
    old = getattr(base, part)
    new: Any = replace(old, **{name: getattr(old, name) * math.exp(by) for name, by in jog.items()})
    return replace(base, **{part: new})


def _player(judgement: Weights) -> type[Recruit]:
    return type(f"Recruit{id(judgement)}", (Recruit,), {"weights": lambda self: judgement})


def _positions(
    scenario: str, seed: str, bots: dict[str, BotChoice], options: dict[str, int] | None = None
) -> Iterator[tuple[Setting, View]]:
    """The position at the start of each turn, until the result is beyond doubt."""
    match = grognard.new_match("ogre", scenario, options, seed, bots)
    assert isinstance(match.rules, OgreRules)
    setting = match.rules.setting
    while True:
        match.advance(one_turn=True)
        view = match.standing.view(match.rules, None)
        yield setting, view
        if match.outcome or chances.foregone(setting, view) is not None:
            return


def _score(setting: Setting, view: View) -> float:
    """For the defender. The margin counts a little, which makes the results less noisy."""
    won = chances.foregone(setting, view)
    if setting.is_duel:
        return 0.5 if won is None else won
    if won == 0:
        return -0.6 * view.ogres["attacker"].treads / setting.new_ogre("attacker").treads
    race = Race(setting, view)
    return 0.6 + 0.04 * min(10, race.to_goal.get(race.here, 0))


def _trial(job: tuple[Weights, str, str, str, str]) -> tuple[dict[str, Jog], float, bool]:
    base, scenario, attacker, seed, what = job
    chance = random.Random(seed)
    parts = ["defence", *["attack"] * (attacker == SELF)] if what == "judgement" else [what]
    jogs = {
        part: {name: chance.gauss(0, JOG) for name in asdict(getattr(base, part))} for part in parts
    }
    defence = base if what == "attack" else _jogged(base, parts[0], jogs[parts[0]])
    attack = _jogged(base, "attack", jogs.get("attack", {}))
    bots: dict[str, BotChoice] = {"defender": _player(defence)}
    bots["attacker"] = _player(attack) if attacker == SELF else attacker
    *_, (setting, view) = _positions(scenario, seed, bots)
    return jogs, _score(setting, view), chances.foregone(setting, view) == 1


def tune(pool: Executor, best: Weights, what: str, games: int, rate: float, label: str) -> Weights:
    """One round."""
    scenarios = ("duel",) if what == "duel" else SCENARIOS
    attackers = {"duel": (SELF, "greedy"), "attack": (SELF,)}.get(what, ATTACKERS)
    jobs = [
        (best, scenarios[n % len(scenarios)], attackers[n % len(attackers)], f"{label}-{n}", what)
        for n in range(games)
    ]
    kinds: dict[tuple[str, str], list[tuple[dict[str, Jog], float, bool]]] = {}
    for job, result in zip(jobs, pool.map(_trial, jobs, chunksize=8), strict=True):
        kinds.setdefault(job[1:3], []).append(result)
    slopes: dict[str, dict[str, list[float]]] = {}
    for results in kinds.values():
        usual = fmean(score for _, score, _ in results)
        for jogs, score, _ in results:
            for part, jog in jogs.items():
                surprise = (score - usual) * (-1 if part == "attack" else 1)
                for name, by in jog.items():
                    slopes.setdefault(part, {}).setdefault(name, []).append(surprise * by / JOG)
    for part, names in slopes.items():
        best = _jogged(best, part, {name: rate * fmean(each) for name, each in names.items()})
    shown = {
        who: fmean(won for *_, won in r) for (where, who), r in kinds.items() if where != "advanced"
    }
    print(
        label, "defender wins:", ", ".join(f"{who} {p:.0%}" for who, p in shown.items()), flush=True
    )
    return best


def _examples(job: tuple[Weights, str, int]) -> list[tuple[list[float], float]]:
    base, scenario, number = job
    player = _player(base)
    others: list[BotChoice] = [player, player, player, "greedy"]
    attackers = [*others, "collins"] if scenario in ("basic", "advanced") else others
    chance = random.Random(number)
    bots = {"attacker": chance.choice(attackers), "defender": chance.choice(others)}
    options = {} if scenario == "duel" else {"fewer_armour": chance.choice([0, 0, 0, 3])}
    *positions, (setting, last) = _positions(scenario, f"fit-{number}", bots, options)
    won = chances.foregone(setting, last)
    won = (0.5 if setting.is_duel else 1) if won is None else won
    return [(chances.signs(setting, view), won) for _, view in positions]


def fit(pool: Executor, base: Weights, scenarios: tuple[str, ...], games: int) -> tuple[float, ...]:
    """Logistic regression by Newton's method, judged on a fifth of the games that it never saw."""
    jobs = [(base, scenarios[n % len(scenarios)], n) for n in range(games)]
    played = list(pool.map(_examples, jobs, chunksize=8))

    def table(some: list[list[tuple[list[float], float]]]) -> tuple[Any, Any]:
        rows = [row for game in some for row in game]
        return numpy.array([signs for signs, _ in rows]), numpy.array([won for _, won in rows])

    (x, y), (unseen, truth) = table(played[games // 5 :]), table(played[: games // 5])
    fitted, ridge = numpy.zeros(x.shape[1]), numpy.eye(x.shape[1])
    for _ in range(25):
        p = 1 / (1 + numpy.exp(-x @ fitted))
        fitted += numpy.linalg.solve((x.T * p * (1 - p)) @ x + ridge, x.T @ (y - p) - fitted)
        if scenarios == ("duel",):
            # Each sign is a lead. Winners ram more, but a lost tread must not count as good.
            x[:, fitted < 0] = 0
    error = numpy.mean((1 / (1 + numpy.exp(-unseen @ fitted)) - truth) ** 2)
    guess = numpy.mean((y.mean() - truth) ** 2)
    print(f"{scenarios[0]}: Brier score {error:.3f}, against {guess:.3f} for the overall rate")
    return tuple(map(float, fitted))


def save(best: Weights) -> None:
    lines = ["# Written by tools/tune_ogre.py. weights.py says what each figure means."]
    tables = asdict(best)
    for name in ("post_chances", "duel_chances"):
        lines.append(f"{name} = {[round(figure, 3) for figure in tables.pop(name)]}")
    for part, figures in tables.items():
        lines += [
            "",
            f"[{part}]",
            *(f"{name} = {float(f'{n:.3g}')}" for name, n in figures.items()),
        ]
    path = Path(weights.__file__).with_suffix(".toml")
    path.write_text("\n".join(lines) + "\n", encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.tune_ogre")
    parser.add_argument("what", choices=["judgement", "attack", "duel", "chances"])
    parser.add_argument("--rounds", type=int, default=10)
    parser.add_argument("--games", type=int, default=280, help="in each round, or for each fit")
    parser.add_argument("--rate", type=float, default=3, help="how far a round moves the weights")
    parser.add_argument("--label", default="tune", help="the start of every seed")
    given, best = parser.parse_args(), weights.tuned()
    with ProcessPoolExecutor() as pool:
        if given.what == "chances":
            post = fit(pool, best, (*SCENARIOS, "ogre-defending"), given.games)
            save(
                replace(
                    best, post_chances=post, duel_chances=fit(pool, best, ("duel",), given.games)
                )
            )
            return
        for number in range(given.rounds):
            label = f"{given.label}-{number}"
            save(best := tune(pool, best, given.what, given.games, given.rate, label))


if __name__ == "__main__":
    main()
