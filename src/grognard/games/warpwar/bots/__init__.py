"""The computer players."""

from collections.abc import Mapping

from grognard.engine.bot import Bot

ROSTER: Mapping[str, type[Bot]] = {}
