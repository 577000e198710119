"""Who has won."""

from grognard.engine.rules import Outcome
from grognard.games.stomp.setting import Setting
from grognard.games.stomp.state import ELVES, GIANT, Position


def outcome(setting: Setting, position: Position) -> Outcome | None:
    camp, turn = setting.data.camp, position.turn
    if position.ending == "toppled":
        return Outcome((ELVES,), "toppled", f"The elves topple the giant on turn {turn}, and win.")
    if camp and position.escaped >= camp.escapes:
        summary = f"The elves win, with {position.escaped} out under the wall."
        return Outcome((ELVES,), "escaped", summary)
    if position.crushed >= setting.data.victory.crushed or not position.elves:
        return Outcome((GIANT,), "crushed", f"The giant wins, having crushed {position.crushed}.")
    if position.ending == "time":
        summary = f"The giant is still standing after turn {turn}, and wins."
        return Outcome((GIANT,), "standing", summary)
    return None
