"""What happens in a step, who may know of it, and the referee through whom rules say so."""

from dataclasses import dataclass, field

from grognard.engine.codec import Json, encode
from grognard.engine.dice import PUBLIC, Cup, Dice
from grognard.engine.luck import Luck

# The seats that may know of something. None is everybody, spectators included.
Audience = tuple[str, ...] | None


def hears(audience: Audience, seat: str | None) -> bool:
    return audience is None or seat in audience


@dataclass(slots=True)
class Event:
    kind: str
    text: str
    facts: dict[str, Json] = field(default_factory=dict)
    audience: Audience = None
    sealed: bool = False
    """Everybody may read it once the game is over."""
    luck: tuple[Luck, ...] = ()
    """No seat is sent this. It is for the review after the game."""

    def to_json(self) -> dict[str, Json]:
        return {**encode(self.facts), "kind": self.kind, "text": self.text}


class Referee:
    """The only way that rules reach outside their state: to roll dice and to announce."""

    __slots__ = ("cup", "events")

    def __init__(self, cup: Cup) -> None:
        self.cup = cup
        self.events: list[Event] = []

    def roll(self, sides: int = 6) -> int:
        return self.cup.roll(PUBLIC, sides)

    def secret_dice(self, seat: str) -> Dice:
        return Dice(self.cup, f"secret:{seat}")

    def announce(self, kind: str, text: str, **facts: Json) -> None:
        """Tell everybody. The facts that a table animates are listed in docs/architecture.md."""
        self.events.append(Event(kind, text, facts))

    def tell(self, seats: tuple[str, ...], kind: str, text: str, **facts: Json) -> None:
        self.events.append(Event(kind, text, facts, seats))

    def confide(self, seats: tuple[str, ...], kind: str, text: str, **facts: Json) -> None:
        """Tell these seats now, and everybody when the game is over."""
        self.events.append(Event(kind, text, facts, seats, sealed=True))

    def weigh(self, luck: tuple[Luck, ...]) -> None:
        """Note what the dice gave in the event just told."""
        self.events[-1].luck = luck
