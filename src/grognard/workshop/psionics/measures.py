"""Numbers, distances and weights, read and written."""

import math
import re
from fractions import Fraction

from grognard.engine.errors import GrognardError, quoted

_METRES = {"m": 1, "metre": 1, "meter": 1, "km": 1000, "kilometre": 1000, "kilometer": 1000}
_GRAMS = {"g": 1, "gram": 1, "kg": 1000, "kilo": 1000, "kilogram": 1000}
_MEASURE = re.compile(
    r"((?:[1-9][0-9]{0,2}(?:,[0-9]{3}){1,3}|[0-9]{1,10})(?:\.[0-9]{1,6})?) ?([a-z]*?)s?"
)


def whole(text: str, what: str, low: int, high: int) -> int:
    if not (re.fullmatch("[0-9]{1,9}", text) and low <= int(text) <= high):
        raise GrognardError(
            f"{what} must be a whole number from {low} to {high}, not {quoted(text)}."
        )
    return int(text)


def yes_or_no(text: str, what: str) -> bool:
    if text not in ("yes", "no"):
        raise GrognardError(f"{what} must be yes or no, not {quoted(text)}.")
    return text == "yes"


def metres(text: str) -> int:
    return _measure(text, _METRES, "a distance, such as 30 m or 600 km")


def grams(text: str) -> int:
    """A bare number is of kilograms, as people are weighed."""
    return _measure(text, _GRAMS | {"": 1000}, "a weight, such as 500 g or 72 kg")


def _measure(text: str, units: dict[str, int], what: str) -> int:
    found = _MEASURE.fullmatch(text)
    if not (found and found[2] in units):
        raise GrognardError(f"{quoted(text)} is not {what}.")
    return math.ceil(Fraction(found[1].replace(",", "")) * units[found[2]])


def distance(length: int) -> str:
    return _written(length, "m")


def weight(mass: int) -> str:
    return _written(mass, "g") if mass else "0 kg"


def _written(amount: int, unit: str) -> str:
    if amount < 1000:
        return f"{amount} {unit}"
    return f"{amount // 1000:,}{f'.{amount % 1000:03}'.rstrip('.0')} k{unit}"


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count != 1)}"
