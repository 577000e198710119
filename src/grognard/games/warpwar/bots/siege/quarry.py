"""What fire at one dice-run Kchul ship is worth, and how ground fire is shared among them all."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from grognard.games.warpwar.bots.siege.odds import FIRING_GUN, Sights, Stance, moves
from grognard.games.warpwar.gunnery import MISSILE_STRENGTH
from grognard.games.warpwar.ships import Parts

Hits = tuple[int, ...]
"""The hits planned on a ship, in each of its postures."""

_WOUND = 0.8
"""What damage short of a kill counts for, since some of it will be repaired."""


class Posture(NamedTuple):
    stance: Stance
    screen: int
    hull: int
    """The damage that destroys it, once this round's missiles have left."""


@dataclass(frozen=True, eq=False)
class Quarry:
    sights: Sights
    postures: tuple[Posture, ...]
    chances: tuple[float, ...]

    @property
    def unharmed(self) -> Hits:
        return (0,) * len(self.postures)


@lru_cache(4096)
def quarry_of(sights: Sights, now: Parts, tech: int, has_ships: bool) -> Quarry:
    found: dict[Posture, float] = defaultdict(float)
    for move, chance in moves(sights, now, has_ships).items():
        hull = now.plus("missiles", -move.missiles).points
        found[Posture(move.stance, move.screen and move.screen + tech, hull)] += chance
    return Quarry(sights, tuple(found), tuple(found.values()))


@lru_cache(65536)
def _shot(quarry: Quarry, firer: Stance, strength: int) -> Hits:
    return tuple(quarry.sights.hits(firer, strength, each.stance) for each in quarry.postures)


def struck(quarry: Quarry, hits: Hits, firer: Stance, strength: int, number: int = 1) -> Hits:
    more = _shot(quarry, firer, strength)
    return tuple([old + number * new for old, new in zip(hits, more, strict=True)])


def harm(quarry: Quarry, hits: Hits) -> float:
    """The mean share of the ship that these hits put out of the fight."""
    total = 0.0
    for (_, screen, hull), chance, taken in zip(quarry.postures, quarry.chances, hits, strict=True):
        if (through := taken - screen) > 0:
            total += chance if through >= hull else chance * _WOUND * through / hull
    return total


@lru_cache(65536)
def gain(quarry: Quarry, hits: Hits, firer: Stance, strength: int, number: int = 1) -> float:
    return harm(quarry, struck(quarry, hits, firer, strength, number)) - harm(quarry, hits)


class Step(NamedTuple):
    """Some more guns or missiles, and the harm that each of them adds."""

    each: float
    number: int
    speed: int = 0


def under_guns(quarry: Quarry, hits: Hits, guns: int, tech: int, one_beam: bool) -> Hits:
    if one_beam and guns:
        return struck(quarry, hits, FIRING_GUN, guns + tech)
    return struck(quarry, hits, FIRING_GUN, 1 + tech, guns)


@lru_cache(16384)
def gun_steps(quarry: Quarry, hits: Hits, tech: int, one_beam: bool) -> tuple[Step, ...]:
    """The sizes of battery that are worth having, the best bargain first."""
    most = max(each.screen + each.hull for each in quarry.postures)
    harms = [harm(quarry, under_guns(quarry, hits, n, tech, one_beam)) for n in range(most + 1)]
    steps, guns = [], 0
    while guns < most:
        step = max(
            Step((harms[guns + more] - harms[guns]) / more, more)
            for more in range(1, most - guns + 1)
        )
        if step.each <= 0:
            break
        steps.append(step)
        guns += step.number
    return tuple(steps)


@lru_cache(16384)
def missile_steps(quarry: Quarry, hits: Hits, tech: int, salvos: int) -> tuple[Step, ...]:
    """Up to so many salvos, each the best bargain once those before it are launched."""
    strength, before = MISSILE_STRENGTH + tech, harm(quarry, hits)
    best, after = Step(0, 0), hits
    for speed in range(1, quarry.sights.missile_speed + 1):
        firer = Stance("attack", speed)
        rows = zip(quarry.postures, hits, _shot(quarry, firer, strength), strict=True)
        # Only a salvo that is just enough for a kill, in some posture, can be the best.
        for number in {-((old - p.screen - p.hull) // new) for p, old, new in rows if new}:
            if number > 0:
                tried = struck(quarry, hits, firer, strength, number)
                if (each := (harm(quarry, tried) - before) / number) > best.each:
                    best, after = Step(each, number, speed), tried
    if not best.number:
        return ()
    return (best, *(missile_steps(quarry, after, tech, salvos - 1) if salvos > 1 else ()))


def bargains(
    steps: Mapping[str, Iterable[Step]], worths: Mapping[str, float]
) -> list[tuple[str, Step]]:
    """Every ship's steps, by what they are worth. None comes before those that it builds on."""
    found = []
    for name, own in steps.items():
        most = 1.0
        for step in own:
            most = min(most, step.each)
            found.append((name, Step(most * worths[name], step.number, step.speed)))
    return sorted(found, key=lambda each: -each[1].each)
