"""Orders as people type them. Only words are read here: what is on the board plays no part."""

from grognard.games.diplomacy.board import Board
from grognard.games.diplomacy.reading.sheet import Reading, Sheet

__all__ = ["LONGEST_TEXT", "Reading", "read_everything", "read_orders"]

LONGEST_TEXT, MOST_LINES = 100_000, 5_000


def read_everything(board: Board, text: str) -> list[Reading]:
    """Every order in the text, every fault, and whatever was passed over. Never raises."""
    if len(text) > LONGEST_TEXT:
        return [Reading(text[:40], None, f"Orders may be at most {LONGEST_TEXT:,} characters.")]
    if len(lines := text.splitlines()) > MOST_LINES:
        return [Reading(text[:40], None, f"Orders may be at most {MOST_LINES:,} lines.")]
    sheet = Sheet(board)
    for line in lines:
        sheet.read(line)
    if not sheet.readings and text.strip():
        return [Reading(text.strip(), None, "It is not an order.", passed_over=True)]
    return sheet.readings


def read_orders(board: Board, text: str) -> list[Reading]:
    """Every order in the text, and every part of it that should have been one. Never raises.

    Greetings, headers and the like are left out, unless there is nothing else.
    """
    readings = read_everything(board, text)
    return [each for each in readings if not each.passed_over] or readings
