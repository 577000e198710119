"""A game as it is registered: its scenarios, its bots, and the way to its rules."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, ClassVar

from grognard.engine.bot import Bot, RandomBot
from grognard.engine.codec import Json
from grognard.engine.errors import SetupError, pick
from grognard.engine.options import Option, Value
from grognard.engine.rules import AnyRules, Outcome

Shelf = dict[str, Json]


@dataclass(frozen=True)
class Scenario:
    name: str
    title: str
    summary: str
    """Two lines on what the players are trying to do."""
    data: dict[str, Json]
    """Everything that the rules read: map, units, tables. It is copied into each record."""
    opponents: dict[str, str] = field(default_factory=dict)
    """The bots that a newcomer is given, by seat."""


@dataclass(frozen=True)
class Terms:
    """All that is fixed when a match begins."""

    game: str
    rules_version: int
    scenario: str
    scenario_data: dict[str, Json]
    options: dict[str, Json]
    from_shelf: dict[str, Json] = field(default_factory=dict)


class Game(ABC):
    name: ClassVar[str]
    title: ClassVar[str]
    summary: ClassVar[str]
    rules_version: ClassVar[int] = 1
    """Raised whenever an old record might no longer replay step for step."""
    own_bots: ClassVar[Mapping[str, type[Bot]]] = {}
    stand_in: ClassVar[str] = "random"
    """The bot that takes over when a player asks for one."""
    has_dice: ClassVar[bool] = True
    example_action: ClassVar[str] = ""
    brief_turns: ClassVar[str] = ""
    """What the turns are that its rules call brief, if any are."""
    scenario_notes: ClassVar[Mapping[str, str]] = {}
    """Comments for an exported scenario, by dotted key. A `*` stands for any name."""

    @property
    @abstractmethod
    def scenarios(self) -> Mapping[str, Scenario]:
        """The built-in scenarios. The first is the default."""

    def options(self, scenario_data: dict[str, Json]) -> tuple[Option, ...]:
        return ()

    @abstractmethod
    def rules(self, terms: Terms) -> AnyRules:
        """The rules under these terms. Raises DataError if the scenario's data is unsound."""

    def without_people(
        self, scenario_data: dict[str, Json], options: Mapping[str, Value]
    ) -> dict[str, Value]:
        """The options for a match of bots alone, which cannot agree to stop."""
        return dict(options)

    def take_from_shelf(
        self, shelf: Shelf, scenario: str, options: Mapping[str, Value], bots: Mapping[str, str]
    ) -> dict[str, Json]:
        """What a new match needs from its player's shelf.

        A host adds the key `others`: the seats that the shelf's owner does not play.
        """
        return {}

    def shelve(self, shelf: Shelf, terms: Terms, seat: str, outcome: Outcome) -> Shelf:
        """The shelf of whoever played `seat`, now that the match is over. Must be pure."""
        return shelf

    def tallies(self, rules: Any, view: Any) -> dict[str, int]:
        """What is worth counting in a balance study, from the spectator's view at the end."""
        return {}

    def chances(self, rules: Any, view: Any) -> dict[str, float] | None:
        """An estimate of each seat's chance to win from here, if the game can make one."""
        return None

    def features(self, rules: Any, view: Any) -> list[float] | None:
        """The view as numbers from 0 to 1, always as many, for bots that learn."""
        return None

    @property
    def bots(self) -> Mapping[str, type[Bot]]:
        return {**self.own_bots, "random": self.own_bots.get("random", RandomBot)}

    def bots_for(self, rules: AnyRules, seat: str) -> list[str]:
        return [name for name, bot in self.bots.items() if bot.can_play(rules, seat)]

    def pick_bot(self, rules: AnyRules, seat: str, name: str) -> str:
        name = pick("bot", name, self.bots)
        if not self.bots[name].can_play(rules, seat):
            raise SetupError(
                f"The bot {name} cannot play the {seat} in this scenario. "
                f"Choose from: {', '.join(self.bots_for(rules, seat))}."
            )
        return name
