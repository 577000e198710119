"""Reading and playing a case file. crusadomacy_cases.txt explains its form."""

import re
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from grognard.engine.errors import GrognardError
from grognard.engine.files import decode_text
from grognard.games.diplomacy import Position
from grognard.games.diplomacy.board import board_of, built_in, scenario
from grognard.games.diplomacy.orders import exact
from grognard.games.diplomacy.position import owners_of
from grognard.games.diplomacy.situation import checked_phase, checked_unit

VARIANT = "crusadomacy"
SETUP = ("option", "units", "centres")
FACTS = ("units", "dislodged", "centres", "homes", "phase", "winner")


class CaseError(Exception):
    """A case is badly written, or did not turn out as it says."""


class Line(NamedTuple):
    where: str
    key: str
    value: object

    def error(self, problem):
        return CaseError(f"{self.where}: {problem}")


class Expected(NamedTuple):
    order: str
    outcome: str
    words: str


@dataclass
class Phase:
    line: Line
    orders: list[Line] = field(default_factory=list)
    facts: list[Line] = field(default_factory=list)


@dataclass
class Case:
    line: Line
    setup: dict[str, object] = field(default_factory=dict)
    phases: list[Phase] = field(default_factory=list)

    @property
    def number(self):
        return self.line.value.split()[0]


# Reading


def read_cases(path: Path) -> list[Case]:
    cases = []
    for where, text in _lines(path):
        key, colon, value = (part.strip() for part in text.partition(":"))
        try:
            if not (colon and value):
                raise GrognardError("A line is a key, a colon and a value.")
            _add(cases, Line(where, key, value))
        except GrognardError as error:
            raise CaseError(f"{where}: {error}") from None
    for case in cases:
        if not any(phase.orders or phase.facts for phase in case.phases):
            raise case.line.error("This case expects nothing.")
    return cases


def _lines(path):
    lines = []
    for number, whole in enumerate(decode_text(path.read_bytes()).splitlines(), 1):
        text = whole.partition("#")[0].rstrip()
        if text[:1].isspace() and lines:
            lines[-1][1] += text
        elif text:
            lines.append([f"{path.name}, line {number}", text])
    return lines


def _add(cases, line):
    key = line.key.lower()
    if key == "case":
        if any(case.number == Case(line).number for case in cases):
            raise GrognardError(f"There is a case {Case(line).number} already.")
        cases.append(Case(line))
        return
    if not cases:
        raise GrognardError("The first line is 'case:', with a number and a title.")
    case, fact = cases[-1], key.removeprefix("then ")
    if key == "phase":
        case.phases.append(Phase(line._replace(value=checked_phase(line.value))))
    elif key in SETUP:
        if case.phases or key in case.setup:
            raise GrognardError(f"'{key}:' comes once, before the first phase.")
        case.setup[key] = _VALUES[key](line.value)
    elif not case.phases:
        raise GrognardError(f"'{line.key}:' is not one of {', '.join(SETUP)} or phase.")
    elif fact != key:
        if fact not in FACTS:
            raise GrognardError(f"'then' is followed by one of {', '.join(FACTS)}.")
        case.phases[-1].facts.append(Line(line.where, fact, _VALUES[fact](line.value)))
    else:
        case.phases[-1].orders.append(Line(line.where, _power(line.key), _expected(line.value)))


def _power(name):
    return built_in(VARIANT).power(name)


def _units(text):
    units = []
    for part in text.split(";") if text != "none" else ():
        found = re.fullmatch(r"\s*(.+?)\s+((?:A|F|A/F) .*)", part)
        if not found:
            raise GrognardError(f"Write units like 'England A york, F lond', not '{part.strip()}'.")
        for piece in found[2].split(","):
            kinds, _, place = piece.strip().partition(" ")
            units += [
                checked_unit(built_in(VARIANT), (found[1], kind, place))
                for kind in kinds.split("/")
            ]
    return sorted(units)


