"""A group comes in, walks until it finds what it wants, and meets whoever is in the way."""

from typing import Literal

from grognard.workshop.dungeon.colony import Colony
from grognard.workshop.dungeon.model import Entrance, Kind, Motive, Square
from grognard.workshop.dungeon.parties import Party, added
from grognard.workshop.dungeon.rolls import Rolls, number_of
from grognard.workshop.dungeon.walking import Walk

PATIENCE, ENDURANCE = 20, 40  # choices
_NEXT_DOOR = 6  # squares
_REFUGE_DEPTH = 3
_Next = Literal["stop", "on", "back", "flee"]


def arrive(colony: Colony, kinds: tuple[Kind, ...], entrances: tuple[Entrance, ...]) -> None:
    rolls = colony.rolls
    kind = rolls.weighted(kinds, [kind.frequency for kind in kinds])
    number = number_of(kind.number)
    assert number
    party = colony.muster({kind: number.rolled(rolls)}, motive_of(kind, rolls))
    entrance = rolls.choice(entrances)
    colony.chronicle.arrived(party, entrance.letter)
    wander(colony, party, entrance.square)
    while colony.fugitives:
        party, room = colony.fugitives.popleft()
        wander(colony, party, colony.rooms[room].squares[0])


def motive_of(kind: Kind, rolls: Rolls) -> Motive:
    if kind.motives and rolls.roll() <= 4:
        return rolls.choice(kind.motives)
    need: Motive = "water" if rolls.roll() <= 3 else "food"
    table: tuple[Motive, ...] = ("lair", "lair", need, "prey", "treasure", "refuge")
    return rolls.choice(table)


def wander(colony: Colony, party: Party, start: Square) -> None:
    walk, choices = Walk(colony.site, colony.rolls, start), 0
    then: _Next = "on"
    while choices < ENDURANCE:
        if choices == PATIENCE and party.motive != "lair":
            party.motive = "lair"
            colony.chronicle.tired(party)
        (walk.go_on if then == "on" else walk.go_back)()
        area = colony.site.area[walk.square]
        then = enter(colony, party, area) if area > 0 else "on"
        if then == "stop":
            return
        choices = 0 if then == "flee" else choices + 1
    colony.chronicle.left(party)


def enter(colony: Colony, party: Party, room: int) -> _Next:
    if not (resident := colony.residents.get(room)):
        if _suits(colony, party, room):
            return _settle(colony, party, room)
        party.trail.append(room)
        return "on"
    relation = colony.factions.between(party.factions, resident.factions)
    roll = colony.rolls.roll()
    if relation == "friendly":
        if roll <= 3 and _merge(colony, party, resident):
            return "stop"
    else:
        is_prey = party.motive == "prey" and resident.power < party.power
        is_coveted = is_prey or (party.motive == "treasure" and bool(resident.hoards))
        if relation == "hostile" or is_coveted or roll == 1:
            if not colony.fight(party, resident):
                return "flee" if party.heads else "stop"
            if is_coveted or _suits(colony, party, room):
                return _settle(colony, party, room)
            return "on"
        if roll <= 3:
            colony.chronicle.repelled(party, resident)
            return "back"
    colony.chronicle.passed(party, resident, relation)
    return "on"


def _suits(colony: Colony, party: Party, room: int) -> bool:
    """Whether an empty room is what the group wants."""
    site = colony.site
    match party.motive:
        case "lair":
            is_dead_end = len(site.exits[room]) == 1
            return colony.size(room) >= party.heads and (is_dead_end or colony.rolls.roll() <= 3)
        case "water" | "food":
            near = [room, *site.rooms_near(room, _NEXT_DOOR)]
            return any(party.motive in colony.rooms[each].tags for each in near)
        case "treasure":
            return room in colony.hoards
        case "refuge":
            return site.depth[room] >= _REFUGE_DEPTH
    return False


def _settle(colony: Colony, party: Party, room: int) -> _Next:
    if placed := colony.routes.placed_and_cut_off_by(party.factions, room):
        colony.chronicle.barred(party, room, placed)
        return "on"
    colony.chronicle.settled(party, room, party.motive in colony.rooms[room].tags)
    colony.move_in(party, room)
    colony.clear_ways(party)
    return "stop"


def _merge(colony: Colony, party: Party, resident: Party) -> bool:
    if resident.placed or party.heads + resident.heads > colony.size(resident.room):
        return False
    if colony.routes.placed_and_cut_off_by(party.factions, resident.room):
        return False
    colony.chronicle.merged(party, resident)
    resident.bands = added(resident.bands, party.bands)
    resident.hoards += party.hoards
    colony.clear_ways(resident)
    return True
