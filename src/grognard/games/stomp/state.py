"""The state of a game of Stomp!, and a seat's view of it."""

from dataclasses import dataclass, field
from typing import Annotated, Literal, Self

from grognard.engine.codec import Between

Seat = Literal["giant", "elves"]
Foot = Literal["left", "right"]
Half = Literal["left heel", "left toe", "right heel", "right toe"]
Phase = Literal["set-up", "stomp", "pull", "dodge", "march", "attack", "contest"]
Ending = Literal["", "toppled", "time"]

GIANT: Seat = "giant"
ELVES: Seat = "elves"
FEET: dict[Foot, tuple[Half, Half]] = {
    "left": ("left heel", "left toe"),
    "right": ("right heel", "right toe"),
}
HALVES: tuple[Half, ...] = (*FEET["left"], *FEET["right"])
OTHER: dict[Foot, Foot] = {"left": "right", "right": "left"}
# What a dwarf in an edge hex can dig, besides a hex.
WALL = "wall"

Count = Annotated[int, Between(0, 999)]


def number_of(name: str) -> int:
    """Elves and dwarves are numbered in one series: ELF12, DWARF13."""
    return int(name.lstrip("ELFDWAR"))


@dataclass(frozen=True, slots=True)
class Elf:
    """An elf or a dwarf who is still in the garden."""

    hex: str
    rope: bool = False
    below: bool = False
    digs: str = ""
    """The hex that he is working on, or WALL. He keeps at it until he moves or it is done."""


@dataclass(slots=True)
class Position:
    """What lies on the table. Its parts are replaced, never changed, so copies can share them."""

    turn: Count
    phase: Phase
    feet: dict[Half, str]
    elves: dict[str, Elf]
    club: str | None = None
    pinned: frozenset[Half] = frozenset()
    loose_ropes: tuple[str, ...] = ()
    crushed: Count = 0
    escaped: Count = 0
    ending: Ending = ""

    # This turn
    stepped: frozenset[Foot] = frozenset()
    moved: dict[str, Count] = field(default_factory=dict)
    """Movement points spent, by each elf who has moved."""
    caught: frozenset[str] = frozenset()
    """The elves whose rope has been thrown already."""
    attacks: dict[str, Half] = field(default_factory=dict)

    # Stomp 1999
    shots: Count = 0
    """What is left in the cannon. A swing of the club leaves nothing."""
    blasted: frozenset[str] = frozenset()
    """Hexes that the cannon has made clear."""

    # The prison camp
    tunnels: frozenset[str] = frozenset()
    entrances: frozenset[str] = frozenset()
    """The tunnel hexes that open to the garden."""
    pits: dict[str, Annotated[int, Between(1, 99_999)]] = field(default_factory=dict)
    """Unfinished entrances, in parts of `Setting.whole_pit`."""
    faces: dict[str, Count] = field(default_factory=dict)
    """Turns of work on unfinished extensions."""
    walls: dict[str, Count] = field(default_factory=dict)
    """Turns of work on the wall, by edge hex. At `Setting.wall_turns` it is breached."""
    used: frozenset[str] = frozenset()
    """The hexes of tunnels that somebody has left in this turn."""

    @property
    def active(self) -> Seat:
        """Whose turn it is. In the giant's, the elves may have to dodge."""
        return GIANT if self.phase in ("stomp", "pull", "dodge") else ELVES

    def sandal(self, foot: Foot) -> tuple[str, str]:
        heel, toe = FEET[foot]
        return self.feet[heel], self.feet[toe]

    def free_halves(self) -> list[Half]:
        return [half for half in HALVES if half not in self.pinned]

    def standing(self) -> dict[str, str]:
        """The elves above ground, by hex."""
        return {elf.hex: name for name, elf in self.elves.items() if not elf.below}

    def underground(self) -> dict[str, str]:
        return {elf.hex: name for name, elf in self.elves.items() if elf.below}

    def obstacles(self) -> set[str]:
        """The hexes of the feet and the club."""
        return {*self.feet.values(), *([self.club] if self.club else ())}

    @classmethod
    def of(cls, other: "Position") -> Self:
        return cls(*[getattr(other, name) for name in Position.__dataclass_fields__])


@dataclass(slots=True)
class State(Position):
    def copy(self) -> "State":
        return State.of(self)


@dataclass(slots=True)
class View(Position):
    seat: str | None = None
    shown: tuple[int, ...] | None = None
    """The fingers in the seat's own draft. Empty if it has left them to chance."""
