"""A chart in words, for the terminal."""

from collections.abc import Iterator

from grognard.kit.words import count
from grognard.workshop.time_chart import layout
from grognard.workshop.time_chart.durations import in_words
from grognard.workshop.time_chart.views import Mark, View

_ROWS, _MOST_COMING = 3, 3
_SIGNS = {"past": "x", "now": "@", "ahead": "."}


def text(seen: View) -> str:
    return "\n".join(_lines(seen))


def _lines(seen: View) -> Iterator[str]:
    yield f"{seen.title}: {seen.time}, turn {seen.turn}, box {seen.now}"
    yield ""
    rows = layout.rows(seen, seen.now, _ROWS)
    width = max(len(row.time) for row in rows)
    for row in rows:
        yield f"  {row.time:>{width}}  {' '.join(map(_sign, row.cells))}"
    if seen.due or seen.left or seen.meeting:
        yield ""
    if seen.meeting:
        yield f"Met {seen.meeting.wait_in_words} ago: {seen.meeting.name}."
        yield from _particulars(seen.meeting, "     ")
    for mark in seen.due:
        yield f"NOW  {mark.news}."
        yield from _particulars(mark, "     ")
    if seen.left:
        yield f"The run has {in_words(seen.left * seen.box_seconds)} to go."
    yield ""
    yield "Running:" if seen.running else "Nothing is running."
    for mark in seen.running:
        yield f"  {mark.name} ends {_when(mark)}"
    if seen.coming:
        yield "Wanderers to come:"
    for mark in seen.coming[:_MOST_COMING]:
        yield f"  No. {mark.sign}, {mark.name}, {_when(mark)}"


def _sign(cell: layout.Cell) -> str:
    if cell.state != "ahead" or not cell.marks:
        return _SIGNS[cell.state]
    return "!" if cell.marks[-1].wanderers else cell.marks[-1].sign


def _when(mark: Mark) -> str:
    return f"in {mark.wait_in_words} ({count(mark.wait, 'round')}), at {mark.time}"


def _particulars(mark: Mark, indent: str) -> Iterator[str]:
    if group := mark.wanderers:
        yield f"{indent}No. {group.number}. {group.account}"
        yield f"{indent}{group.roster}"
