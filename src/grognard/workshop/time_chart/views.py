"""What the referee or the players may see of a chart. Whatever is shown is made from this."""

from dataclasses import dataclass, replace

from grognard.engine.codec import decode
from grognard.workshop.time_chart.chart import TimeChart
from grognard.workshop.time_chart.clock import ARRIVAL, EXPIRY, Event
from grognard.workshop.time_chart.durations import in_words, on_the_clock
from grognard.workshop.time_chart.wanderers import TURN, Wanderers


@dataclass(frozen=True)
class Mark:
    """An event in its box. `kind` is expiry, ending (before its time) or arrival."""

    kind: str
    name: str
    box: int
    time: str
    wait: int
    """The boxes from now, below zero in the past."""
    wait_in_words: str
    length: int = 0
    secret: bool = False
    wanderers: Wanderers | None = None

    @property
    def sign(self) -> str:
        """What a pencil would put in the box."""
        if self.kind == ARRIVAL:
            return str(self.wanderers.number) if self.wanderers else "!"
        return self.name[0].upper()[0]

    @property
    def news(self) -> str:
        if self.kind == ARRIVAL:
            return f"Wanderers: {self.name}"
        return f"{self.name} ends" if self.kind == EXPIRY else f"{self.name} is ended early"


@dataclass(frozen=True)
class View:
    title: str
    for_players: bool
    box_seconds: int
    now: int
    time: str
    turn: int
    """The exploring turn, from 1."""
    left: int
    running: tuple[Mark, ...]
    coming: tuple[Mark, ...]
    past: tuple[Mark, ...]

    @property
    def due(self) -> tuple[Mark, ...]:
        return tuple(mark for mark in self.past if mark.box == self.now)

    @property
    def meeting(self) -> Mark | None:
        """The last wanderers of the past ten minutes, with whom a fight may be going on."""
        met = next((mark for mark in reversed(self.past) if mark.wanderers), None)
        return met if met and 0 < -met.wait * self.box_seconds < TURN else None


def view(chart: TimeChart, *, players: bool = False) -> View:
    """The players see no wanderers until they come, and then only what they are."""

    def marks(events: list[Event]) -> tuple[Mark, ...]:
        shown = (event for event in events if not (players and event.data.get("secret")))
        return tuple(_mark(chart, event, players) for event in shown)

    clock = chart.clock
    return View(
        title=chart.title,
        for_players=players,
        box_seconds=clock.box_seconds,
        now=clock.now,
        time=on_the_clock(clock.seconds),
        turn=clock.seconds // TURN + 1,
        left=chart.left,
        running=marks(clock.coming(EXPIRY)),
        coming=() if players else marks(clock.coming(ARRIVAL)),
        past=marks(chart.past),
    )


def arrivals_beyond(chart: TimeChart, last_box: int) -> list[Mark]:
    """Those that are not yet rolled, just as they will be. The chart is left alone."""
    clock = chart.clock
    if not chart.wandering.is_active:
        return []
    rolls = replace(chart.wandering).roll(
        (last_box + 1) * clock.box_seconds // TURN + 1, clock.box_seconds
    )
    return [replace(_at(chart, ARRIVAL, group.label, box), wanderers=group) for box, group in rolls]


def _mark(chart: TimeChart, event: Event, players: bool) -> Mark:
    mark = _at(chart, event.kind, event.label, event.box)
    if event.kind == ARRIVAL:
        return mark if players else replace(mark, wanderers=decode(Wanderers, event.data))
    return replace(mark, length=event.box - event.begun, secret=bool(event.data.get("secret")))


def _at(chart: TimeChart, kind: str, name: str, box: int) -> Mark:
    seconds, wait = chart.clock.box_seconds, box - chart.clock.now
    words = in_words(abs(wait) * seconds, short=True)
    return Mark(kind, name, box, on_the_clock(box * seconds), wait, words)
