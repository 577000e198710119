"""Options that are spelt alike in every command."""

import importlib
import sys
from pathlib import Path
from typing import Annotated

import typer

from grognard.engine.bot import Bot, BotChoice
from grognard.engine.errors import SetupError, quoted

GameName = Annotated[str, typer.Argument(metavar="GAME", help="See 'grognard games'.")]
Scenario = Annotated[
    str | None,
    typer.Option(
        "--scenario", metavar="S", help="A name, or a scenario file. The game's first by default."
    ),
]
Seats = Annotated[
    list[str] | None,
    typer.Option(
        "--seat", metavar="SEAT=BOT", help="Who plays a seat: a bot, MODULE:CLASS, or 'person'."
    ),
]
Options = Annotated[
    list[str] | None,
    typer.Option("--option", metavar="KEY=VALUE", help="See 'grognard games' for the keys."),
]
Seed = Annotated[
    str | None, typer.Option("--seed", metavar="N", help="The same seed gives the same dice.")
]
AsJson = Annotated[bool, typer.Option("--json", help="Print the result as JSON.")]
Port = Annotated[
    int | None,
    typer.Option(metavar="N", min=0, max=65535, help="By default 8177, or any free port."),
]
NoBrowser = Annotated[bool, typer.Option("--no-browser", help="Only print the address.")]
Data = Annotated[
    Path | None,
    typer.Option("--data", metavar="DIR", help="Where games are kept. Also GROGNARD_DATA."),
]
Database = Annotated[
    str | None,
    typer.Option(
        "--database",
        metavar="URL",
        help="postgresql://USER:PASSWORD@HOST/NAME instead of SQLite. Also GROGNARD_DATABASE.",
    ),
]


def pairs(flag: str, form: str, given: list[str] | None) -> dict[str, str]:
    found: dict[str, str] = {}
    for text in given or ():
        key, equals, value = (part.strip() for part in text.partition("="))
        if not (key and equals):
            raise SetupError(f"{flag} takes {form}, not {quoted(text)}.")
        if found.setdefault(key.lower(), value) != value:
            raise SetupError(f"{flag} gives {key} two different values.")
    return found


def bot_choice(text: str) -> BotChoice:
    """A bot's name or, for MODULE:CLASS, the class. Only the command line may name code to run."""
    module, colon, name = text.partition(":")
    if not colon:
        return text
    if (here := str(Path.cwd())) not in sys.path:
        sys.path.append(here)
    try:
        bot = getattr(importlib.import_module(module), name)
    except Exception as error:  # whatever the author's module does when it is imported
        raise SetupError(f"{text} cannot be loaded: {type(error).__name__}: {error}") from None
    if not (isinstance(bot, type) and issubclass(bot, Bot)) or bot.__abstractmethods__:
        raise SetupError(f"{text} must be a subclass of grognard.Bot with a decide method.")
    return bot
