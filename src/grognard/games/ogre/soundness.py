"""Whether play could go on from a state that came from a file."""

import re

from grognard.engine.codec import encode
from grognard.engine.errors import DataError, IllegalAction, quoted
from grognard.engine.patch import first_difference
from grognard.games.ogre import secrecy, sequence, setup
from grognard.games.ogre.data import INFANTRY, POST
from grognard.games.ogre.secret_tables import tables_for
from grognard.games.ogre.setting import SQUADS_TO_A_HEX, Setting
from grognard.games.ogre.state import (
    ATTACKER,
    DEFENDER,
    POST_ID,
    TREADS,
    Papers,
    Seat,
    Shot,
    State,
    code_of,
)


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
    if (state.papers is not None) != setting.is_hidden:
        raise DataError("must be there in a duel with hidden damage, and only then", "papers")
    if state.papers:
        _check_papers(setting, state, state.papers)
    if state.phase == "set-up":
        try:
            setup.Muster.of(setting, setup.placements(state))
        except IllegalAction as refusal:
            raise DataError(str(refusal).rstrip("."), "units") from None


def _check_phase(setting: Setting, state: State) -> None:
    opening = sequence.start(setting)
    if state.turn:
        possible = state.phase not in ("secret table", "initiative", "set-up")
    elif setting.is_hidden:
        possible = state.phase == opening.phase or (state.phase, state.active) == (
            "initiative",
            DEFENDER,
        )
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


def _check_papers(setting: Setting, state: State, papers: Papers) -> None:
    """McCue's audit: each side's damage must be what its table makes of the shots called."""
    if papers.shots.keys() != {str(n) for n in range(1, len(papers.shots) + 1)}:
        raise DataError("must be numbered from 1", "papers", "shots")
    for number, shot in papers.shots.items():
        if not (state.turn and _could_be_called(setting, shot)):
            raise DataError("is not an attack that could be made", "papers", "shots", number)
    if papers.books.keys() != set(due := secrecy.seats_with_tables(state)):
        raise DataError(f"must hold the book of: {', '.join(due) or 'nobody'}", "papers", "books")
    shots = papers.shots_in_order()
    for seat, book in papers.books.items():
        where = "papers", "books", seat
        if not tables_for(setting.combat).is_sound(book.table):
            raise DataError("is not a reordering of the combat table", *where, "table")
        ogre, damage = secrecy.reckon(setting, state.ogres[seat], seat, shots, book.table)
        for found, reckoned, path in (
            (book.damage, damage, (*where, "damage")),
            (state.ogres[seat], ogre, ("ogres", seat)),
        ):
            if difference := first_difference(encode(found), encode(reckoned)):
                raise difference.under(*path)


def _could_be_called(setting: Setting, shot: Shot) -> bool:
    combat = setting.combat
    rolled = shot.odds in combat.columns
    aimed = shot.target == TREADS or shot.target in setting.new_ogre(shot.at).weapons
    return aimed and (1 <= shot.roll <= len(combat.rows) if rolled else not shot.roll)


def _check_hex(setting: Setting, place: str | None, *path: str) -> None:
    if place not in setting.board.hexes or place in setting.board.craters:
        raise DataError(f"{quoted(place)} is not an open hex", *path, "hex")
