"""Who can attack which half of a sandal, with a spear or a laser."""

from collections import Counter
from collections.abc import Container, Mapping

from grognard.engine.errors import IllegalAction
from grognard.games.stomp.actions import Attack
from grognard.games.stomp.data import TREE
from grognard.games.stomp.marching import find
from grognard.games.stomp.setting import Setting
from grognard.games.stomp.state import Half, Position
from grognard.kit.words import count


def is_in_sight(
    setting: Setting, ground: Mapping[str, str], elves: Container[str], start: str, end: str
) -> bool:
    """Trees and elves block a line. One along a hexside is blocked only from both sides."""
    return not any(
        all(place and (place in elves or ground[place] == TREE) for place in stretch)
        for stretch in setting.garden.between(start, end)
    )


def _inability(setting: Setting, position: Position, name: str) -> str:
    elf, first = position.elves[name], setting.data.elves.first_attack
    if position.turn < first:
        return f"There are no attacks before turn {first}."
    if name in setting.dwarves:
        return "Dwarves have picks, and cannot use spears."
    if elf.rope:
        return f"{name} is holding a rope, and cannot attack."
    return f"{name} cannot attack from below ground." if elf.below else ""


def targets(setting: Setting, position: Position, name: str) -> list[Half]:
    if _inability(setting, position, name):
        return []
    start, feet = position.elves[name].hex, position.feet
    ranges = setting.garden.ranges(start)
    if name not in setting.gunners or name in position.moved:
        return [half for half in position.free_halves() if ranges[feet[half]] == 1]
    ground, elves = setting.ground(position), position.standing()
    return [
        half
        for half in position.free_halves()
        if ranges[feet[half]] <= setting.laser_range
        and is_in_sight(setting, ground, elves, start, feet[half])
    ]


def weapon(setting: Setting, position: Position, name: str, half: Half) -> str:
    neighbours = setting.garden.neighbours[position.elves[name].hex]
    return "spear" if position.feet[half] in neighbours else "laser"


def check(setting: Setting, position: Position, attack: Attack) -> None:
    name, half, elf = attack.elf, attack.half, find(position, attack.elf)
    if inability := _inability(setting, position, name):
        raise IllegalAction(inability)
    if half in position.pinned:
        raise IllegalAction(f"The {half} is pinned already.")
    if position.attacks.get(name) == half:
        raise IllegalAction(f"{name} is attacking the {half} already.")
    if half in targets(setting, position, name):
        return
    if name not in setting.gunners:
        raise IllegalAction(f"To spear the {half}, {name} must be next to it.")
    if name in position.moved:
        raise IllegalAction(f"{name} has moved, so he cannot fire, and is too far off to spear.")
    if setting.garden.ranges(elf.hex)[position.feet[half]] > setting.laser_range:
        raise IllegalAction(f"A laser reaches {count(setting.laser_range, 'hex', 'hexes')}.")
    raise IllegalAction(f"A tree or an elf blocks {name}'s line of sight to the {half}.")


def completed(setting: Setting, position: Position) -> dict[str, Half]:
    """The declared attacks, and one for every other elf who has a target, spread evenly."""
    attacks = dict(position.attacks)
    load = Counter(attacks.values())
    idle = {n: targets(setting, position, n) for n in position.elves if n not in attacks}
    for name in sorted(idle, key=lambda name: len(idle[name])):
        if idle[name]:
            attacks[name] = half = min(idle[name], key=load.__getitem__)
            load[half] += 1
    return {name: attacks[name] for name in position.elves if name in attacks}
