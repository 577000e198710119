"""Who can reach what. It is the same for every power, so it is worked out once for a position."""

from functools import lru_cache

from grognard.games.diplomacy.board import ARMY
from grognard.games.diplomacy.situation import Situation
from grognard.games.diplomacy.variant import NEUTRAL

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
