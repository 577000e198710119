"""A picture for a variant that has none: a disc for each province, and a line for each border."""

import cmath
import math

from grognard.engine.codec import Json
from grognard.games.diplomacy.board import Board
from grognard.kit.svg import circle, polyline

_RADIUS, _SPACING, _MARGIN = 38, 125, 70
_COASTS = {"nc": -1j, "sc": 1j, "ec": 1, "wc": -1}
_LONGEST_NAME = 12
_PAIRS_TO_WEIGH = 600_000


def diagram(board: Board) -> dict[str, Json]:
    points = _layout(board)
    left = min(at.real for at in points.values()) - _MARGIN
    top = min(at.imag for at in points.values()) - _MARGIN
    points = {c: complex(round(at.real - left), round(at.imag - top)) for c, at in points.items()}
    routes = []
    for code, near in board.neighbours.items():
        for other in sorted(near):
            if code < other and (gap := points[other] - points[code]):
                rim = gap / abs(gap) * _RADIUS
                routes.append(polyline([points[code] + rim, points[other] - rim]))
    width = max(at.real for at in points.values()) + _MARGIN
    height = max(at.imag for at in points.values()) + _MARGIN
    return {
        "box": [0, 0, width, height],
        "routes": "".join(routes),
        "provinces": {code: _province(board, code, at) for code, at in points.items()},
        "coasts": {
            place: _pair(points[province] + _RADIUS * _COASTS[place[-2:]])
            for place, province in board.province_of.items()
            if place != province
        },
    }


def _province(board: Board, code: str, at: complex) -> dict[str, Json]:
    name = board.name(code)
    lines = [name if len(name) <= _LONGEST_NAME else board.short(code)]
    return {
        "shape": circle(at, _RADIUS),
        "unit": _pair(at + 12j),
        "dislodged": _pair(at + 25 + 14j),
        "centre": _pair(at - 24 + 10j),
        "label": {"x": at.real, "y": at.imag - 11, "lines": lines, "size": 12},
    }


def _pair(point: complex) -> list[float]:
    return [point.real, point.imag]


def _layout(board: Board) -> dict[str, complex]:
    """Provinces with no `at` settle where distances on paper best match steps on the board."""
    codes = sorted(board.provinces)
    fixed = {code: complex(*each.at) for code, each in board.provinces.items() if each.at}
    steps = {code: board.distances([code]) for code in codes}
    far = max(max(each.values()) for each in steps.values()) + 1
    pole = max(codes, key=lambda code: steps[codes[0]].get(code, 0))
    other = max(codes, key=lambda code: steps[pole].get(code, 0))
    third = max(codes, key=lambda code: min(steps[pole].get(code, 0), steps[other].get(code, 0)))
    points = {
        code: _SPACING * complex(steps[pole].get(code, far), steps[third].get(code, far))
        + cmath.rect(_RADIUS, number * math.tau / math.e)
        for number, code in enumerate(codes)
    } | fixed
    free = [code for code in codes if code not in fixed]
    for _ in range(min(100, _PAIRS_TO_WEIGH // len(codes) ** 2)):
        for code in free:
            pull, weights = 0j, 0.0
            for each, at in points.items():
                if each != code:
                    apart, gap = steps[code].get(each, far), points[code] - at or 1
                    pull += (at + gap / abs(gap) * apart * _SPACING) / apart**2
                    weights += 1 / apart**2
            points[code] = pull / weights
    return points
