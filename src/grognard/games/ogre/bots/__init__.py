"""Ogre's computer players."""

from collections.abc import Mapping

from grognard.engine.bot import Bot
from grognard.games.ogre.bots.collins import Collins
from grognard.games.ogre.bots.greedy import Greedy
from grognard.games.ogre.bots.mccue import McCue
from grognard.games.ogre.bots.player.levels import Recruit, Regular, Veteran

ROSTER: Mapping[str, type[Bot]] = {
    "collins": Collins,
    "mccue": McCue,
    "recruit": Recruit,
    "regular": Regular,
    "veteran": Veteran,
    "greedy": Greedy,
}
