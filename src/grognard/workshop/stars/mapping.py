"""Chooses the stars of a map, and counts those that it leaves out."""

import re
from bisect import insort
from collections import Counter
from collections.abc import Sequence
from math import dist, hypot, inf
from operator import attrgetter
from os import PathLike

from grognard.engine.errors import GrognardError
from grognard.workshop.stars import astrometry, finding, gliese, jumps, measures
from grognard.workshop.stars.astrometry import Point
from grognard.workshop.stars.bulk import uncollected
from grognard.workshop.stars.catalog import NO_ERROR, NO_FAR_LIMIT, ORIGIN, SUN, Catalog, Entry
from grognard.workshop.stars.model import Link, Star, StarMap, System
from grognard.workshop.stars.reading import read_catalog

DEFAULT_RADIUS = 5.0  # parsecs
_CLASSES = "OBAFGKMLTYDWCS"


@uncollected()
def make_map(
    catalog: Catalog | str | PathLike[str] | bytes | None = None,
    *,
    radius: float | str | None = None,
    centre: str | Sequence[float] = "Sun",
    unit: str = "pc",
    frame: str = "galactic",
    classes: str = "",
    mark_above: float = 20,
    drop_above: float = 50,
    jump: float | str | None = None,
    route: tuple[str, str] | None = None,
    max_links: int = jumps.MAX_LINKS,
) -> StarMap:
    """The stars within a radius of a centre, from the built-in catalogue or another.

    A length is a number in `unit`, or a text such as "12 ly". The error limits are per cent of the
    distance. `route` names its two ends, and needs a `jump`.
    """
    unit, frame, letters = measures.unit_named(unit), _frame(frame), _letters(classes)
    reach = DEFAULT_RADIUS if radius is None else measures.length(radius, unit, "radius")
    jump_range = None if jump is None else measures.length(jump, unit, "jump")
    if not (mark_above >= 0 and drop_above >= 0):
        raise GrognardError("An error limit is a percentage of the distance, from 0 up.")
    if route and jump_range is None:
        raise GrognardError("A route needs the range of one jump. Give --jump.")
    if not isinstance(catalog, Catalog):
        catalog = gliese.built_in() if catalog is None else read_catalog(catalog)

    middle, centre_name = _centre(catalog, centre, unit, frame)
    sieve = _Sieve(catalog.frame, frame, middle, reach, letters, mark_above, drop_above)
    stars, left_out = sieve.of(catalog.entries)
    has_sun = ORIGIN in map(attrgetter("position"), catalog.entries)
    systems = _systems(stars)
    for sun in () if has_sun else _systems(sieve.of([SUN])[0]):
        insort(systems, sun, key=lambda system: dist(system.position, middle))
    points = [system.position for system in systems]
    links = jumps.links(points, jump_range, max_links) if jump_range else []
    way = _route(route, catalog, sieve, systems, links) if route else []
    return StarMap(
        stars=tuple(stars),
        systems=tuple(systems),
        centre=middle,
        centre_name=centre_name,
        radius=reach,
        frame=frame,
        unit=unit,
        source=catalog.source,
        credit=catalog.credit,
        mark_above=mark_above,
        drop_above=drop_above,
        jump=jump_range,
        links=tuple(links),
        route=tuple(way),
        left_out=left_out,
    )


