"""Retreats. The owner is asked only when there is a choice."""

from dataclasses import replace

from grognard.engine.errors import IllegalAction
from grognard.engine.events import Referee
from grognard.games.rivets import damage
from grognard.games.rivets.actions import Retreat
from grognard.games.rivets.setting import Setting
from grognard.games.rivets.state import Position, Rout, State
from grognard.kit.words import listed


def refuges(setting: Setting, position: Position, rout: Rout) -> list[str]:
    unit, ranges = position.units[rout.unit], setting.map.ranges(rout.away_from)
    taken = {other.at for other in position.units.values()}
    taken.update(site.at for site in position.complexes.values())
    near, costs = setting.map.neighbours[unit.at], setting.costs[unit.kind]
    return [at for at in near if at in costs and at not in taken and ranges[at] > 1]


def check(setting: Setting, position: Position, action: Retreat) -> None:
    rout = position.routs[0]
    hexes = refuges(setting, position, rout)
    if action.unit != rout.unit or action.to not in hexes:
        raise IllegalAction(f"{rout.unit} must retreat now, to {listed(hexes, 'or')}.")


def retreat(state: State, to: str, referee: Referee) -> None:
    unit, state.routs = state.units[state.routs[0].unit], state.routs[1:]
    state.units[unit.id] = replace(unit, at=to)
    text = f"{unit.id} retreats to {to}."
    referee.announce("retreat", text, side=unit.side, path=[unit.at, to], ships=[unit.id])


def make_forced(setting: Setting, state: State, referee: Referee) -> None:
    while state.routs and len(hexes := refuges(setting, state, state.routs[0])) < 2:
        if hexes:
            retreat(state, hexes[0], referee)
        else:
            unit, state.routs = state.units[state.routs[0].unit], state.routs[1:]
            damage.destroy(setting, state, unit, referee, ", having nowhere to retreat")
