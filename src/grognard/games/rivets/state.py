"""The position, and what a seat knows of it."""

from dataclasses import dataclass, replace
from typing import Annotated, Literal, Self

from grognard.engine.codec import Between
from grognard.games.rivets.data import Kind

RED, BLUE, NEUTRAL = "red", "blue", "neutral"
SIDES = (RED, BLUE)
ENEMY = {RED: BLUE, BLUE: RED}
MISSILE_ID = "M[0-9]{1,3}"

Phase = Literal["setup", "scrap", "move", "combat", "retreat", "over"]
Count = Annotated[int, Between(0, 200)]
# By side, the type that each of its types attacks.
Programs = dict[str, dict[Kind, Kind]]


@dataclass(frozen=True, slots=True)
class Unit:
    id: str
    """Its type and number. Red's are numbered from 1, and Blue's from 21."""
    side: str
    kind: Kind
    at: str
    """The hex of a complex, if it is inside one."""
    missiles: Count = 0


@dataclass(frozen=True, slots=True)
class Complex:
    id: str
    """red, blue or neutral."""
    side: str
    """Empty until the neutral one is taken."""
    at: str
    integrity: Count
    points: Count = 0
    """Build points in store."""
    launched: Count = 0
    """Missiles fired in this turn."""


@dataclass(frozen=True, slots=True)
class Missile:
    """An air-to-ground missile in flight."""

    id: str
    side: str
    at: str
    target: str
    """The id of a complex."""


@dataclass(frozen=True, slots=True)
class Rout:
    """A retreat that is still to be made."""

    unit: str
    away_from: str
    """A hex."""


@dataclass(slots=True)
class Position:
    phase: Phase
    turn: Count
    active: str
    """Whose turn it is. Empty during the setup, as is `first`."""
    first: str
    units: dict[str, Unit]
    complexes: dict[str, Complex]
    """A destroyed neutral complex is taken out."""
    missiles: dict[str, Missile]
    programs: Programs
    """In a view, the seat's own and those that have been shown."""
    shown: Programs
    """Those revealed by an attack, until their type has had a chance to be reprogrammed."""
    lost: dict[str, int]
    """The strength that each side has had destroyed."""
    moved: tuple[str, ...]
    fired: tuple[str, ...]
    """The units that have attacked in this turn, and the complexes that have used their guns."""
    attacked: tuple[str, ...]
    routs: tuple[Rout, ...]
    """The first is the one to be decided."""

    @property
    def deciding(self) -> str:
        """The side that must act, after the setup."""
        return self.units[self.routs[0].unit].side if self.routs else self.active

    def army(self, side: str) -> list[Unit]:
        return [unit for unit in self.units.values() if unit.side == side]

    def owned(self, side: str) -> list[Complex]:
        return [each for each in self.complexes.values() if each.side == side]

    def complex_at(self, at: str) -> Complex | None:
        for each in self.complexes.values():
            if each.at == at:
                return each
        return None

    def is_inside(self, unit: Unit) -> bool:
        return self.complex_at(unit.at) is not None

    def afield(self) -> dict[str, Unit]:
        """By hex, the units that are outside the complexes."""
        found = {unit.at: unit for unit in self.units.values()}
        for each in self.complexes.values():
            found.pop(each.at, None)
        return found

    def put_in_order(self) -> None:
        """Rules go through these in order, which a file may not have kept."""
        self.units = dict(sorted(self.units.items()))
        self.complexes = dict(sorted(self.complexes.items(), key=lambda e: (e[0] == NEUTRAL, e[0])))
        self.missiles = dict(sorted(self.missiles.items()))


@dataclass(slots=True)
class State(Position):
    def copy(self) -> Self:
        return replace(
            self,
            units=dict(self.units),
            complexes=dict(self.complexes),
            missiles=dict(self.missiles),
            programs={side: dict(own) for side, own in self.programs.items()},
            shown={side: dict(own) for side, own in self.shown.items()},
            lost=dict(self.lost),
        )


@dataclass(slots=True)
class View(Position):
    """During the setup, a seat's own force and programs are pencilled in from its draft."""

    seat: str | None
