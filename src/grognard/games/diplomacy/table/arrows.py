"""Orders drawn on the map."""

from collections.abc import Iterable, Iterator

from grognard.games.diplomacy.board import Board
from grognard.games.diplomacy.orders import BUILD, CONVOY, DISBAND, FORM, HOLD, MOVE, SUPPORT, Order
from grognard.games.diplomacy.table.chart import atlas
from grognard.kit.scene import Mark
from grognard.kit.svg import circle, polyline

_CLEARANCE = 15
_BOW = 0.09  # so that two units attacking each other have an arrow each

# A seat, its order, and whether that succeeded or may yet.
Drawn = tuple[str, Order, bool]


def marks(board: Board, orders: Iterable[Drawn], *, past: bool) -> Iterator[Mark]:
    """A move is solid, a support dashed and a convoy dotted. What failed is crossed through."""
    points = atlas(board).units
    for seat, order, succeeded in orders:
        if not order.place or (past and order.verb == HOLD):
            continue
        here, mood = points[order.place], " failed" * (not succeeded)
        if order.verb == MOVE:
            line, head, middle = _arrow(here, points[order.to])
            yield Mark(line, f"casing{mood}")
            yield Mark(line, f"move{mood}", seat)
            yield Mark(head, f"head{mood}", seat)
            if order.how == FORM:
                yield Mark(circle(points[order.to], 19), f"support{mood}", seat)
        elif order.verb in (SUPPORT, CONVOY):
            aided = points[order.aided]
            goal = _middle(aided, points[order.to]) if order.to else aided
            heading = _unit(goal - here)
            start, end = (
                here + heading * _CLEARANCE,
                goal - heading * (0 if order.to else _CLEARANCE + 1),
            )
            middle = (start + end) / 2
            bar = polyline([end + heading * 7j, end - heading * 7j])
            yield Mark(polyline([start, end]), f"{order.verb}{mood}", seat)
            yield (
                Mark(circle(end, 3.5), f"head{mood}", seat)
                if order.to
                else Mark(bar, f"move{mood}", seat)
            )
        else:
            middle = here
            if order.verb == DISBAND:
                yield Mark(_cross(here, 6 if past else 15), f"cross{mood}")
            else:
                ink = "support" if order.how or order.verb == BUILD else "hold"
                yield Mark(circle(here, 18), f"{ink}{mood}", seat)
        if not succeeded:
            yield Mark(_cross(middle, 4.5), "cross")


def _arrow(origin: complex, goal: complex) -> tuple[str, str, complex]:
    bend = _bend(origin, goal)
    room = min(_CLEARANCE, abs(goal - origin) / 4)
    heading = _unit(goal - bend)
    start, tip = origin + _unit(bend - origin) * room, goal - heading * room
    end = tip - heading * 9
    line = f"M{_text(start)}Q{_text(bend)} {_text(end)}"
    head = polyline([tip, tip - heading * (12 + 6j), tip - heading * (12 - 6j)]) + "Z"
    return line, head, _middle(origin, goal)


def _bend(origin: complex, goal: complex) -> complex:
    return (origin + goal) / 2 + (goal - origin) * _BOW * 1j


def _middle(origin: complex, goal: complex) -> complex:
    return ((origin + goal) / 2 + _bend(origin, goal)) / 2


def _cross(at: complex, arm: float) -> str:
    return "".join(polyline([at - arm * way, at + arm * way]) for way in (1 + 1j, 1 - 1j))


def _unit(vector: complex) -> complex:
    return vector / abs(vector) if vector else 1


def _text(point: complex) -> str:
    return f"{point.real:.1f} {point.imag:.1f}"
