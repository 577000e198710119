"""The one renderer: any scene as SVG, for the browser, for reports and for print."""

import hashlib
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from html import escape
from importlib.resources import files

from grognard.kit.scene import Arrow, Cell, Chart, Piece, Scene

Box = tuple[float, float, float, float]

_STACK_OFFSET, _STACK_SCALE = 10, 0.72
_CHARACTERS_ON_A_COUNTER = 8


def stylesheet() -> str:
    return (files("grognard.kit") / "static" / "board.css").read_text(encoding="utf-8")


def picture(scene: Scene, *, box: Box | None = None, standalone: bool = True) -> str:
    """The whole scene. A page that links board.css itself can leave the styles out."""
    style = f"<style>{stylesheet()}</style>" if standalone else ""
    view_box = " ".join(f"{number:g}" for number in box or scene.chart.box)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" class="board" viewBox="{view_box}" role="img" '
        f'aria-label="{escape(scene.title)}" preserveAspectRatio="xMidYMid slice">'
        f"{style}{chart_layer(scene.chart)}{piece_layer(scene)}</svg>"
    )


def polyline(points: Iterable[complex]) -> str:
    """Path data for straight lines through the points."""
    return "M" + "L".join(f"{point.real:.1f} {point.imag:.1f}" for point in points)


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
def chart_layer(chart: Chart) -> str:
    x, y, width, height = chart.box
    shape = escape(chart.cell_shape)
    cells = "".join(
        f'<path class="cell ground-{escape(cell.ground)}" data-spot="{escape(cell.id)}" '
        f'transform="translate({cell.x:g} {cell.y:g})" d="{shape}"/>'
        for cell in chart.cells
    )
    marks = "".join(
        f'<path class="ink-{escape(mark.ink)}" d="{escape(mark.path)}"/>' for mark in chart.marks
    )
    labels = "".join(
        _text(cell.x, cell.y - chart.label_rise, cell.id) for cell in chart.cells if not cell.glyph
    )
    captions = "".join(
        f'<text transform="translate({each.x:g} {each.y:g}) rotate({each.angle:g})">'
        f"{escape(each.text)}</text>"
        for each in chart.captions
    )
    return (
        f'<g class="chart"><rect class="margin" x="{x:g}" y="{y:g}" width="{width:g}" '
        f'height="{height:g}" rx="10"/><g class="cells">{cells}</g><g class="marks">{marks}</g>'
        f'<g class="labels">{labels}</g><g class="captions">{captions}</g></g>'
    )


def piece_layer(scene: Scene) -> str:
    cells = _cells(scene.chart)
    crowd, drawn = Counter(piece.cell for piece in scene.pieces), Counter[str]()
    parts = [_arrow(arrow, cells) for arrow in scene.arrows]
    for piece in scene.pieces:
        shift = _STACK_OFFSET * (2 * drawn[piece.cell] - crowd[piece.cell] + 1)
        drawn[piece.cell] += 1
        cell = cells[piece.cell]
        scale = f" scale({_STACK_SCALE})" if crowd[piece.cell] > 1 else ""
        parts.append(
            f'<g class="piece side-{scene.seats.index(piece.seat)} {piece.status}" '
            f'data-spot="{escape(piece.id)}" transform="translate({cell.x + shift:g} '
            f'{cell.y + shift:g}){scale}">{_counter(piece, scene.chart.icons)}</g>'
        )
    return f'<g class="pieces">{"".join(parts)}</g>'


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
