"""A table as CSV, in a form that a spreadsheet leaves alone."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import pairwise

from grognard.engine.codec import Json
from grognard.engine.errors import DataError, GrognardError, quoted
from grognard.kit.combat_table import COLUMN, MOST_COLUMNS, CombatTable, is_odds, value_of
from grognard.workshop import spreadsheet
from grognard.workshop.spreadsheet import Row
from grognard.workshop.tables import notation
from grognard.workshop.tables.design import ruled
from grognard.workshop.tables.results import parse

_RULES = ("below", "above", "no attack", "no defence", "exchange")
_SETTINGS = (*_RULES, "above at", "dice", "best", "key")
# Rows of figures that were worked out from the table, and are not read back.
_WORKED_OUT = ("chance of ", "expected ")

Rolls = tuple[tuple[int, int], Row]


def table_rows(table: CombatTable) -> list[list[object]]:
    def spelt(name: str) -> str:
        return name.replace("-", " to ") if is_odds(name) else f"diff {name}"

    rows = [["Roll", *map(spelt, table.columns)]]
    for name, row in zip(table.row_names(" to "), table.rows, strict=True):
        rows.append([name, *map(_kept, row)])
    rows += [[], ["dice", table.dice_name], ["best", table.best], ["below", _kept(table.below)]]
    rows.append(["above", _kept(table.automatic or COLUMN)])
    if table.automatic_at:
        rows.append(["above at", spelt(table.automatic_at)])
    rows += [["no attack", _kept(table.no_attack)], ["no defence", _kept(table.no_defence)]]
    rows.append(["exchange", table.exchange])
    rows += [["key", _kept(code), _kept(usual)] for code, usual in table.key.items()]
    return [list(row) for row in rows]


def _kept(code: str) -> str:
    """An apostrophe stops 1/2 from becoming a date."""
    at_risk = re.match(r"'|[0-9]+[^0-9]", code) or notation.is_date(code)
    return f"'{code}" if at_risk else code


def read_sheet(text: str, source: str, dice: str | None) -> CombatTable:
    @contextmanager
    def on(row: Row) -> Iterator[None]:
        try:
            yield
        except GrognardError as error:
            raise GrognardError(f"{source}, line {row.line}: {str(error).rstrip('.')}.") from None

    header, body, settings = _parts(_trimmed(list(spreadsheet.rows(text, source))), source)
    with on(header):
        columns = notation.headings(header.cells[1:])
        if all(re.fullmatch("[1-9][0-9]*", notation.tidy(cell)) for cell in header.cells[1:]):
            raise GrognardError(
                "bare numbers could be odds or differentials. Write '2 to 1' or 'diff +2'"
            )
    spans: list[Rolls] = []
    for row in body:
        with on(row):
            spans.append((_rolls(row, len(columns)), row))
    spans.sort()
    for ((_, high), _), ((low, _), row) in pairwise(spans):
        if low != high + 1:
            with on(row):
                fault = "two rows" if low <= high else "no row"
                raise GrognardError(f"a roll of {min(low, high + 1)} has {fault}")
    grid = [[_code(cell) for cell in row.cells[1:]] for _, row in spans]
    if value_of(columns[0]) > value_of(columns[-1]):
        columns, grid = columns[::-1], [row[::-1] for row in grid]
    data: dict[str, Json] = {"columns": list(columns), "rows": grid, "best": _best(grid)}
    data["rolls"] = [low for (low, _), _ in spans]
    lines = {"columns": header}
    rules: dict[str, str] = {}
    for row in settings:
        with on(row):
            name = _setting(row)
            if name in lines and name != "key":
                raise GrognardError(f"{name} is given twice")
            lines[name] = row
            _apply(name, row.cells[1:], data, rules)
    with on(header):
        named = re.search(r"\b[123]?d([0-9]+\b|%)", header.cells[0].lower())
        dice = dice or data.get("dice") or (named and named[0])
        data["dice"] = notation.dice_name(dice or _likely_dice(spans[0][0][0], spans[-1][0][1]))
    try:
        table = ruled(data, **rules)
    except DataError as error:
        field, *within = error.path
        name = str(field).replace("automatic", "above").replace("_", " ")
        in_rows = field in ("rows", "rolls") and within
        with on(spans[int(within[0])][1] if in_rows else lines.get(name, header)):
            raise GrognardError(f"{name}: {error.problem}") from None
    with on(spans[-1][1]):
        _check_reach(table, spans[0], spans[-1])
    return table


def _check_reach(table: CombatTable, first: Rolls, last: Rolls) -> None:
    """A sheet that was cut short must not pass for whole, unless it says "5 or more"."""
    for (rolls, row), step in ((first, -1), (last, 1)):
        beyond = rolls[step > 0] + step
        if beyond in table.totals and not notation.is_open(row.cells[0]):
            raise GrognardError(f"{table.dice_name} also rolls {beyond}, which has no row")


def _trimmed(rows: list[Row]) -> list[Row]:
    """Without the empty cells to the left and right of the table."""
    for row in rows:
        while not row.cells[-1]:
            row.cells.pop()
    wide = [row for row in rows if sum(map(bool, row.cells)) > 1]
    margin = min((next(n for n, cell in enumerate(row.cells) if cell) for row in wide), default=0)
    return [Row(row.line, row.cells[margin:]) for row in rows if row.cells[margin:]]


def _setting(row: Row) -> str:
    return notation.tidy(row.cells[0]).lower().replace("_", " ").replace("defense", "defence")


def _parts(rows: list[Row], source: str) -> tuple[Row, list[Row], list[Row]]:
    """The header, the rows of results and the settings. Titles and notes are passed over."""

    def is_roll(row: Row) -> bool:
        return bool(notation.span(row.cells[0])) or notation.is_date(row.cells[0])

    def likeness(index: int) -> int:
        return sum(map(notation.is_heading, rows[index].cells[1 : MOST_COLUMNS + 2]))

    rows = [row for row in rows if not _setting(row).startswith((*_WORKED_OUT, "# "))]
    first = next((n for n, row in enumerate(rows) if is_roll(row) and len(row.cells) > 1), 0)
    above = [n for n in range(first) if _setting(rows[n]) not in _RULES and likeness(n)]
    start = max(above, key=likeness, default=-1)
    if start < 0:
        raise GrognardError(
            f"{source}: there is no table here. It needs a row of columns, such as "
            "'Roll, 1 to 1, 2 to 1', and under it a row for each roll, such as '1, NE, X'."
        )
    header = rows[start]
    settings = [row for row in rows[:start] if _setting(row) in _SETTINGS]
    body = []
    for row in rows[start + 1 :]:
        if _setting(row) in _SETTINGS and row.cells != header.cells:
            settings.append(row)
        elif is_roll(row) or (len(row.cells) > 1 and row.cells != header.cells):
            body.append(row)
    width = len(header.cells)
    while not re.search(
        "[0-9]", notation.tidy(header.cells[width - 1])
    ):  # a column of notes, or the die again
        width -= 1
    if width < len(header.cells):
        header, *body = (Row(row.line, row.cells[:width]) for row in (header, *body))
    return header, body, settings


def _rolls(row: Row, width: int) -> tuple[int, int]:
    notation.refuse_dates(row.cells[0], "'1 to 5'")
    rolls = notation.span(row.cells[0])
    if not rolls or rolls[0] > rolls[1]:
        raise GrognardError(
            f"{quoted(row.cells[0])} is neither a roll nor one of {', '.join(_SETTINGS)}"
        )
    if len(row.cells) != width + 1 or not all(row.cells):
        raise GrognardError(f"this row needs {width} results, one a column. No effect is NE")
    for cell in row.cells[1:]:
        if not cell.startswith("'"):
            notation.refuse_dates(cell, "AL1/DL2")
    return rolls


def _code(cell: str) -> str:
    return notation.tidy(cell.removeprefix("'"))


def _apply(name: str, values: list[str], data: dict[str, Json], rules: dict[str, str]) -> None:
    if len(values) != (2 if name == "key" else 1):
        wanted = "a result and its meaning, such as 'Rout, DL1/DR2'" if name == "key" else "a value"
        raise GrognardError(f"{name} takes {wanted}")
    value = _code(values[0])
    if name == "key":
        data.setdefault("key", {})[value] = _code(values[1])
    elif name == "above at":
        data["automatic_at"] = notation.heading(value)
    elif name in _RULES:
        rules[name.replace(" ", "_")] = value
    else:
        data[name] = value.lower()


def _likely_dice(least: int, most: int) -> str:
    if least == 1 and most in (4, 6, 8, 10, 12, 20, 100):
        return f"d{most}"
    if least <= 1 and 6 <= most <= 8:
        return "d6"
    if dice := {(2, 12): "2d6", (3, 18): "3d6", (2, 20): "2d10"}.get((least, most)):
        return dice
    raise GrognardError(
        f"which dice give rolls from {least} to {most}? Add a row such as 'dice, 2d6'"
    )


def _best(grid: list[list[str]]) -> str:
    """Unless the sheet says, the end whose row does the attacker more good."""
    first, last = ([parse(code).rank for code in row] for row in grid[:1] + grid[-1:])
    return "low" if sorted(first) > sorted(last) else "high"
