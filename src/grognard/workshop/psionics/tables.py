"""Every figure that the rules use, with where it comes from."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, cached_property
from importlib.resources import files
from itertools import pairwise

from grognard.engine.errors import GrognardError, pick, quoted
from grognard.workshop import spreadsheet

TALENTS = ("telepathy", "clairvoyance", "telekinesis", "awareness", "teleportation", "special")
BASE, BURKE = "base", "burke"
HIGHEST = 15
MOST_OWN_POWERS = 20
NO = "no"
SOURCES = ("article", "reported", "unconfirmed", "ruling", "referee")
UNCONFIRMED = "†"
MARKS = {"unconfirmed": UNCONFIRMED, "ruling": "*"}
LEGEND = "† marks a figure that we could not confirm, and * our ruling where the sources give none."

GRAMS = {"move 1 g": 1, "move 10 g": 10, "move 100 g": 100} | {
    f"move {kilos} kg": kilos * 1000 for kilos in (1, 10, 100)
}
BASE_JUMPS = ("teleport naked", "teleport clothed", "teleport laden")
BY_THE_POINT = ("raise strength", "raise endurance", "regeneration")
_BURKES = ("mind transfer", "body control", "inner strength", "astral projection", "teleport")
_POWERS = {
    "telepathy": (
        *("life detection", "telempathy", "read thoughts", "send thoughts", "probe", "assault"),
        "mind transfer",
    ),
    "clairvoyance": ("sense", "direction", "see", "hear", "see and hear"),
    "telekinesis": tuple(GRAMS),
    "awareness": ("suspended animation", *BY_THE_POINT, *_BURKES[1:4]),
    "teleportation": (*BASE_JUMPS, "teleport"),
}
CLAUSES = ("at", "on", "by", "against", "carrying", "with", "up", "down", "host", "in")
"""The words that end a power's name in a use."""
_OWN_FIGURES = ("talent", "level", "cost", "lasts")
_NOT_IN_A_NAME = {*CLAUSES, "rolled", "move"}
_MONTH = 30 * 86_400
_LIMITS = {
    "metres": (1, 10**9),
    "price": (0, 10**9),
    "days": (0, 3650),
    "from age": (0, 200),
    "at once": (0, 10**6),
    "in an hour": (0, 10**6),
    "km a second": (1, 300_000),
    "kg a level": (1, 1000),
    "level": (1, HIGHEST),
    "first level": (1, HIGHEST),
    "burke first level": (1, HIGHEST),
    "years a point": (1, 100),
    "daily wounds": (1, 45),
    "wait": (0, _MONTH),
    "lasts": (1, 12 * _MONTH),
} | dict.fromkeys(("interval", "start-up", "lasts a level"), (1, _MONTH))
_USUAL_LIMITS = (0, 30)
_MAY_BE_NO = (*TALENTS, "burke teleportation", "advance on", "burke advance on")

Key = tuple[str, str]


@dataclass(frozen=True)
class Figure:
    value: int | str
    source: str

    @property
    def mark(self) -> str:
        return MARKS.get(self.source, "")

    def __str__(self) -> str:
        return f"{self.value}{self.mark}"


@dataclass(frozen=True)
class Change:
    """A figure as a referee gives it. `where` begins any complaint about it."""

    item: str
    figure: str
    value: str
    source: str = ""
    where: str = ""


@dataclass(frozen=True)
class Tables:
    figures: dict[Key, Figure]

    def __getitem__(self, key: Key) -> int:
        return int(self.figures[key].value)

    def get(self, item: str, figure: str) -> int | None:
        found = self.figures.get((item, figure))
        return None if found is None or found.value == NO else int(found.value)

    def mark(self, *keys: Key) -> str:
        """That of the least certain of some figures."""
        marks = {self.figures[key].mark for key in keys}
        return next((mark for mark in MARKS.values() if mark in marks), "")

    def shown(self, item: str, figure: str) -> str:
        return str(self.figures[item, figure])

    @cached_property
    def bands(self) -> dict[str, int]:
        """The far limit of each in metres, nearest first."""
        return {item: self[item, "metres"] for item, name in self.figures if name == "telepathy"}

    @cached_property
    def _talents(self) -> dict[str, str]:
        own = {item: str(f.value) for (item, name), f in self.figures.items() if name == "talent"}
        return {power: talent for talent in _POWERS for power in _POWERS[talent]} | own

    def powers(self, rules: str) -> dict[str, str]:
        """The talent of each power that these rules have."""
        lacking = BASE_JUMPS if rules == BURKE else _BURKES
        return {power: talent for power, talent in self._talents.items() if power not in lacking}

    def key(self, rules: str, item: str, figure: str) -> Key:
        """Burke's own figure, where he has one and his rules are in force."""
        his = (item, f"burke {figure}")
        return his if rules == BURKE and his in self.figures else (item, figure)

    def differences(self) -> dict[Key, Figure]:
        usual = ours().figures
        return {key: figure for key, figure in self.figures.items() if usual.get(key) != figure}


