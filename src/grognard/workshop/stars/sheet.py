"""A table from any kind of file, and the numbers in its cells."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from math import nan, pi

from grognard.engine.errors import GrognardError
from grognard.workshop.stars.astrometry import PER_PARSEC
from grognard.workshop.stars.headings import Heading, unit_named

MAX_ROWS = 500_000

# Each unit in degrees, arcseconds or parsecs.
ANGLES = {"hours": 15.0, "degrees": 1.0, "radians": 180 / pi}
PARALLAXES = {"arcsec": 1.0, "mas": 0.001}
LENGTHS = {"pc": 1.0, "ly": 1 / PER_PARSEC["ly"], "kpc": 1000.0}

_BLANK = {"", "nan", "null", "none", "na", "n/a", "#n/a", "-", "--", "---", "~", "?", "unknown"}
_PLAIN = str.maketrans("\u2212\u2010\u2011\u2012\u2013\u2014\xa0\u202f\u2009", "------   ")
_NUMBER = re.compile(r"([-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?) *([^\d\s.][^\d]*)?")
_SEXAGESIMAL = re.compile(
    r"([-+]?) ?(\d{1,3}) *([hd°º:]| ) *(\d\d?(?:\.\d*)?)"
    r"(?: *[m:'\u2032\u2019 ] *(\d\d?(?:\.\d*)?))? *(?:[ms'\"\u2032\u2033\u2019\u201d]|'')?"
)
_GROUPED = re.compile(r"[-+]?[1-9]\d{0,2}([.,])\d{3}")


@dataclass
class Sheet:
    source: str  # for messages
    headings: list[Heading]
    cells: Callable[[list[int]], list[list[str]]]  # those columns, top to bottom
    where: Callable[[int], str]  # such as "line 12", from a row's place
    name: str = ""  # among the file's tables
    title: str = ""
    credit: str = ""
    frame: str = ""


class Columns:
    """The columns that a map needs, by role. A number that is missing is NaN."""

    def __init__(self, sheet: Sheet, places: dict[str, int]) -> None:
        self.sheet = sheet
        self.headings = {role: sheet.headings[place] for role, place in places.items()}
        self.cells = dict(zip(places, sheet.cells(list(places.values())), strict=True))
        self.count = len(next(iter(self.cells.values())))
        if not self.count:
            raise GrognardError(f"{sheet.source}: there are headings, but no stars under them.")
        if self.count > MAX_ROWS:
            raise too_many_rows(sheet.source)

    def texts(self, role: str) -> list[str]:
        if role not in self.cells:
            return [""] * self.count
        cells = self.cells[role]
        together = "".join(cells)
        if " " in together:
            cells = list(map(str.strip, cells))
            together = "".join(cells)
        if "  " in together or "'" in together or not together.isprintable():
            # An apostrophe before a sign is how a spreadsheet keeps a name from being a formula.
            return [re.sub(r"^'(?=[-=+@])", "", " ".join(cell.split())) for cell in cells]
        return cells

    def numbers(
        self,
        role: str,
        low: float,
        high: float,
        units: dict[str, float] | None = None,
        unit: str = "",
        ask: str = "",
    ) -> list[float]:
        """In the first measure of `units`. A cell may name its own unit; else `ask` for one."""
        if role not in self.cells:
            return [nan] * self.count
        units = units or {"": 1.0}
        try:
            scale = units[unit]
            if "_" in "".join(self.cells[role]):  # which float() would overlook
                raise ValueError
            values = [float(cell) * scale if cell else nan for cell in self.cells[role]]
        except (KeyError, ValueError):
            values = self._carefully(role, units, unit, ask)
        for value in values:
            if value < low or value > high:
                scale = units.get(unit, 1.0)
                bounds = f"from {low / scale:,.7g} to {high / scale:,.7g} {unit}".strip()
                raise self.fault(role, values.index(value), f"should be {bounds}")
        return values

    def fault(self, role: str, row: int, problem: str) -> GrognardError:
        heading, cell = self.headings[role].text[:40], self.cells[role][row].strip()[:40]
        where = f"{self.sheet.source}, {self.sheet.where(row)}"
        return GrognardError(f"{where}: {heading} {problem}, not {cell!r}.")

    def _carefully(self, role: str, units: dict[str, float], unit: str, ask: str) -> list[float]:
        cells = [cell.translate(_PLAIN).strip().lower().lstrip("'") for cell in self.cells[role]]
        mark = self._decimal_mark() if any("," in cell for cell in cells) else "."
        values = []
        for row, cell in enumerate(cells):
            if cell in _BLANK:
                values.append(nan)
                continue
            if not mark and _GROUPED.fullmatch(cell):
                raise self.fault(role, row, "should show whether its comma is a decimal point")
            if "degrees" not in units:
                cell = re.sub(r"(?<=\d) (?=\d{3}(?!\d))", "", cell)  # thousands
            found = _read(_pointed(cell, mark), sexagesimal="degrees" in units)
            if found is None or (found[1] and found[1] not in units):
                raise self.fault(role, row, "should be a number")
            value, own = found
            if (own or unit) not in units:
                raise GrognardError(ask)
            values.append(value * units[own or unit])
        return values

    def _decimal_mark(self) -> str:
        """From the cells that could not be thousands. Nothing if there are none, or both kinds."""
        marks = {
            found[1]
            for role in ("ra", "dec", "l", "b", "x", "y", "z", "parallax", "distance", "magnitude")
            for cell in self.cells.get(role, ())[:2000]
            if (found := re.search(r"([.,])\d+\D*$", cell[:60]))
            and (role in ("ra", "dec", "l", "b") or not _GROUPED.fullmatch(cell.strip()))
        }
        return marks.pop() if len(marks) == 1 else ""


def too_many_rows(source: str) -> GrognardError:
    return GrognardError(f"{source}: a catalogue may have at most {MAX_ROWS:,} rows.")


def _pointed(cell: str, mark: str) -> str:
    thousands = "." if mark == "," else ","
    if mark and re.match(rf"[-+]?[1-9]\d{{0,2}}(\{thousands}\d{{3}})+(?!\d)", cell):
        cell = cell.replace(thousands, "")
    return cell.replace(",", ".")


def _read(cell: str, sexagesimal: bool) -> tuple[float, str] | None:
    """A number, and the unit that it names, if any. The sign of -00 51 covers both parts."""
    if len(cell) > 60:
        return None
    if found := _NUMBER.fullmatch(cell):
        unit = "arcsec" if found[2] == '"' else unit_named(found[2] or "")
        return (float(found[1]), unit) if unit or not found[2] else None
    if not (sexagesimal and (found := _SEXAGESIMAL.fullmatch(cell))):
        return None
    sign, whole, letter, minutes, seconds = found.groups()
    if float(minutes) >= 60 or float(seconds or 0) > 60:
        return None
    value = int(whole) + float(minutes) / 60 + float(seconds or 0) / 3600
    return -value if sign == "-" else value, unit_named(letter.replace("º", "°"))
