"""Keys and values in any letter case, spelt as the game's own scenarios spell them."""

import re
import unicodedata
from collections.abc import Iterable

from grognard.engine.codec import Json
from grognard.engine.errors import DataError, quoted
from grognard.engine.scenario_file_syntax import DASHES

_DEEPEST = 20


def folded(key: object) -> str:
    return re.sub(rf"[-\s{DASHES}]+", "_", unicodedata.normalize("NFKC", str(key)).strip().lower())


def known_key(key: str, known: Iterable[str]) -> str:
    """The known key that is meant. A new one is in small letters if all the known ones are."""
    names = list(known)
    if key in names:
        return key
    alike = [name for name in names if folded(name) == folded(key)]
    if alike:
        return alike[0]
    return folded(key) if names and all(name == folded(name) for name in names) else key


def respelt(value: Json, models: list[Json], *, values: bool, depth: int = _DEEPEST) -> Json:
    """`value` with the keys, and if asked the values, that `models` have in the same place.

    Raises DataError for anything that a record could not hold.
    """
    if depth < 0:
        raise DataError("is nested too deeply")

    def part(item: Json, its_models: list[Json], key: str | int) -> Json:
        try:
            return respelt(item, its_models, values=values, depth=depth - 1)
        except DataError as error:
            raise error.under(key) from None

    if isinstance(value, list):
        items = [item for model in models if isinstance(model, list) for item in model]
        return [part(item, items, index) for index, item in enumerate(value)]
    if not isinstance(value, dict):
        _check(value)
        return _like(value, models) if values else value
    known: dict[str, list[Json]] = {}
    for model in models:
        for key, item in model.items() if isinstance(model, dict) else ():
            known.setdefault(key, []).append(item)
    # A new unit has no model of its own, but is built like the units beside it.
    siblings = [item for items in known.values() for item in items if isinstance(item, dict)]
    table = {}
    for key, item in value.items():
        _check(key)
        name = known_key(key, known)
        if name in table:
            raise DataError("is given twice", key)
        table[name] = part(item, known.get(name, siblings), key)
    return table


def _check(value: Json) -> None:
    if isinstance(value, str):
        if re.search(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", value):
            raise DataError(f"must not hold control characters, as {quoted(value)} does")
    elif not isinstance(value, int | float):
        raise DataError("must not be a date or a time; put it in quotes if it is text")
    elif not abs(value) < 2**53:
        raise DataError("is too large a number")


def _like(value: Json, models: list[Json]) -> Json:
    if models and all(type(model) is int for model in models):
        whole = re.fullmatch(r"\s*(-?[0-9]{1,15})(\.0*)?\s*", str(value))
        return int(whole[1]) if whole else value
    if not isinstance(value, str):
        return value
    if models and all(type(model) is bool for model in models):
        return {"true": True, "yes": True, "false": False, "no": False}.get(folded(value), value)
    plain = re.sub(f"[{DASHES}]", "-", value.strip())
    if plain in models:
        return plain
    return next((m for m in models if isinstance(m, str) and m.lower() == plain.lower()), plain)
