"""Choosing among plans by playing each of them out, for any game.

The search is given a view, never the state. Each trial samples a state that fits the view, so it
can learn nothing that its seat does not know.
"""

import math
import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from statistics import fmean, variance
from typing import Any

from grognard.engine.dice import Cup, Dice
from grognard.engine.errors import IllegalAction
from grognard.engine.events import Referee
from grognard.engine.rules import AnyRules

Plan = Sequence[Any]
# The next actions for the seat whose view it is. While orders are simultaneous, its whole draft.
Policy = Callable[[Any, random.Random], Plan]
# The searching seat's chance to win from a state that is not yet final.
Valuation = Callable[[Any], float]


@dataclass(frozen=True)
class Budget:
    """Counts, not seconds, so that a search always comes out the same."""

    trials: int
    turns: int
    """How many turns a trial plays, counting the one in hand."""
    doubt: float = 0.03
    """How far the plans' true chances are expected to differ. Less makes it slower to switch."""


@dataclass(frozen=True)
class Verdict:
    plan: int
    chance: float
    trials: int


class _QuickCup(Cup):
    """Dice for imagined games, which nobody will audit."""

    __slots__ = ("_chance",)

    def __init__(self, chance: random.Random) -> None:
        self._chance = chance

    def roll(self, stream: str, sides: int) -> int:
        return int(self._chance.random() * sides) + 1


@dataclass(frozen=True)
class Search:
    rules: AnyRules
    seat: str
    policy: Policy
    valuation: Valuation
    budget: Budget

    def choose(self, view: Any, plans: Sequence[Plan], chance: random.Random) -> Verdict:
        """The best of the plans, of which the first is the favourite.

        Each round drops the worse half of the challengers. All plans meet the same dice, and a
        challenger's lead counts only as far as the trials can tell it from luck.
        """
        results: list[list[float]] = [[] for _ in plans]
        challengers = list(range(1, len(plans)))
        rounds = max(1, len(challengers)).bit_length()
        for _ in range(rounds):
            each = max(2, self.budget.trials // rounds // (len(challengers) + 1))
            for seed in [chance.getrandbits(48) for _ in range(each)]:
                for number in (0, *challengers):
                    results[number].append(self.trial(view, plans[number], seed))
            challengers.sort(key=lambda number: -self._lead(results[number], results[0]))
            del challengers[max(1, len(challengers) // 2) :]
        margin = self.budget.doubt / 4  # the favourite has its own reasons
        leads = challengers and self._lead(results[challengers[0]], results[0]) > margin
        best = challengers[0] if leads else 0
        return Verdict(best, fmean(results[best]), sum(map(len, results)))

    def _lead(self, results: Sequence[float], favourite: Sequence[float]) -> float:
        gaps = [own - other for own, other in zip(results, favourite, strict=True)]
        noise = variance(gaps) / len(gaps)
        return math.fsum(gaps) / len(gaps) / (1 + noise / self.budget.doubt**2)

    def trial(self, view: Any, plan: Plan, seed: int) -> float:
        """Play the plan and then the policy, and say how good the result is, from 0 to 1."""
        rules, dice = self.rules, random.Random(seed)
        referee = Referee(_QuickCup(dice))
        state = rules.sample(view, Dice(referee.cup, "sample"))
        opening: Plan | None = plan
        for number in range(self.budget.turns):
            # Reseeding each turn brings the plans' dice back into step after they have parted.
            dice.seed(seed + 2 * number + 1)
            whims, turn = random.Random(seed + 2 * number + 2), rules.turn(state)
            while rules.turn(state) == turn:
                self._step(state, opening, referee, whims)
                opening = None
                if outcome := rules.outcome(state):
                    return outcome.share(self.seat, rules.seats)
        return self.valuation(state)

    def _step(self, state: Any, plan: Plan | None, referee: Referee, whims: random.Random) -> None:
        rules, seats = self.rules, self.rules.to_move(state)

        def orders(seat: str) -> Plan:
            is_planned = plan is not None and seat == self.seat
            return (plan or ()) if is_planned else self.policy(rules.view(state, seat), whims)

        if rules.is_simultaneous(state):
            rules.resolve(state, {seat: tuple(orders(seat)) for seat in seats}, referee)
            return
        seat = seats[0]
        for number, action in enumerate(orders(seat)):
            try:
                rules.check(rules.view(state, seat), action)
            except IllegalAction:
                if number == 0:
                    raise
                return  # the dice have overtaken the plan
            rules.apply(state, seat, action, referee)
            if seat not in rules.to_move(state) or rules.outcome(state):
                return
