"""Proving short mates. A search that stops at a budget could overlook one, and this cannot."""

from grognard.games.chess3d.moves import legal_moves
from grognard.games.chess3d.position import Move, Position


def mating_move(position: Position, moves: int) -> Move | None:
    """A move that forces mate within so many."""
    for move in sorted(legal_moves(position)):
        after = position.after(move)
        if moves == 1 and not after.is_check():
            continue
        if not (replies := legal_moves(after)):
            if after.is_check():
                return move
        elif moves > 1 and all(
            _is_lost(after.after(reply), moves - 1) for reply in _likeliest(after, replies)
        ):
            return move
    return None


def _is_lost(position: Position, moves: int) -> bool:
    return mating_move(position, moves) is not None


def _likeliest(position: Position, replies: list[Move]) -> list[Move]:
    """Captures refute most tries."""
    return sorted(replies, key=position.victim, reverse=True)
