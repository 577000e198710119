"""A ship as a counter."""

from grognard.games.warpwar.orders import Order
from grognard.games.warpwar.setting import Setting
from grognard.games.warpwar.ships import Parts, Ship
from grognard.games.warpwar.state import View
from grognard.games.warpwar.table.icons import icon_of
from grognard.kit.scene import Piece
from grognard.kit.words import listed

_DOT = "\N{MIDDLE DOT}"


def colour(setting: Setting, view: View, side: str) -> str:
    """The side's seat. The paper Kchul have none, but have a colour."""
    return setting.seat_of(view, side) or side


def icon(view: View, name: str, ship: Ship) -> str:
    record = view.records.get(name)
    return icon_of(record.built if record else ship.shown, ship.is_warpship)


def counter(setting: Setting, view: View, name: str, cell: str) -> Piece:
    ship = view.ships.get(name) or view.wrecks[name]
    record, cargo = view.records.get(name), view.cargo(name)
    if name not in view.ships:
        factors, facts = "", "destroyed"
    elif record:
        factors = _factors(record.now)
        facts = record.now.shorthand + (f", carrying {listed(cargo)}" if cargo else "")
    elif ship.shown:
        factors, facts = f"{_factors(ship.shown)}?", f"has shown {ship.shown.shorthand}"
    else:
        factors, facts = "?", "has shown nothing"
    level = f" of level {ship.tech}" * bool(ship.tech)
    return Piece(
        name,
        cell,
        colour(setting, view, ship.side),
        icon(view, name, ship),
        name,
        f"{name}, {ship.kind}{level}: {facts}",
        factors,
        f"+{len(cargo)}" if cargo else f"L{ship.tech}" * bool(ship.tech),
        "" if name in view.ships else "wreck",
    )


def _factors(parts: Parts) -> str:
    """Power, beam and screen; or, for a missile ship, power and tubes."""
    if 2 * parts.tubes > parts.beam:
        return f"{parts.pd}{_DOT}T{parts.tubes}"
    return _DOT.join(map(str, (parts.pd, parts.beam, parts.screen)))


def manoeuvre(order: Order) -> str:
    return f"{order.tactic} {order.drive}"


def settings(order: Order) -> str:
    """The rest of an order, in a few letters."""
    used = Parts(beam=order.beam, screen=order.screen, missiles=order.missiles).shorthand
    racks = (order.load and f"load {order.load}") or (order.drop and f"drop {order.drop}")
    return f"{used} {racks}".strip()
