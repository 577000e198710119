"""What only Hymenopterans do: command, disruption, and the gathering of bodies."""

from collections.abc import Iterator

from grognard.games.melee import injury
from grognard.games.melee.bout import Bout
from grognard.games.melee.state import Figure

FULL, MOST_BODIES = 2, 3


def commanded(bout: Bout) -> set[str]:
    """Each Basic takes the nearest of those who need it and whom its mind can reach."""
    arena, found = bout.arena, set[str]()
    for basic in bout:
        if basic.is_active and (most := bout.kind(basic).commands):
            here = bout.body(basic).place
            near = sorted(
                (bout.gap(basic, each), each.number, each.name)
                for each in bout.friends(basic.side)
                if bout.kind(each).disrupted and each.name not in found
                if arena.is_within_two_bends(here, bout.body(each).place)
            )
            found.update(name for gap, _, name in near[:most] if gap <= bout.data.command_range)
    return found


def disrupted(bout: Bout) -> list[str]:
    """Those who will be in the coming turn, while this one's charges are still on record."""
    in_hand = commanded(bout)
    return [
        each.name
        for each in bout
        if each.is_active and bout.kind(each).disrupted
        if each.name not in in_hand or each.turn.gait == "charge"
    ]


def food(bout: Bout) -> list[Figure]:
    """The bodies that a Worker could lift."""
    return [e for e in bout.on_the_floor() if not e.is_active and bout.kind(e).size == 1]


def bodies(bout: Bout, figure: Figure) -> Iterator[tuple[str]]:
    return ((each.name,) for each in food(bout))


def bar_gather(bout: Bout, figure: Figure, name: str) -> str:
    if not bout.kind(figure).laden:
        return f"{figure.name} does not carry bodies."
    if len(figure.load) >= MOST_BODIES:
        return f"{figure.name} can carry no more than {MOST_BODIES}."
    if bout[name] not in food(bout):
        return f"{name} is not a body of one hex, lying on the floor."
    is_near = bout.arena.ranges(figure.place)[bout[name].place] <= 1
    return "" if is_near else f"{name} is not in or next to the hex of {figure.name}'s head."


def gather(bout: Bout, figure: Figure, name: str) -> None:
    if injury.touch(bout, figure):
        return
    bout.change(bout[name], gone="carried", place="")
    bout.change(figure, load=(*figure.load, name))
    bout.say("gather", figure, f"{figure.name} picks up {name}.")
