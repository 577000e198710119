"""Choosing and placing a defence."""

import random

from grognard.engine.bot import Decision
from grognard.games.ogre.bots.player import weights
from grognard.games.ogre.data import Defence, UnitType
from grognard.games.ogre.defences import completed
from grognard.games.ogre.reach import within
from grognard.games.ogre.setting import Setting
from grognard.games.ogre.state import View

_SHOPPING_LIST = 40


def bargain(kind: UnitType, judgement: weights.Defence) -> float:
    """What a unit is worth for its cost."""
    speed = kind.move or judgement.buy_fixed
    worth = kind.attack * kind.range**judgement.buy_range * speed**judgement.buy_speed
    worth *= max(kind.defence, 0.5) ** judgement.buy_defence if kind.move else 1
    return float(worth * (1 + judgement.buy_escape * kind.second_move / 3) / kind.cost)


def set_up(
    setting: Setting, view: View, judgement: weights.Defence, whim: float, chance: random.Random
) -> Decision:
    """`whim` is how far it will stray from what it thinks best, so that games differ."""
    bargains = {
        code: bargain(setting.kinds[code], judgement) for code in sorted(setting.data.armour)
    }
    buys: list[str] = []
    for _ in range(_SHOPPING_LIST if bargains else 0):
        # Each of a kind makes the next a little less tempting: a mixed force has fewer weak spots.
        appeal = {
            code: worth * chance.lognormvariate(0, whim) / (1 + buys.count(code) / 14)
            for code, worth in bargains.items()
        }
        buys.append(max(appeal, key=appeal.__getitem__))
    deploy = completed(
        setting,
        view,
        Defence("Own", tuple(buys)),
        lambda posts: max(
            posts, key=lambda post: _safety(setting, post) + chance.gauss(0, 3 * whim)
        ),
        lambda: round(chance.gauss(0, 3 * whim)),
    )
    return Decision(deploy, "The best value for the budget, before a post that is hard to get at")


def _safety(setting: Setting, post: str) -> float:
    """Far from the south edge, and with few hexes from which it can be shelled."""
    board = setting.board
    walks = board.walks(board.south_edge)
    reach = max(weapon.range for weapon in setting.data.weapons.values())
    approaches = [walks[near] for near in within(board, post, reach)]
    return min(approaches) - len(approaches) / 20
