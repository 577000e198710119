"""Columns, rolls and dice as designers write them, and as spreadsheets leave them."""

import re
import unicodedata
from fractions import Fraction
from math import ceil, floor

from grognard.engine.errors import GrognardError, quoted
from grognard.engine.scenario_file_syntax import DASHES
from grognard.kit.combat_table import COLUMN, FORBIDDEN, is_odds, value_of

_NUMBER = r"([0-9]{1,2}(?:[.,][0-9]{1,2})?)"
_ODDS = re.compile(rf"{_NUMBER} ?(?:-|:|/|to) ?{_NUMBER}(?::00)?(?: ?[ap]m)?")
_SPAN = re.compile(r"([-+]?[0-9]{1,3})(?:[.,]0+)?(?: ?(?:to|\.\.+|,|/|-) ?([-+]?[0-9]{1,3}))?")
_MONTH = (
    r"(?:jan|ene|gen|f[eé][bv]|m[aä]r|mrz|a[pvb]r|ma[iyg]|ju[nli]|aug|ago|ao[uû]|se[pt]|o[ck]t|nov"
    r"|d[eéi][cz])\w*\.?"
)
_DATE = re.compile(
    r"[0-9]{1,4}([-/.])[0-9]{1,2}\1[0-9]{1,4}.*|[0-9]{5}|0[.,][0-9]{3,}"
    rf"|[0-9]{{1,2}}[-. /]+{_MONTH}([- /][0-9]+)?|{_MONTH}[- /][0-9]{{1,4}}(, [0-9]+)?"
)
_OPEN_END = r"^(?:[<>]=?|[≤≥]) ?| ?(?:or \w+|\+)$|(?<=[0-9])-$"


def tidy(text: str) -> str:
    text = re.sub("[\u200b-\u200f\ufeff]", "", unicodedata.normalize("NFKC", text))
    return " ".join(re.sub(f"[{DASHES}]", "-", text).split())


def _bare(text: str) -> str:
    return re.sub(_OPEN_END, "", tidy(text).lower().lstrip("'\u2019"))


def is_open(text: str) -> bool:
    return bool(re.search(_OPEN_END, tidy(text).lower()))


def is_date(text: str) -> bool:
    return bool(_DATE.fullmatch(_bare(text)))


def is_heading(text: str) -> bool:
    """Or what a spreadsheet has made of one."""
    bare = re.sub(r"^diff\w* ?", "", _bare(text))
    return bool(_ODDS.fullmatch(bare) or _SPAN.fullmatch(bare)) or is_date(text)


def refuse_dates(text: str, remedy: str) -> None:
    if is_date(text):
        raise GrognardError(
            f"{quoted(text)} looks like something that a spreadsheet has turned into a date. "
            f"Type it again as {remedy}."
        )


def heading(text: str) -> str:
    """2:1, 2 to 1 and the time 2:01 are all 2-1. A range of differentials is named by its least."""
    refuse_dates(text, "'2 to 1' or 'diff +2'")
    bare = _bare(text)
    if odds := _ODDS.fullmatch(bare):
        attack, defence = (Fraction(part.replace(",", ".")) for part in odds.groups())
        if attack and defence:
            return heading_of(attack / defence, by_odds=True)
    if not (found := _SPAN.fullmatch(re.sub(r"^diff\w* ?", "", bare))):
        raise GrognardError(
            f"{quoted(text)} is neither odds, such as 2-1, nor a differential, such as +2."
        )
    first, last = found[1], found[2] or found[1]
    if first.startswith("-") and last.isdigit() and "to" not in bare and ".." not in bare:
        last = f"-{last}"  # -6,5 is -6 and -5
    return heading_of(Fraction(min(int(first), int(last))), by_odds=False)


def headings(texts: list[str]) -> tuple[str, ...]:
    """Among differentials, 2-3 is a range that has lost its plus sign, and not odds."""
    found = [heading(text) for text in texts]
    signed = any(re.match(r"[-+]|0$|diff", _bare(text)) for text in texts)
    if signed and not any(":" in text for text in texts):
        return tuple(heading(f"diff {_bare(t)}" if t[:1].isdigit() else t) for t in texts)
    return tuple(found)


def heading_of(value: Fraction, *, by_odds: bool) -> str:
    if not by_odds:
        return f"{int(value):+}" if value else "0"
    if max(value.numerator, value.denominator) > 99:
        raise GrognardError("Odds may run from 1-99 to 99-1, in whole numbers below 100.")
    return f"{value.numerator}-{value.denominator}"


def rung(value: Fraction, *, by_odds: bool) -> Fraction:
    """The place among the usual columns: 1-3 is -2, 1-1 is 0 and 3-1 is 2."""
    if not by_odds:
        return value
    return value - 1 if value >= 1 else 1 - 1 / value


def on_rung(place: Fraction, *, by_odds: bool) -> Fraction:
    if not by_odds:
        return place
    return place + 1 if place >= 0 else 1 / (1 - place)


def next_value(name: str, step: int) -> Fraction:
    """The usual column after this one, or with a step of -1 the one before."""
    place = rung(value_of(name), by_odds=is_odds(name))
    whole = floor(place) + 1 if step > 0 else ceil(place) - 1
    return on_rung(Fraction(whole), by_odds=is_odds(name))


def span(text: str) -> tuple[int, int] | None:
    """The least and greatest roll of a row. On percentile dice, 00 is 100."""
    if not (found := _SPAN.fullmatch(_bare(text))):
        return None
    low, high = (100 if part == "00" else int(part) for part in (found[1], found[2] or found[1]))
    return low, high


def ends(text: str, example: str) -> tuple[str, str]:
    parts = re.split(r"\.\.+|,", tidy(text))
    if len(parts) != 2:
        raise GrognardError(f"Give two ends, such as {example}, not {quoted(text)}.")
    return parts[0].strip(), parts[1].strip()


def dice_name(text: str) -> str:
    name = re.sub("^1d", "d", tidy(text).lower().replace(" ", ""))
    return "d100" if name == "d%" else name


def end_rule(text: str) -> str:
    return tidy(text).lower() if tidy(text).lower() in (COLUMN, FORBIDDEN) else tidy(text)
