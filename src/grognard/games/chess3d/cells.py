"""The 192 cells and the men, as small integers, with their names."""

LEVELS = "I", "II", "III"
FILES = "abcdefgh"
CELLS = range(192)

WHITE, BLACK = 0, 8
"""A man is his kind plus his side, so `man & BLACK` is his side and `side ^ BLACK` the other."""
KIND = 7
PAWN, KNIGHT, BISHOP, ROOK, QUEEN, KING = range(1, 7)
KINDS = {
    PAWN: "pawn",
    KNIGHT: "knight",
    BISHOP: "bishop",
    ROOK: "rook",
    QUEEN: "queen",
    KING: "king",
}
PROMOTIONS = QUEEN, ROOK, BISHOP, KNIGHT
SEATS = {WHITE: "white", BLACK: "black"}
LETTERS = {
    kind + side: letter.lower() if side else letter
    for kind, letter in zip(KINDS, "PNBRQK", strict=True)
    for side in SEATS
}
MEN = {letter: man for man, letter in LETTERS.items()}


def cell_at(file: int, rank: int, level: int) -> int:
    return 64 * level + 8 * rank + file


def coordinates(cell: int) -> tuple[int, int, int]:
    """File, rank and level, each from 0."""
    return cell & 7, cell >> 3 & 7, cell >> 6


def rank_for(side: int, cell: int) -> int:
    """Counted from 0 at that side's own edge."""
    return (cell >> 3 & 7) ^ (7 if side else 0)


NAMES = tuple(
    f"{LEVELS[level]}{FILES[file]}{rank + 1}" for file, rank, level in map(coordinates, CELLS)
)
NUMBERS = {name: cell for cell, name in enumerate(NAMES)}
CELL_PATTERN = "(?:iii|ii|i|[123])[a-h][1-8]"


def cell_named(text: str) -> int:
    """The cell for a text that fits `CELL_PATTERN`, in either case."""
    level = int(text[0]) if text[0].isdigit() else len(text) - 2
    return cell_at(FILES.index(text[-2].lower()), int(text[-1]) - 1, level - 1)


def man_in_words(man: int) -> str:
    return f"{SEATS[man & BLACK]} {KINDS[man & KIND]}"
