"""What the log and the table call things."""

from collections.abc import Sequence

from grognard.games.ogre.data import INFANTRY, POST
from grognard.games.ogre.setting import Setting
from grognard.games.ogre.state import OGRE, Seat, code_of
from grognard.kit.words import count, listed


def piece_name(setting: Setting, seat: Seat, names: Sequence[str]) -> str:
    """One counter: "heavy tank HVY2", "3 squads", "the Ogre"."""
    if names[0] == OGRE:
        return setting.ogre_name(seat)
    kind = code_of(names[0])
    if kind == INFANTRY:
        return count(len(names), "squad")
    if kind == POST:
        return f"the {setting.kinds[kind].name}"
    name = setting.kinds[kind].name
    return names[0] if name.lower() == kind else f"{name} {names[0]}"


def guns_name(setting: Setting, guns: Sequence[str]) -> str:
    """ "HVY1, MSL2 and 3 squads", "main battery MB1", "6 antipersonnel guns"."""
    weapon = setting.weapons.get(guns[0])
    if weapon and len(guns) == 1:
        return f"{weapon.name} {guns[0]}"
    if weapon and weapon.antipersonnel and len(set(map(code_of, guns))) == 1:
        return count(len(guns), weapon.name)
    names = [gun for gun in guns if code_of(gun) != INFANTRY]
    squads = len(guns) - len(names)
    return listed([*names, count(squads, "squad")] if squads else names)


def verb(subjects: Sequence[str], stem: str) -> str:
    return stem if len(subjects) > 1 else f"{stem}s"
