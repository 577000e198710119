"""docs/limits.md gives the figures that the code has."""

import re
from pathlib import Path
from pkgutil import resolve_name

# Each row's figures, in order, by module.
ROWS = {
    "A typed action": "engine.procedure: LONGEST_ACTION LONGEST_DRAFT",
    "A record": "engine.record: LARGEST_RECORD DEEPEST_RECORD MOST_PHRASES; "
    "engine.audit: MOST_RETRACED",
    "A scenario file": "engine.scenario_file: LARGEST_SCENARIO",
    "Any TOML": "engine.scenario_file_syntax: MOST_KEY_PARTS MOST_DOTS",
    "Diplomacy orders": "games.diplomacy.reading: LONGEST_TEXT MOST_LINES",
    "A Diplomacy variant": "games.diplomacy.variant: MOST_PROVINCES",
    "A combat table": "workshop.tables.files: LARGEST_TABLE; workshop.spreadsheet: MOST_LINES; "
    "kit.combat_table: MOST_COLUMNS MOST_ROWS",
    "A star catalogue": "workshop.stars.reading: MAX_BYTES; "
    "workshop.stars.text_tables: MAX_ROWS MAX_COLUMNS LONGEST_LINE",
    "An uploaded catalogue": "web.workshop.stars_upload: LARGEST_LOCAL LARGEST_CARRIED; "
    "web.workshop.stars_form: MOST_STARS MOST_LINKS",
    "A dungeon's map": "workshop.dungeon.map_text: LARGEST_MAP LONGEST_SIDE; "
    "workshop.dungeon.model: MOST_ROOMS",
    "A monster table": "workshop.dungeon.monster_table: LARGEST_TABLE MOST_KINDS MOST_FACTIONS",
    "A dungeon on its page": "web.workshop.dungeon_form: MOST_ROOMS MOST_SQUARES LARGEST_TEXT",
    "A time chart": "workshop.time_chart.files: LARGEST_CHART; "
    "workshop.time_chart.dungeon_file: LARGEST_DUNGEON",
    "A psionic's sheet": "workshop.psionics.sheet: LARGEST_SHEET MOST_ENTRIES; "
    "workshop.psionics.tables_file: LARGEST_TABLES",
    "A saved study": "workshop.balance.saved: LARGEST_STUDY",
    "A study on its page": "web.workshop.forms: MOST_GAMES MOST_SETTINGS; "
    "web.workshop.balance: MOST_SECONDS",
    "A row of a backup": "host.restoring: LONGEST_LINE",
    "A request to a club": "web.limits: LARGEST_BODY",
    "A Workshop or new-game page": "web.limits: LONGEST_WORK",
    "A bot's decision at a table": "host.bots: LONGEST_THOUGHT",
}
UNITS = {"": 1, " kB": 2**10, " MB": 2**20}


def constants(row):
    places = (part.split(": ") for part in row.split("; "))
    return [resolve_name(f"grognard.{at}:{name}") for at, names in places for name in names.split()]


def figures(cell):
    found = re.findall(r"(\d[\d,]*)( [kM]B)?", cell)
    return [int(digits.replace(",", "")) * UNITS[unit] for digits, unit in found]


def test_the_page_and_the_code_have_the_same_limits():
    page = (Path(__file__).parents[2] / "docs" / "limits.md").read_text("utf-8")
    _, *rows = re.findall(r"^\| (.*?) \| (.*) \|$", page, re.M)
    stated = {name: figures(cell) for name, cell in rows}
    assert stated == {name: constants(row) for name, row in ROWS.items()}
