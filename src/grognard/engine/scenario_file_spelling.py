"""Keys and values in any letter case, spelt as the game's own scenarios spell them."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cached_property

from grognard.engine.codec import Json
from grognard.engine.errors import DataError, quoted
from grognard.engine.scenario_file_syntax import DASHES

_DEEPEST = 20
_SWITCHES = {"true": True, "yes": True, "false": False, "no": False}


def folded(key: object) -> str:
    return re.sub(rf"[-\s{DASHES}]+", "_", unicodedata.normalize("NFKC", str(key)).strip().lower())


def known_key(key: str, known: Iterable[str]) -> str:
    return _Place([dict.fromkeys(known)]).key(key)


def respelt(value: Json, models: list[Json], *, values: bool) -> Json:
    """`value` with the keys, and if asked the values, that `models` have in the same place.

    Raises DataError for anything that a record could not hold.
    """
    return _respelt(value, _Place(models), values, _DEEPEST)


class _Place:
    """What the models have in one place. It is worked out once, however much a file puts there."""

    def __init__(self, models: list[Json]) -> None:
        self._models = models
        self._kinds = set(map(type, models))
        self._texts = dict.fromkeys(model for model in models if isinstance(model, str))
        self._lowered = {text.lower(): text for text in reversed(self._texts)}
        self._known: dict[str, list[Json]] = {}
        for model in models:
            for key, item in model.items() if isinstance(model, dict) else ():
                self._known.setdefault(key, []).append(item)
        self._folded = {folded(name): name for name in reversed(self._known)}
        self._is_small = bool(self._known) and self._folded.keys() == self._known.keys()
        self._parts: dict[str, _Place] = {}

    @cached_property
    def items(self) -> "_Place":
        return _Place([item for model in self._models if isinstance(model, list) for item in model])

    @cached_property
    def _siblings(self) -> "_Place":
        return _Place([m for models in self._known.values() for m in models if isinstance(m, dict)])

    def under(self, name: str) -> "_Place":
        """A new unit has no model of its own, but is built like the units beside it."""
        if name in self._known and name not in self._parts:
            self._parts[name] = _Place(self._known[name])
        return self._parts.get(name) or self._siblings

    def key(self, key: str) -> str:
        """The known key that is meant. A new one is in small letters if all the known ones are."""
        if key in self._known:
            return key
        plain = folded(key)
        return self._folded.get(plain, plain if self._is_small else key)

    def like(self, value: Json) -> Json:
        if self._kinds == {int}:
            whole = re.fullmatch(r"\s*(-?[0-9]{1,15})(\.0*)?\s*", str(value))
            return int(whole[1]) if whole else value
        if not isinstance(value, str):
            return value
        if self._kinds == {bool}:
            return _SWITCHES.get(folded(value), value)
        plain = re.sub(f"[{DASHES}]", "-", value.strip())
        return plain if plain in self._texts else self._lowered.get(plain.lower(), plain)


def _respelt(value: Json, place: _Place, values: bool, depth: int) -> Json:
    if depth < 0:
        raise DataError("is nested too deeply")

    def part(item: Json, its_place: _Place, key: str | int) -> Json:
        try:
            return _respelt(item, its_place, values, depth - 1)
        except DataError as error:
            raise error.under(key) from None

    if isinstance(value, list):
        return [part(item, place.items, index) for index, item in enumerate(value)]
    if not isinstance(value, dict):
        _check(value)
        return place.like(value) if values else value
    table = {}
    for key, item in value.items():
        _check(key)
        name = place.key(key)
        if name in table:
            raise DataError("is given twice", key)
        table[name] = part(item, place.under(name), key)
    return table


def _check(value: Json) -> None:
    if isinstance(value, str):
        if re.search(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", value):
            raise DataError(f"must not hold control characters, as {quoted(value)} does")
    elif not isinstance(value, int | float):
        raise DataError("must not be a date or a time; put it in quotes if it is text")
    elif not abs(value) < 2**53:
        raise DataError("is too large a number")
