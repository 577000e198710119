"""A study as the text of a file."""

import json
from collections.abc import Callable

from grognard.engine.errors import pick
from grognard.workshop.tables.files import table_toml
from grognard.workshop.tables.findings import Study
from grognard.workshop.tables.picture import as_svg
from grognard.workshop.tables.report import as_sheet, as_text

FORMATS: dict[str, Callable[[Study], str]] = {
    "txt": as_text,
    "csv": as_sheet,
    "json": lambda study: json.dumps(study.to_json(), indent=2) + "\n",
    "svg": as_svg,
    "toml": lambda study: table_toml(study.design.table),
}


def render(study: Study, kind: str = "txt") -> str:
    return FORMATS[pick("format", kind, FORMATS)](study)
