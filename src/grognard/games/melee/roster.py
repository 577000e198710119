"""The fighters whom a player keeps on the shelf between bouts."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from grognard.engine.codec import Json, decode
from grognard.engine.errors import DataError
from grognard.engine.game import Shelf
from grognard.engine.rules import Outcome
from grognard.games.melee import designs
from grognard.games.melee.data import Design, ScenarioData

MOST_KEPT = 24


class Roster(NamedTuple):
    fighters: tuple[Design, ...]
    """The latest to fight come first."""
    hive_fights: int
    bots: tuple[str, ...]
    """The seats that do not begin with the player's fighters."""


def take(shelf: Shelf, bots: Mapping[str, str]) -> dict[str, Json]:
    kept = {key: shelf[key] for key in ("fighters", "hive_fights") if shelf.get(key)}
    return kept and {**kept, "bots": sorted(bots)}


def read(data: ScenarioData, taken: Mapping[str, Json]) -> Roster:
    """A fighter whom this scenario has no rules for stays at home."""
    fighters = {}
    for design in _fighters(taken):
        try:
            if data.kinds[designs.completed(data, design).kind].family == "folk":
                fighters[design.name.lower()] = designs.completed(data, design)
        except DataError:
            continue
    bots = taken.get("bots")
    seats = tuple(map(str, bots)) if isinstance(bots, list) else ()
    return Roster(tuple(fighters.values()), _hive_fights(taken), seats)


def enter(shelf: Shelf, seat: str, outcome: Outcome) -> Shelf:
    if not (earned := outcome.earned.get(seat)):
        return shelf
    fought = {name.lower() for name in earned["lost"]}
    fought |= {fighter["name"].lower() for fighter in earned["fighters"]}
    others = [each for each in _entries(shelf) if str(each.get("name")).lower() not in fought]
    return {
        **shelf,
        "fighters": [*earned["fighters"], *others][:MOST_KEPT],
        "hive_fights": _hive_fights(shelf) + earned["met_a_hive"],
    }


def _entries(shelf: Mapping[str, Json]) -> list[dict[str, Json]]:
    entries = shelf.get("fighters")
    kept = entries[:MOST_KEPT] if isinstance(entries, list) else []
    return [entry for entry in kept if isinstance(entry, dict)]


def _fighters(shelf: Mapping[str, Json]) -> Iterator[Design]:
    for entry in _entries(shelf):
        try:
            yield decode(Design, entry)
        except DataError:
            continue


def _hive_fights(shelf: Mapping[str, Json]) -> int:
    fights = shelf.get("hive_fights")
    return fights if type(fights) is int else 0
