"""Air-to-ground, anti-aircraft and anti-missile missiles."""

import math
from collections.abc import Iterator
from dataclasses import replace
from itertools import count

from grognard.engine.errors import IllegalAction
from grognard.engine.events import Referee
from grognard.games.rivets import combat, damage
from grognard.games.rivets.actions import Launch
from grognard.games.rivets.data import DIVE, MissileData
from grognard.games.rivets.economy import own_complex
from grognard.games.rivets.setting import Setting
from grognard.games.rivets.state import (
    ENEMY,
    NEUTRAL,
    SIDES,
    Complex,
    Missile,
    Position,
    State,
    Unit,
)


def missile_for(setting: Setting, position: Position, action: Launch) -> tuple[str, MissileData]:
    """The name and figures of the kind that this launch uses."""
    kinds = setting.data.missiles
    if action.source in position.units:
        return "air-to-ground missile", kinds.air_to_ground
    if action.target in position.missiles:
        return "anti-missile missile", kinds.anti_missile
    return "anti-aircraft missile", kinds.anti_aircraft


def check(setting: Setting, position: Position, action: Launch) -> None:
    source: Unit | Complex
    target: Unit | Complex | Missile
    if action.source in (*SIDES, NEUTRAL):
        source = own_complex(position, action.source)
        if source.launched >= setting.grade(source.id).missiles:
            raise IllegalAction(f"The {source.id} complex has no missile left for this turn.")
        if action.target not in (aloft := _aloft(position)):
            raise IllegalAction(
                "A complex fires only at an enemy Dive Bopper or missile in flight."
            )
        target = aloft[action.target]
    else:
        source = combat.striker(position, action.source)
        if not source.missiles:
            raise IllegalAction(f"{source.id} carries no missile.")
        target = combat.enemy_complex(position, action.target)
    name, kind = missile_for(setting, position, action)
    if (distance := setting.distance(source.at, target.at)) > kind.range:
        raise IllegalAction(f"An {name} has a range of {kind.range}, and this is {distance}.")


def _aloft(position: Position) -> dict[str, Unit | Missile]:
    enemy = ENEMY[position.active]
    found: dict[str, Unit | Missile] = {
        u.id: u for u in position.army(enemy) if u.kind == DIVE and not position.is_inside(u)
    }
    return found | {key: each for key, each in position.missiles.items() if each.side == enemy}


def launches(setting: Setting, position: Position) -> Iterator[Launch]:
    side = position.active
    armed = [unit for unit in position.army(side) if unit.missiles]
    pairs = [(unit.id, site.id) for unit in armed for site in position.owned(ENEMY[side])]
    pairs += [(site.id, target) for target in _aloft(position) for site in position.owned(side)]
    for source, target in pairs:
        try:
            check(setting, position, action := Launch(source, target))
        except IllegalAction:
            continue
        yield action


def launch(setting: Setting, state: State, action: Launch, referee: Referee) -> None:
    name, kind = missile_for(setting, state, action)
    if unit := state.units.get(action.source):
        state.units[unit.id] = replace(unit, missiles=unit.missiles - 1)
        state.fired += (unit.id,)
        key = next(key for number in count(1) if (key := f"M{number}") not in state.missiles)
        referee.announce("launch", f"{unit.id} fires {key} at the {action.target} complex.")
        _fly(setting, state, Missile(key, unit.side, unit.at, action.target), referee)
        state.put_in_order()
        return
    site, target = state.complexes[action.source], _aloft(state)[action.target]
    state.complexes[site.id] = replace(site, launched=site.launched + 1)
    text = f"The {site.id} complex fires an {name} at {target.id}"
    if _hits(site.side, text, site.at, target.at, kind, referee):
        if isinstance(target, Unit):
            damage.destroy(setting, state, target, referee)
        else:
            del state.missiles[target.id]


def fly_on(setting: Setting, state: State, referee: Referee) -> None:
    for key in [key for key, each in state.missiles.items() if each.side == state.active]:
        if key in state.missiles and state.phase != "over":
            _fly(setting, state, state.missiles[key], referee)


def _fly(setting: Setting, state: State, missile: Missile, referee: Referee) -> None:
    site, data, hexes = state.complexes[missile.target], setting.data.missiles, setting.map.hexes
    if setting.distance(missile.at, site.at) > data.speed:
        at, goal = missile.at, hexes[site.at].centre()
        for _ in range(data.speed):
            near = setting.map.neighbours[at]
            at = min(near, key=lambda each: round(math.dist(hexes[each].centre(), goal), 6))
        state.missiles[missile.id] = replace(missile, at=at)
        text = f"{missile.id} flies to {at}."
        referee.announce("flight", text, sources=[missile.at], at=at, weapon="missile")
        return
    state.missiles.pop(missile.id, None)
    text = f"{missile.id} reaches the {site.id} complex"
    if _hits(missile.side, text, missile.at, site.at, data.air_to_ground, referee):
        damage.harm(setting, state, site.id, data.damage, referee)


def _hits(side: str, text: str, source: str, at: str, kind: MissileData, referee: Referee) -> bool:
    roll = referee.roll()
    hit = roll >= kind.hits_on
    result = "hit" if hit else "miss"
    referee.announce(
        "missile",
        f"{text}, needing {kind.hits_on} and rolling {roll}: a {result}.",
        sources=[source],
        at=at,
        weapon="missile",
        dice=[roll],
        flash=result.title(),
        effect=result,
    )
    referee.weigh(damage.luck_of_roll(side, hit, kind.hits_on))
    return hit
