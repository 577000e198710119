"""Lengths of time, read and written in words."""

import math
import re
from collections.abc import Mapping
from fractions import Fraction

from grognard.engine.errors import GrognardError, quoted

MINUTE, HOUR, DAY = 60, 3600, 86_400
YEAR = 365 * DAY
LONGEST = 100 * YEAR
LONGEST_TEXT = 80

_SPELLINGS = {
    1: "s sec secs second seconds",
    MINUTE: "m min mins minute minutes",
    HOUR: "h hr hrs hour hours",
    DAY: "d day days",
    7 * DAY: "w wk wks week weeks",
    30 * DAY: "mo month months",
    YEAR: "y yr yrs year years",
}
_UNITS = {word: length for length, words in _SPELLINGS.items() for word in words.split()}
_WRITTEN = ((DAY, "day", "d"), (HOUR, "hour", "h"), (MINUTE, "minute", "min"), (1, "second", "s"))
_NUMBERS = "one two three four five six seven eight nine ten eleven twelve"
_COUNTS = {word: Fraction(count) for count, word in enumerate(_NUMBERS.split(), 1)} | {
    "a": Fraction(1),
    "an": Fraction(1),
    "half a": Fraction(1, 2),
    "half an": Fraction(1, 2),
}
_PART = re.compile(
    rf"(?:(?P<figure>[0-9]*\.?[0-9]+) ?|(?P<word>{'|'.join(_COUNTS)}) )?"
    r"(?P<unit>[a-z]+)\.?(?:,? and |, | |(?=[0-9])|$)"
)


def read_duration(text: str, units: Mapping[str, int] | None = None) -> int:
    """The seconds in "90 s", "1h30m" or "2 days and 3 hours", rounded up.

    `units` adds words of the caller's own with their seconds, such as {"round": 15}.
    """
    known = _UNITS | dict(units or {})
    rest = " ".join(text.lower().split())
    total = Fraction()
    # A unit may stand without a number only when it is alone: "hour", but not "2 hours days".
    alone = rest in known and len(rest) > 1
    while True:
        part = _PART.match(rest) if len(rest) <= LONGEST_TEXT else None
        if not (part and part["unit"] in known and (alone or part["figure"] or part["word"])):
            raise GrognardError(
                f"{quoted(text)} is not a length of time. "
                "Give a number and its unit, such as 30 s, 10 minutes or 1 day 6 hours."
            )
        count = Fraction(part["figure"]) if part["figure"] else _COUNTS.get(part["word"], 1)
        total += count * known[part["unit"]]
        if not (rest := rest[part.end() :]):
            break
    if not 0 < total <= LONGEST:
        raise GrognardError(
            f"A length of time must be more than nothing and at most {LONGEST // YEAR} years, "
            f"not {quoted(text)}."
        )
    return math.ceil(total)


def in_words(seconds: int, *, short: bool = False) -> str:
    """Such as "1 hour 5 minutes" or, if `short`, "1 h 5 min". `read_duration` reads both."""
    parts = []
    for length, name, brief in _WRITTEN:
        count, seconds = divmod(seconds, length)
        if count:
            parts.append(f"{count} {brief if short else name + 's' * (count != 1)}")
    return " ".join(parts) or ("0 s" if short else "0 seconds")


def on_the_clock(seconds: int) -> str:
    """Such as "0:03:45" or, once a day has gone, "day 2, 6:00:00"."""
    days, rest = divmod(seconds, DAY)
    time = f"{rest // HOUR}:{rest % HOUR // MINUTE:02}:{rest % MINUTE:02}"
    return f"day {days + 1}, {time}" if days else time
