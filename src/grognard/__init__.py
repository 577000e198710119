"""Grognard: a referee and an opponent for classic tabletop wargames."""

from grognard.engine.audit import Audit, verify
from grognard.engine.bot import Bot, Briefing, Decision
from grognard.engine.errors import GrognardError, IllegalAction, RecordError, SetupError
from grognard.engine.match import Match
from grognard.engine.opening import load, new_match
from grognard.engine.rules import Outcome

__all__ = [
    "Audit",
    "Bot",
    "Briefing",
    "Decision",
    "GrognardError",
    "IllegalAction",
    "Match",
    "Outcome",
    "RecordError",
    "SetupError",
    "load",
    "new_match",
    "verify",
]
