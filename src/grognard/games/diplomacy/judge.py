"""Carrying out one phase's orders, whichever phase it is."""

from collections.abc import Mapping, Sequence

from grognard.games.diplomacy import movement, retreats, seasons, winter
from grognard.games.diplomacy.board import ARMY, FLEET, Board
from grognard.games.diplomacy.orders import BUILD, Order
from grognard.games.diplomacy.situation import ADJUSTMENT, MOVEMENT, Situation
from grognard.games.diplomacy.verdicts import Played


def play(now: Situation, orders: Mapping[str, Sequence[Order]]) -> Played:
    """From each power's legal orders, at most one to a unit, to the next phase."""
    if now.stage == ADJUSTMENT:
        played = winter.play(now, orders)
    else:
        everybody = [order for given in orders.values() for order in given]
        played = (movement if now.stage == MOVEMENT else retreats).play(now, everybody)
    return Played(seasons.move_on(played.after), played.dislodged, played.explain)


def clash(board: Board, one: Order, other: Order) -> bool:
    """Whether two legal orders are for the same unit, or the same empty centre."""
    if not one.place or board.province_of[one.place] != board.province_of.get(other.place):
        return False
    return one.verb == BUILD or {one.kind, other.kind} != {ARMY, FLEET}
