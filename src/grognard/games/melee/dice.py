"""Melee's rolls: so many dice and so much more, and the roll to hit."""

from collections.abc import Mapping
from functools import cache
from typing import Literal, NamedTuple

from grognard.engine.events import Referee
from grognard.engine.luck import added

Mishap = Literal["", "drop", "break"]
_MISHAPS: Mapping[int, Mishap] = {17: "drop", 18: "break"}


class Damage(NamedTuple):
    dice: int
    adds: int = 0

    @classmethod
    def read(cls, text: str) -> "Damage":
        dice, _, adds = text.partition("d")
        return cls(int(dice or 0), int(adds or 0))

    def __str__(self) -> str:
        return f"{self.dice}d{self.adds:+}" if self.adds else f"{self.dice}d"

    @property
    def mean(self) -> float:
        return 3.5 * self.dice + self.adds


class Result(NamedTuple):
    times: int
    """What the damage is multiplied by, which is 0 for a miss."""
    mishap: Mishap = ""


def total(referee: Referee, dice: int) -> int:
    return sum(referee.roll() for _ in range(dice))


@cache
def ways(dice: int) -> Mapping[int, int]:
    """In how many ways each total comes."""
    return {n: int(weight) for n, weight in enumerate(added([[1] * 6] * dice), dice)}


def to_hit(rolled: int, needed: int, dice: int = 3) -> Result:
    if dice == 4:
        return Result(int(rolled <= min(needed, 19)))
    if rolled <= 5:
        return Result(6 - rolled)
    return Result(int(rolled <= min(needed, 15)), _MISHAPS.get(rolled, ""))


def to_miss(rolled: int, needed: int) -> Result:
    """For a friend who is in the way."""
    if rolled in _MISHAPS:
        return Result(0, _MISHAPS[rolled])
    return Result(rolled - 13 if rolled >= 14 else int(rolled > max(needed, 5)))


@cache
def hitting_ways(needed: int, dice: int = 3) -> int:
    return sum(n for rolled, n in ways(dice).items() if to_hit(rolled, needed, dice).times)


def chance_to_hit_a_friend(needed: int) -> float:
    return sum(n for rolled, n in ways(3).items() if to_miss(rolled, needed).times) / 6**3


def chance_within(dice: int, most: int) -> float:
    return sum(n for rolled, n in ways(dice).items() if rolled <= most) / int(6**dice)
