"""The judge's public face: a position, and the result of orders given in it."""

from collections.abc import Iterable, Mapping
from functools import cached_property

from grognard.engine.errors import GrognardError, IllegalAction, SetupError, pick, quoted
from grognard.games.diplomacy import advice, judge
from grognard.games.diplomacy.board import ARMY, BUILT_IN, Board, Unit, built_in
from grognard.games.diplomacy.legality import vet
from grognard.games.diplomacy.options import Survey, other_orders
from grognard.games.diplomacy.orders import Order, exact
from grognard.games.diplomacy.reading import Reading, read_orders
from grognard.games.diplomacy.situation import (
    ADJUSTMENT,
    MOVEMENT,
    RETREAT,
    Situation,
    checked_phase,
    checked_unit,
    placed,
)
from grognard.games.diplomacy.variant import NEUTRAL
from grognard.games.diplomacy.verdicts import Played, Report


class Position:
    """One phase of a game. It never changes: `adjudicate` gives the next."""

    def __init__(self, situation: Situation) -> None:
        self.situation = situation

    @staticmethod
    def start(variant: str = "standard") -> "Position":
        return Position(opening(built_in(pick("variant", variant, BUILT_IN))))

    @staticmethod
    def from_units(
        units: Iterable[Iterable[str]],
        centers: Mapping[str, Iterable[str]] | None = None,
        phase: str | None = None,
        variant: str = "standard",
    ) -> "Position":
        """Centres that are not named belong to nobody. The phase is by default the first."""
        board = built_in(pick("variant", variant, BUILT_IN))
        phase = checked_phase(phase or f"S{board.variant.first_year}M")
        if phase.endswith(RETREAT):
            raise SetupError("A retreat phase follows from a movement phase. Begin with that.")
        if not isinstance(centers or {}, Mapping):
            raise SetupError('Centres are given by power, like {"England": ["lon"]}.')
        at, aboard = placed(board, [checked_unit(board, unit) for unit in units])
        return Position(
            Situation(board, phase, at, owners_of(board, centers or {}), board.homes, aboard)
        )

    @property
    def phase(self) -> str:
        return self.situation.phase

    @property
    def powers(self) -> tuple[str, ...]:
        return self.situation.board.powers

    @property
    def units(self) -> list[Unit]:
        """Without any that are dislodged. An army/fleet is two units in one province."""
        return sorted((*self.situation.at.values(), *self.situation.aboard.values()))

    @property
    def retreats(self) -> dict[Unit, list[str]]:
        """Where each dislodged unit can go."""
        waiting = sorted(self.situation.retreats.values())
        return {unit: list(each.options) for each in waiting for unit in each.units}

    @property
    def centers(self) -> dict[str, list[str]]:
        return by_power(self.situation.owners)

    @property
    def homes(self) -> dict[str, list[str]]:
        return by_power(self.situation.homes)

    @property
    def winner(self) -> str | None:
        return self.situation.winner

    def legal_orders(self, power: str) -> list[str]:
        now = self.situation
        power = now.board.power(power)
        if now.stage == MOVEMENT:
            return self.survey.orders(power)
        return [str(order) for order in other_orders(now, power)]

    @cached_property
    def survey(self) -> Survey:
        return Survey(self.situation)

    def adjudicate(self, orders: Mapping[str, Iterable[str]]) -> "Result":
        """A bad order is reported in the result, and ignored."""
        if not isinstance(orders, Mapping):
            raise SetupError('Orders are given by power, like {"England": ["F lon - nth"]}.')
        sheet = _OrderSheet(self.situation)
        for power, texts in orders.items():
            sheet.read(power, [texts] if isinstance(texts, str) else texts or ())
        sheet.strike_out_clashes()
        return Result(self, sheet.legal, judge.play(self.situation, sheet.legal), sheet.refused)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Position) and self._facts() == other._facts()

    def __hash__(self) -> int:
        return hash((self.phase, *self.units))

    def __repr__(self) -> str:
        return f"<Position {self.phase}: {len(self.units)} units>"

    def _facts(self) -> tuple[object, ...]:
        now = self.situation
        standing = now.at, now.aboard, now.retreats, now.owners, now.homes, now.tenures
        return now.board.variant, now.phase, standing


