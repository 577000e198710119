"""The computer players. None of them reads or writes press."""

from grognard.engine.bot import Bot
from grognard.games.diplomacy.bots.aimless import Aimless
from grognard.games.diplomacy.bots.greedy import Greedy
from grognard.games.diplomacy.bots.levels import Recruit, Regular, Veteran

ROSTER: dict[str, type[Bot]] = {
    "recruit": Recruit,
    "regular": Regular,
    "veteran": Veteran,
    "greedy": Greedy,
    "random": Aimless,
}
