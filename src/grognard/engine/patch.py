"""Reversible differences between two JSON objects.

A patch is a list of changes `{"path": [keys], "old": value, "new": value}`. A change without
`old` adds a key, and one without `new` removes it. Lists are replaced whole.
"""

from collections.abc import Iterator

from grognard.engine.codec import Json
from grognard.engine.errors import DataError, quoted

Patch = list[dict[str, Json]]

_ABSENT = object()


def diff(old: dict[str, Json], new: dict[str, Json]) -> Patch:
    return list(_changes(old, new, []))


def apply(document: dict[str, Json], patch: Patch) -> dict[str, Json]:
    """The patched document, sharing its unchanged parts with the original."""
    for change in patch:
        document = _replace(document, _path(change), change, "old", "new")
    return document


def revert(document: dict[str, Json], patch: Patch) -> dict[str, Json]:
    for change in reversed(patch):
        document = _replace(document, _path(change), change, "new", "old")
    return document


def first_difference(found: Json, expected: Json) -> DataError | None:
    """Where `found` first departs from `expected`, looking inside lists too."""
    if found == expected:
        return None
    if isinstance(found, list) and isinstance(expected, list) and len(found) == len(expected):
        found, expected = dict(enumerate(found)), dict(enumerate(expected))
    if isinstance(found, dict) and isinstance(expected, dict):
        for key in {**expected, **found}:
            inner = first_difference(found.get(key, _ABSENT), expected.get(key, _ABSENT))
            if inner:
                return inner.under(key)
    return DataError(f"is {_shown(found)}, but should be {_shown(expected)}")


def _shown(value: Json) -> str:
    return "absent" if value is _ABSENT else quoted(value, 100)


def _changes(old: dict[str, Json], new: dict[str, Json], path: list[str]) -> Iterator[Json]:
    for key in sorted(old.keys() | new.keys()):
        before, after = old.get(key, _ABSENT), new.get(key, _ABSENT)
        if before == after:
            continue
        if isinstance(before, dict) and isinstance(after, dict):
            yield from _changes(before, after, [*path, key])
        else:
            change = {"path": [*path, key], "old": before, "new": after}
            yield {name: value for name, value in change.items() if value is not _ABSENT}


def _path(change: dict[str, Json]) -> list[str]:
    path = change.get("path")
    if not (isinstance(path, list) and path and all(isinstance(key, str) for key in path)):
        raise DataError(f"a change needs a path of names, not {quoted(path)}")
    return path


def _replace(document: Json, path: list[str], change: Json, was: str, now: str) -> dict[str, Json]:
    if not isinstance(document, dict):
        raise DataError(f"is {_shown(document)}, so it has no {quoted(path[0])} to change")
    key, patched = path[0], dict(document)
    found = document.get(key, _ABSENT)
    try:
        if len(path) > 1:
            patched[key] = _replace(found, path[1:], change, was, now)
        elif mismatch := first_difference(found, change.get(was, _ABSENT)):
            raise mismatch
        elif now in change:
            patched[key] = change[now]
        else:
            patched.pop(key, None)
    except DataError as error:
        raise error.under(key) from None
    return patched
