"""Every pose that a figure can end its move in, and the cheapest way there."""

import heapq
from collections.abc import Mapping
from functools import lru_cache
from typing import Literal, NamedTuple

from grognard.games.melee.arena import Arena, Pose
from grognard.games.melee.bout import NOWHERE, Bout, holds
from grognard.games.melee.state import Figure

Gait = Literal["move", "charge", "fly"]
"""A flyer that moves comes down at the end, and one that flies stays up."""
JUMP = 3


class Way(NamedTuple):
    cost: int
    path: tuple[str, ...]
    is_halted: bool = False
    """An enemy engages it there."""
    shoves: tuple[tuple[str, str], ...] = ()
    """The figures that it pushes back, each with its new hex."""


class _Going(NamedTuple):
    """All that a route depends on, so that parsing, checking and moving can share it."""

    arena: Arena
    size: int
    start: Pose
    limit: int
    blocked: frozenset[str]
    fallen: frozenset[str]
    zones: tuple[tuple[frozenset[str], int], ...]


def allowance(bout: Bout, figure: Figure, gait: Gait = "move") -> int:
    if gait == "charge":
        return bout.kind(figure).charge // (2 if bout.setting.short_charges else 1)
    if figure.posture == "flying":
        return bout.flying_ma(figure)
    return bout.flying_ma(figure) // 2 if gait == "fly" else bout.ma(figure)


def reach(bout: Bout, figure: Figure, gait: Gait = "move") -> dict[Pose, Way]:
    """A figure of one hex turns freely, so it is listed only with the facing that it has."""
    arena, size, engagers = bout.arena, bout.kind(figure).size, bout.engagers(figure)
    is_airborne = gait == "fly" or figure.posture == "flying"
    zones = tuple((zone, bout.kind(each).size) for each, zone in bout.zones_against(figure.side))
    limit = min(allowance(bout, figure, gait), 1 if engagers else 99)
    going = _Going(
        *(arena, size, figure.pose, limit),
        NOWHERE if is_airborne else bout.blocked(figure),
        NOWHERE if is_airborne else bout.fallen(figure),
        () if is_airborne and bout.data.in_the_open else zones,
    )
    held, ways = bout.held(figure), _ways(going)
    found = {
        pose: way
        for pose, way in ways.items()
        if not way.cost or held.isdisjoint(arena.footprint(size, pose).hexes)
    }
    if size > 1 and not is_airborne:
        found |= _shoving(bout, figure, found, limit)
    return {
        pose: way
        for pose, way in found.items()
        if not engagers or _keeps_touch(bout, arena.footprint(size, pose).hexes, way, engagers)
    }


def _keeps_touch(bout: Bout, hexes: tuple[str, ...], way: Way, engagers: list[Figure]) -> bool:
    shoved = dict(way.shoves)
    return all(
        bout.arena.gap(hexes, [shoved[each.name]] if each.name in shoved else bout.hexes(each)) <= 1
        for each in engagers
    )


@lru_cache(maxsize=64)
def _ways(going: _Going) -> Mapping[Pose, Way]:
    arena, size, start, limit, blocked, fallen, zones = going
    guarded = NOWHERE.union(*(zone for zone, _ in zones))
    ways = {start: Way(0, ())}
    onward, frontier = {start: 0}, [(0, start, ways[start].path)]
    while frontier:
        spent, pose, path = heapq.heappop(frontier)
        if spent >= limit or spent > onward[pose]:
            continue
        for to, entered in arena.steps(size, pose):
            if (to in onward and onward[to] <= spent + 1) or not blocked.isdisjoint(entered):
                continue
            hexes = arena.footprint(size, to).hexes
            is_halted = not guarded.isdisjoint(hexes) and holds(
                size, *(weight for zone, weight in zones if not zone.isdisjoint(hexes))
            )
            way = Way(spent + 1, (*path, to.place), is_halted)
            ways.setdefault(to, way)
            # To stop on a body costs one point, and to go over it three.
            going_on = spent + (1 if is_halted or fallen.isdisjoint(entered) else JUMP)
            if going_on < onward.get(to, 99):
                onward[to] = going_on
                if not is_halted:
                    heapq.heappush(frontier, (going_on, to, way.path))
    return ways


def _shoving(bout: Bout, figure: Figure, ways: Mapping[Pose, Way], limit: int) -> dict[Pose, Way]:
    """One more step straight ahead, into small enemies who are together weaker than it."""
    arena, size, found = bout.arena, bout.kind(figure).size, {}
    held, fallen = bout.held(figure), bout.fallen(figure)
    small = {
        each.place: each
        for each in bout.enemies(figure.side)
        if each.posture == "standing" and each.place and bout.kind(each).size == 1
    }
    for pose, way in ways.items():
        footprint = arena.footprint(size, pose)
        if way.cost >= limit or way.is_halted or small.keys().isdisjoint(footprint.around):
            continue
        head = arena.ahead(pose.place, pose.facing)
        if not head or not arena.fits(size, to := Pose(head, pose.facing)):
            continue
        hexes = arena.footprint(size, to).hexes
        met = [small[place] for place in hexes if place in small]
        is_stronger = sum(each.st for each in met) < figure.st
        is_footing = not way.cost or fallen.isdisjoint(footprint.hexes)
        if not (met and is_stronger and is_footing) or len(held.intersection(hexes)) > len(met):
            continue
        taken, shoves = {*held, *fallen, *hexes}, []
        for each in met:
            behind = (arena.ahead(each.place, pose.facing, turns) for turns in (0, 1, -1))
            if room := next((place for place in behind if place and place not in taken), None):
                taken.add(room)
                shoves.append((each.name, room))
        if len(shoves) == len(met):
            found[to] = Way(way.cost + 1, (*way.path, head), True, tuple(shoves))
    return found
