"""The shape of a scenario's data, its limits, and the built-in scenarios."""

from dataclasses import dataclass
from typing import Annotated

from grognard.engine.codec import Between, Json, Matching
from grognard.engine.errors import DataError
from grognard.engine.game import Scenario
from grognard.kit import scenario_data

CLEAR, TREE, MARSH, POND = ".", "T", "M", "L"
ROPES = 2
# A laser range that spans the largest garden.
NO_LIMIT = 40

HexName = Annotated[str, Matching("[A-Z][1-9][0-9]?", "a hex such as H8")]
Row = Annotated[str, Matching("[.TML]{5,26}", "5 to 26 of the signs . T M and L")]
Sandal = Annotated[tuple[HexName, ...], Between(2, 2)]
Pace = Annotated[int, Between(1, 8)]
Reach = Annotated[int, Between(1, 4)]
Hand = Annotated[int, Between(2, 6)]
Turn = Annotated[int, Between(1, 99)]


@dataclass(frozen=True)
class Giant:
    left: Sandal
    """Heel, then toe."""
    right: Sandal
    club: HexName
    stride: Reach
    marsh_stride: Reach
    straddle: Pace
    club_reach: Reach


@dataclass(frozen=True)
class Elves:
    moves: Annotated[tuple[Pace, ...], Between(ROPES, 40)]
    rough_cost: Reach
    throw: Annotated[int, Between(0, 8)]
    first_attack: Turn


@dataclass(frozen=True)
class Fingers:
    spear: Hand
    lasso: Hand


@dataclass(frozen=True)
class Victory:
    crushed: Annotated[int, Between(1, 40)]
    last_turn: Turn


@dataclass(frozen=True)
class Placing:
    """A ready-made set-up. The elves are dealt in turn to the edge hexes nearest to these."""

    name: Annotated[str, Matching("[a-z]{1,20}", "one word in small letters")]
    title: Annotated[str, Between(1, 40)]
    around: Annotated[tuple[HexName, ...], Between(1, 40)]


@dataclass(frozen=True)
class Lasers:
    move: Pace
    """Elves with this move carry them."""
    range: Annotated[int, Between(1, NO_LIMIT)]
    cannon_shots: Annotated[int, Between(0, 9)]


@dataclass(frozen=True)
class Camp:
    move: Pace
    """Elves with this move are dwarves."""
    first_dig: Turn
    entrance: Annotated[int, Between(2, 12)]
    """The turns that one takes, less the number of diggers."""
    extension: Pace
    wall: Reach
    """The hexes that it counts as."""
    way_out: Annotated[int, Between(0, 4)]
    """The cost of coming up beyond the wall."""
    escapes: Annotated[int, Between(1, 40)]


@dataclass(frozen=True)
class ScenarioData:
    garden: Annotated[tuple[Row, ...], Between(5, 26)]
    giant: Giant
    elves: Elves
    fingers: Fingers
    victory: Victory
    placings: Annotated[tuple[Placing, ...], Between(1, 12)]
    lasers: Lasers | None = None
    camp: Camp | None = None

    def __post_init__(self) -> None:
        for number, row in enumerate(self.garden):
            if len(row) != len(self.garden[0]):
                raise DataError("must be as long as the first row", "garden", number)
        elves = len(self.elves.moves)
        if self.victory.crushed > elves:
            raise DataError(f"is more than the {elves} elves", "victory", "crushed")
        if self.camp and self.camp.escapes > elves:
            raise DataError(f"is more than the {elves} elves", "camp", "escapes")
        if self.camp and self.lasers and self.camp.move == self.lasers.move:
            raise DataError("must not be the dwarves' move", "lasers", "move")
        if len({placing.name for placing in self.placings}) < len(self.placings):
            raise DataError("must each have a name of their own", "placings")


def built_in_scenarios() -> dict[str, Scenario]:
    def completed(own: dict[str, Json]) -> dict[str, Json]:
        data, variants = (scenario_data.table("stomp", name) for name in ("garden", "variants"))
        return data | {key: (data | variants)[key] | numbers for key, numbers in own.items()}

    return scenario_data.scenarios("stomp", completed)
