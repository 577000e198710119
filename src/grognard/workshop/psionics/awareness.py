"""The powers that work on the user's own body."""

from grognard.workshop.psionics.psionic import Psionic
from grognard.workshop.time_chart.clock import Event
from grognard.workshop.time_chart.durations import in_words

RAISES = {"raise strength": "strength", "raise endurance": "endurance"}
SLOW_TO_START = ("body control", "inner strength")
_BODILY = (*RAISES, *SLOW_TO_START, "suspended animation")


def lasts(psionic: Psionic, power: str) -> int:
    return psionic.tables[power, "lasts a level"] * psionic.level("awareness")


def start(psionic: Psionic, power: str) -> None:
    seconds, label = psionic.tables[power, "start-up"], f"{power.capitalize()} takes hold"
    psionic.mark("take hold", seconds, label, power=power, lasts=max(1, lasts(psionic, power)))
    psionic.note(f"It takes hold in {in_words(seconds)}.")


def take_hold(psionic: Psionic, event: Event) -> None:
    power, seconds = event.data["power"], event.data["lasts"]
    psionic.begin(power, seconds)
    if power == "inner strength":
        psionic.worn.double()
    scores = f": {psionic.worn}" * (power == "inner strength")
    psionic.note(f"{event.label}, for {in_words(seconds)}{scores}.")


def lift(psionic: Psionic, power: str, points: int) -> None:
    psionic.cancel(power=power)
    psionic.worn.raise_by(RAISES[power], points)
    seconds = psionic.tables[power, "lasts"]
    first_drop = seconds + psionic.tables[power, "interval"]
    psionic.mark("fade", first_drop, f"Raised {RAISES[power]} drops a point", power=power)
    mark = psionic.tables.mark((power, "lasts"))
    psionic.note(f"{psionic.worn}. It holds for {in_words(seconds)}{mark}, and then fades.")


def fade(psionic: Psionic, event: Event) -> None:
    power, body = event.data["power"], psionic.worn
    body.raise_by(RAISES[power], -1)
    if body.raised[RAISES[power]]:
        psionic.mark("fade", psionic.tables[power, "interval"], event.label, power=power)
    else:
        end(psionic, power)


def end(psionic: Psionic, power: str) -> None:
    body, scores = psionic.worn, ""
    psionic.cancel(power=power)
    if power in RAISES:
        body.raise_by(RAISES[power], -body.raised[RAISES[power]])
        scores = f": {body}"
    elif power == "inner strength" and body.is_doubled:
        body.halve()
        scores = f": {body}, {body.condition}"
    psionic.note(f"{power.capitalize()} ends{scores}.")


def end_all(psionic: Psionic) -> None:
    """A body keeps none of these once the mind has left it for another."""
    for power in _BODILY:
        if psionic.coming(power=power):
            end(psionic, power)
