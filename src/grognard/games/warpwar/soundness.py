"""Vetting a state that was read from a file, so that play can go on from it."""

from collections.abc import Collection

from grognard.engine.errors import DataError
from grognard.games.warpwar import aftermath, campaign, damage, ground
from grognard.games.warpwar.setting import Setting
from grognard.games.warpwar.ships import Record, Ship
from grognard.games.warpwar.state import KCHUL, ORBIT, RESERVE, Ground, State, in_order

_ONLY_ON_THE_MAP = ("home", "move", "battles", "transfer")


def check(setting: Setting, state: State) -> None:
    _require(state.active in setting.sides, "is not a side in this scenario", "active")
    foreign = ("entry",) if setting.on_map else _ONLY_ON_THE_MAP
    _require(state.phase not in foreign, "is not a phase of this scenario", "phase")
    _require(0 < state.turn <= setting.last_turn, f"must be from 1 to {setting.last_turn}", "turn")
    paid = {side for side in setting.sides if setting.seat_of(state, side)}
    _require(state.points.keys() == paid, "must have an entry for each player", "points")
    _require(bool(setting.seat_of(state, state.active)), "has no player", "active")
    _check_fleets(setting, state.ships, state.records)
    for name in state.ships:
        letters = in_order(name)[0]
        is_numbered = int(name[len(letters) :]) <= state.numbers.get(letters, 0)
        _require(is_numbered, f"would give out the name {name} again", "numbers")
    for name, wreck in state.wrecks.items():
        _check_counter(setting, name, wreck, "wrecks")
        is_lost = name not in state.ships and wreck.at in _battlefields(setting)
        _require(is_lost, "was not destroyed in a battle", "wrecks", name)
    if setting.on_map:
        _require(state.north in setting.sides, "is not a side in this scenario", "north")
        _require(state.scores.keys() == paid, "must have an entry for each player", "scores")
        is_idle = state.phase == "battles" and not campaign.contested(setting, state)
        _require(not is_idle, "has no battle to choose", "phase")
    else:
        _check_siege(setting, state)
    _check_battle(setting, state)


def _require(holds: bool, problem: str, *path: str) -> None:
    if not holds:
        raise DataError(problem, *path)


def _battlefields(setting: Setting) -> Collection[str]:
    return setting.map.stars if setting.on_map else (ORBIT,)


def _check_counter(setting: Setting, name: str, ship: Ship, part: str) -> None:
    _require(ship.side in setting.sides, "is not a side in this scenario", part, name, "side")
    letters, prefix = in_order(name)[0], ship.side[0] + ship.kind[0] * setting.on_map
    is_named = letters == prefix.upper() and 0 < len(name) - len(letters) < 7
    _require(is_named, "is not a name for such a ship", part, name)
    _require(setting.on_map or not ship.is_warpship, "is a warpship", part, name)
    models = setting.data.computer.ships if setting.data.computer else {}
    _require(not ship.model or ship.model in models, "is not on the chart", part, name, "model")
    if last := ship.last:
        is_possible = (
            last.ship == name
            and (last.tactic != "retreat" or ship.is_warpship)
            and (last.tactic != "ram" or not (setting.on_map or last.beam or last.salvos))
            and not (last.salvos and (last.beam or last.screen))
        )
        _require(is_possible, "is no order that it could have had", part, name, "last")


def _check_ground(defences: Ground) -> None:
    _require(defences.guns <= ground.MOST_GUNS, "has too many guns", "ground")
    _require(sum(defences.missiles) <= ground.MOST_MISSILES, "has too many missiles", "ground")
    _require(defences.held_back <= defences.guns, "is too many", "ground", "held_back")


