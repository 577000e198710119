"""The real player, at three levels."""

from random import Random
from typing import ClassVar

from grognard.games.diplomacy.bots.appraisal import Appraisal
from grognard.games.diplomacy.bots.planner import Planner
from grognard.games.diplomacy.bots.player import Player, Turn
from grognard.games.diplomacy.bots.search import Budget, Search
from grognard.games.diplomacy.orders import Order
from grognard.games.diplomacy.situation import Situation

_WHIM = 0.33
"""Enough that it cannot be read, and does not try the same thing for ever."""


class Recruit(Player):
    title = "Recruit"
    summary = "Plans supported attacks and guards its centres. Answers at once."

    def moves(self, turn: Turn, chance: Random) -> list[Order]:
        return Planner(Appraisal(turn.now, turn.power, turn.seen)).plan(turn.written, chance, _WHIM)

    def judgement(self, now: Situation, power: str) -> Appraisal:
        return Appraisal(now, power)


class Regular(Recruit):
    title = "Regular"
    summary = "Tries a few plans against the orders that it expects of you."
    budget: ClassVar[Budget] = Budget(guesses=8, plans=8, revisions=16)

    def moves(self, turn: Turn, chance: Random) -> list[Order]:
        favourite = super().moves(turn, chance)
        return Search(turn, chance).best(self.budget, favourite)


class Veteran(Regular):
    title = "Veteran"
    summary = "Tries many more plans, against many more guesses at your orders."
    budget: ClassVar[Budget] = Budget(guesses=32, plans=40, revisions=160)
