"""The checks that every kind of order begins with: whose ship it is, and what it has."""

from grognard.engine.errors import IllegalAction
from grognard.games.warpwar.ships import Record
from grognard.games.warpwar.state import View


def own_record(view: View, name: str) -> Record:
    if name not in view.ships or view.ships[name].side != view.side:
        raise IllegalAction(f"You have no ship {name}.")
    return view.records[name]


def check_loading(view: View, name: str, carrier: str) -> None:
    record, ships = own_record(view, name), view.ships
    own_record(view, carrier)
    if ships[name].is_warpship:
        raise IllegalAction(f"{name} is a warpship, and only systemships can be carried.")
    if record.carrier == carrier:
        raise IllegalAction(f"{name} is already aboard {carrier}.")
    if not view.free_racks(carrier):
        raise IllegalAction(f"{carrier} has no empty rack.")
    if view.where(name) != ships[carrier].at:
        raise IllegalAction(f"{name} and {carrier} are not in the same hex.")
