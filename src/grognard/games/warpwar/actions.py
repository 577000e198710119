"""What a player does between rounds of combat. Each one's `str` is the text that he types."""

from dataclasses import dataclass

from grognard.games.warpwar.orders import Guns, Launch, Order
from grognard.games.warpwar.ships import NOTHING, Parts


@dataclass(frozen=True, slots=True)
class Home:
    """The second player takes an end of the map."""

    end: str

    def __str__(self) -> str:
        return f"home {self.end}"


@dataclass(frozen=True, slots=True)
class Build:
    is_warpship: bool
    parts: Parts
    at: str = ""
    """A base's hex. If it is left out, the first base that is free of the enemy."""

    def __str__(self) -> str:
        kind = "warpship" if self.is_warpship else "systemship"
        return f"build {kind} {self.parts}{self.at and f' at {self.at}'}"


@dataclass(frozen=True, slots=True)
class Muster:
    """Build one of the scenario's ready-made forces."""

    name: str

    def __str__(self) -> str:
        return f"muster {self.name}"


@dataclass(frozen=True, slots=True)
class Buy:
    guns: int = 0
    missiles: int = 0

    def __str__(self) -> str:
        amounts = (("guns", self.guns), ("missiles", self.missiles))
        return " ".join(["buy", *(f"{what} {n}" for what, n in amounts if n)])


@dataclass(frozen=True, slots=True)
class Repair:
    """With no parts, as much as can be paid for. With no ship, of every ship."""

    ship: str = ""
    parts: Parts = NOTHING

    def __str__(self) -> str:
        return f"repair {self.ship or 'all'} {self.parts}".rstrip()


@dataclass(frozen=True, slots=True)
class Move:
    """By the shortest way. Ships that share a hex may go together."""

    ships: tuple[str, ...]
    to: str

    def __str__(self) -> str:
        return f"move {'+'.join(self.ships)} {self.to}"


@dataclass(frozen=True, slots=True)
class Load:
    ship: str
    carrier: str

    def __str__(self) -> str:
        return f"load {self.ship} on {self.carrier}"


@dataclass(frozen=True, slots=True)
class Drop:
    ship: str

    def __str__(self) -> str:
        return f"drop {self.ship}"


@dataclass(frozen=True, slots=True)
class Fight:
    """The battle to be fought next."""

    at: str

    def __str__(self) -> str:
        return f"fight {self.at}"


@dataclass(frozen=True, slots=True)
class Enter:
    """Kchul ships leave the reserve, for good."""

    ships: tuple[str, ...]

    def __str__(self) -> str:
        return f"enter {'+'.join(self.ships)}"


@dataclass(frozen=True, slots=True)
class Damage:
    """Where a ship takes its damage, in points. Any that this leaves out are placed for it."""

    ship: str
    points: Parts = NOTHING
    cargo: tuple[tuple[str, Parts], ...] = ()
    """The points that fall on the ships that it carries."""

    @property
    def total(self) -> int:
        return sum(self.points) + sum(sum(points) for _, points in self.cargo)

    def __str__(self) -> str:
        shares = (
            f"{ship} {points}".rstrip() for ship, points in ((self.ship, self.points), *self.cargo)
        )
        return f"damage {' '.join(shares)}"


@dataclass(frozen=True, slots=True)
class Escape:
    """Where a ship goes that has got away, or must withdraw."""

    ship: str
    to: str

    def __str__(self) -> str:
        return f"escape {self.ship} {self.to}"


@dataclass(frozen=True, slots=True)
class End:
    def __str__(self) -> str:
        return "end"


Action = (
    Home
    | Build
    | Muster
    | Buy
    | Repair
    | Move
    | Load
    | Drop
    | Fight
    | Enter
    | Order
    | Guns
    | Launch
    | Damage
    | Escape
    | End
)
