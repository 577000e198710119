"""The computer players. None of them reads or writes press."""

from grognard.engine.bot import Bot, RandomBot

ROSTER: dict[str, type[Bot]] = {"recruit": RandomBot}
