"""`grognard games`: what there is to play."""

from grognard.cli.options import AsJson
from grognard.cli.output import say, say_json
from grognard.engine.codec import Json
from grognard.engine.registry import describe, find_game, game_names


def games(as_json: AsJson = False) -> None:
    """List the games, with their scenarios, bots and options."""
    described = [describe(find_game(name)) for name in game_names()]
    if as_json:
        say_json(described)
        return
    for game in described:
        say(f"{game['name']}: {game['summary']}")
        for scenario in game["scenarios"]:
            say(f"\n  --scenario {scenario['name']}  ({scenario['title']})")
            for seat, bots in scenario["bots"].items():
                say(f"    --seat {seat}={'|'.join(['person', *bots])}")
            for option in scenario["options"]:
                say(f"    --option {option['name']}={_values(option)}  ({_default(option)})")


def _values(option: dict[str, Json]) -> str:
    if option["kind"] == "number":
        return f"{option['low']}..{option['high']}"
    return "|".join(option["choices"] or ["yes", "no"])


def _default(option: dict[str, Json]) -> str:
    default = option["default"]
    if option["kind"] == "switch":
        default = "yes" if default else "no"
    return f"default: {'none' if default is None else default}"
