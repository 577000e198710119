"""A map drawn as text, with its key: reading it, and drawing it again."""

import re
from dataclasses import replace

from grognard.engine.errors import GrognardError, quoted
from grognard.workshop.dungeon import model
from grognard.workshop.dungeon.model import Placement, Plan, Room, Square
from grognard.workshop.dungeon.site import beside, flood, open_squares
from grognard.workshop.dungeon.survey import MARKED, Flaw, survey
from grognard.workshop.dungeon.wording import tidy

LARGEST_MAP = 1024 * 1024
LONGEST_SIDE = 800
_LONGEST_NAME, _LONGEST_NOTES = 80, 1000
_KEY_LINE = re.compile(r"\s*(?:(title)|(?:room\s*)?([0-9]{1,4}))\s*:(.*)", re.IGNORECASE)
_SPELLINGS = str.maketrans(" \xa0Xx█·<>esO", "#####.EEESo")
LEGEND = (
    "# rock, . floor, + door, S secret door, E entrance, o pillar, "
    "~ water, % food, $ treasure, * dark"
)


def parse_map(text: str, source: str) -> Plan:
    if len(text) > LARGEST_MAP:
        raise GrognardError(f"{source}: a map may be at most {LARGEST_MAP // 1024:,} kB.")
    drawn: dict[int, str] = {}
    keyed: dict[int, re.Match[str]] = {}
    for line, words in enumerate(text.split("\n"), 1):
        if found := _KEY_LINE.fullmatch(words):
            keyed[line] = found
        elif words.strip() and not words.lstrip().startswith(("//", "```")):
            drawn[line] = words.rstrip()
    if not drawn:
        raise GrognardError(f"{source}: there is no map here. Draw one with {LEGEND}.")
    lines = list(drawn)
    try:
        plan = survey(_rows(drawn), "The dungeon")
    except Flaw as flaw:
        x, y = flaw.square
        raise GrognardError(f"{source}, line {lines[y]}, column {x + 1}: {flaw}") from None
    return _with_key(plan, keyed, source)


def _rows(drawn: dict[int, str]) -> list[str]:
    rows = []
    for y, words in enumerate(drawn.values()):
        if y == LONGEST_SIDE or len(words) > LONGEST_SIDE:
            raise Flaw(f"a map may be at most {LONGEST_SIDE} squares each way.", (0, y))
        row = words.translate(_SPELLINGS)
        if odd := re.search(r"[^#.+SEo~%$*0-9]", row):
            problem = f"{quoted(odd[0])} means nothing in a map. Use {LEGEND}."
            raise Flaw(problem, (odd.start(), y))
        rows.append(row)
    width = max(map(len, rows))
    return [row.ljust(width, model.ROCK) for row in rows]


def _with_key(plan: Plan, keyed: dict[int, re.Match[str]], source: str) -> Plan:
    rooms = {room.number: room for room in plan.rooms}
    title, placements = plan.title, []
    for line, found in keyed.items():
        where, words = f"{source}, line {line}", tidy(found[3])
        if found[1]:
            title = name = words or title
        elif (number := int(found[2])) not in rooms:
            raise GrognardError(f"{where}: the map has no room {number}.")
        else:
            for part in filter(None, map(str.strip, words.split(";"))):
                if re.match(r"([0-9]+|[0-9]*d[0-9]+)([-+][0-9]+)? ", part):
                    placements.append(Placement(number, part, where))
                else:
                    rooms[number] = _described(rooms[number], part)
            name = rooms[number].name
            if len(rooms[number].notes) > _LONGEST_NOTES:
                raise GrognardError(f"{where}: notes may have at most {_LONGEST_NOTES} characters.")
        if len(name) > _LONGEST_NAME:
            raise GrognardError(f"{where}: a name may have at most {_LONGEST_NAME} characters.")
    return replace(plan, title=title, rooms=tuple(rooms.values()), placements=tuple(placements))


