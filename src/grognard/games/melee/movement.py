"""The movement phase: moving, charging, flying, turning, standing up and leaving."""

from collections.abc import Iterator, Mapping
from typing import cast

from grognard.games.melee import injury
from grognard.games.melee.arena import FACINGS, Pose
from grognard.games.melee.bout import Bout
from grognard.games.melee.data import Facing
from grognard.games.melee.reach import Gait, Way, allowance, reach
from grognard.games.melee.state import Figure
from grognard.kit.words import count, listed

DIVE = 3
"""The fewest hexes."""


def bar_moving(bout: Bout, figure: Figure, gait: Gait = "move") -> str:
    kind = bout.kind(figure)
    if figure.mount:
        return f"{figure.name} goes where {figure.mount} goes."
    if figure.turn.has_moved:
        return f"{figure.name} has had this turn's move."
    if figure.brawl:
        return f"{figure.name} must break free of the brawl first."
    if not figure.is_upright:
        return f"{figure.name} must stand up first."
    if gait == "charge" and not (kind.charge and bout.fights(figure)):
        return f"{figure.name} cannot make a Charge Attack."
    if gait == "charge" and (figure.is_disrupted or bout.engagers(figure)):
        return "A Charge Attack must start free, and not disrupted."
    if gait == "fly" and not bout.flying_ma(figure):
        return f"{figure.name} cannot fly."
    if gait == "fly" and figure.posture != "flying" and bout.engagers(figure):
        return "An engaged figure cannot take off."
    return ""


def destinations(bout: Bout, figure: Figure, gait: Gait = "move") -> dict[Pose, Way]:
    if bar_moving(bout, figure, gait):
        return {}
    ways = reach(bout, figure, gait)
    return {
        pose: way for pose, way in ways.items() if gait != "charge" or pose.place != figure.place
    }


def way_to(bout: Bout, figure: Figure, ways: Mapping[Pose, Way], pose: Pose) -> Way | None:
    return ways.get(pose if bout.kind(figure).size > 1 else Pose(pose.place, figure.facing))


def best_facing(bout: Bout, figure: Figure, ways: Mapping[Pose, Way], place: str) -> Facing:
    """For a player who names none: the most enemies in front and the fewest behind."""
    arena, size, enemies = bout.arena, bout.kind(figure).size, bout.enemies(figure.side)
    ranges = arena.ranges(place)
    marks = sorted((ranges[at], at) for each in enemies for at in bout.hexes(each) if at != place)
    towards = FACINGS.index(arena.towards(place, marks[0][1]) if marks else figure.facing)
    beside = [at for gap, at in marks if gap <= size]
    half = allowance(bout, figure) // 2

    def worth(facing: Facing) -> tuple[int, ...]:
        if not (way := way_to(bout, figure, ways, Pose(place, facing))):
            return (0,)
        footprint, aside = (
            arena.footprint(size, Pose(place, facing)),
            (FACINGS.index(facing) - towards) % 6,
        )
        before, behind = (
            len(part.intersection(beside)) for part in (footprint.front, footprint.rear)
        )
        return 1, bool(before), way.cost <= half, before - behind, -min(aside, 6 - aside), -way.cost

    return max(FACINGS, key=worth)


def places(gait: Gait, bout: Bout, figure: Figure) -> Iterator[tuple[str, str]]:
    ways = destinations(bout, figure, gait)
    for place in sorted({pose.place for pose in ways}):
        yield place, best_facing(bout, figure, ways, place)


