"""Fit the weights of Stomp's winning chances, and try them on games that they have not seen."""

from math import exp
from operator import mul
from statistics import fmean

import grognard
from grognard.games.stomp.bots.chances import WEIGHTS, signs
from grognard.games.stomp.game import GAME
from grognard.games.stomp.rules import StompRules
from grognard.games.stomp.state import ELVES

Sample = tuple[tuple[float, ...], bool]
_RATES = (0.05,) * 8 + (0.02,) * 6 + (0.005,) * 4 + (0.001,) * 2


def samples(seed: str, games: int) -> list[Sample]:
    """The position as each side's turn begins, and whether the elves went on to win."""
    found: list[Sample] = []
    for number in range(games):
        for scenario in GAME.scenarios:
            bots = {"giant": "recruit", "elves": "recruit"}
            match, seen = grognard.new_match("stomp", scenario, {}, f"{seed}-{number}", bots), []
            assert isinstance(match.rules, StompRules)
            while not match.outcome:
                if match.standing.game.turn:
                    seen.append(signs(match.rules.setting, match.standing.game))
                match.advance(one_turn=True)
            found += [(each, ELVES in match.outcome.winners) for each in seen]
    return found


def _chance(weights: list[float], seen: tuple[float, ...]) -> float:
    return 1 / (1 + exp(-sum(map(mul, weights, seen))))


def fitted(lessons: list[Sample]) -> list[float]:
    weights, lessons = [0.0] * len(lessons[0][0]), sorted(lessons, key=hash)  # games are mixed up
    for rate in _RATES:
        for seen, won in lessons:
            error = rate * (won - _chance(weights, seen))
            weights = [weight + error * sign for weight, sign in zip(weights, seen, strict=True)]
    return [round(weight, 2) for weight in weights]


def run() -> None:
    weights, trial = fitted(samples("fit", 80)), samples("trial", 25)
    print(f"  WEIGHTS = {tuple(weights)}")
    for name, tried in (("these", weights), ("those in use", list(WEIGHTS)), ("even odds", [])):
        error = fmean((won - _chance(tried, seen)) ** 2 for seen, won in trial)
        print(f"  Brier score of {name}: {error:.3f}")


if __name__ == "__main__":
    run()
