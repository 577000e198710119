"""The computer players of Melee."""

from collections.abc import Mapping

from grognard.engine.bot import Bot
from grognard.games.melee.bots.levels import Hive, Recruit, Regular, Veteran

ROSTER: Mapping[str, type[Bot]] = {
    "recruit": Recruit,
    "regular": Regular,
    "veteran": Veteran,
    "hive": Hive,
}
