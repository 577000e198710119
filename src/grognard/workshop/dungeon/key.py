"""The room key and the history, in words that the terminal, the page and the booklet share."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from grognard.kit.words import count, listed, sentence
from grognard.workshop.dungeon import model
from grognard.workshop.dungeon.model import Dungeon, Group, Motive, Room
from grognard.workshop.dungeon.site import HEADINGS, Site, Way
from grognard.workshop.dungeon.wording import in_figures, rooms_named

_WHY: dict[Motive | None, str] = {
    "lair": "chose the room as a lair",
    "water": "came for the water",
    "food": "came for the food",
    "prey": "took the room in a hunt",
    "treasure": "came for the treasure",
    "refuge": "came here to hide",
    None: "moved in from next door",
}
_DOORS = {model.DOOR: "door", model.SECRET_DOOR: "secret door"}
_MOST_NAMED = 4


class Entry(NamedTuple):
    number: int
    name: str
    measure: str
    residents: str
    text: str
    exits: str


class Chapter(NamedTuple):
    """One arrival and all that followed from it, or else a season, which has no number."""

    arrival: int | None
    text: str


def summary(dungeon: Dungeon) -> str:
    built, dug = len(dungeon.built.rooms), len(dungeon.plan.rooms) - len(dungeon.built.rooms)
    rooms = count(built, "room") + (f", {dug} more dug since," if dug else "")
    heads = count(sum(group.heads for group in dungeon.groups), "monster")
    short = len(dungeon.groups) < dungeon.wanted
    return (
        f"{rooms} and {count(len(dungeon.plan.entrances), 'entrance')}. "
        f"After {count(dungeon.arrivals, 'arrival')} it holds {heads} in "
        f"{count(len(dungeon.groups), 'room')}"
        + (f", short of the {dungeon.wanted} asked for" if short else "")
        + f". Seed {dungeon.seed}."
    )


def chapters(dungeon: Dungeon) -> list[Chapter]:
    found: list[tuple[int | None, list[str]]] = []
    for event in dungeon.history:
        if event.deed in ("arrived", "rested") or not found:
            found.append((event.arrival if event.deed == "arrived" else None, []))
        found[-1][1].append(event.text)
    return [Chapter(arrival, " ".join(texts)) for arrival, texts in found]


def roster(dungeon: Dungeon) -> list[list[str]]:
    """Headings, and a row for each kind that lives here."""
    heads, homes = Counter[str](), defaultdict(list)
    for group in dungeon.groups:
        for band in group.bands:
            heads[band.kind] += band.heads
            homes[band.kind].append(str(group.room))
    rows = [["Monsters", "Rooms", "Power each", "Faction", "Enemies", "Notes"]]
    for kind in dungeon.monsters.kinds:
        if kind.name in heads:
            own, feuds = kind.faction, dungeon.monsters.enemies
            enemies = ", ".join(b if a == own else a for a, b in feuds if own in (a, b))
            who, where = kind.counted(heads[kind.name]), ", ".join(homes[kind.name])
            rows.append([who, where, f"{kind.power:g}", own, enemies or "none", kind.notes])
    return rows


def entries(dungeon: Dungeon) -> list[Entry]:
    site, groups = Site.of(dungeon.plan), {group.room: group for group in dungeon.groups}
    told: defaultdict[int | None, dict[str, None]] = defaultdict(dict)
    is_season = False
    for event in dungeon.history:
        is_season = event.deed == "rested" or (is_season and event.deed != "arrived")
        if event.arrival and not is_season and event.deed in ("fought", "merged", "settled"):
            told[event.room][str(event.arrival)] = None
    found = []
    for room in dungeon.plan.rooms:
        group = groups.get(room.number)
        words = [*(_life(group, dungeon) if group else ()), *_contents(room, dungeon)]
        if arrivals := list(told[room.number])[-_MOST_NAMED * 2 :]:
            words.append(f"See {'arrivals' if arrivals[1:] else 'arrival'} {listed(arrivals)}.")
        found.append(
            Entry(
                room.number,
                room.name or ("Room" if len(room.squares) < 40 else "Hall"),
                _measure(room),
                in_figures(group.bands, dungeon.monsters) if group else "",
                " ".join(words),
                _exits(site, room.number),
            )
        )
    return found


def _measure(room: Room) -> str:
    columns, lines = (set(each) for each in zip(*room.squares, strict=True))
    is_oblong = len(columns) * len(lines) == len(room.squares)
    size = f"{len(columns)} by {len(lines)}" if is_oblong else count(len(room.squares), "square")
    return ", ".join([size, *(tag for tag in room.tags if tag != "treasure")])


def _contents(room: Room, dungeon: Dungeon) -> Iterator[str]:
    if room.notes:
        yield room.notes if room.notes[-1] in ".!?\"'" else f"{room.notes}."
    if room.dug_by:
        yield f"Dug by the {room.dug_by}."
    brought = [hoard for hoard in room.hoards if hoard != room.number]
    if room.number in room.hoards:
        yield "Treasure lies here" + (
            f", with more from {rooms_named(brought)}." if brought else "."
        )
    elif brought:
        yield f"The treasure of {rooms_named(brought)} has been brought here."
    if room.remains:
        yield f"On the floor are the remains of {in_figures(room.remains, dungeon.monsters)}."


def _life(group: Group, dungeon: Dungeon) -> Iterator[str]:
    kinds = [dungeon.monsters.kind(band.kind) for band in group.bands]
    they, their = ("It", "its") if group.heads == 1 else ("They", "their")
    factions = listed(dict.fromkeys(kind.faction for kind in kinds))
    yield f"{sentence(factions)}, power {group.power:.10g}."
    why = "lived here from the first" if group.placed else _WHY[group.motive]
    way = f"through {rooms_named(group.way_out)}" if group.way_out else "straight"
    if len(group.way_out) > _MOST_NAMED * 2:
        way = f"through room {group.way_out[0]} and {len(group.way_out) - 1} more"
    yield f"{they} {why}, and {their} way out leads {way} to entrance {group.entrance}."


def _exits(site: Site, room: int) -> str:
    order = list(HEADINGS)
    ways = sorted(site.exits[room], key=lambda way: (order.index(way[1]), way[0]))
    return sentence("; ".join(dict.fromkeys(_exit(site, room, way) for way in ways))) + "."


def _exit(site: Site, room: int, way: Way) -> str:
    square, heading = way
    area = site.area[square]
    if area in site.entrances:
        return f"{HEADINGS[heading]}, entrance {site.entrances[area]}"
    kind = f"{HEADINGS[heading]}, {_DOORS.get(site.ground[square], 'opening')}"
    beyond = site.links[area]
    if len(beyond) > 2 or any(other < 0 and other not in site.entrances for other in beyond):
        return f"{kind} to the passages"
    for other in beyond:
        if other != room:
            return f"{kind} to {other if other > 0 else f'entrance {site.entrances[other]}'}"
    return f"{kind} to a blind passage"
