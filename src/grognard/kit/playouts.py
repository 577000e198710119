"""A bot for any game: it tries each action, and plays on from there at random."""

import random
from collections.abc import Sequence
from typing import Any, ClassVar

from grognard.engine.bot import Bot, Briefing, Decision
from grognard.engine.procedure import READY
from grognard.engine.rules import AnyRules
from grognard.kit.search import Budget, Search
from grognard.kit.words import percent


class PlayoutBot(Bot):
    trials: ClassVar[int] = 200
    """For one decision, shared among its actions. Each gets at least two."""
    turns: ClassVar[int] = 20
    """How far a trial is played, counting the turn in hand."""

    def worth(self, rules: AnyRules, state: Any, seat: str) -> float:
        """The seat's chance to win where a trial stops short of the end."""
        return 1 / len(rules.seats)

    def decide(self, briefing: Briefing) -> Sequence[Decision]:
        rules, view, seat = briefing.rules, briefing.position, briefing.seat
        chance = briefing.dice.generator()

        def at_random(seen: Any, whims: random.Random) -> list[Any]:
            actions = list(rules.actions(seen))
            return [whims.choice(actions)] if actions else []

        hand_in = [Decision(READY)] * rules.is_simultaneous(rules.sample(view, briefing.dice))
        plans = [[action] for action in rules.actions(view)]
        chance.shuffle(plans)
        del plans[max(1, self.trials // 2) :]
        if len(plans) < 2:
            return [*(Decision(action) for (action,) in plans), *hand_in]
        budget = Budget(self.trials, self.turns)
        search = Search(rules, seat, at_random, lambda end: self.worth(rules, end, seat), budget)
        verdict = search.choose(view, plans, chance)
        reason = f"Of {len(plans)} tried, this comes out best, at {percent(verdict.chance)}."
        return [Decision(plans[verdict.plan][0], reason), *hand_in]
