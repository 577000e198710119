"""The computer players."""

from collections.abc import Mapping

from grognard.engine.bot import Bot
from grognard.games.rivets.bots.aimless import Aimless
from grognard.games.rivets.bots.levels import Recruit, Regular, Veteran

ROSTER: Mapping[str, type[Bot]] = {
    "recruit": Recruit,
    "regular": Regular,
    "veteran": Veteran,
    "random": Aimless,
}
