"""Who can fire at what, and at which odds."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from grognard.engine.errors import IllegalAction
from grognard.games.ogre.actions import Fire
from grognard.games.ogre.data import INFANTRY, NO_EFFECT, POST
from grognard.games.ogre.names import piece_name
from grognard.games.ogre.setting import Setting
from grognard.games.ogre.state import ATTACKER, DEFENDER, TREADS, Position, code_of, enemy_of
from grognard.kit.combat_table import Column
from grognard.kit.words import count


class Gun(NamedTuple):
    """A unit, a squad or one of an Ogre's weapons."""

    name: str
    hex: str
    attack: int
    range: int
    antipersonnel: bool = False
    one_shot: bool = False


class Target(NamedTuple):
    """A unit, all the squads in a hex, one of an Ogre's weapons, or its treads."""

    name: str
    hex: str
    defence: int
    units: tuple[str, ...] = ()

    @property
    def kind(self) -> str:
        return code_of(self.name)


def ready_guns(setting: Setting, position: Position) -> dict[str, Gun]:
    """All that the active seat has yet to fire this turn."""
    names: list[str] = [*position.units] if position.active == DEFENDER else []
    if ogre := position.ogre_on_map(position.active):
        names += ogre.weapons
    return {name: gun for name in names if (gun := _ready_gun(setting, position, name))}


def _ready_gun(setting: Setting, position: Position, name: str) -> Gun | None:
    if name in position.fired:
        return None
    if weapon := setting.weapons.get(name):
        ogre = position.ogre_on_map(position.active)
        if ogre is None or ogre.hex is None or name not in ogre.weapons:
            return None
        return Gun(
            name, ogre.hex, weapon.attack, weapon.range, weapon.antipersonnel, weapon.one_shot
        )
    unit = position.units.get(name) if position.active == DEFENDER else None
    if unit is None or unit.disabled or not (kind := setting.kinds[unit.kind]).attack:
        return None
    return Gun(name, unit.hex, kind.attack, kind.range)


def targets(setting: Setting, position: Position) -> list[Target]:
    stacks = position.stacks().values() if position.active == ATTACKER else ()
    found = [_stack(setting, position, names) for names in stacks]
    ogre = position.ogre_on_map(enemy_of(position.active))
    if ogre and ogre.hex:
        parts = (*ogre.weapons, TREADS) if ogre.treads else ogre.weapons
        found += [_part(setting, name, ogre.hex) for name in parts]
    return found


def _stack(setting: Setting, position: Position, names: Sequence[str]) -> Target:
    unit = position.units[names[0]]
    return Target(names[0], unit.hex, setting.kinds[unit.kind].defence * len(names), tuple(names))


def _part(setting: Setting, name: str, place: str) -> Target:
    return Target(name, place, 1 if name == TREADS else setting.weapons[name].defence)


def distinct_targets(setting: Setting, position: Position) -> list[Target]:
    """The targets, with one weapon standing for all that are like it."""
    if setting.is_hidden:  # where no two are alike, since any might be gone
        return targets(setting, position)
    first: dict[str, Target] = {}
    for target in targets(setting, position):
        first.setdefault(target.name if target.units else target.kind, target)
    return list(first.values())


def _obstacle(setting: Setting, position: Position, gun: Gun, target: Target) -> str | None:
    distance = max(1, setting.board.ranges(target.hex)[gun.hex])
    if distance > gun.range:
        return f"Out of range: {gun.name} reaches {gun.range}, and the target is {distance} away."
    if gun.antipersonnel:
        if target.kind not in (INFANTRY, POST):
            return "Antipersonnel guns harm only infantry and the command post."
        if target.hex in position.swept:
            return "An infantry unit can be attacked by antipersonnel guns only once in a turn."
    return None


def bearing(setting: Setting, position: Position, guns: Iterable[Gun], target: Target) -> list[Gun]:
    """Those of the guns that may fire at the target."""
    ranges = setting.board.ranges(target.hex)
    return [
        gun
        for gun in guns
        if ranges[gun.hex] <= gun.range and not _obstacle(setting, position, gun, target)
    ]


def check_fire(setting: Setting, position: Position, action: Fire) -> tuple[list[Gun], Target]:
    guns = [
        _ready_gun(setting, position, name) or _refuse_gun(setting, position, name)
        for name in action.guns
    ]
    target = find_target(setting, position, action.target)
    for gun in guns:
        if obstacle := _obstacle(setting, position, gun, target):
            raise IllegalAction(obstacle)
    return guns, target


