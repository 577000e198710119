"""What a bot is given, what it answers, and the bot that every game has."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, NamedTuple

from grognard.engine.codec import Json, encode
from grognard.engine.dice import Cup, Dice
from grognard.engine.rules import AnyRules


class Decision(NamedTuple):
    """An action, as text or as the game's own record, and why it was chosen."""

    action: Any
    reason: str = ""


class Plan(NamedTuple):
    """What a bot has decided, with what it rolled and what it will remember."""

    seat: str
    bot: str
    decisions: Sequence[Decision]
    cup: Cup
    memory: dict[str, Json]


@dataclass(slots=True)
class Briefing:
    """All that a bot may know. Changes to `memory` are saved with the match."""

    seat: str
    rules: AnyRules
    position: Any
    """The seat's view, as the game's own dataclass. It must not be changed."""
    dice: Dice
    memory: dict[str, Json]
    actions: Callable[[], list[str]]
    preview: Callable[[str], dict[str, Json]]
    events: Callable[[], list[dict[str, Json]]]
    """What the seat has been told from its own last step onwards."""

    def view(self) -> Json:
        return encode(self.position)


class Bot(ABC):
    """A computer player. It keeps nothing in itself: a new one may be made for any decision."""

    title: ClassVar[str] = ""
    summary: ClassVar[str] = ""

    @classmethod
    def can_play(cls, rules: AnyRules, seat: str) -> bool:
        return True

    @abstractmethod
    def decide(self, briefing: Briefing) -> Sequence[Decision]:
        """One or more actions to take in order. The bot is asked again while it is to move."""


# A game's own bot by name or, from a program, a class of the author's.
BotChoice = str | type[Bot]


def guest_name(bot: type[Bot]) -> str:
    """What a record calls a bot that came from outside. Nothing is ever imported by this name."""
    return f"{bot.__module__}:{bot.__qualname__}"


class RandomBot(Bot):
    title = "Random"
    summary = "Picks any action on offer."

    def decide(self, briefing: Briefing) -> Sequence[Decision]:
        return [Decision(briefing.dice.choice(briefing.actions()))]
