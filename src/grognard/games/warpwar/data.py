"""The shape of a scenario's data, its limits, and the built-in scenarios."""

from dataclasses import dataclass
from typing import Annotated, Literal

from grognard.engine.codec import Between, Json, Matching
from grognard.engine.errors import DataError, quoted
from grognard.engine.game import Scenario
from grognard.games.warpwar.combat_table import CombatTable
from grognard.games.warpwar.ships import Parts
from grognard.games.warpwar.starmap import MapData
from grognard.kit import scenario_data

LONGEST_GAME = 100
DIE = range(1, 7)

Name = Annotated[str, Matching("[A-Za-z0-9]+( [A-Za-z0-9]+){0,3}", "one to four plain words")]
Allowance = Annotated[int, Between(0, 200)]
Small = Annotated[int, Between(1, 20)]
Turns = Annotated[int, Between(1, LONGEST_GAME)]
Throw = Annotated[str, Matching("[1-6][1-6]", "two dice, such as 35")]


@dataclass(frozen=True)
class Costs:
    generator: Annotated[int, Between(0, 50)]
    gun: Small
    ground_missiles: Small
    """How many one build point buys."""


@dataclass(frozen=True)
class Design:
    parts: Parts
    warpship: bool = False


@dataclass(frozen=True)
class Force:
    """A ready-made opening purchase."""

    name: Name
    ships: Annotated[tuple[Name, ...], Between(0, 20)] = ()
    guns: Allowance = 0
    missiles: Allowance = 0
    side: Literal["", "eldon", "kchul"] = ""

    def __post_init__(self) -> None:
        if not (self.ships or self.guns or self.missiles):
            raise DataError("needs some ships, guns or missiles")

    def is_mistaken_for(self, other: "Force") -> bool:
        sides = {self.side, other.side} - {""}
        return len(sides) < 2 and self.name.lower() == other.name.lower()


@dataclass(frozen=True)
class Campaign:
    points: Annotated[int, Between(1, 200)]
    bases: Annotated[int, Between(1, 6)]
    to_win: Small
    last_turn: Turns
    income: Annotated[int, Between(0, 50)] = 0
    """With an income come saving, repair and resupply."""
    systemships: bool = True
    tech_turns: Annotated[int, Between(0, 20)] = 0


@dataclass(frozen=True)
class Verdict:
    from_turn: Turns
    level: Annotated[str, Between(1, 60)]
    text: Annotated[str, Between(1, 200)]
    is_win: bool = False


@dataclass(frozen=True)
class Readings:
    """Where the article can be read in more than one way, the way that is played."""

    batteries: Literal["one beam", "separate shots"]
    idle_drive: Literal[0, 1]
    exposed: Literal["next turn", "at once"]
    firing_exposes: Literal["that gun", "every gun"]
    guns_have_tech: bool
    missiles_at_guns: Literal["by the table", "always hit"]
    kchul_share_targets: bool


@dataclass(frozen=True)
class Siege:
    points: Annotated[int, Between(1, 200)]
    income: Annotated[int, Between(0, 50)]
    battle_turns: Small
    tech_turns: Annotated[int, Between(0, 20)]
    feeding_from: Turns
    strafing_drive: Small
    missile_speed: Small
    last_turn: Turns
    readings: Readings
    verdicts: Annotated[tuple[Verdict, ...], Between(1, 12)]

    def __post_init__(self) -> None:
        turns = [verdict.from_turn for verdict in self.verdicts]
        if turns != sorted({1, *turns}):
            raise DataError("must begin at turn 1, and rise", "verdicts")


@dataclass(frozen=True)
class Raiders:
    """The Kchul, when a player commands them."""

    points: Annotated[int, Between(1, 200)]
    income: Annotated[int, Between(0, 50)]


@dataclass(frozen=True)
class Arrival:
    ships: Annotated[tuple[Name, ...], Between(0, 6)]
    repair: Annotated[int, Between(0, 50)] = 0


@dataclass(frozen=True)
class Computer:
    """The Kchul, when the dice command them."""

    start: Annotated[tuple[Name, ...], Between(0, 20)]
    drive_limit: Annotated[int, Between(1, 99)]
    """Eldon's."""
    escalation: bool
    ships: Annotated[dict[Name, Parts], Between(1, 40)]
    chart: dict[Throw, Arrival]
    corrections: dict[Throw, Arrival]

    def __post_init__(self) -> None:
        if missing := {f"{one}{other}" for one in DIE for other in DIE} - self.chart.keys():
            raise DataError("is missing", "chart", min(missing))
        for name, parts in self.ships.items():
            if not parts.pd or parts.racks or parts.points > 200:
                raise DataError("needs some pd, no racks, and at most 200 points", "ships", name)
        _all_among(self.start, self.ships, "ships", "start")
        for part, arrivals in (("chart", self.chart), ("corrections", self.corrections)):
            for throw, arrival in arrivals.items():
                _all_among(arrival.ships, self.ships, "ships", part, throw)


@dataclass(frozen=True)
class ScenarioData:
    costs: Costs
    combat: CombatTable
    designs: Annotated[dict[Name, Design], Between(0, 30)]
    forces: Annotated[tuple[Force, ...], Between(0, 12)] = ()
    campaign: Campaign | None = None
    map: MapData | None = None
    siege: Siege | None = None
    raiders: Raiders | None = None
    computer: Computer | None = None

    def __post_init__(self) -> None:
        parts = ("campaign", "map", "siege", "raiders", "computer")
        given = " ".join(part for part in parts if getattr(self, part))
        if given not in ("campaign map", "siege raiders", "siege computer"):
            raise DataError(
                "a scenario has a campaign and a map, or a siege and either raiders or a computer"
            )
        for name, design in self.designs.items():
            if not design.parts or (design.parts.racks and not design.warpship):
                raise DataError("needs a part, and racks only if it is a warpship", "designs", name)
        for number, force in enumerate(self.forces):
            _all_among(force.ships, self.designs, "designs", "forces", number)
            if any(map(force.is_mistaken_for, self.forces[:number])):
                raise DataError("is the name of an earlier force", "forces", number, "name")


def _all_among(names: tuple[str, ...], known: Json, noun: str, *path: str | int) -> None:
    for name in names:
        if name not in known:
            raise DataError(f"{quoted(name)} is not among the {noun}", *path)


def built_in_scenarios() -> dict[str, Scenario]:
    def completed(own: dict[str, Json]) -> dict[str, Json]:
        for name in (*own.pop("with"), "common"):
            own |= scenario_data.table("warpwar", name)
        return own

    return scenario_data.scenarios("warpwar", completed)
