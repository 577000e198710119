"""A toy game with all that Ogre lacks: seven seats, simultaneous orders, secrets and a stepper.

Each seat may secretly roll for its purse, may bury a coin, and then all bid at once, twice.
"""

from dataclasses import dataclass, field, replace

from grognard.engine.errors import IllegalAction
from grognard.engine.game import Scenario
from grognard.engine.rules import Outcome, Rules
from grognard.kit.scene import Cell, Chart, Choice, Piece, Scene, Stepper
from grognard.kit.table_game import TableGame

SEATS = ("ash", "birch", "cedar", "elm", "fir", "oak", "yew")
CHART = Chart(
    (0, 0, 500, 100),
    "M-30-30h60v60h-60z",
    20,
    tuple(
        Cell(f"stall-{seat}", 40 + 70 * n, 50, "waste-1", "a stall") for n, seat in enumerate(SEATS)
    ),
)


@dataclass
class State:
    round: int = 0
    at: int = 0
    purses: dict[str, int] = field(default_factory=dict)
    lots: dict[str, int] = field(default_factory=dict)

    def copy(self):
        return State(self.round, self.at, dict(self.purses), dict(self.lots))


@dataclass
class View:
    seat: str | None
    round: int
    at: int
    purse: int | None
    lots: dict[str, int]
    bid: int | None = None


@dataclass(frozen=True)
class Order:
    verb: str
    amount: int = 0

    def __str__(self):
        return f"bid {self.amount}" if self.verb == "bid" else self.verb


class AuctionRules(Rules):
    seats = SEATS
    state_type = State
    has_secrets = True

    def start(self):
        return State()

    def is_simultaneous(self, state):
        return state.round > 0

    def to_move(self, state):
        return SEATS if state.round else (SEATS[state.at],)

    def turn(self, state):
        return f"Round {state.round}" if state.round else f"Purse of {SEATS[state.at]}"

    def outcome(self, state):
        if state.round < 3:
            return None
        best = max(state.lots.values(), default=0)
        winners = tuple(seat for seat in SEATS if state.lots.get(seat, 0) == best)
        return Outcome(winners, "most lots", "The auction is over.", dict(state.lots))

    def view(self, state, seat):
        return View(seat, state.round, state.at, state.purses.get(seat), dict(state.lots))

    def sample(self, view, dice):
        purses = {seat: dice.roll() for seat in SEATS if seat != view.seat}
        own = {} if view.purse is None else {view.seat: view.purse}
        return State(view.round, view.at, purses | own, dict(view.lots))

    def actions(self, view):
        if view.round:
            return [Order("bid", amount) for amount in range(1, (view.purse or 0) + 1)]
        return [Order("pass"), Order("draw" if view.purse is None else "bury")][
            : 1 + (view.purse != 0)
        ]

    def parse(self, view, text):
        verb, _, amount = text.partition(" ")
        if verb == "bid" and amount.isdecimal():
            return Order(verb, int(amount))
        if text in ("pass", "draw", "bury"):
            return Order(text)
        raise IllegalAction("That is not an order.")

    def check(self, view, action):
        if action not in self.actions(view):
            raise IllegalAction("You cannot do that now.")

    def default_orders(self, view):
        return [] if view.round else [Order("pass")]

    def reveals_nothing(self, action):
        return action.verb == "bury" and not self.careless

    careless = False

    def apply(self, state, seat, action, referee):
        if action.verb == "pass":
            state.round, state.at = divmod(state.at + 1, len(SEATS))
            referee.announce("pass", f"{seat} is done.")
            return
        drawn = action.verb == "draw"
        state.purses[seat] = (
            1 + referee.secret_dice(seat).roll() if drawn else state.purses[seat] - 1
        )
        referee.tell((seat,), "purse", f"Your purse holds {state.purses[seat]}.")

    def amend(self, draft, action):
        return (action,)

    def with_draft(self, view, draft):
        return replace(view, bid=draft[0].amount if draft else None)

    def resolve(self, state, drafts, referee):
        bids = {seat: draft[0].amount for seat, draft in drafts.items() if draft}
        if bids:
            winner = max(bids, key=bids.get)
            state.purses[winner] -= bids[winner]
            state.lots[winner] = state.lots.get(winner, 0) + 1
        referee.announce("sale", f"The bids were {bids}.")
        state.round += 1


class Auction(TableGame):
    name = "auction"
    title = "Auction"
    summary = "Sealed bids."
    rules_type = AuctionRules

    @property
    def scenarios(self):
        return {"plain": Scenario("plain", "Plain", "Win the most lots.", {})}

    def rules(self, terms):
        return self.rules_type()

    def rules_page(self):
        return "# Auction\n\n## Bids\n\n<script>alert(1)</script>"

    def scene(self, rules, view):
        if view.round and view.purse:
            amount = Stepper("amount", "Bid", 1, 1, view.purse)
            choices = (Choice("bid {amount}", "Bid", fields=(amount,), submit="Write it down"),)
        else:
            choices = tuple(Choice(str(order), str(order)) for order in rules.actions(view))
        pieces = tuple(
            Piece(seat, f"stall-{seat}", seat, "", str(view.lots.get(seat, 0)), seat)
            for seat in SEATS
        )
        return Scene(CHART, SEATS, f"Round {view.round}", "Your move.", pieces, choices=choices)
