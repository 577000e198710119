"""Tells one kind of catalogue from another, by what is in the file and never by its name."""

import gzip
import io
import re
import zlib
from os import PathLike
from pathlib import Path

from grognard.engine.errors import GrognardError
from grognard.engine.files import decode_text
from grognard.workshop import spreadsheet
from grognard.workshop.stars import gliese, observatory, text_tables
from grognard.workshop.stars.bulk import uncollected
from grognard.workshop.stars.catalog import Catalog
from grognard.workshop.stars.entries import catalog_of
from grognard.workshop.stars.layout import Layout, Told
from grognard.workshop.stars.sheet import Sheet

MAX_BYTES = 128 * 1024 * 1024


@uncollected()
def read_catalog(
    file: str | PathLike[str] | bytes,
    *,
    name: str | None = None,
    ra_unit: str | None = None,
    parallax_unit: str | None = None,
    distance_unit: str | None = None,
    frame: str | None = None,
    table: str | None = None,
    max_bytes: int = MAX_BYTES,
) -> Catalog:
    """A catalogue from a path or a file's bytes. Units and frame supply what it does not say."""
    source = name or ("catalogue" if isinstance(file, bytes) else str(file))
    content = file if isinstance(file, bytes) else spreadsheet.read_bytes(Path(file), max_bytes)
    content = _unpacked(content, source, max_bytes)
    top = decode_text(content[:8192]).lstrip("\n")
    if any(map(gliese.ROW.match, top.split("\n")[:2])):
        return gliese.read(spreadsheet.text_of(content, source), source)
    told = Told(ra_unit, parallax_unit, distance_unit, frame)
    layouts = [Layout(sheet, told) for sheet in _sheets(content, top, source)]
    return catalog_of(_chosen(layouts, table, source))


def _unpacked(content: bytes, source: str, limit: int) -> bytes:
    if content.startswith(b"\x1f\x8b"):
        try:
            content = gzip.GzipFile(fileobj=io.BytesIO(content)).read(limit + 1)
        except (OSError, EOFError, zlib.error):
            raise GrognardError(f"{source}: the gzip file is damaged or cut short.") from None
    if len(content) > limit:
        raise GrognardError(f"{source}: the file may be at most {limit // 1024:,} kB, unpacked.")
    return content


def _sheets(content: bytes, top: str, source: str) -> list[Sheet]:
    if top.startswith("SIMPLE  ="):
        raise GrognardError(f"{source}: FITS is not read. Download the table as VOTable or CSV.")
    if re.match(r"\s*<(\?xml|!|html|(\w+:)?votable)", top, re.I):
        if "votable" not in top.lower():
            raise GrognardError(f"{source}: this is a web page or other XML, not a VOTable.")
        return observatory.votable(content.lstrip(), source)
    text = spreadsheet.text_of(content, source)
    if top.startswith("# %ECSV"):
        return [observatory.ecsv(text, source)]
    if text_tables.HIPPARCOS_ROW.match(top):
        return [text_tables.hipparcos(text, source)]
    if re.search(r"^#(RESOURCE=|\s+VizieR Astronomical Server)", top, re.M):
        return text_tables.vizier(text, source)
    return [text_tables.delimited(text, source)]


def _chosen(layouts: list[Layout], table: str | None, source: str) -> Layout:
    if table is not None:
        layouts = [layout for layout in layouts if layout.sheet.name == table]
    if not layouts:
        called = "" if table is None else f" called {table[:40]!r}"
        raise GrognardError(f"{source}: it holds no table{called}.")
    usable = [layout for layout in layouts if not layout.lacks]
    if len(usable) == 1:
        return usable[0]
    if usable:
        listed = ", ".join(layout.sheet.name or "(unnamed)" for layout in usable[:12])
        raise GrognardError(f"{source}: several tables hold stars. Choose with --table: {listed}.")
    if len(layouts) > 1:
        raise GrognardError(
            f"{source}: none of its {len(layouts)} tables has both positions and a column of "
            "parallax or distance. Download it again with those columns."
        )
    headings = [each.text[:30] for each in layouts[0].sheet.headings if each.text]
    listed = ", ".join(headings[:12]) + (", ..." if len(headings) > 12 else "")
    raise GrognardError(f"{source}: it has {layouts[0].lacks}. Its headings are: {listed}")
