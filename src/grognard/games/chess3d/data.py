"""The shape of a scenario's data, its limits, and the built-in scenario."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated

from grognard.engine.codec import Between, Matching
from grognard.engine.game import Scenario
from grognard.kit import scenario_data

Step = Annotated[
    str, Matching("(?!000)[0-7][0-7][0-2]", "files, ranks and levels as three digits, such as 101")
]
StepList = Annotated[tuple[Step, ...], Between(1, 12)]
Level = Annotated[int, Between(1, 3)]
Hundredths = Annotated[int, Between(1, 2000)]


@dataclass(frozen=True)
class Steps:
    rook: StepList
    bishop: StepList
    knight: StepList


@dataclass(frozen=True)
class Home:
    white: Level
    black: Level


@dataclass(frozen=True)
class Worth:
    pawn: Hundredths
    knight: Hundredths
    bishop: Hundredths
    rook: Hundredths
    queen: Hundredths


@dataclass(frozen=True)
class ScenarioData:
    start: Annotated[str, Between(1, 400)]
    quiet_moves: Annotated[int, Between(1, 200)]
    home: Home
    steps: Steps
    forty_nine: Steps
    worth: Worth


SCENARIO_NOTES: Mapping[str, str] = {
    "start": "The position: boards I, II and III in FEN, joined by |, and then FEN's other fields.",
    "quiet_moves": "The game is drawn after so many moves each with no capture or pawn move.",
    "home": "The level on which each side castles.",
    "steps": (
        "Each step is so many files, ranks and levels, taken in every direction. Rooks and bishops "
        "slide, and knights leap. The queen slides, and the king steps, as both together."
    ),
    "forty_nine": "The steps under that option, where all but knights and pawns wrap round.",
    "worth": "What the computer takes the men to be worth.",
}


def built_in_scenarios() -> dict[str, Scenario]:
    return scenario_data.scenarios(
        "chess3d", lambda own: own | scenario_data.table("chess3d", "standard")
    )
