"""What all the bots share: finishing a draft, and retreats and winters by a measure of worth."""

from abc import abstractmethod
from collections.abc import Sequence
from random import Random
from typing import NamedTuple, Protocol

from grognard.engine.bot import Bot, Briefing, Decision
from grognard.games.diplomacy.board import ARMY, FLEET
from grognard.games.diplomacy.options import other_orders
from grognard.games.diplomacy.orders import (
    BUILD,
    CONVOY,
    DISBAND,
    FORM,
    HOLD,
    MOVE,
    SUPPORT,
    WAIVE,
    Order,
)
from grognard.games.diplomacy.rules import DiplomacyRules
from grognard.games.diplomacy.situation import MOVEMENT, RETREAT, Situation
from grognard.games.diplomacy.state import Orders, Verdict
from grognard.kit.words import listed, sentence

_MOST_AIMS_TOLD = 3


class Piece(NamedTuple):
    """A unit or an army/fleet, as a bot means to order it."""

    province: str
    kind: str
    place: str

    def hold(self, how: str = "") -> Order:
        return Order(HOLD, self.kind, self.place, how=how)

    def move(self, to: str, how: str = "") -> Order:
        return Order(MOVE, self.kind, self.place, to, how=how)

    def support(self, other: "Piece", to: str = "") -> Order:
        return Order(SUPPORT, self.kind, self.place, to, other.place, other.kind)


class Turn(NamedTuple):
    """What a bot knows as it orders one power."""

    now: Situation
    power: str
    written: Sequence[Order] = ()
    """The power's own orders so far."""
    seen: tuple[Verdict, ...] = ()
    """Everybody's orders of the turn before."""


class Judgement(Protocol):
    def refuge(self, kind: str, place: str) -> float:
        """How good a place is to retreat to."""

    def need(self, kind: str, place: str, changes: Sequence[Order]) -> float:
        """How much a unit is wanted there, after these builds or removals."""


class Player(Bot):
    @abstractmethod
    def moves(self, turn: Turn, chance: Random) -> list[Order]:
        """Orders for the pieces that have none."""

    @abstractmethod
    def judgement(self, now: Situation, power: str) -> Judgement: ...

    def decide(self, briefing: Briefing) -> Sequence[Decision]:
        rules, view = briefing.rules, briefing.position
        assert isinstance(rules, DiplomacyRules)
        now, power = rules.situation(view), rules.powers[briefing.seat]
        turn = Turn(now, power, rules.written(view), view.results)
        orders = self.orders(turn, briefing.dice.generator())
        if not orders:
            return [Decision("ready", "Every order is written.")]
        return [Decision(Orders(tuple(orders)), _reason(now, power, orders)), Decision("ready")]

    def orders(self, turn: Turn, chance: Random) -> list[Order]:
        """Those that are missing from what is written."""
        now, power, written, _ = turn
        if now.stage == MOVEMENT:
            ordered = {now.board.province_of[order.place] for order in written}
            if ordered.issuperset(now.pieces[power]):
                return []
            orders = sorted(self.moves(turn, chance), key=lambda order: order.place)
            return [_made_possible(now, order) for order in orders]
        judgement = self.judgement(now, power)
        return (_retreats if now.stage == RETREAT else _winter)(now, power, written, judgement)


def whole(now: Situation, province: str) -> Piece:
    return Piece(province, now.kind(province), now.at[province].place)


def _made_possible(now: Situation, order: Order) -> Order:
    """A fleet convoys a person's move, and does not support it, if no other fleet could."""
    if order.verb == SUPPORT and order.aided_kind == ARMY and order.place in now.board.seas:
        passage = now.passages(order.aided).get(order.to)
        is_overseas = order.to not in now.board.army[order.aided]
        if passage and is_overseas and order.place in passage.needed:
            return order._replace(verb=CONVOY)
    return order


def _retreats(
    now: Situation, power: str, written: Sequence[Order], judgement: Judgement
) -> list[Order]:
    province_of, orders = now.board.province_of, list(written)
    for province, retreat in sorted(now.retreats.items(), key=lambda each: len(each[1].options)):
        if retreat.power != power or any(province_of[o.place] == province for o in written):
            continue
        taken = {province_of[order.to] for order in orders if order.to}
        ways = [
            (judgement.refuge(retreat.kind, to), to)
            for to in retreat.options
            if province_of[to] not in taken
        ]
        to = max(ways)[1] if ways else ""
        orders.append(Order(MOVE if to else DISBAND, retreat.kind, retreat.place, to))
    return orders[len(written) :]


def _winter(
    now: Situation, power: str, written: Sequence[Order], judgement: Judgement
) -> list[Order]:
    orders = list(written)

    def merit(order: Order) -> tuple[bool, float]:
        need = judgement.need(order.kind, order.place, orders)
        drowns = order.kind == FLEET and order.place in now.board.seas and order.place in now.aboard
        return not drowns, need if order.verb == BUILD else -need

    while choices := [o for o in other_orders(now, power, tuple(orders)) if o.verb != WAIVE]:
        orders.append(max(choices, key=merit))
    return orders[len(written) :]


def _reason(now: Situation, power: str, orders: Sequence[Order]) -> str:
    if now.stage == RETREAT:
        can_retreat = any(order.to for order in orders)
        return "The most useful ground that is open." if can_retreat else "No retreat is left."
    if now.stage != MOVEMENT:
        is_growing = orders[0].verb == BUILD
        return "Builds where units are most needed." if is_growing else "Gives up the least useful."
    board = now.board
    aims: dict[str, list[str]] = {"goes for": [], "defends": []}
    for order in orders:
        province = board.province_of[order.to or order.aided or order.place]
        if board.provinces[province].centre and now.owners.get(province) != power:
            aims["goes for"].append(board.name(province))
        elif board.provinces[province].centre and order.verb == SUPPORT:
            aims["defends"].append(board.name(province))
    told = [f"{aim} {_some(names)}" for aim, names in aims.items() if names]
    if any(order.how == FORM for order in orders):
        told.append("puts an army aboard a fleet")
    if not told:
        is_moving = any(order.verb == MOVE for order in orders)
        told.append("moves to better ground" if is_moving else "stands its ground")
    return sentence(f"{'; '.join(told)}.")


def _some(names: list[str]) -> str:
    names = list(dict.fromkeys(names))
    rest = len(names) - _MOST_AIMS_TOLD
    return listed([*names[:_MOST_AIMS_TOLD], f"{rest} more"] if rest > 1 else names)
