"""What a legal action would cost or risk, in a sentence or two."""

from grognard.engine.rules import Preview
from grognard.games.rivets import actions as act
from grognard.games.rivets import combat, missiles, movement, programs, setup
from grognard.games.rivets.data import DIVE, Kind
from grognard.games.rivets.setting import Setting
from grognard.games.rivets.state import ENEMY, Unit, View
from grognard.kit.words import count, listed


def preview(setting: Setting, view: View, action: act.Action) -> Preview:
    match action:
        case act.Choose(name):
            return _force(setting, setup.ready_made(setting, name).units)
        case act.Muster(units):
            return _force(setting, dict(units))
        case act.Program(targets):
            pairs = (f"{setting.name(k)}s attack {setting.name(p)}s" for k, p in targets)
            return Preview(f"{listed(pairs)}.")
        case act.Place(unit, at) | act.Retreat(unit, at):
            return Preview(f"Puts {unit} at {at}.")
        case act.Scrap(unit):
            return Preview(f"Frees {setting.strength(view.units[unit])} of your control factor.")
        case act.Build(kind, site):
            cost, points = setting.data.boppers[kind].strength, view.complexes[site].points
            return Preview(f"Costs {cost} of {count(points, 'build point')}. It may move at once.")
        case act.Move():
            return _move(setting, view, action)
        case act.Send():
            moves = movement.marches(setting, view, action)
            paths = [[view.units[move.unit].at, move.to] for move in moves]
            text = f"Moves {count(len(moves), 'unit')} towards {action.towards}."
            return Preview(text, facts={"paths": paths})
        case act.Attack() | act.Shell():
            return _attack(setting, view, action)
        case act.Assault():
            return _assault(setting, view, action)
        case act.Launch():
            return _launch(setting, view, action)
        case act.End():
            return Preview("Ends movement." if view.phase == "move" else "Ends the turn.")


def prospects(setting: Setting, view: View, unit: Unit) -> dict[str, list[str]]:
    """By hex, the targets that the unit would have there."""
    found: dict[str, list[str]] = {}
    for target in combat.targets(view):
        if programs.may_attack(setting, view, unit, target.kind):
            for at in setting.map.neighbours[target.at]:
                found.setdefault(at, []).append(target.id)
    reach = setting.data.missiles.air_to_ground.range * bool(unit.missiles)
    for site in view.owned(ENEMY[unit.side]):
        for at, steps in setting.map.ranges(site.at).items():
            if 0 < steps <= (reach if unit.kind == DIVE else 1):
                found.setdefault(at, []).append(f"the {site.id} complex")
    return {at: targets for at, targets in found.items() if not view.complex_at(at)}


def _force(setting: Setting, units: dict[Kind, int]) -> Preview:
    cost, size = setting.data.cost(units), count(sum(units.values()), "Bopper")
    return Preview(f"{size} for {cost} of {setting.data.points} points.", facts={"cost": cost})


def _move(setting: Setting, view: View, action: act.Move) -> Preview:
    unit = view.units[action.unit]
    route = movement.reach(setting, view, unit)[action.to]
    points = count(movement.allowance(setting, view, unit), "movement point")
    site = view.complex_at(action.to)
    where = f"the {site.id} complex" if site else setting.terrain[action.to].name
    text = f"To {action.to} ({where}): {route.cost} of {points}."
    if targets := prospects(setting, view, unit).get(action.to):
        text += f" It could attack {listed(targets, 'or')}."
    return Preview(text, facts={"cost": route.cost, "paths": [[unit.at, *route.path]]})


def _attack(setting: Setting, view: View, action: act.Attack | act.Shell) -> Preview:
    column, target = combat.column(setting, view, action), view.units[action.target]
    units = [view.units[each] for each in action.units] if isinstance(action, act.Attack) else []
    if isinstance(action, act.Shell):
        strength = setting.grade(action.complex).gun
    else:
        strength = sum(map(setting.strength, units))
    text = f"{strength} against {combat.defence(setting, target)}: odds of {column.odds}."
    secret = {unit.kind for unit in units} - set(view.shown[view.active])
    if told := [kind for kind in setting.programmed if kind in secret]:
        text += f" This reveals your {listed(told)} program{'s' * (len(told) > 1)}."
    chances = {
        meaning: column.chance(code)
        for code, meaning in reversed(combat.MEANINGS.items())
        if column.chance(code)
    }
    return Preview(text, chances, {"odds": column.odds})


def _assault(setting: Setting, view: View, action: act.Assault) -> Preview:
    site = view.complexes[action.complex]
    needed, guards = combat.assault_roll(setting, view, site), combat.guards(setting, view, site)
    most = sum(setting.strength(view.units[each]) for each in action.units)
    hit = (7 - needed) / 6
    text = f"Each needs a {needed}" + f", against {count(len(guards), 'guard')}" * bool(guards)
    text += f". Expect {most * hit:.1f} damage; the complex can take {site.integrity}."
    unharmed = (1 - hit) ** len(action.units)
    return Preview(text, {"some damage": 1 - unharmed, "no damage": unharmed}, {"needs": needed})


def _launch(setting: Setting, view: View, action: act.Launch) -> Preview:
    name, kind = missiles.missile_for(setting, view, action)
    text, hit = f"The {name} needs a {kind.hits_on}.", (7 - kind.hits_on) / 6
    if unit := view.units.get(action.source):
        data = setting.data.missiles
        text += f" A hit does {data.damage} damage."
        if setting.distance(unit.at, view.complexes[action.target].at) > data.speed:
            text += " It will not arrive in this turn, and may be shot down."
    return Preview(text, {"hit": hit, "miss": 1 - hit}, {"needs": kind.hits_on})
