"""A movement phase: the battle is fought, and the units are moved."""

from collections.abc import Sequence
from dataclasses import replace

from grognard.games.diplomacy.board import ARMY, ARMY_FLEET, Unit
from grognard.games.diplomacy.forces import Move
from grognard.games.diplomacy.orders import ELIMINATE, Order
from grognard.games.diplomacy.reasons import Reasons
from grognard.games.diplomacy.resolver import Battle
from grognard.games.diplomacy.situation import Retreat, Situation
from grognard.games.diplomacy.variant import NEUTRAL
from grognard.games.diplomacy.verdicts import Played


def play(now: Situation, orders: Sequence[Order]) -> Played:
    """The orders must be legal, and at most one to a unit."""
    battle = Battle(now, orders)
    battle.fight()
    at, aboard = dict(now.at), dict(now.aboard)
    arrivals = [move for move in battle.moves if move.succeeds]
    for move in arrivals:
        for unit in move.units:
            _lift(at, aboard, now.board.province_of[unit.place], unit)
    if now.aboard:
        _sink(battle, orders, at, aboard)
    beaten: list[tuple[Move, tuple[Unit, ...]]] = []
    for move in arrivals:
        target = move.target
        if target in at and not move.joins:
            fleet = at.pop(target)
            beaten.append((move, (aboard.pop(target), fleet) if target in aboard else (fleet,)))
        for unit in move.units:
            _land(at, aboard, target, arrived(unit, target, move.orders[-1].to))
    retreats = {
        move.target: retreat
        for move, units in beaten
        if (retreat := _retreat(battle, at, move, units)).options
    }
    after = replace(now, at=at, aboard=aboard, retreats=retreats)
    dislodged = sorted(unit for _, units in beaten for unit in units)
    return Played(after, dislodged, Reasons(battle, orders, after, dislodged).reports)


def arrived(unit: Unit, province: str, place: str) -> Unit:
    return Unit(unit.power, unit.kind, province if unit.kind == ARMY else place)


def _lift(at: dict[str, Unit], aboard: dict[str, Unit], province: str, unit: Unit) -> None:
    if province not in aboard:
        del at[province]
    elif unit.kind == ARMY:
        del aboard[province]
    else:
        at[province] = aboard.pop(province)


def _land(at: dict[str, Unit], aboard: dict[str, Unit], province: str, unit: Unit) -> None:
    if province not in at:
        at[province] = unit
    elif unit.kind == ARMY:
        aboard[province] = unit
    else:
        aboard[province], at[province] = at[province], unit


def _sink(
    battle: Battle, orders: Sequence[Order], at: dict[str, Unit], aboard: dict[str, Unit]
) -> None:
    """A mixed army/fleet whose army fails to leave it is lost, and an eliminated army drowns."""
    now = battle.now
    for order in orders:
        province = now.board.province_of[order.place]
        if order.how == ELIMINATE:
            del aboard[province]
        elif order.kind == ARMY and now.is_mixed(province) and province in aboard:
            del at[province], aboard[province]


def _retreat(battle: Battle, at: dict[str, Unit], attack: Move, units: tuple[Unit, ...]) -> Retreat:
    now, province, unit = battle.now, attack.target, units[-1]
    board = now.board
    is_whole = len(units) > 1
    power = now.commander(province) if is_whole else unit.power
    places = board.steps(unit.kind, unit.place)

    def is_open(goal: str) -> bool:
        if goal in at or (goal in attack.sources and not attack.by_sea):
            return False
        return not any(battle.prevention(move)[0] for move in battle.entering.get(goal, ()))

    options = tuple(p for p in places if power != NEUTRAL and is_open(board.province_of[p]))
    return Retreat(power, ARMY_FLEET if is_whole else unit.kind, unit.place, units, options)
