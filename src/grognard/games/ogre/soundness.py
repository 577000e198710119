"""Whether play could go on from a state that came from a file."""

import re

from grognard.engine.errors import DataError, IllegalAction, quoted
from grognard.games.ogre import sequence, setup
from grognard.games.ogre.data import INFANTRY, POST
from grognard.games.ogre.setting import SQUADS_TO_A_HEX, Setting
from grognard.games.ogre.state import ATTACKER, DEFENDER, POST_ID, Seat, State, code_of


def check(setting: Setting, state: State) -> None:
    _check_phase(setting, state)
    if state.ogres.keys() != setting.marks.keys():
        raise DataError(f"must hold the Ogre of: {', '.join(setting.marks)}", "ogres")
    for seat in state.ogres:
        _check_ogre(setting, state, seat)
    for name, unit in state.units.items():
        pattern = POST_ID if unit.kind == POST else f"{unit.kind.upper()}[0-9]{{1,3}}"
        if setting.is_duel or unit.kind not in setting.kinds or not re.fullmatch(pattern, name):
            raise DataError("is not a unit of this scenario", "units", name)
        if unit.disabled and not setting.is_armour(unit.kind):
            raise DataError("is disabled, which only armour can be", "units", name)
        _check_hex(setting, unit.hex, "units", name)
    for place, names in state.stacks().items():
        squads_only = all(code_of(name) == INFANTRY for name in names)
        if len(names) > (SQUADS_TO_A_HEX if squads_only else 1):
            raise DataError(f"{place} holds too many", "units")
    guard = state.ogre_hex(DEFENDER)
    if guard and (guard == state.ogre_hex(ATTACKER) or state.units_at(guard)):
        raise DataError(f"cannot share {guard}", "ogres", DEFENDER)
    if unknown := state.losses.keys() - setting.kinds.keys():
        raise DataError(f"{quoted(min(unknown))} is not a kind of unit", "losses")
    if state.phase == "set-up":
        try:
            setup.Muster.of(setting, setup.placements(state))
        except IllegalAction as refusal:
            raise DataError(str(refusal).rstrip("."), "units") from None


def _check_phase(setting: Setting, state: State) -> None:
    opening = sequence.start(setting)
    if state.turn:
        possible = state.phase not in ("initiative", "set-up")
    else:
        possible = (state.phase, state.active) == (opening.phase, opening.active)
    if not possible:
        raise DataError(f"turn {state.turn} has no {state.phase} for the {state.active}", "phase")


def _check_ogre(setting: Setting, state: State, seat: Seat) -> None:
    ogre, new = state.ogres[seat], setting.new_ogre(seat)
    fitted = ogre.weapons + ogre.launched
    fits = len(set(fitted) & set(new.weapons)) == len(fitted) and ogre.treads <= new.treads
    if ogre.mark != new.mark or not fits:
        raise DataError(f"is not a Mark {new.mark}", "ogres", seat)
    if ogre.status == "waiting" and ogre != new:
        raise DataError("is damaged or placed before it has entered", "ogres", seat)
    if ogre.status == "waiting" and seat == DEFENDER and state.turn and not setting.is_duel:
        raise DataError("was never set up", "ogres", seat)
    if ogre.status == "escaped" and (seat == DEFENDER or setting.is_duel):
        raise DataError("may not leave the map", "ogres", seat)
    if ogre.status == "destroyed" and (ogre.treads or ogre.weapons):
        raise DataError("is not destroyed while it has treads or a weapon", "ogres", seat)
    if ogre.status in ("active", "destroyed"):
        _check_hex(setting, ogre.hex, "ogres", seat)


def _check_hex(setting: Setting, place: str | None, *path: str) -> None:
    if place not in setting.board.hexes or place in setting.board.craters:
        raise DataError(f"{quoted(place)} is not an open hex", *path, "hex")
