"""All that a sheet knows of a character at one moment."""

from dataclasses import dataclass, field
from typing import Any

from grognard.engine.errors import GrognardError
from grognard.workshop.psionics.body import Body
from grognard.workshop.psionics.dice import Dice
from grognard.workshop.psionics.tables import BURKE, Tables, ours
from grognard.workshop.time_chart.clock import EXPIRY, Clock, Event
from grognard.workshop.time_chart.durations import YEAR, on_the_clock


@dataclass(frozen=True)
class Note:
    second: int
    text: str


@dataclass
class Psionic:
    """Weights are in grams, distances in metres, and moments in seconds, the clock's boxes."""

    name: str
    rules: str
    dice: Dice
    body: Body
    first_age: int = 18
    weight: int | None = None
    gear: int = 0
    helmet: bool = False
    asleep: bool = False
    mastery: bool = False
    credits_spent: int = 0

    rating: int | None = None
    age_penalty: int = 0
    talents: dict[str, int] = field(default_factory=dict)
    trained_at: int | None = None
    months: int = 0

    points: int = 0
    boost: int = 0
    locked: dict[str, int] = field(default_factory=dict)
    dosed_until: int = 0
    climbs: list[tuple[int, int]] = field(default_factory=list)

    host: Body | None = None
    host_distance: int = 0
    astral_distance: int | None = None

    tables: Tables = field(default_factory=ours)
    clock: Clock = field(default_factory=Clock)
    due: list[Event] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)

    @property
    def is_burkes(self) -> bool:
        return self.rules == BURKE

    @property
    def age(self) -> int:
        return self.first_age + self.clock.now // YEAR

    @property
    def worn(self) -> Body:
        """The body that the mind now answers for."""
        return self.host or self.body

    @property
    def available(self) -> int:
        return self.points + self.boost

    @property
    def ceiling(self) -> int:
        """Of recovery. One who paid with a drug's points may have more than this left."""
        return max(0, (self.rating or 0) - sum(self.locked.values()))

    def level(self, talent: str) -> int:
        return self.talents.get(talent, 0)

    def note(self, text: str) -> None:
        self.notes.append(Note(self.clock.now, text))

    def mark(self, step: str, seconds: int, label: str, **data: Any) -> None:
        """`step` names what `passing` is to do when the time is up."""
        self.clock.mark(self.clock.now + seconds, step, label, {"step": step, **data})

    def begin(self, power: str, seconds: int) -> None:
        self.clock.begin(f"{power.capitalize()} ends", seconds, {"step": "end", "power": power})

    def coming(self, **data: str) -> list[Event]:
        events = (*self.due, *self.clock.events)
        return [event for event in events if data.items() <= event.data.items()]

    def cancel(self, **data: str) -> None:
        for event in self.coming(**data):
            if event in self.due:
                self.due.remove(event)
            else:
                self.clock.cancel(event.number)

    def is_using(self, power: str) -> bool:
        return any(event.kind == EXPIRY for event in self.coming(power=power))

    def set_rating(self, rating: int) -> None:
        """Points that were full stay full, and no talent stands above the rating."""
        was_full, self.rating = self.points == (self.rating or 0), rating
        self.talents = {talent: min(level, rating) for talent, level in self.talents.items()}
        if not self.coming(drug="special"):
            self.points = rating if was_full else min(self.points, rating)

    def check_at_home(self) -> None:
        if self.host or self.astral_distance is not None or self.coming(step="arrive"):
            raise GrognardError("The mind must be in its own body for this.")


def moment(second: int) -> str:
    time = on_the_clock(second)
    return (time if time.startswith("day") else f"day 1, {time}").removesuffix(":00")
