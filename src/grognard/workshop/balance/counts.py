"""What the games of one trial add up to. Its size does not depend on how many there were."""

import copy
from dataclasses import dataclass, field
from typing import TypeVar

from grognard.workshop.balance.playing import Played

MOST_FAULTS_LISTED = 20

K = TypeVar("K")


@dataclass(frozen=True)
class Fault:
    seed: str
    error: str


@dataclass
class Level:
    name: str
    winner: str | None
    first_seed: str
    games: int = 0


@dataclass
class Counts:
    games: int = 0
    """Those that finished."""
    crashes: int = 0
    wins: dict[str, int] = field(default_factory=dict)
    levels: list[Level] = field(default_factory=list)
    lengths: dict[str, int] = field(default_factory=dict)
    totals: dict[str, int] = field(default_factory=dict)
    squares: dict[str, int] = field(default_factory=dict)
    losses: dict[str, dict[str, int]] = field(default_factory=dict)
    """By kind, then by cell."""
    faults: list[Fault] = field(default_factory=list)

    @property
    def tried(self) -> int:
        return self.games + self.crashes

    def add(self, played: Played) -> None:
        if played.fault:
            self.crashes += 1
            if len(self.faults) < MOST_FAULTS_LISTED:
                self.faults.append(Fault(played.seed, played.fault))
            return
        self.games += 1
        if played.winner is not None:
            _raise(self.wins, played.winner)
        self._level(played).games += 1
        _raise(self.lengths, str(played.turns))
        for name, value in played.tallies.items():
            _raise(self.totals, name, value)
            _raise(self.squares, name, value**2)
        for kind, cell in played.losses:
            _raise(self.losses.setdefault(kind, {}), cell)

    def copy(self) -> "Counts":
        twin = Counts(**{name: copy.copy(value) for name, value in vars(self).items()})
        twin.levels = [copy.copy(level) for level in self.levels]
        twin.losses = {kind: dict(cells) for kind, cells in self.losses.items()}
        return twin

    def _level(self, played: Played) -> Level:
        for level in self.levels:
            if (level.name, level.winner) == (played.level, played.winner):
                return level
        self.levels.append(Level(played.level, played.winner, played.seed))
        return self.levels[-1]


def _raise(counts: dict[K, int], key: K, by: int = 1) -> None:
    counts[key] = counts.get(key, 0) + by
