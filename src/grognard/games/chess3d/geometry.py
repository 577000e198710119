"""Where each man could go from each cell of the empty boards, worked out once from the steps."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from grognard.games.chess3d.cells import (
    BISHOP,
    BLACK,
    CELLS,
    KING,
    KNIGHT,
    PAWN,
    QUEEN,
    ROOK,
    WHITE,
    cell_at,
    coordinates,
    rank_for,
)
from grognard.games.chess3d.data import Home, Steps

Direction = tuple[int, int, int]
Ray = tuple[int, ...]
"""The cells of one line of movement, the nearest first."""


class Castling(NamedTuple):
    letter: str
    king: int
    king_to: int
    rook: int
    rook_to: int
    between: Ray


class Geometry:
    def __init__(self, steps: Steps, home: Home, wraps: bool) -> None:
        rook, bishop, knight = map(_directions, (steps.rook, steps.bishop, steps.knight))
        queen = sorted({*rook, *bishop})
        self.rays = {
            kind: [_rays(cell, directions, wraps, 7) for cell in CELLS]
            for kind, directions in ((ROOK, rook), (BISHOP, bishop), (QUEEN, queen))
        }
        self.leaps = {
            KNIGHT: [_leaps(cell, knight, False) for cell in CELLS],
            KING: [_leaps(cell, queen, wraps) for cell in CELLS],
        }
        self.advances = {side: [_advances(side, cell) for cell in CELLS] for side in (WHITE, BLACK)}
        self.pawn_takes = {
            side: [_leaps(cell, list(product((-1, 1), [way], (-1, 0, 1))), False) for cell in CELLS]
            for side, way in ((WHITE, 1), (BLACK, -1))
        }
        self.lines = {side: [self._lines(side, cell) for cell in CELLS] for side in (WHITE, BLACK)}
        """By side and cell, each ray with the men of that side who attack along it."""
        self.leapers = {
            side: [
                (
                    (KNIGHT + side, self.leaps[KNIGHT][cell]),
                    (PAWN + side, self.pawn_takes[side ^ BLACK][cell]),
                )
                for cell in CELLS
            ]
            for side in (WHITE, BLACK)
        }
        """By side and cell, the places from which a knight or a pawn attacks it."""
        self.rays_cross = any(
            sum(map(len, rays)) > len(set().union(*rays)) for rays in self.rays[QUEEN]
        )
        """Where levels wrap, two lines can lead to one cell."""
        self.castlings = {
            WHITE: _castlings("KQ", cell_at(0, 0, home.white - 1)),
            BLACK: _castlings("kq", cell_at(0, 7, home.black - 1)),
        }
        self.spoils: dict[int, str] = {}
        """The rights to castle that go when a man leaves a cell or is taken there."""
        for castling in (*self.castlings[WHITE], *self.castlings[BLACK]):
            for cell in (castling.king, castling.rook):
                self.spoils[cell] = self.spoils.get(cell, "") + castling.letter

    def reach(self, man: int, cell: int) -> set[int]:
        """The cells that a man attacks when nothing is in his way."""
        kind = man & ~BLACK
        if kind == PAWN:
            return set(self.pawn_takes[man & BLACK][cell])
        if kind in self.leaps:
            return set(self.leaps[kind][cell])
        return set().union(*self.rays[kind][cell])

    def _lines(self, side: int, cell: int) -> tuple[tuple[Ray, frozenset[int]], ...]:
        return tuple(
            (ray, frozenset(kind + side for kind, rays in self.rays.items() if ray in rays[cell]))
            for ray in self.rays[QUEEN][cell]
        )


@lru_cache(maxsize=8)
def geometry_of(steps: Steps, home: Home, wraps: bool) -> Geometry:
    return Geometry(steps, home, wraps)


def _directions(steps: Iterable[str]) -> list[Direction]:
    return sorted(
        {
            (file * int(step[0]), rank * int(step[1]), level * int(step[2]))
            for step in steps
            for file, rank, level in product((1, -1), repeat=3)
        }
    )


def _walk(start: int, direction: Direction, wraps: bool, most: int) -> Iterator[int]:
    file, rank, level = coordinates(start)
    for _ in range(most):
        file, rank, level = file + direction[0], rank + direction[1], level + direction[2]
        level = level % 3 if wraps else level
        is_inside = 0 <= file < 8 and 0 <= rank < 8 and 0 <= level < 3
        if not is_inside or cell_at(file, rank, level) == start:
            return
        yield cell_at(file, rank, level)


def _rays(cell: int, directions: list[Direction], wraps: bool, most: int) -> tuple[Ray, ...]:
    rays = (tuple(_walk(cell, direction, wraps, most)) for direction in directions)
    return tuple(dict.fromkeys(filter(None, rays)))


def _leaps(cell: int, directions: list[Direction], wraps: bool) -> Ray:
    return tuple(ray[0] for ray in _rays(cell, directions, wraps, 1))


def _advances(side: int, cell: int) -> tuple[Ray, ...]:
    directions = [(0, -1 if side else 1, level) for level in (-1, 0, 1)]
    return _rays(cell, directions, False, 2 if rank_for(side, cell) == 1 else 1)


def _castlings(letters: str, corner: int) -> tuple[Castling, Castling]:
    a, b, c, d, e, f, g, h = range(corner, corner + 8)
    return Castling(letters[0], e, g, h, f, (f, g)), Castling(letters[1], e, c, a, d, (b, c, d))
