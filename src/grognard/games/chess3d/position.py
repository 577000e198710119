"""A position, which never changes once it is made, and what a move leads to."""

from collections.abc import Iterator, Sequence
from hashlib import blake2b

from grognard.games.chess3d.cells import BLACK, CELLS, KIND, KING, LETTERS, PAWN, ROOK, WHITE
from grognard.games.chess3d.geometry import Geometry

Move = int
"""The target in the low byte and the origin in the next. Above them is a promotion or one of:"""
EN_PASSANT, CASTLES = PAWN << 16, KING << 16


def origin_of(move: Move) -> int:
    return move >> 8 & 255


def target_of(move: Move) -> int:
    return move & 255


def promotion_of(move: Move) -> int:
    """The kind, or 0."""
    return move >> 16 if PAWN < move >> 16 < KING else 0


def is_castling(move: Move) -> bool:
    return move >> 16 == KING


def is_en_passant(move: Move) -> bool:
    return move >> 16 == PAWN


# Records hold these keys, so they come from a hash that will never change.
def _code(text: str) -> int:
    return int.from_bytes(blake2b(text.encode(), digest_size=8).digest(), "big")


_CODES = [[_code(f"{LETTERS[m]}{c}") if m in LETTERS else 0 for c in CELLS] for m in range(15)]
_BLACK_TO_MOVE = _code("black")
_RIGHTS = {letter: _code(f"right {letter}") for letter in "KQkq"}
_PASSING = [_code(f"passing {cell}") for cell in CELLS]


class Position:
    __slots__ = (
        "cells",
        "enemies",
        "enemy_king",
        "friends",
        "geometry",
        "key",
        "king",
        "passing",
        "quiet",
        "rights",
        "side",
    )
    geometry: Geometry
    cells: bytearray
    side: int
    """Who is to move. `friends` and `king` are his."""
    friends: set[int]
    enemies: set[int]
    king: int
    enemy_king: int
    rights: str
    passing: tuple[int, int] | None
    """The cell that a pawn has just skipped, and where it stands, if it can be taken so."""
    quiet: int
    """Single moves since a capture or a pawn's move."""
    key: int
    """Alike for positions that repeat each other."""

    @classmethod
    def arranged(
        cls,
        geometry: Geometry,
        cells: Sequence[int],
        side: int = WHITE,
        rights: str = "",
        passing: tuple[int, int] | None = None,
        quiet: int = 0,
    ) -> "Position":
        new = cls()
        new.geometry, new.cells, new.side = geometry, bytearray(cells), side
        new.rights, new.passing, new.quiet = rights, None, quiet
        new.friends = {cell for cell, man in enumerate(cells) if man and man & BLACK == side}
        new.enemies = {cell for cell, man in enumerate(cells) if man} - new.friends
        new.king, new.enemy_king = cells.index(KING + side), cells.index(KING + side ^ BLACK)
        new.key = _BLACK_TO_MOVE if side else 0
        for code in (
            *(_CODES[m][c] for c, m in enumerate(cells)),
            *map(_RIGHTS.__getitem__, rights),
        ):
            new.key ^= code
        if passing:
            new._offer(*passing)
        return new

    def after(self, move: Move) -> "Position":
        """The move must be one that `legal_moves` gives."""
        geometry, side, cells = self.geometry, self.side, self.cells.copy()
        origin, target, special = move >> 8 & 255, move & 255, move >> 16
        man, taken = cells[origin], cells[target]
        arrival = special + side if PAWN < special < KING else man
        cells[origin], cells[target] = 0, arrival
        key = self.key ^ _BLACK_TO_MOVE ^ _CODES[man][origin] ^ _CODES[arrival][target]
        movers, others = self.friends ^ {origin}, self.enemies
        movers.add(target)
        if self.passing:
            key ^= _PASSING[self.passing[0]] ^ _PASSING[self.passing[1]]
        if taken:
            key, others = key ^ _CODES[taken][target], others - {target}
        elif special == PAWN and self.passing:
            stepper = self.passing[1]
            key, others = key ^ _CODES[cells[stepper]][stepper], others - {stepper}
            cells[stepper] = 0
        elif special == KING:
            castling = geometry.castlings[side][target < origin]
            cells[castling.rook], cells[castling.rook_to] = 0, ROOK + side
            key ^= _CODES[ROOK + side][castling.rook] ^ _CODES[ROOK + side][castling.rook_to]
            movers ^= {castling.rook, castling.rook_to}

        new = Position()
        new.passing, new.quiet, new.rights = None, 0 if taken else self.quiet + 1, self.rights
        if self.rights and (origin in geometry.spoils or target in geometry.spoils):
            lost = geometry.spoils.get(origin, "") + geometry.spoils.get(target, "")
            for letter in set(lost).intersection(self.rights):
                new.rights, key = new.rights.replace(letter, ""), key ^ _RIGHTS[letter]
        new.geometry, new.cells, new.side, new.key = geometry, cells, side ^ BLACK, key
        new.friends, new.enemies = others, movers
        new.king, new.enemy_king = self.enemy_king, target if origin == self.king else self.king
        if man & KIND == PAWN:
            new.quiet = 0
            if abs((origin & 56) - (target & 56)) == 16:
                new._offer((origin + target) >> 1, target)
        return new

    def _offer(self, skipped: int, stepper: int) -> None:
        """A double step that cannot be taken leaves no trace, so the position can be repeated."""
        self.passing = skipped, stepper
        if self.en_passant_moves(skipped):
            self.key ^= _PASSING[skipped] ^ _PASSING[stepper]
        else:
            self.passing = None

    def en_passant_moves(self, skipped: int) -> list[Move]:
        """Each is tried, because taking two men off their cells can uncover a check."""
        enemy, moves = self.side ^ BLACK, []
        for origin in self.geometry.pawn_takes[enemy][skipped]:
            if self.cells[origin] == PAWN + self.side:
                move = EN_PASSANT | origin << 8 | skipped
                if not self.after(move).is_attacked(self.king, enemy):
                    moves.append(move)
        return moves

    def victim(self, move: Move) -> int:
        """The man whom the move takes, or 0."""
        return PAWN + self.side ^ BLACK if is_en_passant(move) else self.cells[target_of(move)]

    def is_check(self) -> bool:
        return self.is_attacked(self.king, self.side ^ BLACK)

    def is_attacked(self, cell: int, by: int, vacated: int = -1) -> bool:
        """`attackers`, for where it is asked a million times. A man on `vacated` blocks nothing."""
        cells, geometry = self.cells, self.geometry
        for ray, sliders in geometry.lines[by][cell]:
            for place in ray:
                if cells[place] and place != vacated:
                    if cells[place] in sliders:
                        return True
                    break
        for leaper, places in geometry.leapers[by][cell]:
            for place in places:
                if cells[place] == leaper:
                    return True
        return (self.king if by == self.side else self.enemy_king) in geometry.leaps[KING][cell]

    def attackers(self, cell: int, by: int) -> list[int]:
        men = self.friends if by == self.side else self.enemies
        return [place for place in sorted(men) if cell in self.attacked_from(place)]

    def attacked_from(self, cell: int) -> Iterator[int]:
        """The cells that the man there attacks or guards."""
        man = self.cells[cell]
        if man & KIND not in self.geometry.rays:
            yield from sorted(self.geometry.reach(man, cell))
            return
        for ray in self.geometry.rays[man & KIND][cell]:
            for place in ray:
                yield place
                if self.cells[place]:
                    break
