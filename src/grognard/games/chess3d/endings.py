"""Mate, and the four kinds of draw. None has to be claimed."""

from grognard.engine.rules import Outcome
from grognard.games.chess3d.cells import BISHOP, BLACK, KIND, KING, KNIGHT, SEATS
from grognard.games.chess3d.position import Position
from grognard.games.chess3d.setting import Setting
from grognard.games.chess3d.state import Ending, State


def key_of(position: Position) -> str:
    return f"{position.key:016x}"


def is_bare(position: Position) -> bool:
    """The kings are alone, or have one bishop or knight between them."""
    men = position.friends | position.enemies
    return len(men) <= 3 and all(position.cells[c] & KIND in (KING, BISHOP, KNIGHT) for c in men)


def ending(setting: Setting, state: State) -> Ending:
    position, _, moves = setting.study(state.position)
    if not moves:
        return "checkmate" if position.is_check() else "stalemate"
    if is_bare(position):
        return "bare kings"
    if state.earlier.count(key_of(position)) >= 2:
        return "repetition"
    return "quiet moves" if position.quiet >= 2 * setting.data.quiet_moves else ""


def outcome(setting: Setting, state: State) -> Outcome | None:
    if not state.ending:
        return None
    position, number, _ = setting.study(state.position)
    mover, other = SEATS[position.side], SEATS[position.side ^ BLACK]
    if state.ending == "checkmate":
        summary = f"{other.title()} mates on move {number - (other == 'black')}."
        return Outcome((other,), state.ending, summary)
    reasons = {
        "stalemate": f"{mover.title()} has no move, and is not in check",
        "bare kings": "neither side has the men to mate",
        "repetition": "the same position has come three times",
        "quiet moves": f"{setting.data.quiet_moves} moves have passed with no capture or pawn move",
    }
    return Outcome((), state.ending, f"A draw: {reasons[state.ending]}.")
