"""Positions as text: three FEN boards from I to III, joined by bars, and then the usual fields."""

import re

from grognard.engine.errors import DataError, quoted
from grognard.games.chess3d.cells import (
    BLACK,
    CELL_PATTERN,
    KIND,
    KING,
    LETTERS,
    LEVELS,
    MEN,
    NAMES,
    PAWN,
    ROOK,
    SEATS,
    WHITE,
    cell_named,
    rank_for,
)
from grognard.games.chess3d.geometry import Geometry
from grognard.games.chess3d.position import Position

MOST_MEN = 32
_LAST_NUMBER = 99_999
_DEFAULTS = "w", "-", "-", "0", "1"


def write(position: Position, number: int) -> str:
    """`number` is that of the move in hand. It stops at the greatest that can be read back."""
    signs = "".join(LETTERS.get(man, ".") for man in position.cells)
    boards = "|".join(
        "/".join(signs[start : start + 8] for start in range(floor + 56, floor - 8, -8))
        for floor in (0, 64, 128)
    )
    boards = re.sub(r"\.+", lambda gap: str(len(gap[0])), boards)
    side, rights = "b" if position.side else "w", position.rights or "-"
    counts = f"{position.quiet} {min(number, _LAST_NUMBER)}"
    return f"{boards} {side} {rights} {_passing_text(position)} {counts}"


def _passing_text(position: Position) -> str:
    if not position.passing:
        return "-"
    skipped, stepper = position.passing
    is_plain = _steppers(position.geometry, position.cells, position.side, skipped) == [stepper]
    return NAMES[skipped] if is_plain else f"{NAMES[skipped]}-{NAMES[stepper]}"


def read(geometry: Geometry, text: str) -> tuple[Position, int]:
    """The position and the number of its move. The fields after the boards may be left off."""
    boards, *given = re.sub(r"\s*([|/])\s*", r"\1", text).split() or [""]
    if len(given) > len(_DEFAULTS):
        raise DataError(f"has {quoted(given[len(_DEFAULTS)])} after the number of the move")
    mover, rights, passing, quiet, number = (*given, *_DEFAULTS[len(given) :])
    cells = _cells(boards)
    _vet_men(cells)
    if mover.lower() not in ("w", "b"):
        raise DataError(f"must have w or b for the side to move, not {quoted(mover)}")
    side = BLACK if mover.lower() == "b" else WHITE
    if not re.fullmatch("[0-9]{1,3} [1-9][0-9]{0,4}", f"{quiet} {number}"):
        raise DataError(f"must end with two counts of moves, not {quoted(f'{quiet} {number}')}")
    position = Position.arranged(
        geometry,
        cells,
        side,
        _rights(geometry, cells, rights),
        _passing(geometry, cells, side, passing),
        int(quiet),
    )
    if position.is_attacked(position.enemy_king, side):
        raise DataError(f"has the {SEATS[side ^ BLACK]} king in check when he is not to move")
    return position, int(number)


def _cells(text: str) -> bytearray:
    boards, cells = text.split("|"), bytearray()
    if len(boards) != len(LEVELS):
        raise DataError(f"must have three boards with | between them, not {len(boards)}")
    for level, board in zip(LEVELS, boards, strict=True):
        ranks = board.split("/")
        if len(ranks) != 8:
            raise DataError(f"must have eight ranks on level {level}, not {len(ranks)}")
        for number, rank in enumerate(reversed(ranks), 1):
            if stray := re.search("[^1-8pnbrqkPNBRQK]", rank):
                raise DataError(f"has {quoted(stray[0])} in rank {number} of level {level}")
            men = [man for s in rank for man in ([MEN[s]] if s in MEN else [0] * int(s))]
            if len(men) != 8:
                raise DataError(f"has {len(men)} files in rank {number} of level {level}")
            cells += bytes(men)
    return cells


def _vet_men(cells: bytearray) -> None:
    for side, seat in SEATS.items():
        if (kings := cells.count(KING + side)) != 1:
            raise DataError(f"must have one {seat} king, not {kings}")
        if sum(man & BLACK == side for man in cells if man) > MOST_MEN:
            raise DataError(f"has more than {MOST_MEN} {seat} men")
    for cell, man in enumerate(cells):
        if man & KIND == PAWN and rank_for(WHITE, cell) in (0, 7):
            raise DataError(f"has a pawn on {NAMES[cell]}, which is on an end rank")


def _rights(geometry: Geometry, cells: bytearray, text: str) -> str:
    if not re.fullmatch("-|[KQkq]{1,4}", text):
        raise DataError(f"must have some of KQkq, or -, for castling, not {quoted(text)}")
    for side, castlings in geometry.castlings.items():
        for each in castlings:
            is_home = (cells[each.king], cells[each.rook]) == (KING + side, ROOK + side)
            if each.letter in text and not is_home:
                raise DataError(
                    f"gives the right {each.letter}, which needs the king on {NAMES[each.king]} "
                    f"and a rook on {NAMES[each.rook]}"
                )
    return "".join(letter for letter in "KQkq" if letter in text)


def _passing(geometry: Geometry, cells: bytearray, side: int, text: str) -> tuple[int, int] | None:
    if text == "-":
        return None
    found = re.fullmatch(f"({CELL_PATTERN})(?:-({CELL_PATTERN}))?", text, re.IGNORECASE | re.ASCII)
    if not found:
        raise DataError(f"must have a cell, or -, for en passant, not {quoted(text)}")
    skipped = cell_named(found[1])
    steppers = _steppers(geometry, cells, side, skipped)
    steppers = [cell for cell in steppers if not found[2] or cell == cell_named(found[2])]
    if not steppers:
        raise DataError(f"says that a pawn has just skipped {NAMES[skipped]}, but none can have")
    if len(steppers) > 1:
        example = f"{NAMES[skipped]}-{NAMES[steppers[0]]}"
        raise DataError(f"must say which pawn skipped {NAMES[skipped]}, as in {example}")
    return skipped, steppers[0]


def _steppers(geometry: Geometry, cells: bytearray, side: int, skipped: int) -> list[int]:
    """Where the enemy has a pawn that might just have skipped the cell."""
    enemy = side ^ BLACK
    return [
        ray[1]
        for origin, *_ in geometry.advances[side][skipped]
        for ray in geometry.advances[enemy][origin]
        if len(ray) == 2 and ray[0] == skipped
        if (cells[origin], cells[skipped], cells[ray[1]]) == (0, 0, PAWN + enemy)
    ]
