"""A picture as the game reads it: JSON, with SVG path data for every shape."""

import json
from typing import Any

import shapely
from shapely import Point
from shapely.geometry.base import BaseGeometry

from tools.maps.regions import Regions


def picture(
    regions: Regions,
    frame: BaseGeometry,
    anchors: dict[str, dict[str, Any]],
    coasts: dict[str, Point],
) -> str:
    """One province to a line, so that a change to the map makes a small diff."""
    land = shapely.union_all([*regions.lands.values(), regions.impassable])
    head = {
        "box": [round(edge) for edge in frame.bounds],
        "impassable": _path(regions.impassable.boundary),
        "lakes": _path(regions.lakes.boundary),
        "shore": _path(shapely.line_merge(land.boundary - frame.boundary)),
        "coasts": {place: [round(at.x), round(at.y)] for place, at in coasts.items()},
    }
    provinces = {
        code: {**anchors[code], "shape": _path(shape.boundary)}
        for code, shape in sorted((regions.lands | regions.seas).items())
    }
    return f'{{{_members(head)},\n"provinces":{{\n{_members(provinces)}}}}}\n'


def _members(table: dict[str, Any]) -> str:
    return ",\n".join(json.dumps({k: v}, separators=(",", ":"))[1:-1] for k, v in table.items())


def _path(lines: BaseGeometry) -> str:
    path = ""
    for line in shapely.get_parts(lines.normalize()):
        points = [f"{round(x, 1) + 0:g} {round(y, 1) + 0:g}" for x, y in line.coords]
        path += f"M{'L'.join(points[:-1])}Z" if line.is_closed else f"M{'L'.join(points)}"
    return path
