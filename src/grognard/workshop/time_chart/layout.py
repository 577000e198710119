"""How the boxes fall into rows and sheets, on paper and on the page."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from grognard.workshop.time_chart.durations import DAY, HOUR, MINUTE, on_the_clock
from grognard.workshop.time_chart.views import Mark, View
from grognard.workshop.time_chart.wanderers import TURN

_FEWEST_ROWS, _MOST_ROWS = 3, 30


@dataclass(frozen=True)
class Cell:
    box: int
    state: str
    """past, now or ahead."""
    marks: tuple[Mark, ...]
    is_ruled: bool
    """A minute, a turn or an hour begins here, whichever helps the eye to count."""

    @property
    def sign(self) -> str:
        return f"{self.marks[-1].sign}{'+' * (len(self.marks) > 1)}" if self.marks else ""


@dataclass(frozen=True)
class Row:
    time: str
    turn: int | None
    """The exploring turn that begins with it."""
    cells: tuple[Cell, ...]


def across(box_seconds: int) -> int:
    """As far as may be, a row is a round number of minutes and a turn begins one."""

    def roundness(boxes: int) -> tuple[bool, ...]:
        row = boxes * box_seconds
        return TURN % row == 0 or row % TURN == 0, row % MINUTE == 0, row % HOUR == 0, row == DAY

    return max((20, 24, 30, 25), key=roundness)


def boxes_a_sheet(box_seconds: int) -> int:
    """Boxes that may hold wanderers stop at about six hours, to leave room for their key."""
    boxes = across(box_seconds)
    fitting = 6 * HOUR // (boxes * box_seconds) if box_seconds <= TURN else _MOST_ROWS
    return boxes * min(max(fitting, _FEWEST_ROWS), _MOST_ROWS)


def rows(seen: View, first: int, count: int, further: Iterable[Mark] = ()) -> list[Row]:
    """`count` rows, from the one that holds the box `first`."""
    seconds, width = seen.box_seconds, across(seen.box_seconds)
    marks = defaultdict(list)
    for mark in (*seen.past, *seen.running, *seen.coming, *further):
        marks[mark.box].append(mark)
    rule = next(span for span in (MINUTE, TURN, HOUR, 6 * HOUR, 5 * DAY) if span >= 4 * seconds)

    def cell(box: int) -> Cell:
        state = "past" if box < seen.now else "now" if box == seen.now else "ahead"
        return Cell(box, state, tuple(marks.get(box, ())), box * seconds % rule == 0)

    def row(start: int) -> Row:
        turn, into = divmod(start * seconds, TURN)
        number = turn + 1 if into == 0 and seconds <= TURN else None
        cells = tuple(map(cell, range(start, start + width)))
        return Row(on_the_clock(start * seconds), number, cells)

    return [row((first // width + index) * width) for index in range(count)]
