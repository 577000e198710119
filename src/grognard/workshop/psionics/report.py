"""A sheet, its costs and its log as text."""

from grognard.engine.codec import Json
from grognard.workshop.psionics.body import CHARACTERISTICS
from grognard.workshop.psionics.measures import distance
from grognard.workshop.psionics.psionic import moment
from grognard.workshop.psionics.tables import LEGEND, Tables
from grognard.workshop.time_chart.durations import in_words

RULES = {"base": "the base rules", "burke": "Burke's rules"}
_BRACKETS = {"now": "[{}]", "short": "({})"}


def sheet_text(sheet: Json, tables: Tables) -> str:
    talents = ", ".join(f"{name} {level}" for name, level in sheet["talents"].items())
    facts = {
        "Time": moment(sheet["second"]),
        "Points": points_text(sheet),
        "Talents": talents or "none",
        "Body": _body(sheet["body"]),
        "Host": sheet["host"] and _body(sheet["host"]),
        "Mind": f"{sheet['mind']}; shielded: {sheet['shielded']}",
        "Load": sheet["load"],
        "Spent": sheet["credits_spent"] and f"Cr{sheet['credits_spent']:,}",
    }
    lines = [f"{sheet['name']}, age {sheet['age']}, under {RULES[sheet['rules']]}", ""]
    lines += [f"{name:9}{fact}" for name, fact in facts.items() if fact]
    lines += [
        f"{'Coming' * (not place):9}in {in_words(event['second'] - sheet['second'], short=True)}: "
        f"{event['text']}"
        for place, event in enumerate(sheet["coming"])
    ]
    lines += [f"{'Note':9}{warning}" for warning in sheet["warnings"]]
    if rows := [row for row in sheet["costs"] if row["talent"] in sheet["talents"]]:
        key = "[n] can be used now; (n) needs more points; the rest are barred."
        lines += ["", costs_text(rows, tables), key]
    return "\n".join(lines)


def points_text(sheet: Json) -> str:
    if sheet["rating"] is None:
        return "not yet tested"
    parts = [
        f"{sheet['points']} of {sheet['rating']}",
        sheet["drug_points"] and f"{sheet['drug_points']} more from a drug",
        sheet["locked"] and f"{sheet['locked']} held until the mind returns",
        sheet["full_at"] and f"recovered by {moment(sheet['full_at'])}",
    ]
    return "; ".join(filter(None, parts))


def _body(body: Json) -> str:
    scores = (f"{n[0].upper()} {body[n]['now']}/{body[n]['full']}" for n in CHARACTERISTICS)
    return f"{', '.join(scores)}, {body['condition']}"


def costs_text(rows: list[Json], tables: Tables) -> str:
    width = max(len(row["power"]) for row in rows) + 1
    limits = [(*distance(far).replace(",", "").split(), band) for band, far in tables.bands.items()]
    lines = [
        f"{'Up to':>{width + 5}}" + "".join(f"{number:>6}" for number, _, _ in limits),
        f"{'Power':{width}}Level"
        + "".join(f"{unit + tables.mark((band, 'metres')):>6}" for _, unit, band in limits),
    ]
    for row in rows:
        cells = "".join(f"{_cell(cost):>6}" for cost in row["costs"])
        aside = " a point" * row["by_the_point"]
        lines.append(f"{row['power']:{width}}{row['level']:>4}{row['level_mark']:1}{cells}{aside}")
    return "\n".join([*lines, "", LEGEND])


def _cell(cost: Json) -> str:
    figure = f"{'-' if cost['points'] is None else cost['points']}{cost['mark']}"
    return _BRACKETS.get(cost["standing"], "{}").format(figure)


def log_text(sheet: Json) -> str:
    lines = []
    for number, entry in enumerate(sheet["log"], 1):
        lines.append(f"{number}. {entry['line'].partition(' rolled ')[0]}")
        lines += [f"   {moment(note['second'])}  {note['text']}" for note in entry["notes"]]
    return "\n".join(lines) or "The sheet has no entries yet."
