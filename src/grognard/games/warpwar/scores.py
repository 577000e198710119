"""The table of best scores in the solitaire game, which is kept on the player's shelf."""

from collections.abc import Mapping
from typing import Annotated

from grognard.engine.codec import Between, Json, decode
from grognard.engine.errors import DataError
from grognard.engine.game import Shelf, Terms
from grognard.engine.rules import Outcome
from grognard.games.warpwar.data import Turns
from grognard.games.warpwar.state import ELDON

PLACES = 5
_Table = Annotated[tuple[Turns, ...], Between(0, PLACES)]


def best(from_shelf: Mapping[str, Json]) -> tuple[int, ...]:
    """The best scores before this game, highest first."""
    return _read(from_shelf.get("best", []))


def take(shelf: Shelf, scenario: str, options: Mapping[str, Json]) -> dict[str, Json]:
    scores = _read(_tables(shelf).get(_heading(scenario, options), []))
    return {"best": list(scores)} if scores else {}


def enter(shelf: Shelf, terms: Terms, outcome: Outcome) -> Shelf:
    if ELDON not in outcome.scores:
        return shelf
    tables, heading = _tables(shelf), _heading(terms.scenario, terms.options)
    scores = sorted([*_read(tables.get(heading, [])), outcome.scores[ELDON]], reverse=True)
    return {**shelf, "best": {**tables, heading: scores[:PLACES]}}


def _heading(scenario: str, options: Mapping[str, Json]) -> str:
    """Scores are compared only under the same rules."""
    return " ".join([scenario, *(f"{name}={value}" for name, value in sorted(options.items()))])


def _tables(shelf: Shelf) -> dict[str, Json]:
    tables = shelf.get("best")
    return tables if isinstance(tables, dict) else {}


def _read(scores: Json) -> tuple[int, ...]:
    """A damaged shelf costs the player only his scores."""
    try:
        return decode(_Table, scores)
    except DataError:
        return ()
