"""A bot's own copy of the board, on which it tries a turn before playing it."""

import random

from grognard.engine.bot import Decision
from grognard.engine.dice import Cup
from grognard.engine.events import Referee
from grognard.games.stomp.actions import Action
from grognard.games.stomp.rules import StompRules
from grognard.games.stomp.state import Position, State


class Rehearsal:
    def __init__(self, rules: StompRules, position: Position, chance: random.Random) -> None:
        self.rules, self.setting, self.chance = rules, rules.setting, chance
        self.state = State.of(position)
        self.decisions: list[Decision] = []
        self._referee = Referee(Cup(b"", {}))

    def do(self, action: Action, reason: str = "") -> None:
        self.rules.apply(self.state, self.state.active, action, self._referee)
        self.decisions.append(Decision(action, reason))

    @property
    def is_over(self) -> bool:
        return self.rules.outcome(self.state) is not None
