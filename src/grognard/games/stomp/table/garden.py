"""The garden as a picture: a lawn with trees, marsh and a pond, inside a wall."""

import cmath
import math
import random
from functools import lru_cache

from grognard.games.stomp.data import CLEAR, MARSH, POND, TREE
from grognard.games.stomp.garden import Garden
from grognard.kit.scene import Caption, Cell, Chart, Mark
from grognard.kit.svg import circle, polyline

SIDE = 30
_RISE = SIDE * math.sqrt(3) / 2
_WALL, _STONE = 22, 44
# Beside the wall, or on a phone the board's buttons would cover the corners where dwarves dig.
_VERGE = 44
_NAMES = {CLEAR: "lawn", TREE: "tree", MARSH: "marsh", POND: "pond"}
_GLYPHS = {CLEAR: "", TREE: "{}^", MARSH: '{}"', POND: "~~~"}


def centre(garden: Garden, name: str) -> complex:
    return complex(*garden.hexes[name].centre(SIDE))


@lru_cache(maxsize=32)
def chart(garden: Garden, blasted: frozenset[str]) -> Chart:
    ground = garden.ground | dict.fromkeys(blasted, CLEAR)
    cells = tuple(_cell(garden, name, sign, name in blasted) for name, sign in ground.items())
    left = min(cell.x for cell in cells) - SIDE - _WALL
    top = round(min(cell.y for cell in cells) - _RISE - _WALL)
    right = max(cell.x for cell in cells) + SIDE + _WALL
    bottom = round(max(cell.y for cell in cells) + _RISE + _WALL)
    inks: dict[str, str] = {"stone": _wall(left, top, right, bottom)}
    for name, sign in ground.items():
        # The ornament looks irregular, but is the same every time.
        for ink, path in _ornament(sign, centre(garden, name), random.Random(name)).items():
            inks[ink] = inks.get(ink, "") + path
    return Chart(
        box=(left - _VERGE, top, right - left + 2 * _VERGE, bottom - top),
        cell_shape=polyline(cmath.rect(SIDE, math.tau * n / 6) for n in range(6)) + "z",
        label_rise=16,
        cells=cells,
        marks=tuple(Mark(path, ink) for ink, path in inks.items()),
        captions=tuple(
            Caption(cell.x, cell.y - 16, cell.id, size=8.5, ink="plot")
            for cell in cells
            if cell.glyph
        ),
        ground="border",
    )


def _cell(garden: Garden, name: str, sign: str, is_blasted: bool) -> Cell:
    at, place = centre(garden, name), garden.hexes[name]
    lawn = "scorched" if is_blasted else f"lawn-{place.q % 2}"
    return Cell(
        name,
        round(at.real, 1),
        round(at.imag, 1),
        {MARSH: "bog", POND: "pond", TREE: "grove"}.get(sign, lawn),
        "burnt clear" if is_blasted else _NAMES[sign],
        _GLYPHS[sign].format(name),
    )


def _ornament(sign: str, at: complex, chance: random.Random) -> dict[str, str]:
    def near(spread: float) -> complex:
        return at + complex(chance.uniform(-spread, spread), chance.uniform(-spread / 3, spread))

    if sign == TREE:
        lobes = [at + 5j + cmath.rect(11, math.tau * n / 7 + chance.random() / 3) for n in range(7)]
        return {
            "canopy": "".join(circle(lobe, 9) for lobe in (*lobes, at + 5j)),
            "leaves": "".join(circle((lobe + at + 1j - 3) / 2, 7) for lobe in lobes),
            "apples": "".join(circle(lobe, 2) for lobe in lobes[::2]),
        }
    if sign == MARSH:
        return {"sedge": "".join(_tuft(at + spot, 10) for spot in (-13 + 5j, 12 + 3j, 18j))}
    if sign == POND:
        waves = (at - 16 - 2j, at - 4 + 11j)
        return {"wavelets": "".join(f"M{w.real:.0f} {w.imag:.0f}q3 -4 6 0t6 0t6 0" for w in waves)}
    luck = chance.random()
    if luck < 0.12:
        return {"daisies": circle(near(14), 1.7) + circle(near(14), 1.7)}
    return {"blades": _tuft(near(13), 5)} if luck < 0.4 else {}


def _tuft(root: complex, height: float) -> str:
    return "".join(polyline([root, root + complex(lean, -1) * height]) for lean in (-0.5, 0, 0.5))


def _wall(left: float, top: float, right: float, bottom: float) -> str:
    """Coping stones, laid all the way round."""
    near, far = complex(left + 2, top + 2), complex(right - 2, bottom - 2)
    corners = [near, complex(far.real, near.imag), far, complex(near.real, far.imag)]
    stones = []
    for start, end in zip(corners, [*corners[1:], near], strict=True):
        way = (end - start) / abs(end - start)
        inward, run = way * 1j * (_WALL - 4), end - start - way * (_WALL - 4)
        number = round(abs(run) / _STONE)
        for n in range(number):
            a, b = start + run * n / number, start + run * (n + 1) / number
            stones.append(polyline([a, b, b + inward, a + inward]) + "z")
    return "".join(stones)
