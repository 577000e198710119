"""A dungeon as plain data: the plan, the monsters, who lives where, and how that came about."""

from dataclasses import dataclass
from typing import Literal

Square = tuple[int, int]
"""Column and row, from 0 at the top left."""
Motive = Literal["lair", "water", "food", "prey", "treasure", "refuge"]
Tag = Literal["water", "food", "treasure", "dark"]
Deed = Literal[
    "placed", "arrived", "passed", "repelled", "fought", "tired", "barred", "merged", "settled",
    "left", "trapped", "rested", "grew", "dug",
]  # fmt: skip

MOTIVES: tuple[Motive, ...] = ("lair", "water", "food", "prey", "treasure", "refuge")
TAGS: tuple[Tag, ...] = ("water", "food", "treasure", "dark")
ROCK, FLOOR, DOOR, SECRET_DOOR, ENTRANCE = "#", ".", "+", "S", "E"
WATER, FOOD, TREASURE, DARK, PILLAR = "~", "%", "$", "*", "o"
MOST_ROOMS = 2000


@dataclass(frozen=True)
class Kind:
    """One row of a monster table. `number` is the dice for a group's size, such as 2d6+1."""

    name: str
    plural: str
    frequency: int
    number: str
    power: float
    faction: str
    digs: bool = False
    motives: tuple[Motive, ...] = ()
    notes: str = ""

    def counted(self, heads: int) -> str:
        return f"{heads} {self.name if heads == 1 else self.plural}"


@dataclass(frozen=True)
class Monsters:
    """Two factions are neutral unless they are paired here. Each is friendly with itself."""

    kinds: tuple[Kind, ...]
    friends: tuple[tuple[str, str], ...] = ()
    enemies: tuple[tuple[str, str], ...] = ()

    def kind(self, name: str) -> Kind:
        return next(kind for kind in self.kinds if kind.name == name)


@dataclass(frozen=True)
class Band:
    """So many of one kind, by its `name`."""

    kind: str
    heads: int


@dataclass(frozen=True)
class Group:
    """The residents of one room. It has several bands if friends of another kind have joined."""

    number: int
    room: int
    bands: tuple[Band, ...]
    power: float
    motive: Motive | None
    """What it settled for. A group that was placed, or that dug its room, has none."""
    placed: bool
    entrance: str
    """The nearest that it can reach without meeting an enemy."""
    way_out: tuple[int, ...]
    """The rooms on the way there."""

    @property
    def heads(self) -> int:
        return sum(band.heads for band in self.bands)


@dataclass(frozen=True)
class Room:
    number: int
    name: str
    squares: tuple[Square, ...]
    tags: tuple[Tag, ...] = ()
    notes: str = ""
    hoards: tuple[int, ...] = ()
    """The room in which each of its treasures first lay."""
    remains: tuple[Band, ...] = ()
    dug_by: str = ""


@dataclass(frozen=True)
class Entrance:
    letter: str
    square: Square


@dataclass(frozen=True)
class Placement:
    """Residents that the referee asks for, such as "6 goblins", and where he asked."""

    room: int
    residents: str
    source: str


@dataclass(frozen=True)
class Plan:
    """A map. `rows` has a character for each square."""

    title: str
    rows: tuple[str, ...]
    rooms: tuple[Room, ...]
    entrances: tuple[Entrance, ...]
    placements: tuple[Placement, ...] = ()


@dataclass(frozen=True)
class Event:
    arrival: int
    """How many groups had come in by then."""
    deed: Deed
    group: int
    room: int | None
    text: str


@dataclass(frozen=True)
class Dungeon:
    seed: str
    built: Plan
    """As it was before anything came."""
    plan: Plan
    """As it is now."""
    monsters: Monsters
    groups: tuple[Group, ...]
    history: tuple[Event, ...]
    arrivals: int
    wanted: int
    """How many rooms were to be occupied."""

    @property
    def title(self) -> str:
        return self.plan.title
