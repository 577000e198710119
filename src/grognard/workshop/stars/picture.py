"""The printable map: the stars from above, on a sheet that grows with their number."""

import cmath
import math
from html import escape

from grognard.kit.svg import polyline
from grognard.kit.words import count
from grognard.workshop.stars import picture_key as key
from grognard.workshop.stars import picture_marks as marks
from grognard.workshop.stars import picture_plot as plot
from grognard.workshop.stars.astrometry import Point
from grognard.workshop.stars.labels import FONT, Box, Room, shortened, text_width
from grognard.workshop.stars.model import StarMap, System

MOST_IN_FULL = 4000
"""Systems. The less important of a larger map are plain dots."""
_MOST_MEMBERS, _MOST_LINKS_AVOIDED = 4, 1500
_ROOM_A_SYSTEM = 66  # the radius is this times the root of their number
_MOST_TRIES, _SYSTEMS_TRIED = 5, 1200
_BORDER = 86
_BAR_REACH = 1.15
_NAME, _SMALL, _LEADING = 11, 9, 1.16
_DOT = 1.5


def svg(star_map: StarMap) -> str:
    sheet = _best_sheet(star_map)
    # The heading and the key grow with the sheet, to be read from farther off.
    side, scale = sheet.side, sheet.side / key.WIDTH
    footing, depth = key.footing(star_map, sheet.radius / scale, sheet.remarks())
    top = key.HEADING_HEIGHT * scale
    height = math.ceil(top + side + depth * scale)
    title = escape(shortened(star_map.title, 120))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{side}" height="{height}" '
        f'viewBox="0 0 {side} {height}" role="img" aria-label="{title}" font-family="{FONT}" '
        f'fill="{marks.INK}" text-rendering="geometricPrecision"><title>{title}</title>'
        f'<rect width="{side}" height="{height}" fill="{marks.PAPER}"/>'
        f'<g transform="scale({scale:.4f})">{key.heading(star_map)}</g>'
        f'<g class="chart" transform="translate(0 {top:.1f})">{sheet.drawing}</g>'
        f'<g transform="translate(0 {top + side:.1f}) scale({scale:.4f})">{footing}</g></svg>\n'
    )


