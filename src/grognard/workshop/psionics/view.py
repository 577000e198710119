"""A sheet as plain JSON, for programs, the terminal and the page alike."""

from collections.abc import Sequence

from grognard.engine.codec import Json, encode
from grognard.workshop.psionics.body import CHARACTERISTICS, Body
from grognard.workshop.psionics.costs import cost_table
from grognard.workshop.psionics.entries import Entry
from grognard.workshop.psionics.measures import distance, weight
from grognard.workshop.psionics.points import full_at
from grognard.workshop.psionics.psionic import Psionic
from grognard.workshop.psionics.tables import TALENTS
from grognard.workshop.psionics.training import warnings
from grognard.workshop.psionics.verdicts import capacity, hindrance, own_shield


def view(psionic: Psionic, entries: Sequence[Entry]) -> Json:
    return {
        "name": psionic.name,
        "rules": psionic.rules,
        "age": psionic.age,
        "second": psionic.clock.now,
        "rating": psionic.rating,
        "points": psionic.points,
        "drug_points": psionic.boost,
        "locked": sum(psionic.locked.values()),
        "full_at": full_at(psionic),
        "talents": {name: psionic.talents[name] for name in TALENTS if name in psionic.talents},
        "body": _body(psionic.body),
        "host": psionic.host and _body(psionic.host),
        "mind": _whereabouts(psionic),
        "shielded": own_shield(psionic),
        "load": _load(psionic),
        "credits_spent": psionic.credits_spent,
        "warnings": [*filter(None, [hindrance(psionic)]), *warnings(psionic)],
        "coming": [{"second": event.box, "text": event.label} for event in psionic.clock.events],
        "costs": encode(cost_table(psionic)),
        "log": encode(list(entries)),
    }


def _body(body: Body) -> Json:
    scores = {name: {"now": body.now[name], "full": body.most(name)} for name in CHARACTERISTICS}
    return scores | {"condition": body.condition}


def _whereabouts(psionic: Psionic) -> str:
    if psionic.body.is_dead:
        return "dead"
    if psionic.coming(step="arrive"):
        return "on its way back"
    if psionic.astral_distance is not None:
        worn = "host" if psionic.host else "body"
        return f"projected, {distance(psionic.astral_distance)} from the {worn}"
    if psionic.host:
        return f"in a host, {distance(psionic.host_distance)} from its own body"
    return "in its own body"


def _load(psionic: Psionic) -> str:
    own = "unknown" if psionic.weight is None else weight(psionic.weight)
    text = f"body {own}, gear {weight(psionic.gear)}"
    if psionic.is_burkes and "teleportation" in psionic.talents:
        return f"{text}; a jump takes {weight(capacity(psionic))}"
    return text
