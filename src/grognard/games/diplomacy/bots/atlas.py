"""What the bots need to know of a board, worked out once: steps, and distances to centres."""

from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from heapq import heappop, heappush

from grognard.games.diplomacy.board import ARMY, Board

FAR = 99
_EMBARKING = 3
"""How many marches it is worth to an army not to have to put to sea."""
_FADING = 0.4
"""What is left of a centre's pull after each step."""

Steps = tuple[tuple[str, str], ...]
"""Each a province, and the place in it."""


class Atlas:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.marches: dict[str, Steps] = {
            place: tuple((to, to) for to in near) for place, near in board.army.items()
        }
        self.sailings: dict[str, Steps] = {
            place: tuple((province, to) for province, berths in near.items() for to in berths)
            for place, near in board.fleet.items()
        }
        self._voyages: dict[str, dict[str, int]] = {}
        overland = [_distances([centre], self._marches_into) for centre in board.centres]
        anyhow = [_distances([centre], self._journeys_into) for centre in board.centres]
        afloat = [self.voyages_to(centre) for centre in board.centres]
        self.army_pulls = {place: _pulls(place, anyhow) for place in board.provinces}
        """By province, how strongly each of the board's centres draws an army there."""
        self.fleet_pulls = {place: _pulls(place, afloat) for place in board.fleet}
        self._nearest = {
            place: sorted(
                (far.get(place, FAR), far.get(place) != by_land.get(place), centre)
                for centre, far, by_land in zip(board.centres, anyhow, overland, strict=True)
            )
            for place in board.army
        }

    def steps(self, kind: str, place: str) -> Steps:
        return (self.marches if kind == ARMY else self.sailings)[place]

    def pulls(self, kind: str, place: str) -> tuple[float, ...]:
        return (self.army_pulls if kind == ARMY else self.fleet_pulls)[place]

    def voyages_to(self, province: str) -> dict[str, int]:
        """By place, the moves in which a fleet could reach the province."""
        if province not in self._voyages:
            self._voyages[province] = _distances(
                self.board.berths[province],
                lambda place: ((to, 1) for _, to in self.sailings[place]),
            )
        return self._voyages[province]

    def is_stranded(self, province: str, power: str, owners: Mapping[str, str]) -> bool:
        """Whether an army's best way to a centre that its power lacks is over the sea."""
        for _, is_overseas, centre in self._nearest[province]:
            if owners.get(centre) != power:
                return is_overseas
        return False

    def _marches_into(self, province: str) -> Iterable[tuple[str, int]]:
        return ((near, 1) for near in self.board.army.get(province, ()))

    def _journeys_into(self, province: str) -> Iterable[tuple[str, int]]:
        board = self.board
        yield from ((sea, 1) for sea in board.waters[province])
        yield from ((shore, _EMBARKING) for shore in board.shores.get(province, ()))
        yield from self._marches_into(province)


@lru_cache(maxsize=16)
def atlas_of(board: Board) -> Atlas:
    return Atlas(board)


def _distances(
    goals: Iterable[str], ways_into: Callable[[str], Iterable[tuple[str, int]]]
) -> dict[str, int]:
    found: dict[str, int] = {}
    edge = sorted((0, goal) for goal in goals)
    while edge:
        distance, place = heappop(edge)
        if place not in found:
            found[place] = distance
            for near, cost in ways_into(place):
                if near not in found:
                    heappush(edge, (distance + cost, near))
    return found


def _pulls(place: str, distances: list[dict[str, int]]) -> tuple[float, ...]:
    """A unit bears on a centre as much from beside it as from within."""
    return tuple(_FADING ** max(far[place] - 1, 0) if place in far else 0.0 for far in distances)
