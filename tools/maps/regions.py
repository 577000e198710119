"""Cut the land and the water into provinces, with no gap and no overlap."""

import math
import random
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy
import shapely
from shapely import LineString, Polygon
from shapely.geometry.base import BaseGeometry

from tools.maps.earth import Earth, Points
from tools.maps.sketch import Sketch

IMPASSABLE, LAKES = "(impassable)", "(lakes)"
# Land that no outline covers.
WILD = "(wild)"

GRID = 0.5
NARROWEST_INLET = 1.6
SMALLEST_ISLAND = 16
# A smaller piece, cut off from the rest of its province, joins a neighbour.
SMALLEST_EXCLAVE = 220
BRIDGE_WIDTH, CHANNEL_WIDTH = 9, 7
COARSENESS = 2.05
# The length and the height of each wave that bends the borders on land.
WAVES = ((85, 1.9), (43, 1.4), (23, 0.9), (12, 0.5))

Shapes = dict[str, BaseGeometry]
Claims = Sequence[tuple[str, BaseGeometry]]


@dataclass(frozen=True)
class Regions:
    lands: Shapes
    seas: Shapes
    impassable: BaseGeometry
    lakes: BaseGeometry


def cut(sketch: Sketch, earth: Earth) -> Regions:
    land = _land(sketch, earth)
    outlines = [(IMPASSABLE, each) for each in sketch.ground.impassable.values()]
    on_land = [(code, _claim(each, earth)) for code, each in [*outlines, *sketch.lands.items()]]
    waters = [*((LAKES, each) for each in sketch.ground.lakes.values()), *sketch.seas.items()]
    on_water = [(code, Polygon(earth.projection.points(each)).buffer(0)) for code, each in waters]

    frame = earth.projection.frame
    edges = [frame.boundary, land.boundary]
    edges += [claim.boundary & frame for _, claim in on_land + on_water]
    noded = shapely.union_all(edges, grid_size=GRID)
    faces = pieces(shapely.polygonize([noded]))
    shapely.prepare(land)
    dry = land.contains(shapely.point_on_surface(faces))
    lands = _share([face for face, is_dry in zip(faces, dry, strict=True) if is_dry], on_land, WILD)
    seas = _share([f for f, is_dry in zip(faces, dry, strict=True) if not is_dry], on_water, LAKES)
    lands, seas = _tidy(lands, IMPASSABLE), _tidy(seas, LAKES)
    _give_up_far_islands(lands, seas)

    shapes = lands | seas
    simple = shapely.coverage_simplify(list(shapes.values()), COARSENESS, simplify_boundary=False)
    shapes = dict(zip(shapes, simple, strict=True))
    return Regions(
        {code: shapes[code] for code in sketch.lands},
        {code: shapes[code] for code in sketch.seas},
        shapes[IMPASSABLE],
        shapes[LAKES],
    )


def pieces(shape: BaseGeometry) -> list[Polygon]:
    """Largest first."""
    polygons = (part for part in shapely.get_parts(shape) if isinstance(part, Polygon))
    return sorted(polygons, key=lambda polygon: -polygon.area)


def contact(one: BaseGeometry, other: BaseGeometry) -> float:
    """The length of the border between two shapes."""
    return (one.boundary & other.boundary).length if one.intersects(other) else 0.0


def _land(sketch: Sketch, earth: Earth) -> BaseGeometry:
    def strips(lines: dict[str, str], width: float) -> BaseGeometry:
        paths = [LineString(earth.projection.points(line)) for line in lines.values()]
        return shapely.union_all(shapely.buffer(paths, width / 2))

    frame = earth.projection.frame
    land = (earth.land & frame.buffer(10)) | strips(sketch.ground.bridges, BRIDGE_WIDTH)
    land = shapely.union_all([part for part in pieces(land) if part.area > SMALLEST_ISLAND / 2])
    land = land.buffer(NARROWEST_INLET / 2, quad_segs=2).buffer(-NARROWEST_INLET / 2, quad_segs=2)
    land = (land - strips(sketch.ground.channels, CHANNEL_WIDTH)) & frame
    kept = [
        Polygon(part.exterior, [ring for ring in part.interiors if Polygon(ring).area > 60])
        for part in pieces(land)
        if part.area > SMALLEST_ISLAND
    ]
    return shapely.set_precision(shapely.union_all(kept).simplify(0.25), GRID)


