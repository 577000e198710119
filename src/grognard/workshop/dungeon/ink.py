"""The pen work of a map: walls, hatching, doors, stairs and the signs in rooms."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from html import escape

from grognard.workshop.dungeon.model import Square
from grognard.workshop.dungeon.site import beside

SIDE = 20  # of a square
INK, PAPER, FLOOR, GRID, RED = "#27221a", "#f8f3e6", "#fff", "#c9c2b0", "#a32c1c"
POOL, SHORE, EARTH = "#cfe5f2", "#4f8cba", "#d9c7a7"
SERIF = "Iowan Old Style, Palatino Linotype, Palatino, Georgia, Liberation Serif, serif"
# Each is drawn about its own centre. A door is drawn for a passage that runs north and south.
SIGNS = {
    "door": f'<path d="M-10-2.5h20v5h-20z" fill="{INK}"/>'
    f'<path d="M-6.5-3.5h13v7h-13z" fill="{FLOOR}" stroke="{INK}" stroke-width="1.5"/>',
    "secret wall": f'<path d="M-10 0h20" stroke="{INK}" stroke-width="3"/>',
    "secret door": f'<circle r="6.5" fill="{FLOOR}"/><path d="M3.2-3.4C1-6.4-4-5-3.2-2'
    f'C-2.6 0 2.6 0 3.2 2C4 5-1 6.4-3.2 3.4" fill="none" stroke="{RED}" stroke-width="2"/>',
    "stairs": f'<path d="M-8.5-7h17M-7-3.5h14M-5.5 0h11M-4 3.5h8M-2.5 7h5" stroke="{INK}" '
    'stroke-width="1.4"/>',
    "pillar": f'<circle r="4.5" fill="{INK}"/>',
    "treasure": f'<path d="M-5.5-1l2.5-3.5h6l2.5 3.5l-5.5 6z" fill="#e9b92e" stroke="{INK}"/>',
    "water": f'<path d="M0-5.5C6 2 3.5 5 0 5S-6 2 0-5.5z" fill="{POOL}" stroke="#1c5286"/>',
    "food": f'<path d="M-1.5 0h3v5h-3z" fill="{FLOOR}" stroke="{INK}"/>'
    f'<path d="M-5.5 .5a5.5 5.5 0 0 1 11 0z" fill="#b9713a" stroke="{INK}"/>',
    "dark": f'<path d="M2-5a5.2 5.2 0 1 0 3.2 7.5a5 5 0 0 1-3.2-7.5z" fill="{INK}"/>',
    "remains": f'<path d="M-4-4l8 8M4-4l-8 8" stroke="{RED}" stroke-width="2"/>',
}
_HATCH_ANGLES = (20, 100, 55, 140, 125, 0, 160, 70, 65, 150, 95, 30, 170, 45, 10, 115)


def centre(square: Square) -> tuple[int, int]:
    return square[0] * SIDE + SIDE // 2, square[1] * SIDE + SIDE // 2


def sign(name: str, x: float, y: float, turn: int = 0) -> str:
    turned = f" rotate({turn})" if turn else ""
    return f'<g transform="translate({x:g} {y:g}){turned}">{SIGNS[name]}</g>'


def words(x: float, y: float, text: str, size: float, more: str = "") -> str:
    return f'<text x="{x:g}" y="{y:g}" font-size="{size:g}" {more}>{escape(text)}</text>'


def outline(squares: Collection[Square]) -> str:
    """The edges of these squares, as closed loops of a path."""
    onward: defaultdict[Square, list[Square]] = defaultdict(list)
    for x, y in squares:
        corners = (x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1), (x, y)
        for side, other in enumerate(beside((x, y))):
            if other not in squares:
                onward[corners[side]].append(corners[side + 1])
    loops = []
    for start in list(onward):
        while onward[start]:
            loop = [start, onward[start].pop()]
            while loop[-1] != start:
                loop.append(onward[loop[-1]].pop())
            loops.append(_loop(loop))
    return "".join(loops)


def _loop(points: list[Square]) -> str:
    path = [f"M{points[0][0] * SIDE} {points[0][1] * SIDE}"]
    for before, (x, y), after in zip(points, points[1:], points[2:], strict=False):
        if before[0] != after[0] and before[1] != after[1]:
            path.append(f"H{x * SIDE}" if before[1] == y else f"V{y * SIDE}")
    return "".join(path) + "z"


def wash(squares: Iterable[Square], colour: str, more: str = "") -> str:
    path = outline(dict.fromkeys(squares))
    return path and f'<path d="{path}" fill="{colour}" {more}/>'


def patterns(name: str) -> str:
    """The grid, and hatching in clusters of strokes. The ids must differ between maps on a page."""
    clusters = "".join(
        f'<g transform="translate({x * 11 + y % 2 * 5} {y * 11}) '
        f'rotate({_HATCH_ANGLES[y % 4 * 4 + x % 4]})"><path d="M-6-5.5h12v11h-12z" '
        f'fill="{PAPER}" stroke="none"/><path d="M-6-3.5h12M-6.5 0h13M-6 3.5h12"/></g>'
        for y in range(-1, 6)
        for x in range(-1, 6)
    )
    return (
        f'<pattern id="{name}-grid" width="{SIDE}" height="{SIDE}" patternUnits="userSpaceOnUse">'
        f'<path d="M0 0h{SIDE}v{SIDE}h-{SIDE}z" fill="none" stroke="{GRID}" stroke-width=".8"/>'
        "</pattern>"
        f'<pattern id="{name}-rock" width="44" height="44" patternUnits="userSpaceOnUse">'
        f'<g stroke="#5d5546" stroke-width=".8">{clusters}</g></pattern>'
    )
