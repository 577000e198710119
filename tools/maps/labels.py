"""The ways in which a province's name can be set, and the room that each takes."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations, pairwise
from string import ascii_letters

import numpy

from tools.maps.earth import Points
from tools.maps.sketch import Override

# In thousandths of an em, for Liberation Sans: the widest face that the board falls back on.
SMALL = "556 556 500 556 556 278 556 556 222 222 500 222 833 556 556 556 556 333 500 278 556 500 722 500 500 500"  # noqa: E501
CAPITAL = "667 667 722 722 667 611 778 722 278 500 667 556 833 722 778 667 778 722 667 611 722 667 944 667 667 611"  # noqa: E501
WIDTHS = dict(zip(ascii_letters, map(int, f"{SMALL} {CAPITAL}".split()), strict=True))
WIDTHS |= {" ": 278, "-": 333}
ASCENT, DESCENT, LEADING = 0.78, 0.22, 1.05
SIZES = (14, 13, 12, 11)
ANGLES = (0, -25, 25, -45, 45, -65, 65)


@dataclass(frozen=True)
class Setting:
    lines: tuple[str, ...]
    size: int
    angle: int
    """Degrees clockwise, about the middle of the first baseline."""
    cost: float
    """How much worse it is than the whole name, large and level."""

    @property
    def width(self) -> float:
        widths = (sum(WIDTHS.get(letter, 600) for letter in line) for line in self.lines)
        return max(widths) * self.size / 1000

    @property
    def height(self) -> float:
        return (ASCENT + DESCENT + LEADING * (len(self.lines) - 1)) * self.size

    def offsets(self, fractions: Points) -> Points:
        """From the label's middle to points of its box, whose corners are at plus and minus 0.5."""
        turn = numpy.radians(self.angle)
        cos, sin = numpy.cos(turn), numpy.sin(turn)
        return numpy.asarray(fractions * (self.width, self.height) @ [[cos, sin], [-sin, cos]])

    def anchor(self, middle: Points) -> Points:
        """The middle of the first baseline."""
        return middle + self.offsets(numpy.array([0, ASCENT * self.size / self.height - 0.5]))


def settings(code: str, name: str, override: Override) -> Iterator[Setting]:
    for lines in [override.lines] if override.lines else _breaks(name):
        for size in SIZES:
            for angle in ANGLES if override.angle is None else [override.angle]:
                slant = 2.2 + abs(angle) / 50 if angle else 0
                cost = 0.45 * (SIZES[0] - size) + 0.3 * (len(lines) - 1) + slant
                yield Setting(lines, size, angle, cost)
    if not override.lines:
        yield Setting((code.upper(),), SIZES[-1], 0, 13)


def _breaks(name: str) -> Iterator[tuple[str, ...]]:
    gaps = [gap.end() for gap in re.finditer("[ -]", name)]
    for count in range(3):
        for cuts in combinations(gaps, count):
            lines = tuple(name[a:b].strip() for a, b in pairwise([0, *cuts, len(name)]))
            if min(map(len, lines)) > 2:
                yield lines
