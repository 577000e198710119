"""What the star map and the battle picture both draw."""

import cmath
import random

from grognard.kit.scene import Mark
from grognard.kit.svg import circle, polyline

Box = tuple[float, float, float, float]


def dust(box: Box, grains: int) -> Mark:
    """Far stars, which lie the same way every time."""
    left, top, width, height = box
    scatter = random.Random(1977).uniform
    points = (
        complex(left + scatter(5, width - 5), top + scatter(5, height - 5)) for _ in range(grains)
    )
    return Mark("".join(circle(point, round(scatter(0.3, 1), 1)) for point in points), "dust")


def star(centre: complex, radius: float, hue: int) -> list[Mark]:
    reach = (2.1, 0.55, 1.25, 0.55)
    rays = (centre + cmath.rect(radius * reach[n % 4], n * cmath.pi / 8) for n in range(16))
    return [
        Mark(circle(centre, 2 * radius), f"corona hue-{hue % 4}"),
        Mark(f"{polyline(rays)}Z", f"star hue-{hue % 4}"),
        Mark(circle(centre, 0.6 * radius), "core"),
    ]


def arrow(start: complex, end: complex, ink: str, seat: str, gap: float) -> list[Mark]:
    """It stops `gap` short of both ends, so that the counters there hide none of it."""
    heading = (end - start) / (abs(end - start) or 1)
    tip = end - heading * gap
    barbs = [tip - heading * complex(8, side) for side in (3.6, -3.6)]
    return [
        Mark(polyline([start + heading * gap, tip - heading * 7]), f"aim {ink}", seat),
        Mark(f"{polyline([tip, *barbs])}Z", f"aim-head {ink}", seat),
    ]
