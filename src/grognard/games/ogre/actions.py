"""The actions of Ogre. `str` of each is the text that a player would type."""

from dataclasses import dataclass

Names = tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Placement:
    kind: str
    hex: str
    number: int = 1

    def __str__(self) -> str:
        return f"{self.number} {self.kind} {self.hex}".removeprefix("1 ")


@dataclass(frozen=True, slots=True)
class Place:
    placement: Placement

    def __str__(self) -> str:
        return f"place {self.placement}"


@dataclass(frozen=True, slots=True)
class Deploy:
    """A whole set-up, in place of whatever is on the map."""

    placements: tuple[Placement, ...]

    def __str__(self) -> str:
        return f"deploy {', '.join(map(str, self.placements))}" if self.placements else "clear"


@dataclass(frozen=True, slots=True)
class Remove:
    units: Names

    def __str__(self) -> str:
        return f"remove {'+'.join(self.units)}"


@dataclass(frozen=True, slots=True)
class Move:
    """One unit, or squads from one hex, by the shortest free route."""

    units: Names
    hex: str

    def __str__(self) -> str:
        return f"move {'+'.join(self.units)} {self.hex}"


@dataclass(frozen=True, slots=True)
class Send:
    """Any units, each as near to the hex as it can get."""

    units: Names
    hex: str

    def __str__(self) -> str:
        return f"send {'+'.join(self.units)} {self.hex}"


@dataclass(frozen=True, slots=True)
class Ram:
    """A ram or, against infantry, an overrun."""

    unit: str
    hex: str

    def __str__(self) -> str:
        return f"ram {self.unit} {self.hex}"


@dataclass(frozen=True, slots=True)
class Fire:
    """One combined attack or, at treads, one attack after another."""

    guns: Names
    target: str

    def __str__(self) -> str:
        return f"fire {'+'.join(self.guns)} at {self.target}"


@dataclass(frozen=True, slots=True)
class Leave:
    def __str__(self) -> str:
        return "leave"


@dataclass(frozen=True, slots=True)
class Roll:
    """For the first move of a duel."""

    def __str__(self) -> str:
        return "roll"


@dataclass(frozen=True, slots=True)
class MakeTable:
    """A secret table: the rolls that hit in each column or, with None, a shuffled one."""

    columns: tuple[tuple[int, ...], ...] | None = None

    def __str__(self) -> str:
        if self.columns is None:
            return "table random"
        return f"table {', '.join('+'.join(map(str, rolls)) for rolls in self.columns)}"


@dataclass(frozen=True, slots=True)
class End:
    def __str__(self) -> str:
        return "end"


Action = Place | Deploy | Remove | Move | Send | Ram | Fire | Leave | Roll | MakeTable | End
