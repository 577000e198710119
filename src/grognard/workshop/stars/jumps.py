"""Which systems are within a jump of one another, and the shortest way between two."""

import heapq
from collections import defaultdict
from collections.abc import Sequence
from math import dist, floor, inf
from operator import itemgetter

from grognard.engine.errors import GrognardError
from grognard.workshop.stars.astrometry import Point
from grognard.workshop.stars.model import Link

MAX_LINKS = 1_000_000
_Placed = tuple[float, int, Point]  # height, place among the points, point
_HEIGHT = itemgetter(0)


def links(points: Sequence[Point], jump: float, limit: int = MAX_LINKS) -> list[Link]:
    """Space is cut into shafts one jump square, and a point is compared only with those at about
    its own height in its own shaft and the next ones. So the work grows as the links do.
    """
    shafts: dict[tuple[int, int], list[_Placed]] = defaultdict(list)
    for place, point in enumerate(points):
        x, y, z = point
        shafts[floor(x / jump), floor(y / jump)].append((z, place, point))
    found: list[Link] = []
    for (east, north), shaft in sorted(shafts.items()):  # so that neighbours stay in the cache
        shaft.sort(key=_HEIGHT)
        near = shaft.copy()
        for beside in (
            (east + 1, north - 1),
            (east + 1, north),
            (east + 1, north + 1),
            (east, north + 1),
        ):
            near += shafts.get(beside, ())
        near.sort(key=_HEIGHT)
        # Rising through the shaft, each point meets those in a window that rises with it.
        near.append((inf, -1, points[0]))
        low = high = 0
        done = set()
        for z, one, point in shaft:
            bottom, top = z - jump, z + jump
            while near[low][0] < bottom:
                low += 1
            while near[high][0] <= top:
                high += 1
            done.add(one)
            for _, other, there in near[low:high]:
                if other not in done and (length := dist(point, there)) <= jump:
                    link = (one, other, length) if one < other else (other, one, length)
                    found.append(tuple.__new__(Link, link))  # twice as quick as Link(*link)
            if len(found) > limit:
                raise GrognardError(
                    f"That makes more than {limit:,} jump links. Shorten the jump or the radius."
                )
    return found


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
