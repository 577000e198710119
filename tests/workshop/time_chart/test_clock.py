import random

import pytest

from grognard.engine.codec import decode, encode
from grognard.engine.errors import DataError, GrognardError
from grognard.workshop.time_chart.clock import ARRIVAL, MOST_EVENTS, Clock
from grognard.workshop.time_chart.durations import LONGEST, in_words, on_the_clock, read_duration


def test_advancing_120_boxes_with_an_expiry_in_box_45_stops_at_45():
    clock = Clock()
    light = clock.begin("Light", 45)
    stop = clock.advance(120)
    assert (clock.now, stop.passed, stop.left, stop.events) == (45, 45, 75, (light,))
    assert (clock.advance(stop.left).events, clock.now) == ((), 120)


def test_an_effect_begun_in_box_t_of_length_n_ends_at_the_start_of_box_t_plus_n():
    clock = Clock(now=7)
    haste = clock.begin("Haste", 3)
    assert [clock.advance(1).events for _ in range(4)] == [(), (), (haste,), ()]
    assert (haste.begun, haste.box) == (7, 10)


def test_in_one_box_expiries_come_before_arrivals():
    clock = Clock()
    clock.mark(5, ARRIVAL, "Rats")
    clock.begin("Light", 5)
    clock.begin("Haste", 5)
    assert [event.label for event in clock.advance(9).events] == ["Light", "Haste", "Rats"]


def test_a_cancelled_event_stops_nothing():
    clock = Clock()
    clock.cancel(clock.begin("Light", 5).number)
    assert clock.advance(9).passed == 9
    with pytest.raises(GrognardError, match="no event 1"):
        clock.cancel(1)


def test_part_of_a_box_is_a_box():
    assert [Clock(15).boxes(each) for each in (1, 15, 16, "11 s", "1 minute")] == [1, 1, 2, 1, 4]


@pytest.mark.parametrize(
    ("slip", "message"),
    [
        (lambda clock: clock.advance(-1), "backwards"),
        (lambda clock: clock.advance(LONGEST + 1), "100 years"),
        (lambda clock: clock.begin("Light", 0), "at least one box"),
        (lambda clock: clock.begin(" ", 1), "a name"),
        (lambda clock: clock.begin("\x1b[2J", 1), "printable"),
    ],
)
def test_what_is_refused_changes_nothing(slip, message):
    clock = Clock()
    with pytest.raises(GrognardError, match=message):
        slip(clock)
    assert clock == Clock()


def test_the_clock_fills_up():
    clock = Clock()
    for _ in range(MOST_EVENTS):
        clock.begin("Light", 1)
    with pytest.raises(GrognardError, match="at most 1000"):
        clock.begin("Light", 1)


def test_a_clock_goes_to_json_and_back_but_not_with_an_event_behind_it():
    clock = Clock(5)
    clock.begin("Light", 4, {"level": [1, 2]})
    assert decode(Clock, encode(clock)) == clock
    with pytest.raises(DataError, match=r"events\[0\].box: must be later than now"):
        decode(Clock, encode(clock) | {"now": 4})


@pytest.mark.parametrize(
    ("text", "seconds"),
    [
        ("90s", 90),
        ("1h30m", 5400),
        (" 2 Days,  and 3 hrs. ", 183_600),
        ("half an hour", 1800),
        ("ten minutes", 600),
        ("hour", 3600),
        ("1.5 min", 90),
        ("0.1 s", 1),
    ],
)
def test_a_duration_is_read(text, seconds):
    assert read_duration(text) == seconds


@pytest.mark.parametrize(
    "text", ["", "5", "m", "-5 min", "0 s", "1,5 h", "1:30", "2 hours days", "101 y", "9" * 5000]
)
def test_what_is_no_duration_is_refused(text):
    with pytest.raises(GrognardError, match="length of time"):
        read_duration(text)


def test_what_is_written_is_read_back():
    dice = random.Random(1)
    for seconds in (dice.randrange(1, 10 ** dice.randint(1, 9)) for _ in range(200)):
        assert read_duration(in_words(seconds)) == seconds
        assert read_duration(in_words(seconds, short=True)) == seconds
    assert in_words(3661) == "1 hour 1 minute 1 second"
    assert (on_the_clock(225), on_the_clock(108_000)) == ("0:03:45", "day 2, 6:00:00")
