"""The winning chances of a finished game as SVG: a band for each seat, stacked to make 100%."""

import math
from collections.abc import Sequence
from html import escape
from itertools import accumulate

from grognard.kit.hindsight import Hindsight, Moment

_HEIGHT, _LEFT, _RIGHT, _TOP, _BOTTOM = 280, 44, 18, 16, 28
_LETTER_WIDTH = 9
_LABEL_ROOM = 0.14
_TICK_WIDTH = 90


def chart(hindsight: Hindsight, seats: Sequence[str], width: int, style: str) -> str:
    """The page's stylesheet colours it. Text does not stretch, so draw one for each width."""
    moments = hindsight.moments
    xs = [_LEFT + (width - _LEFT - _RIGHT) * n / (len(moments) - 1) for n in range(len(moments))]
    # For each moment, the height of the floor of each band, and then of the last one's ceiling.
    levels = [
        [_y(total) for total in accumulate((m.chances[seat] for seat in seats), initial=0.0)]
        for m in moments
    ]
    bands, names, marks = [], [], []
    for n, seat in enumerate(seats):
        floor = [f"{x:.1f},{level[n]:.1f}" for x, level in zip(xs, levels, strict=True)]
        ceiling = [f"{x:.1f},{level[n + 1]:.1f}" for x, level in zip(xs, levels, strict=True)]
        bands.append(f'<polygon class="band side-{n}" points="{" ".join(ceiling + floor[::-1])}"/>')
        if n:
            marks.append(f'<polyline class="front" points="{" ".join(floor)}"/>')
        names.append(_name(seat, xs, [(level[n], level[n + 1]) for level in levels]))
    for number, point in enumerate(hindsight.turning_points, 1):
        edge = max(1, seats.index(point.seat))
        marks.append(
            f'<g class="turning" transform="translate({xs[point.moment]:.1f} '
            f'{levels[point.moment][edge]:.1f})"><circle r="11"/><text y="4.5">{number}</text></g>'
        )
    scale = "".join(
        f'<path class="grid" d="M{_LEFT} {_y(share):g}H{width - _RIGHT}"/>'
        f'<text class="share" x="{_LEFT - 7}" y="{_y(share) + 4:g}">{share:.0%}</text>'
        for share in (0, 0.25, 0.5, 0.75, 1)
    )
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" class="chances {escape(style)}" role="img" '
        f'viewBox="0 0 {width} {_HEIGHT}" aria-label="Each side\'s chances of winning, turn by '
        f'turn. The figures follow in a table.">'
        f"{''.join(bands)}{scale}{''.join(names)}{''.join(marks)}{_ticks(moments, xs)}</svg>"
    )


def _y(share: float) -> float:
    return _TOP + (_HEIGHT - _TOP - _BOTTOM) * (1 - share)


def _name(seat: str, xs: Sequence[float], spans: Sequence[tuple[float, float]]) -> str:
    """The seat's name where its band is thickest, so that colour is not the only key."""
    reach = max(_TICK_WIDTH, _LETTER_WIDTH * len(seat)) / 2

    def room(at: int) -> tuple[float, float]:
        near = [span for x, span in zip(xs, spans, strict=True) if abs(x - xs[at]) <= reach]
        return min(floor for floor, _ in near), max(ceiling for _, ceiling in near)

    inside = [n for n, x in enumerate(xs) if xs[0] + reach < x < xs[-1] - reach]
    if not inside:
        return ""
    at = max(inside, key=lambda n: room(n)[0] - room(n)[1])
    floor, ceiling = room(at)
    if floor - ceiling < _LABEL_ROOM * (_y(0) - _y(1)):
        return ""
    y = (floor + ceiling) / 2 + 5
    return f'<text class="name" x="{xs[at]:.1f}" y="{y:.1f}">{escape(seat.title())}</text>'


def _ticks(moments: Sequence[Moment], xs: Sequence[float]) -> str:
    """As many of the turns' names as fit."""
    ticks, last_x = [], -math.inf
    for moment, x in zip(moments, xs, strict=True):
        room = max(_TICK_WIDTH * 0.7, _LETTER_WIDTH * len(moment.turn))
        fits = last_x + room <= x <= xs[-1] - _TICK_WIDTH * 0.7 - room / 2
        if fits or moment is moments[-1]:
            kind, last_x, name = "tick" if fits else "tick last", x, escape(moment.turn)
            ticks.append(f'<text class="{kind}" x="{x:.1f}" y="{_HEIGHT - 8}">{name}</text>')
    return "".join(ticks)
