"""Placing the elves by the wall, and handing out the ropes."""

from dataclasses import replace
from itertools import cycle

from grognard.engine.errors import IllegalAction, quoted
from grognard.engine.events import Referee
from grognard.games.stomp.actions import Arranging, Deploy, Hand, Place
from grognard.games.stomp.data import ROPES, Placing
from grognard.games.stomp.marching import find
from grognard.games.stomp.setting import Setting
from grognard.games.stomp.state import HALVES, Elf, Position, State


def start(setting: Setting) -> State:
    giant = setting.data.giant
    feet = dict(zip(HALVES, (*giant.left, *giant.right), strict=True))
    elves = placed(setting, setting.data.placings[0])
    return State(0, "set-up", feet, elves, giant.club, shots=setting.cannon_shots)


def placed(setting: Setting, placing: Placing) -> dict[str, Elf]:
    """The ropes go to the fastest who are neither dwarves nor gunners."""
    busy, moves = setting.dwarves | setting.gunners, setting.moves
    bearers = sorted(moves, key=lambda name: (name in busy, -moves[name]))[:ROPES]
    free, elves = list(setting.open_edge), {}
    for name, anchor in zip(moves, cycle(placing.around)):
        free.remove(place := min(free, key=setting.garden.ranges(anchor).__getitem__))
        elves[name] = Elf(place, name in bearers)
    return elves


def arranged(setting: Setting, position: Position, action: Arranging) -> dict[str, Elf]:
    """The elves as the action would leave them, or a refusal."""
    match action:
        case Deploy(wanted):
            placings = {placing.name: placing for placing in setting.data.placings}
            if wanted not in placings:
                raise IllegalAction(
                    f"There is no placing {quoted(wanted)}. Choose from: {', '.join(placings)}."
                )
            return placed(setting, placings[wanted])
        case Place(name, place):
            elf = find(position, name)
            if place not in setting.open_edge:
                raise IllegalAction(f"The elves start on dry hexes next to the wall, not {place}.")
            if place == elf.hex:
                raise IllegalAction(f"{name} is in {place} already.")
            changed = {name: replace(elf, hex=place)}
            if other := position.standing().get(place):
                changed[other] = replace(position.elves[other], hex=elf.hex)
        case Hand(name, other):
            giver, taker = find(position, name), find(position, other)
            if not giver.rope:
                raise IllegalAction(f"{name} has no rope.")
            if taker.rope:
                raise IllegalAction(f"{other} has a rope already.")
            changed = {name: replace(giver, rope=False), other: replace(taker, rope=True)}
    return position.elves | changed


def arrange(setting: Setting, state: State, action: Arranging, referee: Referee) -> None:
    state.elves = arranged(setting, state, action)
    match action:
        case Deploy(wanted):
            title = next(each.title for each in setting.data.placings if each.name == wanted)
            referee.announce("set-up", f"The elves take new places: {title}.")
        case Place(name, place):
            referee.announce("set-up", f"{name} takes his place in {place}.")
        case Hand(name, other):
            referee.announce("set-up", f"{name} hands his rope to {other}.")


def offered(setting: Setting, position: Position) -> list[Arranging]:
    """The ready-made placings and the ropes. Elves can also be placed one by one."""
    elves = position.elves
    return [
        *(Deploy(placing.name) for placing in setting.data.placings),
        *(Hand(a, b) for a in elves if elves[a].rope for b in elves if not elves[b].rope),
    ]
