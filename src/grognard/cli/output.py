"""Writing to the terminal."""

import json
import os
import re
import shlex
import sys
from collections.abc import Collection, Iterable
from pathlib import Path

import typer

from grognard.engine.codec import Json
from grognard.engine.errors import GrognardError
from grognard.engine.files import is_same_file, write_text
from grognard.kit.words import listed


def printable(text: str) -> str:
    """Text from a file may hold escape codes, which a terminal would obey."""
    return re.sub(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]", "?", text)


def as_typed(path: Path) -> str:
    """For a command that the user is told to run. Windows's cmd knows only double quotes."""
    if sys.platform == "win32":
        return str(path) if re.fullmatch(r"[\w.:\\/-]+", str(path)) else f'"{path}"'
    return shlex.quote(str(path))


def say(text: str = "") -> None:
    typer.echo(printable(text))


def say_json(value: Json) -> None:
    typer.echo(json.dumps(value, indent=2))


def check_output(
    path: Path,
    suffixes: Collection[str] = (),
    inputs: Iterable[Path | str | None] = (),
    advice: str = "Choose another name.",
) -> None:
    """Before any work is done, so that one bad name leaves no file written and none lost."""
    real = Path(os.path.realpath(path))
    if suffixes and path.suffix.lower() not in suffixes:
        raise GrognardError(f"{path}: the name must end in {listed(suffixes, 'or')}.")
    if not (os.access(real.parent, os.W_OK) and real.parent.is_dir()):
        raise GrognardError(f"{path}: cannot be written: its folder is missing or read-only.")
    if os.access(real, os.F_OK) and not real.is_file():
        raise GrognardError(f"{path}: cannot be written: it is not an ordinary file.")
    if any(each and is_same_file(real, Path(each)) for each in inputs):
        raise GrognardError(f"{path} is one of the inputs. {advice}")


def write_file(path: Path, text: str) -> None:
    try:
        write_text(path, text)
    except OSError as error:
        raise GrognardError(f"{path}: cannot be written: {error.strerror}.") from None
