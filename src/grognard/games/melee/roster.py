"""The fighters whom a player keeps on the shelf between bouts."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from grognard.engine.codec import Json, decode, encode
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
    others: tuple[str, ...]
    """The seats that the shelf's owner does not play, and which cannot have his fighters."""


@dataclass(frozen=True)
class _Earned:
    """A seat's part of `Outcome.earned`."""

    fighters: tuple[Design, ...] = ()
    lost: tuple[str, ...] = ()
    brought: dict[str, int] = field(default_factory=dict)
    """By name, all the experience with which each of those came to the bout."""
    met_a_hive: bool = False


def take(shelf: Shelf, bots: Mapping[str, str]) -> dict[str, Json]:
    kept = {key: shelf[key] for key in ("fighters", "hive_fights") if shelf.get(key)}
    return kept and {**kept, "others": sorted({*bots, *_others(shelf)})}


def read(data: ScenarioData, taken: Mapping[str, Json]) -> Roster:
    """A fighter whom this scenario has no rules for stays at home."""
    fighters = {}
    for design in _fighters(taken):
        try:
            if data.kinds[designs.completed(data, design).kind].family == "folk":
                fighters[design.name.lower()] = designs.completed(data, design)
        except DataError:
            continue
    return Roster(tuple(fighters.values()), _hive_fights(taken), _others(taken))


def enter(shelf: Shelf, seat: str, outcome: Outcome) -> Shelf:
    """One on the shelf who knew more than his namesake in the bout is somebody else, and stays."""
    try:
        earned = decode(_Earned, outcome.earned[seat])
    except (KeyError, DataError):
        return shelf
    brought = {name.lower(): learning for name, learning in earned.brought.items()}
    known = {each.name.lower(): designs.learning(each) for each in _fighters(shelf)}
    fought = {name for name, learning in brought.items() if known.get(name, 0) <= learning}
    back = [encode(each, sparse=True) for each in earned.fighters if each.name.lower() in fought]
    others = [each for each in _entries(shelf) if str(each.get("name")).lower() not in fought]
    return {
        **shelf,
        "fighters": [*back, *others][:MOST_KEPT],
        "hive_fights": _hive_fights(shelf) + earned.met_a_hive,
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


def _others(shelf: Mapping[str, Json]) -> tuple[str, ...]:
    seats = shelf.get("others")
    return tuple(str(seat).strip().lower() for seat in seats) if isinstance(seats, list) else ()


def _hive_fights(shelf: Mapping[str, Json]) -> int:
    fights = shelf.get("hive_fights")
    return max(0, fights) if type(fights) is int else 0
