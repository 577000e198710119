"""What became of each order."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from grognard.games.diplomacy.board import Board, Unit
from grognard.games.diplomacy.orders import Order
from grognard.games.diplomacy.situation import Situation


@dataclass(frozen=True)
class Report:
    power: str
    order: str
    """As it was understood or, if it was not, as it was written."""
    succeeded: bool
    reason: str
    legal: bool = True
    parsed: Order | None = None

    def __str__(self) -> str:
        return f"{self.power}: {self.order} ({self.reason})"


def report(board: Board, power: str, order: Order, succeeded: bool, reason: str) -> Report:
    return Report(power, order.spelt(board.short), succeeded, reason, parsed=order)


class Played(NamedTuple):
    """A phase's orders carried out. The calendar has not yet moved on."""

    after: Situation
    dislodged: list[Unit]
    explain: Callable[[], list[Report]]
    """Reasons are put into words only if somebody asks."""
