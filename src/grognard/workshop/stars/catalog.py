"""A catalogue as it has been read: every row, in the catalogue's own frame."""

from dataclasses import dataclass, field
from typing import NamedTuple

from grognard.workshop.stars.astrometry import Point

ORIGIN = (0.0, 0.0, 0.0)

SMALL_PARALLAX = "parallax under 0.05 arcseconds: unsure if it was measured from the ground"
ESTIMATED = "distance estimated from colour or spectrum"
DISPUTED = "parallax and brightness disagree on the distance"
NO_ERROR = "no stated error"
NO_FAR_LIMIT = "no far limit"


class Entry(NamedTuple):
    name: str
    id: str
    position: Point | str  # in parsecs, or else why there is none
    near: float | None = None
    far: float | None = None  # may be infinite
    spectral_class: str = ""
    magnitude: float | None = None
    system: str = ""  # nothing, if it stands alone
    component: str = ""
    warnings: tuple[str, ...] = ()
    aliases: tuple[str, ...] = ()


@dataclass(frozen=True)
class Catalog:
    source: str
    credit: str
    frame: str
    entries: list[Entry] = field(repr=False)


SUN = Entry("Sun", "Sun", ORIGIN, 0.0, 0.0, "G2 V", -26.72, aliases=("Sol", "Earth"))
