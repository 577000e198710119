"""Attacks on Boppers, assaults on complexes, and the complexes' own guns."""

from collections.abc import Iterator

from grognard.engine.errors import IllegalAction
from grognard.engine.events import Referee
from grognard.engine.luck import Luck
from grognard.games.rivets import damage, programs
from grognard.games.rivets.actions import Assault, Attack, Shell
from grognard.games.rivets.data import DIVE
from grognard.games.rivets.economy import own_complex
from grognard.games.rivets.movement import own_unit
from grognard.games.rivets.setting import Setting
from grognard.games.rivets.state import ENEMY, Complex, Position, Rout, State, Unit
from grognard.kit.combat_table import Column
from grognard.kit.words import listed, sentence

MEANINGS = {
    "AE": "attacker destroyed",
    "AR": "attacker retreats",
    "NE": "no effect",
    "DR": "defender retreats",
    "DE": "defender destroyed",
}


def defence(setting: Setting, unit: Unit) -> int:
    if unit.kind == DIVE:
        return setting.house.dive_defence
    return setting.strength(unit) * setting.terrain[unit.at].defence


def column(setting: Setting, position: Position, action: Attack | Shell) -> Column:
    against = defence(setting, position.units[action.target])
    if isinstance(action, Attack):
        strength = sum(setting.strength(position.units[each]) for each in action.units)
        return setting.table.column(strength, against)
    found = setting.table.column(setting.grade(action.complex).gun, against)
    return Column(found.odds, tuple("NE" if r in ("AE", "AR") else r for r in found.results))


def beside(setting: Setting, position: Position, at: str, side: str) -> list[Unit]:
    """The side's units in the field next to a hex."""
    near = setting.map.neighbours[at]
    units = position.units.values()
    return [u for u in units if u.at in near and u.side == side and not position.is_inside(u)]


def _ready(setting: Setting, position: Position, at: str) -> list[Unit]:
    near = beside(setting, position, at, position.active)
    return [unit for unit in near if unit.id not in position.fired]


def able(setting: Setting, position: Position, target: Unit) -> list[Unit]:
    """The units that could join in an attack on this one now."""
    near = _ready(setting, position, target.at)
    return [unit for unit in near if programs.may_attack(setting, position, unit, target.kind)]


def besiegers(setting: Setting, position: Position, site: Complex) -> list[Unit]:
    return [unit for unit in _ready(setting, position, site.at) if unit.kind != DIVE]


def guards(setting: Setting, position: Position, site: Complex) -> list[Unit]:
    return [unit for unit in beside(setting, position, site.at, site.side) if unit.kind != DIVE]


def assault_roll(setting: Setting, position: Position, site: Complex) -> int:
    """The least roll that harms the complex."""
    house = setting.house
    return min(6, house.assault_on + house.guard_bonus * len(guards(setting, position, site)))


def targets(position: Position) -> list[Unit]:
    enemies = (unit for unit in position.afield().values() if unit.side != position.active)
    return [unit for unit in enemies if unit.id not in position.attacked]


def shellings(setting: Setting, position: Position) -> Iterator[Shell]:
    for site in position.owned(position.active):
        if setting.grade(site.id).gun and site.id not in position.fired:
            for unit in beside(setting, position, site.at, ENEMY[site.side]):
                action = Shell(unit.id, site.id)
                if unit.kind != DIVE and not column(setting, position, action).is_forbidden:
                    yield action


def assaults(setting: Setting, position: Position) -> Iterator[Assault]:
    for site in position.owned(ENEMY[position.active]):
        if units := besiegers(setting, position, site):
            yield Assault(site.id, tuple(unit.id for unit in units))


def strikes(setting: Setting, position: Position) -> Iterator[Attack | Assault | Shell]:
    """On each target, all that are able together, and each of them alone."""
    for target in targets(position):
        for group in _groups(tuple(unit.id for unit in able(setting, position, target))):
            if not column(setting, position, attack := Attack(target.id, group)).is_forbidden:
                yield attack
    for assault in assaults(setting, position):
        yield from (Assault(assault.complex, group) for group in _groups(assault.units))
    yield from shellings(setting, position)


def _groups(ids: tuple[str, ...]) -> list[tuple[str, ...]]:
    return [ids] * (len(ids) > 1) + [(each,) for each in ids]


def might_strike(setting: Setting, position: Position) -> bool:
    """As far as the enemy can tell: a program that is still secret might allow anything."""
    if any(assaults(setting, position)) or any(shellings(setting, position)):
        return True
    shown = position.shown[position.active]
    for target in targets(position):
        near = _ready(setting, position, target.at)
        ids = tuple(u.id for u in near if shown.get(u.kind, target.kind) == target.kind)
        if ids and not column(setting, position, Attack(target.id, ids)).is_forbidden:
            return True
    return False


# Legality


def enemy_afield(position: Position, unit_id: str) -> Unit:
    unit = position.units.get(unit_id)
    if not unit or unit.side == position.active:
        raise IllegalAction(f"The enemy has no unit {unit_id}.")
    if position.is_inside(unit):
        raise IllegalAction(f"{unit_id} is inside a complex, where it cannot be attacked.")
    return unit


