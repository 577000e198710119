"""Points: spending them, their recovery, and drugs."""

from grognard.engine.errors import GrognardError, pick
from grognard.workshop.psionics.measures import counted
from grognard.workshop.psionics.psionic import Psionic
from grognard.workshop.time_chart.clock import Event
from grognard.workshop.time_chart.durations import HOUR, in_words

DRUGS = {"booster": "booster", "double": "double", "special": "special drug"}
"""Each with its item in the tables."""


def spend(psionic: Psionic, cost: int) -> None:
    """A drug's points go first, as they would soon be lost anyway."""
    borrowed = min(cost, psionic.boost)
    psionic.boost -= borrowed
    psionic.points -= cost - borrowed
    restart_recovery(psionic)


def restart_recovery(psionic: Psionic) -> None:
    psionic.cancel(step="recover")
    keep_recovering(psionic, psionic.tables["recovery", "wait"])


def keep_recovering(psionic: Psionic, wait: int = 0) -> None:
    if psionic.points >= psionic.ceiling or psionic.coming(drug="special"):
        psionic.cancel(step="recover")
    elif not (psionic.coming(step="recover") or psionic.body.is_dead):
        psionic.mark("recover", wait + psionic.tables["recovery", "interval"], "A point returns")


def recover(psionic: Psionic, _: Event) -> None:
    psionic.points += 1
    if psionic.points >= psionic.ceiling:
        psionic.note(f"Points are back to {psionic.points}.")
    keep_recovering(psionic)


def full_at(psionic: Psionic) -> int | None:
    """When recovery will have run its course, if it is under way."""
    for event in psionic.coming(step="recover"):
        later = psionic.ceiling - psionic.points - 1
        return event.box + later * psionic.tables["recovery", "interval"]
    return None


def take(psionic: Psionic, words: str) -> None:
    drug = pick("drug", words.removesuffix(" drug"), DRUGS)
    tables, item = psionic.tables, DRUGS[drug]
    if psionic.rating is None:
        raise GrognardError("Test first, or set a rating.")
    if drug == "special" and psionic.coming(drug=drug):
        raise GrognardError("The last dose of the special drug has not run its course.")
    psionic.credits_spent += tables[item, "price"]
    if psionic.clock.now < psionic.dosed_until:
        psionic.note("A second dose within the hour does nothing.")
        return
    psionic.dosed_until = psionic.clock.now + HOUR
    if drug == "special":
        _take_special(psionic)
        return
    psionic.cancel(step="wear off")
    psionic.boost, lasts = tables[item, "points"], tables[item, "lasts"]
    psionic.mark("wear off", lasts, f"The {drug} wears off")
    psionic.note(f"The {drug} lends {counted(psionic.boost, 'point')} for {in_words(lasts)}.")


def wear_off(psionic: Psionic, event: Event) -> None:
    psionic.note(f"{event.label}, with {counted(psionic.boost, 'point')} unspent.")
    psionic.boost = 0


def _take_special(psionic: Psionic) -> None:
    tables = psionic.tables
    throw, risk = psionic.dice.throw(2, "the drug's harm"), tables["special drug", "roll"]
    harms = throw.total >= risk
    psionic.note(
        f"The special drug begins to lift points to {tables['special drug', 'most']}. "
        f"Harm on {risk}+: {throw}, {'which will cost a point of rating' if harms else 'none'}."
    )
    psionic.cancel(step="recover")
    _special(psionic, "rise", harms)


def _special(psionic: Psionic, step: str, harms: bool) -> None:
    seconds = psionic.tables["special drug", "lasts" if step == "peak" else "interval"]
    doing = {"rise": "adds a point", "peak": "passes its peak", "drain": "drains a point"}[step]
    psionic.mark(step, seconds, f"The special drug {doing}", drug="special", harms=harms)


def rise(psionic: Psionic, event: Event) -> None:
    most = psionic.tables["special drug", "most"]
    psionic.points += psionic.points < most
    if at_peak := psionic.points >= most:
        psionic.note(f"The special drug holds points at {psionic.points}.")
    _special(psionic, "peak" if at_peak else "rise", event.data["harms"])


def pass_peak(psionic: Psionic, event: Event) -> None:
    psionic.note("The special drug begins to drain points away.")
    _special(psionic, "drain", event.data["harms"])


def drain(psionic: Psionic, event: Event) -> None:
    psionic.points = max(0, psionic.points - 1)
    if psionic.points:
        _special(psionic, "drain", event.data["harms"])
        return
    psionic.note("The special drug has run its course, and no points are left.")
    if event.data["harms"] and psionic.rating:
        psionic.set_rating(psionic.rating - 1)
        psionic.note(f"The rating falls to {psionic.rating} for good.")
    restart_recovery(psionic)
