"""Turns a table's columns into a catalogue. It works a column at a time, for speed."""

import re
from collections import Counter
from collections.abc import Iterable
from itertools import repeat
from math import cos, hypot, inf, isnan, nan, radians, sin
from pathlib import PurePath

from grognard.workshop.stars import names
from grognard.workshop.stars.astrometry import Point
from grognard.workshop.stars.catalog import (
    DISPUTED,
    ESTIMATED,
    NO_FAR_LIMIT,
    ORIGIN,
    SMALL_PARALLAX,
    Catalog,
    Entry,
)
from grognard.workshop.stars.layout import GAIA, HYG, Layout
from grognard.workshop.stars.measures import FARTHEST
from grognard.workshop.stars.sheet import ANGLES, LENGTHS, PARALLAXES, Columns

Limits = list[float | None]

_LARGEST_PARALLAX = 2.0  # arcseconds; Proxima's is 0.77
_HYG_UNKNOWN = 100_000  # parsecs
_SUN = ("sun", "sol", "the sun")


def catalog_of(layout: Layout) -> Catalog:
    columns, sheet, survey = layout.columns(), layout.sheet, layout.survey
    title = sheet.title or (survey.title if survey else "")
    titles, ids, systems, components, aliases = _identities(layout, columns)
    warnings: Iterable[tuple[str, ...]] = repeat(())
    positions: list[Point | str]
    if "x" in layout.axes:
        positions = _rectangular(layout, columns)
        distances = [nan if isinstance(at, str) else hypot(*at) for at in positions]
        near, far = _distance_limits(columns, distances, layout.unit(columns, "x", "distance")[1])
    else:
        directions = _directions(layout, columns)
        if layout.depth == "parallax":
            distances, near, far = _by_parallax(layout, columns)
            if not re.search("gaia|hipparcos", title, re.I):
                small = (SMALL_PARALLAX,)
                warnings = [small if distance > 20 else () for distance in distances]
        else:
            distances, near, far = _by_distance(layout, columns)
        positions = _spherical(*directions, distances, f"no usable {layout.depth}")
    for row in [row for row, name in enumerate(titles) if len(name) < 8 and name.lower() in _SUN]:
        if isinstance(positions[row], str) or distances[row] < 1e-4:
            positions[row], near[row], far[row] = ORIGIN, 0.0, 0.0
    if "warnings" in columns.cells:
        known = (SMALL_PARALLAX, ESTIMATED, DISPUTED)
        warnings = [tuple(w for w in known if w in cell) for cell in columns.cells["warnings"]]
    magnitudes = [m if m == m else None for m in columns.numbers("magnitude", -40, 100)]
    fields = zip(
        titles, ids, positions, near, far, columns.texts("class"), magnitudes, systems, components,
        warnings, aliases, strict=False,
    )  # fmt: skip
    file = PurePath(sheet.source).name
    title = title or columns.texts("catalog")[0]
    return Catalog(
        f"{title} ({file})" if title else file,
        sheet.credit or (survey.credit if survey else columns.texts("credit")[0]),
        layout.frame(columns),
        list(map(tuple.__new__, repeat(Entry), fields)),  # twice as quick as Entry(*row)
    )


def _directions(layout: Layout, columns: Columns) -> tuple[list[float], list[float]]:
    along, up = layout.axes
    if along == "ra":
        _, unit, ask = layout.unit(columns, "ra", "ra")
    else:
        unit, ask = columns.headings["l"].unit or "degrees", _strange_unit(columns, "l")
    longitudes = columns.numbers(along, 0 if along == "ra" else -180, 360.000001, ANGLES, unit, ask)
    unit = columns.headings[up].unit or ("radians" if unit == "radians" else "degrees")
    return longitudes, columns.numbers(
        up, -90.000001, 90.000001, ANGLES, unit, _strange_unit(columns, up)
    )


def _spherical(
    longitudes: list[float], latitudes: list[float], distances: list[float], lack: str
) -> list[Point | str]:
    return [
        (lack if not isnan(a + b) else "no position")
        if isnan(a + b + r)
        else ((rho := r * cos(b)) * cos(a), rho * sin(a), r * sin(b))
        for a, b, r in zip(
            map(radians, longitudes), map(radians, latitudes), distances, strict=True
        )
    ]


def _rectangular(layout: Layout, columns: Columns) -> list[Point | str]:
    units, unit, ask = layout.unit(columns, "x", "distance")
    x, y, z = (
        columns.numbers(axis, -FARTHEST, FARTHEST, units, columns.headings[axis].unit or unit, ask)
        for axis in "xyz"
    )
    return ["no position" if isnan(sum(at)) else at for at in zip(x, y, z, strict=True)]


def _by_parallax(layout: Layout, columns: Columns) -> tuple[list[float], Limits, Limits]:
    units, unit, ask = layout.unit(columns, "parallax", "parallax")
    parallaxes = columns.numbers(
        "parallax", -_LARGEST_PARALLAX, _LARGEST_PARALLAX, units, unit, ask
    )
    parallaxes = [p if p > 1 / FARTHEST else nan for p in parallaxes]
    if "parallax over error" in columns.cells:
        ratios = columns.numbers("parallax over error", -1e12, 1e12)
        errors = [p / ratio if ratio else nan for p, ratio in zip(parallaxes, ratios, strict=True)]
    else:
        role = "parallax error" if "parallax error" in columns.cells else "error"
        errors = _errors(columns, role, 0, PARALLAXES, unit)
    # These are astrometry.limits. An error of zero is one that nobody stated.
    near = [1 / (p + e) if e > 0 else None for p, e in zip(parallaxes, errors, strict=True)]
    far = [
        (1 / (p - e) if e < p else inf) if e > 0 else None
        for p, e in zip(parallaxes, errors, strict=True)
    ]
    return [1 / p for p in parallaxes], near, far


