"""Reading a line from left to right: its units, places, coasts and powers."""

from collections.abc import Container

from grognard.engine.errors import quoted
from grognard.games.diplomacy.board import ARMY, ARMY_FLEET, FLEET, Board
from grognard.games.diplomacy.reading.names import powers_of, provinces_of
from grognard.games.diplomacy.reading.words import (
    ARMIES,
    DASH,
    END,
    FLEETS,
    KEYWORDS,
    SLASH,
    Word,
    words_of,
)
from grognard.kit.words import listed

_COMPASS = {
    spelling: f"{point[0]}c"
    for point in ("north", "south", "east", "west")
    for spelling in (point[0], point, f"{point}ern")
}
_COASTS = {coast: coast for coast in _COMPASS.values()}
_COASTS |= {f"{point}coast": coast for point, coast in _COMPASS.items()}


class Unreadable(Exception):
    def __init__(self, problem: str, *spellings: str) -> None:
        self.problem, self.spellings = problem, spellings
        """Of a name that is no province's."""

    def explained(self, board: Board) -> str:
        """With guesses at what was meant, which take far longer than reading does."""
        if not self.spellings:
            return self.problem
        guesses = [board.name(code) for code in provinces_of(board).like(*self.spellings)]
        guesses = guesses or powers_of(board).like(*self.spellings)
        return self.problem + (f" Did you mean {listed(guesses, 'or')}?" if guesses else "")


class Cursor:
    """A method that finds nothing leaves the cursor where it was, or raises Unreadable."""

    def __init__(self, board: Board, line: str) -> None:
        self.board, self.line, self.words, self.at = board, line, words_of(line), 0
        self.provinces, self.powers = provinces_of(board), powers_of(board)

    def peek(self, ahead: int = 0) -> str:
        """Nothing is seen past a semicolon."""
        coming = self.words[self.at : self.at + ahead + 1]
        if len(coming) <= ahead or any(";" in word.pause for word in coming):
            return END
        return coming[-1].text

    @property
    def pause(self) -> str:
        return self.words[self.at].pause if self.more else ";"

    @property
    def more(self) -> bool:
        return self.at < len(self.words)

    def cross(self) -> None:
        """Begin afresh, on the far side of any punctuation."""
        if self.more:
            self.words[self.at] = self.words[self.at]._replace(pause="")

    def take(self, *phrase: Container[str] | str) -> bool:
        for ahead, wanted in enumerate(phrase):
            word = self.peek(ahead)
            if word != wanted if isinstance(wanted, str) else word not in wanted:
                return False
        self.at += len(phrase)
        return True

    def written(self, start: int, end: int) -> str:
        """Those words as they were typed."""
        words: list[Word] = self.words[start:end]
        if not words:
            return ""
        text = self.line[words[0].start : words[-1].end]
        return text + ")" * (text.count("(") > text.count(")"))

    def kind(self) -> str:
        if self.take(ARMIES, SLASH, FLEETS) or self.take({"af", "armyfleet"}):
            return ARMY_FLEET
        if self.take("army", "fleet") or self.take("army", DASH, "fleet"):
            return ARMY_FLEET
        return ARMY if self.take(ARMIES) else FLEET if self.take(FLEETS) else ""

    def unit(self, *, any_coast: bool = True) -> tuple[str, str]:
        """A kind, which may be left out, and a place."""
        kind = ""
        if self.provinces.match(self.words, self.at, exactly=True)[1] < self.at + 2:
            if self.peek(1) in ("army", "fleet", "new", "f", "af") or self.peek() in ("the", "an"):
                self.take({"the", "an", "a", "my"})
            self.take("new")
            kind = self.kind()
        if kind and not self.sees_place():
            self.take({"in", "at", "on", "from"})
        return kind, self.place(any_coast=any_coast or kind == ARMY)

    def power(self, *, exactly: bool = True) -> str:
        """Not if the words are the start of a province's name, as in "English Channel"."""
        start = self.at + (self.peek() == "the")
        found, end = self.powers.match(self.words, start, exactly=exactly)
        if len(found) != 1 or not self.peek() or self.provinces.match(self.words, start)[1] > end:
            return ""
        self.at = end
        return next(iter(found))

    def sees_kind(self) -> bool:
        return self.peek() in ARMIES or self.peek() in FLEETS or self.peek() == "af"

    def sees_place(self) -> bool:
        start = self.at + (self.peek() == "the")
        return bool(self.peek() and self.provinces.match(self.words, start)[0])

    def place(self, *, any_coast: bool = False) -> str:
        """With `any_coast`, a coast that the province lacks is no fault, and is dropped."""
        start = self.at
        self.take("the")
        if not ((coast := self._compass()) and self.take("of")):
            coast, self.at = "", start
        province, joined = self._province()
        berths = self.board.berths[province]
        coast = coast or joined or self._coast(has_coasts=province not in berths and bool(berths))
        if not coast or province in berths or not berths:
            return province
        if f"{province}/{coast}" in berths:
            return f"{province}/{coast}"
        if any_coast:
            return province
        choice = listed(map(self.board.short, berths), "or")
        raise Unreadable(f"{self.board.name(province)} has no such coast. Write {choice}.")

    def _province(self) -> tuple[str, str]:
        """And its coast, if the two are written as one word."""
        if self.peek() == "the" and not self.provinces.match(self.words, self.at, exactly=True)[0]:
            self.at += 1
        start, word = self.at, self.peek()
        if not word or "," in self.pause:
            raise Unreadable("A province is missing at the end.")
        (found, end), coast = self.provinces.match(self.words, start), ""
        for last in range(start, min(start + 2, len(self.words))):
            tail = self.words[last]
            if last >= end and tail.text[-2:] in _COASTS and tail.text[:-2]:
                stem = [*self.words[start:last], tail._replace(text=tail.text[:-2])]
                named, length = self.provinces.match(stem, 0, exactly=True)
                if length == len(stem):
                    found, end, coast = named, last + 1, tail.text[-2:]
        self.at = max(end, start + 1)
        name = quoted(self.written(start, self.at))
        if len(found) > 1:
            candidates = sorted(map(self.board.name, found))
            raise Unreadable(f"{name} could be {listed(candidates, 'or')}.")
        if found:
            return next(iter(found)), coast
        if word in KEYWORDS or not word.isalnum():
            raise Unreadable(f"A province is missing before {name}.")
        following = self.peek() if self.peek().isalpha() and self.peek() not in KEYWORDS else ""
        raise Unreadable(f"There is no province {name}.", *{word, word + following})

    def _compass(self) -> str:
        word = self.peek()
        if self.take(_COASTS):
            self.take("coast")
            return _COASTS[word]
        return _COMPASS[word] if self.take(_COMPASS, {"coast", "c"}) else ""

    def _coast(self, *, has_coasts: bool) -> str:
        start = self.at
        is_marked = self.take(SLASH) or (has_coasts and "(" in self.pause)
        if not is_marked:
            self.take({DASH, "on"})
            self.take("the")
        if (coast := self._compass()) and self.peek() != "of":
            return coast
        if is_marked and (word := self.peek()) in _COMPASS and self.take(word):
            return _COMPASS[word]
        self.at = start
        return ""