def _claim(outlines: str, earth: Earth) -> BaseGeometry:
    def part(text: str) -> BaseGeometry:
        if text[0].isalpha():
            return earth.country(text)
        outline = Polygon(earth.projection.points(text)).segmentize(3)
        return shapely.transform(outline, _wobble).buffer(0)

    return shapely.union_all(
        [
            shapely.intersection_all([part(text.strip()) for text in outline.split("&")])
            for outline in outlines.split("+")
        ]
    )


def _wobble(points: Points) -> Points:
    """The same smooth field bends every outline, so outlines that met still meet."""
    dice = random.Random(1161)
    bent = points.copy()
    for length, height in WAVES:
        for axis in (0, 0, 0, 1, 1, 1):
            heading, phase = dice.uniform(0, math.tau), dice.uniform(0, math.tau)
            along = points[:, 0] * math.cos(heading) + points[:, 1] * math.sin(heading)
            wave = along * math.tau / (length * dice.uniform(0.8, 1.25)) + phase
            bent[:, axis] += 0.7 * height * numpy.sin(wave)
    return bent


def _share(faces: list[Polygon], claims: Claims, rest: str) -> Shapes:
    """Each face goes to the first claim that covers it."""
    owners: dict[int, str] = {}
    tree = shapely.STRtree(shapely.point_on_surface(faces))
    for code, claim in claims:
        for index in tree.query(claim, predicate="contains"):
            owners.setdefault(int(index), code)
    return _join((owners.get(index, rest), face) for index, face in enumerate(faces))


def _join(owned: Iterable[tuple[str, BaseGeometry]]) -> Shapes:
    parts = defaultdict(list)
    for code, part in owned:
        parts[code].append(part)
    return {code: shapely.union_all(each) for code, each in parts.items()}


def _tidy(shapes: Shapes, rest: str) -> Shapes:
    """Gives each scrap to the neighbour that it shares most border with."""
    owned = [(code, part) for code, shape in shapes.items() for part in pieces(shape)]
    largest = {code: pieces(shape)[0].area for code, shape in shapes.items()}
    tree = shapely.STRtree([part for _, part in owned])
    owners = {
        index: code
        for index, (code, part) in enumerate(owned)
        if code == LAKES or part.area >= min(SMALLEST_EXCLAVE, largest[code])
    }
    scraps = [index for index in range(len(owned)) if index not in owners]
    while scraps:
        for index in scraps:
            scrap = owned[index][1]
            borders: Counter[str] = Counter()
            for other in map(int, tree.query(scrap)):
                if other in owners and (length := contact(scrap, owned[other][1])):
                    borders[owners[other]] += round(length / GRID)
            if borders:
                owners[index] = borders.most_common(1)[0][0]
        left = [index for index in scraps if index not in owners]
        if left == scraps:
            # Only islands are left. The largest piece keeps its owner, and the rest follow it.
            index = max(left, key=lambda index: owned[index][1].area)
            owners[index] = owned[index][0]
            left.remove(index)
        scraps = left
    return _join(
        (rest if owners[index] == WILD else owners[index], part)
        for index, (_, part) in enumerate(owned)
    )


def _give_up_far_islands(lands: Shapes, seas: Shapes) -> None:
    """An islet must not give its province a sea that the mainland lacks."""

    def shores(part: Polygon) -> set[str]:
        return {code for code, sea in seas.items() if code != LAKES and part.intersects(sea)}

    for code in sorted(lands.keys() - {IMPASSABLE}):
        main, *others = pieces(lands[code])
        own = shores(main)
        for part in others:
            if part.area < SMALLEST_EXCLAVE and not shores(part) <= own:
                lands[code] -= part
                lands[IMPASSABLE] |= part
