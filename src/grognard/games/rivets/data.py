"""The shape of a scenario's data, its limits, and the built-in scenarios."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from grognard.engine.codec import Between, Matching
from grognard.engine.errors import DataError
from grognard.engine.game import Scenario
from grognard.kit import scenario_data
from grognard.kit.combat_table import FORBIDDEN, CombatTable

Kind = Literal["BB", "JB", "RB", "LB", "TB", "DB"]
KINDS: tuple[Kind, ...] = ("BB", "JB", "RB", "LB", "TB", "DB")
LIGHT: Kind = "LB"
TINY: Kind = "TB"
DIVE: Kind = "DB"
MOST_COUNTERS = 20
RESULTS = ("AE", "AR", "NE", "DR", "DE")

Name = Annotated[str, Matching("[A-Za-z0-9]+( [A-Za-z0-9]+){0,3}", "one to four plain words")]
HexName = Annotated[str, Matching("[0-9]{4}", "a hex, such as 0602")]
Symbol = Annotated[str, Matching("[.A-Z]", "a full stop or a capital letter")]
Small = Annotated[int, Between(1, 20)]
Few = Annotated[int, Between(0, 20)]
Face = Annotated[int, Between(1, 6)]
Turn = Annotated[int, Between(1, 100)]


@dataclass(frozen=True)
class Bopper:
    name: Name
    strength: Small
    """Also its cost."""
    move: Small
    counters: Annotated[int, Between(0, MOST_COUNTERS)]


@dataclass(frozen=True)
class Terrain:
    name: Name
    cost: Few
    """0 bars ground units."""
    light_cost: Few
    defence: Small = 1
    """Multiplies a ground defender's strength."""


@dataclass(frozen=True)
class MapData:
    rows: Annotated[tuple[Annotated[str, Between(4, 40)], ...], Between(4, 40)]
    red: HexName
    blue: HexName
    neutral: Annotated[tuple[HexName, ...], Between(1, 6)]
    """A die chooses among these."""


@dataclass(frozen=True)
class Grade:
    """A kind of complex."""

    integrity: Annotated[int, Between(1, 200)]
    gun: Few
    missiles: Few


@dataclass(frozen=True)
class MissileData:
    range: Small
    hits_on: Face


@dataclass(frozen=True)
class Missiles:
    air_to_ground: MissileData
    anti_aircraft: MissileData
    anti_missile: MissileData
    carried: Few
    damage: Small
    speed: Small


@dataclass(frozen=True)
class HouseRules:
    assault_on: Face
    """The least roll with which a ground unit harms an unguarded complex."""
    guard_bonus: Annotated[int, Between(0, 5)]
    """What each ground unit next to its own complex adds to that. A 6 always hits."""
    backlash: Annotated[int, Between(0, 5)]
    """The integrity that a home complex loses for each point of its Boppers' strength lost."""
    control: Small
    """The control factor for each point of integrity."""
    integrity_per_point: Annotated[int, Between(1, 200)]
    """The integrity that yields one build point a turn."""
    store: Small
    dive_defence: Small
    deploy_within: Annotated[int, Between(1, 5)]
    opening_move: Annotated[int, Between(1, 100)]
    """The percentage of its move, rounded up, that the first player has in turn 1."""
    reprogram_from: Turn
    last_turn: Turn


@dataclass(frozen=True)
class Force:
    """A ready-made army. A type whose program is left out is set against its own type."""

    name: Name
    units: Annotated[dict[Kind, Few], Between(1, len(KINDS))]
    programs: dict[Kind, Kind] = field(default_factory=dict)


@dataclass(frozen=True)
class ScenarioData:
    points: Annotated[int, Between(1, 200)]
    home: Name
    """The grade of each side's own complex."""
    dive_boppers: bool
    neutral: bool
    build_from: Turn
    forces: Annotated[tuple[Force, ...], Between(1, 12)]
    house: HouseRules
    boppers: dict[Kind, Bopper]
    complexes: Annotated[dict[Name, Grade], Between(1, 10)]
    missiles: Missiles
    combat: CombatTable
    terrain: Annotated[dict[Symbol, Terrain], Between(1, 27)]
    map: MapData

    def __post_init__(self) -> None:
        for kind in KINDS:
            if kind not in self.boppers:
                raise DataError("is missing", "boppers", kind)
        for grade in (self.home, "neutral"):
            if grade not in self.complexes:
                raise DataError("is missing", "complexes", grade)
        if self.combat.results - {*RESULTS, FORBIDDEN}:
            raise DataError(f"may have only the results {', '.join(RESULTS)}", "combat")
        names = [force.name.lower() for force in self.forces]
        for number, force in enumerate(self.forces):
            if names[number] in names[:number]:
                raise DataError("is the name of an earlier force", "forces", number, "name")
            if fault := self.fault_in(force.units):
                raise DataError(fault, "forces", number, "units")
            if fault := self._fault_in_programs(force.programs):
                raise DataError(fault, "forces", number, "programs")

    def _fault_in_programs(self, programs: dict[Kind, Kind]) -> str:
        if TINY in programs:
            return f"names {self.boppers[TINY].name}s, which need no program"
        for kind in (*programs, *programs.values()):
            if not self.counters(kind):
                return f"names {self.boppers[kind].name}s, which this scenario lacks"
        return ""

    def counters(self, kind: Kind) -> int:
        return self.boppers[kind].counters if self.dive_boppers or kind != DIVE else 0

    def cost(self, units: dict[Kind, int]) -> int:
        return sum(self.boppers[kind].strength * number for kind, number in units.items())

    def fault_in(self, units: dict[Kind, int]) -> str:
        """What is wrong with an opening force, if anything is."""
        for kind in KINDS:
            if units.get(kind, 0) > self.counters(kind):
                return f"may have at most {self.counters(kind)} {self.boppers[kind].name}s"
        if not 0 < self.cost(units) <= self.points:
            return f"must cost from 1 to {self.points} points, not {self.cost(units)}"
        return ""


def built_in_scenarios() -> dict[str, Scenario]:
    common = scenario_data.table("rivets", "common")
    return scenario_data.scenarios("rivets", lambda own: own | common)
