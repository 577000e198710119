"""The chart of a table's chances, and the sheet for printing. Neither needs a style sheet."""

import re
import textwrap
from collections.abc import Iterator
from fractions import Fraction
from html import escape
from itertools import accumulate, pairwise

from grognard.kit.combat_table import CombatTable, value_of
from grognard.workshop.tables.chances import codes, prospect, share
from grognard.workshop.tables.curves import Curve
from grognard.workshop.tables.findings import Study
from grognard.workshop.tables.report import Part, column_names, parts
from grognard.workshop.tables.results import result_of

_INK, _RULE, _RIVAL = "#27221a", "#9c9078", "#1c3f94"
_TINTS = {
    "kill": "#e9907c",
    "exchange": "#d9b3dd",
    "loss": "#f3bd84",
    "setback": "#f6e0a0",
    "nothing": "#f1ede3",
    "repulse": "#cfe2ee",
    "cost": "#a9cbe3",
    "disaster": "#84add3",
}
_FONT = 'font-family="Helvetica, Arial, sans-serif" font-size="13"'
_LETTER, _LINE, _MARGIN, _PLOT, _TOP = 7.6, 21, 24, 230, 34
_LEAST_WIDTH = 640


def tint(table: CombatTable, code: str) -> str:
    result = result_of(table, code)
    kinds = {
        "kill": result.defender.eliminated,
        "exchange": result.exchange,
        "loss": result.defender.steps,
        "disaster": result.attacker.eliminated,
        "setback": any(result.defender.harm),
        "cost": result.attacker.steps,
        "repulse": any(result.attacker.harm),
    }
    return next((kind for kind, applies in kinds.items() if applies), "nothing")


def chart(study: Study, width: int) -> str:
    """For a page, whose style sheet may recolour the class `ink`."""
    edges = _edges(_even([0, *map(_width, column_names(study.design.table))]), width)
    size = f'viewBox="0 0 {edges[-1] + 8:.0f} {_TOP + _PLOT + 28}" width="{edges[-1] + 8:.0f}"'
    said = ", ".join(f"{share(each.kill)} at {each.column.odds}" for each in study.prospects)
    label = f"The chance of eliminating the defender: {said}."
    body = "".join(_chart(study, edges))
    return f'<svg {size} {_FONT} role="img" aria-label="{label}">{body}</svg>'


def as_svg(study: Study) -> str:
    """The chart stands over the table, column for column."""
    found = parts(study)
    table = study.design.table
    first = _even([*_widths(found[0]), *map(_width, table.headings[len(table.columns) :])])
    width = max(_LEAST_WIDTH, sum(first), *(sum(_widths(part)) for part in found))
    edges = _edges(first, width)
    body = [_heading(found[0].title, 16), '<g transform="translate(0 24)">']
    body += [*_chart(study, edges, named=len(table.columns)), "</g>"]
    y: float = 24 + _TOP + _PLOT + 8
    for part in found:
        if part is not found[0]:
            body.append(_heading(part.title, y + 30))
            y += 40
        if part.grid:
            own = edges if part is found[0] else _edges(_widths(part), width)
            body += _grid(part, own, y)
            y += _LINE * len(part.grid) + 4
        for note in part.notes:
            for line in textwrap.wrap(note, int(width / 6.6), break_on_hyphens=False):
                y += 18
                body.append(_text(line, 0, y - 3, "start"))
    wide, high = round(width) + 2 * _MARGIN, round(y) + 2 * _MARGIN
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {wide} {high}" {_FONT} role="img">'
        f"<title>{_plain(found[0].title)}</title>"
        f'<rect width="{wide}" height="{high}" fill="#fff"/>'
        f'<g transform="translate({_MARGIN} {_MARGIN})">\n' + "\n".join(body) + "\n</g></svg>\n"
    )


def _width(text: str) -> float:
    broad = sum(letter in "MW%@" or ord(letter) > 0x2E7F for letter in text)
    return _LETTER * (len(text) + 0.2 * sum(map(str.isupper, text)) + 0.7 * broad) + 12


def _widths(part: Part) -> list[float]:
    return [max(map(_width, column)) for column in zip(*part.grid, strict=True)]


def _even(widths: list[float]) -> list[float]:
    """Uneven columns would bend the curve. The first must hold the chart's scale."""
    return [max(widths[0], 44), *[max(widths[1:])] * (len(widths) - 1)]


def _edges(widths: list[float], least: float) -> list[float]:
    """The room to spare is shared among all columns but the first."""
    spare = max(least - sum(widths), 0) / (len(widths) - 1)
    return [0, *accumulate((each + spare for each in widths[1:]), initial=widths[0])]


def _plain(text: str) -> str:
    return escape(re.sub("[\x00-\x1f\ud800-\udfff\ufffe\uffff]", "?", text))


