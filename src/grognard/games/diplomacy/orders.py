"""An order, and its one exact spelling. `reading` understands all the others."""

from collections.abc import Callable
from typing import NamedTuple

from grognard.games.diplomacy.board import ARMY, ARMY_FLEET, FLEET, Board

HOLD, MOVE, SUPPORT, CONVOY = "hold", "move", "support", "convoy"
BUILD, DISBAND, WAIVE = "build", "disband", "waive"
# How a unit moves or holds, if not in the ordinary way.
VIA_CONVOY, FORM, ELIMINATE = "via convoy", "form", "eliminate"

_KINDS = frozenset((ARMY, FLEET, ARMY_FLEET))
_AIDS = {"S": SUPPORT, "C": CONVOY}


class Order(NamedTuple):
    """As read, a kind may be empty and a coast missing. `legality` fills them in."""

    verb: str
    kind: str = ""
    place: str = ""
    to: str = ""
    """Where it moves or retreats, or where the unit that it aids does."""
    aided: str = ""
    """The place of the unit that it supports or convoys."""
    aided_kind: str = ""
    how: str = ""

    def __str__(self) -> str:
        return self.spelt(str)

    def spelt(self, name: Callable[[str], str]) -> str:
        verb, kind, place, to, aided, aided_kind, how = self
        if verb == WAIVE:
            return "Waive"
        unit, going = f"{kind} {name(place)}".lstrip(), f" - {name(to)}" if to else ""
        if verb == MOVE:
            return f"{unit}{going} {how}".rstrip()
        if verb == HOLD:
            return f"{unit} {how or 'H'}"
        if verb in (BUILD, DISBAND):
            return f"{verb.capitalize()} {unit}"
        return f"{unit} {verb[0].upper()} {f'{aided_kind} {name(aided)}'.lstrip()}{going}"


def exact(board: Board, text: str) -> Order | None:
    """The order, if it is spelt just as `str` would spell it."""
    places = board.province_of
    match text.split(" "):
        case [kind, place, "-", to]:
            order = Order(MOVE, kind, place, to)
        case [kind, place, "H"]:
            order = Order(HOLD, kind, place)
        case [kind, place, aid, other, aided, "-", to] if aid in _AIDS and other in _KINDS:
            order = Order(_AIDS[aid], kind, place, to, aided, other)
        case [kind, place, "S", other, aided] if other in _KINDS:
            order = Order(SUPPORT, kind, place, "", aided, other)
        case ["Build" | "Disband" as verb, kind, place]:
            order = Order(verb.lower(), kind, place)
        case [kind, place, "-", to, *how] if how in (["via", "convoy"], [FORM]):
            order = Order(MOVE, kind, place, to, how=" ".join(how))
        case [kind, place, "form" | "eliminate" as stay]:
            order = Order(HOLD, kind, place, how=stay)
        case ["Waive"]:
            return Order(WAIVE)
        case _:
            return None
    if kind not in _KINDS or place not in places or text.endswith(" ") or "  " in text:
        return None
    if (order.to and order.to not in places) or (order.aided and order.aided not in places):
        return None
    return order
