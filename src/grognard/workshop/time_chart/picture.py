"""A sheet of boxes to print, put in a plastic sleeve and mark with a grease pencil."""

import textwrap
from collections.abc import Iterator
from html import escape

from grognard.engine.errors import GrognardError, quoted
from grognard.workshop.time_chart import layout
from grognard.workshop.time_chart.chart import TimeChart
from grognard.workshop.time_chart.clock import ARRIVAL
from grognard.workshop.time_chart.durations import in_words
from grognard.workshop.time_chart.views import Mark, View, arrivals_beyond, view

SHEETS_AHEAD = 20
_INK, _QUIET, _RULE = "#27221a", "#625948", "#9c9078"
_FILLS = {"past": "#ebe6da", "now": "#ffe28a", "ahead": "#fff"}
_RED, _BLUE = "#a32c1c", "#d5e6f5"
_WIDTH, _LEAST_HEIGHT, _MARGIN, _TOP = 760, 980, 24, 92
_LEFT, _RIGHT, _HEIGHT, _GAP, _LINE = 116, 688, 20, 4, 15


def current_sheet(chart: TimeChart) -> int:
    return chart.clock.now // layout.boxes_a_sheet(chart.clock.box_seconds) + 1


def svg(chart: TimeChart, *, players: bool = False, sheet: int | None = None) -> str:
    """Sheets count from 1. By default it is the one that holds the present box."""
    seen, last = view(chart, players=players), current_sheet(chart) + SHEETS_AHEAD
    sheet = current_sheet(chart) if sheet is None else sheet
    if not 1 <= sheet <= last:
        raise GrognardError(f"The sheet must be from 1 to {last}, not {quoted(sheet)}.")
    boxes = layout.boxes_a_sheet(seen.box_seconds)
    further = [] if players else arrivals_beyond(chart, sheet * boxes)
    count = boxes // layout.across(seen.box_seconds)
    rows = layout.rows(seen, (sheet - 1) * boxes, count, further)

    body, y = list(_heading(seen, sheet, rows[0])), _TOP
    # Gaps set the turns apart only where a turn takes several rows.
    gap = _GAP if any(row.turn is None for row in rows) else 0
    for row in rows:
        y += gap if row.turn and row is not rows[0] else 0
        body += _row(row, y)
        y += _HEIGHT
    y += 14
    for mark in (mark for row in rows for cell in row.cells for mark in cell.marks):
        lines = _entry(mark)
        body += _token(mark, mark.sign, _LEFT, y, 24, 16)
        body.append(_text(_LEFT - 6, y + 12, mark.time, 10, 'text-anchor="end"'))
        for index, line in enumerate(lines):
            weight = "" if index else 'font-weight="bold"'
            body.append(_text(_LEFT + 34, y + 12 + index * _LINE, line, 11, weight))
        y += len(lines) * _LINE + 6
    height = max(_LEAST_HEIGHT, y + _MARGIN)
    for line_y in range(y + 24, height - _MARGIN + 1, 24):
        body.append(f'<path d="M{_MARGIN} {line_y}H{_WIDTH - _MARGIN}" stroke="#d6ccb6"/>')
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {_WIDTH} {height}" '
        f'font-family="Helvetica, Arial, sans-serif" fill="{_INK}" role="img">'
        f"<title>{escape(seen.title)}, sheet {sheet}</title>"
        f'<rect width="{_WIDTH}" height="{height}" fill="#fff"/>{"".join(body)}</svg>\n'
    )


def _heading(seen: View, sheet: int, first: layout.Row) -> Iterator[str]:
    quiet = f'fill="{_QUIET}"'
    whose = "Players' copy" if seen.for_players else "For the referee's eyes"
    size = 22 if len(seen.title) <= 36 else 14
    yield _text(_MARGIN, 42, seen.title, size, 'font-family="Georgia, serif" font-weight="bold"')
    yield _text(_WIDTH - _MARGIN, 42, f"Sheet {sheet}", 15, 'text-anchor="end" font-weight="bold"')
    row = in_words(len(first.cells) * seen.box_seconds)
    yield _text(_MARGIN, 62, f"A box is {in_words(seen.box_seconds)}, a row {row}.", 12, quiet)
    yield _text(_WIDTH - _MARGIN, 62, whose, 12, f'text-anchor="end" {quiet}')
    width = (_RIGHT - _LEFT) / len(first.cells)
    for index in range(len(first.cells)):
        x = _LEFT + (index + 0.5) * width
        yield _text(x, _TOP - 5, f"+{index}" if index else "", 8, f'text-anchor="middle" {quiet}')
    yield _text(_WIDTH - _MARGIN, _TOP - 5, "Turn", 9, f'text-anchor="end" {quiet}')


def _row(row: layout.Row, y: int) -> Iterator[str]:
    width = (_RIGHT - _LEFT) / len(row.cells)
    yield _text(_LEFT - 6, y + 14, row.time, 10, 'text-anchor="end"')
    if row.turn:
        yield _text(_WIDTH - _MARGIN, y + 14, str(row.turn), 11, 'text-anchor="end"')
    for index, cell in enumerate(row.cells):
        x = _LEFT + index * width
        place = f'x="{x:.1f}" y="{y}" width="{width:.1f}" height="{_HEIGHT}"'
        yield f'<rect {place} fill="{_FILLS[cell.state]}" stroke="{_RULE}" stroke-width=".7"/>'
        if cell.marks:
            yield from _token(cell.marks[-1], cell.sign, x + 2, y + 2, width - 4, _HEIGHT - 4)
        elif cell.state == "past":
            stroke = f"M{x + 3:.1f} {y + _HEIGHT - 3}L{x + width - 3:.1f} {y + 3}"
            yield f'<path d="{stroke}" stroke="{_QUIET}"/>'
        if cell.is_ruled:
            yield f'<path d="M{x:.1f} {y}v{_HEIGHT}" stroke="{_INK}" stroke-width="1.4"/>'


def _token(mark: Mark, sign: str, x: float, y: float, width: float, height: int) -> Iterator[str]:
    """Wanderers are light on dark and effects dark on light, so that grey tells them apart."""
    fill, ink = (_RED, "#fff") if mark.kind == ARRIVAL else (_BLUE, _INK)
    place = f'x="{x:.1f}" y="{y}" width="{width:.1f}" height="{height}"'
    yield f'<rect {place} rx="4" fill="{fill}" stroke="{_INK}" stroke-width=".6"/>'
    style = f'text-anchor="middle" font-weight="bold" fill="{ink}"'
    yield _text(x + width / 2, y + 12, sign, 11 if len(sign) < 3 else 8, style)


def _entry(mark: Mark) -> list[str]:
    lines = textwrap.wrap(mark.news, 90)
    if group := mark.wanderers:
        lines += textwrap.wrap(f"{group.account} {group.roster}", 108)
    return lines


def _text(x: float, y: float, words: str, size: int, style: str = "") -> str:
    return f'<text x="{x:.1f}" y="{y}" font-size="{size}" {style}>{escape(words)}</text>'
