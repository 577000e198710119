"""A position, as the referee holds it and as one seat sees it.

On the map a *side* is its seat. At Eldon's planet they are ELDON and KCHUL, whoever plays them.
"""

from dataclasses import dataclass, field, replace
from typing import Annotated, Literal

from grognard.engine.codec import Between
from grognard.games.warpwar.actions import Action
from grognard.games.warpwar.orders import Guns, Number
from grognard.games.warpwar.ships import Record, Ship

RED, BLUE, ELDON, KCHUL = "red", "blue", "eldon", "kchul"
ENEMY = {RED: BLUE, BLUE: RED, ELDON: KCHUL, KCHUL: ELDON}
ORBIT, RESERVE = "orbit", "reserve"

Phase = Literal["home", "build", "move", "battles", "entry", "orders", "damage", "transfer", "over"]
Points = Annotated[int, Between(0, 999_999)]
ByLevel = Annotated[tuple[Number, ...], Between(0, 100)]
"""How many there are of each tech level, from 0 up."""


@dataclass(frozen=True, slots=True)
class Ground:
    """Eldon's ground defences. The Kchul see only the exposed guns."""

    exposed: ByLevel = ()
    hidden: ByLevel = ()
    missiles: ByLevel = ()
    is_bare: bool = False
    """No ship of his has firepower, so for now the hidden guns can be seen too."""
    last: Guns | None = None
    held_back: Number = 0
    """The guns that were idle in the latest round."""

    @property
    def guns(self) -> int:
        return sum(self.exposed) + sum(self.hidden)

    @property
    def in_sight(self) -> int:
        return self.guns if self.is_bare else sum(self.exposed)


@dataclass(frozen=True, slots=True)
class Battle:
    at: str
    round: Annotated[int, Between(1, 99_999)] = 1
    quiet: Number = 0
    """Rounds in a row in which no damage got through."""
    owed: dict[str, Points] = field(default_factory=dict)
    """By ship, the damage that its owner has yet to place."""
    leaving: tuple[str, ...] = ()
    """Warpships that go to the next hex once it is placed."""
    is_stalemate: bool = False
    """The moving player is withdrawing, and loses the systemships that he cannot load."""


@dataclass(frozen=True, slots=True)
class Forces:
    """What was built beforehand for the second game of a match."""

    ships: dict[str, Ship] = field(default_factory=dict)
    records: dict[str, Record] = field(default_factory=dict)
    ground: Ground = Ground()
    saved: Points = 0


@dataclass(frozen=True, slots=True)
class Stand:
    """How one of Eldon's stands ended."""

    turns: Number
    kchul_points: Points
    held_out: bool = False


@dataclass(slots=True, kw_only=True)
class Position:
    """Every value is frozen and every dict is flat, so a copy is cheap. Ships stay in order."""

    turn: Number
    """The game turn or, at Eldon's planet, the strategic turn."""
    phase: Phase
    active: str
    """The side whose turn it is."""
    ships: dict[str, Ship] = field(default_factory=dict)
    records: dict[str, Record] = field(default_factory=dict)
    points: dict[str, Points] = field(default_factory=dict)
    """By side, the build points in hand."""
    spare_missiles: Number = 0
    """Paid for in this build step, and not yet given to a ship."""
    numbers: dict[str, Points] = field(default_factory=dict)
    """By the letters of a ship's name, the last number given out."""
    battle: Battle | None = None
    wrecks: dict[str, Ship] = field(default_factory=dict)
    """The ships that the latest round destroyed, while the battle lasts."""

    # On the map

    north: str = ""
    """The side whose bases are at the top."""
    scores: dict[str, Number] = field(default_factory=dict)
    moved: dict[str, Number] = field(default_factory=dict)
    """By ship, the movement points spent in this turn."""

    # At Eldon's planet

    battle_turn: Number = 0
    """The one being fought or, in a strategic turn, the last that was."""
    ground: Ground = Ground()
    game: Literal[1, 2] = 1
    """Of a match. The second game's forces are built first, and wait in `waiting`."""
    waiting: Forces | None = None
    stands: tuple[Stand, ...] = ()

    def fleet(self, side: str, at: str | None = None) -> list[str]:
        """The side's ships in one place or, if none is given, all of them."""
        return [
            name
            for name, ship in self.ships.items()
            if ship.side == side and (at is None or ship.at == at)
        ]

    def fighting(self, side: str) -> list[str]:
        return self.fleet(side, self.battle.at) if self.battle else []

    def cargo(self, carrier: str) -> list[str]:
        return [name for name, record in self.records.items() if record.carrier == carrier]

    def free_racks(self, carrier: str) -> int:
        racks = self.records[carrier].now.racks
        return racks and racks - len(self.cargo(carrier))

    def where(self, name: str) -> str:
        """The place of one's own ship, or of the ship that carries it."""
        return self.ships[self.records[name].carrier or name].at


@dataclass(slots=True, kw_only=True)
class State(Position):
    def copy(self) -> "State":
        return replace(
            self,
            ships=dict(self.ships),
            records=dict(self.records),
            points=dict(self.points),
            numbers=dict(self.numbers),
            wrecks=dict(self.wrecks),
            scores=dict(self.scores),
            moved=dict(self.moved),
        )

    def sort_ships(self) -> None:
        self.ships = {name: self.ships[name] for name in sorted(self.ships, key=in_order)}
        self.records = {name: self.records[name] for name in self.ships}

    def remove(self, name: str) -> None:
        """Take a ship out of the game, with whatever it carries."""
        for each in (*self.cargo(name), name):
            del self.ships[each], self.records[each]
            self.moved.pop(each, None)


@dataclass(slots=True, kw_only=True)
class View(Position):
    """`ships` holds those in sight, and `records` those that the seat may read."""

    seat: str | None
    side: str
    """The side that the seat now plays. Empty for a spectator."""
    draft: tuple[Action, ...] = ()

    @property
    def enemy(self) -> str:
        return ENEMY[self.side]


def in_order(name: str) -> tuple[str, int, str]:
    """RW9 comes before RW10."""
    return name.rstrip("0123456789"), len(name), name