def _best_sheet(star_map: StarMap) -> "_Sheet":
    """A small map is tried again, with the systems that found no room choosing first."""
    sheets, first = [_Sheet(star_map, [])], list[System]()
    while len(sheets) < min(_MOST_TRIES, _SYSTEMS_TRIED // (len(star_map.systems) + 1)):
        if not (short := sheets[-1].nameless + sheets[-1].brief):
            break
        first = short + first
        sheets.append(_Sheet(star_map, first))
    return min(sheets, key=lambda sheet: (len(sheet.nameless), len(sheet.brief)))


class _Sheet:
    def __init__(self, star_map: StarMap, first: list[System]) -> None:
        self.map = star_map
        order = [star_map.systems[place] for place in plot.by_importance(star_map)]
        self.chief, self.minor = order[:MOST_IN_FULL], order[MOST_IN_FULL:]
        wanted = _ROOM_A_SYSTEM * math.sqrt(len(self.chief))
        border = max(_BORDER, wanted * (_BAR_REACH - 1) + 10)
        self.side = max(key.WIDTH, 2 * round(wanted + border))
        self.radius = self.side / 2 - border
        self.middle = complex(self.side, self.side) / 2
        self.room = Room(self.side)
        self.brief: list[System] = []
        self.nameless: list[System] = []
        self.covered = 0
        self.drawing = self._drawn(first)

    def _drawn(self, first: list[System]) -> str:
        # Each of these takes room from the next.
        stars, lines, bars, captions = self._stars(), self._jumps(), self._bars(), self._captions()
        labels = "".join(map(self._label, dict.fromkeys(first + self.chief)))
        stars = f'<g class="stars">{self._dots()}{stars}</g>'
        return self._grid() + lines + bars + stars + captions + labels

    def remarks(self) -> list[str]:
        """What there was no room for."""
        shortfalls = {
            "with only a name and height": len(self.brief),
            "with no label": len(self.nameless),
            "drawn as a plain dot": len(self.minor) - self.covered,
            "under labels, and not drawn": self.covered,
        }
        said = [f"{count(many, 'system')} {how}" for how, many in shortfalls.items() if many]
        return [f"For want of room: {'; '.join(said)}. A table lists them all."] if said else []

    def _flat(self, point: Point) -> complex:
        return self.middle + complex(point[0], -point[1]) * self.radius

    def _at(self, system: System) -> complex:
        return self._flat(plot.placed(self.map, system.position))

    def _grid(self) -> str:
        middle, radius = self.middle, self.radius
        rings = [
            marks.disc(middle, share * radius, "none", marks.GRID, 0.7)
            for share, _ in plot.rings(self.map)
        ]
        ways = [cmath.rect(1, math.radians(degrees)) for degrees in range(360)]
        spokes = "".join(polyline([middle, middle + way * radius]) for way in ways[::30])
        cross = "".join(polyline([middle - way * radius, middle + way * radius]) for way in (1, 1j))
        ticks = "".join(
            polyline([middle + way * radius, middle + way * (radius + (3 if turn % 10 else 7))])
            for turn, way in enumerate(ways)
            if turn % 2 == 0
        )
        return (
            marks.disc(middle, radius, marks.DISC, marks.QUIET, 1.1)
            + "".join(rings)
            + marks.line(spokes, marks.GRID, 0.4)
            + marks.line(cross, marks.GRID, 1.1)
            + marks.line(ticks, marks.QUIET, 0.6)
        )

    def _stars(self) -> str:
        drawn = []
        for system in reversed(self.chief):
            at, letter = self._at(system), system.primary.class_letter or "?"
            self.room.keep(Box.around(at, _size(system)))
            drawn.append(marks.star(at, letter, is_multiple=len(system.stars) > 1))
        return "".join(drawn)

    def _dots(self) -> str:
        """They give way to labels, or a huge map would have none."""
        places = map(self._at, self.minor)
        dots = [marks.dot(at, _DOT) for at in places if self.room.is_blank(Box.around(at, _DOT))]
        self.covered = len(self.minor) - len(dots)
        return "".join(dots)

    def _jumps(self) -> str:
        places = [self._at(system) for system in self.map.systems] if self.map.links else []
        links = [(places[start], places[end]) for start, end, _ in self.map.links]
        route = [(places[start], places[end]) for start, end, _ in self.map.route]
        for ends in links if len(links) <= _MOST_LINKS_AVOIDED else ():
            self.room.avoid(*ends)
        for ends in route:
            self.room.keep_line(*ends)
        way = polyline(places[each] for each in plot.route_places(self.map)) if route else ""
        return marks.links("".join(map(polyline, links))) + marks.route(way)

    def _bars(self) -> str:
        drawn = []
        for place, system in enumerate(self.chief):
            if bar := plot.error_bar(self.map, system, _BAR_REACH):
                near, far = self._flat(bar.near), self._flat(bar.far)
                if place < _MOST_LINKS_AVOIDED and abs(far - near) < key.WIDTH / 3:
                    self.room.avoid(near, far)
                opens, doubt = (bar.opens_near, bar.opens_far), plot.is_doubtful(system)
                drawn.append(marks.error_bar(near, far, is_doubtful=doubt, opens=opens))
        return "".join(drawn)

    def _captions(self) -> str:
        """Of the rim, the axes and the rings. Each is put where no star is."""
        middle, radius = self.middle, self.radius
        drawn = []
        for degrees in range(0, 360, 30):
            words = f"{degrees}°" if self.map.frame == "galactic" else f"{degrees // 15}h"
            spot = middle + cmath.rect(radius + 23, -math.radians(degrees))
            drawn.append(self._caption(words, [spot]))
        x, y = plot.axes(self.map)
        drawn.append(self._caption(y, [middle - (radius + 42) * 1j]))
        spot, long = middle + radius + 50, text_width(x, _NAME)
        if self.room.claim(Box(spot.real - _NAME, spot.imag - long / 2, 2 * _NAME, long)):
            turned = f'transform="rotate(90 {spot.real:.1f} {spot.imag:.1f})"'
            drawn.append(marks.text(x, spot, _NAME, f'text-anchor="middle" {turned}'))
        turns = [cmath.rect(1, math.pi / 2 + step / 16) for step in range(100)]
        for share, words in plot.rings(self.map):
            spots = [middle + turn * (share * radius - 9) for turn in turns]
            drawn.append(self._caption(words, spots))
        return f'<g class="captions" fill="{marks.QUIET}" font-style="italic">{"".join(drawn)}</g>'

    def _caption(self, words: str, spots: list[complex]) -> str:
        width = text_width(words, _NAME)
        for spot in spots:
            if self.room.claim(Box(spot.real - width / 2, spot.imag - 7, width, 14)):
                return marks.text(words, spot + 4j, _NAME, 'text-anchor="middle"')
        return ""

    def _label(self, system: System) -> str:
        name, height = shortened(system.name, plot.LONGEST_NAME), plot.height(self.map, system)
        members = [
            (plot.particulars(star, system), star.doubtful) for star in system.stars[:_MOST_MEMBERS]
        ]
        if more := len(system.stars) - len(members):
            members.append((f"and {more} more", False))
        at = self._at(system)
        for lines in (members, []):
            widths = [text_width(words, _SMALL) for words, _ in lines]
            width = max([text_width(f"{name} {height}", _NAME), *widths])
            depth = (_NAME + _SMALL * len(lines)) * _LEADING + 1
            if found := self.room.place(at, _size(system), width, depth):
                break
        else:
            self.nameless.append(system)
            return ""
        if not lines:
            self.brief.append(system)
        box = found.box
        # The widths are upper bounds, so the text is set against the side nearest its star.
        is_left = box.left + box.width / 2 < at.real
        x, y = box.left + box.width * is_left, box.top + _NAME * 0.93
        words = [marks.name(name, height, complex(x, y), _NAME)]
        for line, is_doubtful in lines:
            y += _SMALL * _LEADING
            ink = marks.DOUBT if is_doubtful else marks.QUIET
            words.append(marks.text(line, complex(x, y + 0.5), _SMALL, f'fill="{ink}"'))
        leader = marks.leader(polyline(found.leader)) if found.leader else ""
        anchor = "end" if is_left else "start"
        return f'{leader}<g class="label" text-anchor="{anchor}" {marks.HALO}>{"".join(words)}</g>'


def _size(system: System) -> float:
    radius = marks.look(system.primary.class_letter)[1]
    return radius + marks.RING * (len(system.stars) > 1) + 0.5
