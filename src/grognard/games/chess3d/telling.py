"""Moves in words: what one did, and what one would do."""

from collections.abc import Iterable

from grognard.engine.rules import Preview
from grognard.games.chess3d.cells import BLACK, KIND, KINDS, NAMES
from grognard.games.chess3d.position import (
    Move,
    Position,
    is_castling,
    is_en_passant,
    origin_of,
    promotion_of,
    target_of,
)
from grognard.kit.words import listed, sentence


def men_on(position: Position, cells: Iterable[int]) -> str:
    places: dict[str, list[str]] = {}
    for cell in sorted(cells):
        places.setdefault(KINDS[position.cells[cell] & KIND], []).append(NAMES[cell])
    return listed(
        f"the {kind}{'s' * (len(names) > 1)} on {listed(names)}" for kind, names in places.items()
    )


def deed(position: Position, move: Move) -> str:
    origin, target = origin_of(move), target_of(move)
    if is_castling(move):
        return f"The king castles on the {'king' if target > origin else 'queen'}'s side."
    mover, victim = men_on(position, [origin]), position.victim(move)
    if is_en_passant(move):
        return sentence(f"{mover} takes a pawn en passant on {NAMES[target]}.")
    climb = (target >> 6) - (origin >> 6)
    verb = "goes to" if not climb else "climbs to" if climb > 0 else "descends to"
    does = f"takes {men_on(position, [target])}" if victim else f"{verb} {NAMES[target]}"
    becomes = f" and becomes a {KINDS[promotion_of(move)]}" if promotion_of(move) else ""
    return sentence(f"{mover} {does}{becomes}.")


def preview(position: Position, move: Move) -> Preview:
    """With the lines of attack to and from the new cell, which are hard to see across levels."""
    after, target = position.after(move), target_of(move)
    threatened = sorted(after.friends.intersection(after.attacked_from(target)))
    dangers = after.attackers(target, after.side)
    parts = [deed(position, move), *["Check."] * after.is_check()]
    if prey := [cell for cell in threatened if cell != after.king]:
        parts.append(f"It attacks {men_on(after, prey)}.")
    if dangers:
        is_guarded = after.is_attacked(target, after.side ^ BLACK)
        parts.append(
            f"It is attacked by {men_on(after, dangers)}, and {'' if is_guarded else 'un'}guarded."
        )
    paths = [[NAMES[target], NAMES[cell]] for cell in threatened]
    paths += [[NAMES[cell], NAMES[target]] for cell in dangers]
    return Preview(" ".join(parts), facts={"paths": paths})