def enemy_complex(position: Position, complex_id: str) -> Complex:
    site = position.complexes.get(complex_id)
    if not site or site.side != ENEMY[position.active]:
        raise IllegalAction(f"The enemy holds no {complex_id} complex.")
    return site


def striker(position: Position, unit_id: str) -> Unit:
    unit = own_unit(position, unit_id)
    if unit.id in position.fired:
        raise IllegalAction(f"{unit.id} has already attacked in this turn.")
    if position.is_inside(unit):
        raise IllegalAction(f"{unit.id} cannot attack from inside a complex.")
    return unit


def _strikers(setting: Setting, position: Position, ids: tuple[str, ...], at: str) -> list[Unit]:
    units = [striker(position, each) for each in ids]
    for unit in units:
        if setting.distance(at, unit.at) != 1:
            raise IllegalAction(f"{unit.id} is not next to its target.")
    return units


def check(setting: Setting, position: Position, action: Attack | Assault | Shell) -> None:
    if isinstance(action, Assault):
        site = enemy_complex(position, action.complex)
        if any(unit.kind == DIVE for unit in _strikers(setting, position, action.units, site.at)):
            raise IllegalAction(f"A {setting.name(DIVE)} harms a complex only with missiles.")
        return
    target = enemy_afield(position, action.target)
    if isinstance(action, Shell):
        _check_gun(setting, position, own_complex(position, action.complex), target)
    elif target.id in position.attacked:
        raise IllegalAction(f"{target.id} has already been attacked in this turn.")
    else:
        for unit in _strikers(setting, position, action.units, target.at):
            if not programs.may_attack(setting, position, unit, target.kind):
                raise IllegalAction(
                    f"Your {setting.name(unit.kind)}s are not programmed to attack "
                    f"{setting.name(target.kind)}s."
                )
    if (odds := column(setting, position, action)).is_forbidden:
        raise IllegalAction(f"An attack at odds of {odds.odds} is not allowed.")


def _check_gun(setting: Setting, position: Position, site: Complex, target: Unit) -> None:
    if not setting.grade(site.id).gun:
        raise IllegalAction(f"The {site.id} complex has no gun.")
    if site.id in position.fired:
        raise IllegalAction(f"The {site.id} complex has already used its gun in this turn.")
    if target.kind == DIVE or setting.distance(site.at, target.at) != 1:
        raise IllegalAction("A complex's gun reaches only a ground unit next to it.")


# The dice


def attack(setting: Setting, state: State, action: Attack | Shell, referee: Referee) -> None:
    target, odds = state.units[action.target], column(setting, state, action)
    if isinstance(action, Attack):
        units = [state.units[each] for each in action.units]
        for unit in units:
            programs.show(setting, state, unit, referee)
        state.fired += action.units
        state.attacked += (target.id,)
        who, sources = listed(action.units), [unit.at for unit in units]
    else:
        state.fired += (action.complex,)
        units, sources = [], [state.complexes[action.complex].at]
        who = f"the {action.complex} complex"
    dice, place = setting.table.throw(odds, referee.roll)
    result = odds.results[place]
    rolled = f", rolling {sum(dice)}" if dice else ""
    referee.announce(
        "attack",
        f"Attack on {target.id} by {who} at {odds.odds}{rolled}: {MEANINGS[result]}.",
        sources=sources,
        at=target.at,
        weapon="beam",
        odds=odds.odds,
        dice=dice,
        result=result,
        flash=sentence(MEANINGS[result]),
        effect="hit" if result in ("DR", "DE") else "miss",
    )
    kills = odds.results.count("DE")
    ways = (len(odds.results) - kills, kills)
    referee.weigh((Luck(state.active, "outright kills", int(result == "DE"), ways),))
    if result == "DE":
        damage.destroy(setting, state, target, referee)
    elif result == "AE":
        damage.destroy(setting, state, min(reversed(units), key=setting.strength), referee)
    elif result == "DR":
        state.routs = (Rout(target.id, sources[0]),)
    elif result == "AR":
        state.routs = tuple(Rout(unit.id, target.at) for unit in units)


def assault(setting: Setting, state: State, action: Assault, referee: Referee) -> None:
    site = state.complexes[action.complex]
    needed = assault_roll(setting, state, site)
    for unit in [state.units[each] for each in action.units]:
        if site.id not in state.complexes or state.phase == "over":
            return
        state.fired += (unit.id,)
        roll = referee.roll()
        harm = setting.strength(unit) * (roll >= needed)
        result = f"{harm} damage" if harm else "a miss"
        referee.announce(
            "assault",
            f"{unit.id} assaults the {site.id} complex, needing {needed} and rolling {roll}: "
            f"{result}.",
            sources=[unit.at],
            at=site.at,
            weapon="beam",
            dice=[roll],
            flash=result if harm else "Miss",
            effect="hit" if harm else "miss",
        )
        referee.weigh(damage.luck_of_roll(unit.side, harm > 0, needed))
        damage.harm(setting, state, site.id, harm, referee)
