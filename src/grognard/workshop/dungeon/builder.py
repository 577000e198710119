"""Making a map. It grows as a real place would, each room or corridor opening off an older one."""

from dataclasses import replace
from math import isqrt

from grognard.workshop.dungeon import digging, model, shapes
from grognard.workshop.dungeon.model import DOOR, ENTRANCE, FLOOR, SECRET_DOOR, Plan, Square
from grognard.workshop.dungeon.rolls import Rolls
from grognard.workshop.dungeon.site import Site, Way, beside, step
from grognard.workshop.dungeon.survey import survey

_SQUARES_A_ROOM = 74
_ROOMS_A_DISTRICT = 14  # each district has an entrance
_MARGIN = 4  # of rock, for the residents to dig in
_LONGEST_LOOP, _WALLS_A_SHAPE = 9, 6


def build(rooms: int, seed: str) -> Plan:
    rolls = Rolls(seed, "map")
    works = _Works(rooms, rolls)
    works.grow()
    works.join_up()
    works.cut_entrances()
    works.hide_and_stow()
    return works.plan(shapes.title(rolls))


class _Works:
    def __init__(self, rooms: int, rolls: Rolls) -> None:
        self.rolls, self.wanted = rolls, rooms
        self.narrowest = max(3, len(str(rooms)))
        height = max(18, isqrt(rooms * _SQUARES_A_ROOM * 3 // 4))
        self.site = Site(height * 4 // 3, height)
        self.styles: dict[int, str] = {}
        self.walls: list[Way] = []
        self.corridors: list[int] = []
        self.next_shapes: list[tuple[str, digging.Shape]] = []
        first = digging.block(5, 5, self.site.width // 2 - 2, height // 2 - 2)
        self._add_room("chamber", first)

    def grow(self) -> None:
        """When every wall has been tried, the bounds widen by a tenth: a few times at any size."""
        site, rolls, walls = self.site, self.rolls, self.walls
        while len(self.styles) < self.wanted:
            if not walls:
                more = max(6, site.width // 10)
                site.width, site.height = site.width + more, site.height + more * 5 // 6
                walls += (way for area in site.squares for way in digging.faces(site, area))
            index = rolls.roll(len(walls)) - 1
            walls[index], walls[-1] = walls[-1], walls[index]
            square, heading = way = walls.pop()
            if not (digging.can_cut(site, *way) and digging.is_solid(site, [step(*way)])):
                continue
            start = site.area[step(square, heading, -1)]
            if start > 0 and len(site.exits[start]) >= 3:
                continue
            if len(self.corridors) * 5 < len(self.styles) * 2 and rolls.roll() > 1:
                self._try_corridor(way, start)
            else:
                self._try_room(way, start)

    def _try_room(self, way: Way, start: int) -> None:
        # A shape is offered several walls, or the small would crowd out the large.
        if not self.next_shapes:
            self.next_shapes = [shapes.any_shape(self.rolls, self.narrowest)] * _WALLS_A_SHAPE
        style, shape = self.next_shapes.pop()
        length = self.rolls.choice((1, 1, 3, 4) if start > 0 else (1, 1, 1, 2))
        if found := digging.annex(self.site, way, length, shape, self.rolls):
            approach, shape = found
            self.next_shapes = []
            is_open = style == "cave" or self.rolls.roll() == 1
            self.site.open(digging.with_doors(approach, start, 0 if is_open else 1))
            self._add_room(style, shape)

    def _add_room(self, style: str, shape: digging.Shape) -> None:
        number = len(self.styles) + 1
        self.styles[number] = style
        self.site.open(shapes.furnished(shape, self.rolls), number)
        self.walls += digging.faces(self.site, number)

    def _try_corridor(self, way: Way, start: int) -> None:
        (square, heading), rolls = way, self.rolls
        path = [step(square, heading, squares) for squares in range(rolls.between(6, 14))]
        if rolls.roll() > 3:
            side = rolls.choice((1, -1))
            turn = heading[1] * side, heading[0] * side
            path += [step(path[-1], turn, squares) for squares in range(1, rolls.between(4, 9))]
        if digging.is_solid(self.site, path[1:]):
            self.corridors.append(area := self.site.open(digging.with_doors(path, start, 0)))
            # Thrice, so that rooms line the corridors more than they open off each other.
            self.walls += digging.faces(self.site, area) * 3

    def join_up(self) -> None:
        """Loops. A corridor that cannot be led anywhere stays a dead end."""
        site = self.site
        for area in self.corridors:
            end = site.squares[area][-1]
            if sum(other in site.ground for other in beside(end)) == 1 and self.rolls.roll() > 2:
                ways = [way for way in digging.faces(site, area) if way[0] in beside(end)]
                self._loop(area, ways, 2)
        for room in self.rolls.shuffled(list(self.styles)):
            if len(site.exits[room]) < 3 and self.rolls.roll() > 3:
                self._loop(room, self.rolls.shuffled(digging.faces(site, room)), 6)

    def _loop(self, area: int, ways: list[Way], apart: int) -> None:
        near = {area}
        for _ in range(apart):
            near.update([other for each in near for other in self.site.links[each]])
        if found := digging.tunnel(self.site, ways, _LONGEST_LOOP, lambda end: end not in near):
            marks = digging.with_doors(found[0], area, found[1])
            if area > 0 and self.rolls.roll() <= 2:
                marks = {at: SECRET_DOOR if mark == DOOR else mark for at, mark in marks.items()}
            self.site.open(marks)

    def cut_entrances(self) -> None:
        """Stairs, spread over the whole map so that no part is beyond a monster's patience."""
        site = self.site
        across = max(2, isqrt(self.wanted * 4 // (3 * _ROOMS_A_DISTRICT)))
        down = max(1, round(self.wanted / _ROOMS_A_DISTRICT / across))
        if across == 2 and down == 1 and self.wanted >= 24:
            across = 3
        width, height = site.width, site.height
        site.width, site.height = width + 3, height + 3  # so that there is always rock to cut
        districts: dict[Square, list[Square]] = {}
        for x, y in site.ground:
            district = x * across // width, y * down // height
            districts.setdefault(district, []).append((x, y))
        for (column, _), squares in districts.items():
            if down == 1:  # north and south by turns, to keep them apart
                squares.sort(key=lambda square: square[1], reverse=column % 2 == 1)
            else:
                squares = self.rolls.shuffled(squares)
            for square in sorted(squares, key=lambda each: site.area[each] > 0):
                if site.ground[square] == FLOOR and self._try_stairs(square):
                    break

    def _try_stairs(self, square: Square) -> bool:
        for other in beside(square):
            heading = other[0] - square[0], other[1] - square[1]
            top = step(other, heading)
            if digging.can_cut(self.site, other, heading) and digging.is_solid(self.site, [top]):
                self.site.open({other: FLOOR, top: ENTRANCE})
                return True
        return False

    def hide_and_stow(self) -> None:
        """Treasure lies mostly in dead ends, and some of those are behind secret doors."""
        site, rolls = self.site, self.rolls
        for room in self.styles:
            floor = [square for square in site.squares[room] if site.ground[square] == FLOOR]
            is_end, door = len(site.exits[room]) == 1, site.exits[room][0][0]
            if rolls.roll(12) <= (4 if is_end else 1):
                site.ground[floor.pop()] = model.TREASURE
                if is_end and site.ground[door] == DOOR and rolls.roll() <= 3:
                    site.ground[door] = SECRET_DOOR
            if rolls.roll() == 1:
                site.ground[floor.pop()] = model.DARK

    def plan(self, title: str) -> Plan:
        ground = self.site.ground
        columns, lines = (sorted(set(each)) for each in zip(*ground, strict=True))
        left, top = columns[0] - _MARGIN, lines[0] - _MARGIN
        framed = Site(columns[-1] + _MARGIN + 1 - left, lines[-1] + _MARGIN + 1 - top)
        framed.ground = {(x - left, y - top): mark for (x, y), mark in ground.items()}
        plan, uses = survey(framed.rows(), title), shapes.Uses(self.rolls)
        rooms = []
        for room in plan.rooms:
            x, y = room.squares[0]
            name, notes = uses.of(room, self.styles[self.site.area[x + left, y + top]])
            rooms.append(replace(room, name=name, notes=notes))
        return replace(plan, rooms=tuple(rooms))
