"""Whether play can go on from a state that was read from a file."""

import re

from grognard.engine.errors import DataError
from grognard.games.rivets import economy, retreats, setup
from grognard.games.rivets.data import DIVE
from grognard.games.rivets.setting import Setting
from grognard.games.rivets.state import MISSILE_ID, NEUTRAL, SIDES, State


def check(setting: Setting, state: State) -> None:
    if state.phase == "setup":
        _require(state == setup.start(setting), "must be empty during the setup", "phase")
        return
    _require(state.active in SIDES, "must be red or blue", "active")
    _require(state.first in SIDES, "must be red or blue", "first")
    _require(1 <= state.turn <= setting.house.last_turn, "is not a turn of this game", "turn")
    for part in ("programs", "shown", "lost"):
        _require(set(getattr(state, part)) == set(SIDES), "must be given for each side", part)
    for side in SIDES:
        own = state.programs[side]
        _require(set(own) == set(setting.programmed), "must cover each type", "programs", side)
        _require(state.shown[side].items() <= own.items(), "must be true programs", "shown", side)
        _require(0 <= state.lost[side] <= 10**6, "is not a possible loss", "lost", side)
    _check_complexes(setting, state)
    _check_units(setting, state)
    for key, each in state.missiles.items():
        is_sound = key == each.id and each.side in SIDES and each.at in setting.terrain
        is_sound &= each.target in state.complexes and each.target != each.side
        _require(
            is_sound and bool(re.fullmatch(MISSILE_ID, key)), "cannot be flying", "missiles", key
        )
    _require(bool(state.routs) == (state.phase == "retreat"), "do not fit the phase", "routs")
    afield = {unit.id for unit in state.afield().values()}
    routed = [rout.unit for rout in state.routs]
    for rout in state.routs:
        is_sound = rout.unit in afield and rout.away_from in setting.terrain
        _require(is_sound and routed.count(rout.unit) == 1, "name no possible retreat", "routs")
    if state.routs:
        _require(bool(retreats.refuges(setting, state, state.routs[0])), "have no hex", "routs")
    if state.phase == "scrap":
        _require(economy.excess(setting, state, state.active) > 0, "has nothing to scrap", "phase")


def _check_complexes(setting: Setting, state: State) -> None:
    _require(set(SIDES) <= set(state.complexes), "must include red and blue", "complexes")
    for key, site in state.complexes.items():
        if key == NEUTRAL:
            is_sound = site.at in setting.data.map.neutral and site.side in ("", *SIDES)
            is_sound &= setting.data.neutral
        else:
            is_sound = site.at == setting.homes.get(key) and site.side == key
        is_sound &= (state.phase != "over") <= site.integrity <= setting.grade(key).integrity
        is_sound &= (
            site.points <= setting.house.store and site.launched <= setting.grade(key).missiles
        )
        _require(is_sound and key == site.id, "does not fit the scenario", "complexes", key)


def _check_units(setting: Setting, state: State) -> None:
    afield = state.afield()
    for key, unit in state.units.items():
        is_counter = unit.side in SIDES and key in setup.counter_ids(setting, unit.side, unit.kind)
        _require(is_counter and key == unit.id, "is not one of the counters", "units", key)
        site = state.complex_at(unit.at)
        has_room = site.side == unit.side if site else afield[unit.at] is unit
        _require(has_room and unit.at in setting.costs[unit.kind], "cannot be there", "units", key)
        most = setting.data.missiles.carried * (unit.kind == DIVE)
        _require(unit.missiles <= most, "has too many missiles", "units", key)


def _require(holds: bool, problem: str, *path: str) -> None:
    if not holds:
        raise DataError(problem, *path)
