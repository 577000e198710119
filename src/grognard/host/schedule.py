"""When a turn is due."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime, time, timedelta
from functools import cache
from itertools import count as days_from
from itertools import pairwise
from typing import Annotated, Literal
from zoneinfo import ZoneInfo, available_timezones

from grognard.engine.codec import Between, Matching
from grognard.engine.errors import SetupError, quoted
from grognard.kit.words import count, listed

Weekday = Literal["mon", "tue", "wed", "thu", "fri", "sat", "sun"]
WEEKDAYS: dict[Weekday, str] = {
    "mon": "Monday",
    "tue": "Tuesday",
    "wed": "Wednesday",
    "thu": "Thursday",
    "fri": "Friday",
    "sat": "Saturday",
    "sun": "Sunday",
}
LONGEST_TURN = 60 * 24 * 60
_SHORTEST_TURN = timedelta(minutes=1)
TIME_OF_DAY = "([01][0-9]|2[0-3]):[0-5][0-9]"


@dataclass(frozen=True)
class Schedule:
    """So many minutes a turn, or weekdays at an hour in a time zone. With neither, no deadlines."""

    minutes: Annotated[int, Between(0, LONGEST_TURN)] = 0
    days: tuple[Weekday, ...] = ()
    at: Annotated[str, Matching(TIME_OF_DAY, "a time of day such as 20:00")] = "20:00"
    zone: str = "UTC"
    brief_minutes: Annotated[int, Between(0, LONGEST_TURN)] = 0
    """For a turn that the game calls brief. By default, a quarter of the shortest usual turn."""

    def __post_init__(self) -> None:
        if self.minutes and self.days:
            raise SetupError("A schedule has either a time for each turn or weekdays, not both.")
        if self.zone != "UTC" and self.zone not in zones():
            raise SetupError(f"There is no time zone {quoted(self.zone)}. Try Europe/London.")

    def deadline(self, now: datetime, *, brief: bool = False) -> datetime | None:
        """For a turn that begins now.

        A weekly turn gets at least half the shortest gap between its days, so that results which
        come just before one deadline are not due again within the hour.
        """
        if not self.usual_turn:
            return None
        if brief:
            return now + self.brief_turn
        return self.no_sooner_than(now + self.usual_turn / (2 if self.days else 1))

    @property
    def usual_turn(self) -> timedelta:
        if not self.days:
            return timedelta(minutes=self.minutes)
        days = sorted({list(WEEKDAYS).index(day) for day in self.days})
        return timedelta(min(later - sooner for sooner, later in pairwise([*days, days[0] + 7])))

    @property
    def brief_turn(self) -> timedelta:
        return timedelta(minutes=self.brief_minutes) or max(self.usual_turn / 4, _SHORTEST_TURN)

    def no_sooner_than(self, moment: datetime) -> datetime:
        """The moment itself or, on a weekly schedule, the first appointed hour from then on."""
        return next(h for h in self._hours(moment) if h >= moment) if self.days else moment

    def _hours(self, since: datetime) -> Iterator[datetime]:
        """By the wall clock. An hour that is skipped comes an hour later; one repeated, once."""
        zone, names = ZoneInfo(self.zone), list(WEEKDAYS)
        for ahead in days_from(-1):
            day = since.astimezone(zone).date() + timedelta(days=ahead)
            if names[day.weekday()] in self.days:
                yield datetime.combine(day, time.fromisoformat(self.at), zone).astimezone(UTC)

    def __str__(self) -> str:
        if self.days:
            names = [f"{name}s" for day, name in WEEKDAYS.items() if day in self.days]
            days = "Every day" if len(names) == len(WEEKDAYS) else listed(names)
            return f"{days} at {self.at}, {self.zone.replace('_', ' ')}"
        return f"{span(timedelta(minutes=self.minutes))} a turn" if self.minutes else "No deadlines"


@cache
def zones() -> frozenset[str]:
    return frozenset(available_timezones() - {"localtime", "Factory"})


def span(length: timedelta) -> str:
    """A length of time, in its largest unit and the next."""
    hours, minutes = divmod(max(1, round(length.total_seconds() / 60)), 60)
    days, hours = divmod(hours, 24)
    parts = [(days, "day"), (hours, "hour")] if days else [(hours, "hour"), (minutes, "minute")]
    return " ".join(count(number, unit) for number, unit in parts if number)


def stamp(moment: datetime, zone: str = "UTC") -> str:
    """A moment for a notice or a record, where no browser can turn it into the reader's time."""
    local = moment.astimezone(ZoneInfo(zone))
    return f"{local:%a} {local.day} {local:%b %Y, %H:%M %Z}"
