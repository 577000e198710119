"""After the fire: damage is placed, and those who got away or must withdraw leave the star."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from grognard.engine.errors import IllegalAction
from grognard.engine.events import Referee
from grognard.games.warpwar import damage, kchul, movement
from grognard.games.warpwar.actions import Action, Escape, Load
from grognard.games.warpwar.owning import check_loading, own_record
from grognard.games.warpwar.setting import Setting
from grognard.games.warpwar.state import KCHUL, Position, State, View


def deciding(setting: Setting, position: Position) -> tuple[str, ...]:
    """The sides whose players have something to decide. Both sides know who they are."""
    assert position.battle
    battle = position.battle
    sides = {position.ships[name].side for name in (*battle.owed, *battle.leaving)}
    return tuple(s for s in setting.sides if s in sides and setting.seat_of(position, s))


def leaving(position: Position, side: str) -> list[str]:
    assert position.battle
    return [name for name in position.fleet(side) if name in position.battle.leaving]


def check_escape(setting: Setting, view: View, escape: Escape) -> None:
    own_record(view, escape.ship)
    if escape.ship not in leaving(view, view.side):
        raise IllegalAction(f"{escape.ship} has not got away.")
    if escape.to not in (places := movement.refuges(setting, view, escape.ship)):
        raise IllegalAction(f"{escape.ship} can go to {', '.join(sorted(places))}.")


def check_load(view: View, load: Load) -> None:
    assert view.battle
    if not view.battle.is_stalemate or view.side != view.active:
        raise IllegalAction("In a battle, a ship loads as part of its orders for the round.")
    check_loading(view, load.ship, load.carrier)
    if load.ship not in view.fighting(view.side):
        raise IllegalAction(f"{load.ship} is not waiting to be picked up here.")
    loads = [each for each in view.draft if isinstance(each, Load) and each.ship != load.ship]
    if sum(each.carrier == load.carrier for each in loads) >= view.free_racks(load.carrier):
        raise IllegalAction(f"{load.carrier}'s racks are all spoken for.")


def place_kchul_damage(setting: Setting, state: State, referee: Referee) -> None:
    assert state.battle
    debts = damage.owed(state, KCHUL)
    for name, points in debts.items():
        damage.take(setting, state, kchul.placing(state, name, points), referee)
    owed = {name: points for name, points in state.battle.owed.items() if name not in debts}
    state.battle = replace(state.battle, owed=owed)


def settle(
    setting: Setting, state: State, drafts: Mapping[str, Sequence[Action]], referee: Referee
) -> None:
    """`drafts` is by side. Whatever they leave out is done in the usual way."""
    assert state.battle
    for side, draft in drafts.items():
        for placed in [damage.completed(state, name, draft) for name in damage.owed(state, side)]:
            damage.take(setting, state, placed, referee)
    _finish_loading(setting, state, referee)
    if state.battle.is_stalemate:
        _embark(setting, state, drafts.get(state.active, ()), referee)
    for side, draft in drafts.items():
        chosen = {each.ship: each.to for each in draft if isinstance(each, Escape)}
        for name in leaving(state, side):
            places = movement.refuges(setting, state, name)
            to = chosen[name] if chosen.get(name) in places else places[0]
            path = [state.ships[name].at, to]
            state.ships[name] = replace(state.ships[name], at=to)
            text = f"{name} falls back to {setting.map.called(to)}."
            referee.announce("move", text, side=side, path=path, ships=[name])
    state.battle = replace(state.battle, owed={}, leaving=(), is_stalemate=False)


def _finish_loading(setting: Setting, state: State, referee: Referee) -> None:
    """A ship that was being loaded goes aboard, if both it and a rack have survived."""
    for carrier in [name for side in setting.sides for name in state.fighting(side)]:
        order = state.ships[carrier].last
        if order and order.load in state.ships and state.free_racks(carrier):
            movement.load(setting, state, Load(order.load, carrier), referee)


def _embark(setting: Setting, state: State, draft: Sequence[Action], referee: Referee) -> None:
    """The player's own loading comes first, and then the most valuable of the rest."""
    for load in draft:
        if isinstance(load, Load) and state.free_racks(load.carrier):
            movement.load(setting, state, load, referee)
    here = state.fighting(state.active)
    stranded = [name for name in here if not state.ships[name].is_warpship]
    for name in sorted(stranded, key=lambda name: -state.records[name].now.points):
        if carrier := next(
            (each for each in here if each in state.ships and state.free_racks(each)), None
        ):
            movement.load(setting, state, Load(name, carrier), referee)
        else:
            referee.announce("stranded", f"There is no rack for {name}.")
            damage.destroy(setting, state, name, referee)
