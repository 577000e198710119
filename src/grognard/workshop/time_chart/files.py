"""A time chart as a TOML file, which the command and the page share."""

import json
import math
import re
import tomllib
from collections.abc import Iterator
from dataclasses import replace
from os import PathLike
from pathlib import Path

from grognard.engine.codec import Json, decode, encode
from grognard.engine.errors import DataError, GrognardError, quoted
from grognard.engine.files import write_text
from grognard.engine.scenario_file_syntax import KeyPath, Lines, mended, read_toml
from grognard.workshop import spreadsheet
from grognard.workshop.time_chart.chart import ENDING, TimeChart
from grognard.workshop.time_chart.clock import ARRIVAL, EXPIRY, UNPRINTABLE, Event
from grognard.workshop.time_chart.wanderers import Wanderers

FORMAT, VERSION = "grognard time chart", 1
LARGEST_CHART = 900 * 1024
_HEADING = "# The referee's time chart, for 'grognard dungeon chart'. It tells what is to come."


def read_chart(path: str | PathLike[str]) -> TimeChart:
    content = spreadsheet.read_bytes(Path(path), LARGEST_CHART)
    return from_text(spreadsheet.text_of(content, str(path)), str(path))


def save_chart(chart: TimeChart, path: str | PathLike[str]) -> None:
    text = to_text(chart)
    try:
        write_text(Path(path).expanduser(), text)
    except (OSError, ValueError, RuntimeError) as error:
        why = getattr(error, "strerror", None) or error
        raise GrognardError(f"{path}: cannot be written: {why}.") from None


def to_text(chart: TimeChart) -> str:
    data = {"format": FORMAT, "version": VERSION, **encode(chart, sparse=True)}
    data["clock"] = {"box_seconds": chart.clock.box_seconds, "now": 0} | data["clock"]
    tables = {name: data.pop(name) for name in ("clock", "wandering")}
    tables["history"] = {name: data.pop(name) for name in ("past", "steps") if name in data}
    lines = [_HEADING, *_pairs(data)]
    for name, table in tables.items():
        lines += ["", f"[{name}]", *_pairs(table)]
    text = "\n".join(lines) + "\n"
    if len(text.encode()) > LARGEST_CHART:
        raise GrognardError(f"A time chart may be at most {LARGEST_CHART // 1024} kB.")
    return text


def _pairs(table: dict[str, Json]) -> Iterator[str]:
    for key, value in table.items():
        if isinstance(value, list) and value and isinstance(value[0], dict):
            yield from (f"{key} = [", *(f"  {_inline(item)}," for item in value), "]")
        else:
            yield f"{key} = {_inline(value)}"


def _inline(value: Json) -> str:
    if isinstance(value, dict):
        return f"{{ {', '.join(f'{key} = {_inline(item)}' for key, item in value.items())} }}"
    if isinstance(value, list):
        return f"[{', '.join(map(_inline, value))}]"
    return json.dumps(value, ensure_ascii=False)


def from_text(text: str, source: str) -> TimeChart:
    text = mended(text)
    try:
        document = read_toml(text)
    except tomllib.TOMLDecodeError as error:
        cause, _, place = str(error).rpartition(" (at ")
        found = re.match(r"line (\d+)", place)
        line = found[1] if found else text.rstrip().count("\n") + 1
        raise GrognardError(f"{source}, line {line}: not a time chart's TOML: {cause}.") from None
    except (RecursionError, ValueError):
        raise GrognardError(
            f"{source}: it is nested too deeply, or a number is too long."
        ) from None
    if document.pop("format", None) != FORMAT:
        raise GrognardError(f'{source}, line 1: a time chart has the line format = "{FORMAT}".')
    try:
        return _chart(document)
    except DataError as error:
        fault = error.under("history") if error.path[:1] in (("past",), ("steps",)) else error
        raise GrognardError(f"{source}, line {_line(fault, text)}: {fault}.") from None


def _line(fault: DataError, text: str) -> int:
    lines, path = Lines(text).of, fault.path
    if unknown := re.match(r"has no field '([^']*)'", fault.problem):
        path = (*path, unknown[1])
    paths = (path[:length] for length in range(len(path), 0, -1))
    return next((lines[each] for each in paths if each in lines), 1)


def _chart(document: dict[str, Json]) -> TimeChart:
    if (version := document.pop("version", None)) != VERSION:
        raise DataError(f"this Grognard reads version {VERSION}, not {quoted(version)}", "version")
    _check_plain(document, ())
    history = document.pop("history", {})
    if not (isinstance(history, dict) and history.keys() <= {"past", "steps"}):
        raise DataError("must be a table of past and steps", "history")
    chart = decode(TimeChart, document | history)
    clock = chart.clock
    # The clock has sorted its own, and a fault is to be found where the file has it.
    as_written = decode(list[Event], document["clock"].get("events", []))
    _check_events(as_written, (EXPIRY, ARRIVAL), ("clock", "events"))
    _check_events(chart.past, (EXPIRY, ARRIVAL, ENDING), ("past",))
    for index, event in enumerate(chart.past):
        if event.box > clock.now:
            raise DataError(f"must not be after now, box {clock.now}", "past", index, "box")
    _check_steps(chart)
    try:
        chart.roll_ahead()  # a referee may have written in lairs of his own
    except GrognardError:
        raise DataError("leave no room for the wanderers", "clock", "events") from None
    return chart


def _check_plain(value: Json, path: KeyPath) -> None:
    if len(path) > 8:
        raise DataError("is nested too deeply", *path)
    if isinstance(value, dict | list):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            _check_plain(item, (*path, key))
    elif isinstance(value, str):
        if UNPRINTABLE.search(value):
            raise DataError("must be printable text on one line", *path)
    elif not (isinstance(value, int) or (isinstance(value, float) and math.isfinite(value))):
        raise DataError(f"must be text or a number, not {value}", *path)
    elif abs(value) > 2**63:
        raise DataError("is too large a number", *path)


def _check_events(events: list[Event], kinds: tuple[str, ...], path: KeyPath) -> None:
    for index, event in enumerate(events):
        try:
            if event.kind not in kinds:
                raise DataError(f"must be {' or '.join(kinds)}, not {quoted(event.kind)}", "kind")
            _check_data(event)
        except DataError as error:
            raise error.under(*path, index) from None


def _check_data(event: Event) -> None:
    if event.kind == ARRIVAL:
        try:
            decode(Wanderers, event.data)
        except DataError as error:
            raise error.under("data") from None
    elif event.data not in ({}, {"secret": True}, {"secret": False}):
        raise DataError("may hold only secret = true", "data")


def _check_steps(chart: TimeChart) -> None:
    """Every step is taken back on a copy, so that no undo can fail in the middle of a game."""
    copy = replace(chart, wandering=replace(chart.wandering), steps=list(chart.steps))
    for index, step in reversed(list(enumerate(chart.steps))):
        _check_events(list(step.gone), (EXPIRY, ARRIVAL), ("steps", index, "gone"))
        try:
            if step.now > copy.clock.now:
                raise DataError("is in the future")
            copy.undo()
        except DataError:
            raise DataError(
                "does not fit the chart. Delete the steps, which serve only to undo", "steps", index
            ) from None
