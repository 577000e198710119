"""A line cut into words, and the words that orders are made of."""

import re
import unicodedata
from typing import NamedTuple

DASH, SLASH, COLON, PLUS, END = "-", "/", ":", "+", ""


def _any_of(words: str) -> frozenset[str]:
    return frozenset(words.split())


ARMIES, FLEETS = _any_of("a army"), _any_of("f fleet flt")
HOLDS = _any_of("h hold holds holding stand stands stay stays xxx unordered")
MOVES = _any_of("m move moves moving goes sails attacks r ret retreat retreats retreating")
TOWARDS = _any_of("- to into")
SUPPORTS = _any_of("s sup supp supt support supports supporting")
CONVOYS = _any_of("c conv convoy convoys convoying transports")
BUILDS = _any_of("b build builds")
DISBANDS = _any_of("d disband disbands disbanded remove removes removal removals destroy destroys")
WAIVES = _any_of("waive waives waived")
FORMS, ELIMINATES = _any_of("form forms forming"), _any_of("eliminate eliminates")
VERBS = HOLDS.union(MOVES, SUPPORTS, CONVOYS, BUILDS, DISBANDS, WAIVES, FORMS, ELIMINATES)
KEYWORDS = VERBS.union(ARMIES, FLEETS, TOWARDS, _any_of("af an and at by from in off otb the via"))
RESULTS = _any_of(
    "bounce bounced bounces built cut destroyed dislodged fail failed fails formed held ignored "
    "invalid moved nsu ok resolved retreated succeeded succeeds success void"
)
"""What a report says of an order."""

_INVISIBLE = re.compile(
    "\x1b\\[[0-9;]{0,20}m|[\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe0f\ufeff]"
)
_TOKEN = re.compile(
    r"(?P<word>[^\W_]+(?:['\u2019][^\W_]+)*)"
    r"|(?P<dash>[-=\u2010-\u2015\u2212]*+[>\u00bb\u2192\u21a6\u21d2\u21e8\u2794-\u27be\u27f6\u27f9\u2b95]"
    r"|[-\u2010-\u2015\u2212]+)|=+"
    r"|(?P<sign>[/:+\u2190]|<(?=-))"
    r"|(?P<pause>[,.!?()\[\]{}&;|\u2022\u00b7])"
)
_PAUSES = {"[": "(", "{": "(", "]": ")", "}": ")", "!": ".", "?": ".", "&": ","}
_PAUSES |= dict.fromkeys("|\u2022\u00b7", ";")


class Word(NamedTuple):
    text: str
    """In small letters with no accents, or one of the signs."""
    start: int
    end: int
    pause: str
    """The punctuation before it, of , . ; ( and )."""


def tidy(line: str) -> str:
    return unicodedata.normalize("NFC", _INVISIBLE.sub("", line)).replace("\u00a0", " ")


def folded(word: str) -> str:
    if not word.isascii():
        word = unicodedata.normalize("NFKD", word).replace("\u2019", "'")
        word = "".join(letter for letter in word if not unicodedata.combining(letter))
    return word.casefold().removesuffix("'s").replace("'", "")


def words_of(line: str) -> list[Word]:
    """Quote marks, Markdown and other ornaments are no more than spaces."""
    words, pause = [], ""
    for found in _TOKEN.finditer(line):
        if found.lastgroup == "pause":
            mark = _PAUSES.get(found[0], found[0])
            pause += mark * (mark not in pause)
        elif found.lastgroup:
            text = DASH if found.lastgroup == "dash" else folded(found[0]) or found[0]
            words.append(Word(text, found.start(), found.end(), pause))
            pause = ""
    return words
