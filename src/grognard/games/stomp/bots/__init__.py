"""The computer players of Stomp!"""

from collections.abc import Mapping

from grognard.engine.bot import Bot
from grognard.games.stomp.bots.levels import Recruit, Regular, Veteran

ROSTER: Mapping[str, type[Bot]] = {
    "recruit": Recruit,
    "regular": Regular,
    "veteran": Veteran,
}
