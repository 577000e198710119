"""The computer players at Eldon's planet."""

from grognard.engine.bot import Briefing, Decision
from grognard.games.warpwar.bots.siege.rule_of_thumb import greedy

__all__ = ["decide", "greedy"]


def decide(briefing: Briefing, level: str) -> list[Decision]:
    return greedy(briefing)
