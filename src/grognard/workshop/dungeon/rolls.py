"""The dungeon's dice, and a group's size written as dice."""

import random
import re
from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from grognard.engine.dice import dice_key

T = TypeVar("T")
MOST_HEADS = 500


class Rolls:
    """Uses only `random()`, the one method whose results Python promises never to change."""

    def __init__(self, seed: str, purpose: str) -> None:
        self._fraction = random.Random(int.from_bytes(dice_key(seed, [purpose]))).random

    def roll(self, sides: int = 6) -> int:
        return int(self._fraction() * sides) + 1

    def between(self, low: int, high: int) -> int:
        return low + self.roll(high - low + 1) - 1

    def choice(self, options: Sequence[T]) -> T:
        return options[self.roll(len(options)) - 1]

    def weighted(self, options: Sequence[T], weights: Sequence[int]) -> T:
        left, index = self.roll(sum(weights)), 0
        while (left := left - weights[index]) > 0:
            index += 1
        return options[index]

    def shuffled(self, options: Sequence[T]) -> list[T]:
        return sorted(options, key=lambda _: self._fraction())


class Number(NamedTuple):
    dice: int
    sides: int
    plus: int

    def rolled(self, rolls: Rolls) -> int:
        return max(1, sum(rolls.roll(self.sides) for _ in range(self.dice)) + self.plus)

    def __str__(self) -> str:
        if not self.dice:
            return str(self.plus)
        return f"{self.dice}d{self.sides}{self.plus:+}".removesuffix("+0")


def number_of(text: str) -> Number | None:
    """Reads 3, 2d6+1 or 2-8, if it can give from one head to `MOST_HEADS`."""
    text = re.sub("[\u2010-\u2015\u2212]| to ", "-", text.lower())
    text = re.sub(r"\s*([-+d])\s*", r"\1", text).strip()
    if found := re.fullmatch(r"([0-9]{0,2})d([1-9][0-9]{0,2})([-+][0-9]{1,3})?", text):
        number = Number(int(found[1] or 1), int(found[2]), int(found[3] or 0))
    elif found := re.fullmatch(r"([0-9]{1,3})-([0-9]{1,3})", text):
        low, high = int(found[1]), int(found[2])
        if low > high:
            return None
        number = Number(1, high - low + 1, low - 1)
    elif found := re.fullmatch(r"([0-9]{1,3})([.,]0{1,2})?", text):
        number = Number(0, 1, int(found[1]))
    else:
        return None
    return number if 1 <= number.dice * number.sides + number.plus <= MOST_HEADS else None
