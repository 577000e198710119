"""Where everything stands in one phase."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from grognard.engine.errors import SetupError, quoted
from grognard.games.diplomacy import convoys
from grognard.games.diplomacy.board import ARMY, ARMY_FLEET, FLEET, Board, Unit
from grognard.games.diplomacy.variant import NEUTRAL

MOVEMENT, RETREAT, ADJUSTMENT = "M", "R", "A"
SPRING, FALL, WINTER = "S", "F", "W"
_SEASONS = {SPRING: "Spring", FALL: "Fall", WINTER: "Winter"}


class Retreat(NamedTuple):
    """A dislodged unit, or the two of an army/fleet, and the places that it can go."""

    power: str
    kind: str
    place: str
    units: tuple[Unit, ...]
    options: tuple[str, ...]


class Tenure(NamedTuple):
    """A centre on its way to becoming one of its occupier's home centres."""

    power: str
    years: int


@dataclass(eq=False)
class Situation:
    """Never changed once made. Everything is keyed by province."""

    board: Board
    phase: str
    at: dict[str, Unit]
    """For an army/fleet, its fleet."""
    owners: dict[str, str]
    homes: dict[str, str]
    aboard: dict[str, Unit] = field(default_factory=dict)
    """The army of each army/fleet."""
    retreats: dict[str, Retreat] = field(default_factory=dict)
    tenures: dict[str, Tenure] = field(default_factory=dict)
    winner: str | None = None

    def __post_init__(self) -> None:
        self.season, self.year, self.stage = self.phase[0], int(self.phase[1:-1]), self.phase[-1]
        self._passages: dict[str, dict[str, convoys.Passage]] = {}

    def commander(self, province: str) -> str:
        """Who orders the piece there. A mixed army/fleet is its army's on land."""
        if province in self.aboard and province not in self.board.seas:
            return self.aboard[province].power
        return self.at[province].power

    def kind(self, province: str) -> str:
        return ARMY_FLEET if province in self.aboard else self.at[province].kind

    def is_mixed(self, province: str) -> bool:
        return province in self.aboard and self.aboard[province].power != self.at[province].power

    def label(self, province: str) -> str:
        return f"{self.kind(province)} {self.board.short(self.at[province].place)}"

    def units_in(self, province: str) -> tuple[Unit, ...]:
        unit = self.at[province]
        return (self.aboard[province], unit) if province in self.aboard else (unit,)

    def occupier(self, province: str) -> str | None:
        """The power that a centre would go to."""
        unit = self.aboard.get(province) or self.at.get(province)
        return unit.power if unit and unit.power != NEUTRAL else None

    def passages(self, province: str) -> dict[str, convoys.Passage]:
        """Where an army there could be convoyed."""
        if province not in self._passages:
            fleets = () if self.board.rules.army_fleets else self.at
            self._passages[province] = convoys.passages(self.board, province, fleets)
        return self._passages[province]

    @cached_property
    def pieces(self) -> dict[str, list[str]]:
        """By power, the provinces whose pieces it commands."""
        found: dict[str, list[str]] = {power: [] for power in (*self.board.powers, NEUTRAL)}
        for province in sorted(self.at):
            found[self.commander(province)].append(province)
        return found

    @cached_property
    def unit_counts(self) -> Counter[str]:
        return Counter(unit.power for unit in (*self.at.values(), *self.aboard.values()))

    @cached_property
    def centre_counts(self) -> Counter[str]:
        return Counter(self.owners.values())

    def control(self) -> Counter[str]:
        """The centres that each power would own if this were the end of Fall."""
        holders = (self.occupier(each) or self.owners.get(each) for each in self.board.centres)
        return Counter(filter(None, holders))

    def building_sites(self, power: str) -> list[str]:
        return sorted(
            home
            for home, whose in self.homes.items()
            if whose == power and self.owners.get(home) == power and home not in self.at
        )

    def adjustment(self, power: str) -> int:
        """How many units it may build or, below zero, must remove."""
        spare = self.centre_counts[power] - self.unit_counts[power]
        return min(spare, len(self.building_sites(power))) if spare > 0 else spare

    @cached_property
    def powers_to_order(self) -> tuple[str, ...]:
        powers = self.board.powers
        if self.stage == MOVEMENT:
            return tuple(power for power in powers if self.pieces[power])
        if self.stage == RETREAT:
            retreating = {retreat.power for retreat in self.retreats.values()}
            return tuple(power for power in powers if power in retreating)
        return tuple(power for power in powers if self.adjustment(power))

    def survivors(self) -> tuple[str, ...]:
        alive = {*self.owners.values(), *self.unit_counts}
        alive.update(unit.power for each in self.retreats.values() for unit in each.units)
        return tuple(power for power in self.board.powers if power in alive)


def phase_name(phase: str) -> str:
    """Such as "Spring 1901", or "Spring 1901, retreats"."""
    return f"{_SEASONS[phase[0]]} {phase[1:-1]}{', retreats' * (phase[-1] == RETREAT)}"


def checked_phase(phase: object) -> str:
    text = str(phase).strip().upper()
    if not re.fullmatch("[SF][1-9][0-9]{0,3}[MR]|W[1-9][0-9]{0,3}A", text):
        raise SetupError(f"A phase is written like S1901M, F1901R or W1901A, not {quoted(phase)}.")
    return text


def checked_unit(board: Board, given: object) -> Unit:
    parts = list(given) if isinstance(given, Iterable) and not isinstance(given, str) else [given]
    if len(parts) != len(Unit._fields):
        raise SetupError(f"A unit is a power, a type and a place, not {quoted(given)}.")
    whose, kind, place = (str(part).strip() for part in parts)
    power = NEUTRAL if whose.lower() == NEUTRAL.lower() else board.power(whose)
    kind, place = kind.upper(), place.lower()
    if kind not in (ARMY, FLEET):
        raise SetupError(f"A unit's type is A or F, not {quoted(kind)}.")
    if place not in board.province_of:
        raise SetupError(f"There is no province or coast {quoted(place)}.")
    if kind == ARMY:
        return Unit(power, kind, board.province_of[place])
    if place not in board.fleet:
        coasts = " or ".join(board.berths[place])
        why = f"needs its coast: {coasts}" if coasts else "would be inland"
        raise SetupError(f"A fleet in {board.name(place)} {why}.")
    return Unit(power, kind, place)


def placed(board: Board, units: Iterable[Unit]) -> tuple[dict[str, Unit], dict[str, Unit]]:
    """The units as `at` and `aboard`. Raises SetupError if they could not stand so."""
    at: dict[str, Unit] = {}
    aboard: dict[str, Unit] = {}
    for unit in sorted(units, key=lambda unit: unit.kind == ARMY):
        province = board.province_of[unit.place]
        if province not in at:
            if unit.kind == ARMY and province in board.seas:
                raise SetupError(f"An army cannot be alone at sea, in {board.name(province)}.")
            at[province] = unit
        elif (
            board.rules.army_fleets
            and (unit.kind, at[province].kind) == (ARMY, FLEET)
            and province not in aboard
            and NEUTRAL not in (unit.power, at[province].power)
        ):
            aboard[province] = unit
        else:
            raise SetupError(f"There are too many units in {board.name(province)}.")
    return at, aboard
