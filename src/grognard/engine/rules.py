"""The rules of one scenario, as the engine sees them."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, Protocol, Self, TypeVar

from grognard.engine.codec import Json, encode
from grognard.engine.dice import Dice
from grognard.engine.events import Referee


@dataclass(frozen=True, slots=True)
class Outcome:
    winners: tuple[str, ...]
    level: str
    summary: str
    scores: dict[str, int] = field(default_factory=dict)
    is_defeat: bool = False
    """Nobody wins, because the rules themselves have: a solitaire game is lost."""
    earned: dict[str, Json] = field(default_factory=dict)
    """By seat, whatever its player may keep on the shelf, such as his figures' experience."""

    @property
    def drawn(self) -> bool:
        return len(self.winners) != 1 and not self.is_defeat

    def share(self, seat: str, seats: tuple[str, ...]) -> float:
        """The seat's part of the one point that a game is worth. A draw is shared by all."""
        sharers = self.winners or (() if self.is_defeat else seats)
        return 1 / len(sharers) if seat in sharers else 0

    def to_json(self) -> dict[str, Json]:
        return {**encode(self), "drawn": self.drawn}


@dataclass(frozen=True, slots=True)
class Preview:
    """What an action would cost or risk. `chances` gives each possible result its probability."""

    text: str
    chances: dict[str, float] = field(default_factory=dict)
    facts: dict[str, Json] = field(default_factory=dict)


class Copyable(Protocol):
    def copy(self) -> Self: ...


StateT = TypeVar("StateT", bound=Copyable)
ViewT = TypeVar("ViewT")
ActionT = TypeVar("ActionT")


class Rules(ABC, Generic[StateT, ViewT, ActionT]):
    """Pure rules: no clock, database, network or generator of their own.

    States and views are dataclasses that the codec can write. An action is a frozen record whose
    `str` is the text that `parse` reads. Whatever a seat can ask (actions, refusals, previews) is
    worked out from that seat's view, so it cannot give a secret away.
    """

    seats: tuple[str, ...]
    state_type: type[StateT]
    has_secrets = False

    def side(self, seat: str) -> str:
        """The seat's name in the middle of a sentence."""
        return f"the {seat}"

    def subject(self, seat: str) -> str:
        """The seat's name at the start of a sentence."""
        side = self.side(seat)
        return side[:1].upper() + side[1:]

    # The state

    @abstractmethod
    def start(self) -> StateT:
        """The position before anyone acts. It takes no dice, so phrases can still be added."""

    def restore(self, state: StateT) -> StateT:
        """Vet a state that was read from JSON; raise DataError if play could not go on from it."""
        return state

    @abstractmethod
    def to_move(self, state: StateT) -> tuple[str, ...]:
        """The seats that must act. This may never depend on a secret."""

    @abstractmethod
    def turn(self, state: StateT) -> str:
        """The name of the turn. Deadlines and notices follow changes of this name."""

    def phase(self, state: StateT) -> str:
        return ""

    @abstractmethod
    def outcome(self, state: StateT) -> Outcome | None: ...

    def agreed_draw(self, state: StateT) -> Outcome:
        return Outcome((), "draw", "The players agree to a draw.")

    def survivors(self, state: StateT) -> tuple[str, ...]:
        """The seats that are still in the game. Only they vote, or need replacing."""
        return self.seats

    def is_brief(self, state: StateT) -> bool:
        """Whether this turn is a small matter, to which a host gives less time."""
        return False

    # What a seat knows and may do

    @abstractmethod
    def view(self, state: StateT, seat: str | None) -> ViewT:
        """What the seat knows, built field by field. None is a spectator."""

    def open_view(self, state: StateT, seat: str | None) -> ViewT:
        """The view once the game is over, however it ended, with the secrets that then come out."""
        return self.view(state, seat)

    @abstractmethod
    def sample(self, view: ViewT, dice: Dice) -> StateT:
        """A full state that fits the view, with whatever is hidden filled in by chance."""

    @abstractmethod
    def actions(self, view: ViewT) -> Iterable[ActionT]:
        """Legal actions: all of them or, where they are endless, a useful subset."""

    @abstractmethod
    def parse(self, view: ViewT, text: str) -> ActionT:
        """Read an action as a player types it, or raise IllegalAction."""

    @abstractmethod
    def check(self, view: ViewT, action: ActionT) -> None:
        """The one definition of legality: raise IllegalAction, naming the rule in the way."""

    def preview(self, view: ViewT, action: ActionT) -> Preview:
        """Describe an action that has passed `check`."""
        return Preview(str(action))

    @abstractmethod
    def default_orders(self, view: ViewT) -> Iterable[ActionT]:
        """What is done next for a seat that is out of time. Asked again until its turn is over."""

    # Acting one at a time

    def apply(self, state: StateT, seat: str, action: ActionT, referee: Referee) -> None:
        """Carry out a checked action. `state` is a copy, to be changed in place."""
        raise NotImplementedError

    def reveals_nothing(self, action: ActionT) -> bool:
        """In a game with secrets, whether this action can be taken back. Unless told, none can."""
        return False

    # Acting all at once

    def is_simultaneous(self, state: StateT) -> bool:
        """Whether actions now go into secret drafts, to be resolved together."""
        return False

    def amend(self, draft: tuple[ActionT, ...], action: ActionT) -> tuple[ActionT, ...]:
        """The draft with one more order, less any that it replaces."""
        return (*(order for order in draft if order != action), action)

    def with_draft(self, view: ViewT, draft: tuple[ActionT, ...]) -> ViewT:
        """The view with the seat's own orders pencilled in."""
        return view

    def vet_draft(self, view: ViewT, draft: tuple[ActionT, ...]) -> None:
        """Raise IllegalAction if a draft that was read from JSON could not be carried out."""

    def check_ready(self, view: ViewT) -> None:
        """Raise IllegalAction if the draft cannot be handed in as it stands."""

    def resolve(
        self, state: StateT, drafts: Mapping[str, tuple[ActionT, ...]], referee: Referee
    ) -> None:
        """Carry out every seat's orders. `state` is a copy, to be changed in place."""
        raise NotImplementedError


AnyRules = Rules[Any, Any, Any]