def _centres(text):
    centres = {}
    for part in text.split(";"):
        found = re.fullmatch(r"\s*((?:[A-Z]\w*\s+)+)(.*)", part)
        if not found:
            raise GrognardError(f"Write centres like 'England lond york', not '{part.strip()}'.")
        centres[_power(found[1])] = sorted(set(found[2].split()) - {"none"})
    owners_of(built_in(VARIANT), centres)
    return centres


def _option(text):
    if text != "eliminate_at_sea":
        raise GrognardError("The only option is eliminate_at_sea.")
    return True


def _expected(text):
    found = re.fullmatch(r"(.+?)\s*=\s*(works|fails|refused)(?::\s*(.+))?", text)
    if not found:
        raise GrognardError("An order ends with '= works', '= fails' or '= refused'.")
    if not exact(built_in(VARIANT), found[1]):
        raise GrognardError(f"'{found[1]}' is not the exact spelling of an order.")
    return Expected(found[1], found[2], found[3] or "")


_VALUES = {
    "option": _option,
    "units": _units,
    "dislodged": _units,
    "centres": _centres,
    "homes": _centres,
    "phase": checked_phase,
    "winner": lambda text: None if text == "none" else _power(text),
}


# Playing


def play(case: Case, *, backwards: bool = False) -> None:
    """Raises CaseError at the first line that is not borne out. Winter is never read backwards."""
    position = _opening(case)
    for phase in case.phases:
        position = _wait_for(phase.line, position)
        orders = {}
        is_backwards = backwards and not position.phase.endswith("A")
        for line in phase.orders[:: -1 if is_backwards else 1]:
            orders.setdefault(line.key, []).append(line.value.order)
        result = position.adjudicate(orders)
        for line in phase.orders:
            _check_order(line, result)
        for line in phase.facts:
            _check_fact(line, result)
        position = result.position


def _opening(case):
    units, centres = case.setup.get("units", ()), case.setup.get("centres")
    try:
        now = Position.from_units(units, centres, case.phases[0].line.value, VARIANT).situation
    except GrognardError as error:
        raise case.line.error(error) from None
    board = board_of(scenario(VARIANT).data, may_eliminate="option" in case.setup)
    return Position(replace(now, board=board))


def _wait_for(line, position):
    def date(phase):
        return int(phase[1:-1]), "SFW".index(phase[0]), phase[-1]

    while date(position.phase) < date(line.value):
        position = position.adjudicate({}).position
    if position.phase != line.value:
        raise line.error(f"{line.value} is not played. The game has come to {position.phase}.")
    return position


def _check_order(line, result):
    report, (order, expected, words) = _report(line, result), line.value
    outcome = "refused" if not report.legal else "works" if report.succeeded else "fails"
    if outcome != expected or words not in report.reason:
        raise line.error(f"Expected '{order}' to be {expected!r}, not {outcome!r}: {report.reason}")


def _report(line, result):
    """The judge may have corrected a letter or a coast, so failing the text we go by province."""
    board, text = result.before.situation.board, line.value.order
    own = [report for report in result.reports if report.power == line.key]
    for report in own:
        if report.order.lower() == text.lower():
            return report
    order = exact(board, text)
    alike = (
        report
        for report in own
        if (heard := report.parsed)
        and (heard.verb, heard.place.partition("/")[0])
        == (order.verb, order.place.partition("/")[0])
    )
    if report := next(alike, None):
        return report
    raise line.error(f"Nothing was reported of '{text}'.")


def _check_fact(line, result):
    after = result.position
    if line.key in ("centres", "homes"):
        held = after.centers if line.key == "centres" else after.homes
        found = {power: held.get(power, []) for power in line.value}
    else:
        found = getattr(result if line.key == "dislodged" else after, line.key)
    if found != line.value:
        raise line.error(f"Expected {line.key} {_shown(line.value)}, but found {_shown(found)}.")


def _shown(value):
    return (", ".join(map(" ".join, value)) if isinstance(value, list) else value) or "none"
