"""What the paper computer's dice may make a Kchul ship do, and what that would cost Eldon."""

from collections import defaultdict
from dataclasses import dataclass
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from grognard.games.warpwar.combat_table import BONUS, CombatTable
from grognard.games.warpwar.data import DIE
from grognard.games.warpwar.gunnery import GUN_DRIVE, MISSILE_STRENGTH
from grognard.games.warpwar.setting import Setting
from grognard.games.warpwar.ships import Parts

Chances = dict[int, float]
"""The chance of each number of hits."""

_AT_GROUND = 1 / 6


class Stance(NamedTuple):
    tactic: str
    drive: int


FIRING_GUN = Stance("attack", GUN_DRIVE)


@dataclass(frozen=True, eq=False)
class Sights:
    """The rules that decide a shot. There is one for each set, so it is a cheap key for caches."""

    table: CombatTable
    strafing_drive: int
    missile_speed: int

    def hits(self, firer: Stance, strength: int, target: Stance) -> int:
        """`strength` includes the firer's tech level."""
        result = self.table.result(firer.tactic, firer.drive - target.drive, target.tactic)
        return strength + BONUS[result] if result in BONUS else 0


_sights = lru_cache(16)(Sights)


def sights_of(setting: Setting) -> Sights:
    return _sights(setting.table, setting.siege.strafing_drive, setting.siege.missile_speed)


class Move(NamedTuple):
    """One fall of a ship's dice, but for the speeds of its missiles."""

    at_ground: bool
    stance: Stance
    beam: int
    screen: int
    missiles: int


@lru_cache(4096)
def moves(sights: Sights, now: Parts, has_ships: bool) -> dict[Move, float]:
    """Each move's chance. `has_ships` is whether Eldon has any to aim at."""
    found: dict[Move, float] = defaultdict(float)
    tubes = min(now.tubes, now.missiles)
    aims = ((True, _AT_GROUND), (False, 1 - _AT_GROUND)) if has_ships else ((True, 1.0),)
    for (at_ground, chance), tactic, first, second in product(aims, ("attack", "dodge"), DIE, DIE):
        weapon = min(first, tubes or now.beam, now.pd)
        screen = 0 if tubes else min(second, now.screen, now.pd - weapon)
        stance = Stance(tactic, now.pd - weapon - screen)
        if at_ground and weapon and not tubes:
            stance = Stance("attack", min(stance.drive, sights.strafing_drive))
        beam, missiles = (0, weapon) if tubes else (weapon, 0)
        found[Move(at_ground, stance, beam, screen, missiles)] += chance / 72
    return dict(found)


@lru_cache(4096)
def _missiles(sights: Sights, number: int, tech: int, target: Stance) -> Chances:
    if number != 1:
        rest = _missiles(sights, number - 1, tech, target) if number else {}
        return together(_missiles(sights, 1, tech, target), rest) if number else {0: 1.0}
    found: Chances = defaultdict(float)
    for first, *others in product(DIE, repeat=3):
        speed = first if first > 1 else sum(others)
        found[sights.hits(Stance("attack", speed), MISSILE_STRENGTH + tech, target)] += 1 / 216
    return dict(found)


def together(one: Chances, other: Chances) -> Chances:
    found: Chances = defaultdict(float)
    for hits, chance in one.items():
        for more, its_chance in other.items():
            found[hits + more] += chance * its_chance
    return dict(found)


class Fire(NamedTuple):
    """The hits that one ship of Eldon's may take in a round."""

    mean: float
    variance: float
    chances: Chances


@lru_cache(32768)
def fire_from(sights: Sights, now: Parts, tech: int, target: Stance, ships: int) -> Fire:
    """From one Kchul ship, which picks among so many of Eldon's."""
    found: Chances = defaultdict(float)
    for move, chance in moves(sights, now, True).items():
        share = 0 if move.at_ground else chance / ships
        found[0] += chance - share
        if move.beam:
            found[sights.hits(move.stance, move.beam + tech, target)] += share
            continue
        for hits, its_chance in _missiles(sights, move.missiles, tech, target).items():
            found[hits] += share * its_chance
    mean = sum(hits * chance for hits, chance in found.items())
    variance = sum((hits - mean) ** 2 * chance for hits, chance in found.items())
    return Fire(mean, variance, {hits: chance for hits, chance in found.items() if chance})


@lru_cache(4096)
def guns_lost_to(sights: Sights, now: Parts) -> float:
    """The mean in a round, if this ship has nothing else to shoot at."""
    a_missile = 1 - _missiles(sights, 1, 0, FIRING_GUN).get(0, 0)
    return sum(
        chance * bool(sights.hits(move.stance, 1, FIRING_GUN))
        if move.beam
        else chance * move.missiles * a_missile
        for move, chance in moves(sights, now, False).items()
    )
