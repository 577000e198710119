"""The findings as CSV: a row for each setting, and one for the comparison."""

import csv
import io
import re

from grognard.engine.codec import Json
from grognard.workshop.balance.results import Findings, series_of


def as_csv(found: Findings) -> str:
    rows = [_row(found, series) for series in series_of(found)]
    columns = list(dict.fromkeys(name for row in rows for name in row))
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(map(inert, columns))
    writer.writerows([inert(row.get(name, 0)) for name in columns] for row in rows)
    # Without a byte-order mark, Excel misreads anything but ASCII.
    return text.getvalue() if text.getvalue().isascii() else f"\ufeff{text.getvalue()}"


def _row(found: Findings, series: Findings) -> dict[str, Json]:
    row = {key: found[key] for key in ("game", "scenario", "seed")}
    if found["sweep"]:
        row |= {"sweep": found["sweep"]["key"], "setting": series["setting"]}
    row |= {f"{seat} bot": bot for seat, bot in series["bots"].items()}
    row |= {key: series[key] for key in ("games", "draws", "crashes")}
    for seat, rate in series["win_rates"].items():
        row[f"{seat} wins"] = series["wins"][seat]
        row |= {f"{seat} {key}": value if series["games"] else "" for key, value in rate.items()}
    for key in ("mean", "median", "shortest", "longest"):
        row[f"{key} length"] = series["length"][key] if series["length"] else ""
    row |= {f"mean {name}": tally["mean"] for name, tally in series["tallies"].items()}
    for level in series["levels"]:
        row[f"{level['winner'] or 'nobody'}: {level['name']}"] = level["games"]
    return row


def inert(value: Json) -> Json:
    """A spreadsheet would run a text that begins like a formula."""
    if not isinstance(value, str) or re.fullmatch(r"-[0-9]+(\.[0-9]+)?", value):
        return value
    return f"'{value}" if re.match(r"\s*[-=+@]|[\t\r]", value) else value
