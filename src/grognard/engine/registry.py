"""The installed games, found through the `grognard.games` entry point."""

from functools import cache
from typing import TYPE_CHECKING

from grognard.engine.codec import Json, encode
from grognard.engine.errors import pick
from grognard.engine.game import Game, Scenario, Terms
from grognard.engine.options import resolve
from grognard.engine.rules import AnyRules

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint


@cache
def _entry_points() -> dict[str, "EntryPoint"]:
    from importlib.metadata import entry_points  # slow to import, and --help does not need it

    return {point.name: point for point in entry_points(group="grognard.games")}


def game_names() -> list[str]:
    return sorted(_entry_points())


def find_game(name: str) -> Game:
    game: Game = _entry_points()[pick("game", name, game_names())].load()
    return game


def default_terms(game: Game, scenario: Scenario) -> Terms:
    options = resolve(game.options(scenario.data), {})
    return Terms(game.name, game.rules_version, scenario.name, scenario.data, options)


def default_rules(game: Game, scenario: Scenario) -> AnyRules:
    return game.rules(default_terms(game, scenario))


def describe(game: Game) -> dict[str, Json]:
    """A game's entry in `grognard games --json`."""
    return {
        "name": game.name,
        "title": game.title,
        "summary": game.summary,
        "scenarios": [_describe_scenario(game, scenario) for scenario in game.scenarios.values()],
        "bots": list(game.bots),
    }


def _describe_scenario(game: Game, scenario: Scenario) -> dict[str, Json]:
    rules = default_rules(game, scenario)
    return {
        "name": scenario.name,
        "title": scenario.title,
        "summary": scenario.summary,
        "seats": list(rules.seats),
        "bots": {seat: game.bots_for(rules, seat) for seat in rules.seats},
        "options": [
            {**encode(option), "kind": option.kind} for option in game.options(scenario.data)
        ],
    }
