"""Finding the rooms and the entrances in a grid of marks."""

import re
from collections.abc import Iterator, Sequence
from itertools import count

from grognard.engine.errors import GrognardError
from grognard.workshop.dungeon import model
from grognard.workshop.dungeon.model import Entrance, Plan, Room, Square, Tag
from grognard.workshop.dungeon.site import beside, flood, open_squares, patches

MARKED: dict[str, Tag] = {
    model.WATER: "water",
    model.FOOD: "food",
    model.TREASURE: "treasure",
    model.DARK: "dark",
}
_DOORS = (model.DOOR, model.SECRET_DOOR)


class Flaw(GrognardError):
    """What is wrong with a map, and at which square."""

    def __init__(self, problem: str, square: Square) -> None:
        super().__init__(problem)
        self.square = square


def survey(rows: Sequence[str], title: str) -> Plan:
    marks = open_squares(rows)
    if not (gates := [square for square, mark in marks.items() if mark == model.ENTRANCE]):
        raise Flaw("the map has no entrance. Mark one with E.", next(iter(marks), (0, 0)))
    if not (floors := _floors(marks)):
        raise Flaw("the map has no room. A room is floor at least 2 squares each way.", gates[0])
    if len(floors) > model.MOST_ROOMS:
        raise Flaw(f"a map may have at most {model.MOST_ROOMS:,} rooms.", floors[-1][0])
    home = {square: index for index, floor in enumerate(floors) for square in floor}
    _check(marks, home, gates)
    given = _numbers(rows, home)
    taken = set(given.values())
    spare = (number for number in count(1) if number not in taken)
    rooms = []
    for index, floor in enumerate(floors):
        shown = {MARKED.get(marks[square]) for square in floor}
        tags = tuple(tag for tag in model.TAGS if tag in shown)
        rooms.append(Room(given.get(index) or next(spare), "", tuple(floor), tags))
    return Plan(
        title,
        tuple(re.sub(r"[0-9$*]", model.FLOOR, row) for row in rows),
        tuple(sorted(rooms, key=lambda room: room.number)),
        tuple(Entrance(_letter(index), square) for index, square in enumerate(gates)),
    )


def _floors(marks: dict[Square, str]) -> list[list[Square]]:
    """The squares of each room, all in reading order."""
    floor = {at: mark for at, mark in marks.items() if mark not in (*_DOORS, model.ENTRANCE)}
    wide: set[Square] = set()
    for x, y in floor:
        if (x + 1, y) in floor and (x, y + 1) in floor and (x + 1, y + 1) in floor:
            wide.update(((x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)))
    inside = set(wide)
    for patch in patches(square for square in floor if square not in wide):
        around = [other for square in patch for other in beside(square) if other in marks]
        is_alcove = len(around) == 1 and around[0] in wide
        is_closet = wide.isdisjoint(around) and any(floor[square].isdigit() for square in patch)
        if is_alcove or is_closet:
            inside.update(patch)
    found = patches(square for square in floor if square in inside)
    return [sorted(patch, key=lambda square: square[::-1]) for patch in found]


def _check(marks: dict[Square, str], home: dict[Square, int], gates: list[Square]) -> None:
    reached = set(flood(gates, marks))
    for square, mark in marks.items():
        if mark in _DOORS:
            north, east, south, west = (other in marks for other in beside(square))
            if not ((north and south) or (east and west)):
                raise Flaw("a door needs open squares on two opposite sides.", square)
        elif mark == model.ENTRANCE:
            if not any(marks.get(other, mark) != mark for other in beside(square)):
                raise Flaw("this entrance leads nowhere.", square)
        elif mark != model.FLOOR and square not in home:
            raise Flaw(
                f"{mark} belongs in a room, and this is a passage. A room is at least 2 squares "
                "each way, or has a number and doors.",
                square,
            )
        if square not in reached:
            raise Flaw("no way leads here from an entrance. Corners do not connect.", square)


def _numbers(rows: Sequence[str], home: dict[Square, int]) -> dict[int, int]:
    given: dict[int, int] = {}
    taken = set()
    for digits, square in _figures(rows):
        if len(digits) > 4 or not (number := int(digits)):
            raise Flaw("a room's number must be from 1 to 9999.", square)
        if home[square] in given:
            raise Flaw(
                f"this room is already number {given[home[square]]}. Part two rooms by a wall.",
                square,
            )
        if number in taken:
            raise Flaw(f"there is already a room {number}.", square)
        given[home[square]] = number
        taken.add(number)
    return given


def _figures(rows: Sequence[str]) -> Iterator[tuple[str, Square]]:
    for y, row in enumerate(rows):
        for found in re.finditer("[0-9]+", row):
            yield found[0], (found.start(), y)


def _letter(index: int) -> str:
    """A to Z, and then AA."""
    return (_letter(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)
