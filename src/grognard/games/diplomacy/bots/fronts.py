"""Who can reach what, and who fought for what. Each is worked out once for all the powers."""

from functools import lru_cache

from grognard.games.diplomacy.board import ARMY
from grognard.games.diplomacy.orders import MOVE, SUPPORT, exact
from grognard.games.diplomacy.situation import MOVEMENT, Situation
from grognard.games.diplomacy.state import Verdict
from grognard.games.diplomacy.variant import NEUTRAL

_FIGHTING = MOVE, SUPPORT

Fronts = dict[str, dict[str, list[str]]]
"""By province and then by power, where its pieces stand that could move there."""


@lru_cache(maxsize=4)
def fronts_of(now: Situation) -> Fronts:
    board = now.board
    fronts: Fronts = {province: {} for province in board.provinces}
    for province, (power, kind, place) in sorted(now.at.items()):
        if power == NEUTRAL:
            continue
        reach = board.army[place] if kind == ARMY else tuple(board.fleet[place])
        if province in now.aboard:
            reach = tuple(dict.fromkeys((*reach, *board.army.get(province, ()))))
        for target in reach:
            fronts[target].setdefault(
                now.commander(province) if province in now.aboard else power, []
            ).append(province)
    return fronts


@lru_cache(maxsize=4)
def efforts_of(now: Situation, seen: tuple[Verdict, ...]) -> dict[str, dict[str, int]]:
    """By province and power, the units that went for it or guarded it, and could again."""
    board = now.board
    efforts: dict[str, dict[str, int]] = {}
    for verdict in seen:
        order = exact(board, verdict.order) if verdict.phase.endswith(MOVEMENT) else None
        if order is None or (order.verb == MOVE and verdict.succeeded):
            continue
        province = board.province_of[order.place]
        if province in now.at and now.commander(province) == verdict.power:
            aims = [board.province_of[order.to or order.aided]] if order.verb in _FIGHTING else []
            for aim in (province, *aims):
                effort = efforts.setdefault(aim, {})
                effort[verdict.power] = effort.get(verdict.power, 0) + 1
    return efforts