def _text(text: str, x: float, y: float, anchor: str = "middle", more: str = 'class="ink"') -> str:
    place = f'x="{x:.1f}" y="{y:.1f}" text-anchor="{anchor}"'
    return f'<text {place} fill="{_INK}" {more}>{_plain(text)}</text>'


def _heading(text: str, y: float) -> str:
    return _text(text, 0, y, "start", 'font-size="16" font-weight="bold"')


def _box(x: float, y: float, width: float, height: float, fill: str) -> str:
    size = f'x="{x:.1f}" y="{y:.1f}" width="{width:.1f}" height="{height:.1f}"'
    return f'<rect {size} fill="{fill}" stroke="{_RULE}" stroke-width=".6"/>'


def _grid(part: Part, edges: list[float], top: float) -> Iterator[str]:
    for down, row in enumerate(part.grid):
        for across, (cell, (left, right)) in enumerate(zip(row, pairwise(edges), strict=False)):
            is_heading, y = not (down and across), top + down * _LINE
            fill = _TINTS[tint(part.table, cell)] if part.table and not is_heading else "#fff"
            yield _box(left, y, right - left, _LINE, fill)
            yield _text(cell, (left + right) / 2, y + 15, more='font-weight="bold"' * is_heading)


def _height(chance: Fraction | float) -> float:
    return _TOP + _PLOT * (1 - float(chance))


def _chart(study: Study, edges: list[float], named: int = 0) -> Iterator[str]:
    """A bar for each column, with elimination at its foot. The first `named` get no label."""
    table, order = study.design.table, codes(study.design.table)
    middles = [(left + right) / 2 for left, right in pairwise(edges[1:])]
    for quarter in range(5):
        yield _text(f"{quarter * 25}%", edges[1] - 5, _height(quarter / 4) + 4, "end")
    labels = []
    for index, each in enumerate(study.prospects):
        left, width = edges[index + 1] + 2, edges[index + 2] - edges[index + 1] - 4
        reached = Fraction(0)
        for code in filter(each.chances.__contains__, order):
            tall = _PLOT * float(each.chances[code])
            reached += each.chances[code]
            yield _box(left, _height(reached), width, tall, _TINTS[tint(table, code)])
            if tall >= 15 and _width(code) * 0.8 <= width:
                # In a corner that a rising curve leaves free.
                at_foot = reached <= each.kill
                x, y = (
                    (left + width - 3, _height(0) - 4)
                    if at_foot
                    else (left + 3, _height(reached) + 12)
                )
                labels.append(_text(code, x, y, "end" if at_foot else "start", 'font-size="11"'))
        if index >= named:
            yield _text(column_names(table)[index], middles[index], _TOP + _PLOT + 22)
    yield from labels
    yield from _lines(study, middles, edges[-1])


def _lines(study: Study, middles: list[float], room: float) -> Iterator[str]:
    """The curves and the other table, each with its entry in the legend."""
    lines, left, is_narrow = [], 4.0, room < _LEAST_WIDTH
    if study.fit:
        fitted = study.fit.curve
        name = "Fitted" if is_narrow else f"Fitted, exponent {fitted.exponent:g}"
        lines.append((name, _traced(study, fitted, middles), f'stroke="{_INK}"'))
    if curve := study.design.curve:
        dashed = f'stroke="{_INK}" stroke-dasharray="7 4"'
        lines.append(("Target", _traced(study, curve, middles), dashed))
    if rival := study.rival:
        points = []
        for x, each in zip(middles, study.prospects, strict=True):
            column = rival.table.column(each.attack, study.defence, study.modifier)
            points.append((x, _height(prospect(rival.table, column, each.attack, 1).kill)))
        dotted = f'stroke="{_RIVAL}" stroke-dasharray="1 5" stroke-linecap="round"'
        lines.append((rival.name[: 14 if is_narrow else 30], points, dotted))
        for x, y in points:
            yield f'<rect x="{x - 4:.1f}" y="{y - 4:.1f}" width="8" height="8" fill="{_RIVAL}"/>'
    for name, points, pen in lines:
        path = " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
        yield f'<polyline points="{path}" fill="none" stroke-width="2.2" {pen}/>'
        yield f'<path class="pen" d="M{left:.1f} 14h28" stroke-width="2.2" {pen}/>'
        yield _text(name, left + 34, 18, "start")
        left += 40 + _width(name) * 0.85
    for x, each in zip(middles, study.prospects, strict=True):
        y = _height(each.kill)
        yield f'<circle cx="{x:.1f}" cy="{y:.1f}" r="4" fill="#fff" stroke="{_INK}"/>'


def _traced(study: Study, curve: Curve, middles: list[float]) -> list[tuple[float, float]]:
    values = list(map(value_of, study.design.table.headings))
    return [
        (left + (right - left) * step / 6, _height(curve.chance(low + (high - low) * step / 6)))
        for (left, low), (right, high) in pairwise(zip(middles, values, strict=True))
        for step in range(7)
    ]
