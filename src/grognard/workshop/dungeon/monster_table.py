"""A monster table, read from CSV and written to it."""

import re
from collections.abc import Iterator
from difflib import get_close_matches
from functools import cache
from importlib.resources import files

from grognard.engine.errors import GrognardError, pick, quoted
from grognard.kit.words import listed, plain
from grognard.workshop import spreadsheet
from grognard.workshop.dungeon.model import MOTIVES, Kind, Monsters, Motive
from grognard.workshop.dungeon.rolls import MOST_HEADS, number_of
from grognard.workshop.dungeon.wording import plural_of, tidy

LARGEST_TABLE = 128 * 1024
MOST_KINDS, MOST_FACTIONS = 500, 100
_LONGEST_NAME, _LONGEST_NOTES = 60, 500
_NEEDED = ("name", "number", "power")
_COLUMNS = {
    "name": "monster, kind, creature",
    "plural": "",
    "frequency": "freq, rarity",
    "number": "no appearing, number appearing, group size, dice",
    "power": "power per head, hd, hit dice",
    "faction": "side",
    "digs": "dig, digger, burrows",
    "motives": "motive, preferred motives",
    "friends": "friend, friendly, allies",
    "enemies": "enemy, hostile, foes",
    "notes": "note, description",
}
_HEADINGS = {
    heading: column
    for column, others in _COLUMNS.items()
    for heading in (column, *filter(None, others.split(", ")))
}
_FREQUENCIES = {"": 1, "common": 8, "uncommon": 4, "rare": 2, "very rare": 1}
_YES, _NO = ("yes", "y", "true", "1", "x"), ("no", "n", "false", "0", "")
_MARK = "[,;/|]"
_Cells = dict[str, str]
_Pair = tuple[str, str]


@cache
def built_in() -> Monsters:
    text = (files(__package__) / "monsters.csv").read_text(encoding="utf-8")
    return parse_monsters(text, "the built-in table")


def parse_monsters(text: str, source: str) -> Monsters:
    if len(text) > LARGEST_TABLE:
        raise GrognardError(f"{source}: a table may be at most {LARGEST_TABLE // 1024} kB.")
    kinds: dict[int, Kind] = {}
    named: dict[str, int] = {}
    factions: dict[str, str] = {}
    records = dict(_records(text, source))
    for line, cells in records.items():
        try:
            kinds[line] = kind = _kind(cells, factions)
            for name in (kind.name, kind.plural):
                if (first := named.setdefault(name.lower(), line)) != line:
                    raise GrognardError(f"{name} is already on line {first}.")
            if len(kinds) > MOST_KINDS or len(factions) > MOST_FACTIONS:
                raise GrognardError(
                    f"a table may have at most {MOST_KINDS} kinds and {MOST_FACTIONS} factions."
                )
        except GrognardError as error:
            raise GrognardError(f"{source}, line {line}: {error}") from None
    if not any(kind.frequency for kind in kinds.values()):
        raise GrognardError(f"{source}: the table needs a monster with a frequency above 0.")
    known = {name: kinds[line].faction for name, line in named.items()} | factions
    return Monsters(tuple(kinds.values()), *_relations(records, kinds, known, source))


def _records(text: str, source: str) -> Iterator[tuple[int, _Cells]]:
    rows = list(spreadsheet.rows(text, source))
    if not rows:
        raise GrognardError(f"{source}: the table is empty.")
    # A title may stand above the headings.
    header = max(rows[:20], key=lambda row: len(set(map(_column, row.cells)) - {""}))
    columns = [_column(cell) for cell in header.cells]
    for cell in dict.fromkeys(header.cells):
        # Other columns are ignored, so a slip of the pen would lose one without a word.
        if not _column(cell) and (
            close := get_close_matches(cell.lower()[:40], _HEADINGS, 1, 0.82)
        ):
            raise GrognardError(
                f"{source}, line {header.line}: there is no column {quoted(cell)}. "
                f"Did you mean {_HEADINGS[close[0]]}?"
            )
    if missing := [column for column in _NEEDED if column not in columns]:
        raise GrognardError(
            f"{source}, line {header.line}: the headings lack {listed(missing)}. "
            f"A table needs {listed(_NEEDED)}."
        )
    for column in filter(None, columns):
        if columns.count(column) > 1:
            raise GrognardError(f"{source}, line {header.line}: two columns give the {column}.")
    for line, cells in rows:
        if line <= header.line or cells == header.cells or cells[0].startswith("#"):
            continue
        if any(cells[len(columns) :]):
            raise GrognardError(
                f"{source}, line {line}: there are more cells than headings. "
                "Put quotes round a cell that holds a comma."
            )
        given = dict(zip(columns, map(tidy, cells), strict=False))
        yield line, dict.fromkeys(_COLUMNS, "") | given


def _column(heading: str) -> str:
    return _HEADINGS.get(plain(re.sub(r"\(.*|[_.:*]", " ", heading)), "")


