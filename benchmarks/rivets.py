"""Rivets in the balance lab: whether programming matters, and the strength of its bots.

`python -m benchmarks.rivets` studies any scenario, and docs/lab.md explains the figures.
"""

import argparse
import random
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from grognard.engine.bot import BotChoice
from grognard.engine.codec import Json
from grognard.engine.errors import GrognardError
from grognard.engine.game import Scenario
from grognard.games.rivets.bots.levels import Recruit
from grognard.games.rivets.bots.programming import Numbers
from grognard.games.rivets.data import KINDS, Kind
from grognard.games.rivets.setting import Setting, read_data
from grognard.games.rivets.state import ENEMY, SIDES
from grognard.workshop.balance import load_scenario, simulate
from grognard.workshop.balance.intervals import wilson

SEED = "final"
GAMES, FEW_GAMES = 600, 120
FEWEST_GAMES = 40  # the shortest trials then have a game from each seat
MOST_GAMES = 1_000_000
Army = dict[Kind, int]
Score = Counter[str]


def untuned(scenario: Scenario) -> Scenario:
    """With soft complexes, strong guns, no guards and no backlash, which makes the game a race."""
    data: Json = scenario.data
    soft = {"inferior": {"integrity": 24, "gun": 5}, "superior": {"integrity": 30, "gun": 6}}
    soft["neutral"] = {"integrity": 12}
    grades = {name: grade | soft.get(name, {}) for name, grade in data["complexes"].items()}
    house = data["house"] | {
        "assault_on": 4,
        "guard_bonus": 0,
        "backlash": 0,
        "integrity_per_point": 6,
        "opening_move": 50,
        "reprogram_from": 1,
    }
    return replace(scenario, data=data | {"house": house, "complexes": grades})


def fielding(*armies: Army) -> type[Recruit]:
    class Fielding(Recruit):
        def army(self, setting: Setting, chance: random.Random) -> Army:
            return chance.choice(armies)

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


def examine(scenario: Scenario, games: int = GAMES, seed: str = SEED) -> None:
    data = read_data(scenario.data)
    report("the side that is told", told(scenario, games, f"{seed}-told"))
    report("the first player", play(scenario, "recruit", "recruit", games, seed), "first")
    for kind, army in one_type_armies(scenario).items():
        # An army that cannot spend most of its points loses so often that few games show it.
        number = games // 2 if data.cost(army) > 0.75 * data.points else games // 20
        score = play(scenario, fielding(army), "recruit", number, f"{seed}-{kind}")
        report(f"{army[kind]} {kind} against a mixed force", score)
    heavy = [force.units for force in data.forces if force.units.get("BB")]
    light = [force.units for force in data.forces if not force.units.get("BB")]
    if heavy and light:
        # A match tells its bots apart by name.
        rival = type("Rival", (fielding(*light),), {})
        score = play(scenario, fielding(*heavy), rival, games // 2, f"{seed}-heavy")
        report("a force with Big Boppers against one without", score)


def study() -> None:
    basic = load_scenario("rivets", "basic")
    print("  basic")
    examine(basic)
    print("  basic, untuned")
    examine(untuned(basic), FEW_GAMES)
    for name in ("learning", "intermediate", "advanced"):
        print(f"  {name}")
        examine(load_scenario("rivets", name), FEW_GAMES)


def strength() -> None:
    basic = load_scenario("rivets", "basic")
    score = play(basic, "recruit", "random", 400, "strength")
    report(f"recruit against random ({score['red']} as red, {score['blue']} as blue)", score)
    report("veteran against recruit", play(basic, "veteran", "recruit", 40, "strength"))


def main(words: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(
        prog="python -m benchmarks.rivets", description="Does programming matter in Rivets?"
    )
    parser.add_argument("--scenario", default="basic", help="a built-in scenario, or a file")
    parser.add_argument("--games", type=int, default=GAMES, help="for the longest trials")
    parser.add_argument("--seed", default=SEED)
    parser.add_argument("--untuned", action="store_true", help="with no guards or backlash")
    arguments = parser.parse_args(words)
    if not FEWEST_GAMES <= arguments.games <= MOST_GAMES:
        parser.error(f"--games must be from {FEWEST_GAMES} to {MOST_GAMES:,}")
    try:
        scenario = load_scenario("rivets", arguments.scenario)
        examine(
            untuned(scenario) if arguments.untuned else scenario, arguments.games, arguments.seed
        )
    except GrognardError as error:
        parser.error(str(error))


if __name__ == "__main__":
    main()
