"""Whether play could go on from a state that came from a file."""

from grognard.engine.errors import DataError, IllegalAction, quoted
from grognard.games.ogre import setup
from grognard.games.ogre.data import INFANTRY, POST
from grognard.games.ogre.setting import SQUADS_TO_A_HEX, Setting
from grognard.games.ogre.state import POST_ID, Seat, State, code_of


def check(setting: Setting, state: State) -> None:
    if state.ogres.keys() != setting.marks.keys():
        raise DataError(f"must hold the Ogre of: {', '.join(setting.marks)}", "ogres")
    for seat in state.ogres:
        _check_ogre(setting, state, seat)
    for name, unit in state.units.items():
        named_well = code_of(name) == unit.kind and (name == POST_ID) == (unit.kind == POST)
        if unit.kind not in setting.kinds or not named_well:
            raise DataError("is not a unit of this scenario", "units", name)
        _check_hex(setting, unit.hex, "units", name)
    for place, names in state.stacks().items():
        squads_only = all(code_of(name) == INFANTRY for name in names)
        if len(names) > (SQUADS_TO_A_HEX if squads_only else 1):
            raise DataError(f"{place} holds too many", "units")
    if unknown := state.losses.keys() - setting.kinds.keys():
        raise DataError(f"{quoted(min(unknown))} is not a kind of unit", "losses")
    if state.phase == "set-up":
        try:
            setup.Muster.of(setting, setup.placements(state))
        except IllegalAction as refusal:
            raise DataError(str(refusal).rstrip("."), "units") from None


def _check_ogre(setting: Setting, state: State, seat: Seat) -> None:
    ogre, new = state.ogres[seat], setting.new_ogre(seat)
    fits = set(ogre.weapons + ogre.launched) <= set(new.weapons) and ogre.treads <= new.treads
    if ogre.mark != new.mark or not fits:
        raise DataError(f"is not a Mark {new.mark}", "ogres", seat)
    if ogre.status == "waiting" and ogre != new:
        raise DataError("is damaged or placed before it has entered", "ogres", seat)
    if ogre.status in ("active", "destroyed"):
        _check_hex(setting, ogre.hex, "ogres", seat)


def _check_hex(setting: Setting, place: str | None, *path: str) -> None:
    if place not in setting.board.hexes or place in setting.board.craters:
        raise DataError(f"{quoted(place)} is not an open hex", *path, "hex")
