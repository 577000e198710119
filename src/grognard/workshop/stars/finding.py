"""Finds a star by any name or number that it goes by."""

import difflib
import re
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import islice

from grognard.engine.errors import GrognardError
from grognard.workshop.stars.catalog import SUN, Entry

_NAMES_COMPARED = 30_000  # difflib is slow


def find(entries: Sequence[Entry], wanted: str) -> Entry:
    """A system's name finds its first member."""
    key = _key(wanted)
    known: dict[str, tuple[str, Entry]] = {}
    for name, entry in _names(entries):
        if key and (spelt := _key(name)) == key:
            return entry
        if key and len(known) < _NAMES_COMPARED:
            known.setdefault(spelt, (name, entry))
    begun = islice((spelt for spelt in known if len(key) > 2 and spelt.startswith(key)), 3)
    close: dict[str, str] = {}
    for spelt in (*begun, *difflib.get_close_matches(key[:60], known, 4, 0.7)):
        name, entry = known[spelt]
        close.setdefault(entry.id, name)
    hint = f" Did you mean {' or '.join(islice(close.values(), 3))}?" if close else ""
    raise GrognardError(f"The catalogue has no star called {wanted[:60]!r}.{hint}")


def system_name(name: str, component: str) -> str:
    return name.removesuffix(f" {component}") if component else name


def _names(entries: Sequence[Entry]) -> Iterator[tuple[str, Entry]]:
    """The surest first, so that one star's alias never hides another's name."""
    yield from ((entry.name, entry) for entry in entries)
    yield from ((entry.id, entry) for entry in entries if entry.id != entry.name)
    for entry in sorted((e for e in entries if e.component), key=lambda e: e.component):
        yield system_name(entry.name, entry.component), entry
        yield system_name(entry.id, entry.component), entry
    yield from ((alias, entry) for entry in entries for alias in entry.aliases)
    sun = next((entry for entry in entries if entry.position == SUN.position), SUN)
    yield from ((name, sun) for name in (SUN.name, "the Sun", *SUN.aliases))


def _key(name: str) -> str:
    """Case, accents, spaces and apostrophes do not matter, and GJ is as good as Gl."""
    plain = re.sub(r"[^\w.+-]", "", unicodedata.normalize("NFKD", name.casefold()))
    return re.sub(r"^(gliese|gj|gl|wo|nn)(?=\d)", "gl", plain)