def bar_go(gait: Gait, bout: Bout, figure: Figure, place: str, facing: str) -> str:
    if refusal := bar_moving(bout, figure, gait):
        return refusal
    ways = destinations(bout, figure, gait)
    if way_to(bout, figure, ways, Pose(place, cast(Facing, facing))):
        return ""
    if able := [each for each in FACINGS if Pose(place, each) in ways]:
        return f"In {place}, {figure.name} can face only {listed(able, 'or')}."
    if place == figure.place:
        return "A Charge Attack must cover at least one hex."
    if place in bout.held(figure):
        return f"There is somebody in {place}."
    if engagers := bout.engagers(figure):
        names = listed(each.name for each in engagers)
        return f"{figure.name} is engaged, and may only shift one hex, staying next to {names}."
    return (
        f"{figure.name} cannot reach {place} with MA {allowance(bout, figure, gait)}. "
        "A move ends in an enemy's front hex, and going over a body costs 3."
    )


def settle(bout: Bout, figure: Figure) -> Figure:
    """Fix its options as they stand, if it has not moved."""
    body = bout.body(figure)
    if not body.turn.has_moved:
        is_engaged = bool(bout.engagers(body))
        bout.note(body, has_moved=True, was_engaged=is_engaged, allowance=allowance(bout, body))
    return bout[figure.name]


def is_dive(bout: Bout, figure: Figure, gait: Gait, cost: int) -> bool:
    is_diver = "diver" in bout.kind(figure).traits and not bout.was_engaged(figure)
    is_landing = gait == "move" and figure.posture == "flying"
    return is_diver and is_landing and DIVE <= cost <= allowance(bout, figure) // 2


def go(gait: Gait, bout: Bout, figure: Figure, place: str, facing: str) -> None:
    pose, start = Pose(place, cast(Facing, facing)), bout.hexes(figure)
    way, most = way_to(bout, figure, reach(bout, figure, gait), pose), allowance(bout, figure, gait)
    assert way
    figure = settle(bout, figure)
    is_landing = gait == "move" and figure.posture == "flying"
    dives = is_dive(bout, figure, gait, way.cost)
    manner = "dive" if dives else "flight" if is_landing else "charge" if gait == "charge" else ""
    bout.note(
        figure, allowance=most, spent=way.cost, has_travelled=place != figure.place, gait=manner
    )
    bout.change(figure, posture="flying" if gait == "fly" else "standing")
    verbs = {"dive": "dives to", "flight": "lands in", "charge": "charges to"}
    does = verbs.get(manner) or (
        "flies to" if gait == "fly" else "stays in" if place == figure.place else "moves to"
    )
    if any(
        injury.touch(bout, figure, bout[name]) and figure.nature == "image"
        for name, _ in way.shoves
    ):
        return
    cost = f" ({count(way.cost, 'point')} of {most})" if way.cost else ""
    figure = bout.put(
        figure, pose, f"{figure.name} {does} {place}{cost}, facing {facing}.", way.path
    )
    for name, room in way.shoves:
        if bout[name].place:
            bout.put(bout[name], Pose(room, bout[name].facing), f"{name} is pushed to {room}.")
            injury.stumble(bout, bout[name], "staggers")
    if gait != "fly":
        tread(bout, figure, () if is_landing else start)


def tread(bout: Bout, figure: Figure, start: tuple[str, ...]) -> None:
    """One that has come to a stop on somebody fallen may fall too."""
    figure = bout[figure.name]
    entered = set(bout.hexes(figure)).difference(start)
    if figure.posture == "standing" and not bout.fallen(figure).isdisjoint(entered):
        injury.stumble(bout, figure, "treads on a body")


# Turning, and standing up


def facings(bout: Bout, figure: Figure) -> Iterator[tuple[str]]:
    return ((facing,) for facing in FACINGS if facing != figure.facing)


def bar_face(bout: Bout, figure: Figure, facing: str) -> str:
    if figure.mount or figure.brawl:
        return "Neither a rider nor a brawler chooses which way to face."
    return f"For {figure.name}, turning is a move." * (bout.kind(figure).size > 1)


def face(bout: Bout, figure: Figure, facing: str) -> None:
    bout.change(figure, facing=facing)
    bout.say("face", figure, f"{figure.name} faces {facing}.")


