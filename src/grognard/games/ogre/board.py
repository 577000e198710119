"""The map: its areas, its edges, and who can go where."""

from collections.abc import Mapping
from functools import lru_cache

from grognard.engine.errors import DataError
from grognard.games.ogre.data import MapData
from grognard.kit import hexes
from grognard.kit.hexes import ColumnRow, Diagonals, Direction, HexMap

NORTH, CENTRAL, SOUTH = "North", "Central", "South"
# Where an Ogre waits before it enters: one step from every hex of that edge.
BEYOND_NORTH, BEYOND_SOUTH = "north edge", "south edge"

Path = tuple[str, ...]


class Board:
    """Hexes go by their names in the numbering that the match uses."""

    def __init__(self, data: MapData, numbering: str) -> None:
        self._modern = modern = ColumnRow(data.low_columns)
        places = [
            modern.at(column, row)
            for column in range(1, data.columns + 1)
            for row in range(1, (data.odd_rows if column % 2 else data.even_rows) + 1)
        ]
        self.map = HexMap(places, modern if numbering == "modern" else Diagonals.covering(places))
        self.hexes, self.ranges = self.map.hexes, self.map.ranges
        self.centre_column = (data.columns + 1) // 2
        self.craters = frozenset(self._named(number, "craters") for number in data.craters)
        self.ridges = tuple(self._hexside(side) for side in data.ridges)
        self.open = tuple(name for name in self.hexes if name not in self.craters)
        self.rows = {name: modern.row(place) for name, place in self.hexes.items()}
        self.areas = {
            name: NORTH
            if row <= data.north_rows
            else CENTRAL
            if row <= data.central_rows
            else SOUTH
            for name, row in self.rows.items()
        }
        self.north_edge = self._edge(Direction.NORTH)
        self.south_edge = self._edge(Direction.SOUTH)
        self._last_rows = {self.hexes[name].q: row for name, row in self.rows.items()}
        self.links = self._link(frozenset())
        self._armour_links = self._link(frozenset(map(frozenset, self.ridges)))
        if not self.open or len(hexes.flood(self.links, self.open[:1])) < len(self.open):
            raise DataError("must not cut the map in two", "map", "craters")
        if not (self.north_edge and self.south_edge):
            raise DataError("must leave a way in at the north and south edges", "map", "craters")
        self.routes = lru_cache(maxsize=1536)(self._routes)
        self.walks = lru_cache(maxsize=400)(self._walks)

    def at(self, column: int, row: int) -> str | None:
        return self.map.name(self._modern.at(column, row))

    def steps_to_south_edge(self, name: str) -> int:
        return self._last_rows[self.hexes[name].q] - self.rows[name]

    def _routes(
        self, start: str, limit: int, crosses_ridges: bool, stops: Path
    ) -> Mapping[str, Path]:
        return hexes.routes(
            self.links if crosses_ridges else self._armour_links, start, limit, stops
        )

    def _walks(
        self, goals: Path, crosses_ridges: bool = True, avoid: Path = ()
    ) -> Mapping[str, int]:
        """Steps to the nearest goal, from every hex that has a way there."""
        return hexes.flood(self.links if crosses_ridges else self._armour_links, goals, avoid)

    def _link(self, barriers: frozenset[frozenset[str]]) -> dict[str, Path]:
        links = {
            name: tuple(
                there
                for there in near
                if there not in self.craters and frozenset((name, there)) not in barriers
            )
            for name, near in self.map.neighbours.items()
        }
        return links | {BEYOND_NORTH: self.north_edge, BEYOND_SOUTH: self.south_edge}

    def _edge(self, direction: Direction) -> Path:
        return tuple(name for name in self.open if self.map.step(name, direction) is None)

    def _named(self, number: str, field: str) -> str:
        name = self.map.name(self._modern.find(number))
        if name is None:
            raise DataError(f"{number} is not on the map", "map", field)
        return name

    def _hexside(self, side: str) -> tuple[str, str]:
        one, other = (self._named(number, "ridges") for number in side.split("-"))
        if other not in self.map.neighbours[one]:
            raise DataError(f"the hexes of {side} do not touch", "map", "ridges")
        return one, other


# A board remembers routes that it has found, so matches on the same map share one.
shared_board = lru_cache(maxsize=8)(Board)
