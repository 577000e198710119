"""The players: the hive of the article, and the three levels that take any side."""

from collections.abc import Sequence
from typing import ClassVar

from grognard.engine.bot import Bot, Briefing, Decision
from grognard.engine.rules import AnyRules
from grognard.games.melee.actions import Action
from grognard.games.melee.bots.chances import chance
from grognard.games.melee.bots.field import Temper, is_close
from grognard.games.melee.bots.plans import plan
from grognard.games.melee.rules import MeleeRules
from grognard.kit.search import Budget, Search

SINGLE_MINDED = Temper(caution=0.4, is_hive=True)
_TEMPERS = (
    Temper(),
    Temper(caution=0.1, keeps_line=False, guard=0),
    Temper(caution=1.6, stand_off=4, guard=1.5),
    Temper(caution=3, stand_off=7, guard=0),
    Temper(is_hasty=True),
)


class Hive(Bot):
    title = "Hive"
    summary = "Fights as the article says that Hymenopterans do: for food, together, and no longer."

    @classmethod
    def can_play(cls, rules: AnyRules, seat: str) -> bool:
        return isinstance(rules, MeleeRules) and rules.setting.is_hive(seat)

    def decide(self, briefing: Briefing) -> Sequence[Decision]:
        assert isinstance(briefing.rules, MeleeRules)
        return plan(briefing.rules, briefing.position, SINGLE_MINDED)


class Recruit(Bot):
    title = "Recruit"
    summary = "Takes the best blow that each figure can reach, and minds its flanks."
    budget: ClassVar[Budget | None] = None

    def decide(self, briefing: Briefing) -> Sequence[Decision]:
        rules, view, seat = briefing.rules, briefing.position, briefing.seat
        assert isinstance(rules, MeleeRules)
        if not self.budget or rules.phase(view) != "move":
            return plan(rules, view, Temper())
        plans: dict[tuple[Action, ...], list[Decision]] = {}
        for decisions in (plan(rules, view, temper) for temper in _TEMPERS):
            plans.setdefault(tuple(each.action for each in decisions), decisions)
        if len(plans) == 1 or not is_close(rules.bout(view), seat):
            return next(iter(plans.values()))
        search = Search(
            rules,
            seat,
            lambda view, _: [each.action for each in plan(rules, view, Temper())],
            lambda state: chance(rules.bout(state), seat),
            self.budget,
        )
        verdict = search.choose(view, list(plans), briefing.dice.generator())
        return list(plans.values())[verdict.plan]


class Regular(Recruit):
    title = "Regular"
    summary = "Plays out the turn in several ways, bold and careful, and takes the best."
    budget = Budget(trials=30, turns=1, doubt=0.05)


class Veteran(Recruit):
    title = "Veteran"
    summary = "Plays out the turn in several ways, many times each."
    budget = Budget(trials=100, turns=1, doubt=0.05)
