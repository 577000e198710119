"""The race at the heart of the game: how soon the attacking Ogre gets what it came for."""

import math
from collections.abc import Iterable, Mapping

from grognard.games.ogre.board import BEYOND_SOUTH
from grognard.games.ogre.reach import within
from grognard.games.ogre.setting import Setting
from grognard.games.ogre.state import ATTACKER, POST_ID, Position

# What stands for the number of turns when the Ogre will never arrive.
NEVER = 30.0


class Race:
    def __init__(self, setting: Setting, position: Position) -> None:
        self.setting, self.board = setting, setting.board
        self.ogre = position.ogres[ATTACKER]
        self.here = self.ogre.hex or BEYOND_SOUTH
        self.speed = setting.allowance(self.ogre)
        post = position.units.get(POST_ID)
        self.post = post.hex if post else None
        self.to_goal: Mapping[str, int] = self.board.walks(
            (self.post,) if self.post else self.board.south_edge
        )
        self.turns = self.turns_with(self.ogre.treads, self.ogre.weapons)

    def reach(self, weapons: Iterable[str]) -> int:
        return max((self.setting.weapons[name].range for name in weapons), default=0)

    def steps_to_go(self, reach: int) -> int:
        """Until the post is within `reach` or, once that is gone, the Ogre is off the map."""
        goals = self.firing_line(reach)
        walks, onward = self.board.walks(goals), self.board.links[self.here]
        steps = walks[self.here] if self.here in walks else 1 + min(walks[step] for step in onward)
        return steps if self.post else steps + 1

    def firing_line(self, reach: int) -> tuple[str, ...]:
        return within(self.board, self.post, reach) if self.post else self.board.south_edge

    def turns_with(self, treads: int, weapons: Iterable[str]) -> float:
        """At most 1 if the Ogre would get there in its very next turn."""
        return self.turns_at(treads, self.steps_to_go(self.reach(weapons)))

    def turns_at(self, treads: int, steps: int) -> float:
        speed = self.setting.data.marks[self.ogre.mark].allowance(treads)
        return 0 if not steps else min(NEVER, steps / speed) if speed else NEVER

    def stands(self, directness: float, most: int = 8) -> list[tuple[str, float]]:
        """Where it is likeliest to end its next move, with the chances."""
        ends = [*self.board.routes(self.here, self.speed, True, ())]
        if self.here in self.board.hexes:
            ends.append(self.here)
        likeliest = sorted(ends, key=self.to_goal.__getitem__)[:most]
        nearest = self.to_goal[likeliest[0]]
        odds = [math.exp(directness * (nearest - self.to_goal[end])) for end in likeliest]
        return [(end, each / sum(odds)) for end, each in zip(likeliest, odds, strict=True)]

    def course(self, start: str, turns: int) -> list[str]:
        """Where it would be after each of its turns, keeping to the middle of the shortest ways."""
        places, here = [], start
        for _ in range(turns):
            for _ in range(self.speed):
                nearer = [s for s in self.board.links[here] if self.to_goal[s] < self.to_goal[here]]
                here = min(nearer, key=self._off_line, default=here)
            places.append(here)
        return places

    def _off_line(self, place: str) -> float:
        hexes = self.board.hexes
        return math.dist(hexes[place].centre(), hexes[self.post or place].centre())
