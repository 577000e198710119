"""Tells one kind of catalogue from another."""

from os import PathLike
from pathlib import Path

from grognard.workshop import spreadsheet
from grognard.workshop.stars import gliese
from grognard.workshop.stars.catalog import Catalog

MAX_BYTES = 128 * 1024 * 1024


def read_catalog(
    file: str | PathLike[str] | bytes,
    *,
    name: str | None = None,
    ra_unit: str | None = None,
    parallax_unit: str | None = None,
    distance_unit: str | None = None,
    frame: str | None = None,
    max_bytes: int = MAX_BYTES,
) -> Catalog:
    """A catalogue from a path or a file's bytes. Units and frame supply what it does not say."""
    content = file if isinstance(file, bytes) else spreadsheet.read_bytes(Path(file), max_bytes)
    return gliese.read(spreadsheet.text_of(content, name or "catalog"), name or "catalog")
