"""Charts as plain SVG. They hold no styles, so a page under a strict content policy can too."""

import math
from collections.abc import Mapping
from html import escape

from grognard.kit import svg
from grognard.kit.scene import Chart

SHADES = 5
_MOST_BARS = 40


def bar(
    share: float, tone: str, interval: tuple[float, float] | None = None, even: float | None = None
) -> str:
    """One bar, as wide as its place allows. The figures stand beside it, so it has no label."""
    parts = [
        '<rect class="trough" y="3" width="100%" height="16" rx="3"/>',
        f'<rect class="fill {tone}" y="3" width="{share:.2%}" height="16" rx="3"/>',
    ]
    if even is not None:
        parts.append(f'<line class="even" x1="{even:.2%}" x2="{even:.2%}" y1="-2" y2="24"/>')
    if interval:
        low, high = (f"{end:.2%}" for end in interval)
        lines = (
            f'<line x1="{low}" x2="{high}" y1="11" y2="11"/>'
            f'<line x1="{low}" x2="{low}" y1="6" y2="16"/>'
            f'<line x1="{high}" x2="{high}" y1="6" y2="16"/>'
        )
        parts.append(f'<g class="halo">{lines}</g><g class="whisker">{lines}</g>')
    return f'<svg class="gauge" width="100%" height="22" aria-hidden="true">{"".join(parts)}</svg>'


def histogram(games: Mapping[int, int], label: str) -> str:
    first, span = min(games), max(games) - min(games) + 1
    step = math.ceil(span / _MOST_BARS)
    bars = [0] * math.ceil(span / step)
    for length, number in games.items():
        bars[(length - first) // step] += number
    width, tallest, label_every = 1 / len(bars), max(bars), math.ceil(len(bars) / 8)
    parts = []
    for place, number in enumerate(bars):
        low, height = first + place * step, 110 * number / tallest
        lengths = f"{low} to {low + step - 1}" if step > 1 else low
        parts.append(
            f'<rect class="fill" x="{(place + 0.08) * width:.2%}" width="{0.84 * width:.2%}" '
            f'y="{128 - height:.1f}" height="{height:.1f}">'
            f"<title>{lengths}: {number}</title></rect>"
        )
        middle = f"{(place + 0.5) * width:.2%}"
        if place % label_every == 0:
            parts.append(f'<text x="{middle}" y="145">{low}</text>')
        if place == bars.index(tallest):
            parts.append(f'<text x="{middle}" y="13">{tallest}</text>')
    return (
        f'<svg class="histogram" width="100%" height="150" role="img" aria-label="{escape(label)}">'
        f'{"".join(parts)}<line class="axis" x1="0" x2="100%" y1="128.5" y2="128.5"/></svg>'
    )


def shade_limits(most: int) -> list[int]:
    """The most losses that each shade stands for. They grow as squares, to show the few too."""
    return sorted({math.ceil(most * (n / SHADES) ** 2) for n in range(1, SHADES + 1)})


def shade(losses: int, limits: list[int]) -> int:
    return SHADES - sum(losses <= limit for limit in limits[:-1])


def loss_map(chart: Chart, losses: Mapping[str, Mapping[str, int]], limits: list[int]) -> str:
    """`losses` is by cell, then by kind."""
    parts = []
    for cell in chart.cells:
        if kinds := losses.get(cell.id):
            total = sum(kinds.values())
            told = ", ".join(f"{number} {kind}" for kind, number in kinds.items())
            figure = total if total < 10_000 else f"{total // 1000}k"
            parts.append(
                f'<g class="heat heat-{shade(total, limits)}" '
                f'transform="translate({cell.x:g} {cell.y:g})">'
                f"<title>{escape(cell.id)}: {escape(told)}</title>"
                f'<path d="{escape(chart.cell_shape)}"/><text y="6">{figure}</text></g>'
            )
    box = " ".join(f"{number:g}" for number in chart.box)
    return (
        f'<svg class="board" viewBox="{box}" role="img" aria-label="Map of where units die">'
        f"{svg.chart_layer(chart)}{''.join(parts)}</svg>"
    )
