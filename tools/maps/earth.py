"""Natural Earth's public-domain outlines, from npm's world-atlas, and how they are projected."""

import json
from pathlib import Path
from typing import Any

import numpy
import shapely
from numpy.typing import NDArray
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from tools.maps.sketch import View, corners

ATLAS = Path(__file__).parents[2] / "node_modules" / "world-atlas" / "countries-50m.json"
KILOMETRES_A_DEGREE = 111.2
# More than either map shows.
OLD_WORLD = shapely.box(-30, 10, 135, 84)

Points = NDArray[numpy.float64]


class Projection:
    """An equidistant conic, seen through the view's lenses and fitted to its width."""

    def __init__(self, view: View) -> None:
        self.view = view
        left, top, right, bottom = self._magnified(numpy.array(corners(view.edges)))
        self.origin = numpy.array([left[0], top[1]])
        self.scale = view.width / (right[0] - left[0])
        self.height = round(float((bottom[1] - top[1]) * self.scale))
        self.frame = shapely.box(0, 0, view.width, self.height)

    def __call__(self, degrees: Points) -> Points:
        return numpy.asarray((self._magnified(degrees) - self.origin) * self.scale)

    def points(self, text: str) -> Points:
        return self(numpy.array(corners(text)))

    def _conic(self, degrees: Points) -> Points:
        south, north = numpy.radians(self.view.parallels)
        cone = (numpy.cos(south) - numpy.cos(north)) / (north - south)
        apex = numpy.degrees(numpy.cos(south) / cone + south)
        radius = (apex - degrees[:, 1]) * KILOMETRES_A_DEGREE
        turn = cone * numpy.radians(degrees[:, 0] - self.view.meridian)
        return numpy.column_stack([radius * numpy.sin(turn), radius * numpy.cos(turn)])

    def _magnified(self, degrees: Points) -> Points:
        flat = self._conic(degrees)
        seen = flat.copy()
        for lens in self.view.lenses:
            offset = flat - self._conic(numpy.array(corners(lens.at)))
            seen += numpy.multiply(lens.gain, lens.reach) * numpy.tanh(offset / lens.reach)
        return seen


class Earth:
    """The land and its present-day countries, in the picture's units."""

    def __init__(self, projection: Projection) -> None:
        self.projection = projection
        atlas = json.loads(ATLAS.read_text("utf-8"))
        scale, shift = atlas["transform"]["scale"], atlas["transform"]["translate"]
        self._arcs = [numpy.cumsum(arc, axis=0) * scale + shift for arc in atlas["arcs"]]
        countries = atlas["objects"]["countries"]["geometries"]
        self._countries = {country["properties"]["name"]: country for country in countries}
        self.land = self._shape(atlas["objects"]["land"]["geometries"][0])

    def country(self, name: str) -> BaseGeometry:
        return self._shape(self._countries[name])

    def _shape(self, topology: dict[str, Any]) -> BaseGeometry:
        parts = topology["arcs"] if topology["type"] == "MultiPolygon" else [topology["arcs"]]
        polygons = [
            Polygon(self._ring(outside), [self._ring(hole) for hole in holes])
            for outside, *holes in parts
        ]
        # Greenland would show only as a scrap at the edge.
        east = [each for each in polygons if each.bounds[0] > OLD_WORLD.bounds[0]]
        near = [each.buffer(0) & OLD_WORLD for each in east if each.intersects(OLD_WORLD)]
        return shapely.transform(shapely.union_all(near), self.projection).buffer(0)

    def _ring(self, arcs: list[int]) -> Points:
        ring = numpy.vstack([self._arcs[n] if n >= 0 else self._arcs[~n][::-1] for n in arcs])
        # Siberia runs past the date line.
        if ring[:, 0].max() > 170:
            ring[ring[:, 0] < -160, 0] += 360
        return ring
