"""What makes a legal figure: its points, the weapons that it can use, and its load."""

from dataclasses import fields, replace

from grognard.engine.errors import DataError, quoted
from grognard.games.melee.data import Design, Kind, ScenarioData
from grognard.games.melee.wording import a
from grognard.kit.words import listed

HIGHEST = 99
PRICE = 100
"""In experience, of a point of ST or DX."""
LOAD = 2
"""Items besides one dagger or main-gauche."""


def completed(data: ScenarioData, given: Design) -> Design:
    """With its gaps filled in from its kind. Raises DataError, naming the part at fault."""
    _known("kind", given.kind, "kind", *data.kinds)
    kind = data.kinds[given.kind]
    design = Design(*(getattr(given, each.name) for each in fields(Design)))
    st, dx, iq = design.st, design.dx, design.iq or kind.iq
    if kind.family == "folk":
        points = points_for(kind, design) - (iq - kind.iq)
        st = st or (points - dx if dx else max(kind.st, min(points // 2, points - kind.dx)))
        dx = dx or points - st
    weapon = design.weapon or kind.weapon
    design = replace(design, st=st or kind.st, dx=dx or kind.dx, iq=iq, weapon=weapon)
    _vet_scores(kind, design)
    _vet_gear(data, kind, design)
    return design


def points_for(kind: Kind, design: Design) -> int:
    """For ST and DX, and for any IQ above its kind's."""
    return kind.points + design.gained


def learning(design: Design) -> int:
    """All the experience that it has had, spent or not."""
    return PRICE * design.gained + design.experience


def cannot_wield(data: ScenarioData, design: Design, item: str) -> str:
    """Why not, if it cannot."""
    kind, weapon = data.kinds[design.kind], data.weapons.get(item)
    if kind.family != "folk" and not kind.weapon:
        return f"{a(design.kind)} has no use for {a(item)}"
    if kind.family != "folk" and not (weapon and weapon.sort in ("sword", "club")):
        return f"{a(design.kind)} can grip only a sword or a club"
    if weapon and weapon.st > design.st:
        return f"{a(item)} needs ST {weapon.st}, and {design.name} has {design.st}"
    return ""


def is_overloaded(data: ScenarioData, items: tuple[str, ...]) -> bool:
    carried = [item for item in items if item and not is_rock(data, item)]
    has_knife = any(item in data.weapons and data.weapons[item].is_knife for item in carried)
    return len(carried) - has_knife > LOAD


def is_rock(data: ScenarioData, item: str) -> bool:
    """There is always one to hand, so none is carried or left lying."""
    return item in data.weapons and data.weapons[item].sort == "rock"


def off_hand_items(data: ScenarioData) -> list[str]:
    parriers = (name for name, weapon in data.weapons.items() if weapon.sort == "main-gauche")
    return sorted((*data.shields, *parriers))


def _known(noun: str, name: str, key: str, *names: str) -> None:
    if name not in names:
        choices = listed(sorted(names) or ["nothing"], "or")
        raise DataError(f"there is no {noun} {quoted(name)}; choose {choices}", key)


def _vet_scores(kind: Kind, design: Design) -> None:
    if kind.family != "folk":
        if design.st < 2:
            raise DataError("a figure needs ST 2 to be conscious", "st")
        return
    for key, least in (("st", kind.st), ("dx", kind.dx), ("iq", kind.iq)):
        if getattr(design, key) < least:
            raise DataError(f"{a(design.kind)} has at least {key.upper()} {least}", key)
    if max(design.st, design.dx) > HIGHEST:
        raise DataError(f"neither ST nor DX may be over {HIGHEST}", "st")
    spent, points = design.st + design.dx + design.iq - kind.iq, points_for(kind, design)
    if spent > points:
        raise DataError(f"{design.name} has {points} points, and that takes {spent}", "st")


def _vet_gear(data: ScenarioData, kind: Kind, design: Design) -> None:
    if design.armour:
        _known("armour", design.armour, "armour", *data.armour)
        if kind.family != "folk":
            raise DataError(f"{a(design.kind)} wears no armour", "armour")
    gear = [
        ("weapon", design.weapon, data.weapons),
        ("shield", design.shield, off_hand_items(data)),
        *(("slung", item, (*data.weapons, *data.shields)) for item in design.slung),
    ]
    for key, item, names in gear:
        if item or key == "slung":
            _known("item" if key == "slung" else key, item, key, *names)
            if refusal := cannot_wield(data, design, item):
                raise DataError(refusal, key)
    if design.shield and design.weapon and data.weapons[design.weapon].hands == 2:
        raise DataError(f"{a(design.weapon)} takes both hands: sling the {design.shield}", "shield")
    if any(is_rock(data, item) for item in design.slung):
        raise DataError("a rock is always to hand, and need not be carried", "slung")
    if is_overloaded(data, (design.weapon, design.shield, *design.slung)):
        raise DataError(
            f"a figure carries one dagger or main-gauche and {LOAD} other items", "slung"
        )
