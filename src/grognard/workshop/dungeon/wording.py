"""Names and numbers as the key and the history write them."""

import re
from collections.abc import Iterable

from grognard.kit.words import listed
from grognard.workshop.dungeon.model import Band, Monsters

_SMALL = (
    "no one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_PLURALS = (
    (r"\b(wo|fish|lizard|cave|beast|swords|bow|mer)?man$", r"\1men"),
    (r"(el|ol|war|al)f$", r"\1ves"),
    (r"thief$", "thieves"),
    (r"(folk|kin|dead)$", r"\1"),
    (r"([^aeiou])y$", r"\1ies"),
    (r"(ss|us|x|z|ch|sh)$", r"\1es"),
    (r"s?$", "s"),
)


def tidy(text: str) -> str:
    """On one line, without the characters that no page or picture may hold."""
    text = re.sub("[\u200b\ufeff]", "", text)
    return " ".join(re.sub("[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]", " ", text).split())


def plural_of(name: str) -> str:
    ending, plural = next(rule for rule in _PLURALS if re.search(rule[0], name))
    return re.sub(ending, plural, name, count=1)


def spelt(number: int) -> str:
    if number < 20:
        return _SMALL.split()[number]
    if number > 99:
        return str(number)
    tens = _TENS.split()[number // 10 - 2]
    return f"{tens}-{spelt(number % 10)}" if number % 10 else tens


def in_figures(bands: Iterable[Band], monsters: Monsters) -> str:
    return listed(monsters.kind(band.kind).counted(band.heads) for band in bands)


def rooms_named(numbers: Iterable[int]) -> str:
    names = [str(number) for number in dict.fromkeys(numbers)]
    return f"{'room' if len(names) == 1 else 'rooms'} {listed(names)}"
