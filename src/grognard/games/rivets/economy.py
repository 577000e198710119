"""What complexes control and build."""

from dataclasses import replace

from grognard.engine.errors import IllegalAction
from grognard.engine.events import Referee
from grognard.games.rivets.actions import Build
from grognard.games.rivets.data import DIVE, Kind
from grognard.games.rivets.setting import Setting
from grognard.games.rivets.setup import counter_ids, new_unit
from grognard.games.rivets.state import Complex, Position, State


def control(setting: Setting, position: Position, side: str) -> int:
    return setting.house.control * sum(site.integrity for site in position.owned(side))


def strength_of(setting: Setting, position: Position, side: str) -> int:
    return sum(map(setting.strength, position.army(side)))


def excess(setting: Setting, position: Position, side: str) -> int:
    return max(0, strength_of(setting, position, side) - control(setting, position, side))


def own_complex(position: Position, complex_id: str) -> Complex:
    site = position.complexes.get(complex_id)
    if not site or site.side != position.active:
        raise IllegalAction(f"You do not hold the {complex_id} complex.")
    return site


def supply(setting: Setting, state: State) -> None:
    """Build points, and new missiles for the Dive Boppers at home."""
    if state.turn >= setting.data.build_from:
        for site in state.owned(state.active):
            points = min(setting.house.store, site.points + setting.income(site))
            state.complexes[site.id] = replace(site, points=points)
    for unit in state.army(state.active):
        if unit.kind == DIVE and unit.at == setting.homes[unit.side]:
            state.units[unit.id] = replace(unit, missiles=setting.data.missiles.carried)


def _spare_counters(setting: Setting, position: Position, kind: Kind) -> list[str]:
    return [i for i in counter_ids(setting, position.active, kind) if i not in position.units]


def _obstacle(setting: Setting, position: Position, site: Complex, kind: Kind) -> str:
    bopper, side = setting.data.boppers[kind], position.active
    if position.turn < setting.data.build_from:
        return f"Building begins in turn {setting.data.build_from}."
    if bopper.strength > site.points:
        return f"A {bopper.name} costs {bopper.strength}, and the complex has {site.points}."
    if not _spare_counters(setting, position, kind):
        return f"You have no {bopper.name} counter to spare."
    most = control(setting, position, side)
    if strength_of(setting, position, side) + bopper.strength > most:
        return f"A {bopper.name} would take you past your control factor of {most}."
    return ""


def buildable(setting: Setting, position: Position, site: Complex) -> list[Kind]:
    return [kind for kind in setting.kinds if not _obstacle(setting, position, site, kind)]


def check_build(setting: Setting, position: Position, action: Build) -> None:
    if obstacle := _obstacle(setting, position, own_complex(position, action.complex), action.kind):
        raise IllegalAction(obstacle)


def build(setting: Setting, state: State, action: Build, referee: Referee) -> None:
    site, kind = state.complexes[action.complex], action.kind
    unit = new_unit(setting, _spare_counters(setting, state, kind)[0], site.side, kind, site.at)
    state.units[unit.id] = unit
    state.put_in_order()
    state.complexes[site.id] = replace(site, points=site.points - setting.strength(unit))
    referee.announce("build", f"The {site.id} complex builds a {setting.name(kind)}, {unit.id}.")


def scrap(state: State, unit_id: str, referee: Referee) -> None:
    unit = state.units.pop(unit_id)
    text = f"{unit.side.title()} cannot control {unit.id}, and scraps it."
    referee.announce("scrap", text, at=unit.at, lost=[unit.kind], flash="Scrapped", effect="kill")
