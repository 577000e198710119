"""Time passing, and what falls due as it does."""

import re
from collections.abc import Callable

from grognard.engine.errors import GrognardError, quoted
from grognard.workshop.psionics import awareness, mind, points
from grognard.workshop.psionics.measures import distance, metres
from grognard.workshop.psionics.psionic import Psionic, moment
from grognard.workshop.time_chart.clock import Event
from grognard.workshop.time_chart.durations import DAY, HOUR, MINUTE, read_duration

_STEPS: dict[str, Callable[[Psionic, Event], None]] = {
    "tell": lambda psionic, event: psionic.note(f"{event.label}."),
    "recover": points.recover,
    "wear off": points.wear_off,
    "rise": points.rise,
    "peak": points.pass_peak,
    "drain": points.drain,
    "take hold": awareness.take_hold,
    "end": lambda psionic, event: awareness.end(psionic, event.data["power"]),
    "fade": awareness.fade,
    "enter": mind.enter,
    "project": mind.project,
    "decline": mind.decline,
    "arrive": mind.arrive,
}


def pass_time(psionic: Psionic, seconds: int) -> None:
    while seconds:
        stop = psionic.clock.advance(seconds)
        # What one event does may cancel another of the same second.
        seconds, psionic.due = stop.left, list(stop.events)
        while psionic.due:
            event = psionic.due.pop(0)
            _STEPS[event.data["step"]](psionic, event)


def wait(psionic: Psionic, words: str) -> None:
    now = psionic.clock.now
    if words.startswith("until"):
        seconds = (_time_of_day(words.removeprefix("until").strip()) - now) % DAY or DAY
    elif words:
        length = psionic.tables["round", "lasts"]
        seconds = read_duration(words, dict.fromkeys(("round", "rounds"), length))
    elif psionic.clock.events:
        seconds = psionic.clock.events[0].box - now
    else:
        raise GrognardError("Nothing is on the clock. Say how long to wait, such as 'wait 2 h'.")
    _pass_and_tell(psionic, seconds)


def _time_of_day(text: str) -> int:
    if not (found := re.fullmatch("([01]?[0-9]|2[0-3]):([0-5][0-9])", text)):
        raise GrognardError(f"{quoted(text)} is not a time of day, such as 6:30 or 18:00.")
    return int(found[1]) * HOUR + int(found[2]) * MINUTE


def rest(psionic: Psionic, _: str) -> None:
    if (full := points.full_at(psionic)) is None:
        raise GrognardError("No points are recovering now.")
    _pass_and_tell(psionic, full - psionic.clock.now)


def _pass_and_tell(psionic: Psionic, seconds: int) -> None:
    pass_time(psionic, seconds)
    psionic.note(f"It is {moment(psionic.clock.now)}. Points: {psionic.available}.")


def fly(psionic: Psionic, words: str) -> None:
    goal = metres(words.removeprefix("to "))
    if psionic.astral_distance is None or psionic.coming(step="arrive"):
        raise GrognardError("There is no astral form free to fly.")
    if goal > (farthest := psionic.tables.bands["planetary"]):
        raise GrognardError(f"An astral form stays on its world, within {distance(farthest)}.")
    seconds = mind.flight(psionic, "astral projection", abs(goal - psionic.astral_distance))
    psionic.astral_distance = goal
    psionic.note(f"The astral form flies to {distance(goal)} from the body, in {seconds} s.")
    pass_time(psionic, seconds)
