"""The counters on the map."""

from collections.abc import Collection, Sequence
from typing import Literal

from grognard.games.ogre import movement, secrecy, targeting
from grognard.games.ogre.data import INFANTRY, POST, UnitType
from grognard.games.ogre.names import piece_name
from grognard.games.ogre.setting import Setting
from grognard.games.ogre.state import DEFENDER, OGRE, Position, Seat
from grognard.kit.scene import Piece
from grognard.kit.words import sentence

Status = Literal["", "waiting", "spent"]


def ogre_spot(seat: Seat) -> str:
    return f"{seat}-ogre"


def spot_of(setting: Setting, position: Position, name: str) -> str:
    """The counter that carries one of the active seat's units or weapons."""
    if name == OGRE or name in setting.weapons:
        return ogre_spot(position.active)
    return position.units_at(position.units[name].hex)[0]


def factors(kind: UnitType, number: int = 1) -> str:
    attack = f"{kind.attack * number}/{kind.range} " if kind.attack else ""
    return f"{attack}D{kind.defence * number}"


def speed(kind: UnitType) -> str:
    return f"M{kind.move}" + (f"-{kind.second_move}" if kind.second_move else "")


def pieces(setting: Setting, position: Position) -> tuple[Piece, ...]:
    waiting, able = _readiness(setting, position)

    def status(seat: Seat, names: Collection[str]) -> Status:
        if seat != position.active or not position.turn:
            return ""
        if not waiting.isdisjoint(names):
            return "waiting"
        acted = position.fired if position.phase == "fire" else position.moved.keys()
        return "spent" if able.isdisjoint(names) and not acted.isdisjoint(names) else ""

    found = [
        _unit(setting, position, names, status(DEFENDER, names))
        for names in position.stacks().values()
    ]
    for seat, ogre in position.ogres.items():
        if ogre.hex:
            moves = setting.allowance(ogre)
            wreck = ogre.status == "destroyed"
            state = "destroyed" if wreck else f"{ogre.treads} treads, moves {moves}"
            veiled = secrecy.is_veiled(position, seat) and not wreck
            if veiled:
                state = f"damage unknown, at most {ogre.treads} treads"
            acting = status(seat, [OGRE, *ogre.weapons])
            found.append(
                Piece(
                    ogre_spot(seat),
                    ogre.hex,
                    seat,
                    "ogre",
                    OGRE,
                    f"{sentence(setting.ogre_name(seat))}, Mark {ogre.mark}: {state}",
                    f"Mk {ogre.mark}",
                    "M?" if veiled else f"M{moves}",
                    "wreck" if wreck else "waiting" if acting == "waiting" else "",
                    large=True,
                )
            )
    return tuple(found)


def _readiness(setting: Setting, position: Position) -> tuple[set[str], set[str]]:
    """Who has yet to act in this phase, and who could still act at all."""
    if position.phase == "fire":
        guns = {gun.name for gun in targeting.unfired(setting, position)}
        return guns, guns
    able = set(movement.movers(setting, position))
    return {name for name in able if name == OGRE or name not in position.moved}, able


def _unit(setting: Setting, position: Position, names: Sequence[str], status: Status) -> Piece:
    unit, number = position.units[names[0]], len(names)
    kind, infantry = setting.kinds[unit.kind], unit.kind == INFANTRY
    title = sentence(piece_name(setting, DEFENDER, names))
    title += f" ({', '.join(names)})" if infantry else ""
    notes = [f"attack {kind.attack * number}", f"range {kind.range}"] if unit.kind != POST else []
    notes.append(f"defence {kind.defence * number}")
    if kind.move:
        notes.append(
            f"moves {kind.move}" + (f" then {kind.second_move}" if kind.second_move else "")
        )
    if unit.disabled:
        when = (
            "the defender's next turn" if unit.disabled == 1 else "the defender's turn after next"
        )
        notes.append(f"disabled until {when}")
    return Piece(
        names[0],
        unit.hex,
        DEFENDER,
        f"infantry-{number}" if infantry else kind.icon,
        f"{number} SQ" if infantry else names[0],
        f"{title}: {', '.join(notes)}",
        factors(kind, number),
        speed(kind) if kind.move else "",
        "disabled" if unit.disabled else status,
        landmark=sentence(kind.name) if unit.kind == POST else "",
    )
