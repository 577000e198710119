"""Allotting fire by exact odds: the attack that gains most for each point, and then think again."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from grognard.engine.bot import Decision
from grognard.games.ogre import belief, fire, targeting
from grognard.games.ogre.bots.player.race import Race
from grognard.games.ogre.bots.player.weights import Weights
from grognard.games.ogre.bots.player.worth import OgreWorth, UnitWorth
from grognard.games.ogre.data import DESTROYED, POST, WeaponType
from grognard.games.ogre.setting import Setting
from grognard.games.ogre.state import ATTACKER, POST_ID, TREADS, View, enemy_of
from grognard.games.ogre.targeting import Gun, Target
from grognard.kit.words import percent


class Attack(NamedTuple):
    gain: float
    """For each point of attack strength."""
    guns: Sequence[Gun]
    target: Target


@lru_cache(maxsize=4096)
def tread_losses(volleys: tuple[int, ...], hit: float) -> tuple[float, ...]:
    """The chance of each total, from 0 up, when attacks of these strengths are made on treads."""
    if not volleys:
        return (1.0,)
    rest, last = tread_losses(volleys[:-1], hit), volleys[-1]
    gap = (0.0,) * last
    return tuple(a * (1 - hit) + b * hit for a, b in zip(rest + gap, gap + rest, strict=True))


def attacks(setting: Setting, view: View, weights: Weights) -> list[Decision]:
    """The best attack on each target that is worth one, the best of all first."""
    guns = list(targeting.ready_guns(setting, view).values())
    found = list(_on_ogre(setting, view, weights, guns))
    if view.active == ATTACKER and view.units:
        found += _on_units(setting, view, weights, guns)
    best: dict[str, Attack] = {}
    for attack in sorted(found, key=lambda attack: -attack.gain):
        if attack.gain > 0:
            best.setdefault(attack.target.name, attack)
    return [_explained(setting, view, attack) for attack in best.values()]


def _explained(setting: Setting, view: View, attack: Attack) -> Decision:
    guns, target = attack.guns, attack.target
    odds = targeting.column(setting, targeting.strength(guns), target)
    if target.name == TREADS:
        reason = "Slowing it is worth more now than any of its weapons"
    elif target.kind == POST:
        reason = "The command post is in range"
    else:
        kill = fire.chances(view, target, odds).get(fire.KILL, 0)
        reason = f"The best return for the guns used: {percent(kill)} to destroy it, at {odds.odds}"
    return Decision(targeting.order(guns, target), reason)


def _on_ogre(setting: Setting, view: View, weights: Weights, guns: list[Gun]) -> Iterator[Attack]:
    """A shot at a weapon is judged by what it adds to turning every gun on the treads."""
    enemy = enemy_of(view.active)
    ogre = view.ogre_on_map(enemy)
    if ogre is None or ogre.hex is None:
        return
    treads = Target(TREADS, ogre.hex, 1)
    able = targeting.bearing(setting, view, guns, treads)
    if not able:
        return
    intact = belief.intact(setting, view, enemy)
    left = round(belief.expected_treads(setting, view, enemy))
    worth = OgreWorth(setting, view, weights, enemy)
    hit = setting.combat.column(1, 1).chance(DESTROYED)

    def after(weapons: tuple[str, ...], rest: Sequence[Gun]) -> float:
        losses = tread_losses(tuple(sorted(map(targeting.strength, targeting.volleys(rest)))), hit)
        by_treads = worth.by_treads(weapons)
        return sum(
            chance * by_treads(max(0, left - n)) for n, chance in enumerate(losses) if chance
        )

    regular = [gun for gun in able if not gun.one_shot]
    now, baseline = after(ogre.weapons, []), after(ogre.weapons, regular)
    rate = (now - baseline) / (targeting.strength(regular) or 1)
    if ogre.treads and regular:
        # One unit's attack at a time while the post hangs on it, to see how each one falls.
        yield Attack(
            max(rate, 1e-6), targeting.volleys(regular)[0] if worth.is_dire else regular, treads
        )
    likeliest: dict[WeaponType, str] = {}  # of each kind, the one surest to be still there
    for name in sorted(ogre.weapons, key=lambda name: -intact[name]):
        if intact[name]:
            likeliest.setdefault(setting.weapons[name], name)
    for weapon, name in likeliest.items():
        target = Target(name, ogre.hex, weapon.defence)
        without = tuple(other for other in ogre.weapons if other != name)
        for odds, chosen in targeting.batteries(setting, able, target).items():
            rest = [gun for gun in regular if gun not in chosen]
            kill = odds.chance(DESTROYED) * intact[name]
            expected = kill * after(without, rest) + (1 - kill) * after(ogre.weapons, rest)
            gain = baseline - expected - _missile_price(setting, view, weights, chosen)
            yield Attack(rate + gain / targeting.strength(chosen), chosen, target)
    if ogre.treads and not (regular or likeliest or view.units):
        yield Attack(1e-7, able, treads)  # missiles, with nothing else left to spend them on


def _missile_price(setting: Setting, view: View, weights: Weights, guns: Sequence[Gun]) -> float:
    """What a raider gives up by firing these missiles now. Anybody else may as well use them."""
    spent = sum(gun.one_shot for gun in guns)
    if not spent or view.active != ATTACKER or POST_ID not in view.units:
        return 0
    left = sum(setting.weapons[name].one_shot for name in view.ogres[ATTACKER].weapons)
    return weights.attack.missile * spent + weights.attack.last_missile * (spent == left)


def _on_units(setting: Setting, view: View, weights: Weights, guns: list[Gun]) -> Iterator[Attack]:
    worth = UnitWorth(setting, view, weights.attack, Race(setting, view))
    light = [gun for gun in guns if gun.antipersonnel]
    heavy = [gun for gun in guns if not gun.antipersonnel]
    sweeps: dict[int, tuple[float, list[tuple[int, Target]]]] = {0: (0, [])}
    for target in targeting.targets(setting, view):
        if not target.units or not (able := targeting.bearing(setting, view, guns, target)):
            continue
        for odds, chosen in targeting.batteries(
            setting, [g for g in able if g in heavy], target
        ).items():
            gain = worth.gain(target, odds) - _missile_price(setting, view, weights, chosen)
            yield Attack(gain / targeting.strength(chosen), chosen, target)
        # Each hex can be swept only once, so the small guns are shared out as a whole: a knapsack.
        shares = targeting.batteries(setting, [gun for gun in able if gun.antipersonnel], target)
        for used, (total, shots) in list(sweeps.items()):
            for odds, chosen in shares.items():
                size, gain = used + len(chosen), total + worth.gain(target, odds)
                if size <= len(light) and gain > sweeps.get(size, (0, []))[0]:
                    sweeps[size] = gain, [*shots, (len(chosen), target)]
    total, shots = max(sweeps.values(), key=lambda sweep: sweep[0])
    if shots:
        size, target = shots[0]
        able = targeting.bearing(setting, view, light, target)
        yield Attack(1000 + total, able[:size], target)  # first, since they have no other use
