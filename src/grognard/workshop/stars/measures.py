"""Lengths and places, as people type them."""

import re
from collections.abc import Sequence

from grognard.engine.errors import GrognardError
from grognard.workshop.stars.astrometry import PER_PARSEC, Point

FARTHEST = 1e9  # parsecs
_SHORTEST = 1e-6
_UNITS = {"pc": r"pc|parsecs?", "ly": r"ly|lyr|light[- ]?years?"}
_LENGTH = re.compile(r"\s*([-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?)\s*([a-z][-a-z ]*)?", re.ASCII)


def unit_named(name: str) -> str:
    for unit, spellings in _UNITS.items():
        if re.fullmatch(spellings, name.strip().lower()):
            return unit
    raise GrognardError(f"The unit is pc or ly, not {name[:40]!r}.")


def length(value: float | str, unit: str, what: str) -> float:
    """In parsecs, from a number in the map's unit or a text such as `12 ly`."""
    parsecs = _parsecs(value, unit)
    if parsecs is None or not _SHORTEST <= parsecs <= FARTHEST:
        raise GrognardError(
            f"The {what} should be a length above zero, such as 5, 5pc or 16ly, and at most "
            f"{FARTHEST:,.0f} pc, not {str(value)[:40]!r}."
        )
    return parsecs


def place(value: str | Sequence[float], unit: str) -> Point | None:
    """Three coordinates, in parsecs. None for a text that may be a name instead."""
    parts = value.strip("() ").split(",") if isinstance(value, str) else value
    numbers = [_parsecs(part, unit) for part in parts]
    if isinstance(value, str) and (len(numbers) == 1 or numbers[0] is None):
        return None
    usable = [number for number in numbers if number is not None and abs(number) <= FARTHEST]
    if len(usable) != 3 or len(numbers) != 3:
        raise GrognardError("The centre is a star's name or three coordinates, such as 1.5,-2,0.")
    return usable[0], usable[1], usable[2]


def _parsecs(value: float | str, unit: str) -> float | None:
    found = _LENGTH.fullmatch(str(value).lower())
    if not found:
        return None
    return float(found[1]) / PER_PARSEC[unit_named(found[2]) if found[2] else unit]
