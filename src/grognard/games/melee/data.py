"""The shape of a scenario's data, its limits, and the built-in scenarios."""

from dataclasses import dataclass
from typing import Annotated, Literal

from grognard.engine.codec import Between, Json, Matching
from grognard.engine.game import Scenario
from grognard.kit import scenario_data

MOST_FIGURES = 16
"""On one side."""
WALL = "#"

Name = Annotated[str, Matching("[A-Za-z]{2,12}[0-9]{0,2}", "2 to 12 letters, and up to 2 digits")]
Label = Annotated[
    str, Matching("(?!.{41})[a-z]+([ -][a-z]+){0,3}", "a few short words in small letters")
]
Word = Annotated[str, Between(0, 40)]
"""The name of a thing that is listed elsewhere, or nothing."""
DiceText = Annotated[str, Matching("([0-9]d([+-][0-9])?)?", "dice such as 2d or 1d+1")]
Row = Annotated[str, Matching("[.#12]{3,23}", "3 to 23 of the signs . # 1 and 2")]
Score = Annotated[int, Between(0, 99)]
Pace = Annotated[int, Between(0, 30)]
Penalty = Annotated[int, Between(-20, 0)]
Facing = Literal["north", "north-east", "south-east", "south", "south-west", "north-west"]
Nature = Literal["real", "image", "illusion"]
Trait = Literal["fleet", "axeman", "marksman", "writhing", "giant", "diver", "mount", "steed"]
Sort = Literal[
    "dagger", "main-gauche", "sword", "club", "axe", "pole", "rock", "sling", "bow", "crossbow"
]


@dataclass(frozen=True)
class Kind:
    family: Literal["folk", "beast", "hive"]
    st: Annotated[int, Between(2, 99)]
    """For folk, this and `dx` are the least that they may have."""
    dx: Annotated[int, Between(1, 99)]
    iq: Score = 8
    points: Score = 0
    size: Annotated[int, Between(1, 3)] = 1
    ma: Pace = 10
    charge: Pace = 0
    flying: Pace = 0
    flying_in_the_open: Pace = 0
    laden: Pace = 0
    """Only a kind that has this can carry bodies."""
    stops: Score = 0
    weapon: Word = ""
    damage: DiceText = ""
    hand_to_hand: DiceText = ""
    disrupted: DiceText = ""
    """Only a kind that has this needs command."""
    commands: Score = 0
    staggered_by: Annotated[int, Between(1, 99)] = 5
    felled_by: Annotated[int, Between(1, 99)] = 8
    traits: Annotated[tuple[Trait, ...], Between(0, 8)] = ()


@dataclass(frozen=True)
class Weapon:
    sort: Sort
    damage: Annotated[str, Matching("[1-9]d([+-][0-9])?", "dice such as 2d or 1d+1")]
    hand_to_hand: DiceText = ""
    st: Score = 0
    hands: Annotated[int, Between(1, 2)] = 1
    thrown: bool = False
    reload: Annotated[int, Between(0, 9)] = 0
    quicker_at: Score = 0

    @property
    def is_missile(self) -> bool:
        return self.sort in ("rock", "sling", "bow", "crossbow")

    @property
    def is_knife(self) -> bool:
        return self.sort in ("dagger", "main-gauche")


@dataclass(frozen=True)
class Armour:
    stops: Score
    dx: Penalty
    ma: Pace
    fleet_ma: Pace


@dataclass(frozen=True)
class Shield:
    stops: Score
    dx: Penalty


@dataclass(frozen=True)
class Design:
    """A figure between bouts. An attribute left at 0 is that of its kind."""

    name: Name
    kind: Word = "human"
    st: Score = 0
    dx: Score = 0
    iq: Score = 0
    armour: Word = ""
    weapon: Word = ""
    shield: Word = ""
    """What the other hand holds: a shield or a main-gauche."""
    slung: Annotated[tuple[Word, ...], Between(0, 4)] = ()
    gained: Score = 0
    """The points of ST and DX that experience has bought."""
    experience: Annotated[int, Between(0, 99_999)] = 0


@dataclass(frozen=True)
class Entrant(Design):
    """A figure as a scenario brings it on."""

    place: Word = ""
    facing: Facing | None = None
    mount: Word = ""
    nature: Nature = "real"
    maker: Word = ""


@dataclass(frozen=True)
class Side:
    name: Annotated[str, Matching("[a-z]{2,20}", "one word in small letters")]
    figures: Annotated[tuple[Entrant, ...], Between(1, MOST_FIGURES)]
    title: Word = ""
    places: Annotated[int, Between(0, MOST_FIGURES)] = 0


@dataclass(frozen=True)
class ScenarioData:
    bout: Literal["death", "arena", "practice", "raid"]
    last_turn: Annotated[int, Between(1, 200)]
    floor: Annotated[tuple[Row, ...], Between(3, 30)]
    sides: Annotated[tuple[Side, ...], Between(2, 2)]
    kinds: Annotated[dict[Label, Kind], Between(1, 60)]
    weapons: Annotated[dict[Label, Weapon], Between(0, 60)]
    armour: Annotated[dict[Label, Armour], Between(0, 20)]
    shields: Annotated[dict[Label, Shield], Between(0, 20)]
    ready_made: Annotated[tuple[Design, ...], Between(0, 40)] = ()
    in_the_open: bool = False
    light: Literal["light", "shadow", "darkness"] = "light"
    command_range: Annotated[int, Between(1, 999)] = 375
    hive_fights: Score = 0


def built_in_scenarios() -> dict[str, Scenario]:
    def completed(own: dict[str, Json]) -> dict[str, Json]:
        fighters, kinds, arms = (
            scenario_data.table("melee", name) for name in ("fighters", "kinds", "arms")
        )
        return {**own, **fighters, "kinds": kinds, **arms}

    return scenario_data.scenarios("melee", completed)
