"""VOTable and ECSV, which astropy reads."""

import csv
import io
import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import takewhile
from math import prod
from textwrap import dedent
from typing import Any
from xml.parsers import expat

from grognard.engine.errors import GrognardError
from grognard.workshop.stars.headings import Heading, frame_named, heading
from grognard.workshop.stars.sheet import Sheet
from grognard.workshop.stars.text_tables import lines_of

_WIDEST = 200  # characters, for the average column
LONGEST_HEADER = 200_000  # characters of ECSV's YAML
_TOO_LARGE = "the table claims to be far larger than the file"


def votable(content: bytes, source: str) -> list[Sheet]:
    _check(content, source)
    with _astropy(source, "a VOTable"):
        from astropy.io.votable import parse

        document = parse(io.BytesIO(content), verify="ignore", invalid="exception")
        frames = {system.ID: _frame(system) for system in document.iter_coosys()}
        agreed = set(frames.values())
        sheets = []
        for table in document.iter_tables():
            headings = [
                heading(field.name or "", str(field.unit or ""), frames.get(field.ref, ""))
                for field in table.fields
            ]
            sheet = _sheet(
                source, headings, [table.array[key] for key in table.array.dtype.names or ()]
            )
            sheet.name = table.name or ""
            sheet.frame = min(agreed) if len(agreed) == 1 else ""
            if b"VizieR" in content[:2000]:
                sheet.title = f"VizieR {sheet.name}"
                sheet.credit = "CDS, Strasbourg, and the catalogue's authors"
            sheets.append(sheet)
        return sheets


def ecsv(text: str, source: str) -> Sheet:
    lines = lines_of(text, source)
    with _astropy(source, "ECSV"):
        from astropy.table import Table

        _check_ecsv(lines, _room_for(len(text)))
        table = Table.read(lines, format="ascii.ecsv")
        columns = [column for column in table.itercols() if hasattr(column, "unit")]
        headings = [heading(column.info.name, str(column.unit or "")) for column in columns]
        return _sheet(source, headings, [column.value for column in columns])


def _sheet(source: str, headings: list[Heading], arrays: list[Any]) -> Sheet:
    def cells(places: list[int]) -> list[list[str]]:
        return [_texts(arrays[place]) for place in places]

    return Sheet(source, headings, cells, lambda row: f"row {row + 1}")


def _texts(array: Any) -> list[str]:
    # As text, a single-precision 8.24 does not become 8.239999771.
    values = (array.astype(str) if array.dtype.kind == "f" else array).tolist()
    return ["" if value is None else str(value) for value in values]


def _frame(system: Any) -> str:
    name = str(system.system or "").removeprefix("eq_")
    frame = frame_named(name)
    if name.startswith("FK") and system.equinox and frame_named(system.equinox) != frame:
        return f"{name} {system.equinox}"
    return frame or name


@contextmanager
def _astropy(source: str, kind: str) -> Iterator[None]:
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except ImportError:
        raise GrognardError(
            f"{source}: reading {kind} needs astropy. In a clone: pip install '.[astronomy]'"
        ) from None
    except Exception as error:  # astropy raises all kinds for a damaged file
        why = str(error).partition("\n")[0][:200]
        raise GrognardError(f"{source}: cannot be read as {kind}: {why}") from None


def _size(text: str) -> int:
    return prod(int(digits[:12]) for digits in re.findall(r"\d+", text.replace("_", ""))[:9])


def _room_for(length: int) -> int:
    return 20_000_000 + 10 * length


def _check_ecsv(lines: list[str], room: int) -> None:
    """Each cell gets the room that its type asks for, or that of the longest in its column."""
    lines = [line for line in map(str.strip, lines) if line]
    header = _ecsv_header([line[1:] for line in takewhile(lambda line: line[0] == "#", lines)])
    kinds = (str(each.get(key)) for each in header["datatype"] for key in ("datatype", "subtype"))
    asked = sum(_size(re.sub(r"^(u?int|float|complex)\d{1,3}\b", "", kind)) for kind in kinds)
    body, widths = [line for line in lines if line[0] != "#"], dict[int, int]()
    for row in csv.reader(body, delimiter=header.get("delimiter", " "), skipinitialspace=True):
        for place, width in enumerate(map(len, row)):
            if width > widths.get(place, 0):
                widths[place] = width
    if len(body) * (asked + sum(widths.values())) > room:
        raise ValueError(_TOO_LARGE)


def _ecsv_header(lines: list[str]) -> Any:
    """It is measured first, with each of YAML's aliases as all that it stands for."""
    import yaml  # it comes with astropy
    from astropy.table.meta import get_header_from_yaml

    too_long = ValueError(f"its header may have at most {LONGEST_HEADER:,} characters")
    if len(text := dedent("\n".join(lines))) > LONGEST_HEADER:
        raise too_long
    length, nodes = 0, [yaml.compose(text, yaml.SafeLoader)]
    while nodes:
        node = nodes.pop()
        value = node if isinstance(node, tuple) else getattr(node, "value", "")
        if (length := length + len(value)) > LONGEST_HEADER:
            raise too_long
        nodes += () if isinstance(value, str) else value
    return get_header_from_yaml(lines)


def _check(content: bytes, source: str) -> None:
    """astropy would fetch any address that a table names, and set aside any room it asks for."""
    rows = width = fields = room = 0

    def refuse(why: str) -> None:
        raise GrognardError(f"{source}, line {parser.CurrentLineNumber}: {why}.")

    def start(tag: str, given: dict[str, str]) -> None:
        nonlocal rows, width, fields, room
        tag = tag.rpartition(":")[2]
        given = {key.rpartition(":")[2]: value for key, value in given.items()}
        if tag in ("FITS", "PARQUET") or (tag == "STREAM" and "href" in given):
            refuse("the rows are in another file. Download the table with its data")
        elif tag == "TABLE":
            rows = _size(given.get("nrows", ""))
            if "ref" not in given:
                width = fields = 0
        elif tag in ("FIELD", "PARAM"):
            cell = _size(given.get("arraysize", ""))
            width, fields, room = width + cell, fields + 1, room + cell * rows
        elif tag == "TR":
            room += width
        elif tag == "DATA":
            room += width * rows
        if room > _room_for(len(content)) or width > _WIDEST * (fields + 50):
            refuse(_TOO_LARGE)

    parser = expat.ParserCreate()
    parser.StartElementHandler = start
    parser.EntityDeclHandler = lambda *_: refuse("a VOTable may not declare entities")
    try:
        parser.Parse(content, True)
    except GrognardError:
        raise
    except (expat.ExpatError, LookupError, ValueError) as error:
        raise GrognardError(f"{source}: cannot be read as a VOTable: {error}.") from None
