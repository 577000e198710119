"""The legal moves of a position. The search lives in these loops, so they are written out flat."""

from grognard.games.chess3d.cells import BLACK, KING, KNIGHT, PAWN, PROMOTIONS
from grognard.games.chess3d.geometry import Castling
from grognard.games.chess3d.position import CASTLES, Move, Position

_PROMOTIONS = tuple(kind << 16 for kind in PROMOTIONS)


def legal_moves(position: Position, only_captures: bool = False) -> list[Move]:
    """Promotions count as captures."""
    cells, side, geometry = position.cells, position.side, position.geometry
    enemies, king, enemy = position.enemies, position.king, position.side ^ BLACK
    parries, pins = _checks_and_pins(position)
    last_but_one = 8 if side else 48
    moves: list[Move] = []
    for origin in position.friends:
        kind, start, first = cells[origin] - side, origin << 8, len(moves)
        if kind == PAWN:
            promotes = origin & 56 == last_but_one
            for target in geometry.pawn_takes[side][origin]:
                if target in enemies:
                    moves.append(start | target)
            if promotes or not only_captures:
                for ray in geometry.advances[side][origin]:
                    for target in ray:
                        if cells[target]:
                            break
                        moves.append(start | target)
            if promotes:
                moves[first:] = [move | new for move in moves[first:] for new in _PROMOTIONS]
        elif kind == KNIGHT:
            for target in geometry.leaps[KNIGHT][origin]:
                if target in enemies or not (only_captures or cells[target]):
                    moves.append(start | target)
        elif kind == KING:
            for target in geometry.leaps[KING][origin]:
                is_open = target in enemies or not (only_captures or cells[target])
                if is_open and not position.is_attacked(target, enemy, king):
                    moves.append(start | target)
            continue
        else:
            for ray in geometry.rays[kind][origin]:
                for target in ray:
                    if cells[target]:
                        if target in enemies:
                            moves.append(start | target)
                        break
                    if not only_captures:
                        moves.append(start | target)
        for allowed in (parries, pins.get(origin)):
            if allowed is not None:
                moves[first:] = [move for move in moves[first:] if move & 255 in allowed]
    if position.passing:
        moves += position.en_passant_moves(position.passing[0])
    if position.rights and parries is None and not only_captures:
        for castling in geometry.castlings[side]:
            if castling.letter in position.rights and _way_is_clear(position, castling):
                moves.append(CASTLES | king << 8 | castling.king_to)
    return list(dict.fromkeys(moves)) if geometry.rays_cross else moves


def _checks_and_pins(position: Position) -> tuple[set[int] | None, dict[int, set[int]]]:
    """The cells that parry every check, if there is one, and those to which each man is pinned.

    Where levels wrap, one man can check along several lines, or be pinned on several.
    """
    cells, king, enemy = position.cells, position.king, position.side ^ BLACK
    parries: set[int] | None = None
    pins: dict[int, set[int]] = {}
    for ray, sliders in position.geometry.lines[enemy][king]:
        shield = -1
        for cell in ray:
            if not (man := cells[cell]):
                continue
            if man in sliders:
                line = set(ray[: ray.index(cell) + 1])
                if shield >= 0:
                    pins[shield] = line & pins.get(shield, line)
                else:
                    parries = line if parries is None else line & parries
            if shield >= 0 or man & BLACK == enemy:
                break
            shield = cell
    for leaper, places in position.geometry.leapers[enemy][king]:
        for cell in places:
            if cells[cell] == leaper:
                parries = {cell} if parries is None else {cell} & parries
    return parries, pins


def _way_is_clear(position: Position, castling: Castling) -> bool:
    return not any(position.cells[cell] for cell in castling.between) and not any(
        position.is_attacked(cell, position.side ^ BLACK, castling.king)
        for cell in (castling.rook_to, castling.king_to)
    )


def perft(position: Position, depth: int) -> int:
    """The number of ways to play so many single moves."""
    moves = legal_moves(position)
    return len(moves) if depth == 1 else sum(perft(position.after(m), depth - 1) for m in moves)
