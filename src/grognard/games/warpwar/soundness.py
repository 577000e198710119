"""Vetting a state that was read from a file, so that play can go on from it."""

from grognard.engine.errors import DataError
from grognard.games.warpwar import aftermath, campaign, damage
from grognard.games.warpwar.setting import Setting
from grognard.games.warpwar.ships import Record, Ship
from grognard.games.warpwar.state import ORBIT, RESERVE, State, in_order

_ONLY_ON_THE_MAP = ("home", "move", "battles", "transfer")


def check(setting: Setting, state: State) -> None:
    _require(state.active in setting.sides, "is not a side in this scenario", "active")
    foreign = ("entry",) if setting.on_map else _ONLY_ON_THE_MAP
    _require(state.phase not in foreign, "is not a phase of this scenario", "phase")
    _require(state.turn > 0, "must be at least 1", "turn")
    paid = {side for side in setting.sides if setting.seat_of(state, side)}
    _require(state.points.keys() == paid, "must have an entry for each player", "points")
    _require(bool(setting.seat_of(state, state.active)), "has no player", "active")
    _check_fleets(setting, state.ships, state.records)
    for name in state.ships:
        letters = in_order(name)[0]
        is_numbered = int(name[len(letters) :]) <= state.numbers.get(letters, 0)
        _require(is_numbered, f"would give out the name {name} again", "numbers")
    _require(all(s.side in setting.sides for s in state.wrecks.values()), "has no side", "wrecks")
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


def _check_fleets(setting: Setting, ships: dict[str, Ship], records: dict[str, Record]) -> None:
    _require(ships.keys() == records.keys(), "must have an entry for each ship", "records")
    places = setting.map.hexes if setting.on_map else (ORBIT, RESERVE, "")
    for name, ship in ships.items():
        record, letters = records[name], in_order(name)[0]
        _require(
            ship.side in setting.sides, "is not a side in this scenario", "ships", name, "side"
        )
        prefix = ship.side[0] + ship.kind[0] * setting.on_map
        is_named = letters == prefix.upper() and 0 < len(name) - len(letters) < 7
        _require(is_named, "is not a name for such a ship", "ships", name)
        _require(not ship.last or ship.last.ship == name, "is another's", "ships", name, "last")
        is_whole = record.now.fits(record.built) and not setting.is_wrecked(record.now)
        _require(is_whole, "must be more than nothing, and no more than was built", "records", name)
        _require(ship.is_warpship or not record.now.racks, "has racks", "records", name)
        _require(setting.on_map or not ship.is_warpship, "is a warpship", "ships", name)
        if not record.carrier:
            _require(ship.at in places, "is not a place in this scenario", "ships", name, "at")
            continue
        aboard = sum(each.carrier == record.carrier for each in records.values())
        has_rack = record.carrier in records and aboard <= records[record.carrier].now.racks
        is_cargo = has_rack and not ship.at and not ship.is_warpship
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
    _require(state.ground.held_back <= state.ground.guns, "is too many", "ground", "held_back")
    if state.waiting:
        try:
            _check_fleets(setting, state.waiting.ships, state.waiting.records)
        except DataError as error:
            raise error.under("waiting") from None


def _check_battle(setting: Setting, state: State) -> None:
    is_fighting = state.phase in ("entry", "orders", "damage")
    if not (battle := state.battle):
        _require(not is_fighting, "is missing", "battle")
        return
    _require(is_fighting or state.phase == "over", "cannot be fought in this phase", "battle")
    _require(
        battle.at in (setting.map.stars if setting.on_map else [ORBIT]),
        "is no star",
        "battle",
        "at",
    )
    for name, points in battle.owed.items():
        can_pay = name in state.ships and points < damage.capacity(state, name)
        _require(can_pay, "is more than the ship can take", "battle", "owed", name)
    for name in battle.leaving:
        can_leave = name in state.ships and state.ships[name].is_warpship
        _require(can_leave, f"names {name}, which cannot leave", "battle", "leaving")
    if state.phase == "damage":
        _require(bool(aftermath.deciding(setting, state)), "leaves nothing to decide", "battle")
