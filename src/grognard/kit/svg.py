"""The one renderer: any scene as SVG, for the browser, for reports and for print."""

import cmath
import hashlib
import math
from collections import Counter
from collections.abc import Iterable
from functools import cache, lru_cache
from html import escape
from importlib.resources import files

from grognard.kit.scene import Arrow, Caption, Cell, Chart, Figure, Mark, Piece, Scene, Token

Box = tuple[float, float, float, float]

STYLES = ("counters", "provinces", "space", "garden", "figures", "terrain", "chess", "arena")
"""The files in static/board. Later ones overrule earlier."""

_STACK_OFFSET, _STACK_SCALE = 10, 0.72
_CHARACTERS_ON_A_COUNTER = 8


@cache
def stylesheet() -> str:
    folder = files("grognard.kit") / "static" / "board"
    return "".join((folder / f"{name}.css").read_text(encoding="utf-8") for name in STYLES)


def picture(
    scene: Scene, *, box: Box | None = None, standalone: bool = True, fills: bool = True
) -> str:
    """The whole scene. A page that links the styles itself can leave them out."""
    fit = "slice" if fills else "meet"
    style = f"<style>{stylesheet()}</style>" if standalone else ""
    view_box = " ".join(f"{number:g}" for number in box or scene.chart.box)
    chart = chart_layer(scene.chart, tuple(tint_styles(scene).items()))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" class="board" viewBox="{view_box}" role="img" '
        f'aria-label="{escape(scene.title)}" preserveAspectRatio="xMidYMid {fit}">'
        f"{style}{chart}{piece_layer(scene)}</svg>"
    )


def polyline(points: Iterable[complex]) -> str:
    """Path data for straight lines through the points."""
    return "M" + "L".join(f"{point.real:.1f} {point.imag:.1f}" for point in points)


def circle(centre: complex, radius: float) -> str:
    arc = f"a{radius:g} {radius:g} 0 1 0"
    start = f"M{centre.real - radius:.1f} {centre.imag:.1f}"
    return f"{start}{arc} {2 * radius:g} 0{arc} {-2 * radius:g} 0Z"


def focus_box(scene: Scene, margin: float = 70) -> Box:
    cells = [_cells(scene.chart)[name] for name in scene.focus]
    if not cells:
        return scene.chart.box
    left, top, width, height = scene.chart.box
    x = max(left, min(cell.x for cell in cells) - margin)
    y = max(top, min(cell.y for cell in cells) - margin)
    right = min(left + width, max(cell.x for cell in cells) + margin)
    bottom = min(top + height, max(cell.y for cell in cells) + margin)
    return x, y, right - x, bottom - y


@lru_cache(maxsize=16)
def chart_key(chart: Chart) -> str:
    """Changes when the picture does, so a client knows when to fetch it again."""
    return hashlib.sha256(chart_layer(chart).encode()).hexdigest()[:16]


@lru_cache(maxsize=16)
def chart_layer(chart: Chart, tints: tuple[tuple[str, str], ...] = ()) -> str:
    x, y, width, height = chart.box
    styles = dict(tints)
    cells = "".join(_cell(cell, chart, styles.get(cell.id, "")) for cell in chart.cells)
    marks = "".join(_mark(mark, ()) for mark in chart.marks)
    labels = "".join(
        _text(cell.x, cell.y - chart.label_rise, cell.id)
        for cell in chart.cells
        if not (cell.glyph or cell.shape)
    )
    captions = "".join(map(_caption, chart.captions))
    ground = chart.ground and f" ground-{escape(chart.ground)}"
    return (
        f'<g class="chart"><rect class="margin{ground}" x="{x:g}" y="{y:g}" width="{width:g}" '
        f'height="{height:g}" rx="10"/><g class="cells">{cells}</g><g class="marks">{marks}</g>'
        f'<g class="labels">{labels}</g><g class="captions">{captions}</g></g>'
    )


def tint_styles(scene: Scene) -> dict[str, str]:
    return {cell: _side(seat, scene.seats) for cell, seat in scene.tints.items()}


def piece_layer(scene: Scene) -> str:
    cells = _cells(scene.chart)
    crowd, drawn = Counter(p.cell for p in scene.pieces if not p.figure), Counter[str]()
    parts = [_mark(mark, scene.seats) for mark in scene.marks]
    parts += map(_caption, scene.captions)
    parts += [_arrow(arrow, cells) for arrow in scene.arrows]
    for piece in scene.pieces:
        if piece.figure:
            parts.append(_figure(piece, piece.figure, cells, scene.seats))
            continue
        cell, here = cells[piece.cell], crowd[piece.cell]
        shift = _STACK_OFFSET * (2 * drawn[piece.cell] - here + 1)
        drawn[piece.cell] += 1
        stacked = shift, shift, _STACK_SCALE if here > 1 else 1
        token = piece.token or Token(*piece.place or stacked)
        scale = f" scale({token.scale:g})" if token.scale != 1 else ""
        body = (_token if piece.token else _counter)(piece, scene.chart.icons)
        parts.append(
            f'<g class="piece {_side(piece.seat, scene.seats)} {piece.status}" '
            f'data-spot="{escape(piece.id)}" transform="translate({cell.x + token.dx:g} '
            f'{cell.y + token.dy:g}){scale}">{body}</g>'
        )
    return f'<g class="pieces">{"".join(parts)}</g>'


