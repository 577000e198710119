"""The floor: its hexes and megahexes, the room that a figure takes, and lines of sight."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from typing import Literal, NamedTuple, get_args

from grognard.engine.errors import DataError
from grognard.games.melee.data import WALL, Facing
from grognard.kit.hexes import Direction, Hex, HexMap, flood

FACINGS: tuple[Facing, ...] = get_args(Facing)
Aspect = Literal["front", "side", "rear"]
_STEPS = tuple(direction.value for direction in Direction)
# By size, facing north with the head at the origin: the body, front, sides and rear.
_SHAPES = {
    1: ([], [(0, -1), (1, -1), (-1, 0)], [(1, 0), (-1, 1)], [(0, 1)]),
    2: ([(0, 1)], [(0, -1), (1, -1), (-1, 0)], [(1, 0), (-1, 1), (1, 1), (-1, 2)], [(0, 2)]),
    3: (
        [(0, 1), (1, 0)],
        [(0, -1), (1, -1), (-1, 0), (-1, 1)],
        [(2, -1), (2, 0), (-1, 2), (0, 2)],
        [(1, 1)],
    ),
}


class Pose(NamedTuple):
    place: str
    """Where the head is."""
    facing: Facing


class Footprint(NamedTuple):
    """Walls are left out of each part."""

    hexes: tuple[str, ...]
    """The head first."""
    front: frozenset[str]
    side: frozenset[str]
    rear: frozenset[str]

    @property
    def around(self) -> frozenset[str]:
        return self.front | self.side | self.rear


class _Lettered(NamedTuple):
    """Columns from A and rows from 1, about a megahex in the middle. A, C, E and so on are low."""

    west: int
    north: int

    def at(self, column: int, row: int) -> Hex:
        q = self.west + column
        return Hex(q, (self.north + 2 * row + (column % 2 == 0) - q) // 2)

    def name(self, place: Hex) -> str:
        column = place.q - self.west
        return f"{chr(65 + column)}{place.r - self.at(column, 0).r + 1}"

    def find(self, name: str) -> Hex:
        return self.at(ord(name[0]) - 65, int(name[1:]) - 1)


class Arena(HexMap):
    def __init__(self, rows: Sequence[str]) -> None:
        for number, row in enumerate(rows):
            if len(row) != len(rows[0]):
                raise DataError("must be as long as the first row", "floor", number)
        west, north = -(len(rows[0]) // 2), 1 - len(rows)
        grid = _Lettered(west, north + (north + 1 - west) % 2)
        signs = {grid.at(c, r): sign for r, row in enumerate(rows) for c, sign in enumerate(row)}
        super().__init__((place for place, sign in signs.items() if sign != WALL), grid)
        self.entrances = tuple(
            tuple(name for name, place in self.hexes.items() if signs[place] == gate)
            for gate in "12"
        )
        if not all(self.entrances):
            raise DataError("must have an entrance for each side, marked 1 and 2", "floor")
        self.walks = tuple(flood(self.neighbours, gate) for gate in self.entrances)
        """By side, the steps from its entrance."""
        joined = flood(self.neighbours, self.entrances[0][:1])
        if cut_off := [name for name in self.hexes if name not in joined]:
            raise DataError(f"has no way to {cut_off[0]}", "floor", int(cut_off[0][1:]) - 1)
        self.footprint = cache(self._footprint)
        self.steps = cache(self._steps)
        self.flight = lru_cache(maxsize=20_000)(self._flight)
        self.towards = lru_cache(maxsize=20_000)(self._towards)
        self.aspect = lru_cache(maxsize=20_000)(self._aspect)
        self.megahex = cache(self._megahex)
        self._seen_from = cache(self._visible)

    def _footprint(self, size: int, pose: Pose) -> Footprint:
        body, *ring = (
            [name for offset in part if (name := self.name(self._turned(pose, offset)))]
            for part in _SHAPES[size]
        )
        return Footprint((pose.place, *body), *map(frozenset, ring))

    def _turned(self, pose: Pose, offset: tuple[int, int]) -> Hex:
        (q, r), head = offset, self.hexes[pose.place]
        for _ in range(FACINGS.index(pose.facing)):
            q, r = -r, q + r
        return Hex(head.q + q, head.r + r)

    def fits(self, size: int, pose: Pose) -> bool:
        return len(self.footprint(size, pose).hexes) == size

    def _steps(self, size: int, pose: Pose) -> tuple[tuple[Pose, frozenset[str]], ...]:
        """Where one point of movement leads, with the hexes newly entered."""
        near, held = self.neighbours[pose.place], set(self.footprint(size, pose).hexes)
        if size == 1:
            return tuple((Pose(place, pose.facing), frozenset({place})) for place in near)
        poses = (Pose(place, facing) for place in (pose.place, *near) for facing in FACINGS)
        rooms = ((to, frozenset(self.footprint(size, to).hexes)) for to in poses if to != pose)
        return tuple((to, room - held) for to, room in rooms if len(room) == size and room & held)

    def ahead(self, place: str, facing: Facing, turns: int = 0) -> str | None:
        """The next hex that way, or so many sides clockwise from it."""
        return self.step(place, Direction(_STEPS[(FACINGS.index(facing) + turns) % 6]))

    def _towards(self, place: str, other: str) -> Facing:
        (x, y), (to_x, to_y) = self.hexes[place].centre(), self.hexes[other].centre()

        def heading(facing: Facing) -> float:
            dx, dy = Hex(*_STEPS[FACINGS.index(facing)]).centre()
            return round(dx * (to_x - x) + dy * (to_y - y), 6)

        return max(FACINGS, key=heading)

    def gap(self, some: Iterable[str], others: Sequence[str]) -> int:
        return min(self.ranges(one)[other] for one in some for other in others)

    def _aspect(self, size: int, pose: Pose, source: str) -> Aspect:
        """The part through which an attack comes. Along an edge, the defender has the benefit."""
        start = self.hexes[source].centre()
        aspects: tuple[Aspect, ...] = get_args(Aspect)

        def nearness(offset: tuple[int, int]) -> float:
            x, y = self._turned(pose, offset).centre()
            return round((x - start[0]) ** 2 + (y - start[1]) ** 2, 6)

        parts = dict(zip(aspects, _SHAPES[size][1:], strict=True))
        return min(aspects, key=lambda aspect: min(map(nearness, parts[aspect])))

    def is_in_arc(self, pose: Pose, target: str) -> bool:
        """The wedge between the rows through the two outer front hexes, and those rows."""
        head, there = self.hexes[pose.place], self.hexes[target]
        q, r = there.q - head.q, there.r - head.r
        for _ in range(FACINGS.index(pose.facing)):
            q, r = q + r, -q
        return (q, r) != (0, 0) and r <= 0 and q + r <= 0

    def _megahex(self, place: str) -> Hex:
        here = self.hexes[place]
        near = (here, *map(here.step, Direction))
        q, r = next(each for each in near if (3 * each.q + each.r) % 7 == 0)
        return Hex((3 * q + r) // 7, (2 * r - q) // 7)

    def _flight(self, source: str, target: str, beyond: int = 0) -> list[str]:
        """The hexes crossed on the way to the target and so far past it, until a wall."""
        start, end = self.hexes[source], self.hexes[target]
        step, length = Hex(end.q - start.q, end.r - start.r), start.distance(end)
        crossed, origin = list[str](), start
        while length:
            for stretch in _line(step):
                places = [Hex(origin.q + each.q, origin.r + each.r) for each in stretch]
                names = [name for place in places if (name := self.name(place))]
                if not names or start.distance(places[0]) > length + beyond:
                    return crossed
                crossed += names if len(places) == 1 else []
            origin = Hex(origin.q + step.q, origin.r + step.r)
        return crossed

    def sees(self, source: str, target: str) -> bool:
        return source == target or target in self.flight(source, target)

    def _visible(self, place: str) -> frozenset[str]:
        return frozenset(other for other in self.hexes if self.sees(place, other))

    def is_within_two_bends(self, one: str, other: str) -> bool:
        if self.sees(one, other):
            return True
        near, far = self._seen_from(one), self._seen_from(other)
        return bool(near & far) or any(self._seen_from(corner) & far for corner in sorted(near))


@lru_cache(maxsize=8)
def arena_of(rows: tuple[str, ...]) -> Arena:
    return Arena(rows)


@cache
def _line(step: Hex) -> tuple[frozenset[Hex], ...]:
    return (*Hex(0, 0).sight_line(step), frozenset({step}))
