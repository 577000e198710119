"""Every group's way out.

Each group keeps one safe route, and each room knows the routes that cross it. A newcomer therefore
troubles only those who went through its room, and a search ends at the first entrance.
"""

from collections import defaultdict, deque
from typing import NamedTuple

from grognard.workshop.dungeon.parties import Factions, Party
from grognard.workshop.dungeon.site import Site


class Route(NamedTuple):
    rooms: tuple[int, ...]
    entrance: str
    blocker: Party | None
    """The first enemy on the way."""


class Routes:
    def __init__(self, site: Site, factions: Factions, residents: dict[int, Party]) -> None:
        self._site, self._factions, self._residents = site, factions, residents
        self._kept: dict[Party, tuple[int, ...]] = {}
        self._crossing: defaultdict[int, dict[Party, None]] = defaultdict(dict)

    def find(self, party: Party, start: int = 0, shut: int = 0) -> Route:
        """The way past fewest enemies, and then the shortest. Room `shut` counts as an enemy's."""
        start, factions = start or party.room, party.factions
        before = {start: start}
        blockers: dict[int, Party] = {}
        queue, beyond_enemies = deque([start]), deque[int]()
        while (area := queue.popleft()) not in self._site.entrances:
            for other in self._site.links[area]:
                if other not in before:
                    before[other] = area
                    if other == shut or self.is_hostile(factions, other):
                        blockers[other] = self._residents.get(other, party)
                        beyond_enemies.append(other)
                    else:
                        queue.append(other)
            if not queue:
                queue, beyond_enemies = beyond_enemies, queue
        entrance, rooms = self._site.entrances[area], []
        while (area := before[area]) != start:
            if area > 0:
                rooms.append(area)
        rooms.reverse()
        blocker = next((blockers[room] for room in rooms if room in blockers), None)
        return Route(tuple(rooms), entrance, blocker)

    def is_hostile(self, factions: set[str], room: int) -> bool:
        resident = self._residents.get(room)
        return bool(resident and self._factions.between(factions, resident.factions) == "hostile")

    def keep(self, party: Party, route: Route) -> None:
        self.forget(party)
        self._kept[party] = route.rooms
        for room in route.rooms:
            self._crossing[room][party] = None

    def forget(self, party: Party) -> None:
        for room in self._kept.pop(party, ()):
            del self._crossing[room][party]

    def troubled_by(self, factions: set[str], room: int) -> list[Party]:
        """Those who must find another way if these factions live in this room."""
        return [
            party
            for party in self._crossing[room]
            if self._factions.between(factions, party.factions) == "hostile"
        ]

    def placed_and_cut_off_by(self, factions: set[str], room: int) -> Party | None:
        troubled = (party for party in self.troubled_by(factions, room) if party.placed)
        return next((party for party in troubled if self.find(party, shut=room).blocker), None)
