"""The two ropes: taken, dropped, thrown, and brought up to both feet."""

from collections.abc import Iterator
from dataclasses import replace

from grognard.engine.errors import IllegalAction
from grognard.engine.events import Referee
from grognard.games.stomp.actions import Drop, Take, Throw
from grognard.games.stomp.data import POND
from grognard.games.stomp.marching import find
from grognard.games.stomp.setting import Setting
from grognard.games.stomp.state import ELVES, FEET, Position, State
from grognard.kit.words import count


def at_hand(setting: Setting, position: Position, place: str) -> str | None:
    """A loose rope that can be taken from this hex: in it, or under a foot or club beside it."""
    if place in position.loose_ropes:
        return place
    near = (h for h in position.loose_ropes if h in setting.garden.neighbours[place])
    return next((h for h in near if h in position.obstacles()), None)


def handlings(setting: Setting, position: Position) -> Iterator[Take | Drop]:
    for name, elf in position.elves.items():
        if elf.rope:
            yield Drop(name)
        elif not elf.below and at_hand(setting, position, elf.hex):
            yield Take(name)


def check_handling(setting: Setting, position: Position, action: Take | Drop) -> None:
    elf = find(position, action.elf)
    if action not in handlings(setting, position):
        if isinstance(action, Drop):
            raise IllegalAction(f"{action.elf} has no rope.")
        if elf.rope:
            raise IllegalAction("An elf can hold only one rope.")
        raise IllegalAction(f"There is no loose rope where {action.elf} is.")


def handle(setting: Setting, state: State, action: Take | Drop, referee: Referee) -> None:
    name, elf, loose = action.elf, state.elves[action.elf], list(state.loose_ropes)
    if elf.rope:
        loose.append(elf.hex)
    else:
        loose.remove(at_hand(setting, state, elf.hex) or elf.hex)
    state.loose_ropes = tuple(sorted(loose))
    state.elves = state.elves | {name: replace(elf, rope=not elf.rope)}
    verb = "drops" if elf.rope else "picks up"
    referee.announce("rope", f"{name} {verb} a rope in {elf.hex}.", side=ELVES)


def throws(setting: Setting, position: Position, name: str) -> list[str]:
    """The hexes to which the elf can throw his rope."""
    elf, ground = position.elves[name], setting.ground(position)
    if not elf.rope or name in position.caught:
        return []
    busy = (e.hex for other, e in position.elves.items() if e.rope or other in position.attacks)
    barred = {*position.obstacles(), *busy}
    near = setting.garden.within(elf.hex, setting.data.elves.throw)
    return [place for place in near if place not in barred and ground[place] != POND]


def check_throw(setting: Setting, position: Position, action: Throw) -> None:
    name, elf, reach = action.elf, find(position, action.elf), setting.data.elves.throw
    if action.hex in throws(setting, position, name):
        return
    if not elf.rope:
        raise IllegalAction(f"{name} has no rope.")
    if name in position.caught:
        raise IllegalAction("A rope can be thrown only once in a turn.")
    if setting.garden.ranges(elf.hex)[action.hex] > reach:
        raise IllegalAction(f"A rope can be thrown at most {count(reach, 'hex', 'hexes')}.")
    if other := position.standing().get(action.hex):
        raise IllegalAction(f"{other} has his hands full, with a rope or an attack.")
    raise IllegalAction("A rope cannot be thrown into the pond, or on to a foot or the club.")


def throw(state: State, action: Throw, referee: Referee) -> None:
    name, place = action.elf, action.hex
    changed = {name: replace(state.elves[name], rope=False)}
    if catcher := state.standing().get(place):
        changed[catcher] = replace(state.elves[catcher], rope=True)
        state.caught |= {catcher}
    else:
        state.loose_ropes = tuple(sorted([*state.loose_ropes, place]))
    state.elves = state.elves | changed
    referee.announce("rope", f"{name} throws his rope to {catcher or place}.", side=ELVES, at=place)


def are_in_place(setting: Setting, position: Position) -> bool:
    """Whether each foot has a different elf with a rope next to it."""
    neighbours = setting.garden.neighbours
    held = [elf.hex for elf in position.elves.values() if elf.rope]
    left, right = (
        {place for place in held if set(position.sandal(foot)) & set(neighbours[place])}
        for foot in FEET
    )
    return bool(left and right) and len(left | right) > 1
