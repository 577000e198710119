"""Find room in each province for its unit, its name, its centre's mark and a dislodged unit."""

import heapq
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy
import shapely
from numpy.typing import NDArray
from shapely import Point
from shapely.geometry.base import BaseGeometry
from shapely.ops import polylabel

from grognard.engine.errors import GrognardError
from tools.maps.earth import Points, Projection
from tools.maps.labels import Setting, settings
from tools.maps.regions import Regions, pieces
from tools.maps.sketch import Override, Sketch

UNIT, DISLODGED = 13, 10
ARMY_FLEET = (30, 38)
GAP = 1.0
# How far from the heart of its province anything is put.
REACH = 69
# The cost of a label wholly over water or waste, and wholly over another province of its kind.
SPILL, TRESPASS = 11, 45

CORNERS = numpy.array([(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)])
SAMPLES = numpy.array([(x, y) for x in numpy.linspace(-0.53, 0.53, 11) for y in (-0.55, 0, 0.55)])


@dataclass(frozen=True)
class Label:
    setting: Setting
    middle: Points
    cost: float

    @property
    def box(self) -> BaseGeometry:
        return shapely.Polygon(self.middle + self.setting.offsets(CORNERS))


class Placer:
    """Serves the smallest provinces first, and remembers the room that is taken."""

    def __init__(
        self, sketch: Sketch, variant: dict[str, Any], regions: Regions, projection: Projection
    ) -> None:
        self.sketch, self.regions, self.projection = sketch, regions, projection
        self.provinces = variant["provinces"]
        self.army_fleets = variant.get("rules", {}).get("army_fleets", False)
        self.shapes = regions.lands | regions.seas
        self.owners = self._owners()
        self.taken: list[BaseGeometry] = [projection.frame.exterior.buffer(3)]
        self.hearts = {code: self._heart(code) for code in self.shapes}
        shapely.prepare(list(self.shapes.values()))
        # Names spill into the sea, and would leave a narrow one no room for its fleet.
        self.promised = {code: self._token(code, self.hearts[code]) for code in regions.seas}

    def place(self, coasts: dict[str, Point]) -> dict[str, dict[str, Any]]:
        for place, point in coasts.items():
            self.taken.append(self._token(place.partition("/")[0], numpy.array(point.coords[0])))
        order = sorted(self.shapes, key=lambda code: self.shapes[code].area)
        placed = {code: self._furnish(code) for code in order}
        for code in order:
            placed[code]["dislodged"] = self._dislodged(code, placed[code]["unit"])
        return placed

    def _owners(self) -> NDArray[numpy.int64]:
        """For each unit square, the number of its province, or -1."""
        owners = numpy.full((self.sketch.view.width, self.projection.height), -1)
        for number, shape in enumerate(self.shapes.values()):
            left, top, right, bottom = map(int, shape.bounds)
            x, y = numpy.mgrid[left:right, top:bottom]
            inside = shapely.contains_xy(shape, x + 0.5, y + 0.5)
            owners[x[inside], y[inside]] = number
        return owners

    def _spill(self, code: str, points: Points) -> Points:
        """What it costs a province to put something on each point."""
        at_sea = code in self.regions.seas
        costs = [
            0 if other == code else SPILL if other in self.regions.seas and not at_sea else TRESPASS
            for other in self.shapes
        ]
        x, y = numpy.moveaxis(points.astype(int), -1, 0)
        owners = self.owners[x.clip(0, len(self.owners) - 1), y.clip(0, self.owners.shape[1] - 1)]
        return numpy.asarray(numpy.take([*costs, TRESPASS / 2], owners))

    def _heart(self, code: str) -> Points:
        if at := self.sketch.overrides.get(code, Override()).unit:
            return numpy.asarray(self.projection.points(at)[0].round())
        shape = pieces(self.shapes[code])[0]
        roomy = shape.contains(shape.centroid.buffer(2 * UNIT))
        return numpy.array((shape.centroid if roomy else polylabel(shape, 1)).coords[0]).round()

    def _furnish(self, code: str) -> dict[str, Any]:
        override = self.sketch.overrides.get(code, Override())
        heart = self.hearts[code]
        self.promised.pop(code, None)
        taken = self._taken_near(heart)
        spots = _grid(heart, REACH - 15, 2)
        spots = spots[shapely.contains_xy(self.shapes[code], *spots.T)]
        depths = shapely.distance(self.shapes[code].boundary, shapely.points(spots))
        unit_costs = 1.1 * (UNIT + 2 - depths).clip(0) + 0.05 * _distances(spots, heart)
        if override.unit:
            unit_costs = _distances(spots, heart)
        labels = self._labels(code, override, heart, taken)
        for unit, label in self._pairs(code, spots, unit_costs, labels, taken):
            room = [self._token(code, unit), label.box]
            x, y = label.setting.anchor(label.middle).round(1).tolist()
            setting = label.setting
            text = {"lines": list(setting.lines), "size": setting.size, "angle": setting.angle}
            found = {"unit": _whole(unit), "label": {"x": x, "y": y, **text}}
            if self.provinces[code].get("centre"):
                radius = self.sketch.view.mark
                costs = 6 * (radius + 2 - depths).clip(0) + _distances(spots, label.middle) / 2
                costs += _distances(spots, unit) / 2
                deep = depths >= radius * 0.7
                mark = _cheapest(spots[deep], costs[deep], radius, [taken, *room])
                if mark is None:
                    continue
                room.append(Point(mark).buffer(radius))
                found["centre"] = mark
            self.taken += room
            return found
        raise GrognardError(f"{code} has no room for its unit, name and mark: enlarge it")

    def _labels(
        self, code: str, override: Override, heart: Points, taken: BaseGeometry
    ) -> list[Label]:
        """The better places for each setting of the name, cheapest first."""
        middles = _grid(heart, REACH - 15, 3)
        middles = middles[shapely.dwithin(self.shapes[code], shapely.points(middles), 8)]
        if override.label:
            middles = _grid(self.projection.points(override.label)[0], 4, 2)
        labels = []
        roomy = self.shapes[code].contains(Point(heart).buffer(3 * UNIT))
        for setting in settings(code, self.provinces[code]["name"], override):
            if roomy and setting.angle and override.angle is None:
                continue
            spill = self._spill(code, middles[:, None] + setting.offsets(SAMPLES)).mean(axis=1)
            costs = setting.cost + spill + 0.03 * _distances(middles, heart)
            best = numpy.argsort(costs, kind="stable")[: 40 if setting.angle else 260]
            boxes = shapely.polygons(middles[best, None] + setting.offsets(CORNERS))
            free = best[~shapely.dwithin(taken, boxes, GAP)]
            labels += [Label(setting, middles[index], costs[index]) for index in free]
        return sorted(labels, key=lambda label: label.cost)

    def _pairs(
        self, code: str, spots: Points, costs: Points, labels: list[Label], taken: BaseGeometry
    ) -> Iterator[tuple[Points, Label]]:
        """A spot for the unit with the best label that leaves it clear, cheapest first."""
        middles = numpy.array([label.middle for label in labels])
        label_costs = numpy.array([label.cost for label in labels])
        turns = numpy.radians([label.setting.angle for label in labels])
        cos, sin = numpy.cos(turns), numpy.sin(turns)
        # Along and across each label, how near to its middle the token's core may not come.
        (wide, high), radius = self._footprint(code)
        along = [label.setting.width / 2 for label in labels] + wide * cos + high * abs(sin)
        across = [label.setting.height / 2 for label in labels] + wide * abs(sin) + high * cos
        # A spot waits at the least that it could cost, and is looked at only if that comes up.
        queue = [(cost + label_costs[0], index, -1) for index, cost in enumerate(costs.tolist())]
        heapq.heapify(queue)
        while queue:
            _, index, number = heapq.heappop(queue)
            if number >= 0:
                yield spots[index], labels[number]
            elif not taken.dwithin(self._token(code, spots[index]), GAP):
                x, y = (spots[index] - middles).T
                beyond = abs(x * cos + y * sin) - along, abs(y * cos - x * sin) - across
                clear = numpy.hypot(*numpy.maximum(beyond, 0)) > radius + GAP
                totals = costs[index] + label_costs + 0.03 * numpy.hypot(x, y)
                totals[~clear] = numpy.inf
                if numpy.isfinite(totals.min()):
                    heapq.heappush(queue, (totals.min(), index, int(totals.argmin())))

    def _dislodged(self, code: str, unit: list[int]) -> list[int]:
        heart = numpy.array(unit, dtype=float)
        spots = _grid(heart, REACH, 2)
        around = spots[:, None] + numpy.vstack([CORNERS * DISLODGED, [(0, 0)]])
        costs = _distances(spots, heart) + 0.6 * self._spill(code, around).mean(axis=1)
        spot = _cheapest(spots, costs, DISLODGED, [self._taken_near(heart)])
        if spot is None:
            raise GrognardError(f"{code} has no room for a dislodged unit: enlarge it")
        self.taken.append(Point(spot).buffer(DISLODGED))
        return spot

    def _footprint(self, code: str) -> tuple[Points, int]:
        """The largest token that can stand here: half the size of its core, and a margin."""
        if self.army_fleets and self.provinces[code].keys() & {"fleet", "coasts"}:
            return numpy.divide(ARMY_FLEET, 2), 0
        return numpy.zeros(2), UNIT

    def _token(self, code: str, at: Points) -> BaseGeometry:
        core, radius = self._footprint(code)
        return Point(at).buffer(radius, 4) if radius else shapely.Polygon(at + 2 * CORNERS * core)

    def _taken_near(self, heart: Points) -> BaseGeometry:
        rooms = numpy.array([*self.taken, *self.promised.values()])
        taken = shapely.union_all(rooms[shapely.dwithin(Point(heart), rooms, 2.5 * REACH)])
        shapely.prepare(taken)
        return taken


def _cheapest(
    spots: Points, costs: Points, radius: float, taken: list[BaseGeometry]
) -> list[int] | None:
    """The cheapest spot where a circle is clear of what is taken."""
    points = shapely.points(spots)
    free = ~numpy.any([shapely.dwithin(each, points, radius + GAP) for each in taken], axis=0)
    return _whole(spots[free][costs[free].argmin()]) if free.any() else None


def _grid(middle: Points, reach: int, step: int) -> Points:
    steps = numpy.arange(-reach, reach + 1, step)
    return numpy.stack(numpy.meshgrid(steps, steps), axis=-1).reshape(-1, 2) + middle.round()


def _distances(points: Points, point: Points) -> Points:
    return numpy.asarray(numpy.hypot(*(points - point).T))


def _whole(point: Points) -> list[int]:
    return [round(point[0]), round(point[1])]