def legend_for(text: str) -> list[str]:
    """The legend, if a text has need of it."""
    return [LEGEND] if any(mark in text for mark in MARKS.values()) else []


@cache
def ours() -> Tables:
    text = files(__package__).joinpath("tables.csv").read_text("utf-8")
    _, *rows = (row.cells for row in spreadsheet.rows(text, "tables.csv"))
    return Tables(
        {
            (item, figure): Figure(value if value == NO else int(value), source)
            for item, figure, value, source in rows
        }
    )


def amended(changes: Iterable[Change]) -> Tables:
    """Our tables, with a referee's figures in place of some."""
    figures, places = dict(ours().figures), dict[Key, str]()
    given = [(" ".join(c.item.lower().split()), c) for c in changes]
    own = {item for item, change in given if change.figure.lower() == "talent"}
    for item, change in given:
        try:
            key = _key(item, " ".join(change.figure.lower().split()), own)
            figure = _figure(key, change)
            if key in places and figures[key] != figure:
                raise GrognardError(f"{', '.join(key)} was already given differently.")
        except GrognardError as error:
            raise GrognardError(f"{change.where}{error}") from None
        figures[key], places[key] = figure, change.where
    tables = Tables(figures)
    _check_whole(tables, places)
    return tables


@cache
def _figures_by_item() -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for item, figure in ours().figures:
        found.setdefault(item, []).append(figure)
    return found


def _key(item: str, figure: str, own: set[str]) -> Key:
    known = _figures_by_item()
    if item in known or item not in own:
        item = item if item in known else pick("item", item, known)
        return item, pick(f"figure of {item} called", figure, known[item])
    if not re.fullmatch("[a-z][a-z -]{0,29}", item) or _NOT_IN_A_NAME & set(item.split()):
        raise GrognardError(
            f"A power's name is up to 30 letters and spaces, without the words "
            f"{', '.join(sorted(_NOT_IN_A_NAME))}. {quoted(item)} will not do."
        )
    return item, pick(f"figure of {item} called", figure, _OWN_FIGURES)


def _figure(key: Key, change: Change) -> Figure:
    value, usual = _value(key, change.value.strip().lower()), ours().figures.get(key)
    source = change.source and pick("source", change.source, SOURCES)
    # Our word for a source does not vouch for a figure that somebody else has changed.
    if usual and usual.value == value and source in ("", usual.source):
        return usual
    return Figure(value, "referee")


def _value(key: Key, text: str) -> int | str:
    if key[1] == "talent":
        return pick("talent", text, TALENTS)
    may_be_no = key[1] in _MAY_BE_NO
    if text == NO and may_be_no:
        return NO
    low, high = _LIMITS.get(key[1], _USUAL_LIMITS)
    # Spreadsheets group thousands, and may write a whole number as 8.00.
    number = re.fullmatch(r"([0-9]{1,10}|[1-9][0-9]{0,2}(?:[,\s'][0-9]{3}){1,3})([.,]00?)?", text)
    if not (number and low <= (value := int(re.sub("[^0-9]", "", number[1]))) <= high):
        raise GrognardError(
            f"{', '.join(key)} must be a whole number from {low} to {high}"
            f"{', or no' * may_be_no}, not {quoted(text)}."
        )
    return value


def _check_whole(tables: Tables, places: dict[Key, str]) -> None:
    for (near, less), (far, more) in pairwise(tables.bands.items()):
        if more <= less:
            where = (
                places[far, "metres"] if tables.figures[far, "metres"].source == "referee" else ""
            )
            raise GrognardError(
                f"{where or places[near, 'metres']}{far} range ({more} m) must reach farther than "
                f"{near} range ({less} m)."
            )
    for count, item in enumerate((item for item, name in places if name == "talent"), 1):
        where = places[item, "talent"]
        if count > MOST_OWN_POWERS:
            raise GrognardError(f"{where}the tables hold {MOST_OWN_POWERS} powers of your own.")
        if (item, "level") not in places or (item, "cost") not in places:
            raise GrognardError(f"{where}{item} needs a row for its level and one for its cost.")
