"""The tables as a spreadsheet, and a referee's changes to them as one line of a sheet."""

from pathlib import Path

from grognard.engine.errors import GrognardError, quoted
from grognard.workshop import spreadsheet
from grognard.workshop.psionics.tables import TALENTS, Change, Tables, amended

LARGEST_TABLES = 128 * 1024
_COLUMNS = ("item", "figure", "value")
_UNITS = {
    "metres": "metres",
    "price": "credits",
    "from age": "years",
    **dict.fromkeys(("at once", "in an hour"), "metres"),
    **dict.fromkeys(("wait", "interval", "lasts", "lasts a level", "start-up"), "seconds"),
    **dict.fromkeys(("cost", "burke teleportation", *TALENTS), "points"),
    **dict.fromkeys(
        ("roll", "gained on", "advance on", "burke advance on", "found on"), "or more on two dice"
    ),
}


def tables_csv(tables: Tables) -> str:
    rows = [
        (item, name, figure.value, _UNITS.get(name, ""), figure.source)
        for (item, name), figure in tables.figures.items()
    ]
    return spreadsheet.as_csv([(*_COLUMNS, "unit", "source"), *rows])


def read_tables(path: Path) -> Tables:
    content = spreadsheet.read_bytes(path, LARGEST_TABLES)
    return tables_from(spreadsheet.text_of(content, str(path)), str(path))


def tables_from(text: str, source: str) -> Tables:
    rows = spreadsheet.rows(text, source)
    for row in rows:
        headings = [cell.lower() for cell in row.cells]
        if set(_COLUMNS) <= set(headings):
            break
    else:
        raise GrognardError(f"{source}, line 1: no row has the headings {', '.join(_COLUMNS)}.")
    if twice := [name for name in (*_COLUMNS, "source") if headings.count(name) > 1]:
        raise GrognardError(f"{source}, line {row.line}: two columns are headed {twice[0]}.")
    changes = []
    for line, cells in rows:
        if cells[0].startswith("#") or [cell.lower() for cell in cells] == headings:
            continue
        where = f"{source}, line {line}: "
        if any(cells[len(headings) :]):
            raise GrognardError(f"{where}the row has more cells than there are headings.")
        named = dict(zip(headings, cells, strict=False))
        item, figure, value, origin = (named.get(name, "") for name in (*_COLUMNS, "source"))
        changes.append(Change(item, figure, value, origin, where))
    if not changes:
        raise GrognardError(f"{source}, line {row.line}: no figures follow the headings.")
    return amended(changes)


def as_line(tables: Tables) -> str:
    changed = tables.differences().items()
    return "; ".join(f"{item}, {name} = {f.value}" for (item, name), f in changed) or "ours"


def changes_in(line: str) -> list[Change]:
    if line == "ours":
        return []
    changes = []
    for part in line.split(";"):
        key, equals, value = part.partition("=")
        item, comma, figure = key.partition(",")
        if not (equals and comma):
            raise GrognardError(f"Give a figure as in 'probe, cost = 6', not {quoted(part)}.")
        changes.append(Change(item, figure.strip(), value, "referee"))
    return changes
