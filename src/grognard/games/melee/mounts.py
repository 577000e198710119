"""Riders: getting up, getting down, and coming off."""

from collections.abc import Iterator

from grognard.games.melee import injury, movement
from grognard.games.melee.arena import Pose
from grognard.games.melee.bout import Bout
from grognard.games.melee.state import Figure


def friends(bout: Bout, figure: Figure) -> Iterator[tuple[str]]:
    return ((each.name,) for each in bout.friends(figure.side))


def bar_mount(bout: Bout, figure: Figure, name: str) -> str:
    mount = bout[name]
    is_mount = "mount" in bout.kind(mount).traits and mount.side == figure.side and mount.is_active
    if not is_mount or name == figure.name or mount.mount or bout.rider(mount):
        return f"{name} cannot be ridden, or has a rider already."
    if bout.kind(figure).size > 1 or figure.mount or figure.load or bout.rider(figure):
        return f"{figure.name} cannot get up on another."
    if figure.posture != "standing" or figure.turn.has_acted or mount.posture != "standing":
        return "Rider and mount must have been standing when movement began."
    if max(figure.turn.spent, mount.turn.spent) > 1 or bout.gap(figure, mount) > 1:
        return "Rider and mount may each move one hex, and must end side by side."
    return ""


def mount(bout: Bout, figure: Figure, name: str) -> None:
    if figure.nature != bout[name].nature and injury.touch(bout, figure, bout[name]):
        return
    movement.settle(bout, bout[name])
    bout.note(figure, has_moved=True, has_acted=True, intent=None)
    bout.change(figure, mount=name, place="")
    bout.say("mount", figure, f"{figure.name} mounts {name}.")


def alighting(bout: Bout, figure: Figure) -> Iterator[tuple[str]]:
    rear = bout.footprint(figure).rear
    return ((place,) for place in bout.empty_around(figure) if figure.mount and place not in rear)


def bar_dismount(bout: Bout, figure: Figure, place: str) -> str:
    if not figure.mount:
        return f"{figure.name} is not mounted."
    if bout.body(figure).turn.spent > 1 or figure.turn.has_acted:
        return "Getting down takes a whole turn, in which the mount moves at most one hex."
    is_open = (place,) in alighting(bout, figure)
    return "" if is_open else "A rider gets down in an empty hex at the mount's front or side."


def dismount(bout: Bout, figure: Figure, place: str) -> None:
    movement.settle(bout, figure)
    _alight(bout, figure, place, f"{figure.name} dismounts in {place}.")


def _alight(bout: Bout, figure: Figure, place: str, text: str) -> Figure:
    bout.put(figure, Pose(place, bout.body(figure).facing), text)
    bout.note(figure, has_moved=True, has_acted=True, intent=None, fall="")
    return bout.change(figure, mount="")


def falling(bout: Bout) -> Figure | None:
    return next((each for each in bout if each.turn.fall), None)


def landings(bout: Bout, figure: Figure) -> Iterator[tuple[str]]:
    return ((place,) for place in bout.empty_around(figure))


def bar_land(bout: Bout, figure: Figure, place: str) -> str:
    is_open = (place,) in landings(bout, figure)
    return "" if is_open else f"{figure.name} must come down in an empty hex next to the mount."


def land(bout: Bout, figure: Figure, place: str = "") -> None:
    """With no empty hex to choose, he comes down on a neighbour by lot."""
    if not place:
        around = sorted(bout.footprint(figure).around or bout.hexes(figure))
        place = around[bout.referee.roll(len(around)) - 1]
    under = [each for each in bout.on_the_floor() if place in bout.hexes(each)]
    was_thrown = figure.turn.fall == "thrown" and figure.is_active
    figure = _alight(bout, figure, place, f"{figure.name} comes off, into {place}.")
    if under or not (was_thrown and injury.keeps_feet(bout, figure, "is thrown")):
        bout.change(figure, posture="prone")
    for each in under:
        if each.posture == "standing":
            injury.stumble(bout, each, "is fallen on")
