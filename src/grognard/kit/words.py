"""Small helpers for the sentences that games write, and the text that players type."""

import re
import unicodedata
from collections.abc import Iterable


def count(number: int, noun: str, plural: str = "") -> str:
    return f"{number} {noun if number == 1 else plural or noun + 's'}"


def listed(items: Iterable[str], last: str = "and") -> str:
    *rest, final = items
    return f"{', '.join(rest)} {last} {final}" if rest else final


def sentence(text: str) -> str:
    """With a capital to begin, and every other letter left as it is."""
    return text[:1].upper() + text[1:]


def percent(chance: float) -> str:
    return f"{chance:.0%}"


def plain(text: str) -> str:
    """Typed or pasted text without its accidents: case, odd spaces, quotes, dashes, arrows."""
    text = unicodedata.normalize("NFKC", text).lower()
    text = re.sub("[\u200b-\u200f\ufeff\"'\u2018\u2019\u201c\u201d]", "", text)
    text = re.sub("[-\u2010-\u2015\u2212]*[>\u2192]|[-\u2010-\u2015\u2212]+", " ", text)
    return " ".join(text.split()).rstrip(".!")
