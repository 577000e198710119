"""Any scene as text, for the terminal and for screen readers."""

import textwrap
from collections import Counter

from grognard.engine.codec import Json
from grognard.kit.scene import Graph, Meter, Note, Panel, Scene, Table, Track, Widget
from grognard.kit.words import sentence

_BOXES = {"whole": "O", "used": "-", "doubtful": "?", "threatened": "!", "struck": "*", "lost": "x"}
_LONG_TRACK = 24
_LINE = 78
CELL_WIDTH = 5


def describe(scene: Scene) -> str:
    """The position in sentences: every piece, then the record sheets."""
    lines, named = [], _named_cells(scene)
    sides = scene.sides or [f"the {seat}" for seat in scene.seats]
    headings = {s: sentence(f"{side} has:") for s, side in zip(scene.seats, sides, strict=True)}
    for seat, heading in {**headings, "": "Neutral:"}.items():
        if pieces := [piece for piece in scene.pieces if piece.seat == seat]:
            lines += [
                heading,
                *(
                    f"  {('-'.join(p.cells) + '  ') * (p.cell in named)}{p.description}"
                    for p in pieces
                ),
            ]
    for panel in scene.panels:
        if not panel.reference:
            lines += panel_lines(panel)
    return "\n".join(lines)


def roll_call(scene: Scene) -> str:
    """Each side's pieces in a line, for a board that is no grid and cannot be drawn in text."""
    lines, places = [], _named_cells(scene)
    for seat in (*scene.seats, ""):
        pieces = [piece for piece in scene.pieces if piece.seat == seat and piece.cell in places]
        named = [
            f"{p.icon} {p.cell}{' (dislodged)' * bool(p.token and p.token.is_shaken)}"
            for p in pieces
        ]
        if named:
            lines.append(f"{seat.title() or 'Neutral'}: {', '.join(named)}")
    return "\n".join(lines)


def _named_cells(scene: Scene) -> set[str]:
    return {cell.id for cell in scene.chart.cells if cell.description}


def panel_lines(panel: Panel) -> list[str]:
    title = ": ".join(filter(None, [panel.title, panel.subtitle]))
    if panel.compact and (tracks := [w for w in panel.widgets if isinstance(w, Track)]):
        rest = [w for w in panel.widgets if not isinstance(w, Track)]
        lines = [", ".join(map(_brief, tracks)), *(n for w in rest for n in _widget_lines(w))]
        return [title, *(f"  {line}" for line in lines)]
    lines = []
    for widget in panel.widgets:
        if panel.dense and isinstance(widget, Track):
            lines.append(_brief(widget))
        elif panel.dense and isinstance(widget, Note) and lines:
            lines[-1] += f" {widget.text}"
        else:
            lines += _widget_lines(widget)
    return [title, *(f"  {line}" for line in lines)]


def map_rows(scene: Scene) -> list[list[tuple[str, str | None]]]:
    """The part of a grid in use, as rows of (text, the seat whose piece it is)."""
    cells = scene.chart.cells
    if scene.diagram or not scene.chart.cell_shape:
        return [[(line, None)] for line in scene.diagram]
    wanted = {*scene.focus, *(cell for piece in scene.pieces for cell in piece.cells)}
    heights = [cell.y for cell in cells if cell.id in wanted or not scene.focus]
    rows = sorted({cell.y for cell in cells})
    rows = rows[max(0, rows.index(min(heights)) - 2) : rows.index(max(heights)) + 3]
    columns = sorted({cell.x for cell in cells})
    pieces = {cell: piece for piece in scene.pieces for cell in piece.cells}
    crowd = Counter(piece.cell for piece in scene.pieces)
    grid: list[list[tuple[str, str | None]]] = [[("", None)] * len(columns) for _ in rows]
    for cell in cells:
        if cell.y in rows:
            piece = pieces.get(cell.id)
            caption = piece and (
                piece.caption.lower() if piece.status == "disabled" else piece.caption
            )
            if piece and piece.figure and piece.figure.signs:
                caption = piece.figure.signs[piece.cells.index(cell.id)]
            if piece and piece.place and crowd[cell.id] > 1:
                caption = f"{caption}+"
            text = caption or cell.glyph or cell.id
            row, column = rows.index(cell.y), columns.index(cell.x)
            owner = piece.seat if piece else None
            grid[row][column] = text.ljust(4 * bool(cell.rim)) + cell.rim, owner
            if cell.sill and row + 1 < len(rows):
                grid[row + 1][column] = cell.sill, None
    return grid + _key(scene)


def _key(scene: Scene) -> list[list[tuple[str, str | None]]]:
    """For figures whose signs are made from their captions: who they are, and in which cells."""
    rows: list[list[tuple[str, str | None]]] = []
    for seat in scene.seats:
        entries = sorted(
            f"{p.caption}={p.id}:{p.cell}"
            for p in scene.pieces
            if p.seat == seat and p.figure and p.figure.signs
            if p.caption in p.figure.signs[0].upper()
        )
        rows += ([(line, seat)] for line in textwrap.wrap("  ".join(entries), _LINE))
    return rows


def map_text(scene: Scene) -> str:
    rows = ("".join(text.ljust(CELL_WIDTH) for text, _ in row) for row in map_rows(scene))
    return "".join(f"{row.rstrip()}\n" for row in rows)


def grid_lines(grid: dict[str, Json]) -> list[str]:
    """A preview's `grid`."""
    rows = tuple(tuple(cell or "." for cell in row) for row in grid["rows"])
    return [grid["caption"], *_widget_lines(Table(tuple(grid["head"]), rows))]


def _brief(track: Track) -> str:
    left = len(track.boxes) - track.boxes.count("lost")
    return f"{track.label} {left}/{len(track.boxes)}{track.note and f' ({track.note})'}"


def _widget_lines(widget: Widget) -> list[str]:
    if isinstance(widget, Track):
        boxes = (
            "".join(_BOXES[box] for box in widget.boxes) if len(widget.boxes) <= _LONG_TRACK else ""
        )
        most = len(widget.boxes) - widget.boxes.count("lost")
        least = most - widget.boxes.count("doubtful")
        left = f"{least} to {most}" if least < most else most
        return [f"{widget.label}: {left} of {len(widget.boxes)} ({widget.note}) {boxes}".rstrip()]
    if isinstance(widget, Meter):
        return [f"{widget.label}: {widget.value} of {widget.limit}"]
    if isinstance(widget, Note):
        return [widget.text]
    if isinstance(widget, Graph):
        rows = [("", *widget.moments), *((e.label, *map(str, e.values)) for e in widget.lines)]
    else:
        rows = [widget.head, *widget.rows]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
