"""What is stored, and what a seat is shown: all of it, but which enemies are not real."""

from dataclasses import dataclass, field, fields
from typing import Annotated, Literal, Self

from grognard.engine.codec import Between
from grognard.games.melee.actions import Deed
from grognard.games.melee.arena import Pose
from grognard.games.melee.data import MOST_FIGURES, Design, Facing, Name, Nature, Score, Word

Phase = Literal["muster", "initiative", "move", "act", "retreat"]
Posture = Literal["standing", "kneeling", "prone", "flying"]
Names = Annotated[tuple[Name, ...], Between(0, 2 * MOST_FIGURES)]
Hits = Annotated[int, Between(0, 9999)]


@dataclass(frozen=True, slots=True)
class Turn:
    """What a figure has done and suffered since the turn began."""

    has_moved: bool = False
    was_engaged: bool = False
    """When its move came. This and the MA that it then had settle its options."""
    allowance: Score = 0
    spent: Score = 0
    has_travelled: bool = False
    gait: Literal["", "charge", "dive", "flight"] = ""
    intent: Deed | None = None
    """The option declared in movement, or the one that it has carried out."""
    has_acted: bool = False
    has_second_arrow: bool = False
    has_doubted: bool = False
    """It has made the free try at disbelief that a Hymenopteran has."""
    lot: Annotated[int, Between(0, 100)] = 0
    """Settles ties in the order of action."""
    hits: Hits = 0
    soaked: Hits = 0
    """What its scales have stopped, under the option that makes them a pool."""
    struck: Names = ()
    """Those whom it has hurt with a blow, and may force back."""
    fall: Literal["", "struck", "thrown"] = ""
    """A rider is coming off, and his owner must say where."""


@dataclass(frozen=True, slots=True)
class Figure:
    design: Design
    side: Word
    number: Score
    """Its place in its side's list."""
    place: Word = ""
    """Where its head is. A rider has none, and nor has a figure that is gone."""
    facing: Facing = "north"
    posture: Posture = "standing"
    weapon: Word = ""
    shield: Word = ""
    slung: Annotated[tuple[Word, ...], Between(0, 4)] = ()
    reload: Annotated[int, Between(0, 9)] = 0
    hits: Hits = 0
    is_staggered: bool = False
    was_felled: bool = False
    is_disrupted: bool = False
    is_willing: bool = False
    """It consents to hand-to-hand combat."""
    brawl: Word = ""
    """The hex of the hand-to-hand fight that it is in."""
    mount: Word = ""
    load: Names = ()
    gone: Literal["", "left", "carried", "taken", "vanished"] = ""
    """A body is carried by a Worker, and taken when the Worker leaves."""
    nature: Nature = "real"
    maker: Word = ""
    turn: Turn = Turn()

    @property
    def name(self) -> str:
        return self.design.name

    @property
    def st(self) -> int:
        """What is left of it."""
        return self.design.st - self.hits

    @property
    def pose(self) -> Pose:
        return Pose(self.place, self.facing)

    @property
    def is_active(self) -> bool:
        """Conscious, and in the arena."""
        return not self.gone and self.design.st - self.hits > 1

    @property
    def is_upright(self) -> bool:
        return self.posture in ("standing", "flying")

    @property
    def option(self) -> str:
        return self.turn.intent.verb if self.turn.intent else ""


@dataclass(frozen=True, slots=True)
class Dropped:
    place: Word
    item: Word
    reload: Annotated[int, Between(0, 9)] = 0
    owner: Word = ""
    """Who dropped it. A phantom's gear lies there like any other, and vanishes with him."""


@dataclass(slots=True)
class State:
    figures: Annotated[dict[Name, Figure], Between(0, 2 * MOST_FIGURES)] = field(
        default_factory=dict
    )
    turn: Annotated[int, Between(0, 200)] = 0
    phase: Phase = "muster"
    active: Word = ""
    """The side that is mustering, has the initiative or is moving."""
    first: Word = ""
    """The side that moves first in this turn."""
    actor: Word = ""
    """The figure whose action or forced retreat it is."""
    dropped: Annotated[tuple[Dropped, ...], Between(0, 200)] = ()
    ending: Literal["", "field", "time"] = ""

    @classmethod
    def of(cls, other: "State") -> Self:
        copy = cls(**{each.name: getattr(other, each.name) for each in fields(State)})
        copy.figures = dict(other.figures)
        return copy

    def copy(self) -> "State":
        return State.of(self)


@dataclass(slots=True)
class View(State):
    seat: str | None = None
