"""The computer players. Those in `siege` play for them at Eldon's planet."""

from collections.abc import Mapping

from grognard.engine.bot import Bot
from grognard.games.warpwar.bots.aimless import Aimless
from grognard.games.warpwar.bots.greedy import Greedy
from grognard.games.warpwar.bots.levels import Recruit, Regular, Veteran

ROSTER: Mapping[str, type[Bot]] = {
    "recruit": Recruit,
    "regular": Regular,
    "veteran": Veteran,
    "greedy": Greedy,
    "random": Aimless,
}
