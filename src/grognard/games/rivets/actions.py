"""What a player can do. Each action's `str` is the text that `notation` reads."""

from dataclasses import dataclass

from grognard.games.rivets.data import Kind


@dataclass(frozen=True, slots=True)
class Choose:
    """A ready-made force, with its programs. With no orders at all, a side has the first."""

    name: str

    def __str__(self) -> str:
        return f"force {self.name}"


@dataclass(frozen=True, slots=True)
class Muster:
    """A force of the player's own. It is deployed for him, and `Place` changes that."""

    units: tuple[tuple[Kind, int], ...]

    def __str__(self) -> str:
        return "muster " + " ".join(f"{number} {kind}" for kind, number in self.units)


@dataclass(frozen=True, slots=True)
class Place:
    """During the setup. A unit that is already there changes places with it."""

    unit: str
    at: str

    def __str__(self) -> str:
        return f"place {self.unit} {self.at}"


@dataclass(frozen=True, slots=True)
class Program:
    """For one or more types, the enemy type that each is to attack."""

    targets: tuple[tuple[Kind, Kind], ...]

    def __str__(self) -> str:
        return "program " + ", ".join(f"{kind} against {prey}" for kind, prey in self.targets)


@dataclass(frozen=True, slots=True)
class Scrap:
    unit: str

    def __str__(self) -> str:
        return f"scrap {self.unit}"


@dataclass(frozen=True, slots=True)
class Build:
    kind: Kind
    complex: str

    def __str__(self) -> str:
        return f"build {self.kind} at {self.complex}"


@dataclass(frozen=True, slots=True)
class Move:
    unit: str
    to: str

    def __str__(self) -> str:
        return f"move {self.unit} {self.to}"


@dataclass(frozen=True, slots=True)
class Send:
    """Each unit gets as near to a hex as it can. With none named, all that have not moved do."""

    units: tuple[str, ...]
    towards: str

    def __str__(self) -> str:
        return f"send {' '.join(self.units) or 'all'} towards {self.towards}"


@dataclass(frozen=True, slots=True)
class Attack:
    """On a unit. A defender retreats from the first attacker named."""

    target: str
    units: tuple[str, ...]

    def __str__(self) -> str:
        return f"attack {self.target} with {' '.join(self.units)}"


@dataclass(frozen=True, slots=True)
class Assault:
    """On a complex. Each unit rolls for itself."""

    complex: str
    units: tuple[str, ...]

    def __str__(self) -> str:
        return f"assault {self.complex} with {' '.join(self.units)}"


@dataclass(frozen=True, slots=True)
class Shell:
    """A complex's own attack, on a ground unit next to it."""

    target: str
    complex: str

    def __str__(self) -> str:
        return f"shell {self.target} from {self.complex}"


@dataclass(frozen=True, slots=True)
class Launch:
    """A missile: from a Dive Bopper at a complex, or from a complex at one or at its missile."""

    source: str
    target: str

    def __str__(self) -> str:
        return f"launch {self.source} at {self.target}"


@dataclass(frozen=True, slots=True)
class Retreat:
    unit: str
    to: str

    def __str__(self) -> str:
        return f"retreat {self.unit} {self.to}"


@dataclass(frozen=True, slots=True)
class End:
    def __str__(self) -> str:
        return "end"


Preparation = Choose | Muster | Place | Program
Strike = Attack | Assault | Shell | Launch
Action = Preparation | Scrap | Build | Move | Send | Strike | Retreat | End