class _Sieve:
    """What a star must be to go on one map."""

    def __init__(
        self, source: str, frame: str, middle: Point, reach: float, letters: str,
        mark_above: float, drop_above: float,
    ) -> None:  # fmt: skip
        self.rotation = astrometry.rotation(source, frame)
        self.middle, self.reach, self.letters = middle, reach, letters
        self.mark_above, self.drop_above = mark_above, drop_above

    def of(self, entries: Sequence[Entry]) -> tuple[list[Star], dict[str, int]]:
        """The stars, nearest the centre first, and how many were left out for each reason."""
        (a, b, c), (d, e, f), (g, h, i) = self.rotation
        middle, letters = self.middle, self.letters
        reach = self.reach * (1 + 1e-8)  # a star on the very edge survives the rotation
        mark, drop = self.mark_above / 100, self.drop_above / 100
        too_vague = f"distance error above {self.drop_above:g}%"
        stars, aways, reasons = [], [], []
        for name, id_, at, near, far, kind, magnitude, system, component, warnings, _ in entries:
            if isinstance(at, str):
                reasons.append(at)
                continue
            u, v, w = at
            x, y, z = a * u + b * v + c * w, d * u + e * v + f * w, g * u + h * v + i * w
            if (away := dist((x, y, z), middle)) > reach:
                reasons.append("outside the radius")
                continue
            if letters and (astrometry.class_letter(kind) or "?") not in letters:
                reasons.append("another class" if astrometry.class_letter(kind) else "no class")
                continue
            distance = hypot(u, v, w)
            error, share = None, 0.0
            if near is None or far is None:
                warnings += (NO_ERROR,)
            elif far == inf:
                far, share = None, inf
                warnings += (NO_FAR_LIMIT,)
            else:
                error = (far - near) / 2
                share = error / distance - 1e-12 if distance else 0.0
            if share > drop:
                reasons.append(too_vague)
                continue
            star = (
                name, id_, x + 0.0, y + 0.0, z + 0.0, distance, error, near, far, share > mark,
                kind, magnitude, system or id_, component, warnings,
            )  # fmt: skip
            stars.append(tuple.__new__(Star, star))  # twice as quick as Star(*star)
            aways.append(int(away * 1e9 + 0.5))  # rounded, so that A stays before B
        order = sorted(range(len(stars)), key=aways.__getitem__)
        return [stars[place] for place in order], dict(Counter(reasons).most_common())


def _frame(name: str) -> str:
    frame = name.strip().lower()
    frame = "equatorial" if frame in ("j2000", "icrs") else frame
    if frame not in astrometry.FRAMES:
        raise GrognardError(f"The frame is galactic, equatorial or b1950, not {name[:40]!r}.")
    return frame


def _letters(classes: str) -> str:
    letters = re.sub(r"[\s,]", "", classes.upper())
    if set(letters) - set(_CLASSES):
        raise GrognardError(
            f"Classes are letters from {_CLASSES}, such as FGK, not {classes[:40]!r}. "
            "D is a white dwarf."
        )
    return letters


def _centre(
    catalog: Catalog, centre: str | Sequence[float], unit: str, frame: str
) -> tuple[Point, str]:
    if point := measures.place(centre, unit):
        shown = ", ".join(f"{part * astrometry.PER_PARSEC[unit]:g}" for part in point)
        return point, f"({shown})"
    entry = SUN if centre == SUN.name else finding.find(catalog.entries, str(centre))
    if isinstance(entry.position, str):
        raise GrognardError(f"{entry.name} cannot be the centre: {entry.position}.")
    point = astrometry.turned(entry.position, astrometry.rotation(catalog.frame, frame))
    x, y, z = (part + 0.0 for part in point)
    return (x, y, z), finding.system_name(entry.name, entry.component)


def _systems(stars: list[Star]) -> list[System]:
    """In the order of their first stars."""
    systems: dict[str, System] = {}
    multiple: dict[str, list[Star]] = {}
    for star in stars:
        id_ = star.system
        alone = tuple.__new__(System, (star.name, id_, star[2:5], (star,)))
        if (first := systems.setdefault(id_, alone)) is not alone:
            multiple.setdefault(id_, [first.primary]).append(star)
    for id_, group in multiple.items():
        group.sort(key=lambda star: star.component)
        name = finding.system_name(group[0].name, group[0].component)
        systems[id_] = System(name, id_, group[0].position, tuple(group))
    return list(systems.values())


def _route(
    ends: tuple[str, str],
    catalog: Catalog,
    sieve: _Sieve,
    systems: list[System],
    links: list[Link],
) -> list[Link]:
    places = {system.id: place for place, system in enumerate(systems)}

    def place_of(name: str) -> int:
        entry = finding.find(catalog.entries, name)
        if (entry.system or entry.id) not in places:
            why = next(iter(sieve.of([entry])[1]), "not in the catalogue")
            raise GrognardError(f"{entry.name} is not on this map: {why}.")
        return places[entry.system or entry.id]

    start, goal = map(place_of, ends)
    if start == goal:
        raise GrognardError(f"Both ends of the route are in one system, {systems[start].name}.")
    route = jumps.shortest_route(links, start, goal)
    if route is None:
        raise GrognardError(
            f"No route on this map joins {systems[start].name} to {systems[goal].name}. "
            "Lengthen the jump, or widen the radius."
        )
    return route
