"""Scenario data: the tables that ship with a game, and reading any into its dataclasses."""

import json
import tomllib
from collections.abc import Callable
from functools import lru_cache
from importlib.resources import files
from typing import Any, TypeVar, cast

from grognard.engine.codec import Json, decode
from grognard.engine.errors import DataError
from grognard.engine.game import Scenario

T = TypeVar("T")
Data = dict[str, Json]


def table(game: str, name: str) -> Data:
    path = files(f"grognard.games.{game}") / "tables" / f"{name}.toml"
    return tomllib.loads(path.read_text(encoding="utf-8"))


def scenarios(game: str, completed: Callable[[Data], Data]) -> dict[str, Scenario]:
    """Those of its `scenarios.toml`. `completed` adds to each whatever they have in common."""
    found = {}
    for name, own in table(game, "scenarios").items():
        title, summary, opponents = (own.pop(key) for key in ("title", "summary", "opponents"))
        found[name] = Scenario(name, title, summary, completed(own), opponents)
    return found


def read(shape: type[T], data: Data) -> T:
    """The answer is shared, and must not be changed."""
    return cast(T, _read(cast(Any, shape), json.dumps(data)))


@lru_cache(maxsize=32)  # every request and every simulated game reads the same few scenarios
def _read(shape: type, text: str) -> object:
    try:
        return decode(shape, json.loads(text))
    except DataError as error:
        raise error.under("scenario_data") from None
