"""What a ship is made of, its secret record, and the counter that everybody sees."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from operator import add, le, sub
from typing import Annotated, Literal, get_args

from grognard.engine.codec import Between
from grognard.games.warpwar.orders import Number, Order

Part = Literal["pd", "beam", "screen", "tubes", "missiles", "racks"]
PARTS: tuple[Part, ...] = get_args(Part)
MISSILES_A_POINT = 3
MOST_DAMAGE = 999_999


def missile_points(missiles: int) -> int:
    """What they cost, and the damage that they can take. An odd one or two count as three."""
    return -(-missiles // MISSILES_A_POINT)


@dataclass(frozen=True, slots=True)
class Parts:
    pd: Number = 0
    beam: Number = 0
    screen: Number = 0
    tubes: Number = 0
    missiles: Number = 0
    racks: Number = 0

    def __getitem__(self, part: Part) -> int:
        amount: int = getattr(self, part)
        return amount

    def __iter__(self) -> Iterator[int]:
        return iter((self.pd, self.beam, self.screen, self.tubes, self.missiles, self.racks))

    def __bool__(self) -> bool:
        return any(self)

    def __add__(self, other: "Parts") -> "Parts":
        return Parts(*map(add, self, other))

    def __sub__(self, other: "Parts") -> "Parts":
        return Parts(*map(sub, self, other))

    def __str__(self) -> str:
        return " ".join(f"{part} {n}" for part, n in zip(PARTS, self, strict=True) if n)

    def plus(self, part: Part, amount: int) -> "Parts":
        return replace(self, **{part: self[part] + amount})

    def fits(self, limit: "Parts") -> bool:
        return all(map(le, self, limit))

    @property
    def in_points(self) -> "Parts":
        """The same, with missiles counted in threes."""
        return replace(self, missiles=missile_points(self.missiles))

    @property
    def points(self) -> int:
        """The cost without a warp generator, and the damage that would destroy them."""
        simple = self.pd + self.beam + self.screen + self.tubes + self.racks
        return simple + missile_points(self.missiles)

    def after(self, damage: "Parts") -> "Parts":
        """What is left, when each point of damage to the missiles has cost up to three."""
        lost = min(self.missiles, damage.missiles * MISSILES_A_POINT)
        return self - replace(damage, missiles=lost)

    @property
    def shorthand(self) -> str:
        """As on a record sheet: PD5 B3 S2."""
        letters = ("PD", "B", "S", "T", "M", "SR")
        return " ".join(f"{letter}{n}" for letter, n in zip(letters, self, strict=True) if n)


NOTHING = Parts()


@dataclass(frozen=True, slots=True)
class Record:
    """What only the owner knows of a ship."""

    built: Parts
    now: Parts
    carrier: str = ""

    @property
    def has_firepower(self) -> bool:
        """Empty tubes count, since they can be reloaded."""
        now = self.now
        return now.pd > 0 and (now.beam > 0 or (now.tubes > 0 and self.built.missiles > 0))


@dataclass(frozen=True, slots=True)
class Ship:
    """A ship's counter, with all that it has given away."""

    side: str
    at: str
    """A hex, ORBIT or RESERVE. Empty while it is out of sight: carried, or not yet deployed."""
    is_warpship: bool = False
    tech: Annotated[int, Between(0, 99)] = 0
    model: str = ""
    """Its line on the Kchul ship chart, if it came from there."""
    shown: Parts = NOTHING
    """The most that it has used of each part. For missiles, all that it has fired."""
    damage: Annotated[int, Between(0, MOST_DAMAGE)] = 0
    """All that it has ever taken. Repairs are secret."""
    last: Order | None = None
    """Its orders in the latest round that it fought."""

    @property
    def kind(self) -> str:
        return "warpship" if self.is_warpship else "systemship"
