"""Diplomacy as the engine plays it."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from grognard.engine.dice import Dice
from grognard.engine.errors import IllegalAction, quoted
from grognard.engine.events import Referee
from grognard.engine.rules import Outcome, Preview, Rules
from grognard.games.diplomacy import judge, telling
from grognard.games.diplomacy.board import Board
from grognard.games.diplomacy.legality import vet
from grognard.games.diplomacy.options import other_orders
from grognard.games.diplomacy.orders import Order, exact
from grognard.games.diplomacy.position import Position, opening, report_order, vetted
from grognard.games.diplomacy.reading import Reading, read_orders
from grognard.games.diplomacy.situation import ADJUSTMENT, MOVEMENT, WINTER, Situation, phase_name
from grognard.games.diplomacy.state import Orders, State, Verdict, View, situation_of, stored

_PHASES = {"M": "movement", "R": "retreats", "A": "adjustments"}
_MOST_FAULTS_TOLD = 5


class DiplomacyRules(Rules[State, View, Orders]):
    state_type = State
    has_secrets = True

    def __init__(self, board: Board, last_year: int) -> None:
        self.board, self.last_year = board, last_year
        self.powers = {power.lower(): power for power in board.powers}
        self.seats = tuple(self.powers)
        self._latest: tuple[object, Position] | None = None

    def side(self, seat: str) -> str:
        return self.board.title(self.powers[seat])

    def position(self, state: State) -> Position:
        """A state, its copies and its views share one tuple of units, and so one position."""
        latest = self._latest
        if latest is None or latest[0] is not state.units or latest[1].phase != state.phase:
            latest = self._latest = state.units, Position(situation_of(self.board, state))
        return latest[1]

    def situation(self, state: State) -> Situation:
        return self.position(state).situation

    def written(self, view: View) -> list[Order]:
        return [order for text in view.orders if (order := exact(self.board, text))]

    # The state

    def start(self) -> State:
        now = opening(self.board)
        return replace(stored(now), counts={str(now.year - 1): dict(now.centre_counts)})

    def restore(self, state: State) -> State:
        self.position(state)
        return state

    def to_move(self, state: State) -> tuple[str, ...]:
        return tuple(power.lower() for power in self.situation(state).powers_to_order)

    def turn(self, state: State) -> str:
        return phase_name(state.phase)

    def phase(self, state: State) -> str:
        return _PHASES[state.phase[-1]]

    def is_brief(self, state: State) -> bool:
        return state.phase[-1] != MOVEMENT

    def survivors(self, state: State) -> tuple[str, ...]:
        return tuple(power.lower() for power in self.situation(state).survivors())

    def outcome(self, state: State) -> Outcome | None:
        now = self.situation(state)
        if now.winner:
            return telling.solo(now, now.winner)
        years_played = now.year - (now.season != WINTER)
        if years_played >= self.last_year or not now.powers_to_order:
            return telling.ranking(now, years_played)
        return None

    def agreed_draw(self, state: State) -> Outcome:
        return telling.draw(self.situation(state))

    # What a seat knows and may do

    def view(self, state: State, seat: str | None) -> View:
        return View(
            state.phase,
            state.units,
            state.centers,
            state.homes,
            state.retreats,
            state.tenures,
            state.winner,
            state.results,
            state.counts,
            seat,
        )

    def with_draft(self, view: View, draft: tuple[Orders, ...]) -> View:
        return replace(view, orders=tuple(map(str, draft)))

    def sample(self, view: View, dice: Dice) -> State:
        return State(**{name: getattr(view, name) for name in State.__annotations__})

    def actions(self, view: View) -> Iterable[Orders]:
        position, power = self.position(view), self._power(view)
        if position.situation.stage == MOVEMENT:
            texts = position.legal_orders(power)
            return [Orders((order,)) for text in texts if (order := exact(self.board, text))]
        orders = other_orders(position.situation, power, tuple(self.written(view)))
        return [Orders((order,)) for order in orders]

    def parse(self, view: View, text: str) -> Orders:
        """All the orders in the text or, if any is wrong, none."""
        now, power = self.situation(view), self._power(view)
        # What a record holds is read exactly, so that no change to the looser reading can alter it.
        readings = [Reading(part, exact(self.board, part)) for part in text.split("; ")]
        if not all(reading.order for reading in readings):
            readings = read_orders(self.board, text)
        orders, faults = [], []
        for reading in readings:
            try:
                orders.append(vetted(now, power, reading, []))
            except IllegalAction as fault:
                faults.append(
                    f"{quoted(reading.text)}: {fault}" if len(readings) > 1 else str(fault)
                )
        if faults:
            rest = " None of the orders was taken." * (len(readings) > 1)
            raise IllegalAction(" ".join(faults[:_MOST_FAULTS_TOLD]) + rest)
        if not orders:
            raise IllegalAction(
                f"Write an order, such as {next(iter(self.actions(view)), 'ready')}."
            )
        return Orders(tuple(orders))

    def check(self, view: View, action: Orders) -> None:
        now, power, board = self.situation(view), self._power(view), self.board
        if len({board.province_of.get(order.place) for order in action.orders}) < len(
            action.orders
        ):
            for number, order in enumerate(action.orders):
                if any(a != order and judge.clash(board, a, order) for a in action.orders[:number]):
                    raise IllegalAction(f"There are two orders for {board.name(order.place)}.")
        written = self.written(view) if now.stage == ADJUSTMENT else []
        for order in action.orders:
            if now.stage == ADJUSTMENT:
                written = [each for each in written if not judge.clash(board, each, order)]
            written.append(vet(now, power, order, written))

    def preview(self, view: View, action: Orders) -> Preview:
        draft = self.amend(tuple(Orders((order,)) for order in self.written(view)), action)
        own = [each.orders[0] for each in draft]
        return telling.preview(self.situation(view), self._power(view), action.orders, own)

    def default_orders(self, view: View) -> Iterable[Orders]:
        """Civil disorder is having no orders: units hold, disband, and are not built."""
        return ()

    # Acting all at once

    def is_simultaneous(self, state: State) -> bool:
        return True

    def amend(self, draft: tuple[Orders, ...], action: Orders) -> tuple[Orders, ...]:
        board, province_of = self.board, self.board.province_of
        orders, ordered = [each.orders[0] for each in draft], set[str | None]()
        ordered.update(province_of.get(order.place) for order in orders)
        for order in action.orders:
            if (province := province_of.get(order.place)) in ordered:
                orders = [each for each in orders if not judge.clash(board, each, order)]
            orders.append(order)
            ordered.add(province)
        return tuple(Orders((order,)) for order in orders)

    def resolve(
        self, state: State, drafts: Mapping[str, tuple[Orders, ...]], referee: Referee
    ) -> None:
        before = self.situation(state)
        orders = {
            self.powers[seat]: [order for each in draft for order in each.orders]
            for seat, draft in drafts.items()
        }
        played = judge.play(before, orders)
        after, reports = played.after, sorted(played.explain(), key=report_order)
        telling.announce(before, reports, after, referee)
        verdicts = tuple(
            Verdict(before.phase, each.power, str(each.parsed), each.succeeded)
            for each in reports
            if each.parsed
        )
        earlier, counts = () if before.stage == MOVEMENT else state.results, state.counts
        if telling.has_year_ended(before, after):
            counts = {**counts, str(before.year): dict(sorted(after.centre_counts.items()))}
        vars(state).update(vars(stored(after)), results=earlier + verdicts, counts=counts)
        self._latest = state.units, Position(after)

    def _power(self, view: View) -> str:
        assert view.seat is not None
        return self.powers[view.seat]