def _by_distance(layout: Layout, columns: Columns) -> tuple[list[float], Limits, Limits]:
    units, unit, ask = layout.unit(columns, "distance", "distance")
    unknown = _HYG_UNKNOWN if layout.survey is HYG else inf
    distances = columns.numbers("distance", 0, FARTHEST, units, unit, ask)
    distances = [r if 0 < r < unknown else nan for r in distances]
    return distances, *_distance_limits(columns, distances, unit)


def _distance_limits(columns: Columns, distances: list[float], unit: str) -> tuple[Limits, Limits]:
    def lengths(role: str, low: float = 0) -> list[float]:
        return _errors(columns, role, low, LENGTHS, unit)

    if {"near", "far"} <= columns.cells.keys():
        near, far = lengths("near"), lengths("far")
        notes = columns.texts("warnings")
        for row, (low, high) in enumerate(zip(near, far, strict=True)):
            if low > high:
                raise columns.fault("far", row, "should be at least the near limit")
            if isnan(high) and NO_FAR_LIMIT in notes[row]:
                far[row] = inf
        return [None if isnan(r) else r for r in near], [None if isnan(r) else r for r in far]
    if {"plus", "minus"} <= columns.cells.keys():
        plus, minus = lengths("plus", -FARTHEST), lengths("minus", -FARTHEST)
    elif role := next((r for r in ("distance error", "error") if r in columns.cells), ""):
        plus = minus = lengths(role)
    else:
        return [None] * columns.count, [None] * columns.count
    # A far limit that comes out negative is that of an error above the parallax.
    return (
        [max(0, r - abs(e)) if abs(e) > 0 else None for r, e in zip(distances, minus, strict=True)],
        [r + e if e > 0 else inf if e < 0 else None for r, e in zip(distances, plus, strict=True)],
    )


def _errors(
    columns: Columns, role: str, low: float, units: dict[str, float], unit: str
) -> list[float]:
    """In the unit of what they are errors of, unless they name their own."""
    if role not in columns.cells:
        return [nan] * columns.count
    unit = columns.headings[role].unit or unit
    return columns.numbers(role, low, 1e15, units, unit, _strange_unit(columns, role))


def _strange_unit(columns: Columns, role: str) -> str:
    heading = columns.headings[role]
    fault = f"is in {heading.unit!r}, which is not read" if heading.unit else "names no unit"
    return f"{columns.sheet.source}: {heading.text} {fault}."


def _identities(
    layout: Layout, columns: Columns
) -> tuple[list[str], list[str], list[str], list[str], Iterable[tuple[str, ...]]]:
    """Each row's name, id, system, component and other names."""
    titles, ids = columns.texts("name"), columns.texts("id")
    systems, components = columns.texts("system"), columns.texts("component")
    if layout.survey is HYG:
        return _hyg_identities(columns, titles, ids, components)
    heading = columns.headings["id"].text.upper() if "id" in columns.headings else ""
    if heading in ("HIP", "HR", "HD", "GJ"):
        ids = [f"{heading} {id_}" if id_[:1].isdigit() else id_ for id_ in ids]
    if layout.survey is GAIA and (spoilt := next((i for i in ids[:100] if "E+" in i), None)):
        raise columns.fault("id", ids.index(spoilt), "should have all its digits")
    if heading in ("SOURCE_ID", "SOURCE"):
        prefix = "Gaia " if layout.survey is GAIA or "Gaia" in layout.sheet.title else ""
        titles = [title or prefix + id_ for title, id_ in zip(titles, ids, strict=True)]
    common = names.by_hipparcos_number()
    titles = [title or common.get(id_, id_) for title, id_ in zip(titles, ids, strict=True)]
    ids = _unique([id_ or title for id_, title in zip(ids, titles, strict=True)])
    titles = [title or id_ for title, id_ in zip(titles, ids, strict=True)]
    return titles, ids, systems, components, repeat(())


def _hyg_identities(
    columns: Columns, proper: list[str], numbers: list[str], components: list[str]
) -> tuple[list[str], list[str], list[str], list[str], Iterable[tuple[str, ...]]]:
    hip, hd, gliese, bayer, primaries = map(columns.texts, ("hip", "hd", "gl", "bf", "compprimary"))
    ids = _unique(
        [f"HIP {h}" if h else g or f"HYG {n}" for h, g, n in zip(hip, gliese, numbers, strict=True)]
    )
    titles = [p or b or g or i for p, b, g, i in zip(proper, bayer, gliese, ids, strict=True)]
    aliases = zip(gliese, bayer, [f"HD {number}" if number else "" for number in hd], strict=True)
    multiple = {p for p, number in zip(primaries, numbers, strict=True) if p and p != number}
    systems, letters = [""] * len(ids), [""] * len(ids)
    for row in [row for row, primary in enumerate(primaries) if primary in multiple]:
        systems[row] = f"HYG system {primaries[row]}"
        letters[row] = dict(zip("123456", "ABCDEF", strict=True)).get(components[row], "")
    return titles, ids, systems, letters, aliases


def _unique(ids: list[str]) -> list[str]:
    """Rows that share an id would be taken for one system."""
    taken = set(ids)
    if len(taken) == len(ids) and "" not in taken:
        return ids
    seen: Counter[str] = Counter()
    unique = []
    for row, id_ in enumerate(ids, 1):
        seen[id_] += 1
        new = id_ if id_ and seen[id_] == 1 else f"{id_} (row {row})" if id_ else f"Star {row}"
        while new != id_ and new in taken:
            new += "'"
        unique.append(new)
    return unique
