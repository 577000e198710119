"""When turns are due."""

from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from grognard.engine.errors import SetupError
from grognard.host.schedule import WEEKDAYS, Schedule, span

WEBSTER = Schedule(days=("tue", "fri"), at="20:00", zone="America/New_York")


def utc(text):
    return datetime.fromisoformat(text).replace(tzinfo=UTC)


def run(schedule, start, turns):
    moment = utc(start)
    return [f"{(moment := schedule.deadline(moment)):%a %d %H:%M}" for _ in range(turns)]


def test_two_turns_a_week_keep_their_hour_as_the_clocks_go_forward_and_back():
    assert run(WEBSTER, "2027-03-08 09:00", 3) == ["Wed 10 01:00", "Sat 13 01:00", "Wed 17 00:00"]
    assert run(WEBSTER, "2027-11-01 09:00", 3) == ["Wed 03 00:00", "Sat 06 00:00", "Wed 10 01:00"]


def test_an_hour_that_is_skipped_comes_an_hour_later_and_one_repeated_comes_once():
    nightly = Schedule(days=tuple(WEEKDAYS), at="01:30", zone="Europe/London")
    assert run(nightly, "2027-03-27 09:00", 2) == ["Sun 28 01:30", "Mon 29 00:30"]
    assert run(nightly, "2027-10-30 09:00", 2) == ["Sun 31 00:30", "Mon 01 01:30"]


def test_a_turn_that_begins_just_before_the_hour_is_due_at_the_next():
    assert run(WEBSTER, "2027-02-02 23:00", 1) == ["Sat 06 01:00"]


def test_a_time_a_turn_is_real_time_whatever_the_clocks_do():
    daily = Schedule(minutes=24 * 60, zone="Europe/London")
    assert run(daily, "2027-03-27 12:00", 1) == ["Sun 28 12:00"]
    assert Schedule().deadline(utc("2027-03-27 12:00")) is None


@given(
    st.sets(st.sampled_from(list(WEEKDAYS)), min_size=1),
    st.sampled_from(["Europe/London", "Australia/Lord_Howe", "America/Santiago", "Asia/Kolkata"]),
    st.datetimes(datetime(2027, 1, 1), datetime(2029, 1, 1), timezones=st.just(UTC)),
)
def test_a_weekly_deadline_is_on_its_day_at_its_hour_and_never_too_soon(days, zone, now):
    deadline = Schedule(days=tuple(sorted(days)), at="18:45", zone=zone).deadline(now)
    local = deadline.astimezone(ZoneInfo(zone))
    assert (list(WEEKDAYS)[local.weekday()] in days, f"{local:%H:%M}") == (True, "18:45")
    assert timedelta(hours=12) <= deadline - now <= timedelta(days=10, hours=13)


@pytest.mark.parametrize(
    ("given", "why"),
    [
        ({"zone": "../../etc/passwd"}, "no time zone"),
        ({"minutes": 5, "days": ("mon",)}, "not both"),
    ],
)
def test_a_schedule_that_makes_no_sense_is_refused(given, why):
    with pytest.raises(SetupError, match=why):
        Schedule(**given)


def test_a_schedule_in_words():
    assert str(WEBSTER) == "Tuesdays and Fridays at 20:00, America/New York"
    assert str(Schedule(minutes=36 * 60)) == "1 day 12 hours a turn"
    assert span(timedelta(minutes=61)) == "1 hour 1 minute"