def bar_stand(bout: Bout, figure: Figure) -> str:
    if figure.is_upright:
        return f"{figure.name} is not down."
    if figure.brawl:
        return f"{figure.name} must break free of the brawl first."
    if figure.turn.has_moved:
        return f"{figure.name} has had this turn's move."
    return "" if bout.room_near(figure, figure.pose, bout.held(figure)) else "There is no room."


def stand(bout: Bout, figure: Figure) -> None:
    """If somebody else is in its hex, it rises in the nearest that is free."""
    pose = bout.room_near(figure, figure.pose, bout.held(figure))
    assert pose
    if bout.kind(figure).size == 1:
        here = Pose(pose.place, figure.facing)
        pose = Pose(pose.place, best_facing(bout, figure, {here: Way(0, ())}, pose.place))
    bout.note(settle(bout, figure), has_acted=True)
    bout.put(figure, pose, f"{figure.name} stands up in {pose.place}.")
    bout.change(figure, posture="standing")


# Leaving by the side's own entrance


def way_out(bout: Bout, figure: Figure) -> Way | None:
    """It takes one more point to step out."""
    gate, most = bout.setting.entrance(figure.side), allowance(bout, figure)
    if bout.engagers(figure) or bout.arena.gap([figure.place], gate) >= most:
        return None
    fallen = frozenset[str]() if figure.posture == "flying" else bout.fallen(figure)
    ways = [
        way
        for pose, way in reach(bout, figure).items()
        if pose.place in gate and not way.is_halted
        if way.cost + 2 * (way.cost > 0 and pose.place in fallen) < most
    ]
    return min(ways, default=None)


def bar_leave(bout: Bout, figure: Figure) -> str:
    if bout.setting.bout == "death":
        return "Nobody leaves a fight to the death."
    if refusal := bar_moving(bout, figure):
        return refusal
    return (
        ""
        if way_out(bout, figure)
        else f"{figure.name} cannot reach your own entrance, and step out, in this move."
    )


def leave(bout: Bout, figure: Figure) -> None:
    rider, load = bout.rider(figure), figure.load
    with_it = [*([rider.name] if rider else []), *load]
    company = f", with {listed(with_it)}" if with_it else ""
    bout.say("leave", figure, f"{figure.name} leaves the field{company}.")
    for name in load:
        bout.change(bout[name], gone="taken")
    for each in filter(None, (rider, figure)):
        bout.change(each, gone="left", place="", mount="", load=())


# Disengaging, which is a step taken in place of an attack


def steps(bout: Bout, figure: Figure) -> Iterator[tuple[str, str]]:
    arena, size, held = bout.arena, bout.kind(figure).size, bout.held(figure)
    if figure.mount:
        return
    ways = {
        pose: Way(1, (pose.place,))
        for pose, _ in arena.steps(size, figure.pose)
        if held.isdisjoint(arena.footprint(size, pose).hexes)
    }
    for place in sorted({pose.place for pose in ways} - {figure.place}):
        yield place, best_facing(bout, figure, ways, place)


def bar_disengage(bout: Bout, figure: Figure, place: str, facing: str) -> str:
    size, to = bout.kind(figure).size, Pose(place, cast(Facing, facing))
    if figure.mount:
        return f"{figure.name} goes where {figure.mount} goes."
    poses = {pose for pose, _ in bout.arena.steps(size, figure.pose)}
    if (to if size > 1 else Pose(place, figure.facing)) not in poses:
        return f"To disengage, {figure.name} takes one step."
    is_clear = bout.held(figure).isdisjoint(bout.arena.footprint(size, to).hexes)
    return "" if is_clear else f"There is somebody in the way at {place}."


def disengage(bout: Bout, figure: Figure, place: str, facing: str) -> None:
    start = bout.hexes(figure)
    bout.put(figure, Pose(place, cast(Facing, facing)), f"{figure.name} disengages to {place}.")
    if rider := bout.rider(figure):
        bout.note(rider, has_acted=True)
    tread(bout, figure, start)
