"""Forced retreats, at the end of a turn."""

from collections.abc import Iterator

from grognard.games.melee import injury, movement
from grognard.games.melee.arena import Pose
from grognard.games.melee.bout import Bout
from grognard.games.melee.state import Figure


def _victims(bout: Bout, figure: Figure) -> list[Figure]:
    body = bout.body(figure)
    if not figure.is_active or not body.is_upright or figure.turn.hits or body.turn.hits:
        return []
    struck = (bout[name] for name in figure.turn.struck)
    return [e for e in struck if e.is_active and not e.brawl and bout.gap(figure, e) == 1]


def _rooms(bout: Bout, victim: Figure) -> list[str]:
    """For its head. One hex may hold somebody fallen, but a large figure needs them all free."""
    body = bout.body(victim)
    arena, size = bout.arena, bout.kind(body).size
    taken = bout.blocked(body) | bout.fallen(body) if size > 1 else bout.blocked(body)
    poses = (Pose(place, body.facing) for place in arena.neighbours[body.place])
    return [
        pose.place
        for pose in poses
        if arena.fits(size, pose) and taken.isdisjoint(arena.footprint(size, pose).hexes)
    ]


def pushes(bout: Bout, figure: Figure) -> Iterator[tuple[str, str]]:
    return ((e.name, place) for e in _victims(bout, figure) for place in _rooms(bout, e))


def bar_push(bout: Bout, figure: Figure, name: str, place: str) -> str:
    if bout[name] not in _victims(bout, figure):
        return (
            f"{figure.name} can force back only an enemy just hurt by a blow, and only if unhurt."
        )
    if place not in _rooms(bout, bout[name]):
        return f"{name} goes back one hex, and there must be room there."
    return ""


def push(bout: Bout, figure: Figure, name: str, place: str) -> None:
    body = bout.body(bout[name])
    bout.note(figure, struck=())
    if not injury.touch(bout, body):
        start = bout.hexes(body)
        bout.put(body, Pose(place, body.facing), f"{figure.name} forces {name} back to {place}.")
        movement.tread(bout, body, start)


def _following(bout: Bout, figure: Figure, name: str, place: str) -> Pose | None:
    """A step into a hex that the victim leaves."""
    arena, body, victim = bout.arena, bout.body(figure), bout.body(bout[name])
    size, after = (
        bout.kind(body).size,
        arena.footprint(bout.kind(victim).size, Pose(place, victim.facing)).hexes,
    )
    others = {
        p
        for e in bout.on_the_floor()
        if e not in (body, victim) and e.is_active
        for p in bout.hexes(e)
    }
    for left in bout.hexes(victim):
        pose = Pose(left, body.facing if size > 1 or left in after else arena.towards(left, place))
        is_clear = others.union(after).isdisjoint(arena.footprint(size, pose).hexes)
        if left in arena.neighbours[body.place] and arena.fits(size, pose) and is_clear:
            return pose
    return None


def bar_press(bout: Bout, figure: Figure, name: str, place: str) -> str:
    if refusal := bar_push(bout, figure, name, place):
        return refusal
    return "" if _following(bout, figure, name, place) else "There would be no room to follow."


def press(bout: Bout, figure: Figure, name: str, place: str) -> None:
    """Force it back, and follow."""
    body, pose = bout.body(figure), _following(bout, figure, name, place)
    assert pose
    start = bout.hexes(body)
    push(bout, figure, name, place)
    bout.put(body, pose, f"{figure.name} follows to {pose.place}.")
    movement.tread(bout, body, start)
