"""Eldon's ground guns and missiles: which of them fire, and which can be hit."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from grognard.engine.errors import IllegalAction
from grognard.games.warpwar.orders import Battery, Guns, Plan
from grognard.games.warpwar.setting import Setting
from grognard.games.warpwar.state import KCHUL, Ground, Position
from grognard.kit.words import count

MOST_GUNS = MOST_MISSILES = 9_999


class Gun(NamedTuple):
    level: int
    is_exposed: bool
    target: str = ""
    """Empty while it is idle."""


def levels(counts: tuple[int, ...]) -> list[int]:
    """One entry for each gun or missile, the newest first."""
    return [level for level in reversed(range(len(counts))) for _ in range(counts[level])]


def by_level(found: Iterable[int]) -> tuple[int, ...]:
    counts = Counter(found)
    return tuple(counts[level] for level in range(max(counts, default=-1) + 1))


def bought(ground: Ground, level: int, guns: int, missiles: int) -> Ground:
    return replace(
        ground,
        hidden=by_level([*levels(ground.hidden), *[level] * guns]),
        missiles=by_level([*levels(ground.missiles), *[level] * missiles]),
    )


def may_feed(setting: Setting, position: Position) -> bool:
    return position.turn >= setting.siege.feeding_from


def manned(ground: Ground, order: Guns) -> list[Gun]:
    """Every gun, with its target.

    Guns that are already exposed fire first. Those chosen are dealt to the batteries in order of
    level, so that few are held back by an older neighbour.
    """
    idle = [Gun(level, True) for level in levels(ground.exposed)]
    idle += [Gun(level, False) for level in levels(ground.hidden)]
    if order.count > len(idle):
        raise IllegalAction(f"You have only {count(len(idle), 'ground gun')}.")
    firing = []
    for battery in order.batteries:
        if battery.level is not None:
            crew = [gun for gun in idle if gun.level == battery.level][: battery.count]
            if len(crew) < battery.count:
                raise IllegalAction(f"You have too few guns of level {battery.level}.")
            for gun in crew:
                idle.remove(gun)
                firing.append(gun._replace(target=battery.target))
    targets = [b.target for b in order.batteries if b.level is None for _ in range(b.count)]
    chosen = sorted(idle[: len(targets)], reverse=True)
    firing += [gun._replace(target=target) for gun, target in zip(chosen, targets, strict=True)]
    return firing + idle[len(targets) :]


def spread(guns: int, targets: list[str]) -> Guns:
    """As evenly as they go, with any odd ones on the first targets."""
    each, odd = divmod(guns, len(targets) or 1)
    shares = ((target, each + (n < odd)) for n, target in enumerate(targets))
    return Guns(tuple(Battery(target, share) for target, share in shares if share))


def gives_away(setting: Setting, guns: list[Gun]) -> list[bool]:
    """For each gun, whether it is exposed once these have fired."""
    all_seen = setting.siege.readings.firing_exposes == "every gun" and any(g.target for g in guns)
    return [gun.is_exposed or bool(gun.target) or all_seen for gun in guns]


def in_sight(setting: Setting, ground: Ground, guns: list[Gun]) -> list[int]:
    """Which of the guns the Kchul can shoot at in this round."""
    at_once = setting.siege.readings.exposed == "at once"
    seen = gives_away(setting, guns) if at_once else [gun.is_exposed for gun in guns]
    return [number for number, is_seen in enumerate(seen) if is_seen or ground.is_bare]


def after_round(
    setting: Setting, position: Position, plan: Plan, guns: list[Gun], lost: set[int]
) -> Ground:
    ground, had_targets = position.ground, bool(position.fighting(KCHUL))
    launched = sum(launch.missiles for launch in plan.launches)
    seen = gives_away(setting, guns)
    left = [(gun, seen[number]) for number, gun in enumerate(guns) if number not in lost]
    return replace(
        ground,
        exposed=by_level(gun.level for gun, is_seen in left if is_seen),
        hidden=by_level(gun.level for gun, is_seen in left if not is_seen),
        missiles=by_level(levels(ground.missiles)[launched:]),
        last=plan.guns if guns else None,
        held_back=sum(not gun.target for gun, _ in left) if had_targets else ground.held_back,
    )
