"""McCue's ladder: each win moves the command post forward for the next game, each loss back."""

from collections.abc import Mapping

from grognard.engine.codec import Json, decode
from grognard.engine.errors import DataError
from grognard.engine.game import Shelf, Terms
from grognard.engine.options import Value
from grognard.engine.rules import Outcome
from grognard.games.ogre.data import Positive
from grognard.games.ogre.setting import read_data
from grognard.games.ogre.state import ATTACKER, DEFENDER

FIRST_ROW, RUNG = 1, 2


def take(
    shelf: Shelf, scenario: str, options: Mapping[str, Value], bots: Mapping[str, str]
) -> dict[str, Json]:
    if bots.get(ATTACKER) != "mccue":
        return {}
    if not options.get("ladder"):
        return {"centre_line": True}
    return {"centre_line": True, "ladder_row": _rows(shelf).get(scenario, FIRST_ROW)}


def climb(shelf: Shelf, terms: Terms, seat: str, outcome: Outcome) -> Shelf:
    row = terms.from_shelf.get("ladder_row")
    if row is None or seat != DEFENDER or outcome.drawn:
        return shelf
    top = range(FIRST_ROW, read_data(terms.scenario_data).map.central_rows + 1, RUNG)[-1]
    row = min(row, top) + (RUNG if DEFENDER in outcome.winners else -RUNG)
    return {**shelf, "ladder": {**_rows(shelf), terms.scenario: max(FIRST_ROW, min(row, top))}}


def _rows(shelf: Shelf) -> dict[str, int]:
    """The post's row in each scenario. A damaged shelf costs the player only the climb."""
    try:
        return decode(dict[str, Positive], shelf.get("ladder", {}))
    except DataError:
        return {}
