"""What Ogre counts when it weighs a side's dice."""

from functools import lru_cache

from grognard.engine.luck import Luck, added

Weighed = tuple[Luck, ...]


@lru_cache(maxsize=256)
def of_shot(seat: str, hit: bool, hitting: int, faces: int) -> Weighed:
    """A shot at an Ogre, which either hits or does not."""
    return (Luck(seat, "hits", int(hit), (faces - hitting, hitting)),)


@lru_cache(maxsize=256)
def of_attack(seat: str, harms: tuple[int, ...], roll: int) -> Weighed:
    """An attack on a unit. For each throw of the dice, 0 is a miss, 1 is harm and 2 is a kill."""
    faces, harm, killing = len(harms), harms[roll - 1], harms.count(2)
    kill = Luck(seat, "outright kills", int(harm == 2), (faces - killing, killing))
    return *of_shot(seat, harm > 0, faces - harms.count(0), faces), kill


def of_ram(seat: str, killed: bool, killing: int) -> Weighed:
    return (Luck(seat, "outright kills", int(killed), (6 - killing, killing)),)


def of_ram_dice(seat: str, dice: list[int]) -> Weighed:
    ways = added([(0, 1, 1, 1, 1, 1, 1)] * len(dice))
    return (Luck(seat, "points of ram damage", sum(dice), tuple(map(int, ways))),) if dice else ()
