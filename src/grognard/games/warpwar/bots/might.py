"""What a ship is worth in a fight, and the odds between two forces."""

from typing import NamedTuple

from grognard.games.warpwar.gunnery import MISSILE_STRENGTH
from grognard.games.warpwar.ships import Parts
from grognard.games.warpwar.state import Position

_STEEPNESS = 3.5


class Hull(NamedTuple):
    """A ship as it is known, or as it is guessed to be."""

    name: str
    parts: Parts
    tech: int
    points: int
    """The damage that would destroy it."""

    @property
    def volley(self) -> int:
        return min(self.parts.pd, self.parts.tubes, self.parts.missiles)

    @property
    def might(self) -> float:
        """By the square law: might adds up over a force, and its square decides a battle."""
        toughness = self.points + min(self.parts.screen, self.parts.pd / 3)
        return float(((punch(self.parts, self.tech) + 0.2) * toughness) ** 0.5)


def hull_of(position: Position, name: str) -> Hull:
    now = position.records[name].now
    return Hull(name, now, position.ships[name].tech, now.points)


def punch(parts: Parts, tech: int) -> float:
    """The hits of a typical round, allowing for missiles that run out and power to manoeuvre."""
    pd = parts.pd
    beam = min(parts.beam, pd)
    by_beam = beam and (beam + tech + 1) * (0.6 + 0.1 * min(pd - beam, 5))
    if not (volley := min(pd, parts.tubes, parts.missiles)):
        return by_beam
    lasting: float = 1 - 0.6 ** (parts.missiles / volley)
    by_missiles = volley * (MISSILE_STRENGTH + tech + 0.7) * (0.8 + 0.06 * min(pd - volley, 5))
    return max(by_beam, by_missiles * lasting + by_beam * (1 - lasting))


def odds(mine: float, theirs: float) -> float:
    """The chance that a force of this might beats a force of that."""
    if not theirs:
        return float(mine > 0)
    lead: float = (mine / theirs) ** _STEEPNESS
    return lead / (1 + lead)
