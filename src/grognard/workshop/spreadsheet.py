"""Tables as spreadsheets save them, and as they can safely open them."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from grognard.engine.errors import GrognardError
from grognard.engine.files import decode_text, read_up_to

MOST_LINES = 5_000
SEPARATORS = "\t;,|"
_LINES_SNIFFED = 60


class Row(NamedTuple):
    line: int
    cells: list[str]


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        with path.expanduser().open("rb") as file:
            content = read_up_to(file, limit)
    except (OSError, ValueError, RuntimeError) as error:
        why = getattr(error, "strerror", None) or error
        raise GrognardError(f"{path}: cannot be read: {why}.") from None
    if content is None:
        raise GrognardError(f"{path}: the file may be at most {limit // 1024:,} kB.")
    return content


def text_of(content: bytes, source: str) -> str:
    if content.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise GrognardError(f"{source}: this is a workbook or an archive. Save the sheet as CSV.")
    text = decode_text(content)
    if "\0" in text:
        raise GrognardError(f"{source}: this is not a text file. Save it as CSV.")
    return text


def separator(text: str) -> str:
    """The one that Excel declares, or else the one that gives most rows the same width."""
    if declared := re.match(r'"?sep=(.)"?\n', text):
        return declared[1]
    lines = (line for line in io.StringIO(text) if line.strip() and not line.startswith("#"))
    sample = list(islice(lines, _LINES_SNIFFED))

    def agreeing(candidate: str) -> int:
        try:
            widths = Counter(len(row) for row in csv.reader(sample, delimiter=candidate))
        except csv.Error:
            return 0
        return max((rows for width, rows in widths.items() if width > 1), default=0)

    best = max(SEPARATORS, key=agreeing)
    return best if agreeing(best) else ","


def rows(text: str, source: str) -> Iterator[Row]:
    """Every row that holds anything, with its cells trimmed. Finding the header is up to you."""
    reader = csv.reader(io.StringIO(text), delimiter=separator(text), skipinitialspace=True)
    try:
        for cells in reader:
            cells = [cell.strip() for cell in cells]
            if any(cells) and not (reader.line_num == 1 and cells[0].startswith("sep=")):
                if reader.line_num > MOST_LINES:
                    raise GrognardError(f"{source}: a table may have at most {MOST_LINES:,} lines.")
                yield Row(reader.line_num, cells)
    except csv.Error as error:
        raise GrognardError(f"{source}, line {reader.line_num}: {error}.") from None


def as_csv(table: Iterable[Iterable[object]]) -> str:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(map(inert, row) for row in table)
    # Without a byte-order mark, Excel misreads anything but ASCII.
    return text.getvalue() if text.getvalue().isascii() else f"\ufeff{text.getvalue()}"


def inert(value: object) -> object:
    """A spreadsheet would run a text that begins like a formula."""
    if not isinstance(value, str) or re.fullmatch(r"-[0-9]+(\.[0-9]+)?", value):
        return value
    return f"'{value}" if re.match(r"\s*[-=+@]|[\t\r]", value) else value
