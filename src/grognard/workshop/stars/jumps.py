"""Which systems are within a jump of one another, and the shortest way between two."""

import heapq
from collections import defaultdict
from collections.abc import Sequence
from itertools import product
from math import dist, floor, inf

from grognard.engine.errors import GrognardError
from grognard.workshop.stars.astrometry import Point
from grognard.workshop.stars.model import Link

MAX_LINKS = 1_000_000


def links(points: Sequence[Point], jump: float, limit: int = MAX_LINKS) -> list[Link]:
    """Space is cut into cubes one jump wide, so only neighbouring cubes are compared."""
    cubes: dict[tuple[int, int, int], list[int]] = defaultdict(list)
    found = []
    for end, point in enumerate(points):
        x, y, z = (floor(part / jump) for part in point)
        for cube in product((x - 1, x, x + 1), (y - 1, y, y + 1), (z - 1, z, z + 1)):
            for start in cubes.get(cube, ()):
                if (length := dist(points[start], point)) <= jump:
                    found.append(Link(start, end, length))
        cubes[x, y, z].append(end)
        if len(found) > limit:
            raise GrognardError(
                f"That makes more than {limit:,} jump links. Shorten the jump or the radius."
            )
    return sorted(found)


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
