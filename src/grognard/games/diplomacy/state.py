"""A game of Diplomacy as it is stored and shown. Nothing but the orders being written is secret."""

from dataclasses import dataclass, field, replace
from typing import Annotated

from grognard.engine.codec import Between
from grognard.engine.errors import DataError, GrognardError
from grognard.games.diplomacy.board import ARMY_FLEET, Board
from grognard.games.diplomacy.orders import Order, exact
from grognard.games.diplomacy.position import by_power, owners_of
from grognard.games.diplomacy.situation import (
    RETREAT,
    Retreat,
    Situation,
    Tenure,
    checked_phase,
    checked_unit,
    placed,
)

# A power, a type and a place.
Units = tuple[tuple[str, ...], ...]


@dataclass(frozen=True)
class Dislodged:
    power: str
    """Who orders the retreat."""
    units: Annotated[Units, Between(1, 2)]
    options: Annotated[tuple[str, ...], Between(1, 100)]


@dataclass(frozen=True)
class Held:
    power: str
    years: Annotated[int, Between(1, 20)]


@dataclass(frozen=True)
class Verdict:
    phase: str
    power: str
    order: str
    succeeded: bool


@dataclass
class State:
    phase: str
    units: Units
    centers: dict[str, list[str]]
    homes: dict[str, list[str]]
    retreats: dict[str, Dislodged] = field(default_factory=dict)
    tenures: dict[str, Held] = field(default_factory=dict)
    winner: str | None = None
    results: tuple[Verdict, ...] = ()
    """Of the latest movement phase, and of any phases since."""
    counts: dict[str, dict[str, Annotated[int, Between(0, 1000)]]] = field(default_factory=dict)
    """Each power's centres, by year."""

    def copy(self) -> "State":
        """Fields are replaced, and never changed in place."""
        return replace(self)


@dataclass
class View(State):
    seat: str | None = None
    orders: tuple[str, ...] = ()
    """The seat's own, as written so far."""


@dataclass(frozen=True, slots=True)
class Orders:
    """An action: one order, or several that were written together."""

    orders: tuple[Order, ...]

    def __str__(self) -> str:
        return "; ".join(map(str, self.orders))


def stored(now: Situation) -> State:
    return State(
        now.phase,
        tuple(sorted((*now.at.values(), *now.aboard.values()))),
        by_power(now.owners),
        by_power(now.homes),
        {code: Dislodged(r.power, r.units, r.options) for code, r in sorted(now.retreats.items())},
        {code: Held(*tenure) for code, tenure in sorted(now.tenures.items())},
        now.winner,
    )


def situation_of(board: Board, state: State) -> Situation:
    """Raises DataError if the state could not have come about."""
    try:
        at, aboard = placed(board, [checked_unit(board, unit) for unit in state.units])
        now = Situation(
            board,
            checked_phase(state.phase),
            at,
            owners_of(board, state.centers),
            owners_of(board, state.homes),
            aboard,
            {code: _retreat(board, code, each) for code, each in state.retreats.items()},
            {code: Tenure(board.power(t.power), t.years) for code, t in state.tenures.items()},
            state.winner and board.power(state.winner),
        )
    except GrognardError as error:
        raise DataError(str(error).rstrip(".")) from None
    if (now.stage == RETREAT) != bool(now.retreats):
        raise DataError("must be there in a retreat phase, and only then", "retreats")
    if any(board.province_of[to] in at for each in now.retreats.values() for to in each.options):
        raise DataError("lead to a province that is occupied", "retreats")
    if not now.tenures.keys() <= set(board.centres):
        raise DataError("are only for centres", "tenures")
    if not all(exact(board, verdict.order) for verdict in state.results):
        raise DataError("hold something that is not an order", "results")
    return now


def _retreat(board: Board, province: str, dislodged: Dislodged) -> Retreat:
    at, aboard = placed(board, [checked_unit(board, unit) for unit in dislodged.units])
    if at.keys() != {province}:
        raise GrognardError("A retreating unit is not where it is listed.")
    unit = at[province]
    if not set(dislodged.options) <= set(board.steps(unit.kind, unit.place)):
        raise GrognardError(f"A unit in {board.name(province)} could not retreat so far.")
    kind, units = ARMY_FLEET if aboard else unit.kind, (*aboard.values(), unit)
    return Retreat(board.power(dislodged.power), kind, unit.place, units, dislodged.options)
