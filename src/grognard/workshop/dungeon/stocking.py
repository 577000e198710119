"""From a map and a monster table to a stocked dungeon."""

import re
import secrets
from collections.abc import Iterable, Mapping
from dataclasses import replace
from difflib import get_close_matches
from math import ceil
from pathlib import Path

from grognard.engine.errors import GrognardError, quoted
from grognard.workshop import spreadsheet
from grognard.workshop.dungeon import builder, map_text, monster_table
from grognard.workshop.dungeon.arrivals import arrive
from grognard.workshop.dungeon.colony import Colony
from grognard.workshop.dungeon.model import MOST_ROOMS, Dungeon, Kind, Monsters, Placement, Plan
from grognard.workshop.dungeon.parties import added
from grognard.workshop.dungeon.rolls import Rolls, number_of
from grognard.workshop.dungeon.wording import tidy

USUAL_ROOMS, FEWEST_ROOMS = 30, 3
LONGEST_SEED = 100
_ARRIVALS_A_ROOM = 5
# Five arrivals make a season for every fifty rooms. Otherwise a large dungeon would be an older
# one, with every room full.
_SEASON, _ROOMS_A_SEASON = 5, 50


def read_map(file: str | Path | bytes, *, name: str = "the map") -> Plan:
    """From a path, or from the bytes of a file, which messages call `name`."""
    return map_text.parse_map(*_text(file, name, map_text.LARGEST_MAP))


def read_monsters(file: str | Path | bytes, *, name: str = "the monster table") -> Monsters:
    """From a path, or from the bytes of a file, which messages call `name`."""
    return monster_table.parse_monsters(*_text(file, name, monster_table.LARGEST_TABLE))


def _text(file: str | Path | bytes, name: str, limit: int) -> tuple[str, str]:
    if not isinstance(file, bytes):
        file, name = spreadsheet.read_bytes(Path(file), limit), str(file)
    return text_of(file, name), name


def text_of(content: bytes, name: str) -> str:
    try:
        return spreadsheet.text_of(content, name)
    except GrognardError:
        raise GrognardError(
            f"{name}: this is not a text file. Save a map as plain text, and a table as CSV."
        ) from None


def fresh_seed() -> str:
    return str(secrets.randbelow(1_000_000))


def stock(
    plan: Plan | None = None,
    monsters: Monsters | None = None,
    *,
    seed: str | int | None = None,
    rooms: int | None = None,
    fill: float | None = None,
    residents: Mapping[int, str] | None = None,
) -> Dungeon:
    """Let monsters into `plan`, or a new map of so many `rooms`, until `fill` percent are taken."""
    seed = fresh_seed() if seed is None else tidy(str(seed))
    if not 0 < len(seed) <= LONGEST_SEED:
        raise GrognardError(f"A seed must have from 1 to {LONGEST_SEED} characters.")
    if fill is not None and not 0 <= fill <= 100:
        raise GrognardError(f"The fill must be from 0 to 100 percent, not {fill:g}.")
    if plan and rooms is not None:
        raise GrognardError("Give a map or a number of rooms, not both.")
    if rooms is not None and not FEWEST_ROOMS <= rooms <= MOST_ROOMS:
        raise GrognardError(
            f"A map may have from {FEWEST_ROOMS} to {MOST_ROOMS:,} rooms, not {quoted(rooms)}."
        )
    plan, monsters = (
        plan or builder.build(rooms or USUAL_ROOMS, seed),
        monsters or monster_table.built_in(),
    )
    asked = [
        Placement(at, tidy(who), f"Residents of room {at}") for at, who in (residents or {}).items()
    ]
    plan = replace(plan, placements=(*plan.placements, *asked))
    colony = Colony(plan, monsters, Rolls(seed, "monsters"))
    _place(colony, plan.placements, monsters)
    size, chronicle = len(plan.rooms), colony.chronicle
    wanted = ceil(size / 3 if fill is None else size * fill / 100)
    season = _SEASON * ceil(size / _ROOMS_A_SEASON)
    while len(colony.residents) < wanted and chronicle.arrivals < _ARRIVALS_A_ROOM * size:
        arrive(colony, monsters.kinds, plan.entrances)
        if chronicle.arrivals % season == 0:
            colony.pass_season()
    now = replace(plan, rows=colony.site.rows(), rooms=colony.final_rooms(), placements=())
    history = tuple(chronicle.events)
    return Dungeon(
        seed, plan, now, monsters, colony.final_groups(), history, chronicle.arrivals, wanted
    )


def _place(colony: Colony, placements: Iterable[Placement], monsters: Monsters) -> None:
    kinds = {name.lower(): kind for kind in monsters.kinds for name in (kind.name, kind.plural)}
    sources = {}
    for placement in placements:
        room, source = placement.room, placement.source
        if room not in colony.rooms:
            raise GrognardError(f"{source}: the map has no room {room}.")
        if room not in colony.residents:
            colony.move_in(colony.muster({}, None), room)
        party, sources[room] = colony.residents[room], source
        party.placed = True
        for words in re.split(r"(?:, ?and |, ?| and )(?=d?[0-9])", placement.residents):
            party.bands = added(party.bands, _band(words, kinds, colony.rolls, source))
        if colony.factions.between(party.factions, party.factions) == "hostile":
            raise GrognardError(f"{source}: enemies cannot share room {room}.")
    for party in colony.residents.values():
        colony.chronicle.placed(party)
    for room, party in colony.residents.items():
        while blocker := colony.blocker(party):
            colony.chronicle.trapped(party, blocker)
            if not colony.dig_out(party):
                raise GrognardError(
                    f"{sources[room]}: the only way out of room {room} leads through the enemies "
                    f"placed in room {blocker.room}. Move one of them, or draw another way."
                )


def _band(words: str, kinds: dict[str, Kind], rolls: Rolls, source: str) -> dict[Kind, int]:
    dice, _, name = words.lower().partition(" ")
    if not ((number := number_of(dice)) and name):
        raise GrognardError(
            f"{source}: give a number and a kind, such as '6 {next(iter(kinds.values())).plural}', "
            f"not {quoted(words)}."
        )
    if name not in kinds:
        guess = "".join(f" Did you mean {each}?" for each in get_close_matches(name[:80], kinds, 1))
        raise GrognardError(f"{source}: the monster table has no {quoted(name)}.{guess}")
    return {kinds[name]: number.rolled(rolls)}
