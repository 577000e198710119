"""Why a move that is not among the legal ones is not."""

from grognard.engine.errors import IllegalAction
from grognard.games.chess3d.cells import BLACK, KIND, KINDS, KING, NAMES, PAWN, man_in_words
from grognard.games.chess3d.geometry import Castling
from grognard.games.chess3d.position import EN_PASSANT, Position
from grognard.games.chess3d.telling import men_on


def check_man(position: Position, origin: int, kind: int) -> None:
    """That the mover has a man there, and of that kind if one was named."""
    man, place = position.cells[origin], NAMES[origin]
    if not man:
        raise IllegalAction(f"There is no man on {place}.")
    if origin in position.enemies:
        raise IllegalAction(f"The {man_in_words(man)} on {place} is not yours.")
    if kind and man & KIND != kind:
        raise IllegalAction(f"The man on {place} is a {KINDS[man & KIND]}, not a {KINDS[kind]}.")


def why_not(position: Position, origin: int, target: int) -> IllegalAction:
    geometry, man = position.geometry, position.cells[origin]
    if target in position.friends:
        return IllegalAction(f"You have {men_on(position, [target])} already.")
    for castling in geometry.castlings[position.side]:
        if (man & KIND, origin, target) == (KING, castling.king, castling.king_to):
            return why_no_castling(position, castling)
    move = origin << 8 | target
    rays = geometry.rays[man & KIND][origin] if man & KIND in geometry.rays else ()
    if man & KIND == PAWN and target not in geometry.reach(man, origin):
        rays = geometry.advances[position.side][origin]
        if position.cells[target] and any(target in ray for ray in rays):
            return IllegalAction("A pawn takes one file aside, never straight ahead.")
    elif man & KIND == PAWN and not position.cells[target]:
        if not position.passing or position.passing[0] != target:
            return IllegalAction(
                "A pawn changes file only to take a man. En passant, it must take at once, "
                "and leave its king out of check."
            )
        move |= EN_PASSANT
    ways = [ray[: ray.index(target)] for ray in rays if target in ray]
    if not ways and target not in geometry.reach(man, origin):
        return IllegalAction(
            f"A {KINDS[man & KIND]} cannot go from {NAMES[origin]} to {NAMES[target]}."
        )
    blockers = [next((cell for cell in way if position.cells[cell]), -1) for way in ways]
    if blockers and -1 not in blockers:
        return IllegalAction(f"The way is blocked by {men_on(position, set(blockers))}.")
    after = position.after(move)
    checkers = men_on(after, after.attackers(after.enemy_king, after.side))
    return IllegalAction(f"Your king would be in check from {checkers}.")


def why_no_castling(position: Position, castling: Castling) -> IllegalAction:
    if castling.letter not in position.rights:
        return IllegalAction("You may castle only with a king and a rook that have not moved.")
    if blockers := [cell for cell in castling.between if position.cells[cell]]:
        return IllegalAction(f"The way is blocked by {men_on(position, blockers)}.")
    cell = next(
        cell
        for cell in (castling.king, castling.rook_to, castling.king_to)
        if position.is_attacked(cell, position.side ^ BLACK, castling.king)
    )
    return IllegalAction(
        f"The king may not castle out of, through or into check, and {NAMES[cell]} is attacked."
    )
