"""A cursor over the words of a typed action."""

import re
from collections.abc import Collection

from grognard.engine.errors import IllegalAction, quoted
from grognard.kit.words import plain


class Words:
    def __init__(self, text: str) -> None:
        # A dash is a mere separator, but -1 must not be read as 1.
        text = re.sub(r"(?<=\s)[-\u2212](?=[0-9]{1,3}\b)", "minus ", text)
        text = plain(text).replace("\N{MULTIPLICATION SIGN}", "x")
        text = re.sub(r"(?<=[0-9]) ?[x*] ?(?=[0-9])", "x", text)
        self._left = re.sub(r"[,;:+=()]", " ", text).split()[::-1]

    @property
    def next(self) -> str:
        return self._left[-1] if self._left else ""

    @property
    def after_next(self) -> str:
        return self._left[-2] if len(self._left) > 1 else ""

    def pop(self) -> str:
        return self._left.pop()

    def take(self, *words: str) -> str:
        """The next word, if it is one of these."""
        return self.pop() if self.next in words else ""

    def take_phrase(self, phrase: str) -> bool:
        wanted = Words(phrase)._left
        if found := self._left[-len(wanted) :] == wanted:
            del self._left[-len(wanted) :]
        return found

    def one_of(self, words: Collection[str], expected: str = "") -> str:
        if self.next not in words:
            raise self.refusal(expected or " or ".join(words))
        return self.pop()

    def number(self) -> int:
        if not re.fullmatch("[0-9]{1,4}", self.next):
            raise self.refusal("a number from 0 to 9999")
        return int(self.pop())

    def labelled(self, labels: Collection[str]) -> tuple[str, int] | None:
        """A label and its number, with or without a space between."""
        if self.next in labels:
            return self.pop(), self.number()
        found = re.fullmatch("([a-z/]+)([0-9]{1,4})", self.next)
        if not found or found[1] not in labels:
            return None
        self.pop()
        return found[1], int(found[2])

    def rest(self) -> str:
        words, self._left = self._left, []
        return " ".join(reversed(words))

    def finish(self) -> None:
        if self._left:
            raise self.refusal("nothing more")

    def refusal(self, expected: str) -> IllegalAction:
        found = quoted(self.next) if self._left else "nothing"
        return IllegalAction(f"Expected {expected}, but found {found}.")
