"""A clock that counts whole boxes, with events marked in those to come. It knows no game."""

import re
from bisect import insort
from dataclasses import dataclass, field
from typing import Annotated, Any

from grognard.engine.codec import Between
from grognard.engine.errors import DataError, GrognardError
from grognard.workshop.time_chart.durations import DAY, LONGEST, YEAR, read_duration

EXPIRY, ARRIVAL = "expiry", "arrival"
PRESETS = {"melee": 5, "traveller": 15, "minute": 60}
"""The seconds in a box."""
MOST_EVENTS = 1000
LONGEST_LABEL = 120
# Narrower than what str.isprintable refuses, which takes in hard spaces and many emoji.
UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\ud800-\udfff\ufffe\uffff]")

Box = Annotated[int, Between(0, LONGEST)]


@dataclass(frozen=True)
class Event:
    """What falls due at the start of `box`. It was marked in the box `begun`."""

    number: Annotated[int, Between(1, LONGEST)]
    box: Box
    kind: Annotated[str, Between(1, 40)]
    label: Annotated[str, Between(1, LONGEST_LABEL)]
    begun: Box = 0
    data: dict[str, Any] = field(default_factory=dict)

    @property
    def order(self) -> tuple[int, bool, int]:
        """In one box, expiries come first, and the rest as they were marked."""
        return self.box, self.kind != EXPIRY, self.number


@dataclass(frozen=True)
class Stop:
    """How an advance ended: the boxes that passed, those still to go, and what fell due."""

    passed: int
    left: int
    events: tuple[Event, ...] = ()


@dataclass
class Clock:
    """`events` holds only what is to come, soonest first. `marked` counts all there have been."""

    box_seconds: Annotated[int, Between(1, DAY)] = 1
    now: Box = 0
    events: Annotated[list[Event], Between(0, MOST_EVENTS)] = field(default_factory=list)
    marked: Annotated[int, Between(0, LONGEST)] = 0

    def __post_init__(self) -> None:
        if not 1 <= self.box_seconds <= DAY:
            raise DataError("must be from 1 second to 1 day", "box_seconds")
        if self.seconds > LONGEST:
            raise DataError(f"must be within {LONGEST // YEAR} years", "now")
        numbers: set[int] = set()
        for index, event in enumerate(self.events):
            if event.box <= self.now:
                raise DataError(f"must be later than now, box {self.now}", "events", index, "box")
            if event.begun > self.now:
                raise DataError(f"must not be after now, box {self.now}", "events", index, "begun")
            if event.number in numbers:
                raise DataError("is that of another event", "events", index, "number")
            numbers.add(event.number)
        self.marked = max([self.marked, *numbers])
        self.events = sorted(self.events, key=lambda event: event.order)

    @property
    def seconds(self) -> int:
        return self.now * self.box_seconds

    def boxes(self, length: int | str) -> int:
        """The boxes in a number of seconds or in a duration in words. Part of a box is a box."""
        seconds = read_duration(length) if isinstance(length, str) else length
        return -(-seconds // self.box_seconds)

    def seconds_until(self, event: Event) -> int:
        return (event.box - self.now) * self.box_seconds

    def mark(self, box: int, kind: str, label: str, data: dict[str, Any] | None = None) -> Event:
        label = tidy_label(label)
        if box <= self.now:
            raise GrognardError(f"{label} must fall at least one box from now.")
        self.check_reach(box)
        if len(self.events) >= MOST_EVENTS or self.marked >= LONGEST:
            raise GrognardError(f"The clock holds at most {MOST_EVENTS} events to come.")
        self.marked += 1
        event = Event(self.marked, box, kind, label, self.now, dict(data or {}))
        insort(self.events, event, key=lambda event: event.order)
        return event

    def begin(self, label: str, boxes: int, data: dict[str, Any] | None = None) -> Event:
        """An effect begun in box t and lasting n boxes ends at the start of box t + n."""
        return self.mark(self.now + boxes, EXPIRY, label, data)

    def cancel(self, number: int) -> Event:
        for index, event in enumerate(self.events):
            if event.number == number:
                return self.events.pop(index)
        raise GrognardError(f"There is no event {number} to come.")

    def coming(self, kind: str) -> list[Event]:
        return [event for event in self.events if event.kind == kind]

    def advance(self, boxes: int) -> Stop:
        """Ticks off `boxes`, but stops in the first that holds events, and hands them over."""
        if boxes < 0:
            raise GrognardError("Time does not run backwards.")
        start, goal = self.now, self.now + boxes
        self.check_reach(goal)
        self.now = min(goal, self.events[0].box) if self.events else goal
        due = tuple(event for event in self.events if event.box == self.now)
        del self.events[: len(due)]
        return Stop(self.now - start, goal - self.now, due)

    def check_reach(self, box: int) -> None:
        if box * self.box_seconds > LONGEST:
            raise GrognardError(f"The clock runs for {LONGEST // YEAR} years, and no further.")


def tidy_label(label: str, longest: int = LONGEST_LABEL) -> str:
    label = " ".join(label.split())
    if not 0 < len(label) <= longest or UNPRINTABLE.search(label):
        raise GrognardError(f"Give it a name of 1 to {longest} printable characters.")
    return label