def find_target(setting: Setting, position: Position, name: str) -> Target:
    if position.active == ATTACKER and name in position.units:
        return _stack(setting, position, position.units_at(position.units[name].hex))
    ogre = position.ogre_on_map(enemy_of(position.active))
    if ogre and ogre.hex and (name in ogre.weapons or (name == TREADS and ogre.treads)):
        return _part(setting, name, ogre.hex)
    if ogre and ogre.hex and setting.is_hidden:
        # A shot at what is already gone is taken like any other, and wasted.
        built = setting.new_ogre(enemy_of(position.active)).weapons
        if name == TREADS or name in built:
            return _part(setting, name, ogre.hex)
    if ogre and name in ogre.launched:
        raise IllegalAction(f"{name} has been fired, so it is no longer a target.")
    if ogre and name == TREADS:
        raise IllegalAction("It has no treads left. Aim at a weapon.")
    raise IllegalAction(f"The enemy has no {name} to fire at.")


def _refuse_gun(setting: Setting, position: Position, name: str) -> Gun:
    ogre = position.ogre_on_map(position.active)
    if name in position.fired:
        raise IllegalAction(f"{name} has fired already. Each fires once in a turn.")
    if ogre and name in ogre.launched:
        raise IllegalAction(f"{name} has been used. A missile fires only once.")
    if position.active == DEFENDER and name in position.units:
        if position.units[name].disabled:
            raise IllegalAction(f"{name} is disabled, so it cannot move, fire or ram.")
        raise IllegalAction(f"The {setting.kinds[code_of(name)].name} has no attack.")
    raise IllegalAction(f"You have no {name} to fire.")


def strength(guns: Iterable[Gun]) -> int:
    return sum(gun.attack for gun in guns)


def column(setting: Setting, attack: int, target: Target) -> Column:
    """Treads are always attacked at even odds."""
    if target.name == TREADS:
        return setting.combat.column(1, 1)
    return setting.combat.column(attack, target.defence)


def volleys(guns: Iterable[Gun]) -> list[list[Gun]]:
    """Attacks on treads are made one unit at a time, but squads in a hex count as a unit."""
    found: dict[str, list[Gun]] = {}
    for gun in guns:
        found.setdefault(gun.hex if code_of(gun.name) == INFANTRY else gun.name, []).append(gun)
    return list(found.values())


def batteries(setting: Setting, guns: Sequence[Gun], target: Target) -> dict[Column, list[Gun]]:
    """For each column within their strength, the least of the guns that make it, worst first."""
    ranked = sorted(guns, key=lambda gun: (gun.one_shot, -gun.attack))
    best: dict[str, tuple[int, Column, tuple[int, ...]]] = {}
    for total, missiles, chosen in _subsets(tuple((gun.attack, gun.one_shot) for gun in ranked)):
        odds = column(setting, total, target)
        if odds.odds not in best or missiles < best[odds.odds][0]:
            best[odds.odds] = missiles, odds, chosen
    return {
        odds: [ranked[index] for index in chosen]
        for _, odds, chosen in best.values()
        if odds.chance(NO_EFFECT) < 1
    }


@lru_cache(maxsize=1024)
def _subsets(guns: tuple[tuple[int, bool], ...]) -> list[tuple[int, int, tuple[int, ...]]]:
    """Each total that can be made, with its missiles and its guns. The first are preferred."""
    sums: dict[int, tuple[int, ...]] = {0: ()}
    for index, (attack, _) in enumerate(guns):
        for total, chosen in list(sums.items()):
            sums.setdefault(total + attack, (*chosen, index))
    return [
        (total, sum(guns[n][1] for n in sums[total]), sums[total]) for total in sorted(sums)[1:]
    ]


def order(guns: Iterable[Gun], target: Target) -> Fire:
    return Fire(tuple(gun.name for gun in guns), target.name)


def unfired(setting: Setting, position: Position) -> list[Gun]:
    """Guns that still have a shot with some chance of doing harm."""
    guns, useful = list(ready_guns(setting, position).values()), set()
    for target in distinct_targets(setting, position):
        able = bearing(setting, position, guns, target)
        if able and set(column(setting, strength(able), target).results) != {NO_EFFECT}:
            useful.update(able)
    return [gun for gun in guns if gun in useful]


def offered(setting: Setting, position: Position) -> Iterator[Fire]:
    """Each gun alone, and the leanest combination for each column of the table."""
    guns = list(ready_guns(setting, position).values())
    for target in distinct_targets(setting, position):
        able = bearing(setting, position, guns, target)
        if target.name == TREADS:
            choices = [able, *volleys(able)] if able else []
        else:
            alone = [[gun] for gun in able if batteries(setting, [gun], target)]
            choices = [*batteries(setting, able, target).values(), *alone]
        yield from dict.fromkeys(order(chosen, target) for chosen in choices)


def describe_target(setting: Setting, target: Target) -> str:
    if target.name == TREADS:
        return "the treads"
    if not target.units:
        return f"{setting.weapons[target.name].name} {target.name}"
    if target.kind == INFANTRY:
        return f"{count(len(target.units), 'squad')} in {target.hex}"
    return piece_name(setting, DEFENDER, target.units)
