"""Reading a scenario file. docs/lab.md describes it."""

import re
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from os import PathLike
from pathlib import Path
from typing import Annotated

from grognard.engine.codec import Between, Json, decode
from grognard.engine.errors import DataError, SetupError, pick, quoted
from grognard.engine.files import decode_text
from grognard.engine.game import Game, Scenario
from grognard.engine.registry import default_rules
from grognard.engine.rules import AnyRules
from grognard.engine.scenario_file_spelling import folded, respelt
from grognard.engine.scenario_file_syntax import KeyPath, Lines, mended, read_toml

LARGEST_SCENARIO = 256 * 1024

# A built-in scenario's name, the path of a file, or a scenario already read. None is the first.
ScenarioChoice = str | PathLike[str] | Scenario | None


@dataclass(frozen=True)
class Heading:
    """The keys of a file that are not the game's own data."""

    game: str = ""
    title: Annotated[str, Between(0, 100)] = ""
    summary: Annotated[str, Between(0, 1000)] = ""
    opponents: dict[str, str] = field(default_factory=dict)


def built_in(game: Game, name: str | None) -> Scenario:
    """Never opens a file, so it is safe for a name that came from a form."""
    return game.scenarios[pick("scenario", name or next(iter(game.scenarios)), game.scenarios)]


def find_scenario(game: Game, choice: ScenarioChoice) -> Scenario:
    if isinstance(choice, Scenario):
        return choice
    if isinstance(choice, PathLike):
        return read_file(game, Path(choice))
    try:
        return built_in(game, choice)
    except SetupError as error:
        if re.search(r"[./\\]", str(choice)) or _is_file(str(choice)):
            return read_file(game, Path(str(choice)))
        raise SetupError(f"{error} Or give the path of a scenario file.") from None


def read_file(game: Game, path: Path) -> Scenario:
    try:
        with path.expanduser().open("rb") as file:
            content = file.read(LARGEST_SCENARIO + 1)
    except (OSError, ValueError, RuntimeError) as error:
        why = getattr(error, "strerror", None) or error
        raise SetupError(f"{path}: cannot be read: {why}.") from None
    return read_text(game, text_of(content, str(path)), str(path))


def text_of(content: bytes, source: str) -> str:
    if len(content) > LARGEST_SCENARIO:
        raise SetupError(f"{source}: a scenario may be at most {LARGEST_SCENARIO // 1024} kB.")
    text = decode_text(content)
    if "\0" in text:
        raise SetupError(f"{source}: this is not a text file. Save it as plain text.")
    return text


def read_text(game: Game, text: str, source: str) -> Scenario:
    """Raises SetupError with the source, the line, the key and the cause."""
    text = mended(text)
    document = _parse(text, source)
    if not document:
        raise SetupError(f"{source}: the file is empty. 'grognard scenario' writes one to edit.")
    try:
        try:
            return _scenario(game, document, source, loosely=False)
        except DataError:  # values are respelt only at need, so that a name stays as it was typed
            return _scenario(game, document, source, loosely=True)
    except DataError as error:
        line = _line_of(error, document, Lines(text))
        where = f"{source}, line {line}" if line else source
        raise SetupError(f"{where}: {str(error).rstrip('.')}.") from None


def vet(game: Game, scenario: Scenario) -> AnyRules:
    """The scenario's rules, or a DataError whose path starts at the scenario's own keys."""
    try:
        rules = default_rules(game, scenario)
        rules.start()
    except DataError as error:
        path = error.path[1:] if error.path[:1] == ("scenario_data",) else error.path
        raise DataError(error.problem, *path) from None
    except SetupError as error:
        raise DataError(str(error)) from None
    return rules


def _is_file(name: str) -> bool:
    try:
        return Path(name).is_file()
    except OSError:
        return False


def _parse(text: str, source: str) -> dict[str, Json]:
    try:
        return read_toml(text)
    except tomllib.TOMLDecodeError as error:
        cause, _, place = str(error).rpartition(" (at ")
        lines = text.rstrip().split("\n")
        found = re.match(r"line (\d+)", place)
        line = min(int(found[1]), len(lines)) if found else len(lines)
        hint = {
            "Invalid value": "a value is a number, true, false, a list, or text in quotes",
            "Cannot overwrite a value": "this key is given twice",
            "Illegal character '\\n'": "a closing quote is missing",
            "Unclosed array": "a comma or a ] is missing, here or on the line before",
        }.get(cause, cause[:1].lower() + cause[1:])
        raise SetupError(
            f"{source}, line {line}: {quoted(lines[line - 1].strip())} is not TOML: {hint}."
        ) from None
    except (RecursionError, ValueError):
        raise SetupError(f"{source}: it is nested too deeply, or a number is too long.") from None


def _scenario(game: Game, document: dict[str, Json], source: str, *, loosely: bool) -> Scenario:
    keys = Heading.__annotations__
    models = [
        {**dict.fromkeys(keys), **each.data, "opponents": each.opponents}
        for each in game.scenarios.values()
    ]
    data = respelt(document, models, values=loosely)
    heading = decode(Heading, {key: data.pop(key) for key in keys if key in data})
    if heading.game and folded(heading.game) != folded(game.name):
        raise DataError(f"this is a scenario of {quoted(heading.game)}, not of {game.name}", "game")
    title = " ".join(heading.title.split()) or Path(source).stem[:100]
    scenario = Scenario(title, title, heading.summary, data)
    rules, opponents = vet(game, scenario), {}
    for given, bot in heading.opponents.items():
        try:
            seat = pick("seat", given, rules.seats)
            opponents[seat] = game.pick_bot(rules, seat, bot)
        except SetupError as error:
            raise DataError(str(error), "opponents", given) from None
    return replace(scenario, name=_name(game, title, data), opponents=opponents)


def _name(game: Game, title: str, data: dict[str, Json]) -> str:
    """Records and shelves know a scenario by name, so a changed one must not pass for ours."""
    namesakes = [
        each
        for each in game.scenarios.values()
        if folded(title) in (folded(each.name), folded(each.title))
    ]
    changed = f"{title} (changed)" if namesakes else title
    return next((each.name for each in namesakes if each.data == data), changed)


def _line_of(error: DataError, document: dict[str, Json], lines: Lines) -> int | None:
    path: KeyPath = ()
    value: Json = document
    for step in error.path:
        parts = dict(_parts(value))
        key = step if step in parts else next((k for k in parts if folded(k) == folded(step)), None)
        if key is None:
            return lines.of.get(path)
        path, value = (*path, key), parts[key]
    # A complaint about a whole table or list often names the culprit within it.
    named = re.findall(r"'([^']*)'", error.problem) or re.findall(r"[\w-]+", error.problem)
    words = {folded(word) for word in named}
    culprits = [inner for inner, names in _within(value, path) if words & names]
    return lines.of.get(culprits[0] if len(culprits) == 1 else path)


def _parts(value: Json) -> Iterator[tuple[str | int, Json]]:
    if isinstance(value, dict):
        yield from value.items()
    elif isinstance(value, list):
        yield from enumerate(value)


def _within(value: Json, path: KeyPath) -> Iterator[tuple[KeyPath, set[str]]]:
    for key, item in _parts(value):
        yield (*path, key), {folded(each) for each in (key, item) if isinstance(each, str)}
        if path:
            yield from _within(item, (*path, key))
