"""The findings as CSV: a row for each setting, and one for the comparison."""

from grognard.engine.codec import Json
from grognard.workshop import spreadsheet
from grognard.workshop.balance.results import Findings, series_of


def as_csv(found: Findings) -> str:
    rows = [_row(found, series) for series in series_of(found)]
    columns = list(dict.fromkeys(name for row in rows for name in row))
    return spreadsheet.as_csv([columns, *([row.get(name, 0) for name in columns] for row in rows)])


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
