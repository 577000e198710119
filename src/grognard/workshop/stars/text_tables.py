"""Tables in plain text: spreadsheets, VizieR's exports and Hipparcos 2."""

import csv
import re
from collections.abc import Iterator
from itertools import islice, repeat

from grognard.engine.errors import GrognardError
from grognard.workshop import spreadsheet
from grognard.workshop.stars.headings import frame_named, heading, unit_named
from grognard.workshop.stars.sheet import MAX_ROWS, Sheet, too_many_rows

HIPPARCOS_ROW = re.compile(r"[ \d]{6} [ \d]{3} \d \d [ \d]{2}\.\d{10} [- \d]{2}\.\d{10} ")
_HIPPARCOS_FIELDS = (
    ("HIP", "", 1, 6),
    ("RA", "rad", 16, 28),
    ("Dec", "rad", 30, 42),
    ("Plx", "mas", 44, 50),
    ("e_Plx", "mas", 84, 89),
    ("Hpmag", "", 130, 136),
)
_LINES_ABOVE = 200  # the headings, at most
_MOST_LINES = 2 * MAX_ROWS + _LINES_ABOVE
MAX_COLUMNS, MAX_TABLES, LONGEST_LINE = 2000, 100, 100_000
_BATCH = 50  # lines split at a time, so that unwanted columns never fill the memory


def hipparcos(text: str, source: str) -> Sheet:
    numbered = [(n, line) for n, line in enumerate(lines_of(text, source), 1) if line.strip()]
    for number, line in numbered:
        if len(line) < 136 or not HIPPARCOS_ROW.match(line):
            raise GrognardError(f"{source}, line {number}: this is not a whole row of Hipparcos 2.")

    def cells(places: list[int]) -> list[list[str]]:
        fields = (_HIPPARCOS_FIELDS[place] for place in places)
        return [[line[first - 1 : last] for _, line in numbered] for _, _, first, last in fields]

    return Sheet(
        source,
        [heading(name, unit) for name, unit, _, _ in _HIPPARCOS_FIELDS],
        cells,
        lambda row: f"line {numbered[row][0]}",
        title="Hipparcos 2",
        credit="ESA; F. van Leeuwen 2007, CDS I/311",
        frame="equatorial",
    )


def vizier(text: str, source: str) -> list[Sheet]:
    """Each table follows comments that name it and its frame."""
    lines = lines_of(text, source)
    sheets: list[Sheet] = []
    said: dict[str, str] = {}
    start = None
    for number, line in enumerate([*lines, "#"]):
        if not line.startswith("#"):
            start = number if start is None and line.strip() else start
            continue
        if start is not None:
            if len(sheets) == MAX_TABLES:
                raise GrognardError(f"{source}: a file may have at most {MAX_TABLES} tables.")
            sheet = _delimited(lines[start:number], source, start)
            sheet.name, sheet.title = said.get("Name", ""), said.get("catalogue", "")
            sheet.credit = f"VizieR {sheet.name}, CDS, Strasbourg"
            sheet.frame = sheet.frame or _vizier_frame(said.get("Coosys", ""))
            sheets.append(sheet)
            start = None
        if found := re.match(r"#(RESOURCE|Name|Title|Coosys)[=:\s]+(.*)", line):
            if found[1] == "RESOURCE":
                said.clear()
            said[found[1]] = found[2].strip()
            if found[1] == "Title":
                said.setdefault("catalogue", said["Title"])
    return sheets


def delimited(text: str, source: str) -> Sheet:
    return _delimited(lines_of(text, source), source, 0)


def _vizier_frame(system: str) -> str:
    if re.search(r"\bICRS\b|eq_FK5 J2000", system):
        return "equatorial"
    return "b1950" if "eq_FK4 B1950" in system else ""


def lines_of(text: str, source: str) -> list[str]:
    lines = text.split("\n", _MOST_LINES)
    if len(lines) > _MOST_LINES:
        raise too_many_rows(source)
    if max(map(len, lines)) > LONGEST_LINE:
        line = next(n for n, each in enumerate(lines, 1) if len(each) > LONGEST_LINE)
        raise GrognardError(f"{source}, line {line}: it is over {LONGEST_LINE:,} characters long.")
    return lines if lines[-1] else lines[:-1]


