"""The whole plans that a side might follow in a round of a match, and what one does to another."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from grognard.games.warpwar.bots.siege.odds import FIRING_GUN, Sights, Stance
from grognard.games.warpwar.gunnery import MISSILE_STRENGTH
from grognard.games.warpwar.orders import GUNS, Order, Salvo
from grognard.games.warpwar.ships import Parts

IDLE_GUN = Stance("retreat", 0)

# In build points.
_A_MISSILE = 0.35
_A_GUN = 1.5
_A_KILL = 0.3
"""What a kill is worth beyond the damage, as a share of the ship."""


class Hull(NamedTuple):
    name: str
    now: Parts
    tech: int


@dataclass(frozen=True)
class Force:
    """One side, as it is known or guessed. The ship that its enemy would aim at comes first."""

    hulls: tuple[Hull, ...]
    may_ram: bool
    worth: float = 1
    """Of a point of damage to its ships."""
    guns: int = 0
    """Those in sight."""
    missiles: int = 0
    missile_tech: int = 0


class Scheme(NamedTuple):
    """Every ship takes one stance, and aims alike. Ground missiles are a matter apart."""

    stance: Stance
    speed: int = 0
    """Of the ships' missiles."""
    target: str = ""
    launch: int = 0
    """The speed of the ground missiles, if any go up."""


def schemes(sights: Sights, own: Force, enemy: Force, step: int) -> list[Scheme]:
    """`step` is the gap between the drives and speeds that are tried."""
    fastest = min(12, max((hull.now.pd for hull in own.hulls), default=0))
    drives = sorted({*range(0, fastest + 1, step), min(fastest, sights.missile_speed - 1)})
    stances = [Stance("dodge", drive) for drive in drives]
    if any(hull.now.beam for hull in own.hulls):
        stances += [Stance("attack", drive) for drive in drives]
    has_tubes = any(hull.now.tubes and hull.now.missiles for hull in own.hulls)
    aims = []
    if enemy.hulls:
        top = min(12, enemy.hulls[0].now.pd) + 2
        speeds = range(2, top + 1, step) if has_tubes else (0,)
        aims += [(speed, enemy.hulls[0].name) for speed in speeds]
    if enemy.guns:
        aims.append((_speed_for_guns(sights), GUNS))
    launches = [0]
    if own.missiles and enemy.hulls:
        launches += range(sights.missile_speed, 1, -2)
    found = [Scheme(s, *aim, n) for s, aim, n in product(stances, aims or [(0, "")], launches)]
    if own.may_ram and own.hulls and enemy.hulls:
        found.append(Scheme(Stance("ram", 0), target=enemy.hulls[0].name))
    return found


def _speed_for_guns(sights: Sights) -> int:
    def kills(speed: int) -> int:
        missile = Stance("attack", speed)
        return sum(bool(sights.hits(missile, 1, gun)) for gun in (FIRING_GUN, IDLE_GUN))

    return max(range(1, 10), key=kills)


@lru_cache(16384)
def order(sights: Sights, hull: Hull, scheme: Scheme) -> Order:
    """The drive comes first, then the heavier weapon's due, and a screen shares with a beam."""
    name, now, target = hull.name, hull.now, scheme.target
    if scheme.stance.tactic == "ram":
        return Order(name, "ram", now.pd, target=target)
    tubes = min(now.tubes, now.missiles) if target else 0
    beam = now.beam if target else 0
    drive = max(0, min(scheme.stance.drive, now.pd - bool(tubes or beam)))
    bare = Order(name, "attack" if scheme.stance.tactic == "attack" else "dodge", drive)
    if 2 * tubes > beam and now.pd:
        return replace(bare, salvos=(Salvo(target, scheme.speed, min(tubes, now.pd - drive)),))
    if beam and target == GUNS:
        bare, beam = (
            Order(name, "attack", min(drive, FIRING_GUN.drive + 2, sights.strafing_drive)),
            1,
        )
    left = now.pd - bare.drive
    beam = min(beam, max(left - now.screen, -(-left // 3)))
    return replace(
        bare, beam=beam, target=target if beam else "", screen=min(now.screen, left - beam)
    )


def volleys(own: Force, enemy: Force, speed: int) -> Iterator[Salvo]:
    """Enough ground missiles to destroy each ship, while they last."""
    left = own.missiles if speed else 0
    for hull in enemy.hulls:
        hits = hull.now.points + hull.now.screen
        if number := min(left, -(-hits // (MISSILE_STRENGTH + own.missile_tech))):
            yield Salvo(hull.name, speed, number)
            left -= number


class Blow(NamedTuple):
    target: str
    firer: Stance | None
    """None for a ram, which cannot miss."""
    strength: int
    number: int = 1


class Guard(NamedTuple):
    """How one ship stands to be hit."""

    stance: Stance
    screen: int
    hull: int


class Play(NamedTuple):
    """A scheme, worked out."""

    blows: tuple[Blow, ...]
    guards: tuple[Guard, ...]
    cost: float


def play(sights: Sights, own: Force, enemy: Force, scheme: Scheme) -> Play:
    salvos = [(salvo, own.missile_tech) for salvo in volleys(own, enemy, scheme.launch)]
    blows, guards, cost = [], [], 0.0
    for hull in own.hulls:
        given = order(sights, hull, scheme)
        stance = Stance(given.tactic, given.drive)
        guards.append(Guard(stance, given.screen and given.screen + hull.tech, hull.now.points))
        salvos += [(salvo, hull.tech) for salvo in given.salvos]
        if given.beam:
            blows.append(Blow(given.target, stance, given.beam + hull.tech))
        if given.tactic == "ram":
            blows.append(Blow(given.target, None, given.drive))
            cost += own.worth * hull.now.points * (1 + _A_KILL)
    for salvo, tech in salvos:
        firer = Stance("attack", salvo.speed)
        blows.append(Blow(salvo.target, firer, MISSILE_STRENGTH + tech, salvo.count))
        cost += _A_MISSILE * salvo.count
    return Play(tuple(blows), tuple(guards), cost)


def harms(
    sights: Sights, blows: tuple[Blow, ...], enemy: Force, stands: list[tuple[Guard, ...]]
) -> list[float]:
    """What the enemy loses in build points, for each way that his ships may stand."""
    aimed: dict[str, list[Blow]] = defaultdict(list)
    for blow in blows:
        aimed[blow.target].append(blow)
    guns = sum(b.number for b in aimed[GUNS] if b.firer and sights.hits(b.firer, 1, FIRING_GUN))
    totals = [_A_GUN * min(guns, enemy.guns)] * len(stands)
    for place, hull in enumerate(enemy.hulls):
        if at_it := tuple(aimed[hull.name]):
            for n, guards in enumerate(stands):
                totals[n] += enemy.worth * _loss(sights, at_it, guards[place])
    return totals


@lru_cache(65536)
def _loss(sights: Sights, blows: tuple[Blow, ...], guard: Guard) -> float:
    through = -guard.screen
    for _, firer, strength, number in blows:
        through += number * sights.hits(firer, strength, guard.stance) if firer else strength
    return max(0, through) if through < guard.hull else guard.hull * (1 + _A_KILL)
