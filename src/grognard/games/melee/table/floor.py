"""The floor as a picture: sand inside a stone ring, or a cavern, ruled in hexes and megahexes."""

import cmath
import math
import random
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache

from grognard.games.melee.arena import Arena
from grognard.kit.hexes import Direction, Hex
from grognard.kit.scene import Cell, Chart, Mark
from grognard.kit.svg import circle, polyline

SIDE = 30
_MARGIN, _WALL = 54, 12
ICONS = {
    "party": "M-15-7H-3V0Q-3 6-9 9Q-15 6-15 0ZM15-9V-6L6 3L8 5L6.5 6.5L4.5 4.5L1 8L-1 6"
    "L2.5 2.5L.5.5L2-1L4 1L12-9Z",
    "hive": "M-16 0Q-11-8-4-1L-3-3L-7-8L-6-9L-1-3V-9H.5L1-3L5-9L6-8L3-2L5-1Q8-6 12-3L16-6L13 0"
    "L16 6L12 3Q8 6 5 1L3 2L6 8L5 9L1 3L.5 9H-1V3L-6 9L-7 8L-3 3L-4 1Q-11 8-16 0Z",
}
"""For the heads of the record sheets."""
_OUTLINE = polyline(cmath.rect(SIDE, math.tau * n / 6) for n in range(6)) + "z"


def centre(place: Hex) -> complex:
    return complex(*place.centre(SIDE))


def edges(place: Hex) -> Iterator[tuple[Hex, complex, complex]]:
    """Each neighbour, with the ends of the side between them, going clockwise."""
    here, half = centre(place), 0.5j / math.sqrt(3)
    for near in map(place.step, Direction):
        out = centre(near) - here
        yield near, here + out * (0.5 - half), here + out * (0.5 + half)


@lru_cache(maxsize=16)
def chart(arena: Arena, in_the_open: bool, light: str) -> Chart:
    ground = "sand" if in_the_open else "cave"
    cells = tuple(_cell(arena, name) for name in arena.hexes)
    inks = defaultdict[str, str](str)
    for name, place in arena.hexes.items():
        chance = random.Random(name)  # irregular, but the same every time
        for near, start, end in edges(place):
            if not (other := arena.name(near)):
                inks["rampart"] += polyline([start, end])
                if in_the_open:
                    inks["masonry"] += _stones(arena, place, near, start, end)
                else:
                    inks["boulders"] += _boulders(start, end, chance)
            elif name < other and arena.megahex(name) != arena.megahex(other):
                inks["megahex"] += polyline([start, end])
        for _ in range(2):
            speck = centre(place) + cmath.rect(chance.uniform(6, 21), chance.uniform(0, math.pi))
            inks["grit"] += circle(speck, chance.choice((0.6, 0.8, 1.3)))
    left, top = min(c.x for c in cells) - SIDE - _MARGIN, min(c.y for c in cells) - _MARGIN
    right, bottom = max(c.x for c in cells) + SIDE + _MARGIN, max(c.y for c in cells) + _MARGIN
    order = "boulders", "masonry", "grit", "megahex", "rampart"
    return Chart(
        box=(left, round(top), right - left, round(bottom - top)),
        cell_shape=_OUTLINE,
        label_rise=16,
        cells=cells,
        marks=tuple(Mark(inks[ink], ink) for ink in order if inks[ink]),
        ground=f"ring ground-{ground}" + f" ground-in-{light}" * (light != "light"),
        icons=ICONS,
    )


def _cell(arena: Arena, name: str) -> Cell:
    at, megahex = centre(arena.hexes[name]), arena.megahex(name)
    is_gate = any(name in gate for gate in arena.entrances)
    ground = "gate" if is_gate else f"floor-{(megahex.q - megahex.r) % 3}"
    return Cell(
        name, round(at.real, 1), round(at.imag, 1), ground, "entrance" if is_gate else "floor"
    )


def _stones(arena: Arena, place: Hex, wall: Hex, start: complex, end: complex) -> str:
    """Two dressed stones outside one side of a hex, mitred to meet the next."""
    along = (end - start) / SIDE
    out, middle = along * -1j * _WALL, (start + end) / 2
    stones = ""
    for corner, way in ((start, -along), (end, along)):
        third = min(
            (near for near, _, _ in edges(place) if near != wall),
            key=lambda near: abs(centre(near) - corner),
        )
        mitre = way * _WALL / math.sqrt(3) * (-1 if arena.name(third) else 1)
        stones += polyline([corner, middle, middle + out, corner + out + mitre]) + "z"
    return stones


def _boulders(start: complex, end: complex, chance: random.Random) -> str:
    boulders = ""
    for share in (0.25, 0.75):
        size = chance.uniform(7, 11)
        heart = start + (end - start) * (share - 1j * size / SIDE)
        rim = (cmath.rect(size, math.tau * (n + chance.random() / 2) / 6) for n in range(6))
        boulders += polyline(heart + point for point in rim) + "z"
    return boulders
