"""Stars, their systems and a map of them. Every length is in parsecs, from the Sun."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from grognard.workshop.stars import astrometry
from grognard.workshop.stars.astrometry import Point


class Star(NamedTuple):
    """One row of a catalogue, placed in a map's frame."""

    name: str
    id: str
    x: float
    y: float
    z: float
    distance: float
    error: float | None = None  # half of far - near; None if either is unknown
    near: float | None = None  # None if the catalogue states no error
    far: float | None = None  # None beside a near limit: only the direction is known
    doubtful: bool = False
    spectral_class: str = ""  # as the catalogue spells it
    magnitude: float | None = None  # apparent
    system: str = ""  # the id of its system
    component: str = ""
    warnings: tuple[str, ...] = ()

    @property
    def position(self) -> Point:
        return self.x, self.y, self.z

    @property
    def spherical(self) -> Point:
        """Distance, longitude and latitude. Angles are in degrees."""
        return astrometry.spherical(self.position)

    @property
    def cylindrical(self) -> Point:
        """Rho, theta in degrees, and z."""
        return astrometry.cylindrical(self.position)

    @property
    def class_letter(self) -> str:
        """One of OBAFGKM and the like, D for a white dwarf, or nothing if it is unknown."""
        return astrometry.class_letter(self.spectral_class)


class System(NamedTuple):
    """Stars that share one point of the map, which is that of the first."""

    name: str
    id: str
    position: Point
    stars: tuple[Star, ...]

    @property
    def primary(self) -> Star:
        return self.stars[0]


class Link(NamedTuple):
    """A jump between two systems, given by their places in `StarMap.systems`."""

    start: int
    end: int
    length: float


@dataclass(frozen=True)
class StarMap:
    stars: tuple[Star, ...]  # nearest the centre first
    systems: tuple[System, ...]  # likewise; the Sun is here even if the catalogue lacks it
    centre: Point
    centre_name: str
    radius: float
    frame: str  # galactic, equatorial (J2000) or b1950
    unit: str  # pc or ly, for display only
    source: str
    credit: str
    mark_above: float  # per cent of the distance
    drop_above: float
    jump: float | None
    links: tuple[Link, ...]
    route: tuple[Link, ...]  # in the order and direction of travel
    left_out: Mapping[str, int]  # rows of the catalogue, by reason

    @property
    def title(self) -> str:
        centre = "the Sun" if self.centre_name == "Sun" else self.centre_name
        return f"Stars within {self.length(self.radius)} of {centre}"

    def in_unit(self, parsecs: float) -> float:
        return parsecs * astrometry.PER_PARSEC[self.unit]

    def length(self, parsecs: float) -> str:
        """Such as `4.37 ly`."""
        return f"{round(self.in_unit(parsecs), 2):.10g} {self.unit}"