def _side(seat: str, seats: tuple[str, ...]) -> str:
    return f"side-{seats.index(seat)}" if seat in seats else "no-side"


def _cell(cell: Cell, chart: Chart, tint: str) -> str:
    place = "" if cell.shape else f'transform="translate({cell.x:g} {cell.y:g})" '
    return (
        f'<path class="cell ground-{escape(cell.ground)}{tint and " " + tint}" '
        f'data-spot="{escape(cell.id)}" {place}d="{escape(cell.shape or chart.cell_shape)}"/>'
    )


def _mark(mark: Mark, seats: tuple[str, ...]) -> str:
    side = f" {_side(mark.seat, seats)}" if mark.seat else ""
    return f'<path class="ink-{escape(mark.ink)}{side}" d="{escape(mark.path)}"/>'


def _caption(caption: Caption) -> str:
    style = f' class="words-{escape(caption.ink)}"' if caption.ink else ""
    size = f' font-size="{caption.size:g}"' if caption.size else ""
    return (
        f'<text{style}{size} transform="translate({caption.x:g} {caption.y:g}) '
        f'rotate({caption.angle:g})">{escape(caption.text)}</text>'
    )


def _figure(piece: Piece, figure: Figure, cells: dict[str, Cell], seats: tuple[str, ...]) -> str:
    points = [complex(cells[name].x, cells[name].y) for name in piece.cells]
    dx, dy, scale = piece.place or (0, 0, 1)
    middle = sum(points) / len(points) + complex(dx, dy)
    along = math.degrees(cmath.phase(points[-1] - points[0]))
    facing = along if figure.facing is None else figure.facing
    marks = "".join(_mark(mark, seats) for mark in figure.marks)
    pip = '<circle class="pip" cx="16" cy="-16" r="4.5"/>' * (piece.status == "waiting")
    # Clicks pass through a wide figure to the cells, so that the client knows which was meant.
    through = ' pointer-events="none"' * bool(piece.covers)
    return (
        f'<g class="piece {_side(piece.seat, seats)} {piece.status}" data-spot="{escape(piece.id)}"'
        f'{through} transform="translate({middle.real:g} {middle.imag:g}) scale({scale:g})">'
        f'<g class="counter figure"><g transform="rotate({facing:.0f})">{marks}</g>'
        f"{''.join(map(_caption, figure.captions))}{pip}</g></g>"
    )


def _token(piece: Piece, icons: dict[str, str]) -> str:
    shape = escape(icons.get(piece.icon, ""))
    shaken = " shaken" if piece.token and piece.token.is_shaken else ""
    pip = '<circle class="pip" cx="11" cy="-11" r="4"/>' if piece.status == "waiting" else ""
    return (
        f'<g class="counter token{shaken}"><circle class="grip" r="14"/>'
        f'<path class="shade" transform="translate(1 1.6)" d="{shape}"/>'
        f'<path class="face" d="{shape}"/>{_text(0, 5, piece.caption)}{pip}</g>'
    )


@lru_cache(maxsize=16)
def _cells(chart: Chart) -> dict[str, Cell]:
    return {cell.id: cell for cell in chart.cells}


def _text(x: float, y: float, text: str, style: str = "", squeeze: float = 0) -> str:
    fit = f' textLength="{squeeze:g}" lengthAdjust="spacingAndGlyphs"' if squeeze else ""
    kind = f' class="{style}"' if style else ""
    return f'<text{kind} x="{x:g}" y="{y:g}"{fit}>{escape(text)}</text>' if text else ""


def _counter(piece: Piece, icons: dict[str, str]) -> str:
    square = 'x="-20" y="-20" width="40" height="40" rx="4.5"'
    crowded = len(piece.caption + piece.corner) >= _CHARACTERS_ON_A_COUNTER
    long_factors = len(piece.factors) >= _CHARACTERS_ON_A_COUNTER
    status = {
        "waiting": '<circle class="pip" cx="21" cy="-21" r="4.5"/>',
        "disabled": '<path class="bar" d="M-20-6h40v12h-40z"/>'
        + _text(0, 2.8, "DISABLED", "bar-text", 35),
        "wreck": '<path class="cross" d="M-15-15L15 15M15-15L-15 15"/>',
    }.get(piece.status, "")
    scale = ' transform="scale(1.2)"' if piece.large else ""
    icon = escape(icons.get(piece.icon, ""))
    return (
        f'<g class="counter"><g{scale}>'
        f'<rect class="shade" {square} transform="translate(1.2 1.8)"/>'
        f'<rect class="face" {square}/>'
        f'<path class="icon" transform="translate(0 -1.5)" d="{icon}"/>'
        + _text(-17.5, -12.4, piece.caption, "caption", 18 if crowded else 0)
        + _text(17.5, -12.4, piece.corner, "corner", 15 if crowded and len(piece.corner) > 3 else 0)
        + _text(0, 17, piece.factors, "factors", 35 if long_factors else 0)
        + f"{status}</g></g>"
    )


def _arrow(arrow: Arrow, cells: dict[str, Cell]) -> str:
    points = [complex(cells[name].x, cells[name].y) for name in arrow.cells]
    tip, heading = points[-1], points[-1] - points[-2]
    heading /= abs(heading) or 1
    barbs = [tip - heading * complex(12, side) for side in (7, -7)]
    path = polyline(points) + polyline([barbs[0], tip, barbs[1]])
    return f'<path class="arrow {arrow.tone}" d="{path}"/>'
