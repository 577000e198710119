"""What the psionic's templates show."""

import re
from collections.abc import Iterable
from typing import Any

from django.http import QueryDict

from grognard.engine.codec import Json
from grognard.engine.errors import GrognardError
from grognard.web.workshop.psionics_forms import settings, wording
from grognard.workshop.psionics import Sheet, new_sheet, report
from grognard.workshop.psionics.amending import SWITCHES
from grognard.workshop.psionics.body import CHARACTERISTICS
from grognard.workshop.psionics.costs import effect
from grognard.workshop.psionics.entries import Entry
from grognard.workshop.psionics.measures import distance, weight
from grognard.workshop.psionics.points import DRUGS
from grognard.workshop.psionics.powers import running
from grognard.workshop.psionics.psionic import Psionic, moment
from grognard.workshop.psionics.tables import BASE, BASE_JUMPS, BURKE, HIGHEST, TALENTS, Tables
from grognard.workshop.psionics.training import next_month
from grognard.workshop.psionics.uses import clauses_for
from grognard.workshop.time_chart.durations import in_words

RECENT_ENTRIES = 12
_WAITS = {"1 round": "Round", "1 min": "Minute", "10 min": "10 min", "1 h": "Hour", "1 d": "Day"}
_TARGETS = {
    "person": "An ordinary mind",
    "telepath": "A telepath, awake",
    "psionic": "Another psionic, awake",
    "sleeping telepath": "A telepath, asleep or unconscious",
    "sleeping psionic": "Another psionic, asleep or unconscious",
    "entranced telepath": "A telepath, suspended by awareness",
    "frozen telepath": "A telepath, suspended by other means",
    "helmet": "Anybody in a shield helmet",
}
_BURKES_TARGETS = {
    "person": "An ordinary mind",
    "psionic": "A psionic, awake",
    "sleeping psionic": "A psionic, asleep or unconscious",
    "entranced psionic": "A psionic, suspended by awareness",
    "frozen psionic": "A psionic, suspended by other means",
    "helmet": "Anybody in a shield helmet",
}


def blank_page(rules: str, typed: QueryDict) -> dict[str, Any]:
    sheet = new_sheet("Anyone", rules=BASE if rules == BASE else BURKE)
    return {
        "rules": sheet.psionic.rules,
        "bands": _bands(sheet.psionic.tables),
        "groups": _groups(sheet.view(), TALENTS),
        "levels": [(talent, typed.get(talent, "")) for talent in TALENTS],
    }


def sheet_page(sheet: Sheet, whole_log: bool) -> dict[str, Any]:
    psionic, view = sheet.psionic, sheet.view()
    tables, now = psionic.tables, psionic.clock.now
    shown = sheet.entries if whole_log else sheet.entries[-RECENT_ENTRIES:]
    return {
        "sheet": view,
        "psionic": psionic,
        "rules": report.RULES[psionic.rules],
        "time": moment(now),
        "points": report.points_text(view),
        "track": _track(psionic),
        "levels": [(name, n, _pips(psionic, n)) for name, n in view["talents"].items()],
        "bodies": [
            (title, body["condition"], [(name, body[name]) for name in CHARACTERISTICS])
            for title, body in (("Host", view["host"]), ("Body", view["body"]))
            if body
        ],
        "coming": [(in_words(e["second"] - now, short=True), e["text"]) for e in view["coming"]],
        "running": [power for power in running(psionic) if not psionic.coming(step="enter")],
        "is_entering": bool(psionic.coming(step="enter")),
        "is_returning": bool(psionic.coming(step="arrive")),
        "waits": _WAITS,
        "next_month": moment(next_month(psionic)) if next_month(psionic) > now else "",
        "order": [
            (talent, place * tables["training", "penalty"])
            for place, talent in enumerate(TALENTS, 1)
        ],
        "targets": {talent: tables.shown(talent, "gained on") for talent in TALENTS},
        "drugs": {drug: _drug(tables, item) for drug, item in DRUGS.items()},
        "bands": _bands(tables),
        "groups": _groups(view, view["talents"]),
        "other_groups": _groups(view, [name for name in TALENTS if name not in view["talents"]]),
        "settings": settings(psionic),
        "switches": SWITCHES,
        "characteristics": CHARACTERISTICS,
        "figures": [(item, name, figure) for (item, name), figure in tables.figures.items()],
        "own_figures": len(tables.differences()),
        "log": [_logged(entry) for entry in reversed(shown)],
        "earlier": len(sheet.entries) - len(shown),
    }


def _bands(tables: Tables) -> list[tuple[str, ...]]:
    return [
        (band, *distance(far).split(), tables.mark((band, "metres")))
        for band, far in tables.bands.items()
    ]


def _groups(view: Json, talents: Iterable[str]) -> list[tuple[str, int, list[Json]]]:
    rows = {name: [row for row in view["costs"] if row["talent"] == name] for name in talents}
    return [(name, view["talents"].get(name, 0), rows[name]) for name in rows if rows[name]]


def _track(psionic: Psionic) -> list[str]:
    rating = psionic.rating or 0
    own = min(psionic.points, rating)
    boxes = ["full"] * own + ["spent"] * (psionic.ceiling - own)
    boxes += ["held"] * (rating - len(boxes))
    return boxes + ["drug"] * (psionic.available - own)


def _pips(psionic: Psionic, level: int) -> list[str]:
    rating = psionic.rating or 0
    return ["full"] * level + ["spent"] * (rating - level) + ["beyond"] * (HIGHEST - rating)


def _drug(tables: Tables, item: str) -> str:
    lends = tables.get(item, "points")
    gift = f"up to {tables[item, 'most']}, then none" if lends is None else f"+{lends}"
    return f"{gift}; Cr{tables[item, 'price']:,}; found on {tables[item, 'found on']}+"


def _logged(entry: Entry) -> dict[str, Any]:
    """Split at its dice, a note has their faces in the odd places."""
    notes = [(moment(note.second), re.split(r"\[([1-6])\]", note.text)) for note in entry.notes]
    is_schooling = entry.wording.startswith(("test", "train", "practise"))
    return {"wording": entry.wording, "notes": notes, "is_schooling": is_schooling}


def use_panel(sheet: Sheet, data: QueryDict) -> dict[str, Any] | None:
    psionic, power = sheet.psionic, data.get("power", "")
    if (talent := psionic.tables.powers(psionic.rules).get(power)) is None:
        return None
    panel: dict[str, Any] = {
        "power": power,
        "effect": effect(power),
        "clauses": clauses_for(power, talent),
        "data": data,
        "targets": _BURKES_TARGETS if psionic.is_burkes else _TARGETS,
        "gear": weight(psionic.gear) if power == "teleport" else "",
        "may_roll": power == "assault" or power in BASE_JUMPS,
    }
    try:
        return panel | {"verdict": sheet.check(wording(data))}
    except GrognardError as error:
        return panel | {"fault": str(error)}
