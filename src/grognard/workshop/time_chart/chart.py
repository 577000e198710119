"""The time chart itself: what a referee does to it at the table, and how a slip is taken back."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Annotated

from grognard.engine.codec import Between, encode
from grognard.engine.dice import new_seed
from grognard.engine.errors import DataError, GrognardError, quoted
from grognard.workshop.dungeon.model import Dungeon
from grognard.workshop.time_chart.clock import (
    ARRIVAL,
    EXPIRY,
    PRESETS,
    UNPRINTABLE,
    Box,
    Clock,
    Event,
    Stop,
    tidy_label,
)
from grognard.workshop.time_chart.durations import DAY, LONGEST, in_words, read_duration
from grognard.workshop.time_chart.wanderers import TURN, Wandering, lairs_of

ENDING = "ending"
"""The kind of a past event whose effect was ended before its time."""
TURNS_AHEAD = 24
LONGEST_WATCH = 30 * DAY
MOST_EFFECTS, MOST_PAST, MOST_STEPS = 100, 200, 50
LONGEST_NAME, LONGEST_SEED = 60, 100
_SECRET = " (secret)"


@dataclass(frozen=True)
class Step:
    """What was done, and enough of what stood before it to take it back."""

    did: Annotated[str, Between(1, 200)]
    now: Box
    marked: Box
    rolled: Box = 0
    groups: Box = 0
    until: Box = 0
    away: bool = False
    cleared: int | None = None
    gone: tuple[Event, ...] = ()


@dataclass
class TimeChart:
    title: Annotated[str, Between(1, LONGEST_NAME)]
    clock: Clock
    wandering: Wandering
    until: Box = 0
    """The box that an interrupted run was making for, with the party `away` or not."""
    away: bool = False
    past: Annotated[list[Event], Between(0, MOST_PAST)] = field(default_factory=list)
    steps: Annotated[list[Step], Between(0, MOST_STEPS)] = field(default_factory=list)

    def __post_init__(self) -> None:
        if self.wandering.lairs and self.clock.box_seconds > TURN:
            raise DataError("must be at most 600, as there are wanderers", "clock", "box_seconds")

    @property
    def left(self) -> int:
        """The boxes that an interrupted run has still to go."""
        return max(self.until - self.clock.now, 0)

    def boxes(self, length: int | str) -> int:
        """A bare number counts boxes, which are also called rounds."""
        text = str(length).strip()
        if re.fullmatch("-?[0-9]+", text):
            text += " rounds"
        units = dict.fromkeys(("r", "round", "rounds", "box", "boxes"), self.clock.box_seconds)
        return self.clock.boxes(
            read_duration(text, units | dict.fromkeys(("t", "turn", "turns"), TURN))
        )

    def tick(self, length: int | str = 1, *, away: bool = False) -> Stop:
        """Stops at the first event. A party that is `away` meets no wanderers."""
        return self._run(self.boxes(length), away)

    def resume(self) -> Stop:
        if not self.left:
            raise GrognardError("No run was interrupted, so there is none to resume.")
        return self._run(self.left, self.away)

    def next_event(self) -> Stop:
        clock = self.clock
        if clock.events:
            boxes = clock.events[0].box - clock.now
        elif self.wandering.is_active:
            boxes = LONGEST_WATCH // clock.box_seconds
        else:
            raise GrognardError("Nothing is marked on the chart ahead.")
        if self.wandering.is_active:
            boxes = min(boxes, LONGEST_WATCH // clock.box_seconds)
        return replace(self._run(boxes, away=False, resumable=False), left=0)

    def begin(self, name: str, length: int | str, *, secret: bool = False) -> Event:
        """Marks the box in which an effect ends. The players are not shown a `secret` one."""
        name, boxes = tidy_label(name, LONGEST_NAME), self.boxes(length)
        if secret:  # named apart, or "Poison 2" would tell the players of a first
            name += _SECRET
        running = {event.label.casefold() for event in self.clock.coming(EXPIRY)}
        if len(self.clock.coming(EXPIRY)) >= MOST_EFFECTS:
            raise GrognardError(f"At most {MOST_EFFECTS} effects may run at once.")
        names = (name, *(f"{name} {number}" for number in range(2, MOST_EFFECTS + 2)))
        name = next(each for each in names if each.casefold() not in running)
        with self._step(f"beginning {name}"):
            return self.clock.begin(name, boxes, {"secret": True} if secret else None)

    def end(self, name: str) -> Event:
        """Ends an effect before its time."""
        running = self.clock.coming(EXPIRY)
        named = {tuple(each.label.casefold().split()): each for each in running}
        plain, hidden = (tuple(each.casefold().split()) for each in (name, name + _SECRET))
        event = named.get(plain) or named.get(hidden)
        if event is None:
            names = ", ".join(each.label for each in running) or "nothing"
            raise GrognardError(f"{quoted(name)} is not running. What runs: {names}.")
        with self._step(f"ending {event.label}") as gone:
            gone.append(self.clock.cancel(event.number))
            self.past.append(replace(event, box=self.clock.now, kind=ENDING))
        return event

    def clear(self, room: int | str) -> None:
        """The party has emptied a lair, so the wanderers that it would have sent never come."""
        rooms = {str(lair.room): lair.room for lair in self.wandering.living if lair.room}
        if (wanted := str(room).strip().lower().removeprefix("room ")) not in rooms:
            raise GrognardError(f"No wanderers come from room {quoted(room)}.")
        room = rooms[wanted]
        with self._step(f"clearing room {room}", cleared=room) as gone:
            self.wandering.cleared.append(room)
            theirs = [each for each in self.clock.coming(ARRIVAL) if each.data.get("room") == room]
            gone += [self.clock.cancel(each.number) for each in theirs]

    def undo(self) -> str:
        """Takes back the last thing done, and says what it was. No dice change."""
        if not self.steps:
            raise GrognardError("There is nothing to undo.")
        self._take_back(self.steps[-1])
        return self.steps.pop().did

    def roll_ahead(self) -> None:
        """Keeps the wanderers marked for some hours to come."""
        clock, wandering = self.clock, self.wandering
        turn = clock.seconds // TURN
        if not wandering.is_active:
            return
        wandering.rolled = max(wandering.rolled, turn)
        last = min(turn + 1 + TURNS_AHEAD, LONGEST // TURN)
        for box, group in wandering.roll(last, clock.box_seconds):
            if box > clock.now:
                clock.mark(box, ARRIVAL, group.label, encode(group))

    def _run(self, boxes: int, away: bool, *, resumable: bool = True) -> Stop:
        clock = self.clock
        start, goal = clock.now, clock.now + boxes
        clock.check_reach(goal)
        is_watched = self.wandering.is_active and not away
        if is_watched and boxes * clock.box_seconds > LONGEST_WATCH:
            raise GrognardError(
                f"Among wanderers a run lasts at most {in_words(LONGEST_WATCH)}. "
                "For longer, the party must be away."
            )
        with self._step("a run") as gone:
            if away:
                end = min([goal, *(event.box for event in clock.coming(EXPIRY))])
                missed = [event for event in clock.coming(ARRIVAL) if event.box <= end]
                gone += [clock.cancel(event.number) for event in missed]
            # A stride never outruns the rolls.
            stride = clock.boxes(TURN * (TURNS_AHEAD - 2)) if is_watched else boxes
            due: tuple[Event, ...] = ()
            while clock.now < goal and not due:
                due = clock.advance(min(stride, goal - clock.now)).events
                gone += due
                self.roll_ahead()
            self.past += due
            if resumable and clock.now < goal:
                self.until, self.away = goal, away
        passed = in_words((clock.now - start) * clock.box_seconds)
        self.steps[-1] = replace(self.steps[-1], did=f"ticking off {passed}")
        return Stop(clock.now - start, goal - clock.now, due)

    @contextmanager
    def _step(self, did: str, cleared: int | None = None) -> Iterator[list[Event]]:
        """The body lists the events that it takes off the clock. If it fails, nothing changes."""
        clock, wandering = self.clock, self.wandering
        counts = (clock.now, clock.marked, wandering.rolled, wandering.groups)
        step = Step(did, *counts, self.until if self.left else 0, self.away, cleared)
        gone: list[Event] = []
        try:
            yield gone
        except GrognardError:
            self._take_back(replace(step, gone=tuple(gone)))
            raise
        self.steps.append(replace(step, gone=tuple(e for e in gone if e.number <= step.marked)))
        if not self.left:
            self.until, self.away = 0, False
        del self.steps[:-MOST_STEPS], self.past[:-MOST_PAST]

    def _take_back(self, step: Step) -> None:
        events = [e for e in (*self.clock.events, *step.gone) if e.number <= step.marked]
        self.clock = Clock(self.clock.box_seconds, step.now, events, step.marked)
        back = {event.number for event in step.gone}
        earlier = (e for e in self.past if e.number <= step.marked and e.box <= step.now)
        self.past = [event for event in earlier if event.number not in back]
        self.until, self.away = step.until, step.away
        wandering = self.wandering
        wandering.rolled, wandering.groups = step.rolled, step.groups
        wandering.cleared = [room for room in wandering.cleared if room != step.cleared]


def new_chart(
    dungeon: Dungeon | None = None,
    *,
    box: int | str = "minute",
    seed: int | str | None = None,
    chance: int = 1,
    title: str | None = None,
) -> TimeChart:
    """`box` is a preset, a length in words or a number of seconds. `chance` is in six, a turn."""
    text = str(box).strip().lower()
    seconds = PRESETS.get(text) or _box_seconds(f"{text} s" if text.isdecimal() else text)
    if dungeon and seconds > TURN:
        raise GrognardError("Wanderers are rolled each turn, so a box may be at most 10 minutes.")
    if not 0 <= chance <= 6:
        raise GrognardError(f"The chance of wanderers must be 0 to 6 in 6, not {quoted(chance)}.")
    if seed is None:
        seed = dungeon.seed if dungeon else new_seed()[:8]
    if not 0 < len(str(seed)) <= LONGEST_SEED or UNPRINTABLE.search(str(seed)):
        raise GrognardError(f"A seed is 1 to {LONGEST_SEED} printable characters.")
    if title is None:
        title = UNPRINTABLE.sub(" ", dungeon.title).strip()[:LONGEST_NAME] if dungeon else ""
    wandering = Wandering(str(seed), chance, lairs=lairs_of(dungeon) if dungeon else ())
    chart = TimeChart(tidy_label(title or "Time chart", LONGEST_NAME), Clock(seconds), wandering)
    chart.roll_ahead()
    return chart


def _box_seconds(text: str) -> int:
    try:
        if (seconds := read_duration(text)) <= DAY:
            return seconds
    except GrognardError:
        pass
    raise GrognardError(
        f"A box is {', '.join(PRESETS)}, or a length of 1 second to 1 day, not {quoted(text)}."
    )
