"""How far each side can strike in its next turn, if no enemy stands in its way."""

from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from grognard.games.ogre.board import BEYOND_NORTH, BEYOND_SOUTH, Board
from grognard.games.ogre.data import INFANTRY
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


@lru_cache(maxsize=1024)
def within(board: Board, centre: str, distance: int) -> tuple[str, ...]:
    ranges = board.ranges(centre)
    return tuple(place for place in board.open if ranges[place] <= distance)


@lru_cache(maxsize=1024)
def field_of_fire(board: Board, start: str, move: int, reach: int, climbs: bool) -> frozenset[str]:
    """The hexes that a piece could fire on after moving, with ridges and craters in its way."""
    stands = (start, *board.routes(start, move, climbs, ()))
    return frozenset().union(*(within(board, stand, reach) for stand in stands))


def covering_fire(setting: Setting, position: Position) -> Counter[str]:
    """For each hex, the attack strength that the defender's units could bring on it next turn."""
    strength: Counter[str] = Counter()
    for unit in position.units.values():
        kind = setting.kinds[unit.kind]
        if kind.attack and unit.disabled < 2:
            covers = field_of_fire(
                setting.board, unit.hex, kind.move, kind.range, unit.kind == INFANTRY
            )
            strength.update(dict.fromkeys(covers, kind.attack))
    return strength
