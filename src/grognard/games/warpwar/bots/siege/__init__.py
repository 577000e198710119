"""The computer players at Eldon's planet."""

from grognard.engine.bot import Briefing, Decision
from grognard.engine.procedure import READY
from grognard.games.warpwar.bots.siege import best_reply, guesses, outguessing, upkeep
from grognard.games.warpwar.bots.siege.rule_of_thumb import greedy
from grognard.games.warpwar.rules import WarpWarRules

__all__ = ["decide", "greedy"]

_AGAINST_DICE = {
    "recruit": best_reply.Effort(stances=2, targets=4, salvos=2, is_exact=False),
    "regular": best_reply.Effort(stances=4, targets=12, salvos=3, is_exact=False),
    "veteran": best_reply.Effort(stances=8, targets=99, salvos=4, is_exact=True),
}
_AGAINST_A_PLAYER = {
    "recruit": outguessing.Effort(step=2, iterations=40),
    "regular": outguessing.Effort(step=1, iterations=100),
    "veteran": outguessing.Effort(step=1, iterations=600),
}


def decide(briefing: Briefing, level: str) -> list[Decision]:
    """The real player, for either side. It keeps any orders that are already in the draft."""
    rules, view = briefing.rules, briefing.position
    assert isinstance(rules, WarpWarRules)
    setting, memory = rules.setting, briefing.memory
    if not setting.is_solitaire:
        guesses.note_repairs(setting, view, memory)
    match view.phase:
        case "build":
            wishes = upkeep.wishes(setting, view)
            return [next(wish for wish in wishes if rules.allows(view, wish.action))]
        case "entry":
            return [outguessing.entry(setting, view, memory)]
        case "damage":
            orders = list(upkeep.placings(setting, view))
        case _ if setting.is_solitaire:
            orders = best_reply.BestReply(setting, view, _AGAINST_DICE[level]).decisions()
        case _:
            effort, chance = _AGAINST_A_PLAYER[level], briefing.dice.generator()
            orders = list(outguessing.orders(setting, view, memory, effort, chance))
    return [*orders, Decision(READY, "Every order is given.")]
