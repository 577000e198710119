"""The star map: hexes, the stars on them, and the warplines between."""

from dataclasses import dataclass
from typing import Annotated

from grognard.engine.codec import Between, Matching
from grognard.engine.errors import DataError, quoted
from grognard.kit.hexes import Diagonals, Hex, HexMap, flood

ENDS = ("north", "south")

StarName = Annotated[str, Between(1, 40)]
HexNumber = Annotated[str, Matching("[0-9]{4}", "a hex number such as 0606")]
Bases = Annotated[tuple[StarName, ...], Between(1, 6)]


@dataclass(frozen=True)
class MapData:
    """Hex AABB is on the map if AA - BB is within `half_width`, and AA + BB from top to bottom."""

    half_width: Annotated[int, Between(1, 20)]
    top: Annotated[int, Between(1, 80)]
    bottom: Annotated[int, Between(4, 100)]
    stars: Annotated[dict[StarName, HexNumber], Between(2, 200)]
    warplines: Annotated[
        tuple[Annotated[tuple[StarName, ...], Between(2, 2)], ...], Between(0, 400)
    ]
    north: Bases
    south: Bases
    """Each end's bases. Where a scenario uses only one, it is the first."""


class StarMap(HexMap):
    def __init__(self, data: MapData, bases: int) -> None:
        if not data.half_width <= data.top <= data.bottom - 2:
            raise DataError("must be at least half_width, and at least 2 less than bottom", "top")
        places = (
            Hex(column, (height - column) // 2)
            for height in range(data.top, data.bottom + 1)
            for column in range(-data.half_width, data.half_width + 1)
            if (height - column) % 2 == 0
        )
        super().__init__(places, Diagonals(0, 0))
        self.stars = self._stars(data)
        """By hex, the star's name."""
        lines = [self._find(data, line, "warplines", n) for n, line in enumerate(data.warplines)]
        self.warplines = tuple(sorted({(min(line), max(line)) for line in lines}))
        ends = {end: self._find(data, getattr(data, end), end) for end in ENDS}
        if set(ends["north"]) & set(ends["south"]):
            raise DataError("shares a base with north", "south")
        self.bases = {end: found[:bases] for end, found in ends.items()}
        self.links = dict(self.neighbours)
        """For each hex, those that one movement point reaches."""
        for one, other in self.warplines:
            for here, there in ((one, other), (other, one)):
                if there not in self.links[here]:
                    self.links[here] = (there, *self.links[here])
        self._steps: dict[str, dict[str, int]] = {}

    def steps(self, place: str) -> dict[str, int]:
        """The fewest movement points from one hex to each other, with nobody in the way."""
        if place not in self._steps:
            self._steps[place] = flood(self.links, [place])
        return self._steps[place]

    def called(self, place: str) -> str:
        return self.stars.get(place, place)

    def _stars(self, data: MapData) -> dict[str, str]:
        stars: dict[str, str] = {}
        for name, place in sorted(data.stars.items()):
            if place not in self.hexes:
                raise DataError(f"{place} is not on the map", "stars", name)
            if stars.setdefault(place, name) != name:
                raise DataError(f"{place} already holds {quoted(stars[place])}", "stars", name)
        return stars

    @staticmethod
    def _find(data: MapData, names: tuple[str, ...], *path: str | int) -> tuple[str, ...]:
        for name in names:
            if name not in data.stars:
                raise DataError(f"{quoted(name)} is not among the stars", *path)
            if names.count(name) > 1:
                raise DataError(f"names {quoted(name)} twice", *path)
        return tuple(data.stars[name] for name in names)
