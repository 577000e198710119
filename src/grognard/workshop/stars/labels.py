"""Finding room for labels, so that none touches another or a star. It knows nothing of stars."""

import cmath
import math
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

FONT = "Helvetica, Arial, 'Liberation Sans', Arimo, sans-serif"
"""These all have the same widths."""

# Hundredths of an em in the bold face, which is the wider, rounded up.
_WIDTHS = {
    character: width
    for width, characters in {
        28: " ',./Iijl|\\",
        34: "!()-:;[]`ft·",
        39: "*r{}",
        56: '"#$0123456789J_aceksvxyz\u2013',
        59: "+<=>^~±\u2212\u00d7",
        62: "?FLTZbdghnopqu",
        67: "EPSVXY",
        73: "&ABCDHKNRU",
        78: "GOQw",
        89: "%Mm",
    }.items()
    for character in characters
}
_WIDEST_LETTER, _WIDEST_SIGN = 110, 140
_CELL = 2
_GAP = 2.5
_LEADERS = (12, 22, 34, 48, 66, 90)
_PATIENCE = 250  # searches for a leader that may fail, before no more are made
# Beside the star first, as that reads best.
_TURNS = (0, 180, -35, 35, -145, 145, -90, 90, -65, 65, -115, 115, -17, 17, -163, 163)
_BEARINGS = [cmath.rect(1, math.radians(turn)) for turn in _TURNS]


def text_width(text: str, size: float) -> float:
    """At least the width that the text is drawn with."""
    return size * sum(_WIDTHS.get(each) or _rare_width(each) for each in text) / 100


def _rare_width(character: str) -> int:
    return _WIDEST_SIGN if unicodedata.category(character)[0] == "S" else _WIDEST_LETTER


def shortened(text: str, most: int) -> str:
    """On one line, and without the characters that XML forbids."""
    text = " ".join("".join(each if each.isprintable() else " " for each in text).split())
    return text if len(text) <= most else f"{text[: most - 1]}…"


def wrapped(text: str, size: float, width: float) -> list[str]:
    lines: list[str] = []
    for word in text.split():
        if lines and text_width(f"{lines[-1]} {word}", size) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(shortened(word, max(2, int(width / size))))
    return lines


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    @classmethod
    def around(cls, centre: complex, radius: float) -> "Box":
        return cls(centre.real - radius, centre.imag - radius, 2 * radius, 2 * radius)


class Placed(NamedTuple):
    box: Box
    leader: tuple[complex, complex] | None


class _Layer:
    """What is inked, as one integer of bits for each row of cells."""

    def __init__(self, side: float) -> None:
        self._side = side
        self._rows = [0] * (int(side / _CELL) + 1)

    def fill(self, box: Box) -> None:
        first, last, bits = self._cells(box)
        for row in range(first, min(last, len(self._rows))):
            self._rows[row] |= bits

    def is_clear(self, box: Box) -> bool:
        left, top, width, height = box
        if min(left, top) < 0 or max(left + width, top + height) > self._side:
            return False
        first, last, bits = self._cells(box)
        return not any(map(bits.__and__, self._rows[first:last]))

    @staticmethod
    def _cells(box: Box) -> tuple[int, int, int]:
        left, top, width, height = box
        start, end = max(0, int(left / _CELL)), max(0, int((left + width) / _CELL))
        bits = (2 << end) - (1 << start)
        return max(0, int(top / _CELL)), max(0, int((top + height) / _CELL)) + 1, bits


class Room:
    """A square sheet that fills up. A label never covers what is kept, and avoids lines."""

    def __init__(self, side: float) -> None:
        self._kept, self._written, self._lines = _Layer(side), _Layer(side), _Layer(side)
        self._failures = 0

    def keep(self, box: Box) -> None:
        self._kept.fill(box)

    def claim(self, box: Box) -> bool:
        if is_free := self._kept.is_clear(box):
            self._write(box)
        return is_free

    def keep_line(self, start: complex, end: complex) -> None:
        for point in _along(start, end):
            self.keep(Box.around(point, 1))

    def avoid(self, start: complex, end: complex) -> None:
        for point in _along(start, end):
            self._lines.fill(Box.around(point, 1))

    def place(self, star: complex, radius: float, width: float, height: float) -> Placed | None:
        """Beside the star if there is room, or else at the end of a leader line."""
        beside = (_box(star, way, radius + _GAP, width, height) for way in _BEARINGS)
        if free := [box for box in beside if self._kept.is_clear(box)]:
            best = next(filter(self._lines.is_clear, free), free[0])
            self._write(best)
            return Placed(best, None)
        if self._failures >= _PATIENCE:
            return None
        # As a last resort, a leader may cross anything but writing.
        size = radius, width, height
        found = self._led(star, *size, self._kept) or self._led(star, *size, self._written)
        self._failures += found is None
        return found

    def is_blank(self, box: Box) -> bool:
        return self._written.is_clear(box)

    def _write(self, box: Box) -> None:
        self._kept.fill(box)
        self._written.fill(box)

    def _led(
        self, star: complex, radius: float, width: float, height: float, barred: _Layer
    ) -> Placed | None:
        ways = list(_BEARINGS)
        for length in _LEADERS:
            for way in ways[:]:
                box = _box(star, way, radius + length, width, height)
                if not self._kept.is_clear(box):
                    continue
                end = _nearest(box, star)
                heading = (end - star) / abs(end - star)
                clear_of_star = star + heading * (radius / _squareness(heading) + 2 * _CELL)
                dots = [Box.around(point, 0) for point in _along(clear_of_star, end)]
                if not all(map(barred.is_clear, dots)):
                    ways.remove(way)
                    continue
                for each in (box, *dots):
                    self._write(each)
                return Placed(box, (star + heading * radius, end))
        return None


def _squareness(way: complex) -> float:
    return max(abs(way.real), abs(way.imag))


def _box(star: complex, way: complex, reach: float, width: float, height: float) -> Box:
    """One that touches the square of that reach round the star."""
    way /= _squareness(way)
    x = star.real + way.real * (reach + width / 2)
    y = star.imag + way.imag * (reach + height / 2)
    return Box(x - width / 2, y - height / 2, width, height)


def _nearest(box: Box, point: complex) -> complex:
    x = min(max(point.real, box.left), box.left + box.width)
    return complex(x, min(max(point.imag, box.top), box.top + box.height))


def _along(start: complex, end: complex) -> Iterator[complex]:
    steps = max(1, math.ceil(abs(end - start) / _CELL))
    return (start + (end - start) * step / steps for step in range(steps + 1))
