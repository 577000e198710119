"""Typed dataclasses to plain JSON and back, led by their annotations."""

import dataclasses
import re
import types
import typing
from collections.abc import Callable
from functools import cache
from typing import Annotated, Any, Literal, TypeVar, Union, get_args, get_origin

from grognard.engine.errors import DataError, quoted

Json = Any
T = TypeVar("T")
_Reader = Callable[[Json], Any]

_PLAIN = frozenset({str, int, float, bool, type(None)})
_HALF_A_PAIR = re.compile("[\ud800-\udfff]")
_NOUNS = {
    str: "text",
    int: "a whole number",
    float: "a number",
    bool: "true or false",
    list: "a list",
    dict: "a table of names and values",
}


@dataclasses.dataclass(frozen=True)
class Between:
    """Annotates a number with its limits, or a text or collection with those of its length."""

    low: int
    high: int

    def check(self, value: Any) -> None:
        if isinstance(value, int | float):
            if not self.low <= value <= self.high:
                raise DataError(f"must be from {self.low} to {self.high}, not {quoted(value)}")
        elif not self.low <= len(value) <= self.high:
            raise DataError(f"must have a length of {self.low} to {self.high}, not {len(value)}")


@dataclasses.dataclass(frozen=True)
class Matching:
    """Annotates a text with the pattern that it must fit."""

    pattern: str
    meaning: str

    def check(self, value: str) -> None:
        if not re.fullmatch(self.pattern, value):
            raise DataError(f"must be {self.meaning}, not {quoted(value)}")


def encode(value: Any, *, sparse: bool = False) -> Json:
    """A fresh JSON copy of `value`.

    `sparse` leaves out fields that hold their default. Stored data is written that way, so a
    later version can add a field with a default and still encode an old state as it was.
    """
    kind: Any = type(value)
    if kind in _PLAIN:
        return value
    if isinstance(value, dict):
        return {
            key: item if type(item) in _PLAIN else encode(item, sparse=sparse)
            for key, item in value.items()
        }
    if isinstance(value, tuple | list):
        return [item if type(item) in _PLAIN else encode(item, sparse=sparse) for item in value]
    if isinstance(value, frozenset | set):
        return sorted(value)
    encoded = {}
    for name, default in _defaults(kind).items():
        item = getattr(value, name)
        if not (sparse and item == default):
            encoded[name] = item if type(item) in _PLAIN else encode(item, sparse=sparse)
    return encoded


def decode(kind: type[T], data: Json) -> T:
    """Build a `kind` from JSON, or raise a DataError that says which part is wrong."""
    return typing.cast(T, _reader(kind)(data))  # type: ignore[arg-type]


@cache
def _defaults(kind: type) -> dict[str, Any]:
    if not dataclasses.is_dataclass(kind):
        raise TypeError(f"A {kind.__name__} cannot be written as JSON")
    return {
        field.name: field.default_factory() if callable(field.default_factory) else field.default
        for field in dataclasses.fields(kind)
    }


def _expect(kind: type, data: Json) -> Any:
    if type(data) is not kind and not (kind is float and type(data) is int):
        raise DataError(f"must be {_NOUNS[kind]}, not {quoted(data)}")
    return data


def _text(data: Json) -> str:
    """JSON can spell half of a surrogate pair, which no file or page could then hold."""
    text: str = _expect(str, data)
    if not text.isascii() and _HALF_A_PAIR.search(text):
        raise DataError("holds half of a Unicode character")
    return text


def _part(read: _Reader, data: Json, key: str | int) -> Any:
    try:
        return read(data)
    except DataError as error:
        raise error.under(key) from None


@cache
def _reader(hint: Any) -> _Reader:
    origin, args = get_origin(hint), get_args(hint)
    if hint is Any:
        return encode
    if hint is str:
        return _text
    if hint in _PLAIN:
        return lambda data: _expect(hint, data)
    if origin is Annotated:
        return _limited(_reader(args[0]), args[1])
    if origin is Literal:
        return _one_of(args)
    if origin in (Union, types.UnionType):
        (present,) = (arg for arg in args if arg is not type(None))
        optional = _reader(present)
        return lambda data: None if data is None else optional(data)
    if origin is dict:
        keys, values = _reader(args[0]), _reader(args[1])
        return lambda data: {
            _part(keys, key, key): _part(values, item, key)
            for key, item in _expect(dict, data).items()
        }
    if origin in (list, tuple, frozenset):
        items = _reader(args[0])
        return lambda data: origin(
            _part(items, item, index) for index, item in enumerate(_expect(list, data))
        )
    return _dataclass(hint)


def _limited(read: _Reader, limit: Between | Matching) -> _Reader:
    def limited(data: Json) -> Any:
        value = read(data)
        limit.check(value)
        return value

    return limited


def _one_of(allowed: tuple[Any, ...]) -> _Reader:
    def one_of(data: Json) -> Any:
        if not any(type(data) is type(value) and data == value for value in allowed):
            raise DataError(f"must be one of {', '.join(map(str, allowed))}, not {quoted(data)}")
        return data

    return one_of


def _dataclass(kind: type) -> _Reader:
    hints = typing.get_type_hints(kind, include_extras=True)
    defaults = _defaults(kind)
    readers = {name: _reader(hints[name]) for name in defaults}
    required = [name for name, default in defaults.items() if default is dataclasses.MISSING]

    def read(data: Json) -> Any:
        for name in _expect(dict, data):
            if name not in readers:
                raise DataError(f"has no field {quoted(name)}; its fields are {', '.join(readers)}")
        for name in required:
            if name not in data:
                raise DataError("is missing", name)
        return kind(**{name: _part(readers[name], item, name) for name, item in data.items()})

    return read
