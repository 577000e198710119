"""McCue's ladder: each win moves the command post forward for the next game, each loss back."""

from collections.abc import Mapping

from grognard.engine.codec import Json
from grognard.engine.game import Shelf, Terms
from grognard.engine.options import Value
from grognard.engine.rules import Outcome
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
    return {"centre_line": True, "ladder_row": shelf.get("ladder", {}).get(scenario, FIRST_ROW)}


def climb(shelf: Shelf, terms: Terms, seat: str, outcome: Outcome) -> Shelf:
    row = terms.from_shelf.get("ladder_row")
    if row is None or seat != DEFENDER or outcome.drawn:
        return shelf
    moved = row + (RUNG if DEFENDER in outcome.winners else -RUNG)
    if FIRST_ROW <= moved <= read_data(terms.scenario_data).map.central_rows:
        row = moved
    return {**shelf, "ladder": {**shelf.get("ladder", {}), terms.scenario: row}}