def _described(room: Room, part: str) -> Room:
    words = set(re.split(r"[, ]+", part.lower()))
    if words <= set(model.TAGS):
        return replace(room, tags=tuple(tag for tag in model.TAGS if tag in {*words, *room.tags}))
    if not room.name:
        return replace(room, name=part)
    return replace(room, notes=f"{room.notes}; {part}" if room.notes else part)


def map_file(plan: Plan) -> str:
    """What `parse_map` reads. All the rock is drawn, since it is there to be dug."""
    marks = _labelled(plan)
    rows = [
        "".join(marks.get((x, y), model.ROCK) for x in range(len(row)))
        for y, row in enumerate(plan.rows)
    ]
    key = []
    for room in plan.rooms:
        placed = [each.residents for each in plan.placements if each.room == room.number]
        parts = [room.name, ", ".join(room.tags), *placed, room.notes]
        if any(parts):
            key.append(f"{room.number}: {'; '.join(filter(None, parts))}")
    return "\n".join([f"title: {plan.title}", "", *rows, "", *key, ""])


def referees_text(plan: Plan) -> str:
    return _drawing(_labelled(plan))


def _labelled(plan: Plan) -> dict[Square, str]:
    marks = open_squares(plan.rows)
    for room in plan.rooms:
        digits = str(room.number)
        for offset, square in enumerate(_room_for(room, len(digits), marks)):
            marks[square] = digits[offset]
        shown = {marks[square] for square in room.squares}
        spare = [square for square in room.squares if marks[square] == model.FLOOR]
        for mark, tag in MARKED.items():
            if tag in room.tags and mark not in shown and spare:
                marks[spare.pop()] = mark
    return marks


def players_text(plan: Plan) -> str:
    return _drawing(players_ground(plan))


def players_ground(plan: Plan) -> dict[Square, str]:
    """The squares that can be reached without finding a secret door, and none of their stores."""
    unseen = str.maketrans({model.FOOD: model.FLOOR, model.SECRET_DOOR: model.ROCK})
    marks = open_squares(row.translate(unseen) for row in plan.rows)
    seen = set(flood((entrance.square for entrance in plan.entrances), marks))
    return {square: mark for square, mark in marks.items() if square in seen}


def middle(room: Room) -> Square:
    """The square nearest the centre, among those not against a wall if there are any."""
    squares, size = set(room.squares), len(room.squares)
    sum_x, sum_y = (sum(each) for each in zip(*squares, strict=True))

    def remoteness(square: Square) -> tuple[bool, int]:
        off = (square[0] * size - sum_x) ** 2 + (square[1] * size - sum_y) ** 2
        return not squares.issuperset(beside(square)), off

    return min(room.squares, key=remoteness)


def _room_for(room: Room, length: int, marks: dict[Square, str]) -> list[Square]:
    (cx, cy), squares = middle(room), set(room.squares)
    runs = ([(x + offset, y) for offset in range(length)] for x, y in room.squares)

    def fault(run: list[Square]) -> tuple[int, int]:
        x, y = run[(length - 1) // 2]
        return sum(marks[square] != model.FLOOR for square in run), abs(x - cx) + abs(y - cy)

    return min(filter(squares.issuperset, runs), key=fault, default=[])


def _drawing(marks: dict[Square, str]) -> str:
    """Only the rock that makes walls is drawn."""
    walls = {(x + dx, y + dy) for x, y in marks for dx in (-1, 0, 1) for dy in (-1, 0, 1)}
    (left, *_, right), (top, *_, bottom) = (sorted(set(each)) for each in zip(*walls, strict=True))
    grid = [[" "] * (right - left + 1) for _ in range(top, bottom + 1)]
    for x, y in walls:
        grid[y - top][x - left] = marks.get((x, y), model.ROCK)
    return "\n".join("".join(row).rstrip() for row in grid)
