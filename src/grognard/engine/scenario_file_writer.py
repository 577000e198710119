"""Writing a scenario as TOML for a person to edit, with its game's notes as comments."""

import json
import re
import textwrap
from collections.abc import Iterator, Mapping

from grognard.engine.codec import Json
from grognard.engine.game import Game, Scenario
from grognard.engine.scenario_file import Heading

_WIDTH = 96
_OPPONENTS = "The bots that a player is offered, by seat."


def scenario_text(game: Game, scenario: Scenario) -> str:
    if taken := Heading.__annotations__.keys() & scenario.data.keys():
        raise TypeError(f"{game.name} must not call a part of its scenario data {min(taken)}")
    document = {
        "game": game.name,
        "title": scenario.title,
        "summary": scenario.summary,
        "opponents": scenario.opponents,
        **scenario.data,
    }
    lines = [
        f"# A scenario of {game.title} for Grognard. Change what you like, then try it:",
        f"#   grognard play {game.name} --scenario FILE",
        f"#   grognard simulate {game.name} --scenario FILE",
        "",
        *_Writer({"opponents": _OPPONENTS, **game.scenario_notes}).table(document, ()),
    ]
    return re.sub(r"\n{3,}", "\n\n", "\n".join(lines)) + "\n"


class _Writer:
    def __init__(self, notes: Mapping[str, str]) -> None:
        self._notes = dict(notes)

    def table(self, table: dict[str, Json], path: tuple[str, ...]) -> Iterator[str]:
        # TOML has no null, and reads a key that is left out as one.
        given = {key: value for key, value in table.items() if value is not None}
        sections = {key: value for key, value in given.items() if _is_section(value, path, given)}
        for key, value in given.items():
            if key not in sections:
                yield from self._note((*path, key))
                yield f"{_key(key)} = {_laid_out(value, len(key))}"
        for key, value in sections.items():
            inner = (*path, key)
            name = ".".join(map(_key, inner))
            yield ""
            yield from self._note(inner)
            if isinstance(value, list):
                for entry in value:
                    yield from (f"[[{name}]]", *self.table(entry, inner), "")
                continue
            if not (value and all(isinstance(item, dict) for item in value.values())):
                yield f"[{name}]"
            yield from self.table(value, inner)

    def _note(self, path: tuple[str, ...]) -> Iterator[str]:
        """A note is given once, where it first applies."""
        for pattern in list(self._notes):
            parts = pattern.split(".")
            if len(parts) == len(path) and all(
                part in ("*", key) for part, key in zip(parts, path, strict=True)
            ):
                for paragraph in self._notes.pop(pattern).split("\n"):
                    yield from (f"# {line}" for line in textwrap.wrap(paragraph, _WIDTH - 2))


def _is_section(value: Json, path: tuple[str, ...], among: dict[str, Json]) -> bool:
    if isinstance(value, list):
        return bool(value) and all(isinstance(item, dict) for item in value)
    if not isinstance(value, dict):
        return False
    is_long = len(_inline(value)) > _WIDTH
    return not path or is_long or all(isinstance(item, dict) for item in among.values())


def _laid_out(value: Json, indent: int) -> str:
    text = _inline(value)
    if not isinstance(value, list | tuple):
        return text
    if any(isinstance(item, list | tuple | dict) for item in value):
        rows = [f"{_inline(item)}," for item in value]
    elif indent + len(text) + 3 > _WIDTH:
        items = [f"{_inline(item)}," for item in value]
        across = max(1, (_WIDTH - 2) // (max(map(len, items)) + 1))
        rows = [" ".join(items[at : at + across]) for at in range(0, len(items), across)]
    else:
        return text
    return "[\n" + "".join(f"  {row}\n" for row in rows) + "]"


def _inline(value: Json) -> str:
    if isinstance(value, dict):
        pairs = [f"{_key(k)} = {_inline(item)}" for k, item in value.items() if item is not None]
        return f"{{ {', '.join(pairs)} }}" if pairs else "{}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(_inline, value))}]"
    if value is None:
        raise TypeError("A list in a scenario's data must not hold None, which TOML cannot write")
    return json.dumps(value, ensure_ascii=False)


def _key(key: str) -> str:
    return key if re.fullmatch(r"[A-Za-z0-9_-]+", key) else _inline(key)
