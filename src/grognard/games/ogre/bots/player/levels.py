"""The player's three levels. All have the same judgement; the higher ones test it by search."""

import random
from collections.abc import Sequence
from typing import ClassVar

from grognard.engine.bot import Bot, Briefing, Decision
from grognard.games.ogre import movement
from grognard.games.ogre.actions import Action, End, Leave
from grognard.games.ogre.bots.player import allotment, chances, force, last_stand
from grognard.games.ogre.bots.player.duelling import Duelling
from grognard.games.ogre.bots.player.manoeuvre import STANCES, Manoeuvre
from grognard.games.ogre.bots.player.raid import Raid
from grognard.games.ogre.bots.player.weights import Weights, tuned
from grognard.games.ogre.rules import OgreRules
from grognard.games.ogre.state import ATTACKER, DEFENDER, OGRE, POST_ID, State, View
from grognard.kit.search import Budget, Search
from grognard.kit.words import percent

Plan = list[Decision]

_FOREGONE = 0.03
_ALL_STANCES = (2.5, *STANCES, 0.7, 0.0)


class Recruit(Bot):
    title = "Recruit"
    summary = "Weighs each move against your best reply, and fires by exact odds. Answers at once."

    whim: ClassVar[float] = 0.22
    budget: ClassVar[Budget | None] = None
    breadth: ClassVar[int] = 1

    def weights(self) -> Weights:
        return tuned()

    def decide(self, briefing: Briefing) -> Sequence[Decision]:
        rules, view = briefing.rules, briefing.position
        assert isinstance(rules, OgreRules)
        chance = briefing.dice.generator()
        searching = self.budget is not None and self._is_worth_a_search(rules, view)
        plans = self._plans(rules, view, chance, self.breadth if searching else 1)
        if self.budget is None or len(plans) == 1:
            return plans[0]
        verdict = self._search(rules, view, self.budget).choose(
            view, [*map(_actions, plans)], chance
        )
        (action, reason), *rest = plans[verdict.plan]
        tried = f"best of {len(plans)} plans in {verdict.trials} trials"
        odds = f"{tried}, {percent(verdict.chance)} to win"
        return [Decision(action, f"{reason or 'Stands fast'} ({odds})"), *rest]

    def _is_worth_a_search(self, rules: OgreRules, view: View) -> bool:
        """Once a turn, before it moves, while the game is still open."""
        if view.phase != "movement" or view.moved.keys() - {OGRE} or view.rams:
            return False
        return (
            _FOREGONE
            < chances.defenders_chance(rules.setting, view, self.weights())
            < 1 - _FOREGONE
        )

    def _plans(self, rules: OgreRules, view: View, chance: random.Random, most: int) -> list[Plan]:
        """What it might do next, the best by its own judgement first."""
        setting, weights, end = rules.setting, self.weights(), Decision(End())
        if view.phase == "set-up":
            return [[force.set_up(setting, view, weights.defence, self.whim, chance), end]]
        if view.phase == "fire":
            return [allotment.attacks(setting, view, weights)[:1] or [end]]
        if view.phase not in ("movement", "second move"):
            return [[Decision(order) for order in rules.default_orders(view)]]
        drives = bool(movement.points_left(setting, view, OGRE))
        if setting.is_duel:
            return Duelling(setting, view, weights).plans(chance, most) if drives else [[end]]
        if view.active == ATTACKER:
            if POST_ID not in view.units and movement.can_leave(setting, view):
                return [[Decision(Leave(), "The job is done")]]
            return Raid(setting, view, weights.attack).plans(chance, most) if drives else [[end]]
        if drives and OGRE not in view.moved:
            guard = Duelling(setting, view, weights).plans(chance)[0][:-1]
            if guard:
                return [guard]
        if view.phase == "movement" and (ram := last_stand.next_ram(setting, view)):
            return [[ram]]
        manoeuvre = Manoeuvre(setting, view, weights.defence)
        return [
            [*plan, end] for plan in manoeuvre.plans(_ALL_STANCES if most > 1 else STANCES)[:most]
        ]

    def _search(self, rules: OgreRules, view: View, budget: Budget) -> Search:
        def policy(seen: View, whims: random.Random) -> list[Action]:
            return _actions(self._plans(rules, seen, whims, 1)[0])

        def valuation(state: State) -> float:
            seen = rules.view(state, view.active)
            defender = chances.defenders_chance(rules.setting, seen, self.weights())
            return defender if view.active == DEFENDER else 1 - defender

        return Search(rules, view.active, policy, valuation, budget)


class Regular(Recruit):
    title = "Regular"
    summary = "Plays its best few plans out against your reply before it chooses."

    whim = 0.15
    budget = Budget(trials=36, turns=2)
    breadth = 3


class Veteran(Recruit):
    title = "Veteran"
    summary = "Tries more plans, many more times. Thinks for a second or two a turn."

    whim = 0.1
    budget = Budget(trials=120, turns=2)
    breadth = 5


def _actions(plan: Plan) -> list[Action]:
    return [decision.action for decision in plan]
