"""Moving over terrain, through the air, and into complexes."""

from dataclasses import replace

from grognard.engine.errors import IllegalAction
from grognard.engine.events import Referee
from grognard.games.rivets.actions import Move, Send
from grognard.games.rivets.data import DIVE
from grognard.games.rivets.setting import Setting
from grognard.games.rivets.state import NEUTRAL, Complex, Position, State, Unit
from grognard.kit.hexes import Route, cheapest_routes


def own_unit(position: Position, unit_id: str) -> Unit:
    unit = position.units.get(unit_id)
    if not unit or unit.side != position.deciding:
        raise IllegalAction(f"You have no unit {unit_id}.")
    return unit


def allowance(setting: Setting, position: Position, unit: Unit) -> int:
    move = setting.data.boppers[unit.kind].move
    is_opening = position.turn == 1 and unit.side == position.first
    return -(-move * setting.house.opening_move // 100) if is_opening else move


def unmoved(position: Position) -> list[Unit]:
    return [unit for unit in position.army(position.active) if unit.id not in position.moved]


def _is_open(position: Position, site: Complex, unit: Unit) -> bool:
    if site.side == unit.side:
        return True
    is_empty = all(other.at != site.at for other in position.units.values())
    return site.id == NEUTRAL and unit.kind != DIVE and is_empty


def reach(setting: Setting, position: Position, unit: Unit) -> dict[str, Route]:
    """Every hex where the unit could end its move, with the cheapest way there."""
    costs: dict[str, int | None] = dict(setting.costs[unit.kind])
    taken = set()
    for other in position.units.values():
        taken.add(other.at)
        if other.side != unit.side and unit.kind != DIVE:
            costs[other.at] = None
    links = setting.map.neighbours
    for site in position.complexes.values():
        if not _is_open(position, site, unit):
            taken.add(site.at)
            costs[site.at] = 1 if unit.kind == DIVE else None
            continue
        taken.discard(site.at)
        costs[site.at] = 1
        if site.side != unit.side:  # taking it ends the move
            links = {**links, site.at: ()}
    found = cheapest_routes(links, unit.at, allowance(setting, position, unit), costs.get)
    return {at: route for at, route in found.items() if at not in taken}


def _mover(position: Position, unit_id: str) -> Unit:
    if unit_id in position.moved:
        raise IllegalAction(f"{unit_id} has already moved in this turn.")
    return own_unit(position, unit_id)


def check_move(setting: Setting, position: Position, action: Move) -> None:
    unit, to = _mover(position, action.unit), action.to
    if to in reach(setting, position, unit):
        return
    site = position.complex_at(to)
    if to == unit.at:
        raise IllegalAction(f"{unit.id} is already at {to}.")
    if site and not _is_open(position, site, unit):
        raise IllegalAction(f"{unit.id} cannot enter the {site.id} complex.")
    if other := position.afield().get(to):
        raise IllegalAction(f"{other.id} is at {to}, and only one unit may stop in a hex.")
    if to not in setting.costs[unit.kind]:
        raise IllegalAction(f"{unit.id} cannot enter the {setting.terrain[to].name} at {to}.")
    move = allowance(setting, position, unit)
    raise IllegalAction(f"{unit.id} cannot reach {to} with a move of {move}.")


def marches(setting: Setting, position: Position, action: Send) -> list[Move]:
    """The moves that a sending comes to. Those in front go first, to leave room."""
    units = [_mover(position, each) for each in action.units] or unmoved(position)
    units.sort(key=lambda unit: setting.march(unit.kind, action.towards)[unit.at])
    board = replace(position, units=dict(position.units))
    moves = []
    for unit in units:
        left, ranges = setting.march(unit.kind, action.towards), setting.map.ranges(action.towards)
        # Nobody stops in a complex on the way, since he could not fight from there.
        ends = [
            at
            for at in reach(setting, board, unit)
            if at == action.towards or not board.complex_at(at)
        ]
        to = min((unit.at, *ends), key=lambda at: (left[at], ranges[at]))
        if to != unit.at:
            board.units[unit.id] = replace(unit, at=to)
            site = board.complex_at(to)
            if site and site.side != unit.side:
                board.complexes = {**board.complexes, site.id: replace(site, side=unit.side)}
            moves.append(Move(unit.id, to))
    return moves


def check_send(setting: Setting, position: Position, action: Send) -> None:
    if not marches(setting, position, action):
        raise IllegalAction(f"None of those units can get any nearer to {action.towards}.")


def move(setting: Setting, state: State, action: Move, referee: Referee) -> None:
    unit, site = state.units[action.unit], state.complex_at(action.to)
    path = [unit.at, *reach(setting, state, unit)[action.to].path]
    state.units[unit.id] = replace(unit, at=action.to)
    state.moved += (unit.id,)
    where = f"enters the {site.id} complex" if site else f"moves to {action.to}"
    referee.announce("move", f"{unit.id} {where}.", side=unit.side, path=path, ships=[unit.id])
    if site and site.side != unit.side:
        state.complexes[site.id] = replace(site, side=unit.side, points=0)
        text = f"{unit.side.title()} takes the neutral complex."
        referee.announce("capture", text, at=site.at, flash="Taken", effect="hit")
