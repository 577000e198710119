"""Spilman's arithmetic: distances and their errors, coordinates, and the frames they are in."""

import re
from functools import lru_cache
from math import atan2, degrees, hypot, inf

Point = tuple[float, float, float]
Rotation = tuple[Point, Point, Point]

PER_PARSEC = {"pc": 1.0, "ly": 3.26156}

_TO_GALACTIC: dict[str, Rotation] = {
    "galactic": ((1.0, 0.0, 0.0), (0.0, 1.0, 0.0), (0.0, 0.0, 1.0)),
    "equatorial": (
        (-0.054875658, -0.873437052, -0.483835074),
        (0.494109437, -0.444829721, 0.746982184),
        (-0.867666138, -0.198076337, 0.455983814),
    ),
    "b1950": (
        (-0.066988739, -0.872755766, -0.483538915),
        (0.492728466, -0.450346958, 0.744584633),
        (-0.867600811, -0.188374602, 0.460199785),
    ),
}
FRAMES = tuple(_TO_GALACTIC)


def rotation(source: str, target: str) -> Rotation:
    if source == target:
        return _TO_GALACTIC["galactic"]
    forth, back = _TO_GALACTIC[source], _TO_GALACTIC[target]

    def row(i: int) -> Point:
        x, y, z = (sum(back[k][i] * forth[k][j] for k in range(3)) for j in range(3))
        return x, y, z

    return row(0), row(1), row(2)


def turned(point: Point, by: Rotation) -> Point:
    x, y, z = point
    (a, b, c), (d, e, f), (g, h, i) = by
    return a * x + b * y + c * z, d * x + e * y + f * z, g * x + h * y + i * z


def spherical(point: Point) -> Point:
    rho, theta, z = cylindrical(point)
    return hypot(rho, z), theta, degrees(atan2(z, rho))


def cylindrical(point: Point) -> Point:
    x, y, z = point
    return hypot(x, y), degrees(atan2(y, x)) % 360 if x or y else 0.0, z


def limits(parallax: float, error: float) -> tuple[float, float]:
    """The nearest and farthest that a star may be, in parsecs, from arcseconds."""
    return 1 / (parallax + error), 1 / (parallax - error) if error < parallax else inf


@lru_cache(maxsize=4096)
def class_letter(spectral_class: str) -> str:
    """A small d, sd or g before a class is its luminosity. Alone, a small letter is a colour."""
    if found := re.match(r"[ (]*(?:[eu]?sd|d|s?g|c|k)?([OBAFGKMLTYDWCS])", spectral_class):
        return found[1]
    found = re.match(r" *([obafgkm])(?![a-z]{2})", spectral_class)
    return found[1].upper() if found else ""