def _kind(cells: _Cells, factions: dict[str, str]) -> Kind:
    name = cells["name"]
    if not name:
        raise GrognardError("the monster has no name.")
    for column in ("name", "plural", "faction", "notes"):
        if len(cells[column]) > (most := _LONGEST_NOTES if column == "notes" else _LONGEST_NAME):
            raise GrognardError(f"the {column} may have at most {most} characters.")
    if (number := number_of(cells["number"])) is None:
        raise GrognardError(
            f"the number must be like 3, 2d6+1 or 2-8, and give 1 to {MOST_HEADS} heads, "
            f"not {quoted(cells['number'])}."
        )
    if (digs := plain(cells["digs"])) not in _YES + _NO:
        raise GrognardError(f"digs must be yes or no, not {quoted(cells['digs'])}.")
    faction = cells["faction"] or name
    return Kind(
        name,
        cells["plural"] or plural_of(name),
        _frequency(cells["frequency"]),
        str(number),
        _power(cells["power"]),
        factions.setdefault(faction.lower(), faction),
        digs in _YES,
        _motives(cells["motives"]),
        cells["notes"],
    )


def _frequency(text: str) -> int:
    if found := re.fullmatch(r"\+?([0-9]{1,3})([.,]0{1,2})? ?%?", text):
        return int(found[1])
    if (word := plain(text)) in _FREQUENCIES:
        return _FREQUENCIES[word]
    raise GrognardError(
        "the frequency must be a whole number from 0 to 999, or common, uncommon, rare or "
        f"very rare, not {quoted(text)}."
    )


def _power(text: str) -> float:
    power = 0.0
    if re.fullmatch(r"\+?([0-9]{1,4}|[0-9]{0,4}[.,][0-9]{1,2})", text):
        power = float(text.replace(",", "."))
    elif re.fullmatch(r"[0-9]([.,][0-9]+)?[Ee][-+]0[0-3]", text):
        power = round(float(text.replace(",", ".")), 2)
    elif found := re.fullmatch(r"([0-9])/([1-9][0-9]?)", text):
        power = round(int(found[1]) / int(found[2]), 2)
    if not power:
        raise GrognardError(
            f"the power must be a number from 0.01 to 9999, such as 2 or 0.5, not {quoted(text)}."
        )
    return power


def _motives(text: str) -> tuple[Motive, ...]:
    words = set(re.findall(r"\w+", text.lower())) - {"and", "or", "none"}
    wanted = {pick("motive", word, MOTIVES) for word in sorted(words)}
    return tuple(motive for motive in MOTIVES if motive in wanted)


def _relations(
    records: dict[int, _Cells], kinds: dict[int, Kind], known: dict[str, str], source: str
) -> tuple[tuple[_Pair, ...], tuple[_Pair, ...]]:
    """Friends and enemies. What is said of one faction by name outranks what is said of all."""
    said: dict[tuple[bool, _Pair], tuple[str, int]] = {}
    everyone = sorted(set(known.values()))
    for line, cells in records.items():
        own = kinds[line].faction
        try:
            for column in ("friends", "enemies"):
                for other in _factions_in(cells[column], known):
                    if other == own and column == "enemies":
                        raise GrognardError(f"{own} cannot be its own enemy.")
                    for each in [other] if other else everyone:
                        key = bool(other), (min(own, each), max(own, each))
                        before, first = said.setdefault(key, (column, line))
                        if before != column and each != own:
                            raise GrognardError(
                                f"{own} and {each} are {column} here, but {before} on line {first}."
                            )
        except GrognardError as error:
            raise GrognardError(f"{source}, line {line}: {error}") from None
    final = {pair: column for (_, pair), (column, _) in sorted(said.items()) if pair[0] != pair[1]}
    friends = tuple(sorted(pair for pair in final if final[pair] == "friends"))
    return friends, tuple(sorted(final.keys() - set(friends)))


def _factions_in(text: str, known: dict[str, str]) -> Iterator[str]:
    """Each faction that a cell names, by itself or by a member. "All" gives the empty name."""
    text = text.lower()
    # A name such as "Ant, giant" holds what otherwise parts two names.
    whole = [name for name in known if name in text and re.search(_MARK, name)] if text else []
    for name in sorted(whole, key=len, reverse=True):
        text, found = re.subn(f"(?:^|(?<={_MARK})) ?{re.escape(name)} ?(?={_MARK}|$)", "", text)
        if found:
            yield known[name]
    for part in filter(None, map(str.strip, re.split(_MARK, text))):
        words = [word for word in part.split() if word not in ("and", "&", "-", "none")]
        is_list = part not in known and all(word in known for word in words)
        for name in words if is_list else [part]:
            if name in known:
                yield known[name]
            elif name in ("all", "everyone"):
                yield ""
            else:
                yield pick("faction", name, sorted(set(known.values())))


def table_text(monsters: Monsters) -> str:
    def others(faction: str, pairs: tuple[_Pair, ...]) -> str:
        return "; ".join(b if a == faction else a for a, b in pairs if faction in (a, b))

    table: list[list[object]] = [list(_COLUMNS)]
    told = set()
    for kind in monsters.kinds:
        untold = "" if kind.faction in told else kind.faction
        told.add(kind.faction)
        figures = kind.frequency, kind.number, f"{kind.power:g}"
        habits = "yes" if kind.digs else "no", " ".join(kind.motives)
        relations = others(untold, monsters.friends), others(untold, monsters.enemies)
        table.append(
            [kind.name, kind.plural, *figures, kind.faction, *habits, *relations, kind.notes]
        )
    return spreadsheet.as_csv(table)
