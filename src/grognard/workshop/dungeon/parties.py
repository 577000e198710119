"""A group while the stocking goes on, how it stands with others, and how a fight ends."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from grognard.workshop.dungeon.model import Band, Kind, Monsters, Motive

Relation = Literal["friendly", "neutral", "hostile"]


@dataclass(eq=False)
class Party:
    number: int
    bands: dict[Kind, int]
    motive: Motive | None
    placed: bool = False
    room: int = 0
    """0 while it walks."""
    hoards: list[int] = field(default_factory=list)
    trail: list[int] = field(default_factory=list)
    """The rooms that it has crossed since the history last spoke of it."""

    @property
    def heads(self) -> int:
        return sum(self.bands.values())

    @property
    def power(self) -> int:
        """In hundredths, so that no fight hangs on a rounding."""
        return sum(round(kind.power * 100) * heads for kind, heads in self.bands.items())

    @property
    def digs(self) -> bool:
        return any(kind.digs for kind in self.bands)

    @property
    def factions(self) -> set[str]:
        return {kind.faction for kind in self.bands}

    def lose(self, heads: int) -> dict[Kind, int]:
        """The weakest fall first. Returns the fallen."""
        fallen = {}
        for kind in sorted(self.bands, key=lambda kind: kind.power):
            if lost := min(heads, self.bands[kind]):
                fallen[kind], heads = lost, heads - lost
        left = {kind: had - fallen.get(kind, 0) for kind, had in self.bands.items()}
        self.bands = {kind: heads for kind, heads in left.items() if heads}
        return fallen


def added(bands: dict[Kind, int], more: dict[Kind, int]) -> dict[Kind, int]:
    return bands | {kind: bands.get(kind, 0) + heads for kind, heads in more.items()}


def as_bands(bands: dict[Kind, int]) -> tuple[Band, ...]:
    return tuple(Band(kind.name, heads) for kind, heads in bands.items())


class Factions:
    def __init__(self, monsters: Monsters) -> None:
        self._friends = {pair for a, b in monsters.friends for pair in ((a, b), (b, a))}
        self._enemies = {pair for a, b in monsters.enemies for pair in ((a, b), (b, a))}

    def between(self, ours: Iterable[str], theirs: set[str]) -> Relation:
        """One feud makes two mixed groups hostile, and only all being friends makes them so."""
        pairs = {(one, other) for one in ours for other in theirs if one != other}
        if not pairs.isdisjoint(self._enemies):
            return "hostile"
        return "friendly" if pairs <= self._friends else "neutral"


class Outcome(NamedTuple):
    winner: Party
    loser: Party
    winner_loses: int
    loser_loses: int


def outcome(attacker: Party, attack_roll: int, resident: Party, defence_roll: int) -> Outcome:
    attack, defence = 2 * attacker.power * attack_roll, 3 * resident.power * defence_roll
    if resident.placed:
        attack = min(attack, defence)
    winner, loser = (attacker, resident) if attack > defence else (resident, attacker)
    high, low = max(attack, defence), min(attack, defence)
    return Outcome(
        winner,
        loser,
        0 if winner.placed else winner.heads * low // (2 * high),
        loser.heads if high >= 2 * low else (loser.heads + 1) // 2,
    )
