"""Hex maps as pictures. Each terrain has a shape of its own as well as a colour."""

import cmath
import math
import random
from collections.abc import Iterable, Mapping, Sequence
from typing import Literal, NamedTuple

from grognard.kit.hexes import HexMap
from grognard.kit.scene import Cell, Chart, Mark
from grognard.kit.svg import polyline

Look = Literal["clear", "forest", "marsh", "water", "crater"]

SIDE = 30
RISE = SIDE * math.sqrt(3) / 2
_MARGIN = 12
_GLYPHS: dict[Look, str] = {"forest": "^^^^", "marsh": ",,,,", "water": "~~~~", "crater": "(())"}


class Ground(NamedTuple):
    look: Look
    description: str


def outline(points: Iterable[complex]) -> str:
    return polyline(points) + "z"


HEXAGON = outline(cmath.rect(SIDE, math.tau * n / 6) for n in range(6))


def blob(
    centre: complex, radius: float, rough: float, chance: random.Random, *, spiky: bool = False
) -> str:
    corners = 26
    return outline(
        centre
        + cmath.rect(
            radius * (1 + rough * chance.random() * ((-1) ** n if spiky else 1)),
            math.tau * n / corners,
        )
        for n in range(corners)
    )


def craters(centres: Sequence[complex], chance: random.Random) -> list[Mark]:
    return [
        Mark("".join(blob(at, 20.5, 0.16, chance, spiky=True) for at in centres), "rim"),
        Mark("".join(blob(at, 14.5, 0.05, chance) for at in centres), "pit"),
        Mark("".join(blob(at - 1.5 - 2j, 11, 0.06, chance) for at in centres), "pit-deep"),
    ]


def chart(hexes: HexMap, grounds: Mapping[str, Ground], icons: Mapping[str, str]) -> Chart:
    """Only clear hexes are labelled. On a text map the others show a glyph."""
    centres = {name: complex(*place.centre(SIDE)) for name, place in hexes.hexes.items()}
    chance = random.Random(0)  # the ornament looks irregular, but is the same every time
    cells = []
    for name, centre in centres.items():
        look, description = grounds[name]
        style = {"clear": f"waste-{chance.randint(1, 3)}", "crater": "scorched"}.get(look, look)
        x, y = round(centre.real, 1), round(centre.imag, 1)
        cells.append(Cell(name, x, y, style, description, _GLYPHS.get(look, "")))

    def spots(look: Look, *offsets: complex) -> list[complex]:
        return [
            centre + offset + complex(chance.uniform(-1.5, 1.5), chance.uniform(-1.5, 1.5))
            for name, centre in centres.items()
            if grounds[name].look == look
            for offset in offsets
        ]

    trees = spots("forest", -8 - 13j, 8 - 13j, -17 + 1j, 1j, 17 + 1j, -8 + 14j, 8 + 14j)
    marks = (
        Mark("".join(map(_fir, trees)), "firs"),
        Mark("".join(map(_tuft, spots("marsh", -11j, -14 + 4j, 14 + 4j, 17j))), "reeds"),
        Mark("".join(map(_wave, spots("water", -3 - 13j, 5, -3 + 13j))), "waves"),
        *craters(spots("crater", 0), chance),
    )
    left = min(cell.x for cell in cells) - SIDE - _MARGIN
    top = min(cell.y for cell in cells) - RISE - _MARGIN
    right = max(cell.x for cell in cells) + SIDE + _MARGIN
    bottom = max(cell.y for cell in cells) + RISE + _MARGIN
    box = (left, round(top), right - left, round(bottom - top))
    return Chart(box, HEXAGON, 13.5, tuple(cells), marks, icons=dict(icons))


def _fir(at: complex) -> str:
    half = (2.2 + 0j, 4.2 + 0j, 0 - 8j)
    right = (1 + 8j, 1 + 5j, 6.5 + 5j, *half)
    return outline(at + p for p in (*right, *(-p.conjugate() for p in reversed(right[:-1]))))


def _tuft(at: complex) -> str:
    blades = "".join(polyline([at + tip.real / 3, at + tip]) for tip in (-5 - 6j, -9j, 5 - 6j))
    return blades + polyline([at - 7 + 1j, at + 7 + 1j])


def _wave(at: complex) -> str:
    return f"M{at.real - 12:.1f} {at.imag:.1f}q3-4 6 0t6 0t6 0t6 0"
