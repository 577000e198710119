"""The psionic's forms, put into the words that the command takes. The sheet judges them."""

from typing import Any

from django.http import HttpRequest, QueryDict

from grognard.engine.errors import GrognardError
from grognard.workshop import spreadsheet
from grognard.workshop.psionics import Sheet, new_sheet
from grognard.workshop.psionics.amending import SWITCHES
from grognard.workshop.psionics.body import CHARACTERISTICS
from grognard.workshop.psionics.measures import distance, weight
from grognard.workshop.psionics.psionic import Psionic
from grognard.workshop.psionics.tables import TALENTS, Change, amended
from grognard.workshop.psionics.tables_file import LARGEST_TABLES, as_line, tables_from

_KNOWN_AT_FIRST = ("age", *CHARACTERISTICS, "weight", "rating", *TALENTS)


def begun(data: QueryDict) -> Sheet:
    known: dict[str, Any] = {key: data.get(key, "").strip() or None for key in _KNOWN_AT_FIRST}
    return new_sheet(
        data.get("character", ""),
        rules=data.get("rules", ""),
        seed=data.get("seed", "").strip() or None,
        mastery="mastery" in data,
        **known,
    )


def entry(sheet: Sheet, request: HttpRequest) -> str:
    """A button's value is the start of the entry, and the form's `words` are the rest."""
    data = request.POST
    match wish := data.get("do", ""):
        case "use":
            return f"use {wording(data)}"
        case "set":
            return f"set {_changed_settings(sheet.psionic, data)}"
        case "import":
            return f"tables {_uploaded_tables(request)}"
        case "figure":
            return f"tables {_with_one_figure(sheet.psionic, data)}"
        case "typed":
            return data.get("line", "")
    return " ".join([wish, *data.getlist("words")])


def wording(data: QueryDict) -> str:
    """Of a use."""
    given = {key: str(data[key]).strip() for key in data}
    height = given.get("height", "")
    passenger = given.get("passenger") and "unwilling " * ("unwilling" in data) + given["passenger"]
    clauses = {
        "at": given.get("distance") or given.get("range"),
        "with": passenger,
        "down" if height.startswith("-") else "up": height and f"{height.lstrip('+-')} m",
        **{word: given.get(word) for word in ("on", "by", "against", "host", "carrying", "in")},
    }
    said = (f"{word} {value}" for word, value in clauses.items() if value)
    return " ".join([given.get("power", ""), *said])


def settings(psionic: Psionic) -> dict[str, str]:
    """As they stand now, in the order in which they must be set."""
    values = {
        "rating": psionic.rating,
        "points": psionic.points,
        **{talent: psionic.level(talent) for talent in TALENTS},
        "age": psionic.age,
        **psionic.body.full,
        "weight": psionic.weight and weight(psionic.weight),
        "gear": weight(psionic.gear),
        **({"distance": distance(psionic.host_distance)} if psionic.host else {}),
        **{name: "yes" if getattr(psionic, name) else "no" for name in SWITCHES},
    }
    return {name: "" if value is None else str(value) for name, value in values.items()}


def _changed_settings(psionic: Psionic, data: QueryDict) -> str:
    typed = {name: data.get(name, "").strip() for name in settings(psionic)}
    changed = [
        f"{n} {typed[n]}" for n, old in settings(psionic).items() if typed[n] not in ("", old)
    ]
    if not changed:
        raise GrognardError("Nothing was changed.")
    return ", ".join(changed)


def _uploaded_tables(request: HttpRequest) -> str:
    if (file := request.FILES.get("tables")) is None:
        raise GrognardError("Choose the file of your tables first.")
    source, content = file.name or "The file", file.read(LARGEST_TABLES + 1)
    if len(content) > LARGEST_TABLES:
        raise GrognardError(f"{source}: the file may be at most {LARGEST_TABLES // 1024} kB.")
    return as_line(tables_from(spreadsheet.text_of(content, source), source))


def _with_one_figure(psionic: Psionic, data: QueryDict) -> str:
    item, _, figure = data.get("figure", "").partition(", ")
    values = {key: str(each.value) for key, each in psionic.tables.differences().items()}
    values[item, figure] = data.get("value", "")
    return as_line(amended(Change(*key, value, "referee") for key, value in values.items()))
