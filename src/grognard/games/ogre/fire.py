"""Resolving attacks."""

from collections.abc import Sequence
from dataclasses import replace

from grognard.engine.events import Referee
from grognard.engine.rules import Preview
from grognard.games.ogre import belief, damage, fortune, hidden_fire, secrecy
from grognard.games.ogre.actions import Fire
from grognard.games.ogre.data import DESTROYED, DISABLED, INFANTRY, POST
from grognard.games.ogre.names import guns_name, verb
from grognard.games.ogre.setting import Setting
from grognard.games.ogre.state import TREADS, Position, State, enemy_of
from grognard.games.ogre.targeting import (
    Gun,
    Target,
    check_fire,
    column,
    describe_target,
    strength,
    volleys,
)
from grognard.kit.combat_table import Column
from grognard.kit.words import count, percent, sentence

KILL, DISABLE, SQUAD_LOST, MISS = "destroyed", "disabled", "one squad lost", "no effect"
_HARMS = {MISS: 0, DISABLE: 1, SQUAD_LOST: 1, KILL: 2}


def effect(position: Position, target: Target, result: str) -> str:
    """What a result of the table means for this target."""
    if result == DESTROYED:
        return KILL
    if result != DISABLED or not target.units:
        return MISS
    if target.kind == INFANTRY:
        return SQUAD_LOST if len(target.units) > 1 else KILL
    return KILL if position.units[target.name].disabled or target.kind == POST else DISABLE


def chances(position: Position, target: Target, odds: Column) -> dict[str, float]:
    ways: dict[str, int] = {}
    for result, number in odds.ways.items():
        each = effect(position, target, result)
        ways[each] = ways.get(each, 0) + number
    order = (KILL, DISABLE, SQUAD_LOST, MISS)
    return {each: ways[each] / len(odds.results) for each in order if each in ways}


def preview(setting: Setting, position: Position, action: Fire) -> Preview:
    guns, target = check_fire(setting, position, action)
    attack = strength(guns)
    odds = column(setting, attack, target)
    lines = [[place, target.hex] for place in dict.fromkeys(gun.hex for gun in guns)]
    facts = {"odds": odds.odds, "attack": attack, "paths": lines}
    if target.name == TREADS:
        shots, hit = len(volleys(guns)), odds.chance(DESTROYED)
        text = (
            f"{count(shots, 'attack')} at {odds.odds}, each with a {percent(hit)} chance. "
            f"Expect {attack * hit:.1f} treads, at most {attack}."
        )
        miss = (1 - hit) ** shots
        text += _doubt(setting, position, target)
        return Preview(text, {"some treads lost": 1 - miss, MISS: miss}, facts)
    text = f"{attack} against {target.defence} is {odds.odds}"
    text += ": no roll is needed." if odds.is_automatic else "."
    text += _doubt(setting, position, target)
    return Preview(text, chances(position, target, odds), {**facts, "defence": target.defence})


def _doubt(setting: Setting, position: Position, target: Target) -> str:
    """A warning, if the shot may be wasted on something that is already gone."""
    enemy = enemy_of(position.active)
    if not secrecy.is_veiled(position, enemy):
        return ""
    if target.name == TREADS:
        gone, what = belief.treads(setting, position, enemy).get(0, 0), "The treads are"
    else:
        gone, what = 1 - belief.intact(setting, position, enemy)[target.name], f"{target.name} is"
    if gone == 1:
        return f" {what} already gone."
    return f" {what} {percent(gone)} likely to be gone already." if gone >= 0.005 else ""


def fire(setting: Setting, state: State, action: Fire, referee: Referee) -> None:
    guns, target = check_fire(setting, state, action)
    if setting.is_hidden:
        # Every ordered shot is fired: to stop short would tell that the treads had run out.
        for volley in volleys(guns) if target.name == TREADS else [guns]:
            _expend(state, volley, target)
            hidden_fire.attack(setting, state, volley, target, referee)
        return
    if target.name != TREADS:
        _attack(setting, state, guns, target, referee)
        return
    for volley in volleys(guns):
        if state.ogres[enemy_of(state.active)].treads:  # the rest keep their shots
            _attack(setting, state, volley, target, referee)


def _attack(
    setting: Setting, state: State, guns: Sequence[Gun], target: Target, referee: Referee
) -> None:
    attack, names = strength(guns), [gun.name for gun in guns]
    odds = column(setting, attack, target)
    dice, place = setting.combat.throw(odds, referee.roll)
    outcome = effect(state, target, odds.results[place])
    _expend(state, guns, target)
    enemy, treads, told = enemy_of(state.active), 0, outcome
    if outcome == KILL and target.name == TREADS:
        treads = min(attack, state.ogres[enemy].treads)
        told = f"{count(treads, 'tread')} lost"
    lost = {KILL: target.units, SQUAD_LOST: target.units[-1:]}.get(outcome, ())
    referee.announce(
        "fire",
        f"{sentence(guns_name(setting, names))} {verb(names, 'fire')} at "
        f"{describe_target(setting, target)}, odds {odds.odds}"
        + (f". Rolled {sum(dice)}: {told}." if dice else f": {told}."),
        sources=list(dict.fromkeys(gun.hex for gun in guns)),
        at=target.hex,
        target=target.name,
        odds=odds.odds,
        lost=[target.kind] * len(lost),
        dice=dice,
        flash=sentence(told),
        effect="miss" if outcome == MISS else "kill" if outcome == KILL and not treads else "hit",
    )
    if dice and target.units:
        harms = tuple([_HARMS[effect(state, target, result)] for result in odds.results])
        referee.weigh(fortune.of_attack(state.active, harms, place + 1))
    elif dice:
        hitting, faces = odds.results.count(DESTROYED), len(odds.results)
        referee.weigh(fortune.of_shot(state.active, outcome == KILL, hitting, faces))
    if treads:
        damage.lose_treads(setting, state, enemy, treads, referee)
    elif outcome == DISABLE:
        damage.disable_unit(state, target.name)
    elif outcome == KILL and not target.units:
        damage.destroy_weapon(state, enemy, target.name)
    for name in lost:
        damage.destroy_unit(state, name)


def _expend(state: State, guns: Sequence[Gun], target: Target) -> None:
    state.fired = state.fired.union(gun.name for gun in guns)
    if any(gun.antipersonnel for gun in guns):
        state.swept |= {target.hex}
    if missiles := tuple(gun.name for gun in guns if gun.one_shot):
        ogre = state.ogres[state.active]
        left = tuple(name for name in ogre.weapons if name not in missiles)
        state.ogres[state.active] = replace(ogre, weapons=left, launched=ogre.launched + missiles)
