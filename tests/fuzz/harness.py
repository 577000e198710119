"""What a parser is to the fuzzer, and what it must do with any input."""

import re
from collections.abc import Callable
from functools import cache
from random import Random
from typing import Any, NamedTuple
from xml.etree import ElementTree

from grognard import GrognardError
from grognard.engine.errors import LONGEST_MESSAGE
from tests.fuzz import mutation

_UNFIT = re.compile(r"[\0-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


class Parser(NamedTuple):
    samples: Callable[[], list]
    """Valid inputs."""
    spoil: Callable[[Random, Any], Any]
    """Makes an input from a sample."""
    read: Callable[[Any], Any]
    """May refuse, with a GrognardError."""
    use: Callable[[Any], object] = lambda _: None
    """What was accepted must work, so this may not."""

    def input(self, chance):
        return self.spoil(chance, chance.choice(self.samples()))

    def swollen(self, chance):
        return mutation.swollen(chance, chance.choice(self.samples()))

    def accepts(self, given):
        try:
            accepted = self.read(given)
        except GrognardError as refusal:
            check_message(str(refusal))
            return False
        self.use(accepted)
        return True


def check_message(message):
    assert 0 < len(message) <= LONGEST_MESSAGE, f"a message of that length: {message[:200]!r}"
    assert not _UNFIT.search(message), f"a message unfit for a terminal: {message[:200]!r}"


def check_svg(picture):
    ElementTree.fromstring(picture.encode())


def of_texts(samples, read, use):
    """A parser of the bytes of text files."""

    def spoil(chance, sample):
        return mutation.file(chance, sample.decode(), [each.decode() for each in encoded()])

    encoded = cache(lambda: [each.encode() for each in samples()])
    return Parser(encoded, spoil, read, use)


def of_documents(samples, load, dump, read, use):
    """A parser of TOML or JSON files, which are mostly changed value by value."""

    def spoil(chance, sample):
        if chance.random() < 0.2:
            return mutation.file(chance, sample.decode())
        return dump(mutation.data(chance, load(sample.decode())))

    return Parser(cache(lambda: [each.encode() for each in samples()]), spoil, read, use)
