"""Orders as people type them."""

import re
from typing import NamedTuple

from grognard.engine.errors import quoted
from grognard.games.diplomacy.board import Board
from grognard.games.diplomacy.orders import Order, exact


class Reading(NamedTuple):
    text: str
    """The part of what was typed that this is a reading of."""
    order: Order | None
    problem: str = ""
    """Why it is not an order."""
    power: str = ""
    """The power that the text itself says is giving it, if it says."""


def read_orders(board: Board, text: str) -> list[Reading]:
    """Every order in the text, and every part of it that should have been one. Never raises."""
    parts = [part.strip() for part in re.split("[;\n]", text) if part.strip()]
    return [
        Reading(part, order := exact(board, part), "" if order else f"{quoted(part)} is no order.")
        for part in parts
    ]
