"""What every purposeful bot on the map shares: which question each phase asks."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random

from grognard.engine.bot import Bot, Briefing, Decision
from grognard.games.warpwar.actions import End
from grognard.games.warpwar.orders import Order
from grognard.games.warpwar.rules import WarpWarRules
from grognard.games.warpwar.setting import Setting
from grognard.games.warpwar.state import View


@dataclass
class Turn:
    """A briefing, in the game's own types."""

    briefing: Briefing
    rules: WarpWarRules
    setting: Setting
    view: View

    @cached_property
    def chance(self) -> Random:
        return self.briefing.dice.generator()

    @property
    def written(self) -> dict[str, Order]:
        """The orders that the draft already holds, by ship."""
        return {each.ship: each for each in self.view.draft if isinstance(each, Order)}

    @property
    def unordered(self) -> list[str]:
        """The ships in the battle that have no order, and are not being picked up."""
        written = self.written
        settled = {*written, *(order.load for order in written.values())}
        return [name for name in self.view.fighting(self.view.side) if name not in settled]


class Player(Bot):
    def decide(self, briefing: Briefing) -> Sequence[Decision]:
        rules, view = briefing.rules, briefing.position
        assert isinstance(rules, WarpWarRules)
        if not rules.setting.on_map:
            return self.at_planet(briefing)
        turn = Turn(briefing, rules, rules.setting, view)
        match view.phase:
            case "build":
                return list(self.purchases(turn)) or [Decision(End(), "Nothing more to buy.")]
            case "move":
                return [*self.moves(turn), Decision(End(), "Every ship is where it should be.")]
            case "transfer":
                return [*self.transfers(turn), Decision(End(), "No systemship needs moving.")]
            case "orders":
                return [*self.orders(turn), Decision("ready", "Every ship has its orders.")]
            case "damage":
                return [*self.aftermath(turn), Decision("ready", "Nothing is left to decide.")]
        return [Decision(each, "One is as good as another.") for each in rules.default_orders(view)]

    @abstractmethod
    def at_planet(self, briefing: Briefing) -> Sequence[Decision]: ...

    @abstractmethod
    def purchases(self, turn: Turn) -> Iterable[Decision]:
        """It is asked again until it buys nothing."""

    @abstractmethod
    def moves(self, turn: Turn) -> Iterable[Decision]: ...

    @abstractmethod
    def transfers(self, turn: Turn) -> Iterable[Decision]: ...

    @abstractmethod
    def orders(self, turn: Turn) -> Iterable[Decision]: ...

    def aftermath(self, turn: Turn) -> Iterable[Decision]:
        """With no decisions, the referee places the damage and the escapes."""
        return ()
