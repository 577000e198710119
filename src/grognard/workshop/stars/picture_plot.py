"""What both pictures show of a map. Points are in radii of the map, from its centre."""

import math
from typing import NamedTuple

from grognard.kit.words import count
from grognard.workshop.stars.astrometry import Point
from grognard.workshop.stars.labels import shortened
from grognard.workshop.stars.model import Star, StarMap, System

LONGEST_NAME = 32
_BRIGHTEST_UNKNOWN = 99


class Bar(NamedTuple):
    """From a star's near limit to its far one. An open end goes on beyond the picture."""

    near: Point
    far: Point
    opens_near: bool
    opens_far: bool


def placed(star_map: StarMap, point: Point) -> Point:
    x, y, z = ((a - b) / star_map.radius for a, b in zip(point, star_map.centre, strict=True))
    return x, y, z


def by_importance(star_map: StarMap) -> list[int]:
    """Places in `systems`: the centre, the Sun and the route, then named stars, then bright."""
    on_route = {end for link in star_map.route for end in link[:2]}

    def rank(place: int) -> tuple[bool, bool, bool, float, int]:
        system = star_map.systems[place]
        star = system.primary
        return (
            system.position != star_map.centre and star.distance > 0,
            place not in on_route,
            star.name == star.id,
            _BRIGHTEST_UNKNOWN if star.magnitude is None else star.magnitude,
            place % 64,  # equals are taken from all over the map, not only from its middle
        )

    return sorted(range(len(star_map.systems)), key=rank)


def is_doubtful(system: System) -> bool:
    return any(star.doubtful for star in system.stars)


def error_bar(star_map: StarMap, system: System, reach: float) -> Bar | None:
    """That of the least certain member, cut off at `reach` radii from the centre."""
    limits = [
        (math.inf if star.far is None else star.far, star.near, star)
        for star in system.stars
        if star.near is not None and star.distance
    ]
    if not limits:
        return None
    far, near, star = max(limits, key=lambda each: each[0] - each[1])
    x, y, z = (part / star.distance for part in star.position)
    # Where the line from the Sun goes into the sphere of that reach, and comes out.
    middle = sum(a * b for a, b in zip((x, y, z), star_map.centre, strict=True))
    miss = math.dist((x * middle, y * middle, z * middle), star_map.centre)
    half = math.sqrt(max(0, (reach * star_map.radius) ** 2 - miss**2))
    first, last = max(near, middle - half), min(far, middle + half)
    start, end = (placed(star_map, (x * out, y * out, z * out)) for out in (first, last))
    return Bar(start, end, first > near, last < far)


def rings(star_map: StarMap) -> list[tuple[float, str]]:
    """At round distances, three to six of them."""
    radius = star_map.in_unit(star_map.radius) * (1 + 1e-9)
    power = 10.0 ** math.floor(math.log10(radius / 6))
    step = next(power * each for each in (1, 2, 5, 10) if radius / (power * each) < 7)
    steps = range(1, int(radius / step) + 1)
    return [(step * each / radius, f"{step * each:g} {star_map.unit}") for each in steps]


def axes(star_map: StarMap) -> tuple[str, str]:
    if star_map.frame == "galactic":
        return "+x, to the galactic centre", "+y, the way the Galaxy turns"
    return "+x, right ascension 0h", "+y, right ascension 6h"


def plane(star_map: StarMap) -> str:
    names = {"galactic": "galactic plane", "b1950": "equator of 1950"}
    return names.get(star_map.frame, "equator of 2000")


def height(star_map: StarMap, system: System) -> str:
    """Above or below the centre, to about a hundredth of the radius."""
    digits = max(1, 1 - math.floor(math.log10(star_map.in_unit(star_map.radius) / 2)))
    above = round(star_map.in_unit(system.position[2] - star_map.centre[2]), digits)
    return f"{above + 0.0:+.{digits}f}".replace("-", "\u2212")


def error_text(star: Star) -> str:
    if not star.distance:
        return ""
    if star.error is None:
        return "±?" if star.near is None else "no far limit"
    share = star.error / star.distance
    return f"±{share:.1%}" if share < 0.01 else f"±{share:.0%}"


def particulars(star: Star, system: System) -> str:
    """Its class, number and error. A number is not repeated if it is the only name."""
    number = "" if star.id == system.name else shortened(star.id, LONGEST_NAME)
    error = error_text(star) + " !" * star.doubtful
    return " · ".join(filter(None, (shortened(star.spectral_class, 12), number, error)))


def route_places(star_map: StarMap) -> list[int]:
    return [link.start for link in star_map.route[:1]] + [link.end for link in star_map.route]


def route_text(star_map: StarMap) -> str:
    if not star_map.route:
        return ""
    names = [shortened(star_map.systems[each].name, 40) for each in route_places(star_map)]
    if len(names) > 30:
        names[15:-14] = ["…"]
    length = star_map.length(sum(link.length for link in star_map.route))
    return f"Route of {count(len(star_map.route), 'jump')}, {length}: {' → '.join(names)}."


def census(star_map: StarMap) -> str:
    stars = sum(len(system.stars) for system in star_map.systems)
    systems = len(star_map.systems)
    return f"{stars:,} star{'s' * (stars != 1)} in {systems:,} system{'s' * (systems != 1)}"