def _delimited(lines: list[str], source: str, before: int) -> Sheet:
    top = "\n".join(lines[:_LINES_ABOVE]) + "\n"
    if any(top.count(mark) >= _LINES_ABOVE * MAX_COLUMNS for mark in spreadsheet.SEPARATORS):
        raise _too_wide(source)  # before the cells fill the memory
    rows = list(spreadsheet.rows(top, source))
    if not rows:
        raise GrognardError(f"{source}: the file is empty.")
    if max(len(row.cells) for row in rows) > MAX_COLUMNS:
        raise _too_wide(source)
    place = _header(rows)
    line, names = rows[place]
    units = [""] * len(names)
    under = rows[place + 1 : place + 3]
    if under and not _is_rule(under[0].cells) and _are_units(under[0].cells):
        line, units = under[0].line, under.pop(0).cells + units
    if under and _is_rule(under[0].cells):
        line = under[0].line
    above = " ".join(cell for row in rows[:place] for cell in row.cells)
    frames = {frame_named(word) for word in re.findall(r"J2000|B1950|ICRS", above, re.I)}
    body = _Body(lines[line:], spreadsheet.separator(top), len(names), source, before + line)
    return Sheet(
        source,
        list(map(heading, names, units)),
        body.cells,
        body.where,
        frame=frames.pop() if len(frames) == 1 else "",
    )


def _too_wide(source: str) -> GrognardError:
    return GrognardError(f"{source}: a table may have at most {MAX_COLUMNS:,} columns.")


def _header(rows: list[spreadsheet.Row]) -> int:
    """The first row that names three things we know, or else the one that comes nearest."""
    known = []
    for place, row in enumerate(rows):
        known.append(len({heading(cell).role for cell in row.cells} - {""}))
        if known[-1] >= 3:
            return place
    return known.index(max(known))


def _is_rule(cells: list[str]) -> bool:
    return bool(re.fullmatch(r"[-=]{4,}", "".join(cells)))


def _are_units(cells: list[str]) -> bool:
    numbers = (re.fullmatch(r"[-+\d.,: ]*\d", cell[:40]) for cell in cells)
    return sum(map(bool, map(unit_named, cells))) > 1 and not any(numbers)


class _Body:
    """The lines under the headings."""

    def __init__(self, lines: list[str], mark: str, width: int, source: str, before: int) -> None:
        self.lines, self.mark, self.width = lines, mark, width
        self.source, self.before = source, before

    def cells(self, places: list[int]) -> list[list[str]]:
        columns: list[list[str]] = [[] for _ in places]
        for start in range(0, len(self.lines), _BATCH):
            cells = self._split(self.lines[start : start + _BATCH])
            if cells is None:
                for _, row in self._rows(start):
                    for column, place in zip(columns, places, strict=True):
                        column.append(row[place])
                break
            for column, place in zip(columns, places, strict=True):
                column += cells[place :: self.width]
        return columns

    def where(self, row: int) -> str:
        return f"line {next(islice(self._rows(0), row, None))[0]}"

    def _split(self, lines: list[str]) -> list[str] | None:
        """All the cells at once, which is far quicker, if these are plain full rows."""
        mark = self.mark
        if set(map(str.count, lines, repeat(mark))) != {self.width - 1}:
            return None
        if not all(map(str.strip, lines, repeat(f'{mark}" \t'))):
            return None
        text = mark.join(lines)
        if '"' in text:
            text = text.replace(f'{mark}""{mark}', mark * 2).replace(f'{mark}""{mark}', mark * 2)
            parts = text.split('"')
            between = mark + '"'.join(parts[::2]) + mark
            quoted = len(parts) // 2
            whole_cells = between.count(f'{mark}"') == quoted == between.count(f'"{mark}')
            if len(parts) % 2 == 0 or not whole_cells or mark in "".join(parts[1::2]):
                return None
            text = "".join(parts)
        return text.split(mark)

    def _rows(self, start: int) -> Iterator[tuple[int, list[str]]]:
        lines = (f"{line}\n" for line in self.lines[start:])
        reader = csv.reader(lines, delimiter=self.mark, skipinitialspace=True)
        first = number = self.before + start + 1
        try:
            for row in reader:
                if any("\n" in cell and cell.count(self.mark) > self.width - 3 for cell in row):
                    raise csv.Error("a quotation mark is not closed")
                remark = len(row) < self.width and row and row[0].startswith(("#", "====="))
                if not remark and "".join(row).strip():
                    if "".join(row[self.width :]).strip():
                        raise csv.Error(f"there are {len(row)} cells under {self.width} headings")
                    yield number, row + [""] * (self.width - len(row))
                number = first + reader.line_num
        except csv.Error as error:
            raise GrognardError(f"{self.source}, line {number}: {error}.") from None
