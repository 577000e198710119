"""The pen for drawing figures. Paths hold only absolute points, so that they can be moved."""

import cmath
import math
import re
from collections.abc import Callable, Iterable
from dataclasses import replace

from grognard.kit.scene import Mark

Drawing = tuple[Mark, ...]
_POINT = re.compile(r"(-?[\d.]+) (-?[\d.]+)")
_BULGE = 0.552
"""How far along the tangent the control points of a quarter circle lie."""


def _pair(point: complex) -> str:
    return f"{round(point.real, 1):g} {round(point.imag, 1):g}"


def _mapped(path: str, change: Callable[[complex], complex]) -> str:
    return _POINT.sub(lambda xy: _pair(change(complex(float(xy[1]), float(xy[2])))), path)


def oval(centre: complex, long: float, short: float = 0) -> str:
    def at(point: complex) -> str:
        return _pair(centre + complex(point.real * long, point.imag * (short or long)))

    quarters = (
        f"C{at(way * (1 + _BULGE * 1j))} {at(way * (_BULGE + 1j))} {at(way * 1j)}"
        for way in (1, 1j, -1, -1j)
    )
    return f"M{at(1)}{''.join(quarters)}Z"


def both(path: str) -> str:
    """With its twin on the figure's other side."""
    return path + _mapped(path, complex.conjugate)


def moved(marks: Iterable[Mark], to: complex = 0, scale: float = 1, turn: float = 0) -> Drawing:
    """Scaled, turned so many degrees clockwise, and then shifted."""
    factor = cmath.rect(scale, math.radians(turn))
    return tuple(replace(m, path=_mapped(m.path, lambda p: p * factor + to)) for m in marks)


def hide(path: str, hue: str) -> Mark:
    return Mark(path, f"hide {hue}")


def limbs(path: str) -> Mark:
    """For both sides."""
    return Mark(both(path), "limb")
