"""The stand under a figure, whose rim and shading show its front, its sides and its rear."""

import cmath
import math
from functools import cache

from grognard.games.melee.arena import Arena, Pose
from grognard.games.melee.table.floor import SIDE, centre, edges
from grognard.games.melee.table.strokes import Drawing, moved
from grognard.kit.scene import Mark
from grognard.kit.svg import polyline

_OPEN_GROUND = Arena(["1......", *["......."] * 5, "......2"])
_INSET = 3.6


@cache
def stand(size: int, has_a_front: bool, is_wide: bool) -> Drawing:
    """About the middle of its hexes, facing east. A wide front takes in the sides."""
    arena = _OPEN_GROUND
    room = arena.footprint(size, Pose("D4", "north"))
    places = [arena.hexes[name] for name in room.hexes]
    middle = sum(map(centre, places)) / size
    loose = [
        (arena.name(near), start - middle, end - middle, centre(place) - middle)
        for place in places
        for near, start, end in edges(place)
        if near not in places
    ]
    rim = [loose.pop()]
    while loose:
        rim.append(min(loose, key=lambda side: abs(side[1] - rim[-1][2])))
        loose.remove(rim[-1])
    inward = [(end - start) / SIDE * 1j for _, start, end, _ in rim]
    # Two sides always meet at 120 degrees, so the sum of their normals is half too long.
    corners = [side[1] + (inward[n] + inward[n - 1]) * _INSET / 1.5 for n, side in enumerate(rim)]
    inks = dict.fromkeys(("rear-shade", "flank-shade", "rear", "flank", "front", "prow"), "")
    for n, (name, _, _, hub) in enumerate(rim):
        start, end = corners[n], corners[(n + 1) % len(rim)]
        is_front = name in room.front or (is_wide and name in room.side)
        ink = "rear" if name in room.rear or not has_a_front else "front" if is_front else "flank"
        inks[ink] += polyline([start, end])
        if ink == "front":
            foot, along = (start + end) / 2, (end - start) / abs(end - start)
            inks["prow"] += polyline([foot - 6 * along, foot - 7 * inward[n], foot + 6 * along])
        else:
            inks[f"{ink}-shade"] += polyline([hub, start, end]) + "Z"
    plate = Mark(polyline(corners) + "Z", "stand face")
    return moved((plate, *(Mark(path, ink) for ink, path in inks.items() if path)), turn=90)


@cache
def heading(size: int) -> tuple[float, float]:
    """Where its head is from its middle, when it faces east: the distance and the degrees."""
    room = _OPEN_GROUND.footprint(size, Pose("D4", "north"))
    points = [centre(_OPEN_GROUND.hexes[name]) for name in room.hexes]
    head = (points[0] - sum(points) / size) * 1j
    return abs(head), math.degrees(cmath.phase(head)) if size > 1 else 0
