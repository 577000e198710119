"""How a table is run, as distinct from the rules of its game."""

from dataclasses import dataclass, replace
from typing import Annotated, Literal

from grognard.engine.codec import Between
from grognard.host.schedule import Schedule

Press = Literal["full", "public", "none"]
Meanwhile = Literal["bot", "default", "pause"]
LONGEST_GRACE = 7 * 24 * 60
MOST_MISSES = 9


@dataclass(frozen=True)
class HouseRules:
    schedule: Schedule = Schedule()  # noqa: RUF009 - it is frozen
    grace_minutes: Annotated[int, Between(0, LONGEST_GRACE)] = 12 * 60
    misses: Annotated[int, Between(1, MOST_MISSES)] = 2
    """How many deadlines a player may miss in a row before his seat opens."""
    meanwhile: Meanwhile = "bot"
    """What becomes of an open seat until a replacement comes."""
    press: Press = "full"
    anonymous: bool = False
    private: bool = False
    """Kept out of the lobby, and joined only by its invitation link."""
    spectators: bool = True
    random_seats: bool = False

    def dealt_afresh(self) -> "HouseRules":
        return replace(self, random_seats=True)
