"""Placing damage, which is the owner's secret choice."""

from collections.abc import Sequence
from dataclasses import replace

from grognard.engine.errors import IllegalAction
from grognard.engine.events import Referee
from grognard.games.warpwar.actions import Action, Damage
from grognard.games.warpwar.owning import own_record
from grognard.games.warpwar.setting import Setting
from grognard.games.warpwar.ships import PARTS, Part, Parts
from grognard.games.warpwar.state import Position, State, View
from grognard.kit.words import count

Shares = dict[str, Parts]
"""Points of damage, on a ship and on those that it carries."""


def hold(position: Position, name: str) -> list[str]:
    """The ships on which this one's damage may fall."""
    return [name, *position.cargo(name)]


def capacity(position: Position, name: str) -> int:
    """The damage that destroys a ship. A loaded rack goes only after the ship on it."""
    return sum(position.records[each].now.points for each in hold(position, name))


def owed(position: Position, side: str) -> dict[str, int]:
    debts = position.battle.owed if position.battle else {}
    return {name: debts[name] for name in position.fleet(side) if name in debts}


def shares_of(placed: Damage) -> Shares:
    return {placed.ship: placed.points, **dict(placed.cargo)}


def as_order(name: str, shares: Shares) -> Damage:
    cargo = tuple(sorted((s, points) for s, points in shares.items() if s != name and points))
    return Damage(name, shares.get(name, Parts()), cargo)


def room(position: Position, name: str, shares: Shares) -> Shares:
    """The further points that each part can take, once these are placed."""
    left = {
        each: position.records[each].now.in_points - shares.get(each, Parts())
        for each in hold(position, name)
    }
    loaded = sum(bool(parts) for each, parts in left.items() if each != name)
    return {**left, name: left[name].plus("racks", -loaded)}


def check(view: View, placed: Damage) -> None:
    name, shares = placed.ship, shares_of(placed)
    own_record(view, name)
    if name not in (debts := owed(view, view.side)):
        raise IllegalAction(f"{name} has no damage to place.")
    for each, points in shares.items():
        if each not in hold(view, name):
            raise IllegalAction(f"{each} is not aboard {name}.")
        for part in PARTS:
            if points[part] > (most := view.records[each].now.in_points[part]):
                raise IllegalAction(f"{each} can take {count(most, 'point')} on its {part}.")
    if room(view, name, shares)[name].racks < 0:
        raise IllegalAction("A loaded rack cannot take damage until the ship on it is destroyed.")
    if placed.total > debts[name]:
        raise IllegalAction(
            f"That is {placed.total} points, and {name} has {debts[name]} to place."
        )


def completed(position: Position, name: str, draft: Sequence[Action] = ()) -> Damage:
    """The draft's placing for this ship, with the rest put where it will be least missed."""
    assert position.battle
    written = (each for each in draft if isinstance(each, Damage) and each.ship == name)
    placed = next(written, Damage(name))
    shares = shares_of(placed)
    for _ in range(position.battle.owed[name] - placed.total):
        left = room(position, name, shares)
        _, each, part = min(
            (_need(parts, part) - (each != name), each, part)
            for each, parts in left.items()
            for part in PARTS
            if parts[part] > 0
        )
        shares[each] = shares.get(each, Parts()).plus(part, 1)
    return as_order(name, shares)


def _need(left: Parts, part: Part) -> float:
    """How much a ship would miss one point of this part. Its missiles are in threes."""
    cruising = 3
    wanted = max(left.beam + left.screen, min(left.tubes, 3 * left.missiles)) + cruising
    match part:
        case "pd":
            return 100 if left.pd == 1 else 2 if left.pd > wanted else 5 + (wanted - left.pd) / 2
        case "beam":
            return 6 + 6 / left.beam - left.beam / left.pd if left.pd else 0
        case "screen":
            return 5.5 + 1 / left.screen - left.screen / left.pd if left.pd else 0
        case "tubes":
            return 0 if left.tubes > min(left.pd, 3 * left.missiles) else 6 + 5 / left.tubes
        case "missiles":
            return 1 if left.missiles > left.tubes else 4 + 3 * left.tubes / left.missiles
        case "racks":
            return 3


def take(setting: Setting, state: State, placed: Damage, referee: Referee) -> None:
    seat = setting.seat_of(state, state.ships[placed.ship].side)
    for name, points in reversed(shares_of(placed).items()):
        if not points:
            continue
        record = state.records[name]
        state.records[name] = replace(record, now=(now := record.now.after(points)))
        text = f"{name} loses {(record.now - now).shorthand}, leaving {now.shorthand or 'nothing'}."
        if setting.is_solitaire:
            referee.announce("placed", text)
        else:
            referee.confide((seat,), "placed", text)
        if setting.is_wrecked(now):
            destroy(setting, state, name, referee)


def destroy(setting: Setting, state: State, name: str, referee: Referee) -> None:
    ship, record = state.ships[name], state.records[name]
    seat = setting.seat_of(state, ship.side)
    for each in state.cargo(name) if ship.at else [name]:
        referee.confide((seat,), "kill", f"{each} is destroyed on its rack.")
    if ship.at:
        state.wrecks[name] = ship
        referee.announce("kill", f"{name} is destroyed.", at=name, flash="destroyed", effect="kill")
        lost = f"{ship.side} {ship.kind}"
        text = f"{name} was built with {record.built.shorthand}."
        referee.confide((seat,) if seat else (), "record", text, lost=[lost], at=ship.at)
    state.remove(name)
