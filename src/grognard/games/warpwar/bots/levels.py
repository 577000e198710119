"""The real player, at three levels."""

from collections.abc import Iterable, Sequence
from typing import ClassVar

from grognard.engine.bot import Briefing, Decision
from grognard.games.warpwar.bots import designs, siege, triage
from grognard.games.warpwar.bots.player import Player, Turn
from grognard.games.warpwar.bots.strategy import Strategy
from grognard.games.warpwar.bots.tactics import Round


class Recruit(Player):
    title = "Recruit"
    summary = "Designs its own ships, and mixes its orders so that you cannot read them."
    level: ClassVar[str] = "recruit"
    replies: ClassVar[int] = 5
    """How many times in a round each side's plans are joined by a best reply to the other's."""

    def at_planet(self, briefing: Briefing) -> Sequence[Decision]:
        return siege.decide(briefing, self.level)

    def purchases(self, turn: Turn) -> Iterable[Decision]:
        return designs.purchases(turn)

    def moves(self, turn: Turn) -> Iterable[Decision]:
        return Strategy(turn).decisions()

    def transfers(self, turn: Turn) -> Iterable[Decision]:
        return Strategy(turn).transfers()

    def orders(self, turn: Turn) -> Iterable[Decision]:
        battle = Round(turn)
        return battle.decisions(battle.mix(self.replies))

    def aftermath(self, turn: Turn) -> Iterable[Decision]:
        return triage.decisions(turn)


class Regular(Recruit):
    title = "Regular"
    summary = "Weighs more plans in each round, so its mix has fewer gaps."
    level = "regular"
    replies = 14


class Veteran(Recruit):
    title = "Veteran"
    summary = "Solves each round most closely."
    level = "veteran"
    replies = 32
