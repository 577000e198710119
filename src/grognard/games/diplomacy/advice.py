"""Warnings about legal orders that do not fit the power's other orders."""

from collections.abc import Sequence

from grognard.games.diplomacy.board import ARMY
from grognard.games.diplomacy.convoys import is_bridged
from grognard.games.diplomacy.orders import CONVOY, FORM, MOVE, SUPPORT, VIA_CONVOY, Order
from grognard.games.diplomacy.situation import MOVEMENT, Situation


def warning(now: Situation, power: str, order: Order, own: Sequence[Order]) -> str:
    """What may be wrong with one of the power's orders, in a sentence, or nothing."""
    if now.stage != MOVEMENT:
        return ""
    if order.verb in (SUPPORT, CONVOY):
        return _about_aid(now, power, order, own)
    province = now.board.province_of[order.place]
    if order.verb == MOVE and order.kind == ARMY and now.is_mixed(province):
        return "If this move fails, both the army and the fleet are destroyed."
    if order.how == FORM:
        return _about_forming(now, order, own)
    if order.verb == MOVE and order.kind == ARMY:
        return _about_voyage(now, order, own)
    return ""


def _about_aid(now: Situation, power: str, order: Order, own: Sequence[Order]) -> str:
    board, province_of = now.board, now.board.province_of
    aided = province_of[order.aided]
    if now.commander(aided) != power:
        return ""
    moves = [each for each in own if each.verb == MOVE and province_of[each.place] == aided]
    unit = now.label(aided)
    if not order.to:
        leaves = moves and (len(moves) > 1 or moves[0].kind == now.kind(aided))
        return f"{unit} is ordered to move, so it cannot be supported to hold." if leaves else ""
    if any(order.to in (each.to, province_of[each.to]) for each in moves):
        return ""
    return f"{unit} is not ordered to {board.name(order.to)}."


def _about_forming(now: Situation, order: Order, own: Sequence[Order]) -> str:
    province_of = now.board.province_of
    site = province_of[order.to or order.place]
    partners = (e for e in own if e.how == FORM and province_of[e.to or e.place] == site)
    if any(partner.kind != order.kind for partner in partners):
        return ""
    lacking = "fleet" if order.kind == ARMY else "army"
    return (
        f"No {lacking} of yours is ordered to form in {now.board.name(site)}, so an ally's must be."
    )


def _about_voyage(now: Situation, order: Order, own: Sequence[Order]) -> str:
    board = now.board
    if order.to in board.army[order.place] and order.how != VIA_CONVOY:
        return ""
    route = (CONVOY, order.place, order.to)
    fleets = [each.place for each in own if (each.verb, each.aided, each.to) == route]
    if is_bridged(board, order.place, order.to, fleets):
        return ""
    return f"Your own fleets are not ordered to convoy it all the way to {board.name(order.to)}."
