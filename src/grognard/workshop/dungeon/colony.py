"""Life among the residents: settling, fighting, keeping a way out, growing and digging."""

from collections import deque
from dataclasses import replace
from functools import cache
from itertools import count

from grognard.workshop.dungeon import digging
from grognard.workshop.dungeon.chronicle import Chronicle
from grognard.workshop.dungeon.model import TAGS, Group, Kind, Monsters, Motive, Plan, Room
from grognard.workshop.dungeon.parties import Factions, Party, added, as_bands, outcome
from grognard.workshop.dungeon.rolls import Rolls
from grognard.workshop.dungeon.routes import Routes
from grognard.workshop.dungeon.site import Site

_LONGEST_ESCAPE, _LONGEST_SHORT_CUT = 20, 8
_WALLS_TRIED = 40


class Colony:
    def __init__(self, plan: Plan, monsters: Monsters, rolls: Rolls) -> None:
        self.rolls, self.site, self.factions = rolls, Site.of(plan), Factions(monsters)
        self.rooms = {room.number: room for room in plan.rooms}
        self.residents: dict[int, Party] = {}
        self.routes = Routes(self.site, self.factions, self.residents)
        self.chronicle = Chronicle()
        self.hoards = {room.number: [room.number] for room in plan.rooms if "treasure" in room.tags}
        """The treasure that is nobody's, by room."""
        self.fugitives: deque[tuple[Party, int]] = deque()
        """Those who have lost their rooms, and have yet to walk."""
        self._remains: dict[int, dict[Kind, int]] = {}
        self._group_numbers, self._room_numbers = count(1), count(max(self.rooms) + 1)

    def muster(self, bands: dict[Kind, int], motive: Motive | None) -> Party:
        return Party(next(self._group_numbers), bands, motive)

    def size(self, room: int) -> int:
        return len(self.rooms[room].squares)

    def move_in(self, party: Party, room: int) -> None:
        party.room, self.residents[room] = room, party
        party.hoards += self.hoards.pop(room, [])

    def fight(self, attacker: Party, resident: Party) -> bool:
        """Whether the attacker won."""
        room = resident.room
        result = outcome(attacker, self.rolls.roll(), resident, self.rolls.roll())
        winner, loser = result.winner, result.loser
        self.chronicle.fought(attacker, resident, result, bool(loser.hoards))
        fallen = added(winner.lose(result.winner_loses), loser.lose(result.loser_loses))
        self._remains[room] = added(self._remains.get(room, {}), fallen)
        winner.hoards, loser.hoards = winner.hoards + loser.hoards, []
        loser.motive = "refuge"
        if loser.room:
            if loser.heads:
                self.fugitives.append((loser, loser.room))
            self.routes.forget(loser)
            del self.residents[loser.room]
            loser.room = 0
        return winner is attacker

    def clear_ways(self, newcomer: Party) -> None:
        """See that it has a way out, and so have all whose way led through its room."""
        troubled = self.routes.troubled_by(newcomer.factions, newcomer.room)
        # The placed go first: their new routes must be known before anyone else moves.
        for party in sorted([newcomer, *troubled], key=lambda party: not party.placed):
            while party.room and (blocker := self.blocker(party)):
                self.chronicle.trapped(party, blocker)
                if not self.dig_out(party):
                    self.fight(party, blocker)

    def blocker(self, party: Party) -> Party | None:
        route = self.routes.find(party)
        if not route.blocker:
            self.routes.keep(party, route)
        return route.blocker

    def dig_out(self, party: Party) -> bool:
        @cache
        def is_safe(area: int) -> bool:
            is_enemys = self.routes.is_hostile(party.factions, area)
            return not (is_enemys or self.routes.find(party, area).blocker)

        walls = digging.faces(self.site, party.room) if party.digs else []
        if found := digging.tunnel(self.site, walls, _LONGEST_ESCAPE, is_safe):
            self.site.open(digging.with_doors(found[0], party.room, found[1]))
            self.chronicle.dug_passage(party, found[1], to_escape=True)
        return bool(found)

    def pass_season(self) -> None:
        self.chronicle.rested()
        for room, party in sorted(self.residents.items()):
            if party.placed:
                continue
            space = self.size(room) - party.heads
            if self.rolls.roll() <= 2 and space > 0:
                more = min(space, max(1, party.heads // 10))
                self.chronicle.grew(party, more)
                party.bands[max(party.bands, key=party.bands.__getitem__)] += more
            if party.digs and party.heads >= self.size(room):
                works = [self._dig_room, self._dig_short_cut]
                first, second = works if self.rolls.roll() <= 4 else works[::-1]
                if not first(party):
                    second(party)
        if self.chronicle.events[-1].deed == "rested":
            self.chronicle.events.pop()

    def _dig_room(self, party: Party) -> bool:
        """Half the group moves in. A dead end among friends can cut nobody off."""
        site, rolls = self.site, self.rolls
        walls = rolls.shuffled(digging.faces(site, party.room)) if party.heads > 1 else []
        for way in walls[:_WALLS_TRIED]:
            narrowest = max(3, len(str(len(self.rooms))))
            shape = digging.block(rolls.between(narrowest, 5), rolls.between(3, 4))
            if found := digging.annex(site, way, rolls.choice((1, 1, 3)), shape, rolls):
                break
        else:
            return False
        (approach, shape), number = found, next(self._room_numbers)
        site.open(digging.with_doors(approach, party.room, number))
        site.open(shape, number)
        diggers = next(kind.plural for kind in party.bands if kind.digs)
        self.rooms[number] = Room(number, "New diggings", tuple(shape), dug_by=diggers)
        movers = min(party.heads // 2, len(shape))
        self.chronicle.dug_room(party, number, movers)
        settlers = self.muster(party.lose(movers), None)
        self.move_in(settlers, number)
        self.clear_ways(settlers)
        return True

    def _dig_short_cut(self, party: Party) -> bool:
        links = self.site.links
        near = {other for passage in links[party.room] for other in (passage, *links[passage])}

        def is_new(area: int) -> bool:
            return area not in near and not self.routes.is_hostile(party.factions, area)

        walls = self.rolls.shuffled(digging.faces(self.site, party.room))
        if found := digging.tunnel(self.site, walls, _LONGEST_SHORT_CUT, is_new):
            self.site.open(digging.with_doors(found[0], party.room, found[1]))
            self.chronicle.dug_passage(party, found[1], to_escape=False)
        return bool(found)

    def final_rooms(self) -> tuple[Room, ...]:
        rooms = []
        for number, room in self.rooms.items():
            resident = self.residents.get(number)
            hoards = resident.hoards if resident else self.hoards.get(number, [])
            tags = tuple(t for t in TAGS if (hoards if t == "treasure" else t in room.tags))
            remains = as_bands(self._remains.get(number, {}))
            rooms.append(replace(room, tags=tags, hoards=tuple(sorted(hoards)), remains=remains))
        return tuple(rooms)

    def final_groups(self) -> tuple[Group, ...]:
        groups = []
        for room, party in sorted(self.residents.items()):
            route, bands = self.routes.find(party), as_bands(party.bands)
            facts = party.power / 100, party.motive, party.placed
            groups.append(Group(party.number, room, bands, *facts, route.entrance, route.rooms))
        return tuple(groups)
