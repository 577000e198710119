"""`grognard scenario`: a scenario as a file to edit."""

from pathlib import Path
from typing import Annotated

import typer

from grognard.cli import options
from grognard.cli.output import write_file
from grognard.engine.errors import GrognardError
from grognard.engine.registry import find_game
from grognard.engine.scenario_file import find_scenario


def scenario(
    game: options.GameName,
    scenario: options.Scenario = None,
    output: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write it here instead of printing it.")
    ] = None,
) -> None:
    """Export a scenario as commented TOML, for --scenario to read."""
    from grognard.engine.scenario_file_writer import scenario_text

    found = find_game(game)
    text = scenario_text(found, find_scenario(found, scenario))
    if output is None:
        typer.echo(text.encode(), nl=False)  # TOML is UTF-8, whatever the console's encoding
    elif _holds_other_work(output, text):
        raise GrognardError(f"{output} exists, and may hold your changes. Choose another name.")
    else:
        write_file(output, text)


def _holds_other_work(path: Path, text: str) -> bool:
    try:
        with path.open("rb") as file:
            return file.read(len(text.encode()) + 1) not in (b"", text.encode())
    except OSError:
        return False
