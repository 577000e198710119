"""The map as a picture: cracked ground, craters and ridges of rubble."""

import cmath
import math
import random
from functools import lru_cache

from grognard.games.ogre.board import Board
from grognard.games.ogre.table.icons import ICONS
from grognard.kit.hexes import Direction
from grognard.kit.scene import Caption, Cell, Chart, Mark
from grognard.kit.svg import polyline
from grognard.kit.terrain import HEXAGON, RISE, SIDE, craters, outline

_MARGIN = 26


@lru_cache(maxsize=8)
def chart(board: Board, with_areas: bool) -> Chart:
    centres = {name: complex(*place.centre(SIDE)) for name, place in board.hexes.items()}
    chance = random.Random(0)  # the ornament looks irregular, but is the same every time
    cells = tuple(
        Cell(
            name,
            round(centre.real, 1),
            round(centre.imag, 1),
            "scorched" if name in board.craters else f"waste-{chance.randint(1, 3)}",
            _description(board, name, with_areas),
            "(())" if name in board.craters else "",
            *_ridges_as_text(board, name),
        )
        for name, centre in centres.items()
    )
    scars = "".join(_scar(centres[name], chance) for name in board.open if chance.random() < 0.4)
    pits = [centres[name] + 3j for name in board.hexes if name in board.craters]
    ridges = [_hexside(centres[one], centres[other]) for one, other in board.ridges]
    marks = [
        Mark(scars, "scar"),
        *craters(pits, chance),
        Mark("".join(_ridge(*ends, chance) for ends in ridges), "rubble"),
        Mark("".join(_boulders(*ends, chance) for ends in ridges), "rubble-light"),
    ]
    left = min(cell.x for cell in cells) - SIDE - _MARGIN
    top = min(cell.y for cell in cells) - RISE - _MARGIN
    right = max(cell.x for cell in cells) + SIDE + _MARGIN
    bottom = max(cell.y for cell in cells) + RISE + _MARGIN
    captions = []
    if with_areas:
        marks.insert(1, Mark(_boundaries(board, centres), "boundary"))
        for area in dict.fromkeys(board.areas.values()):
            heights = [cell.y for cell in cells if board.areas[cell.id] == area]
            y = round((min(heights) + max(heights)) / 2)
            text = f"{area} area".upper()
            captions += [Caption(left + 18, y, text, -90), Caption(right - 18, y, text, 90)]
    return Chart(
        box=(left, round(top), right - left, round(bottom - top)),
        cell_shape=HEXAGON,
        label_rise=13.5,
        cells=cells,
        marks=tuple(marks),
        captions=tuple(captions),
        icons=ICONS,
    )


def _description(board: Board, name: str, with_areas: bool) -> str:
    if name in board.craters:
        return "crater"
    notes = [f"{board.areas[name]} area" if with_areas else "open ground"]
    return ", ".join(notes + [f"ridge to the {way}" for way in _ridges(board, name)])


def _ridges(board: Board, name: str) -> list[Direction]:
    across = (other for side in board.ridges if name in side for other in side if other != name)
    return [board.map.direction(name, other) for other in across]


def _ridges_as_text(board: Board, name: str) -> tuple[str, str]:
    ways = _ridges(board, name)
    rim = ("", "\\", "/", ">")[(Direction.NORTH_EAST in ways) + 2 * (Direction.SOUTH_EAST in ways)]
    return rim, "====" * (Direction.SOUTH in ways)


def _hexside(one: complex, other: complex) -> tuple[complex, complex]:
    middle, along = (one + other) / 2, (other - one) / abs(other - one) * 1j * SIDE / 2
    return middle - along, middle + along


def _boundaries(board: Board, centres: dict[str, complex]) -> str:
    return "".join(
        polyline(_hexside(centres[name], centres[other]))
        for name, near in board.map.neighbours.items()
        for other in near
        if board.areas[name] < board.areas[other]
    )


def _scar(centre: complex, chance: random.Random) -> str:
    point, heading = centre + complex(chance.uniform(-12, 2), chance.uniform(-3, 12)), 0.0
    points = [point]
    for _ in range(chance.randint(2, 4)):
        heading = chance.uniform(-1.1, 1.1) - heading / 2
        points.append(point := point + cmath.rect(chance.uniform(3, 6), heading))
    return polyline(points) + polyline([points[1], points[1] + cmath.rect(4, chance.uniform(1, 2))])


def _ridge(start: complex, end: complex, chance: random.Random) -> str:
    along, crags = end - start, 7
    across = along / abs(along) * 1j
    sides = [
        [
            start + along * n / crags + across * sign * chance.uniform(1.5, 4.2)
            for n in range(1, crags)
        ]
        for sign in (1, -1)
    ]
    return outline([start - along / 20, *sides[0], end + along / 20, *reversed(sides[1])])


def _boulders(start: complex, end: complex, chance: random.Random) -> str:
    spots = (start + (end - start) * (n + chance.random()) / 6 for n in (1, 2.5, 4))
    return "".join(
        outline(spot + cmath.rect(1.7, chance.random() + n * math.tau / 3) for n in range(3))
        for spot in spots
    )
