"""Writing to the terminal."""

import json
import re
from pathlib import Path

import typer

from grognard.engine.codec import Json
from grognard.engine.errors import GrognardError
from grognard.engine.files import write_text


def printable(text: str) -> str:
    """Text from a file may hold escape codes, which a terminal would obey."""
    return re.sub(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]", "?", text)


def say(text: str = "") -> None:
    typer.echo(printable(text))


def say_json(value: Json) -> None:
    typer.echo(json.dumps(value, indent=2))


def write_file(path: Path, text: str) -> None:
    try:
        write_text(path, text)
    except OSError as error:
        raise GrognardError(f"{path}: cannot be written: {error.strerror}.") from None