class Result:
    def __init__(
        self,
        before: Position,
        orders: Mapping[str, list[Order]],
        played: Played,
        refused: list[Report],
    ) -> None:
        self.before, self.position = before, Position(played.after)
        self.dislodged = played.dislodged
        self.refused = sorted(refused, key=str)
        self._orders, self._explain = orders, played.explain

    @cached_property
    def reports(self) -> list[Report]:
        """What became of every order and why, power by power, the refused ones too."""
        return sorted([*self._explain(), *self.refused], key=report_order)

    @cached_property
    def warnings(self) -> list[str]:
        """About legal orders that matched none of the power's own."""
        now = self.before.situation
        return sorted(
            f"{power}: {order.spelt(now.board.short)}: {doubt}"
            for power, own in self._orders.items()
            for order in own
            if (doubt := advice.warning(now, power, order, own))
        )

    def __str__(self) -> str:
        return "\n".join(map(str, self.reports))

    def __repr__(self) -> str:
        return f"<Result of {self.before.phase}: {len(self.refused)} orders refused>"


class _OrderSheet:
    """Everybody's orders, sorted into those that stand and those that are refused."""

    def __init__(self, now: Situation) -> None:
        self.now = now
        self.legal: dict[str, list[Order]] = {}
        self.refused: list[Report] = []

    def read(self, name: str, texts: Iterable[str]) -> None:
        board = self.now.board
        try:
            power = name if name in board.variant.powers else board.power(name)
        except GrognardError as error:
            self.refused += [_refusal(str(name), str(text), str(error)) for text in texts]
            return
        now, own = self.now, self.legal.setdefault(power, [])
        for text in map(str, texts):
            if order := exact(board, text):
                try:
                    own.append(vet(now, power, order, own))
                except IllegalAction as refusal:
                    self.refused.append(_refusal(power, text, str(refusal)))
            else:
                self._read_loosely(power, text)

    def _read_loosely(self, power: str, text: str) -> None:
        own = self.legal[power]
        for reading in read_orders(self.now.board, text):
            try:
                own.append(vetted(self.now, power, reading, own))
            except IllegalAction as refusal:
                self.refused.append(_refusal(power, reading.text, str(refusal)))

    def strike_out_clashes(self) -> None:
        """A unit with two different orders obeys neither, whichever was written first."""
        now, province_of = self.now, self.now.board.province_of
        for power, own in self.legal.items() if now.stage != ADJUSTMENT else ():
            if len({province_of[order.place] for order in own}) < len(own):
                own[:] = dict.fromkeys(own)
                void = [a for a in own if any(a != b and judge.clash(now.board, a, b) for b in own)]
                own[:] = [order for order in own if order not in void]
                why = "The unit has more than one order, so it obeys none."
                self.refused += [_refusal(power, a.spelt(now.board.short), why) for a in void]


def vetted(now: Situation, power: str, reading: Reading, earlier: list[Order]) -> Order:
    if reading.order is None:
        raise IllegalAction(reading.problem)
    if reading.power not in ("", power):
        raise IllegalAction(f"It is written as an order of {now.board.title(reading.power)}.")
    return vet(now, power, reading.order, earlier)


def opening(board: Board) -> Situation:
    units = [
        Unit(power, *unit.split(" "))
        for power in board.powers
        for unit in board.variant.powers[power].units
    ]
    if board.rules.garrisons:
        taken = {board.province_of[unit.place] for unit in units} | board.homes.keys()
        units += [Unit(NEUTRAL, ARMY, centre) for centre in board.centres if centre not in taken]
    at, _ = placed(board, units)
    return Situation(board, f"S{board.variant.first_year}M", at, board.homes, board.homes)


def owners_of(board: Board, centers: Mapping[str, Iterable[str]]) -> dict[str, str]:
    owners: dict[str, str] = {}
    for name, given in centers.items():
        power = board.power(name)
        for each in given.split() if isinstance(given, str) else given:
            centre = board.province_of.get(str(each).strip().lower())
            if centre is None or centre not in board.centres:
                raise SetupError(f"{quoted(each)} is not a supply centre.")
            if owners.setdefault(centre, power) != power:
                raise SetupError(f"{board.name(centre)} is given to two powers.")
    return owners


def by_power(holders: Mapping[str, str]) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for power, province in sorted((power, province) for province, power in holders.items()):
        found.setdefault(power, []).append(province)
    return found


def report_order(report: Report) -> tuple[bool, str, bool, str, str]:
    place = report.parsed.place if report.parsed else ""
    return report.power == NEUTRAL, report.power, not report.legal, place, str(report)


def _refusal(power: str, text: str, why: str) -> Report:
    return Report(power, text, False, f"ignored: {why}", legal=False)
