"""A whole text, line by line: whose orders they are, and what in it is not an order."""

from typing import NamedTuple

from grognard.games.diplomacy.board import Board
from grognard.games.diplomacy.orders import Order, exact
from grognard.games.diplomacy.reading import grammar, pasted
from grognard.games.diplomacy.reading.cursor import Cursor, Unreadable
from grognard.games.diplomacy.reading.words import (
    COLON,
    DASH,
    RESULTS,
    SLASH,
    TOWARDS,
    VERBS,
    WAIVES,
    tidy,
)

_MOST_EXPLAINED = 100
_LONGEST_LABEL, _LONGEST_COURTESY, _LONGEST_NAME = 12, 8, 3
"""In words."""


class Reading(NamedTuple):
    text: str
    """The part of what was typed that this is a reading of."""
    order: Order | None
    problem: str = ""
    """Why it is not an order."""
    power: str = ""
    """The power that the text itself says is giving it, if it says."""
    line: int = 1
    passed_over: bool = False
    """Whether it is plainly no order and hides none, like a greeting or a mail's header."""


class Sheet:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.readings: list[Reading] = []
        self._number = self._faults = 0
        self._power = ""
        self._listing = ""
        """The verb of a heading such as "Builds:"."""
        self._is_signed = False

    def read(self, line: str) -> None:
        self._number += 1
        line = tidy(line).strip()
        if order := exact(self.board, line):
            self._listing = ""
            self._add(line, order)
            return
        self._is_signed |= pasted.is_signature_rule(line)
        if pasted.is_header(line) and not self._hides_order(line):
            self._pass_over(line)
            return
        line, struck = pasted.without_struck(pasted.without_stamp(line))
        line, comment = pasted.split_comment(pasted.without_results(line))
        self._read_clauses(Cursor(self.board, line))
        for text in struck:
            self._pass_over(text)
        if comment:
            self._read_comment(comment, is_alone=not line.strip())

    def _read_comment(self, comment: str, *, is_alone: bool) -> None:
        """A # also begins a heading, in Markdown."""
        words = Cursor(self.board, comment)
        if is_alone and self._heading(words, len(words.words)):
            return
        if self._hides_order(comment):
            self._add(comment, None, "An order in a comment is not taken. Move it or delete it.")
        else:
            self._pass_over(comment)

    def _read_clauses(self, words: Cursor) -> None:
        listing = self._listing
        while self._skip_ornaments(words):
            start = words.at
            near = min(start + _LONGEST_LABEL + 1, len(words.words))
            if self._label(words) or self._heading(words, _clause_end(words, start + 1, near)):
                listing = self._listing
                continue
            try:
                orders, listing = self._orders(words, listing)
            except Unreadable as fault:
                words.at = _clause_end(words, max(words.at, start + 1))
                self._not_an_order(words, start, fault)
                continue
            self._listing = self._listing if listing else ""
            for order in orders:
                self._add(words.written(start, words.at), order)
            _ = words.take(RESULTS) or words.take({DASH, COLON}, RESULTS)

    @staticmethod
    def _skip_ornaments(words: Cursor) -> bool:
        """Bullets, quote marks and numbering. False at the end of the line."""
        while words.more:
            words.cross()
            word, is_last = words.peek(), words.at + 1 == len(words.words)
            is_lettered = len(word) == 1 and not is_last and words.words[words.at + 1].pause == ")"
            is_numbered = (word.isdigit() and not is_last) or (is_lettered and not words.at)
            if not (is_numbered or word in (DASH, COLON, SLASH, "and")):
                return True
            words.at += 1
        return False

    def _orders(self, words: Cursor, listing: str) -> tuple[list[Order], str]:
        """An order that runs on into something else may have been cut short, so it is not taken."""
        start = words.at
        power = words.power()
        if power in self.board.powers and _sees_order(words):
            self._power = power
            self._skip_ornaments(words)
        else:
            words.at = start
        orders, listing = grammar.orders(words, listing)
        end = words.at
        if not words.pause and not words.take(RESULTS) and not words.take({DASH, COLON}, RESULTS):
            self._check_sequel(words, listing)
        words.at = end
        return orders, listing

    def _check_sequel(self, words: Cursor, listing: str) -> None:
        end = words.at
        while words.peek() in (DASH, SLASH, "and") or words.peek().isdigit():
            words.at += 1
        if not words.more or words.sees_kind() or (words.power() and _sees_order(words)):
            return
        try:
            grammar.orders(words, listing)
        except Unreadable as fault:
            rest = words.written(end, min(_clause_end(words, end + 1), end + _LONGEST_LABEL))
            words.at = max(words.at, end + 1)
            hint = fault.spellings if words.words[end].text in TOWARDS else ()
            raise Unreadable(f"It runs on into {rest[:40]!r}, which is no order.", *hint) from None

    def _label(self, words: Cursor) -> bool:
        """What comes before a colon: a power, a title or a speaker's name."""
        start = words.at
        near = [word.text for word in words.words[start : start + _LONGEST_LABEL]]
        if COLON not in near:
            return False
        colon = start + near.index(COLON)
        if self._heading(words, colon):
            return True
        if _clause_end(words, start + 1, colon, ",;") < colon or not self._is_idle(words, colon):
            return False
        if colon + 1 == len(words.words):
            if guess := words.powers.like("".join(near[: colon - start])):
                self._power, words.at = "", colon
                self._add(words.written(start, colon), None, f"Did you mean {guess[0]}?")
                return True
        elif words.sees_place() and words.words[colon + 1].text in VERBS | TOWARDS:
            return False
        self._power, words.at = "", colon  # somebody else is speaking
        self._pass_over(words.written(start, colon))
        return True

    def _heading(self, words: Cursor, end: int) -> bool:
        """Such as "England", "Builds" or "French orders for Spring 1901"."""
        start, power, verb, has_title = words.at, "", "", False
        is_label = end < len(words.words) and words.words[end].text == COLON
        while words.at < end <= start + _LONGEST_LABEL:
            word = words.words[words.at]
            is_short = is_label and end == start + 1 and len(word.text) > 2
            if not power and (named := words.power(exactly=not is_short)) in self.board.powers:
                power = named
            elif word.text in pasted.TITLE_WORDS or pasted.DATE.fullmatch(word.text):
                words.at, has_title = words.at + 1, True
            elif (is_label or word.text.endswith("s")) and (named := grammar.list_verb(words)):
                verb = named
            elif word.text in (DASH, COLON):
                words.at += 1
            elif power and "(" in word.pause and self._is_idle(words, end):
                words.at = end  # the player's name
            else:
                break
        if words.at < end or not (power or verb or has_title):
            words.at = start
            return False
        if power and "(" in words.pause and self._is_idle(words, len(words.words)):
            words.at = len(words.words)
        self._power, self._listing = power or self._power, verb
        if has_title:
            self._pass_over(words.written(start, end))
        return True

    def _not_an_order(self, words: Cursor, start: int, fault: Unreadable) -> None:
        end, first = words.at, words.words[start].text
        words.at = start
        is_courtesy = first in pasted.OPENINGS or first in pasted.CLOSINGS or self._is_signed
        if is_courtesy and end - start <= _LONGEST_COURTESY and self._is_idle(words, end):
            self._is_signed |= first in pasted.CLOSINGS
            self._pass_over(words.written(start, end))
        else:
            if first in pasted.DOUBTS:  # a condition governs the rest of its line
                end, fault = len(words.words), Unreadable("An order takes no ifs or buts.")
            elif end - start > _LONGEST_NAME and self._is_idle(words, end):
                fault = Unreadable("It is not an order. Delete it, or put # before it.")
            self._faults += 1
            why = fault.explained(self.board) if self._faults <= _MOST_EXPLAINED else fault.problem
            self._add(words.written(start, end), None, why)
        words.at = end

    @staticmethod
    def _is_idle(words: Cursor, end: int) -> bool:
        """Whether the words from here to there could be no part of an order."""
        if end - words.at > _LONGEST_LABEL:
            return False
        texts = [word.text for word in words.words[words.at : end]]
        if any(text in pasted.DOUBTS or (text in VERBS and len(text) > 1) for text in texts):
            return False
        places = sum(bool(words.provinces.match(words.words, at)[0]) for at in range(words.at, end))
        if words.sees_kind() and len(texts) > 1:
            return False
        return not places or (
            len(texts) == 1
            or (places == 1 and VERBS.isdisjoint(texts) and TOWARDS.isdisjoint(texts))
        )

    def _hides_order(self, line: str) -> bool:
        words = Cursor(self.board, line)
        while words.more:
            start = words.at
            words.cross()
            try:
                if words.sees_place() or words.peek() in VERBS:
                    grammar.orders(words, "")
                    return True
            except Unreadable:
                pass
            words.at = max(words.at, start + 1)
        return False

    def _add(self, text: str, order: Order | None, problem: str = "") -> None:
        self._is_signed &= order is None
        self.readings.append(Reading(text, order, problem, self._power, self._number))

    def _pass_over(self, text: str) -> None:
        reading = Reading(text, None, "It is not an order.", self._power, self._number, True)
        self.readings.append(reading)


def _sees_order(words: Cursor) -> bool:
    """After a power's name. "English - Bel" is a move from the Channel."""
    start = words.at
    has_dash = words.take({DASH, COLON})
    sees = words.sees_kind() or words.peek() in WAIVES or bool(grammar.list_verb(words))
    sees = sees or (not has_dash and words.sees_place())
    words.at = start
    return sees


def _clause_end(words: Cursor, at: int, limit: int | None = None, marks: str = ",;.") -> int:
    """The next comma or full stop. The dot of "St. Petersburg" is none."""
    limit = len(words.words) if limit is None else limit
    while at < limit:
        before, word = words.words[at - 1], words.words[at]
        is_abbreviated = (len(before.text) < 3 and before.text != "h") or word.text in TOWARDS
        if any(mark in marks and not (mark == "." and is_abbreviated) for mark in word.pause):
            break
        at += 1
    return min(at, limit)
