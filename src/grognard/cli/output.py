"""Writing to the terminal."""

import json
import re

import typer

from grognard.engine.codec import Json


def printable(text: str) -> str:
    """Text from a file may hold escape codes, which a terminal would obey."""
    return re.sub(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]", "?", text)


def say(text: str = "") -> None:
    typer.echo(printable(text))


def say_json(value: Json) -> None:
    typer.echo(json.dumps(value, indent=2))
