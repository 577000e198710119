"""`grognard check`: the conformance suite, for a game's author."""

from typing import Annotated

import typer

from grognard.cli.options import GameName, Scenario
from grognard.cli.output import say
from grognard.engine.errors import GrognardError


def check(
    game: GameName,
    scenario: Scenario = None,
    games: Annotated[
        int, typer.Option(metavar="N", min=1, max=1000, help="Games for each scenario and option.")
    ] = 1,
) -> None:
    """Test a game by random play in every scenario and option."""
    from grognard.engine.registry import find_game
    from grognard.engine.scenario_file import find_scenario
    from grognard.kit import conformance

    found = find_game(game)
    scenarios = [find_scenario(found, scenario)] if scenario else found.scenarios.values()
    for each in scenarios:
        for options in conformance.settings(found, each):
            name = " ".join([each.name, *(f"{key}={value}" for key, value in options.items())])
            for seed in range(games):
                try:
                    conformance.check(found.name, each, options, seed)
                except conformance.NonconformingGame as fault:
                    raise GrognardError(f"{name}, game {seed + 1}: {fault}.") from None
            say(f"{name}: conforms")
