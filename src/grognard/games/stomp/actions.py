"""The actions of Stomp! `str` of each is the text that a player would type."""

from dataclasses import dataclass

from grognard.games.stomp.state import Foot, Half

Names = tuple[str, ...]


# Set-up, which begins with the first ready-made placing on the board


@dataclass(frozen=True, slots=True)
class Deploy:
    placing: str

    def __str__(self) -> str:
        return f"deploy {self.placing}"


@dataclass(frozen=True, slots=True)
class Place:
    """To an edge hex, changing places with any elf who is there."""

    elf: str
    hex: str

    def __str__(self) -> str:
        return f"place {self.elf} {self.hex}"


@dataclass(frozen=True, slots=True)
class Hand:
    """A rope, from one elf to any other."""

    elf: str
    to: str

    def __str__(self) -> str:
        return f"hand {self.elf} {self.to}"


# The giant


@dataclass(frozen=True, slots=True)
class Step:
    foot: Foot
    heel: str
    toe: str

    def __str__(self) -> str:
        return f"step {self.foot} {self.heel} {self.toe}"


@dataclass(frozen=True, slots=True)
class Club:
    hex: str

    def __str__(self) -> str:
        return f"club {self.hex}"


@dataclass(frozen=True, slots=True)
class Blast:
    """A shot from the plasma cannon."""

    hex: str

    def __str__(self) -> str:
        return f"blast {self.hex}"


@dataclass(frozen=True, slots=True)
class Pull:
    half: Half

    def __str__(self) -> str:
        return f"pull {self.half}"


# The elves


@dataclass(frozen=True, slots=True)
class Dodge:
    """The step of the elf under the club."""

    hex: str

    def __str__(self) -> str:
        return f"dodge {self.hex}"


@dataclass(frozen=True, slots=True)
class Move:
    """By the cheapest route, ending above ground or in a tunnel."""

    elf: str
    hex: str
    below: bool = False

    def __str__(self) -> str:
        return f"move {self.elf} {self.hex}{' below' * self.below}"


@dataclass(frozen=True, slots=True)
class Send:
    """Any elves, each as near to the hex as he can get."""

    elves: Names
    hex: str

    def __str__(self) -> str:
        return f"send {'+'.join(self.elves)} {self.hex}"


@dataclass(frozen=True, slots=True)
class Take:
    elf: str

    def __str__(self) -> str:
        return f"take {self.elf}"


@dataclass(frozen=True, slots=True)
class Drop:
    elf: str

    def __str__(self) -> str:
        return f"drop {self.elf}"


@dataclass(frozen=True, slots=True)
class Throw:
    elf: str
    hex: str

    def __str__(self) -> str:
        return f"throw {self.elf} {self.hex}"


@dataclass(frozen=True, slots=True)
class Attack:
    """With a spear from next to the half, or else with a laser."""

    elf: str
    half: Half

    def __str__(self) -> str:
        return f"attack {self.elf} {self.half}"


@dataclass(frozen=True, slots=True)
class Dig:
    """An entrance from above, or from below an extension or the wall."""

    dwarves: Names
    site: str

    def __str__(self) -> str:
        return f"dig {'+'.join(self.dwarves)} {self.site}"


@dataclass(frozen=True, slots=True)
class Escape:
    elf: str

    def __str__(self) -> str:
        return f"escape {self.elf}"


# Both


@dataclass(frozen=True, slots=True)
class Show:
    """Fingers for each of the turn's contests in order or, with none, left to chance."""

    fingers: tuple[int, ...] = ()

    def __str__(self) -> str:
        return f"show {' '.join(map(str, self.fingers)) or 'random'}"


@dataclass(frozen=True, slots=True)
class End:
    """In the elves' turn, every elf who could attack and has no target is first given one."""

    def __str__(self) -> str:
        return "end"


Arranging = Deploy | Place | Hand
Marching = Move | Send | Take | Drop | Escape
Action = (
    Arranging | Step | Club | Blast | Pull | Dodge | Marching | Throw | Attack | Dig | Show | End
)
