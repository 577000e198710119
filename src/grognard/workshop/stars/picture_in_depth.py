"""A map as plain data for the view that turns, which knows no astronomy."""

from typing import Any

from grognard.workshop.stars import picture_marks as marks
from grognard.workshop.stars import picture_plot as plot
from grognard.workshop.stars.astrometry import Point
from grognard.workshop.stars.labels import shortened
from grognard.workshop.stars.model import StarMap, System

_BAR_REACH = 1.6
_MOST_MEMBERS = 6


def sky(star_map: StarMap) -> dict[str, Any]:
    order = plot.by_importance(star_map)
    rank = {place: rank for rank, place in enumerate(order)}
    return {
        "systems": [_system(star_map, star_map.systems[place]) for place in order],
        "links": [(rank[start], rank[end]) for start, end, _ in star_map.links],
        "route": [rank[place] for place in plot.route_places(star_map)],
        "rings": plot.rings(star_map),
        "axes": plot.axes(star_map),
    }


def _system(star_map: StarMap, system: System) -> dict[str, Any]:
    star, bar = system.primary, plot.error_bar(star_map, system, _BAR_REACH)
    colour, size = marks.look(star.class_letter)
    about = [plot.particulars(each, system) for each in system.stars[:_MOST_MEMBERS]]
    if star.distance:
        about.append(f"{star_map.length(star.distance)} from the Sun{_limits(star_map, system)}")
    about.append(f"Height {plot.height(star_map, system)} {star_map.unit}")
    return {
        "name": shortened(system.name, plot.LONGEST_NAME),
        "at": _rounded(plot.placed(star_map, system.position)),
        "bar": bar and [_rounded(bar.near), _rounded(bar.far)],
        "letter": star.class_letter or "?",
        "colour": colour,
        "size": size,
        "multiple": len(system.stars) > 1,
        "doubtful": plot.is_doubtful(system),
        "about": [*about, *(f"Note: {warning}" for warning in star.warnings)],
    }


def _limits(star_map: StarMap, system: System) -> str:
    near, far = system.primary.near, system.primary.far
    if near is None:
        return ""
    if far is None:
        return f" (at least {star_map.length(near)})"
    return f" ({star_map.length(near)} to {star_map.length(far)})"


def _rounded(point: Point) -> list[float]:
    return [round(part, 4) for part in point]
