"""Three boards on four posts, seen from a little above one player's end."""

from functools import cache

from grognard.games.chess3d.cells import CELLS, FILES, LEVELS, NAMES, coordinates
from grognard.kit.scene import Caption, Cell, Chart, Mark
from grognard.kit.svg import polyline

_ACROSS, _AWAY, _UP = 64 + 0j, 11 - 36j, -342j
"""One file, one rank and one level, as they are drawn."""
_RIM = 0.28


def _at(file: float, rank: float, level: float = 0) -> complex:
    return file * _ACROSS + rank * _AWAY + level * _UP


def _slab(reach: float, middle: complex = 0) -> str:
    corners = ((-1, -1), (1, -1), (1, 1), (-1, 1))
    return polyline(middle + reach * _at(*corner) for corner in corners) + "Z"


def square(cell: int, is_black: bool) -> str:
    """A cell's outline where it lies."""
    return _slab(0.5, _centre(cell, is_black))


def _centre(cell: int, is_black: bool) -> complex:
    file, rank, level = coordinates(cell)
    return _at(7 - file, 7 - rank, level) if is_black else _at(file, rank, level)


@cache
def chart(is_black: bool) -> Chart:
    """Black sees them from his own end. Level III is at the top for both."""
    cells = []
    for cell in CELLS:
        file, rank, level = coordinates(cell)
        shade, point = "light" if (file + rank) % 2 else "dark", _centre(cell, is_black)
        words = f"{shade} square on level {LEVELS[level]}"
        cells.append(Cell(NAMES[cell], point.real, point.imag, f"{shade}-square", words, "."))
    marks = tuple(mark for level in range(3) for mark in _frame(level))
    captions = tuple(each for level in range(3) for each in _legend(level, is_black))
    box = -126, -1002, 720, 1064
    return Chart(box, _slab(0.5), 0, tuple(cells), marks, captions, ground="parlour")


def _frame(level: int) -> list[Mark]:
    middle, near, far = _at(3.5, 3.5, level), -0.5 - _RIM, 7.5 + _RIM
    left, right, back = _at(near, near, level), _at(far, near, level), _at(far, far, level)
    edge = polyline([left, right, back, back + 15j, right + 15j, left + 15j])
    marks = [
        Mark(_slab(4 + _RIM, middle) + _slab(4, middle), "frame"),
        Mark(f"{edge}Z", "frame edge"),
    ]
    if level < 2:
        # Two of the posts are drawn only in the gap, or they would run across the squares.
        hinder, above = _at(near, far, level), (left + _UP).imag + 15
        posts = [(post, post + _UP + 15j) for post in (left + 4, back - 4)]
        posts += [
            (complex(x, back.imag), complex(x, above)) for x in (hinder.real + 4, right.real - 4)
        ]
        marks.insert(0, Mark("".join(map(polyline, posts)), "post"))
    return marks


def _legend(level: int, is_black: bool) -> list[Caption]:
    def caption(point: complex, text: str, size: float, ink: str) -> Caption:
        return Caption(point.real, point.imag, text, size=size, ink=ink)

    order = range(7, -1, -1) if is_black else range(8)
    return [
        caption(_at(0, 3.5, level) - 128, LEVELS[level], 34, "level"),
        *(caption(_at(n, -0.5, level) + 19j, FILES[f], 17, "file") for n, f in enumerate(order)),
        *(caption(_at(-0.64, n, level) + 6j, f"{r + 1}", 17, "file") for n, r in enumerate(order)),
    ]
