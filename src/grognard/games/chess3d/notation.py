"""Moves as text: written in the long form, and read in that or as players shorten it."""

import re
from dataclasses import dataclass

from grognard.engine.errors import IllegalAction, quoted
from grognard.games.chess3d import refusals
from grognard.games.chess3d.cells import (
    CELL_PATTERN,
    KIND,
    KINDS,
    LETTERS,
    MEN,
    NAMES,
    PAWN,
    QUEEN,
    cell_named,
)
from grognard.games.chess3d.position import (
    Move,
    Position,
    is_castling,
    origin_of,
    promotion_of,
    target_of,
)
from grognard.games.chess3d.setting import Study
from grognard.kit.words import listed, plain

_MOVE = re.compile(
    f"(?P<man>[kqrbnp]?)(?P<origin>{CELL_PATTERN})?[x:\N{MULTIPLICATION SIGN}]?"
    f"(?P<target>{CELL_PATTERN}|[a-h][1-8])=?(?P<promotion>[qrbn]?)"
)


@dataclass(frozen=True, slots=True)
class Action:
    move: Move
    text: str

    def __str__(self) -> str:
        return self.text


def written(position: Position, move: Move) -> Action:
    origin, target = origin_of(move), target_of(move)
    if is_castling(move):
        return Action(move, "O-O" if target > origin else "O-O-O")
    man = LETTERS[position.cells[origin] & KIND].strip("P")
    join = "x" if position.victim(move) else "-"
    promotion = f"={LETTERS[promotion_of(move)]}" if promotion_of(move) else ""
    return Action(move, f"{man}{NAMES[origin]}{join}{NAMES[target]}{promotion}")


def parse(study: Study, text: str) -> Action:
    """Only a legal move can be read: the position says what the text means."""
    position = study.position
    packed = re.sub(r"e\.?p\.?$", "", plain(text).replace(" ", "").rstrip("+#!?"))
    if re.fullmatch("[o0]{2,3}", packed):
        return written(position, _castling(study, is_long=len(packed) == 3))
    found = _MOVE.fullmatch(packed)
    if not found or not (found["origin"] or re.fullmatch(CELL_PATTERN, found["target"])):
        raise IllegalAction(
            f"{quoted(text)} is not a move. Name the level, file and rank of both cells, "
            "as in Ie2-IIe3 or QIId4xIIIe5, or castle with O-O."
        )
    kind, promotion = (MEN.get(found[part].upper(), 0) for part in ("man", "promotion"))
    level = found["origin"][:-2] if len(found["target"]) == 2 else ""
    target = cell_named(level + found["target"])
    origin = cell_named(found["origin"]) if found["origin"] else _only(study, kind or PAWN, target)
    refusals.check_man(position, origin, kind)
    moves = [m for m in study.moves if (origin_of(m), target_of(m)) == (origin, target)]
    if not moves:
        raise refusals.why_not(position, origin, target)
    if promotion and not promotion_of(moves[0]):
        raise IllegalAction("Only a pawn that reaches the last rank is promoted.")
    return written(position, next(m for m in moves if promotion_of(m) in (0, promotion or QUEEN)))


def _castling(study: Study, is_long: bool) -> Move:
    position = study.position
    castling = position.geometry.castlings[position.side][is_long]
    for move in study.moves:
        if is_castling(move) and target_of(move) == castling.king_to:
            return move
    raise refusals.why_no_castling(position, castling)


def _only(study: Study, kind: int, target: int) -> int:
    """The one man of that kind who can go there."""
    origins = {origin_of(move) for move in study.moves if target_of(move) == target}
    able = sorted(cell for cell in origins if study.position.cells[cell] & KIND == kind)
    if not able:
        raise IllegalAction(f"No {KINDS[kind]} of yours can go to {NAMES[target]}.")
    if len(able) > 1:
        places = listed((NAMES[cell] for cell in able), "or")
        raise IllegalAction(f"Say which {KINDS[kind]} goes to {NAMES[target]}: from {places}.")
    return able[0]
