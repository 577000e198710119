"""How far an Ogre can strike in its next turn, if nothing stands in its way."""

from functools import lru_cache
from typing import NamedTuple

from grognard.games.ogre.board import BEYOND_NORTH, BEYOND_SOUTH, Board
from grognard.games.ogre.setting import Setting
from grognard.games.ogre.state import ATTACKER, Position, Seat


class Reach(NamedTuple):
    rams: frozenset[str]
    guns: frozenset[str]
    missiles: frozenset[str]


def next_turn(setting: Setting, position: Position, seat: Seat) -> Reach:
    ogre = position.ogres.get(seat)
    if ogre is None or ogre.status in ("escaped", "destroyed"):
        return Reach(frozenset(), frozenset(), frozenset())
    weapons = [setting.weapons[name] for name in ogre.weapons]
    return _reach(
        setting.board,
        ogre.hex or (BEYOND_SOUTH if seat == ATTACKER else BEYOND_NORTH),
        setting.allowance(ogre),
        max((weapon.range for weapon in weapons if not weapon.one_shot), default=0),
        max((weapon.range for weapon in weapons if weapon.one_shot), default=0),
    )


@lru_cache(maxsize=256)
def _reach(board: Board, start: str, points: int, gun_range: int, missile_range: int) -> Reach:
    stands = {*board.routes(start, points, True, ()), start} & board.hexes.keys()
    zones = [frozenset(stands)]
    for _ in range(min(max(gun_range, missile_range), len(board.hexes))):
        zones.append(zones[-1].union(*(board.map.neighbours[place] for place in zones[-1])))
    return Reach(
        zones[0] if points else frozenset(),
        zones[min(gun_range, len(zones) - 1)] if gun_range else frozenset(),
        zones[min(missile_range, len(zones) - 1)] if missile_range else frozenset(),
    )
