"""A sketch: the rough outlines, in longitude and latitude, from which a picture is drawn.

An outline is its corners, "lon,lat lon,lat ...". Outlines are laid down in the order of the file
and an earlier one hides a later one, so each border is written once, by whichever province comes
first; the other need only overlap it. To move a border, move the corners of the earlier outline.

On land an outline may instead be the name of a present-day country, or "Country & corners" for a
part of one, and "+" joins several outlines.
"""

import tomllib
from dataclasses import dataclass, field
from pathlib import Path

from grognard.engine.codec import decode

FOLDER = Path(__file__).parent / "sketches"

Pair = tuple[float, float]


@dataclass(frozen=True)
class Lens:
    """Enlarges the row and the column of the map that cross at a place."""

    at: str
    gain: tuple[float, ...]
    reach: tuple[float, ...]
    """In kilometres. This and the gain are across, then down."""


@dataclass(frozen=True)
class View:
    width: int
    meridian: float
    parallels: tuple[float, ...]
    edges: str
    """A place on each of the left, top, right and bottom edges."""
    lenses: tuple[Lens, ...]
    mark: int
    """The radius of a centre's mark."""


@dataclass(frozen=True)
class Ground:
    bridges: dict[str, str]
    """Lines of land across the straits that armies cross, and over lagoons."""
    channels: dict[str, str]
    """Lines of water along straits too narrow to see, and over islets in the way."""
    lakes: dict[str, str]
    """Outlines of water that is in no sea."""
    impassable: dict[str, str]
    """Land that no outline covers is impassable too."""


@dataclass(frozen=True)
class Override:
    """What is not left to the automatic placing."""

    unit: str = ""
    label: str = ""
    """Where the middle of the name goes. This and the unit give way a little if they must."""
    lines: tuple[str, ...] = ()
    angle: int | None = None


@dataclass(frozen=True)
class Sketch:
    view: View
    ground: Ground
    lands: dict[str, str]
    seas: dict[str, str]
    coasts: dict[str, str]
    """Where a fleet stands on each named coast. The nearest shore is that coast."""
    overrides: dict[str, Override] = field(default_factory=dict)


def read_sketch(name: str) -> Sketch:
    return decode(Sketch, tomllib.loads((FOLDER / f"{name}.toml").read_text("utf-8")))


def corners(text: str) -> list[Pair]:
    pairs = (corner.split(",") for corner in text.split())
    return [(float(lon), float(lat)) for lon, lat in pairs]
