"""Rivets in the balance lab: whether programming matters, and the strength of its bots."""

import random
from collections import Counter
from collections.abc import Mapping
from dataclasses import replace

from grognard.engine.bot import BotChoice
from grognard.engine.codec import Json
from grognard.engine.game import Scenario
from grognard.games.rivets.bots.levels import Recruit
from grognard.games.rivets.bots.programming import Numbers
from grognard.games.rivets.data import KINDS, Kind
from grognard.games.rivets.setting import Setting, read_data
from grognard.games.rivets.state import ENEMY, SIDES
from grognard.workshop.balance import load_scenario, simulate
from grognard.workshop.balance.intervals import wilson

SEED = "study"
Army = dict[Kind, int]
Score = Counter[str]


def changed(scenario: Scenario, integrity: Mapping[str, int], **house: int) -> Scenario:
    data: Json = scenario.data
    grades = {
        name: grade | {"integrity": integrity.get(name, grade["integrity"])}
        for name, grade in data["complexes"].items()
    }
    return replace(scenario, data=data | {"house": data["house"] | house, "complexes": grades})


def untuned(scenario: Scenario) -> Scenario:
    """The first reconstruction: soft complexes, no guards and no backlash."""
    return changed(
        scenario,
        {"inferior": 24, "superior": 30, "neutral": 12},
        assault_on=4,
        guard_bonus=0,
        backlash=0,
        integrity_per_point=6,
        opening_move=50,
        reprogram_from=1,
    )


def fielding(units: Army) -> type[Recruit]:
    class Fielding(Recruit):
        def army(self, setting: Setting, chance: random.Random) -> Army:
            return units

    return Fielding


def told_of(units: Army) -> type[Recruit]:
    """It draws its own force by lot as ever, and only its programs profit."""

    class Told(Recruit):
        def expected_enemy(self, setting: Setting) -> Numbers:
            return units

    return Told


def one_type_armies(scenario: Scenario) -> dict[Kind, Army]:
    """As many as the points and the counters allow."""
    data = read_data(scenario.data)
    most = {k: min(data.counters(k), data.points // data.boppers[k].strength) for k in KINDS}
    return {kind: {kind: number} for kind, number in most.items() if number}


def play(scenario: Scenario, bot: BotChoice, enemy: BotChoice, games: int, seed: str) -> Score:
    """Half of the games from each seat."""
    score = Score()
    for seat in SIDES:
        bots = {seat: bot, ENEMY[seat]: enemy}
        found = simulate(
            "rivets", scenario, {}, f"{seed}-{seat}", bots, games=games // 2, compare="none"
        )
        if found["crashes"]:
            raise RuntimeError(f"{found['crashes']} games crashed with the seed {seed}-{seat}")
        score.update(games=found["games"], wins=found["wins"][seat], draws=found["draws"])
        score[seat] = found["wins"][seat]
        score["first"] += found["tallies"]["first player wins"]["total"]
        score["turns"] += found["tallies"]["game turns"]["total"]
    return score


def told(scenario: Scenario, games: int, seed: str) -> Score:
    """The enemy fields each ready-made force in turn, which is what drawing by lot comes to."""
    forces = read_data(scenario.data).forces
    scores = (
        play(scenario, told_of(f.units), fielding(f.units), games // len(forces), f"{seed}-{n}")
        for n, f in enumerate(forces)
    )
    return sum(scores, Score())


def report(label: str, score: Score, counted: str = "wins") -> None:
    wins, games = score[counted], score["games"]
    low, high = wilson(wins, games)
    print(
        f"    {label} wins {wins} of {games}, {wins / games:.1%} ({low:.0%} to {high:.0%}); "
        f"{score['draws']} drawn; {score['turns'] / games:.0f} turns",
        flush=True,
    )


def examine(scenario: Scenario, games: int, seed: str = SEED) -> None:
    report("the side that is told", told(scenario, games, f"{seed}-told"))
    for kind, army in one_type_armies(scenario).items():
        # The other types have too few counters to spend even half of the points.
        number = games // 2 if kind in ("BB", "JB") else games // 10
        score = play(scenario, fielding(army), "recruit", number, f"{seed}-{kind}")
        report(f"{army[kind]} {kind} against a mixed force", score)
    report("the first player", play(scenario, "recruit", "recruit", games, seed), "first")


def study(games: int = 200) -> None:
    basic = load_scenario("rivets", "basic")
    for title, scenario in (("as played", basic), ("untuned", untuned(basic))):
        print(f"  Basic, {title}")
        examine(scenario, games)


def strength() -> None:
    basic = load_scenario("rivets", "basic")
    score = play(basic, "recruit", "random", 400, "strength")
    report(f"recruit against random ({score['red']} as red, {score['blue']} as blue)", score)
    report("veteran against recruit", play(basic, "veteran", "recruit", 40, "strength"))
