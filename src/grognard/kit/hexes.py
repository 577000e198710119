"""Flat-topped hexes. Axial coordinates inside; printed numbers only as names."""

import heapq
import math
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum
from fractions import Fraction
from typing import Literal, NamedTuple, Protocol, Self


class Direction(Enum):
    NORTH = (0, -1)
    NORTH_EAST = (1, -1)
    SOUTH_EAST = (1, 0)
    SOUTH = (0, 1)
    SOUTH_WEST = (-1, 1)
    NORTH_WEST = (-1, 0)

    @property
    def eastward(self) -> int:
        """1, 0 or -1."""
        return self.value[0]

    @property
    def opposite(self) -> "Direction":
        return Direction((-self.value[0], -self.value[1]))

    def __str__(self) -> str:
        return self.name.lower().replace("_", "-")


class Hex(NamedTuple):
    """`q` is the column. `r` rises by one with each step south or south-west."""

    q: int
    r: int

    def step(self, direction: Direction) -> "Hex":
        dq, dr = direction.value
        return Hex(self.q + dq, self.r + dr)

    def distance(self, other: "Hex") -> int:
        dq, dr = self.q - other.q, self.r - other.r
        return max(abs(dq), abs(dr), abs(dq + dr))

    def sight_line(self, other: "Hex") -> list[frozenset["Hex"]]:
        """What lies between two centres: each hex crossed, or the pair whose edge it runs along.

        A hex that is only touched at a corner is not crossed.
        """
        dq, dr = other.q - self.q, other.r - self.r
        run = (dq - dr, dq + 2 * dr, -2 * dq - dr)  # across each of a hex's three pairs of sides
        stretches: dict[tuple[Fraction, Fraction], set[Hex]] = {}
        for q in range(min(0, dq) - 1, max(0, dq) + 2):
            for r in range(min(0, dr) - 1, max(0, dr) + 2):
                if 3 * abs(dq * r - dr * q) > max(map(abs, run)):
                    continue  # all its corners lie on one side of the line
                enters, leaves = Fraction(0), Fraction(1)
                for pace, middle in zip(run, (q - r, q + 2 * r, -2 * q - r), strict=True):
                    if pace:
                        low, high = sorted(Fraction(middle + side, pace) for side in (-1, 1))
                        enters, leaves = max(enters, low), min(leaves, high)
                    elif abs(middle) > 1:
                        leaves = enters
                if 0 < enters < leaves < 1:
                    stretches.setdefault((enters, leaves), set()).add(Hex(self.q + q, self.r + r))
        return [frozenset(stretches[each]) for each in sorted(stretches)]

    @property
    def southing(self) -> int:
        """How far south the centre lies, in half hexes."""
        return 2 * self.r + self.q

    def centre(self, side: float = 1) -> tuple[float, float]:
        return 1.5 * side * self.q, math.sqrt(3) / 2 * side * self.southing


class Numbering(Protocol):
    """Many numbers are valid in more than one numbering, so a map must state which it uses."""

    def name(self, place: Hex) -> str: ...

    def find(self, name: str) -> Hex: ...


@dataclass(frozen=True)
class ColumnRow:
    """CCRR. `low` says which columns sit half a hex further south."""

    low: Literal["odd", "even"]

    def at(self, column: int, row: int) -> Hex:
        return Hex(column, row - self._drop(column))

    def row(self, place: Hex) -> int:
        return place.r + self._drop(place.q)

    def name(self, place: Hex) -> str:
        return f"{place.q:02}{self.row(place):02}"

    def find(self, name: str) -> Hex:
        return self.at(int(name[:2]), int(name[2:]))

    def _drop(self, column: int) -> int:
        return (column + (self.low == "even")) // 2


@dataclass(frozen=True)
class Diagonals:
    """AABB. A rises to the south-east and B to the south-west; both rise to the south."""

    a_offset: int
    b_offset: int

    @classmethod
    def covering(cls, places: Collection[Hex]) -> Self:
        """The numbering in which both diagonals start from 01."""
        return cls(1 - min(q + r for q, r in places), 1 - min(r for _, r in places))

    def name(self, place: Hex) -> str:
        return f"{place.q + place.r + self.a_offset:02}{place.r + self.b_offset:02}"

    def find(self, name: str) -> Hex:
        r = int(name[2:]) - self.b_offset
        return Hex(int(name[:2]) - self.a_offset - r, r)


class HexMap:
    """The hexes of one map, known by their printed names."""

    def __init__(self, places: Iterable[Hex], numbering: Numbering) -> None:
        self.hexes = {numbering.name(place): place for place in places}
        self._names = {place: name for name, place in self.hexes.items()}
        self._ranges: dict[str, dict[str, int]] = {}
        self.neighbours = {
            name: tuple(near for way in Direction if (near := self.step(name, way)))
            for name in self.hexes
        }

    def name(self, place: Hex) -> str | None:
        return self._names.get(place)

    def step(self, name: str, direction: Direction) -> str | None:
        return self._names.get(self.hexes[name].step(direction))

    def direction(self, name: str, neighbour: str) -> Direction:
        here, there = self.hexes[name], self.hexes[neighbour]
        return Direction((there.q - here.q, there.r - here.r))

    def ranges(self, name: str) -> Mapping[str, int]:
        """The distance from one hex to every hex, as a shot flies."""
        if name not in self._ranges:
            here = self.hexes[name]
            self._ranges[name] = {other: here.distance(to) for other, to in self.hexes.items()}
        return self._ranges[name]


# For each hex, the hexes that one step can reach.
Links = Mapping[str, Sequence[str]]


def flood(links: Links, starts: Iterable[str], avoid: Collection[str] = ()) -> dict[str, int]:
    """Steps from the nearest start to every hex that can be reached without entering `avoid`."""
    steps = dict.fromkeys(starts, 0)
    queue = list(steps)
    for here in queue:
        for there in links[here]:
            if there not in steps and there not in avoid:
                steps[there] = steps[here] + 1
                queue.append(there)
    return steps


def routes(
    links: Links, start: str, limit: int, stops: Collection[str] = ()
) -> dict[str, tuple[str, ...]]:
    """A shortest path to each hex within `limit` steps. It may end in a stop but not pass one."""
    paths: dict[str, tuple[str, ...]] = {start: ()}
    queue = [start]
    for here in queue:
        path = paths[here]
        if len(path) < limit and (here not in stops or not path):
            for there in links[here]:
                if there not in paths:
                    paths[there] = (*path, there)
                    queue.append(there)
    del paths[start]
    return paths


class Route(NamedTuple):
    cost: int
    path: tuple[str, ...]


def cheapest_routes(
    links: Links, start: str, limit: int, cost: Callable[[str], int | None]
) -> dict[str, Route]:
    """The same over terrain. `cost` is that of entering a hex, or None if it cannot be entered."""
    found = {start: Route(0, ())}
    frontier = [(0, start)]
    while frontier:
        spent, here = heapq.heappop(frontier)
        for there in links[here]:
            # A hex costs the same from any side, so the first way found to it is the cheapest.
            if there not in found and (toll := cost(there)) is not None and spent + toll <= limit:
                found[there] = Route(spent + toll, (*found[here].path, there))
                heapq.heappush(frontier, (spent + toll, there))
    del found[start]
    return found
