"""A sheet is a heading and a list of entries. All else is worked out by making them again."""

import os
from collections.abc import Iterable, Mapping
from pathlib import Path

from grognard.engine.codec import Json
from grognard.engine.dice import new_seed
from grognard.engine.errors import GrognardError, pick, quoted
from grognard.engine.files import decode_text, write_text
from grognard.workshop import spreadsheet
from grognard.workshop.psionics.amending import set_value
from grognard.workshop.psionics.body import CHARACTERISTICS, Body
from grognard.workshop.psionics.dice import Dice
from grognard.workshop.psionics.entries import LONGEST_ENTRY, Entry, make_entry
from grognard.workshop.psionics.psionic import Psionic
from grognard.workshop.psionics.tables import BASE, BURKE, TALENTS
from grognard.workshop.psionics.tables_file import as_line, read_tables
from grognard.workshop.psionics.uses import read_use
from grognard.workshop.psionics.verdicts import Verdict, judge
from grognard.workshop.psionics.view import view
from grognard.workshop.time_chart.clock import tidy_label

FORMAT, VERSION = "grognard psionics", 1
LARGEST_SHEET = 128 * 1024
MOST_ENTRIES = 3000
LONGEST_NAME = 40
_NEEDED = ("name", "rules", "seed")
_HEADING = (*_NEEDED, "age", *CHARACTERISTICS, "weight", "gear", "mastery", "rating", *TALENTS)


class Sheet:
    def __init__(self, heading: Mapping[str, str], places: Mapping[str, str] | None = None) -> None:
        self.heading = {key: " ".join(heading[key].split()) for key in _HEADING if key in heading}
        self.psionic = _opening(self.heading, places or {})
        self.entries: list[Entry] = []

    def do(self, entry: str, rolls: Iterable[int | str] = ()) -> list[str]:
        """Makes an entry, with the player's own dice if he gives them, and tells what happened."""
        dice = " ".join(map(str, rolls)).strip()
        before = len(self.entries)
        try:
            self.append(f"{entry} rolled {dice}" if dice else entry)
            if len(self.text().encode()) > LARGEST_SHEET:
                raise GrognardError(_full(f"{LARGEST_SHEET // 1024} kB"))
        except GrognardError:
            self._go_back_to(before)
            raise
        return [note.text for note in self.entries[-1].notes]

    def append(self, line: str) -> None:
        if len(self.entries) >= MOST_ENTRIES:
            raise GrognardError(_full(f"{MOST_ENTRIES:,} entries"))
        self.entries.append(make_entry(self.psionic, line))

    def check(self, use: str) -> Verdict:
        if len(use) > LONGEST_ENTRY:
            raise GrognardError(f"A use may have at most {LONGEST_ENTRY:,} characters.")
        return judge(self.psionic, read_use(self.psionic, use))

    def undo(self) -> str:
        """Takes back the last entry, and gives its wording."""
        if not self.entries:
            raise GrognardError("There is nothing to undo.")
        last = self.entries[-1]
        self._go_back_to(len(self.entries) - 1)
        return last.wording

    def _go_back_to(self, count: int) -> None:
        self.psionic = _opening(self.heading, {})
        self.entries = [make_entry(self.psionic, entry.line) for entry in self.entries[:count]]

    def use_tables(self, path: str | os.PathLike[str]) -> list[str]:
        return self.do(f"tables {as_line(read_tables(Path(path)))}")

    def view(self) -> Json:
        return view(self.psionic, self.entries)

    def text(self) -> str:
        heading = [f"{key}: {value}" for key, value in self.heading.items()]
        return "\n".join([f"{FORMAT} {VERSION}", *heading, "", *(e.line for e in self.entries), ""])

    def save(self, path: str | os.PathLike[str]) -> None:
        try:
            write_text(Path(path).expanduser(), self.text())
        except OSError as error:
            raise GrognardError(f"{path}: cannot be written: {error.strerror}.") from None


def _full(limit: str) -> str:
    return f"A sheet holds {limit}. Begin a new one with this one's rating and talents."


def _opening(heading: Mapping[str, str], places: Mapping[str, str]) -> Psionic:
    psionic = Psionic("", BASE, Dice(""), Body.of(7, 7, 7))
    for key, value in heading.items():
        try:
            if key == "name":
                psionic.name = tidy_label(value, LONGEST_NAME)
            elif key == "rules":
                psionic.rules = pick("set of rules called", value, (BASE, BURKE))
            elif key != "seed":
                set_value(psionic, key, value.lower())
            elif 0 < len(value) <= 100 and value.isprintable():
                psionic.dice = Dice(value)
            else:
                raise GrognardError("A seed has 1 to 100 printable characters.")
        except GrognardError as error:
            raise GrognardError(f"{places.get(key, '')}{error}") from None
    return psionic


def new_sheet(
    name: str, *, rules: str = BASE, seed: int | str | None = None, **known: float | str | None
) -> Sheet:
    """`known` is any of the heading's other values, such as age=22 or telepathy=5."""
    heading = {"name": name, "rules": rules, "seed": new_seed()[:12] if seed is None else str(seed)}
    for key, value in known.items():
        if value is not None:
            written = ("no", "yes")[value] if isinstance(value, bool) else str(value)
            heading[pick("heading", key, _HEADING)] = written
    return Sheet(heading)


def load_sheet(path: str | os.PathLike[str]) -> Sheet:
    content = spreadsheet.read_bytes(Path(path), LARGEST_SHEET)
    return sheet_from(decode_text(content), str(path))


def sheet_from(text: str, source: str) -> Sheet:
    numbered = [(n, " ".join(line.split())) for n, line in enumerate(text.split("\n"), 1)]
    lines = [(f"{source}, line {n}: ", line) for n, line in numbered if line[:1] not in ("", "#")]
    start, first = lines.pop(0) if lines else (f"{source}, line 1: ", "")
    if not first.lower().startswith(f"{FORMAT} "):
        raise GrognardError(f"{start}a psionic's sheet begins '{FORMAT} {VERSION}'.")
    if (version := first[len(FORMAT) + 1 :]) != str(VERSION):
        raise GrognardError(f"{start}this Grognard reads version {VERSION}, not {quoted(version)}.")
    heading, places = {}, {}
    while lines and lines[0][1].partition(":")[0].strip().isalpha() and ":" in lines[0][1]:
        where, line = lines.pop(0)
        key, _, value = line.partition(":")
        try:
            if (key := pick("heading", key, _HEADING)) in heading:
                raise GrognardError(f"The heading gives {key} twice.")
        except GrognardError as error:
            raise GrognardError(f"{where}{error}") from None
        heading[key], places[key] = value, where
    if missing := [key for key in _NEEDED if key not in heading]:
        where = lines[0][0] if lines else start
        raise GrognardError(f"{where}the heading has no line '{missing[0]}: ...'.")
    sheet = Sheet(heading, places)
    for where, line in lines:
        try:
            sheet.append(line)
        except GrognardError as error:
            raise GrognardError(f"{where}{error}") from None
    return sheet
