"""Moving on the star map, and carrying systemships."""

from dataclasses import replace

from grognard.engine.errors import IllegalAction
from grognard.engine.events import Referee
from grognard.games.warpwar.actions import Drop, Load, Move
from grognard.games.warpwar.owning import check_loading, own_record
from grognard.games.warpwar.setting import Setting
from grognard.games.warpwar.state import ENEMY, Position, State, View
from grognard.kit.hexes import flood, routes
from grognard.kit.words import count, listed


def held_stars(setting: Setting, position: Position, side: str) -> set[str]:
    stars = setting.map.stars
    return {ship.at for ship in position.ships.values() if ship.side == side and ship.at in stars}


def closed(setting: Setting, position: Position, side: str) -> tuple[str, ...]:
    """Nobody may enter an enemy base in the first turn."""
    return setting.bases(position, ENEMY[side]) if position.turn == 1 else ()


def points_left(position: Position, name: str) -> int:
    if not position.ships[name].is_warpship:
        return 0
    return max(0, position.records[name].now.pd - position.moved.get(name, 0))


def is_stopped(setting: Setting, position: Position, name: str) -> bool:
    """It has entered a star that the enemy holds."""
    ship = position.ships[name]
    return name in position.moved and ship.at in held_stars(setting, position, ENEMY[ship.side])


def destinations(
    setting: Setting, position: Position, names: tuple[str, ...]
) -> dict[str, tuple[str, ...]]:
    """A shortest path to each hex that these ships, which share a hex, can still reach."""
    if any(is_stopped(setting, position, name) for name in names):
        return {}
    ship = position.ships[names[0]]
    barred = closed(setting, position, ship.side)
    stops = {*held_stars(setting, position, ENEMY[ship.side]), *barred}
    limit = min(points_left(position, name) for name in names)
    found = routes(setting.map.links, ship.at, limit, stops)
    for place in barred:
        found.pop(place, None)
    return found


def check_move(setting: Setting, view: View, move: Move) -> None:
    for name in move.ships:
        own_record(view, name)
        if not view.ships[name].is_warpship:
            raise IllegalAction(f"{name} is a systemship. It moves only on a warpship's rack.")
        if view.ships[name].at != view.ships[move.ships[0]].at:
            raise IllegalAction("Ships that move together must begin in the same hex.")
        if is_stopped(setting, view, name):
            raise IllegalAction(f"{name} has entered a star that the enemy holds, and must fight.")
    if move.to in destinations(setting, view, move.ships):
        return
    slowest = min(move.ships, key=lambda name: points_left(view, name))
    here, there = view.ships[slowest].at, setting.map.called(move.to)
    if move.to == here:
        raise IllegalAction(f"{slowest} is already at {there}.")
    if move.to in closed(setting, view, view.side):
        raise IllegalAction("No ship may enter an enemy base in the first turn.")
    needed, left = setting.map.steps(here)[move.to], points_left(view, slowest)
    if needed <= left:
        raise IllegalAction(f"{slowest} cannot get round the enemy's stars to {there}.")
    raise IllegalAction(f"{there} is {count(needed, 'point')} away, and {slowest} has {left} left.")


def move(setting: Setting, state: State, action: Move, referee: Referee) -> None:
    names, start = action.ships, state.ships[action.ships[0]].at
    path = destinations(setting, state, names)[action.to]
    for name in names:
        state.ships[name] = replace(state.ships[name], at=action.to)
        state.moved[name] = state.moved.get(name, 0) + len(path)
    verb, called = "moves" if len(names) == 1 else "move", setting.map.called
    text = f"{listed(names)} {verb} from {called(start)} to {called(action.to)}."
    referee.announce("move", text, side=state.active, path=[start, *path], ships=list(names))


def refuges(setting: Setting, position: Position, name: str) -> list[str]:
    """The hexes that a ship can escape to, the nearest to home first."""
    ship, chart = position.ships[name], setting.map
    barred = {
        *held_stars(setting, position, ENEMY[ship.side]),
        *closed(setting, position, ship.side),
    }
    found = [place for place in chart.neighbours[ship.at] if place not in barred]
    if not found:  # hemmed in, which the printed map does not allow
        beyond = flood(chart.neighbours, [ship.at])
        found = [place for place, steps in beyond.items() if steps and place not in barred][:1]
    home = chart.steps(setting.bases(position, ship.side)[0])
    return sorted(found or [ship.at], key=lambda place: (home[place], place))


# Racks


def check_transfer(setting: Setting, view: View, action: Load | Drop) -> None:
    if isinstance(action, Load):
        check_loading(view, action.ship, action.carrier)
    elif not own_record(view, action.ship).carrier:
        raise IllegalAction(f"{action.ship} is not being carried.")
    if view.where(action.ship) not in setting.map.stars:
        raise IllegalAction("Systemships can be loaded and dropped only at a star.")
    if view.phase == "move":
        for carrier in _carriers(view, action):
            if not points_left(view, carrier):
                raise IllegalAction(f"That takes a movement point, and {carrier} has none left.")


def _carriers(position: Position, action: Load | Drop) -> list[str]:
    """The one that lets the ship go, and the one that takes it."""
    taker = action.carrier if isinstance(action, Load) else ""
    return [name for name in (position.records[action.ship].carrier, taker) if name]


def transfer(setting: Setting, state: State, action: Load | Drop, referee: Referee) -> None:
    if state.phase == "move":
        for carrier in _carriers(state, action):
            state.moved[carrier] = state.moved.get(carrier, 0) + 1
    if isinstance(action, Load):
        load(setting, state, action, referee)
    else:
        drop(setting, state, action.ship, referee)


def load(setting: Setting, state: State, action: Load, referee: Referee) -> None:
    """The enemy sees the counter go, but not which ship takes it."""
    name, ship = action.ship, state.ships[action.ship]
    if ship.at:
        referee.announce("load", f"{name} is picked up at {setting.map.called(ship.at)}.")
    state.ships[name] = replace(ship, at="")
    state.records[name] = replace(state.records[name], carrier=action.carrier)
    referee.confide((ship.side,), "load", f"{name} is aboard {action.carrier}.")


def drop(setting: Setting, state: State, name: str, referee: Referee) -> None:
    at = state.where(name)
    state.ships[name] = replace(state.ships[name], at=at)
    state.records[name] = replace(state.records[name], carrier="")
    referee.announce("drop", f"{name} is dropped at {setting.map.called(at)}.")
