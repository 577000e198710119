"""How the greedy player fires: whichever attack returns the most for each point spent."""

from grognard.engine.bot import Decision
from grognard.games.ogre import belief, fire, targeting
from grognard.games.ogre.data import DESTROYED, POST
from grognard.games.ogre.setting import Setting
from grognard.games.ogre.state import ATTACKER, POST_ID, TREADS, View, enemy_of
from grognard.games.ogre.targeting import Gun, Target
from grognard.kit.combat_table import Column
from grognard.kit.words import percent

# Worths are in points of attack strength.
_POST, _TREAD, _TREAD_NEAR_POST = 100.0, 0.7, 1.1


def unit_worth(setting: Setting, code: str) -> float:
    kind = setting.kinds[code]
    return _POST if code == POST else kind.attack + (kind.range + kind.second_move - 1) / 2


def next_attack(setting: Setting, view: View) -> Decision | None:
    guns = list(targeting.ready_guns(setting, view).values())
    best: tuple[float, list[Gun], Target, Column] | None = None
    standing = _still_standing(setting, view) if setting.is_hidden else {}
    for target in targeting.distinct_targets(setting, view):
        able = targeting.bearing(setting, view, guns, target)
        if target.units and POST_ID in view.units and target.kind != POST:
            able = _sparing_missiles(setting, view, able, target)
        if not able:
            continue
        worth = _worth(setting, view, target) * standing.get(target.name, 1)
        if target.name == TREADS:
            odds = targeting.column(setting, 1, target)
            options = [(worth * odds.chance(DESTROYED), able, odds)]
        else:
            options = [
                (worth * _harm(view, target, odds) / _price(chosen), chosen, odds)
                for odds, chosen in targeting.batteries(setting, able, target).items()
            ]
        for value, chosen, odds in options:
            if value > 0 and (best is None or value > best[0]):
                best = value, chosen, target, odds
    if best is None:
        return None
    _, chosen, target, odds = best
    if target.name == TREADS:
        return Decision(targeting.order(chosen, target), "Slowing it matters most")
    kill = fire.chances(view, target, odds).get(fire.KILL, 0)
    return Decision(targeting.order(chosen, target), f"Best return: {percent(kill)} to destroy")


def _still_standing(setting: Setting, view: View) -> dict[str, float]:
    """For each part of an enemy whose damage is hidden, the chance that it is there to be hit."""
    enemy = enemy_of(view.active)
    mobile = sum(chance for left, chance in belief.treads(setting, view, enemy).items() if left)
    return {**belief.intact(setting, view, enemy), TREADS: mobile}


def _sparing_missiles(setting: Setting, view: View, guns: list[Gun], target: Target) -> list[Gun]:
    """The last missile is kept for the command post, and none is spent on infantry."""
    missiles = [gun for gun in guns if gun.one_shot]
    spare = missiles[1:] if setting.is_armour(target.kind) else []
    return [gun for gun in guns if not gun.one_shot] + spare


def _price(guns: list[Gun]) -> float:
    # Antipersonnel guns have no other use, and a missile has no second one.
    return sum(
        gun.attack * (0.1 if gun.antipersonnel else 2 if gun.one_shot else 1) for gun in guns
    )


def _harm(view: View, target: Target, odds: Column) -> float:
    """The share of the target's worth that the attack should take."""
    chances = fire.chances(view, target, odds)
    partial = chances.get(fire.DISABLE, 0) / 2
    partial += chances.get(fire.SQUAD_LOST, 0) / max(1, len(target.units))
    return chances.get(fire.KILL, 0) + partial


def _worth(setting: Setting, view: View, target: Target) -> float:
    if target.units:
        return unit_worth(setting, target.kind) * len(target.units)
    post = view.units.get(POST_ID) if enemy_of(view.active) == ATTACKER else None
    distance = setting.board.ranges(post.hex)[target.hex] if post else None
    ogre = view.ogres[enemy_of(view.active)]
    speed = setting.allowance(ogre)
    if target.name == TREADS:
        if setting.is_duel:
            return _TREAD / 4
        return _TREAD_NEAR_POST if distance is None or distance <= 4 * speed else _TREAD
    weapon = setting.weapons[target.name]
    if weapon.antipersonnel:
        return 0.01 if setting.is_duel else 0.2
    worth = weapon.attack * (0.6 if weapon.one_shot else weapon.range / 3)
    threatens_post = distance is not None and distance <= weapon.range + 2 * speed
    return worth * (2 if threatens_post and weapon.one_shot else 1)
