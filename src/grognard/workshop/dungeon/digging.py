"""New rooms and passages in unused rock. The builders and the residents dig alike."""

from collections import deque
from collections.abc import Callable, Iterable

from grognard.workshop.dungeon.model import DOOR, FLOOR, Square
from grognard.workshop.dungeon.rolls import Rolls
from grognard.workshop.dungeon.site import HEADINGS, Heading, Site, Way, beside, step

Shape = dict[Square, str]


def faces(site: Site, area: int) -> list[Way]:
    """The squares of an area's walls in which an opening could be cut."""
    return [
        way
        for square in site.squares[area]
        if site.ground[square] == FLOOR
        for way in zip(beside(square), HEADINGS, strict=True)
        if can_cut(site, *way)
    ]


def can_cut(site: Site, square: Square, heading: Heading) -> bool:
    """Whether it is rock, with rock to the left and right."""
    (x, y), (dx, dy), ground = square, heading, site.ground
    return (
        square not in ground
        and (x + dy, y + dx) not in ground
        and (x - dy, y - dx) not in ground
        and site.holds(square)
    )


def is_solid(site: Site, squares: Iterable[Square]) -> bool:
    """Whether these could be dug and still leave a wall all round them."""
    ground = site.ground
    return all(
        site.holds((x, y))
        and not any((x + dx, y + dy) in ground for dx in (-1, 0, 1) for dy in (-1, 0, 1))
        for x, y in squares
    )


def block(width: int, height: int, left: int = 0, top: int = 0) -> Shape:
    return {(left + x, top + y): FLOOR for y in range(height) for x in range(width)}


def annex(
    site: Site, way: Way, length: int, shape: Shape, rolls: Rolls
) -> tuple[list[Square], Shape] | None:
    """A straight approach from `way`, and the shape set at its end, if there is rock for both."""
    start, heading = way
    approach = [step(start, heading, squares) for squares in range(length)]
    if not all(can_cut(site, square, heading) for square in approach):
        return None
    along = {square: square[0] * heading[0] + square[1] * heading[1] for square in shape}
    nearest = min(along.values())
    wall = [square for square in shape if along[square] == nearest]
    inner, at = rolls.choice(wall[1:-1] or wall), step(start, heading, length)
    placed = {(x - inner[0] + at[0], y - inner[1] + at[1]): mark for (x, y), mark in shape.items()}
    return (approach, placed) if is_solid(site, placed) else None


def tunnel(
    site: Site, starts: Iterable[Way], longest: int, wanted: Callable[[int], bool]
) -> tuple[list[Square], int] | None:
    """The shortest cut that opens on a wanted area and on no other, and that area."""
    before: dict[Square, Square | None] = {}
    queue: deque[tuple[Square, Heading, int]] = deque()
    for square, heading in starts:
        before[square] = None
        queue.append((square, heading, 1))
    while queue:
        square, heading, length = queue.popleft()
        if (ahead := step(square, heading)) in site.ground:
            if site.ground[ahead] == FLOOR and wanted(site.area[ahead]):
                path = [square]
                while last := before[path[-1]]:
                    path.append(last)
                return path[::-1], site.area[ahead]
            continue
        dx, dy = heading
        if length == longest or not can_cut(site, ahead, heading):
            continue
        for turn in (heading, (dy, dx), (-dy, -dx)) if length > 1 else (heading,):
            if (other := step(square, turn)) not in before and can_cut(site, other, turn):
                before[other] = square
                queue.append((other, turn, length + 1))
    return None


def with_doors(path: list[Square], start: int, end: int) -> Shape:
    """A passage between two areas, with a door at each end that is a room."""
    marks = dict.fromkeys(path, FLOOR)
    if end > 0:
        marks[path[-1]] = DOOR
    if start > 0 and not (end > 0 and len(path) == 2):
        marks[path[0]] = DOOR
    return marks
