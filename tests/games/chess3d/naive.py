"""A second move generator, written from the rules and sharing no code with the game's.

It is slow and obvious on purpose: men stand in a dict by (file, rank, level), and a move is legal
if, once it is made, no enemy man reaches the king.
"""

from itertools import permutations, product
from typing import NamedTuple

LEVELS = ("I", "II", "III")
FILES = "abcdefgh"
START = "8/8/8/8/8/8/PPPPPPPP/RNBQKBNR|8/8/8/8/8/8/8/8|rnbqkbnr/pppppppp/8/8/8/8/8/8 w KQkq - 0 1"

UNITS = [step for step in product((-1, 0, 1), repeat=3) if any(step)]
LEAPS = sorted({step for a in (2, -2) for b in (1, -1) for step in permutations((a, b, 0))})
STANDARD = {
    "r": [step for step in UNITS if not (step[0] and step[1])],
    "b": [step for step in UNITS if step[0] and step[1]],
}
FORTY_NINE = {
    "r": [step for step in UNITS if step.count(0) == 2],
    "b": [step for step in UNITS if step.count(0) == 1],
}
for steps in (STANDARD, FORTY_NINE):
    steps["q"] = steps["k"] = steps["r"] + steps["b"]
    steps["n"] = LEAPS

# A right to castle, with the cells where its king and its rook begin.
CASTLINGS = {
    "K": ((4, 0, 0), (7, 0, 0)),
    "Q": ((4, 0, 0), (0, 0, 0)),
    "k": ((4, 7, 2), (7, 7, 2)),
    "q": ((4, 7, 2), (0, 7, 2)),
}


def name(cell):
    return f"{LEVELS[cell[2]]}{FILES[cell[0]]}{cell[1] + 1}"


CELLS = {name(cell): cell for cell in product(range(8), range(8), range(3))}
ON_THE_BOARDS = set(CELLS.values())


class Board(NamedTuple):
    men: dict  # by cell, White's in capitals
    white_to_move: bool
    rights: str
    skipped: tuple | None
    stepper: tuple | None
    forty_nine: bool


def read(text, forty_nine=False):
    boards, side, rights, passing = [*text.split(), "-", "-"][:4]
    men = {}
    for level, board in enumerate(boards.split("|")):
        for rank, row in enumerate(reversed(board.split("/"))):
            spread = "".join("." * int(sign) if sign.isdigit() else sign for sign in row)
            men |= {(file, rank, level): man for file, man in enumerate(spread) if man != "."}
    skipped = stepper = None
    if "-" in passing[1:]:
        skipped, stepper = (CELLS[part] for part in passing.split("-"))
    elif passing != "-":
        file, rank, level = skipped = CELLS[passing]
        pawn, onward = ("p", -1) if side == "w" else ("P", 1)
        (stepper,) = (
            (file, rank + onward, level + climb)
            for climb in ((-1, 0, 1) if level == 1 else (0,))
            if men.get((file, rank + onward, level + climb)) == pawn
            and (file, rank - onward, level - climb) not in men
        )
    return Board(men, side == "w", rights.strip("-"), skipped, stepper, forty_nine)


def reach(board, start):
    """The cells that the man on `start` attacks or guards."""
    man = board.men[start]
    kind = man.lower()
    if kind == "p":
        rank = start[1] + (1 if man.isupper() else -1)
        cells = {(start[0] + df, rank, start[2] + dl) for df in (-1, 1) for dl in (-1, 0, 1)}
        return cells & ON_THE_BOARDS
    cells = set()
    for df, dr, dl in (FORTY_NINE if board.forty_nine else STANDARD)[kind]:
        cell = start
        while True:
            level = cell[2] + dl
            if board.forty_nine and kind != "n":
                level %= 3
            cell = (cell[0] + df, cell[1] + dr, level)
            if cell not in ON_THE_BOARDS or cell == start:
                break
            cells.add(cell)
            if cell in board.men or kind in "kn":
                break
    return cells


def is_attacked(board, cell, by_white):
    return any(
        man.isupper() == by_white and cell in reach(board, start)
        for start, man in board.men.items()
    )


def in_check(board, white):
    (king,) = (cell for cell, man in board.men.items() if man == ("K" if white else "k"))
    return is_attacked(board, king, not white)


def _pawn_ends(board, start):
    file, rank, level = start
    forward, home = (1, 1) if board.white_to_move else (-1, 6)
    for climb in (-1, 0, 1):
        for count in (1, 2) if rank == home else (1,):
            cell = (file, rank + count * forward, level + count * climb)
            if cell not in ON_THE_BOARDS or cell in board.men:
                break
            yield cell
    for cell in reach(board, start):
        if cell == board.skipped or _is_enemy(board, cell):
            yield cell


def _is_enemy(board, cell):
    return cell in board.men and board.men[cell].isupper() != board.white_to_move


def _castlings(board):
    for right in board.rights:
        if right.isupper() != board.white_to_move:
            continue
        king, rook = CASTLINGS[right]
        way = 1 if rook > king else -1
        between = [(file, *king[1:]) for file in range(king[0] + way, rook[0], way)]
        if not any(cell in board.men for cell in between) and not any(
            is_attacked(board, cell, not board.white_to_move) for cell in [king, *between[:2]]
        ):
            yield king, between[1], ""


def _tries(board):
    for start, man in board.men.items():
        if man.isupper() != board.white_to_move:
            continue
        if man in "Pp":
            for end in _pawn_ends(board, start):
                for promotion in "QRBN" if end[1] in (0, 7) else [""]:
                    yield start, end, promotion
        else:
            for end in reach(board, start):
                if end not in board.men or _is_enemy(board, end):
                    yield start, end, ""
    yield from _castlings(board)


def after(board, move):
    start, end, promotion = move
    men = dict(board.men)
    man = men.pop(start)
    skipped = stepper = None
    if man in "Pp" and end == board.skipped and end[0] != start[0]:
        del men[board.stepper]
    if man in "Pp" and abs(end[1] - start[1]) == 2:
        skipped, stepper = tuple((a + b) // 2 for a, b in zip(start, end, strict=True)), end
    if man in "Kk" and abs(end[0] - start[0]) == 2:
        corner, beside = (7, 5) if end[0] == 6 else (0, 3)
        men[beside, *start[1:]] = men.pop((corner, *start[1:]))
    men[end] = (promotion if board.white_to_move else promotion.lower()) or man
    rights = "".join(right for right in board.rights if not {start, end} & set(CASTLINGS[right]))
    return Board(men, not board.white_to_move, rights, skipped, stepper, board.forty_nine)


def moves(board):
    """Each legal move, as its two cells and the letter of its promotion, if any."""
    return (move for move in _tries(board) if not in_check(after(board, move), board.white_to_move))


def perft(board, depth):
    return sum(perft(after(board, move), depth - 1) for move in moves(board)) if depth else 1


def is_mated(board):
    return in_check(board, board.white_to_move) and not any(moves(board))


def can_mate(board):
    return any(is_mated(after(board, move)) for move in moves(board))


def mates_in_two(board, key):
    """Whether the other side has a reply to `key`, and is mated at once after every one."""
    board = after(board, key)
    return any(moves(board)) and all(can_mate(after(board, reply)) for reply in moves(board))
