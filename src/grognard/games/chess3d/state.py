"""What is stored, and what a seat is shown. Nothing is hidden in chess."""

from dataclasses import dataclass, field, replace
from typing import Annotated, Literal

from grognard.engine.codec import Between, Matching

CellName = Annotated[str, Matching("I{1,3}[a-h][1-8]", "a cell such as IId4")]
Key = Annotated[str, Matching("[0-9a-f]{16}", "16 hexadecimal digits")]
Ending = Literal["", "checkmate", "stalemate", "repetition", "quiet moves", "bare kings"]


@dataclass(slots=True)
class State:
    position: Annotated[str, Between(1, 400)]
    earlier: Annotated[tuple[Key, ...], Between(0, 400)] = ()
    """The keys of the positions since the last capture or pawn's move."""
    last: Annotated[tuple[CellName, ...], Between(0, 2)] = ()
    """Where the last move began and ended."""
    taken: Annotated[str, Matching("[PNBRQpnbrq]{0,62}", "the letters of men")] = ""
    ending: Ending = ""

    def copy(self) -> "State":
        return replace(self)


@dataclass(slots=True)
class View(State):
    seat: str | None = None
    to_move: str = ""
    men: dict[str, str] = field(default_factory=dict)
    """By cell, FEN's letter."""
    is_check: bool = False
