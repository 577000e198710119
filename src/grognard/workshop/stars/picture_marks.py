"""The marks of the printed map. Styles are attributes, which every editor and page accepts."""

from html import escape

from grognard.kit.svg import polyline

INK, QUIET, PAPER, DISC, GRID = "#1d2433", "#4d5668", "#fff", "#f8f6ef", "#cfcab9"
JUMP, ROUTE, BAR, DOUBT = "#7fa9c9", "#1f7a4d", "#39404f", "#c0281b"

CLASSES = {
    "O": ("#9db4ff", 9.0),
    "B": ("#aec8ff", 8.5),
    "A": ("#dbe8ff", 8.0),
    "F": ("#fff8d6", 7.5),
    "G": ("#ffdf5e", 7.0),
    "K": ("#ffb45c", 6.3),
    "M": ("#f58f78", 5.3),
    "L": ("#d99aa5", 4.8),
    "T": ("#d0a0cf", 4.8),
    "Y": ("#b9a5dc", 4.8),
    "D": ("#ffffff", 4.8),
    "?": ("#d5d5d0", 4.8),
}
"""The colour and radius of each. The letter is written on it too."""
RING = 2.6
"""How far a multiple system's ring stands out."""
HALO = f'stroke="{DISC}" stroke-width="2.4" stroke-linejoin="round" paint-order="stroke"'
_TICK = 3


def look(letter: str) -> tuple[str, float]:
    return CLASSES.get(letter, CLASSES["?"])


def text(words: str, at: complex, size: float, more: str = "") -> str:
    place = f'x="{at.real:.1f}" y="{at.imag:.1f}"'
    return f'<text {place} font-size="{size:g}" {more}>{escape(words)}</text>'


def line(path: str, ink: str, width: float, more: str = "") -> str:
    if not path:
        return ""
    return f'<path d="{path}" fill="none" stroke="{ink}" stroke-width="{width:g}" {more}/>'


def disc(at: complex, radius: float, fill: str, ink: str = INK, width: float = 0.8) -> str:
    place = f'cx="{at.real:.1f}" cy="{at.imag:.1f}" r="{radius:.1f}"'
    return f'<circle {place} fill="{fill}" stroke="{ink}" stroke-width="{width:g}"/>'


def star(at: complex, letter: str, *, is_multiple: bool = False) -> str:
    colour, radius = look(letter)
    ring = disc(at, radius + RING, "none") if is_multiple else ""
    size = round(radius * 1.35, 1)
    written = text(letter, at + 0.36j * size, size, 'text-anchor="middle" font-weight="700"')
    return ring + disc(at, radius, colour) + written


def dot(at: complex, radius: float) -> str:
    return f'<circle cx="{at.real:.1f}" cy="{at.imag:.1f}" r="{radius:g}" fill="#8b8f99"/>'


def name(words: str, height: str, at: complex, size: float) -> str:
    place = f'x="{at.real:.1f}" y="{at.imag:.1f}" font-size="{size:g}"'
    return f'<text {place}><tspan font-weight="700">{escape(words)}</tspan> {height}</text>'


def error_bar(
    near: complex, far: complex, *, is_doubtful: bool, opens: tuple[bool, bool] = (False, False)
) -> str:
    """With a tick at each limit, or an arrow where it goes on."""
    if abs(far - near) < 1:
        return ""
    way = (far - near) / abs(far - near) * _TICK
    ends = _end(near, -way, opens[0]) + _end(far, way, opens[1])
    if is_doubtful:
        dashed = line(polyline([near, far]), DOUBT, 1.1, 'stroke-dasharray="5 2.5"')
        return f'<g class="error-bar doubtful">{dashed}{line(ends, DOUBT, 1.1)}</g>'
    return f'<g class="error-bar">{line(polyline([near, far]) + ends, BAR, 0.8)}</g>'


def _end(at: complex, way: complex, is_open: bool) -> str:
    back = at - 2 * way * is_open
    return polyline([back + way * 1j, at, back - way * 1j])


def links(path: str) -> str:
    return line(path, JUMP, 0.9, 'class="links"')


def leader(path: str) -> str:
    """Dotted, so that it is not taken for an error bar."""
    return line(path, INK, 1.1, 'stroke-dasharray=".1 2.4" stroke-linecap="round"')


def route(path: str) -> str:
    return line(path, ROUTE, 3.6, 'class="route" stroke-linejoin="round" stroke-opacity=".8"')
