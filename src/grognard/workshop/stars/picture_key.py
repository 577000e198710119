"""The printed map's heading, and its key and notes. They are laid out for a sheet of one width."""

from collections.abc import Iterator

from grognard.kit.svg import polyline
from grognard.workshop.stars import picture_marks as marks
from grognard.workshop.stars import picture_plot as plot
from grognard.workshop.stars.labels import shortened, text_width, wrapped
from grognard.workshop.stars.model import StarMap

WIDTH, HEADING_HEIGHT = 1100, 92
_MARGIN, _SIZE, _LEADING = 40, 12, 17
_COLUMN = (WIDTH - 2 * _MARGIN) / 3
_QUIET = f'fill="{marks.QUIET}"'
_KINDS = {"O": "hottest", "G": "like the Sun", "M": "coolest", "D": "white dwarf", "?": "unknown"}


def heading(star_map: StarMap) -> str:
    title = shortened(star_map.title, 90)
    size = min(32, (WIDTH - 2 * _MARGIN) / text_width(title, 1))
    serif = "font-family=\"Palatino, 'Palatino Linotype', Georgia, 'Liberation Serif', serif\""
    about = f"{plot.census(star_map)}, seen from north of the {plot.plane(star_map)}"
    return (
        marks.text(title, _MARGIN + 56j, round(size, 1), serif)
        + marks.text(about, _MARGIN + 79j, 13, _QUIET)
        + _rule(HEADING_HEIGHT - 1)
    )


def footing(star_map: StarMap, radius: float, remarks: list[str]) -> tuple[str, float]:
    """With its height. `radius` is the map's, as drawn."""
    parts = [_rule(1), _classes(star_map, 26), _scale(star_map, radius, 26)]
    y = 0.0
    for place, (mark, words) in enumerate(_entries(star_map)):
        x, y = _MARGIN + place % 3 * _COLUMN, 58 + place // 3 * 24
        parts.append(f'<g transform="translate({x + 18:g} {y:g})">{mark}</g>')
        parts.append(marks.text(words, complex(x + 46, y + 4), _SIZE))
    y += 14
    for note in filter(None, (*_notes(star_map), *remarks)):
        for line in wrapped(shortened(note, 1500), _SIZE, WIDTH - 2 * _MARGIN):
            y += _LEADING
            parts.append(marks.text(line, complex(_MARGIN, y), _SIZE, _QUIET))
        y += 3
    return "".join(parts), y + 30


def _rule(y: float) -> str:
    return marks.line(f"M{_MARGIN} {y}H{WIDTH - _MARGIN}", marks.INK, 0.8)


def _classes(star_map: StarMap, y: float) -> str:
    present = {system.primary.class_letter or "?" for system in star_map.systems}
    parts, x = [marks.text("Class", complex(_MARGIN, y + 4), _SIZE)], _MARGIN + 54.0
    for letter in marks.CLASSES:
        if letter in "OBAFGKM" or letter in present:
            words = _KINDS.get(letter, "")
            parts.append(marks.star(complex(x, y), letter))
            parts.append(marks.text(words, complex(x + 13, y + 4), _SIZE, _QUIET))
            x += 22 + (text_width(words, _SIZE) + 4 if words else 0)
    return "".join(parts)


def _scale(star_map: StarMap, radius: float, y: float) -> str:
    share, words = plot.rings(star_map)[0]
    right = complex(WIDTH - _MARGIN, y)
    left = right - share * radius
    bar = marks.line(polyline([left - 5j, left + 2j, right + 2j, right - 5j]), marks.INK, 1.2)
    return bar + marks.text(words, left - 8 + 4j, _SIZE, 'text-anchor="end"')


def _entries(star_map: StarMap) -> Iterator[tuple[str, str]]:
    height = marks.text("+1.2", 4j, 11, 'text-anchor="middle"')
    yield height, f"{star_map.unit} above (+) or below (\u2212) the centre"
    yield (
        marks.error_bar(-16, 16, is_doubtful=False),
        "near and far limits, on the line from the Sun",
    )
    yield marks.error_bar(-16, 16, is_doubtful=True), f"! error above {star_map.mark_above:g}%"
    yield marks.star(0, "K", is_multiple=True), "a system of several stars"
    open_ended = marks.error_bar(-16, 16, is_doubtful=False, opens=(False, True))
    yield open_ended, "a limit off the map, or none"
    yield marks.text("±?", 4j, 11, 'text-anchor="middle"'), "the catalogue states no error"
    yield marks.leader("M-16 0H16"), "from a star to its label"
    if star_map.jump:
        yield marks.links("M-16 0H16"), f"a jump of up to {star_map.length(star_map.jump)}"
    if star_map.route:
        yield marks.route("M-16 0H16"), "the shortest route"


def _notes(star_map: StarMap) -> Iterator[str]:
    yield (
        "Under each name: class, catalogue number and average error of the distance. Bars and "
        "jumps are seen from above, so steep ones look short."
    )
    yield plot.route_text(star_map)
    reasons = "; ".join(f"{reason}, {rows:,}" for reason, rows in star_map.left_out.items())
    total = sum(star_map.left_out.values())
    yield f"Left out, {total:,} in all: {reasons}." if total else "No star was left out."
    yield f"Source: {'. '.join(filter(None, (star_map.source, star_map.credit)))}."
    yield "Drawn by Grognard, by Christopher S. Spilman's method (The Space Gamer 14, 1977)."
