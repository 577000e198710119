"""Choosing, programming and deploying a force, all in secret."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from grognard.engine.errors import IllegalAction, quoted
from grognard.engine.events import Referee
from grognard.games.rivets import programs
from grognard.games.rivets.actions import Action, Choose, Muster, Place, Preparation, Program
from grognard.games.rivets.data import DIVE, KINDS, MOST_COUNTERS, Force, Kind
from grognard.games.rivets.setting import Setting
from grognard.games.rivets.state import ENEMY, NEUTRAL, RED, SIDES, Complex, State, Unit, View
from grognard.kit.cursor import Words
from grognard.kit.words import count, listed

Draft = tuple[Action, ...]


def start(setting: Setting) -> State:
    homes = {s: Complex(s, s, setting.homes[s], setting.grade(s).integrity) for s in sorted(SIDES)}
    return State(
        phase="setup",
        turn=0,
        active="",
        first="",
        units={},
        complexes=homes,
        missiles={},
        programs={side: {} for side in SIDES},
        shown={side: {} for side in SIDES},
        lost=dict.fromkeys(SIDES, 0),
        moved=(),
        fired=(),
        attacked=(),
        routs=(),
    )


def counter_ids(setting: Setting, side: str, kind: Kind) -> list[str]:
    first = 1 if side == RED else MOST_COUNTERS + 1
    return [f"{kind}{first + number}" for number in range(setting.data.counters(kind))]


def new_unit(setting: Setting, unit_id: str, side: str, kind: Kind, at: str) -> Unit:
    return Unit(unit_id, side, kind, at, setting.data.missiles.carried * (kind == DIVE))


def zone(setting: Setting, side: str, kind: Kind) -> list[str]:
    """Where the type may start: nearest the enemy first, and last of all the complex."""
    home, goal = setting.homes[side], setting.homes[ENEMY[side]]
    ranges, within = setting.map.ranges(home), setting.house.deploy_within
    near = [at for at in setting.costs[kind] if 0 < ranges[at] <= within]
    # Blue's ties break the other way, so that the two sides stand alike.
    near.sort(reverse=side != RED)
    return [*sorted(near, key=setting.map.ranges(goal).__getitem__), home]


def deployed(setting: Setting, side: str, numbers: Mapping[Kind, int]) -> dict[str, Unit]:
    """The slowest stand in front."""
    units: dict[str, Unit] = {}
    for kind in sorted(KINDS, key=lambda kind: setting.data.boppers[kind].move):
        taken = {unit.at for unit in units.values()}
        free = (at for at in zone(setting, side, kind) if at not in taken)
        for unit_id in counter_ids(setting, side, kind)[: numbers.get(kind, 0)]:
            units[unit_id] = new_unit(setting, unit_id, side, kind, next(free, setting.homes[side]))
    return dict(sorted(units.items()))


def ready_made(setting: Setting, name: str) -> Force:
    for force in setting.data.forces:
        if Words(force.name).rest() == Words(name).rest():
            return force
    names = listed((force.name for force in setting.data.forces), "or")
    raise IllegalAction(f"There is no force {quoted(name)}. Choose {names}.")


def prepared(setting: Setting, side: str, draft: Draft) -> tuple[dict[str, Unit], dict[Kind, Kind]]:
    """The units and programs that a draft comes to."""
    force = setting.data.forces[0]
    numbers = force.units
    for order in draft:
        if isinstance(order, Choose):
            force = ready_made(setting, order.name)
            numbers = force.units
        elif isinstance(order, Muster):
            numbers = dict(order.units)
    units = deployed(setting, side, numbers)
    targets = {kind: force.programs.get(kind, kind) for kind in setting.programmed}
    for order in draft:
        if isinstance(order, Program):
            targets.update(order.targets)
        elif isinstance(order, Place) and order.unit in units:
            _place(setting, units, units[order.unit], order.at)
    return units, targets


def _place(setting: Setting, units: dict[str, Unit], unit: Unit, at: str) -> None:
    home = setting.homes[unit.side]
    for other in units.values():
        if other.at == at != home:
            back = unit.at if unit.at in setting.costs[other.kind] else home
            units[other.id] = replace(other, at=back)
    units[unit.id] = replace(unit, at=at)


def amend(draft: Draft, action: Action) -> Draft:
    """A new force is deployed afresh, and a ready-made one brings its own programs."""
    match action:
        case Choose():
            return (action,)
        case Muster():
            return (*(order for order in draft if isinstance(order, Choose | Program)), action)
        case Program(targets):
            merged = {k: v for o in draft if isinstance(o, Program) for k, v in o.targets}
            merged.update(targets)
            action = Program(tuple((kind, merged[kind]) for kind in KINDS if kind in merged))
            return (*(order for order in draft if not isinstance(order, Program)), action)
    # An earlier placing stands even if it is repeated, since it may have moved another unit.
    return draft if draft[-1:] == (action,) else (*draft, action)


def with_draft(setting: Setting, view: View, draft: Draft) -> View:
    if view.seat is None or view.phase != "setup":
        return view
    units, targets = prepared(setting, view.seat, draft)
    return replace(view, units=units, programs={**view.programs, view.seat: targets})


def check(setting: Setting, view: View, action: Preparation) -> None:
    match action:
        case Choose(name):
            ready_made(setting, name)
        case Muster(units):
            if fault := setting.data.fault_in(dict(units)):
                raise IllegalAction(f"A force {fault}.")
        case Program():
            programs.check_targets(setting, action)
        case Place(unit_id, at):
            if not (unit := view.units.get(unit_id)):
                raise IllegalAction(f"{unit_id} is not in your force.")
            if at not in zone(setting, unit.side, unit.kind):
                within = count(setting.house.deploy_within, "hex", "hexes")
                raise IllegalAction(
                    f"{unit_id} must start within {within} of your complex, where it could move."
                )


def vet(setting: Setting, side: str, view: View, draft: Draft) -> None:
    """A placing may have outlived its unit, if the force was erased."""
    for order in draft:
        if not isinstance(order, Preparation):
            raise IllegalAction(f"“{order}” is not an order for the setup.")
        if not isinstance(order, Place):
            check(setting, view, order)
    view = replace(view, units=prepared(setting, side, draft)[0])
    for order in draft:
        if isinstance(order, Place) and order.unit in view.units:
            check(setting, view, order)


def offers(setting: Setting, view: View) -> Iterator[Action]:
    yield from (Choose(force.name) for force in setting.data.forces)
    yield from programs.offers(setting, setting.programmed)
    for unit in view.units.values():
        yield from (Place(unit.id, at) for at in zone(setting, unit.side, unit.kind))


def reveal(setting: Setting, state: State, drafts: Mapping[str, Draft], referee: Referee) -> None:
    for side in SIDES:
        units, state.programs[side] = prepared(setting, side, drafts.get(side, ()))
        state.units |= units
        kinds = [unit.kind for unit in units.values()]
        force = listed(count(kinds.count(k), setting.name(k)) for k in KINDS if k in kinds)
        referee.announce("force", f"{side.title()} fields {force}.")
        fielded = {kind: prey for kind, prey in state.programs[side].items() if kind in kinds}
        programs.confide(setting, side, fielded, referee)
    if setting.data.neutral:
        sites = setting.data.map.neutral
        at = sites[referee.roll(len(sites)) - 1 if len(sites) > 1 else 0]
        state.complexes[NEUTRAL] = Complex(NEUTRAL, "", at, setting.grade(NEUTRAL).integrity)
        referee.announce("neutral", f"The neutral complex stands at {at}.")
    state.put_in_order()
    state.first = SIDES[referee.roll(2) - 1]
    referee.announce("first", f"The die gives {state.first.title()} the first move.")
