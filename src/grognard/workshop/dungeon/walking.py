"""How a group finds its way through the passages."""

from grognard.workshop.dungeon.model import ENTRANCE, Square
from grognard.workshop.dungeon.rolls import Rolls
from grognard.workshop.dungeon.site import Heading, Site, Way, step

_STRAIGHT_ON, _TURN = 3, 1
_LONGEST_STRETCH = 60  # squares; going on after so many counts as a choice


class Walk:
    """A group stands at one place of choice after another: a room, junction, entrance or end."""

    def __init__(self, site: Site, rolls: Rolls, square: Square, heading: Heading = (0, 0)) -> None:
        self._site, self._rolls = site, rolls
        self.square, self.heading = square, heading
        self._taken: set[Way] = set()

    def go_on(self) -> None:
        back = self._back()
        self._taken.add(back)
        ways = [way for way in self._site.ways(self.square) if way != back]
        weights = [
            (_STRAIGHT_ON if way[1] == self.heading else _TURN) * (1 if way in self._taken else 2)
            for way in ways
        ]
        self._follow(self._rolls.weighted(ways, weights) if ways else back)

    def go_back(self) -> None:
        self._follow(self._back())

    def _back(self) -> Way:
        return step(self.square, self.heading, -1), (-self.heading[0], -self.heading[1])

    def _follow(self, way: Way) -> None:
        site = self._site
        self._taken.add(way)
        for _ in range(_LONGEST_STRETCH):
            self.square, self.heading = way
            if site.area[self.square] > 0 or site.ground[self.square] == ENTRANCE:
                return
            if len(ways := site.ways(self.square)) != 2:
                return
            way = ways[ways[0] == self._back()]
