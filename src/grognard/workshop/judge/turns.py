"""The turns of a match, as positions to try again. Only what has been published is read."""

from grognard.engine.errors import pick
from grognard.engine.game import Scenario
from grognard.engine.match import Match
from grognard.engine.review import played_turns
from grognard.games.diplomacy.board import Board
from grognard.games.diplomacy.orders import exact
from grognard.games.diplomacy.rules import DiplomacyRules
from grognard.games.diplomacy.state import State, Verdict
from grognard.workshop.judge.setting import Setting


def turn_names(match: Match) -> list[str]:
    """From the first to the present one."""
    return list(_beginnings(match))


def turn_of(match: Match, name: str, scenario: Scenario) -> tuple[Setting, str]:
    """Its position, and its orders as text. The present turn has none, whoever has written some."""
    rules, beginnings = match.rules, _beginnings(match)
    assert isinstance(rules, DiplomacyRules)
    names = list(beginnings)
    number = names.index(pick("turn", name, names))
    before, *later = (_state(match, beginnings[each]) for each in names[number : number + 2])
    published = [each for state in later for each in state.results if each.phase == before.phase]
    return Setting(scenario, rules.situation(before)), _orders_text(rules.board, published)


def _beginnings(match: Match) -> dict[str, int | None]:
    """How many steps had been taken as each turn began, or None for the present one."""
    played = reversed(list(played_turns(match.journal)))
    past: dict[str, int | None] = {turn.name: turn.first - 1 for turn in played}
    return past | {match.rules.turn(match.standing.game): None}


def _state(match: Match, steps: int | None) -> State:
    state: State = (match.standing if steps is None else match.standing_after(steps)).game
    return state


def _orders_text(board: Board, verdicts: list[Verdict]) -> str:
    orders: dict[str, list[str]] = {}
    for each in verdicts:
        if each.power in board.powers and (order := exact(board, each.order)):
            orders.setdefault(each.power, []).append(order.spelt(board.short))
    return "\n\n".join("\n".join([power, *own]) for power, own in orders.items())
