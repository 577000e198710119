"""The real player, at three levels."""

from collections.abc import Sequence

from grognard.engine.bot import Briefing, Decision
from grognard.games.warpwar.bots import siege
from grognard.games.warpwar.bots.greedy import Greedy


class Recruit(Greedy):
    title = "Recruit"

    def at_planet(self, briefing: Briefing) -> Sequence[Decision]:
        return siege.decide(briefing, self.title.lower())


class Regular(Recruit):
    title = "Regular"


class Veteran(Recruit):
    title = "Veteran"
