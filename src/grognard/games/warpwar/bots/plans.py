"""A round of combat in the lean form that the matrix game needs: plans, fleets and the table."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from grognard.games.warpwar.bots.might import Hull
from grognard.games.warpwar.combat_table import BONUS, WIDEST, CombatTable
from grognard.games.warpwar.orders import Tactic

_KILL = 0.25
"""The share of a ship's worth that goes only with its last point."""
MISSILE_COST = 0.12
"""What firing one costs, in might."""


class Shots(NamedTuple):
    """A beam or some missiles, at a ship known by its place in the other fleet."""

    target: int
    tactic: Tactic
    drive: int
    strength: int
    number: int


class Stance(NamedTuple):
    """One ship's orders."""

    tactic: Tactic
    drive: int
    beam: int = 0
    screen: int = 0
    shots: tuple[Shots, ...] = ()


Plan = tuple[Stance, ...]
Forecast = Sequence[tuple[Plan, float]]
"""Plans, each with its chance."""


@dataclass
class Fleet:
    hulls: list[Hull]
    escapes: dict[int, float] = field(default_factory=dict)
    """For the ships that may retreat, what getting away is worth."""
    fixed: dict[int, Stance] = field(default_factory=dict)
    """Orders that are given already."""

    def __post_init__(self) -> None:
        self.worths = [hull.might + hull.points / 4 for hull in self.hulls]

    def loss(self, ship: int, hits: int, screen: int) -> float:
        hull = self.hulls[ship]
        damage = hits - (screen and screen + hull.tech)
        if damage <= 0:
            return 0
        return self.worths[ship] * (
            1 if damage >= hull.points else (1 - _KILL) * damage / hull.points
        )


class Gunnery(NamedTuple):
    """The combat table, by the firer's tactic, the target's, and the difference of their drives."""

    bonuses: dict[tuple[str, str], dict[int, int]]
    """Only where it hits."""
    holds: dict[str, set[int]]
    """Where a beam stops a retreat."""

    def hits(self, shots: Shots, tactic: Tactic, drive: int) -> int:
        bonus = self.bonuses[shots.tactic, tactic].get(shots.drive - drive)
        return 0 if bonus is None else shots.number * (shots.strength + bonus)


@lru_cache(maxsize=16)
def gunnery_of(table: CombatTable) -> Gunnery:
    tactics, gaps = ("attack", "dodge", "retreat"), range(-2 * WIDEST, 2 * WIDEST + 1)
    bonuses = {
        (own, other): {n: BONUS[r] for n in gaps if (r := table.result(own, n, other)) in BONUS}
        for own in tactics
        for other in tactics
    }
    holds = {
        own: {n for n in gaps if table.result(own, n, "retreat") != "escapes"} for own in tactics
    }
    return Gunnery(bonuses, holds)
