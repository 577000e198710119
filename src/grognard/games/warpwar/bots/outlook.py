"""A position in numbers: who is likely to win, and the features for bots that learn."""

from math import exp
from typing import get_args

from grognard.games.warpwar.bots.might import hull_of
from grognard.games.warpwar.setting import Setting
from grognard.games.warpwar.state import BLUE, ENEMY, RED, Phase, View

_SLOTS = 8
"""The ships of each side that are described one by one."""
_PER_SHIP = 15


def chances(setting: Setting, view: View) -> dict[str, float] | None:
    """A rule of thumb from might and points. It needs the map, and both sides' records."""
    if not setting.on_map or view.records.keys() != view.ships.keys():
        return None
    campaign = setting.campaign

    def might(side: str) -> float:
        ships = sum(hull_of(view, name).might for name in view.fleet(side))
        return 1 + ships + 0.7 * view.points.get(side, 0) + campaign.income

    def progress(side: str) -> float:
        held = sum(bool(view.fleet(side, at)) for at in setting.bases(view, ENEMY[side]))
        return min(1, (view.scores[side] + 0.2 * held) / campaign.to_win)

    if winners := [side for side in setting.sides if view.scores[side] >= campaign.to_win]:
        return {side: float(side in winners) for side in setting.sides}
    edge = (might(RED) - might(BLUE)) / (might(RED) + might(BLUE))
    red = 1 / (1 + exp(-5 * edge - 3 * (progress(RED) - progress(BLUE))))
    return {RED: red, BLUE: 1 - red}


def features(setting: Setting, view: View) -> list[float]:
    """The seat's own side comes first. What it cannot see is 0."""
    side, battle, ground = view.side or setting.sides[0], view.battle, view.ground
    found: list[float] = [side == setting.sides[0], view.active == side, view.game == 2]
    found += [view.phase == phase for phase in get_args(Phase)]
    found.append((view.turn if setting.on_map else view.battle_turn) / setting.last_turn)
    found.append(battle.quiet / 3 if battle else 0)
    found += [sum(each) / 50 for each in (ground.exposed, ground.hidden, ground.missiles)]
    for each in (side, ENEMY[side]):
        fleet = view.fleet(each)
        found += [view.points.get(each, 0) / 100, len(fleet) / 20]
        found.append(view.scores[each] / setting.campaign.to_win if setting.on_map else 0)
        fighting = view.fighting(each)
        described = sorted(fleet, key=lambda name: name not in fighting)[:_SLOTS]
        for name in described:
            found += _ship(setting, view, name, name in fighting)
        found += [0] * _PER_SHIP * (_SLOTS - len(described))
    return [min(1.0, float(value)) for value in found]


def _ship(setting: Setting, view: View, name: str, is_fighting: bool) -> list[float]:
    ship = view.ships[name]
    parts = view.records[name].now if name in view.records else ship.shown
    ways = [0.0, 0.0]
    if setting.on_map and ship.at:
        steps = setting.map.steps(ship.at)
        ways = [min(steps[at] for at in setting.bases(view, s)) / 20 for s in setting.sides]
    last = (ship.last.tactic == "attack", ship.last.drive / 20) if ship.last else (0, 0)
    flags = (1, ship.is_warpship, is_fighting)
    return [*flags, ship.tech / 10, ship.damage / 50, *(n / 40 for n in parts), *ways, *last]
