"""Alpha-beta search, deepened step by step, with quiescence and a transposition table."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from grognard.games.chess3d.bots.worth import Table, standing
from grognard.games.chess3d.cells import BLACK, KIND, KING, PAWN, QUEEN
from grognard.games.chess3d.moves import legal_moves
from grognard.games.chess3d.position import Move, Position

MATE = 1_000_000
_MATES = MATE - 1000
"""Any score beyond this is a mate, so many single moves short of `MATE`."""
_BEYOND = 2 * MATE
_DEEPEST = 20
_EXCHANGES = 6
"""How far quiescence goes. Further than two captures it looks only at recaptures."""
_HOPE = 60
"""A capture that leaves a side further than this below alpha is not tried."""


class Verdict(NamedTuple):
    move: Move
    score: int
    depth: int


class _Entry(NamedTuple):
    depth: int
    least: int
    most: int
    move: Move


class _Spent(Exception):
    """The budget has run out."""


class Search:
    def __init__(self, table: Table, drawn: Collection[int], most_quiet: int) -> None:
        """`drawn` holds the keys of the positions that the game has been through."""
        self.table, self.most_quiet = table, most_quiet
        self.nodes = 0
        self.transpositions: dict[int, _Entry] = {}
        self._drawn = set(drawn)
        self._limit = float("inf")
        self._refutations: dict[Move, int] = {}

    def best(self, position: Position, leanings: Mapping[Move, int], budget: int) -> Verdict:
        """`leanings` has every legal move, with what is added to its score short of a mate.

        The first single move is searched in full. After that `budget` limits the nodes.
        """
        score = standing(self.table, position)
        order = sorted(leanings, key=lambda move: -leanings[move] - self._gain(position, move))
        verdict = Verdict(order[0], score, 0)
        self._drawn.add(position.key)
        try:
            for depth in range(1, _DEEPEST):
                best = -_BEYOND
                for move in tuple(order):
                    lean, gain = leanings[move], self._gain(position, move)
                    floor = best if abs(best) > _MATES else best - lean
                    after = position.after(move)
                    found = -self._search(after, -score - gain, depth - 1, 1, -_BEYOND, -floor)
                    if found > floor:
                        best = found if abs(found) > _MATES else found + lean
                        verdict = Verdict(move, found, depth)
                        order.remove(move)
                        order.insert(0, move)
                self._limit = budget
                if abs(best) > _MATES or len(order) == 1:
                    break
        except _Spent:
            pass
        return verdict

    def _search(
        self, position: Position, score: int, depth: int, ply: int, alpha: int, beta: int
    ) -> int:
        """`score` is the position's standing, kept up move by move."""
        key = position.key
        if key in self._drawn:
            return 0
        if position.quiet >= self.most_quiet:
            return ply - MATE if position.is_check() and not legal_moves(position) else 0
        if depth <= 0:
            return self._quiesce(position, score, 0, ply, alpha, beta, -1)
        self._count()
        known = self.transpositions.get(key)
        if known and known.depth >= depth:
            if known.least >= beta or known.least == known.most:
                return known.least
            if known.most <= alpha:
                return known.most
        if not (moves := legal_moves(position)):
            return ply - MATE if position.is_check() else 0
        best, best_move = -_BEYOND, 0
        self._drawn.add(key)
        for gain, move in self._in_order(position, moves, known.move if known else 0):
            floor, after = max(alpha, best), position.after(move)
            if depth == 1 and score + gain <= floor and not after.is_check():
                found = score + gain  # the enemy could stand on that, and it is too little
            else:
                found = -self._search(after, -score - gain, depth - 1, ply + 1, -beta, -floor)
            if found > best:
                best, best_move = found, move
                if best >= beta:
                    self._refutations[move] = self._refutations.get(move, 0) + depth * depth
                    break
        self._drawn.discard(key)
        # A mate's score depends on the way to it, so only its move is kept.
        self.transpositions[key] = _Entry(
            depth if abs(best) < _MATES else 0,
            best if best > alpha else -_BEYOND,
            best if best < beta else _BEYOND,
            best_move,
        )
        return best

    def _quiesce(
        self, position: Position, score: int, depth: int, ply: int, alpha: int, beta: int, last: int
    ) -> int:
        """Play out the captures. `last` is where the last of them was made."""
        self._count()
        is_check = depth < 2 and position.is_check()
        best = ply - MATE if is_check else score
        if best >= beta or depth == _EXCHANGES:
            return best
        cells, table, enemy = position.cells, self.table, position.side ^ BLACK
        for gain, move in self._in_order(position, legal_moves(position, not is_check), 0):
            origin, target = move >> 8 & 255, move & 255
            if best > -_MATES:
                if score + gain + _HOPE <= alpha:
                    best = max(best, score + gain + _HOPE)
                    continue
                is_dear = gain + _HOPE < table[cells[origin]][target]
                if (depth >= 2 and target != last) or (
                    is_dear and position.is_attacked(target, enemy, origin)
                ):
                    continue
            after, floor = position.after(move), max(alpha, best)
            found = -self._quiesce(after, -score - gain, depth + 1, ply + 1, -beta, -floor, target)
            best = max(best, found)
            if best >= beta:
                break
        return best

    def _count(self) -> None:
        self.nodes += 1
        if self.nodes > self._limit:
            raise _Spent

    def _in_order(
        self, position: Position, moves: list[Move], first: Move
    ) -> list[tuple[int, Move]]:
        """With their gains: the remembered move, great captures by small men, and refutations."""
        cells, refutations, ranked = position.cells, self._refutations, []
        for move in moves:
            gain = self._gain(position, move)
            if move == first:
                rank = _BEYOND
            elif cells[move & 255] or move >> 16 == QUEEN:
                rank = MATE + 8 * gain - 40 * (cells[move >> 8 & 255] & KIND)
            else:
                rank = gain + 8 * refutations.get(move, 0)
            ranked.append((rank, gain, move))
        return [(gain, move) for _, gain, move in sorted(ranked, reverse=True)]

    def _gain(self, position: Position, move: Move) -> int:
        cells, table = position.cells, self.table
        origin, target, special = move >> 8 & 255, move & 255, move >> 16
        if special in (PAWN, KING):
            return -standing(table, position.after(move)) - standing(table, position)
        man, victim = cells[origin], cells[target]
        gain = table[special + position.side if special else man][target] - table[man][origin]
        return gain + table[victim][target] if victim else gain
