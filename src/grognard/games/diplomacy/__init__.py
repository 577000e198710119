"""Diplomacy, and Gary Gygax's Crusadomacy. The rules as played are in rules.md."""

from grognard.games.diplomacy.position import Position, Result
from grognard.games.diplomacy.verdicts import Report

__all__ = ["Position", "Report", "Result"]