def _check_fleets(setting: Setting, ships: dict[str, Ship], records: dict[str, Record]) -> None:
    _require(ships.keys() == records.keys(), "must have an entry for each ship", "records")
    places = setting.map.hexes if setting.on_map else (ORBIT, RESERVE, "")
    for name, ship in ships.items():
        record = records[name]
        _check_counter(setting, name, ship, "ships")
        is_whole = record.now.fits(record.built) and not setting.is_wrecked(record.now)
        _require(is_whole, "must be more than nothing, and no more than was built", "records", name)
        _require(ship.is_warpship or not record.built.racks, "has racks", "records", name)
        if not record.carrier:
            _require(ship.at in places, "is not a place in this scenario", "ships", name, "at")
            continue
        aboard = sum(each.carrier == record.carrier for each in records.values())
        has_rack = record.carrier in records and aboard <= records[record.carrier].now.racks
        is_own = has_rack and ships[record.carrier].side == ship.side
        is_cargo = is_own and not ship.at and not ship.is_warpship
        _require(is_cargo, "cannot be carrying it", "records", name, "carrier")


def _check_siege(setting: Setting, state: State) -> None:
    games = 1 if setting.is_solitaire else 2
    is_set_up = state.phase == "build" and state.turn == 1
    played = games if state.phase == "over" else 0 if is_set_up else state.game - 1
    _require(len(state.stands) == played, f"must have {played} entries by now", "stands")
    _require(all(stand.turns for stand in state.stands), "must have lasted a turn", "stands")
    _require(state.game <= games, "is not a game of this scenario", "game")
    _require(
        bool(state.waiting) == (state.game < games), "must hold the next game's forces", "waiting"
    )
    _check_ground(state.ground)
    has_begun = state.battle_turn > 0 or state.phase == "build"
    _require(has_begun, "must be at least 1 in a battle", "battle_turn")
    fought = state.battle_turn + (state.phase == "build")
    _require(state.turn <= fought <= setting.last_turn, "does not fit the turn", "battle_turn")
    for name, ship in state.ships.items():
        may_wait = ship.side == KCHUL and not setting.is_solitaire
        is_placed = ship.at == ORBIT or (may_wait if ship.at else is_set_up)
        _require(is_placed, "must be in orbit", "ships", name, "at")
    can_enter = state.active == KCHUL and bool(state.fleet(KCHUL, RESERVE))
    _require(state.phase != "entry" or can_enter, "has no reserves to bring in", "phase")
    if state.waiting:
        try:
            _check_fleets(setting, state.waiting.ships, state.waiting.records)
            _check_ground(state.waiting.ground)
            is_unseen = not any(ship.at for ship in state.waiting.ships.values())
            _require(is_unseen, "cannot be in play yet", "ships")
        except DataError as error:
            raise error.under("waiting") from None


def _check_battle(setting: Setting, state: State) -> None:
    is_fighting = state.phase in ("entry", "orders", "damage")
    if not (battle := state.battle):
        _require(not is_fighting, "is missing", "battle")
        return
    _require(is_fighting or state.phase == "over", "cannot be fought in this phase", "battle")
    _require(battle.at in _battlefields(setting), "is no star", "battle", "at")
    here = {name: ship for name, ship in state.ships.items() if ship.at == battle.at}
    for name, points in battle.owed.items():
        can_pay = name in here and points < damage.capacity(state, name)
        _require(can_pay, "is more than the ship can take", "battle", "owed", name)
    for name in battle.leaving:
        can_leave = name in here and here[name].is_warpship
        _require(can_leave, f"names {name}, which cannot leave", "battle", "leaving")
    can_stall = setting.on_map and state.phase == "damage" and not battle.owed
    _require(can_stall or not battle.is_stalemate, "cannot be so now", "battle", "is_stalemate")
    if state.phase != "damage":
        return
    _require(bool(aftermath.deciding(setting, state)), "leaves nothing to decide", "battle")
    for name, ship in here.items():
        if ship.last and (cargo := state.ships.get(ship.last.load)):
            can_load = (cargo.side, cargo.at, cargo.is_warpship) == (ship.side, ship.at, False)
            _require(can_load, "cannot be picked up", "ships", name, "last", "load")
