"""The ground as it is walked and dug: its squares, and which room or passage adjoins which."""

from collections import deque
from collections.abc import Container, Iterable, Iterator

from grognard.workshop.dungeon.model import ENTRANCE, ROCK, Plan, Square

Heading = tuple[int, int]
Way = tuple[Square, Heading]
"""A square, and the direction in which it is entered."""
HEADINGS: dict[Heading, str] = {(0, -1): "north", (1, 0): "east", (0, 1): "south", (-1, 0): "west"}


def step(square: Square, heading: Heading, squares: int = 1) -> Square:
    return square[0] + heading[0] * squares, square[1] + heading[1] * squares


def beside(square: Square) -> tuple[Square, ...]:
    """In the order of `HEADINGS`."""
    x, y = square
    return (x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)


def flood(starts: Iterable[Square], within: Container[Square]) -> list[Square]:
    found = list(starts)
    seen = set(found)
    for square in found:
        for other in beside(square):
            if other in within and other not in seen:
                seen.add(other)
                found.append(other)
    return found


def patches(squares: Iterable[Square]) -> Iterator[list[Square]]:
    """The connected parts, in the order of their first squares."""
    order = list(squares)
    left = set(order)
    for square in order:
        if square in left:
            patch = flood([square], left)
            left.difference_update(patch)
            yield patch


def open_squares(rows: Iterable[str]) -> dict[Square, str]:
    return {
        (x, y): mark for y, row in enumerate(rows) for x, mark in enumerate(row) if mark != ROCK
    }


class Site:
    """An area is a room, by its number, or an entrance or a run of passages, by one below 0."""

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.ground: dict[Square, str] = {}
        self.area: dict[Square, int] = {}
        self.squares: dict[int, list[Square]] = {}
        self.links: dict[int, dict[int, None]] = {}
        self.exits: dict[int, list[Way]] = {}
        self.entrances: dict[int, str] = {}
        self.depth: dict[int, int] = {}
        """The fewest rooms that must be entered to be here, coming from outside."""

    @classmethod
    def of(cls, plan: Plan) -> "Site":
        site = cls(len(plan.rows[0]), len(plan.rows))
        marks = open_squares(plan.rows)
        for room in plan.rooms:
            site.open({square: marks.pop(square) for square in room.squares}, room.number)
        for patch in patches(square for square, mark in marks.items() if mark != ENTRANCE):
            site.open({square: marks[square] for square in patch})
        areas = [site.open({entrance.square: ENTRANCE}) for entrance in plan.entrances]
        site.entrances = {
            area: each.letter for area, each in zip(areas, plan.entrances, strict=True)
        }
        site.depth = dict.fromkeys(areas, 0)
        site.sound(areas)
        return site

    def open(self, marks: dict[Square, str], room: int = 0) -> int:
        """Make these squares a room, or else a passage."""
        area = room or -len(self.squares) - 1
        self.ground.update(marks)
        self.area.update(dict.fromkeys(marks, area))
        self.squares[area], self.links[area], self.exits[area] = list(marks), {}, []
        for square in marks:
            for (dx, dy), other in zip(HEADINGS, beside(square), strict=True):
                if (there := self.area.get(other, area)) != area:
                    self.links[area][there] = self.links[there][area] = None
                    self.exits[area].append((other, (dx, dy)))
                    self.exits[there].append((square, (-dx, -dy)))
        self.sound([other for other in self.links[area] if other in self.depth])
        return area

    def sound(self, areas: Iterable[int]) -> None:
        """Carry the depths of these areas onward, as far as they change anything."""
        queue = deque(areas)
        while queue:
            area = queue.popleft()
            for other in self.links[area]:
                depth = self.depth[area] + (other > 0)
                if depth < self.depth.get(other, depth + 1):
                    self.depth[other] = depth
                    queue.append(other)

    def holds(self, square: Square) -> bool:
        """The outermost squares stay rock."""
        return 0 < square[0] < self.width - 1 and 0 < square[1] < self.height - 1

    def ways(self, square: Square) -> list[Way]:
        """The ways on from a square of passage, or from the room that holds it."""
        if (area := self.area[square]) > 0:
            return self.exits[area]
        return [way for way in zip(beside(square), HEADINGS, strict=True) if way[0] in self.ground]

    def rooms_near(self, room: int, reach: int) -> list[int]:
        """Those with at most `reach` squares of door and passage between them and this one."""
        front = [square for square, _ in self.exits[room]]
        seen, found = set(front), dict[int, None]()
        for _ in range(reach):
            front, last = [], front
            for other in (other for square in last for other in beside(square)):
                if other in self.area and other not in seen:
                    seen.add(other)
                    if self.area[other] < 0:
                        front.append(other)
                    elif self.area[other] != room:
                        found[self.area[other]] = None
        return list(found)

    def rows(self) -> tuple[str, ...]:
        grid = [[ROCK] * self.width for _ in range(self.height)]
        for (x, y), mark in self.ground.items():
            grid[y][x] = mark
        return tuple("".join(row) for row in grid)
