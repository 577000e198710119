"""Wandering monsters, rolled beforehand from the lairs of a stocked dungeon."""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import accumulate
from typing import Annotated

from grognard.engine.codec import Between
from grognard.engine.errors import DataError, quoted
from grognard.kit.words import sentence
from grognard.workshop.dungeon.model import MOST_ROOMS, Dungeon, Kind
from grognard.workshop.dungeon.rolls import Number, Rolls, number_of
from grognard.workshop.time_chart.clock import UNPRINTABLE, Box
from grognard.workshop.time_chart.durations import MINUTE

TURN = 10 * MINUTE
"""An exploring turn."""
MOST_HEADS, MOST_HIT_DICE, MOST_POWER = 20, 20, 1_000_000
_LONGEST_NAME, _HEAVIEST = 80, 1_000_000
_ERRANDS = ("on patrol", "hunting", "fetching water", "foraging", "after loot", "going home")
# By the roll of 2d6, from 2.
_MOODS = (*["attacking"] * 2, *["threatening"] * 2, *["wary"] * 3, *["curious"] * 3, "friendly")

Name = Annotated[str, Between(1, _LONGEST_NAME)]
RoomNumber = Annotated[int, Between(0, 10 * MOST_ROOMS)]


@dataclass(frozen=True)
class Lair:
    """Where wanderers come from. Room 0 is the world outside."""

    kind: Name
    plural: Name
    party: Annotated[str, Between(1, 20)]
    power: Annotated[float, Between(0, MOST_POWER)]
    weight: Annotated[int, Between(1, _HEAVIEST)] = 1
    room: RoomNumber = 0

    def __post_init__(self) -> None:
        if number_of(self.party) is None:
            raise DataError(f"must be dice such as 1d4 or 2d6+1, not {quoted(self.party)}", "party")


@dataclass(frozen=True)
class Wanderers:
    """One group. Its counters are numbered from 1, in the order of `hits`."""

    number: Box
    name: Name
    hits: Annotated[tuple[int, ...], Between(1, MOST_HEADS)]
    room: RoomNumber
    errand: Name
    mood: Name
    distance: Annotated[int, Between(0, 1000)]
    """In squares, when first seen."""

    @property
    def label(self) -> str:
        return f"{len(self.hits)} {self.name}"

    @property
    def account(self) -> str:
        home = f"room {self.room}" if self.room else "outside"
        return f"From {home}, {self.errand}. {sentence(self.mood)}, {self.distance} squares off."

    @property
    def roster(self) -> str:
        return f"Hits, counter by counter: {', '.join(map(str, self.hits))}."


@dataclass
class Wandering:
    """The first `rolled` turns have been rolled for, and gave so many `groups`."""

    seed: Annotated[str, Between(1, 100)]
    chance: Annotated[int, Between(0, 6)]
    rolled: Box = 0
    groups: Box = 0
    cleared: Annotated[list[int], Between(0, 2 * MOST_ROOMS)] = field(default_factory=list)
    lairs: Annotated[tuple[Lair, ...], Between(0, 4 * MOST_ROOMS)] = ()

    @property
    def living(self) -> list[Lair]:
        cleared = set(self.cleared)
        return [lair for lair in self.lairs if lair.room not in cleared]

    @property
    def is_active(self) -> bool:
        cleared = set(self.cleared)
        return self.chance > 0 and any(lair.room not in cleared for lair in self.lairs)

    def roll(self, turns: int, box_seconds: int) -> Iterator[tuple[int, Wanderers]]:
        """The box and the group of each arrival, until `turns` in all have been rolled for.

        Each turn has its own dice, so it matters neither when it is rolled nor how often.
        """
        shares = list(accumulate(lair.weight for lair in self.lairs))
        while self.rolled < turns:
            start, dice = self.rolled * TURN, Rolls(self.seed, f"wanderers {self.rolled}")
            self.rolled += 1
            if dice.roll() <= 6 - self.chance:
                continue
            # Play begins in box 0, so nothing can arrive in it.
            box = max((start + dice.roll(TURN) - 1) // box_seconds, 1)
            lair = self.lairs[bisect_left(shares, dice.roll(shares[-1]))]
            self.groups += 1
            if lair.room not in self.cleared:
                yield box, _group(lair, self.groups, dice)


def _group(lair: Lair, number: int, dice: Rolls) -> Wanderers:
    party = number_of(lair.party)
    assert party is not None
    heads = min(party.rolled(dice), MOST_HEADS)
    hit_dice = min(max(round(lair.power), 1), MOST_HIT_DICE)
    hits = (max(round(_sum(dice, hit_dice) * lair.power / hit_dice), 1) for _ in range(heads))
    name = lair.kind if heads == 1 else lair.plural
    errand, mood = dice.choice(_ERRANDS), _MOODS[_sum(dice, 2) - 2]
    return Wanderers(number, name, tuple(hits), lair.room, errand, mood, _sum(dice, 2))


def _sum(dice: Rolls, count: int) -> int:
    return Number(count, 6, 0).rolled(dice)


def lairs_of(dungeon: Dungeon) -> tuple[Lair, ...]:
    """Up to half of a band goes out. Those that the referee placed stay where he put them."""
    kinds = {kind.name: kind for kind in dungeon.monsters.kinds}
    residents = tuple(
        _lair(kinds[band.kind], f"1d{min(-(-band.heads // 2), MOST_HEADS)}", band.heads, group.room)
        for group in sorted(dungeon.groups, key=lambda group: group.room)
        if not group.placed
        for band in group.bands
    )
    return residents or tuple(
        _lair(kind, kind.number, kind.frequency, 0) for kind in kinds.values() if kind.frequency
    )


def _lair(kind: Kind, party: str, weight: int, room: int) -> Lair:
    name, plural = (UNPRINTABLE.sub(" ", text)[:_LONGEST_NAME] for text in (kind.name, kind.plural))
    return Lair(name, plural, party, min(kind.power, MOST_POWER), min(weight, _HEAVIEST), room)
