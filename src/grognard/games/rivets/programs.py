"""Programs: whom each type may attack, how they are changed, and who knows them."""

from collections.abc import Iterable, Iterator, Mapping

from grognard.engine.dice import Dice
from grognard.engine.errors import IllegalAction
from grognard.engine.events import Referee
from grognard.games.rivets.actions import Program
from grognard.games.rivets.data import Kind
from grognard.games.rivets.setting import Setting
from grognard.games.rivets.state import SIDES, Position, State, Unit, View
from grognard.kit.words import listed


def may_attack(setting: Setting, position: Position, unit: Unit, prey: Kind) -> bool:
    """In a view, an enemy whose program is unknown may not."""
    return (
        unit.kind not in setting.programmed or position.programs[unit.side].get(unit.kind) == prey
    )


def can_reprogram(setting: Setting, position: Position, kind: Kind) -> bool:
    """For the side whose turn it is. This rests on public facts alone."""
    return not _obstacle(setting, position, kind)


def _obstacle(setting: Setting, position: Position, kind: Kind) -> str:
    side = position.active
    units = [unit for unit in position.army(side) if unit.kind == kind]
    if kind not in setting.programmed:
        return "they have no program"
    if units and position.turn < setting.house.reprogram_from:
        return f"a type in play keeps its program until turn {setting.house.reprogram_from}"
    if any(unit.at != setting.homes[side] or unit.id in position.moved for unit in units):
        return "all of them must be inside your home complex, and not have moved in this turn"
    return ""


def check_targets(setting: Setting, action: Program) -> None:
    for kind, prey in action.targets:
        for each in (kind, prey):
            if each not in setting.kinds:
                raise IllegalAction(f"There are no {setting.name(each)}s in this scenario.")
        if kind not in setting.programmed:
            raise IllegalAction(f"{setting.name(kind)}s need no program: they attack any type.")


def check(setting: Setting, view: View, action: Program) -> None:
    check_targets(setting, action)
    for kind, _ in action.targets:
        if obstacle := _obstacle(setting, view, kind):
            raise IllegalAction(f"{setting.name(kind)}s cannot be reprogrammed: {obstacle}.")


def offers(setting: Setting, kinds: Iterable[Kind]) -> Iterator[Program]:
    return (Program(((kind, prey),)) for kind in kinds for prey in setting.kinds)


def change(setting: Setting, state: State, action: Program, referee: Referee) -> None:
    state.programs[state.active].update(action.targets)
    confide(setting, state.active, dict(action.targets), referee)


def confide(setting: Setting, side: str, targets: Mapping[Kind, Kind], referee: Referee) -> None:
    if targets:
        pairs = listed(f"{setting.name(k)}s against {setting.name(p)}s" for k, p in targets.items())
        referee.confide((side,), "program", f"{side.title()} programs {pairs}.")


def show(setting: Setting, state: State, unit: Unit, referee: Referee) -> None:
    if unit.kind in setting.programmed and unit.kind not in state.shown[unit.side]:
        prey = state.shown[unit.side][unit.kind] = state.programs[unit.side][unit.kind]
        whose = f"{unit.side.title()}'s {setting.name(unit.kind)}s"
        referee.announce("revealed", f"{whose} are programmed against {setting.name(prey)}s.")


def forget_changeable(setting: Setting, state: State) -> None:
    """Whether or not it is changed, so that the enemy cannot tell."""
    shown = state.shown[state.active]
    for kind in [kind for kind in shown if can_reprogram(setting, state, kind)]:
        del shown[kind]


def view(state: State, seat: str | None, *, opened: bool = False) -> View:
    known = {s: (state.programs if opened or s == seat else state.shown)[s] for s in SIDES}
    return View(
        phase=state.phase,
        turn=state.turn,
        active=state.active,
        first=state.first,
        units=state.units,
        complexes=state.complexes,
        missiles=state.missiles,
        programs=known,
        shown=state.shown,
        lost=state.lost,
        moved=state.moved,
        fired=state.fired,
        attacked=state.attacked,
        routs=state.routs,
        seat=seat,
    )


def sample(setting: Setting, seen: View, dice: Dice) -> State:
    state = State(**{name: getattr(seen, name) for name in State.__dataclass_fields__}).copy()
    if state.phase == "setup":
        state.units, state.programs = {}, {side: {} for side in SIDES}
        return state
    for side in SIDES:
        for kind in setting.programmed:
            if kind not in state.programs[side]:
                state.programs[side][kind] = dice.choice(setting.kinds)
    return state
