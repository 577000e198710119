"""What a position is worth: the men, and where each of them stands."""

import math
from functools import lru_cache

from grognard.games.chess3d.cells import (
    BLACK,
    CELLS,
    KIND,
    KING,
    LETTERS,
    PAWN,
    QUEEN,
    coordinates,
    rank_for,
)
from grognard.games.chess3d.geometry import Geometry
from grognard.games.chess3d.position import Position
from grognard.games.chess3d.setting import Setting

Table = dict[int, list[int]]
"""By man and cell, his worth to his own side, in hundredths of a pawn."""

_PAWN_BY_RANK = 0, 0, 4, 10, 22, 45, 90, 0
_PLACES = [coordinates(cell) for cell in CELLS]
_HUNT_LEAD = 4
"""The lead in pawns at which a side goes after the king."""
_ENDING = 16
"""With less than so many pawns' worth of pieces against him, a king comes out."""


def material(setting: Setting, position: Position, side: int, pawns: bool = True) -> int:
    men = position.friends if side == position.side else position.enemies
    kinds = (position.cells[cell] & KIND for cell in men)
    return sum(setting.worth[kind] for kind in kinds if pawns or kind != PAWN)


def lead(setting: Setting, position: Position, side: int) -> float:
    """In pawns."""
    own, other = (material(setting, position, each) for each in (side, side ^ BLACK))
    return (own - other) / setting.worth[PAWN]


def is_hunting(setting: Setting, position: Position, side: int) -> bool:
    return lead(setting, position, side) >= _HUNT_LEAD


def chance(setting: Setting, position: Position, side: int) -> float:
    """A rough share of the point, from the men alone."""
    return 1 / (1 + math.exp(-lead(setting, position, side) / 6))


def table_for(setting: Setting, position: Position) -> Table:
    """Drawn up once for a search, round the kings as they stand when it begins."""
    kings = {position.side: position.king, position.side ^ BLACK: position.enemy_king}
    table = {}
    for side in kings:
        hunts = is_hunting(setting, position, side)
        pieces = material(setting, position, side ^ BLACK, pawns=False)
        is_ending = pieces < _ENDING * setting.worth[PAWN]
        gaps = _gaps(kings[side ^ BLACK])
        for man in (man for man in LETTERS if man & BLACK == side):
            kind, scopes = man & KIND, _scopes(setting.geometry, man)
            if kind == PAWN:
                haste = 2 if hunts or is_ending else 1
                places = [haste * _PAWN_BY_RANK[rank_for(side, c)] + scopes[c] for c in CELLS]
            elif kind == KING and not is_ending:
                places = [-25 * rank_for(side, cell) - scopes[cell] for cell in CELLS]
            else:
                pull, freedom = 4 if hunts else 1, 1 if kind >= QUEEN else 2
                places = [freedom * s - pull * gap for s, gap in zip(scopes, gaps, strict=True)]
            table[man] = [setting.worth[kind] + place for place in places]
    return table


def standing(table: Table, position: Position) -> int:
    """For the side to move."""
    own, other = (
        sum(table[position.cells[cell]][cell] for cell in men)
        for men in (position.friends, position.enemies)
    )
    return own - other


def flights(position: Position) -> int:
    """The cells to which the king of the side to move could go."""
    king, enemy = position.king, position.side ^ BLACK
    return sum(
        cell not in position.friends and not position.is_attacked(cell, enemy, king)
        for cell in position.geometry.leaps[KING][king]
    )


@lru_cache(maxsize=48)
def _scopes(geometry: Geometry, man: int) -> list[int]:
    return [len(geometry.reach(man, cell)) for cell in CELLS]


def _gaps(king: int) -> list[int]:
    """Twice the distance to him, roughly. Nothing is gained by being nearer than two cells."""
    file, rank, _ = _PLACES[king]
    aside = [(abs(each[0] - file), abs(each[1] - rank)) for each in _PLACES]
    return [max(4, 2 * max(gap) + min(gap)) for gap in aside]
