"""The state of a game of Ogre, and a seat's view of it."""

from dataclasses import dataclass, field
from functools import lru_cache
from typing import Annotated, Literal

from grognard.engine.codec import Between
from grognard.games.ogre.data import POST

Seat = Literal["attacker", "defender"]
Phase = Literal["secret table", "initiative", "set-up", "movement", "fire", "second move"]

ATTACKER: Seat = "attacker"
DEFENDER: Seat = "defender"
# In an action, a seat's own Ogre. Each seat has at most one.
OGRE = "OGRE"
TREADS = "TREADS"
POST_ID = POST.upper()

Count = Annotated[int, Between(0, 999)]
Rolls = tuple[int, ...]
# For each column of the combat table, the rolls that hit.
SecretTable = dict[str, Rolls]
# By seat, and then by how many shots had been called: the most points it then spent in one turn.
Paces = dict[Seat, dict[str, Count]]
RAM = "ram"


def enemy_of(seat: Seat) -> Seat:
    return DEFENDER if seat == ATTACKER else ATTACKER


@lru_cache(maxsize=1024)
def code_of(name: str) -> str:
    """The kind of a numbered unit or weapon: hvy for HVY2."""
    return name.rstrip("0123456789").lower()


def by_number(name: str) -> tuple[str, int, str]:
    """Sorts INF2 before INF10."""
    return code_of(name), len(name), name


@dataclass(frozen=True, slots=True)
class Unit:
    """One vehicle, howitzer, squad or command post. They all belong to the defender."""

    kind: str
    hex: str
    disabled: Annotated[int, Between(0, 2)] = 0
    """How many of its side's turns must begin before it recovers."""


@dataclass(frozen=True, slots=True)
class Ogre:
    mark: str
    treads: Count
    weapons: tuple[str, ...]
    """Those that can still fire."""
    launched: tuple[str, ...] = ()
    hex: str | None = None
    status: Literal["waiting", "active", "escaped", "destroyed"] = "waiting"


@dataclass(frozen=True, slots=True)
class Shot:
    """What is said aloud of an attack in the hidden duel, or of one side's share of a ram."""

    turn: Count
    at: Seat
    target: str
    odds: str
    roll: Count = 0
    """0 if none was needed."""
    strength: Count = 0
    """The treads at stake. Against a weapon it is not called."""
    range: Count = 0

    @property
    def is_ram(self) -> bool:
        return self.odds == RAM


@dataclass(frozen=True, slots=True)
class Book:
    """One side's secrets."""

    table: SecretTable
    damage: dict[str, Count] = field(default_factory=dict)
    """By a shot's number, how many treads or weapons it took."""


@dataclass(frozen=True, slots=True)
class Papers:
    """The hidden duel's records. Shots are numbered from 1, so that a patch adds only the last."""

    shots: dict[str, Shot] = field(default_factory=dict)
    paces: Paces = field(default_factory=dict)
    books: dict[Seat, Book] = field(default_factory=dict)

    def shots_in_order(self) -> tuple[Shot, ...]:
        return tuple(self.shots[str(number)] for number in range(1, len(self.shots) + 1))


@dataclass(slots=True)
class Position:
    """What lies on the table. Its parts are replaced, never changed, so copies can share them."""

    turn: Count
    active: Seat
    first: Seat
    phase: Phase
    ogres: dict[Seat, Ogre]
    units: dict[str, Unit] = field(default_factory=dict)
    moved: dict[str, Count] = field(default_factory=dict)
    """Movement points spent in this phase."""
    fired: frozenset[str] = frozenset()
    rams: Count = 0
    swept: frozenset[str] = frozenset()
    """Hexes whose infantry has had its one antipersonnel attack this turn."""
    losses: dict[str, Count] = field(default_factory=dict)
    last_stir: Count = 0
    """The last turn in which anything was damaged or an Ogre moved."""
    stopped: bool = False

    def ogre_on_map(self, seat: Seat) -> Ogre | None:
        ogre = self.ogres.get(seat)
        return ogre if ogre and ogre.status == "active" else None

    def ogre_hex(self, seat: Seat) -> str | None:
        ogre = self.ogres.get(seat)
        return ogre.hex if ogre and ogre.status == "active" else None

    def units_at(self, place: str) -> list[str]:
        return [name for name, unit in self.units.items() if unit.hex == place]

    def stacks(self) -> dict[str, list[str]]:
        stacks: dict[str, list[str]] = {}
        for name, unit in self.units.items():
            stacks.setdefault(unit.hex, []).append(name)
        return stacks


@dataclass(slots=True)
class State(Position):
    papers: Papers | None = None

    def copy(self) -> "State":
        return State(
            self.turn,
            self.active,
            self.first,
            self.phase,
            self.ogres.copy(),
            self.units.copy(),
            self.moved.copy(),
            self.fired,
            self.rams,
            self.swept,
            self.losses.copy(),
            self.last_stir,
            self.stopped,
            self.papers,
        )

    def sort_units(self) -> None:
        """Their order settles ties, so it must not depend on how the state was come by."""
        self.units = {name: self.units[name] for name in sorted(self.units, key=by_number)}


@dataclass(slots=True)
class View(Position):
    seat: str | None = None
    shots: tuple[Shot, ...] = ()
    paces: Paces | None = None
    books: dict[Seat, Book] | None = None
    """Those that the seat may read. None in a game that hides nothing."""
