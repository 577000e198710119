"""The shape of a scenario's data, its limits, and the built-in scenarios."""

from dataclasses import dataclass
from math import comb, prod
from typing import Annotated, Literal

from grognard.engine.codec import Between, Matching
from grognard.engine.errors import DataError, quoted
from grognard.engine.game import Scenario
from grognard.kit import scenario_data
from grognard.kit.combat_table import COLUMN, FORBIDDEN, CombatTable

INFANTRY, POST = "inf", "cp"
NO_EFFECT, DISABLED, DESTROYED = "NE", "D", "X"

Code = Annotated[str, Matching("[a-z]{1,4}", "one to four small letters")]
Name = Annotated[str, Between(1, 40)]
Factor = Annotated[int, Between(0, 99)]
Positive = Annotated[int, Between(1, 99)]
Speed = Annotated[int, Between(0, 8)]
Extent = Annotated[int, Between(3, 40)]
HexNumber = Annotated[str, Matching("[0-9]{4}", "a hex number such as 0812")]
Hexside = Annotated[str, Matching("[0-9]{4}-[0-9]{4}", "two hex numbers such as 0812-0912")]

# Words of the notation, which no unit or weapon may be called.
_RESERVED = frozenset({"ogre", "all", "at", "to", "on", "in", "into", "the", "and", "with"})
# Enough for any five columns of six rows. What a seat believes is worked out over all of them.
_MOST_SECRET_TABLES = 4_000_000
_MOST_ORDERS_OF_A_COLUMN = 1_000


@dataclass(frozen=True)
class UnitType:
    name: Name
    attack: Factor
    range: Factor
    defence: Factor
    move: Speed
    second_move: Speed = 0
    cost: Factor = 0
    ram_damage: Factor = 0
    icon: Name = "heavy-tank"


@dataclass(frozen=True)
class WeaponType:
    name: Name
    attack: Positive
    range: Positive
    defence: Positive
    one_shot: bool = False
    antipersonnel: bool = False


@dataclass(frozen=True)
class Mark:
    weapons: dict[Code, Annotated[int, Between(0, 24)]]
    treads: Annotated[int, Between(1, 120)]
    move: Annotated[int, Between(1, 5)]
    size: Positive
    ram_dice: Annotated[int, Between(0, 12)]

    def allowance(self, treads: int) -> int:
        """Movement points fall with the treads, rounding up."""
        return -(-self.move * treads // self.treads)


@dataclass(frozen=True)
class MapData:
    columns: Extent
    low_columns: Literal["odd", "even"]
    odd_rows: Extent
    even_rows: Extent
    north_rows: Positive
    central_rows: Positive
    craters: Annotated[tuple[HexNumber, ...], Between(0, 800)] = ()
    ridges: Annotated[tuple[Hexside, ...], Between(0, 2400)] = ()


@dataclass(frozen=True)
class Attacker:
    mark: Name


@dataclass(frozen=True)
class Defender:
    mark: Name | None = None
    armour: Factor = 0
    squads: Factor = 0
    central_strength: Annotated[int, Between(0, 999)] = 0


@dataclass(frozen=True)
class Victory:
    goal: Literal["post", "duel"]
    complete_strength: Annotated[int, Between(0, 999)] = 0
    quiet_turns: Positive = 10
    last_turn: Annotated[int, Between(1, 200)] = 100


@dataclass(frozen=True)
class Defence:
    name: Name
    buys: Annotated[tuple[Code, ...], Between(1, 40)]


@dataclass(frozen=True)
class ScenarioData:
    attacker: Attacker
    defender: Defender
    victory: Victory
    units: Annotated[dict[Code, UnitType], Between(2, 16)]
    weapons: Annotated[dict[Code, WeaponType], Between(1, 8)]
    marks: Annotated[dict[Name, Mark], Between(1, 16)]
    combat: CombatTable
    defences: Annotated[tuple[Defence, ...], Between(1, 8)]
    map: MapData
    hidden_damage: bool = False

    def __post_init__(self) -> None:
        for code in (INFANTRY, POST):
            if code not in self.units:
                raise DataError("is missing", "units", code)
        for code in (*self.units, *self.weapons):
            if code in _RESERVED or (code in self.units and code in self.weapons):
                raise DataError(f"the code {code} is taken, so no unit or weapon can have it")
        for code in self.armour:
            if not self.units[code].cost:
                raise DataError("must be at least 1", "units", code, "cost")
        if self.victory.goal == "duel" and self.defender.mark is None:
            raise DataError("is missing, and a duel needs two Ogres", "defender", "mark")
        for seat, mark in (("attacker", self.attacker.mark), ("defender", self.defender.mark)):
            if mark is not None and mark not in self.marks:
                raise DataError(f"{quoted(mark)} is not among the marks", seat, "mark")
        for name, each in self.marks.items():
            if unknown := each.weapons.keys() - self.weapons.keys():
                raise DataError(f"{min(unknown)} is not among the weapons", "marks", name)
        for number, defence in enumerate(self.defences):
            if unknown := set(defence.buys) - set(self.armour):
                raise DataError(f"{min(unknown)} is not an armour unit", "defences", number)
        if FORBIDDEN in self.combat.results:
            raise DataError("Ogre forbids no attack for its odds: make 'forbidden' NE", "combat")
        if unknown := self.combat.results - {NO_EFFECT, DISABLED, DESTROYED}:
            raise DataError(f"a result is NE, D or X, not {quoted(min(unknown))}", "combat")
        if self.hidden_damage:
            self._check_hidden_damage()

    def _check_hidden_damage(self) -> None:
        if self.victory.goal != "duel":
            raise DataError("can be true only in a duel", "hidden_damage")
        if self.combat.dice or {self.combat.no_attack, self.combat.no_defence} != {COLUMN}:
            raise DataError(
                "for hidden damage, must have one die, a row for each face, and no rule for zero "
                "strength",
                "combat",
            )
        rows = self.combat.rows
        orders = [comb(len(rows), column.count(DESTROYED)) for column in zip(*rows, strict=True)]
        if prod(orders) > _MOST_SECRET_TABLES or max(orders) > _MOST_ORDERS_OF_A_COLUMN:
            raise DataError(
                f"is too large for hidden damage, which allows {_MOST_SECRET_TABLES:,} ways to "
                f"reorder it, and {_MOST_ORDERS_OF_A_COLUMN:,} for one column",
                "combat",
            )

    @property
    def armour(self) -> list[str]:
        return [code for code in self.units if code not in (INFANTRY, POST)]


def built_in_scenarios() -> dict[str, Scenario]:
    shared = scenario_data.table("ogre", "forces")
    shared["map"] = scenario_data.table("ogre", "classic-map")
    return scenario_data.scenarios("ogre", lambda own: own | shared)
