"""A position from its text. Names are read as they are in orders."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import NamedTuple

from grognard.engine.errors import GrognardError, SetupError, quoted
from grognard.engine.game import Scenario
from grognard.games.diplomacy.board import ARMY, ARMY_FLEET, FLEET, Board, Unit
from grognard.games.diplomacy.game import GAME
from grognard.games.diplomacy.reading import LONGEST_TEXT
from grognard.games.diplomacy.reading.cursor import Cursor, Unreadable
from grognard.games.diplomacy.reading.pasted import split_comment
from grognard.games.diplomacy.reading.words import COLON, DASH, MOVES, TOWARDS, tidy, words_of
from grognard.games.diplomacy.seasons import years_to_adopt
from grognard.games.diplomacy.situation import (
    RETREAT,
    Retreat,
    Situation,
    Tenure,
    checked_unit,
    placed,
)
from grognard.games.diplomacy.variant import NEUTRAL
from grognard.workshop.judge.phases import read_phase
from grognard.workshop.judge.setting import Setting, board_for

_SPELLINGS = {
    "variant": "variant|scenario",
    "option": "options?",
    "phase": "phase|turn|season",
    "winner": "winner",
    "units": "units?",
    "dislodged": "dislodged",
    "homes": r"homes?(?:\s+cent(?:re|er)s?)?",
    "centres": r"(?:supply\s+)?cent(?:re|er)s?|scs?",
    "tenure": "tenures?",
}
_LABEL = re.compile(
    r"[\W_]*+(?:"
    + "|".join(f"(?P<{label}>{spellings})" for label, spellings in _SPELLINGS.items())
    + r")[\s*_]*+[:=][\s*_]*+",
    re.IGNORECASE,
)
_HEAD = ("variant", "option", "phase", "winner")


class _Line(NamedTuple):
    number: int
    label: str
    text: str


def is_position(text: str) -> bool:
    """Rather than orders, which may have a "Phase:" too."""
    labels = {line.label for line in _lines(text)}
    return "variant" in labels or {"phase", "units"} <= labels or {"units", "centres"} <= labels


def read_position(
    text: str,
    source: str,
    scenario: Scenario | None = None,
    options: Mapping[str, str] | None = None,
) -> Setting:
    """Raises SetupError, with the line. `options` prevail over any in the text."""
    if len(text) > LONGEST_TEXT:
        raise SetupError(f"{source}: a position may be at most {LONGEST_TEXT:,} characters.")
    head: dict[str, _Line] = {}
    lines = list(_lines(text))
    for line in lines:
        if line.label in _HEAD and head.setdefault(line.label, line) is not line:
            raise SetupError(f"{source}, line {line.number}: the {line.label} is given twice.")
    with _blaming(source, head.get("variant")):
        scenario = _scenario(head["variant"].text if "variant" in head else "", scenario)
    with _blaming(source, head.get("option")):
        key, _, value = head["option"].text.partition("=") if "option" in head else ("", "", "")
        board = board_for(scenario, {key.strip(): value.strip() or "yes"} if key else {})
    board = board_for(scenario, options) if options else board
    with _blaming(source, head.get("phase")):
        if "phase" not in head:
            raise SetupError(f"Give the phase, such as 'Phase: Spring {board.variant.first_year}'.")
        if not (phase := read_phase(head["phase"].text)):
            raise SetupError("A phase is like 'Spring 1901', 'Fall 1901, retreats' or 'W1901A'.")
    with _blaming(source, head.get("winner")):
        winner = board.power(head["winner"].text) if "winner" in head else None
    draft = _Draft(board, source)
    for line in lines:
        if line.label not in _HEAD:
            with _blaming(source, line):
                draft.read(line)
    now = draft.situation(phase, winner)
    with _blaming(source, head["phase"]):
        if now.stage == RETREAT and not now.retreats:
            raise SetupError("It is a retreat phase, but no unit is listed as dislodged.")
        if now.stage != RETREAT and now.retreats:
            raise SetupError("There are dislodged units, so it must be a retreat phase.")
    return Setting(scenario, now)


def _lines(text: str) -> Iterator[_Line]:
    for number, whole in enumerate(text.splitlines(), 1):
        line = tidy(whole).strip()
        found = _LABEL.match(line) if not line.startswith("#") else None
        if not found or found.lastgroup != "variant":  # a title may have a # in it
            line = split_comment(line)[0]
        if found:
            yield _Line(number, found.lastgroup or "", line[found.end() :].strip())
        elif any(word.text.isalnum() for word in words_of(line)):
            yield _Line(number, "", line)


@contextmanager
def _blaming(source: str, line: _Line | None) -> Iterator[None]:
    try:
        yield
    except GrognardError as error:
        raise SetupError(f"{source}{f', line {line.number}' if line else ''}: {error}") from None


def _scenario(name: str, given: Scenario | None) -> Scenario:
    """A position names its variant, but never a file to open."""
    wanted = [word.text for word in words_of(split_comment(name)[0])]
    for each in [given] if given else GAME.scenarios.values():
        if not name or wanted == [word.text for word in words_of(split_comment(each.name)[0])]:
            return each
    if given:
        raise SetupError(f"This position is of {quoted(name)}, not of {quoted(given.name)}.")
    known = " or ".join(GAME.scenarios)
    raise SetupError(f"The variant {quoted(name)} is not {known}. Give its file as the scenario.")


class _Draft:
    """The powers' lines so far."""

    def __init__(self, board: Board, source: str) -> None:
        self.board, self.source = board, source
        self.power, self.label = "", ""
        self.units: dict[str, list[Unit]] = {}
        self.dislodged: dict[str, tuple[list[Unit], list[str], _Line]] = {}
        self.holders: dict[str, dict[str, str]] = {"centres": {}, "homes": {}}
        self.listed: set[tuple[str, str]] = set()
        """Which powers have a line of centres, and which a line of homes."""
        self.tenures: dict[str, tuple[Tenure, _Line]] = {}

    def read(self, line: _Line) -> None:
        """A line with no label is a power's name, or goes on from the line before."""
        words = Cursor(self.board, line.text)
        self.label = line.label or self.label
        _skip_joins(words)
        if not line.label and (power := words.power()):
            if words.peek() in ("", COLON, DASH) or words.sees_kind():
                self.power, self.label = power, "units"
            else:
                words.at = 0
        if not self.power:
            powers = ", ".join(self.board.powers)
            raise SetupError(
                f"{quoted(line.text)} is under no power's name. Choose from: {powers}."
            )
        if self.power == NEUTRAL and self.label != "units":
            raise SetupError("The neutrals have only units.")
        self.listed.add((self.label, self.power))
        try:
            while _skip_joins(words):
                self._item(words, line)
        except Unreadable as fault:
            raise SetupError(fault.explained(self.board)) from None

    def _item(self, words: Cursor, line: _Line) -> None:
        if self.label == "units":
            units = self._units(words)
            there = self.units.setdefault(self.board.province_of[units[0].place], [])
            there += units
            if len(there) > 1 or not self.board.rules.army_fleets:
                placed(self.board, there)
        elif self.label == "dislodged":
            self._retreat(words, line)
        elif self.label == "tenure":
            centre, years = self._centre(words), words.peek()
            if not re.fullmatch("[0-9]{1,2}", years) or not int(years):
                raise SetupError(f"Give the years, such as '{self.board.short(centre)} 1'.")
            words.at += 1
            words.take({"year", "years"})
            if centre in self.tenures:
                raise SetupError(f"The tenure of {self.board.name(centre)} is given twice.")
            self.tenures[centre] = Tenure(self.power, int(years)), line
        else:
            centre = self._centre(words)
            if (other := self.holders[self.label].setdefault(centre, self.power)) != self.power:
                raise SetupError(f"{self.board.name(centre)} is given to {other} as well.")

    def _units(self, words: Cursor) -> list[Unit]:
        kind, place = words.unit(any_coast=False)
        if not kind:
            raise SetupError(f"Say whether the unit in {self.board.name(place)} is A or F.")
        if kind == ARMY_FLEET and not self.board.rules.army_fleets:
            raise SetupError("This game has no army/fleets.")
        kinds = (ARMY, FLEET) if kind == ARMY_FLEET else (kind,)
        return [checked_unit(self.board, (self.power, each, place)) for each in kinds]

    def _centre(self, words: Cursor) -> str:
        centre = self.board.province_of[words.place(any_coast=True)]
        if centre not in self.board.centres:
            raise SetupError(f"{self.board.name(centre)} is not a supply centre.")
        return centre

    def _retreat(self, words: Cursor, line: _Line) -> None:
        units, options = self._units(words), []
        for filler in ({"may", "can"}, MOVES, TOWARDS, {COLON}):
            words.take(filler)
        while _skip_joins(words) and not words.sees_kind():
            options.append(words.place())
        if not options:
            raise SetupError("Say where it may retreat, as in 'Dislodged: A Mun to Boh, Sil'.")
        province = self.board.province_of[units[0].place]
        others, theirs, _ = self.dislodged.get(province, ([], options, line))
        if set(theirs) != set(options):
            raise SetupError("The parts of an army/fleet retreat together, to the same places.")
        self.dislodged[province] = [*others, *units], list(dict.fromkeys(options)), line

    def situation(self, phase: str, winner: str | None) -> Situation:
        board = self.board
        with _blaming(self.source, None):
            at, aboard = placed(board, [unit for there in self.units.values() for unit in there])
        owners, homes = (
            {c: power for c, power in board.homes.items() if (label, power) not in self.listed}
            | self.holders[label]
            for label in ("centres", "homes")
        )
        retreats = {}
        for province, (units, options, line) in self.dislodged.items():
            with _blaming(self.source, line):
                retreats[province] = self._checked_retreat(province, units, options, at)
        tenures = {centre: tenure for centre, (tenure, _) in self.tenures.items()}
        now = Situation(board, phase, at, owners, homes, aboard, retreats, tenures, winner)
        for centre, (tenure, line) in self.tenures.items():
            with _blaming(self.source, line):
                if homes.get(centre) == tenure.power or not (needed := years_to_adopt(now, centre)):
                    raise SetupError(f"No years are counted for {board.name(centre)}.")
                if tenure.years >= needed:
                    raise SetupError(f"After {needed} years, list {board.name(centre)} in Homes.")
        return now

    def _checked_retreat(
        self, province: str, units: list[Unit], options: list[str], occupied: Mapping[str, Unit]
    ) -> Retreat:
        board = self.board
        at, aboard = placed(board, units)
        unit, piece = at[province], (*aboard.values(), at[province])
        for option in options:
            if option not in board.steps(unit.kind, unit.place):
                steps = ", ".join(map(board.short, board.steps(unit.kind, unit.place)))
                raise SetupError(f"{board.name(option)} is out of its reach, which is {steps}.")
            if board.province_of[option] in occupied:
                raise SetupError(f"It cannot retreat to {board.name(option)}, which is occupied.")
        commander = (unit if province in board.seas else piece[0]).power
        kind = ARMY_FLEET if aboard else unit.kind
        return Retreat(commander, kind, unit.place, piece, tuple(options))


def _skip_joins(words: Cursor) -> bool:
    """To the next item of a list, if there is one."""
    words.cross()
    while words.take({"and", "or", "none", DASH, COLON}):
        words.cross()
    return words.more
