"""The walled garden: its hexes, their names and their ground."""

from dataclasses import dataclass
from functools import lru_cache

from grognard.kit.hexes import ColumnRow, Hex, HexMap

_GRID = ColumnRow("even")


@dataclass(frozen=True)
class Lettered:
    """A column's letter and a row's number. B, D, F and so on sit half a hex further south."""

    def name(self, place: Hex) -> str:
        return f"{chr(ord('A') + place.q - 1)}{_GRID.row(place)}"

    def find(self, name: str) -> Hex:
        return _GRID.at(ord(name[0]) - ord("A") + 1, int(name[1:]))


class Garden(HexMap):
    def __init__(self, rows: tuple[str, ...]) -> None:
        signs = {
            _GRID.at(column, row): sign
            for row, line in enumerate(rows, 1)
            for column, sign in enumerate(line, 1)
        }
        super().__init__(signs, Lettered())
        self.ground = {name: signs[place] for name, place in self.hexes.items()}
        """As printed, before any work of the cannon's."""
        self.edge = tuple(name for name, near in self.neighbours.items() if len(near) < 6)
        self._discs: dict[tuple[str, int], tuple[str, ...]] = {}
        self._lines: dict[tuple[str, str], tuple[frozenset[str | None], ...]] = {}

    def within(self, name: str, reach: int) -> tuple[str, ...]:
        """The hex itself, and all that are no further from it than `reach`."""
        if (name, reach) not in self._discs:
            ranges = self.ranges(name)
            self._discs[name, reach] = tuple(each for each in ranges if ranges[each] <= reach)
        return self._discs[name, reach]

    def between(self, start: str, end: str) -> tuple[frozenset[str | None], ...]:
        """Each hex on a line of sight, or pair that it runs between. None is beyond the wall."""
        if (start, end) not in self._lines:
            (q, r), there = self.hexes[start], self.hexes[end]
            self._lines[start, end] = tuple(
                frozenset(self.name(Hex(q + dq, r + dr)) for dq, dr in stretch)
                for stretch in _sight_line(Hex(there.q - q, there.r - r))
            )
        return self._lines[start, end]


@lru_cache(maxsize=4096)
def _sight_line(offset: Hex) -> list[frozenset[Hex]]:
    return Hex(0, 0).sight_line(offset)


@lru_cache(maxsize=8)
def shared_garden(rows: tuple[str, ...]) -> Garden:
    return Garden(rows)
