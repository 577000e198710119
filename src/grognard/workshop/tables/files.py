"""Reading a table from a file of any kind, and putting one in a scenario of Ogre."""

import json
import re
from dataclasses import replace
from os import PathLike
from pathlib import Path

from grognard.engine.codec import Json, decode, encode
from grognard.engine.errors import DataError, GrognardError, quoted
from grognard.engine.game import Scenario
from grognard.engine.registry import find_game
from grognard.engine.scenario_file import LARGEST_SCENARIO, ScenarioChoice, find_scenario, vet
from grognard.engine.scenario_file_syntax import Lines, mended, read_toml
from grognard.kit.combat_table import COLUMN, FORBIDDEN, CombatTable
from grognard.workshop import spreadsheet
from grognard.workshop.tables import notation
from grognard.workshop.tables.design import Design, ruled
from grognard.workshop.tables.results import meaning, parse, result_of
from grognard.workshop.tables.sheet import read_sheet

GAME = "ogre"
LARGEST_TABLE = LARGEST_SCENARIO
_OGRES_RESULTS = {parse(code): code for code in ("X", "D", "NE")}


def read(source: str | PathLike[str], *, dice: str | None = None, **rules: str | None) -> Design:
    """The table in a CSV, JSON, TOML or scenario file, or "ogre" for that game's own."""
    if isinstance(source, str) and source.lower() == GAME:
        data = find_scenario(find_game(GAME), None).data["combat"]
        return Design(_amended(decode(CombatTable, data), dice, rules), name="Ogre")
    path = Path(source)
    text = spreadsheet.text_of(spreadsheet.read_bytes(path, LARGEST_TABLE), str(path))
    return read_text(text, str(path), dice=dice, **rules)


def read_text(text: str, source: str, *, dice: str | None = None, **rules: str | None) -> Design:
    if len(text) > LARGEST_TABLE:
        raise GrognardError(f"{source}: a table may be at most {LARGEST_TABLE // 1024} kB.")
    if text.lstrip().startswith("{"):
        table = _from_json(text, source)
    elif re.search(r"^[ \t]*(\[combat\]|columns[ \t]*=)", text, re.MULTILINE):
        table = _from_toml(mended(text), source)
    else:
        table = read_sheet(text, source, dice)
    return Design(_amended(table, dice, rules), name=Path(source).stem[:60])


def _amended(table: CombatTable, dice: str | None, rules: dict[str, str | None]) -> CombatTable:
    data = encode(table)
    if dice:
        data |= {"dice": notation.dice_name(dice), "rolls": list(table.row_rolls)}
    return ruled(data, **rules)


def _from_json(text: str, source: str) -> CombatTable:
    try:
        document = json.loads(text)
        return decode(CombatTable, document.get("table") or document.get("combat") or document)
    except json.JSONDecodeError as error:
        raise GrognardError(f"{source}, line {error.lineno}: not JSON: {error.msg}.") from None
    except DataError as error:
        raise GrognardError(f"{source}: {error.under('table')}.") from None
    except (RecursionError, ValueError):
        raise GrognardError(
            f"{source}: it is nested too deeply, or a number is too long."
        ) from None


def _from_toml(text: str, source: str) -> CombatTable:
    try:
        document = read_toml(text)
    except (RecursionError, ValueError) as error:
        raise GrognardError(f"{source}: not TOML: {error}.") from None
    try:
        return decode(CombatTable, document.get("combat", document))
    except DataError as error:
        fault = error.under("combat") if "combat" in document else error
        lines = Lines(text).of
        paths = (fault.path[:length] for length in range(len(fault.path), 0, -1))
        line = next((lines[path] for path in paths if path in lines), 1)
        raise GrognardError(f"{source}, line {line}: {fault}.") from None


def table_toml(table: CombatTable) -> str:
    """The `[combat]` section of a scenario file."""

    def spelt(value: Json) -> str:
        return json.dumps(value, ensure_ascii=False)

    lines = ["[combat]"]
    for name, value in encode(table, sparse=True).items():
        if name == "rows":
            lines += ["rows = [", *(f"  {spelt(row)}," for row in value), "]"]
        elif name == "key":
            lines += [f"key.{spelt(code)} = {spelt(usual)}" for code, usual in value.items()]
        else:
            lines.append(f"{name} = {spelt(value)}")
    return "\n".join(lines) + "\n"


def ogre_scenario(design: Design, scenario: ScenarioChoice = None) -> Scenario:
    """A scenario of Ogre with this table in place of its own."""
    game, table = find_game(GAME), design.table
    base = find_scenario(game, scenario)
    names = {COLUMN: COLUMN, FORBIDDEN: "NE"}  # an attack with no effect is as good as none
    for code in sorted(table.results - {FORBIDDEN}):
        if (name := _OGRES_RESULTS.get(result_of(table, code))) is None:
            raise GrognardError(
                f"Ogre cannot play {quoted(code)} ({meaning(table, code)}). Its results are "
                "X (eliminated), D (disabled) and NE (no effect): the simple ones."
            )
        names[code] = name
    data = encode(replace(table, key={}, exchange="weaker"), sparse=True)
    data["rows"] = [[names[code] for code in row] for row in table.rows]
    for end in data.keys() & {"below", "automatic", "no_attack", "no_defence"}:
        data[end] = names[data[end]]
    title = f"{base.title[:70]}, with a new table"
    changed = replace(base, name=title, title=title, data={**base.data, "combat": data})
    try:
        vet(game, changed)
    except DataError as error:
        raise GrognardError(f"{base.title} cannot play this table: {error}.") from None
    return changed
