"""Which systems are within a jump of one another, and the shortest way between two."""

import heapq
from bisect import bisect, bisect_left
from collections import defaultdict
from collections.abc import Sequence
from itertools import repeat
from math import dist, floor, inf
from operator import itemgetter

from grognard.engine.errors import GrognardError
from grognard.workshop.stars.astrometry import Point
from grognard.workshop.stars.model import Link

MAX_LINKS = 1_000_000
_HEIGHT = itemgetter(0)


def links(points: Sequence[Point], jump: float, limit: int = MAX_LINKS) -> list[Link]:
    """Space is cut into shafts one jump square, and a point is compared only with those at about
    its own height in its own shaft and the next ones. So the work grows as the links do.
    """
    shafts: dict[tuple[int, int], list[tuple[float, int, Point]]] = defaultdict(list)
    for place, point in enumerate(points):
        shafts[floor(point[0] / jump), floor(point[1] / jump)].append((point[2], place, point))
    for shaft in shafts.values():
        shaft.sort(key=_HEIGHT)
    found: list[tuple[int, int, float]] = []
    for (x, y), shaft in shafts.items():
        beside: list[tuple[float, int, Point]] = []
        for neighbour in (x + 1, y - 1), (x + 1, y), (x + 1, y + 1), (x, y + 1):
            beside += shafts.get(neighbour, ())
        beside.sort(key=_HEIGHT)
        heights, own_heights = list(map(_HEIGHT, beside)), list(map(_HEIGHT, shaft))
        for above, (z, one, point) in enumerate(shaft, 1):
            near = beside[bisect_left(heights, z - jump) : bisect(heights, z + jump)]
            near += shaft[above : bisect(own_heights, z + jump, above)]
            for _, other, there in near:
                if (length := dist(point, there)) <= jump:
                    found.append((one, other, length) if one < other else (other, one, length))
            if len(found) > limit:
                raise GrognardError(
                    f"That makes more than {limit:,} jump links. Shorten the jump or the radius."
                )
    return list(map(tuple.__new__, repeat(Link), found))


def shortest_route(network: Sequence[Link], start: int, goal: int) -> list[Link] | None:
    """The jumps of least total length, or None if the two are not connected."""
    onward = defaultdict(list)
    for one, other, length in network:
        onward[one].append((other, length))
        onward[other].append((one, length))
    best = {start: 0.0}
    arrival: dict[int, Link] = {}
    frontier = [(0.0, start)]
    while frontier:
        travelled, here = heapq.heappop(frontier)
        if here == goal:
            route = []
            while here != start:
                route.append(arrival[here])
                here = arrival[here].start
            return route[::-1]
        if travelled > best[here]:
            continue
        for there, length in onward[here]:
            if travelled + length < best.get(there, inf):
                best[there] = travelled + length
                arrival[there] = Link(here, there, length)
                heapq.heappush(frontier, (travelled + length, there))
    return None
