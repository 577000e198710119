"""The secret orders of a round of combat. Each one's `str` is the text that a player types."""

from dataclasses import dataclass
from itertools import groupby
from typing import Annotated, Literal

from grognard.engine.codec import Between

Tactic = Literal["attack", "dodge", "retreat", "ram"]
Number = Annotated[int, Between(0, 9999)]

GUNS = "guns"
"""As a target, one of the ground guns that can be seen."""


@dataclass(frozen=True, slots=True)
class Salvo:
    """Missiles of one speed, at one target."""

    target: str
    speed: Annotated[int, Between(1, 9999)]
    count: Annotated[int, Between(1, 9999)] = 1


def merged(salvos: list[Salvo]) -> tuple[Salvo, ...]:
    """The one way to write these missiles: by target, then by speed."""
    counts: dict[tuple[str, int], int] = {}
    for salvo in salvos:
        counts[salvo.target, salvo.speed] = counts.get((salvo.target, salvo.speed), 0) + salvo.count
    return tuple(Salvo(*key, count) for key, count in sorted(counts.items()) if count)


def _volleys(salvos: tuple[Salvo, ...]) -> list[str]:
    """“2x3,5 at K1” is two missiles at speed 3 and one at speed 5."""
    return [
        ",".join(f"{s.count}x{s.speed}" if s.count > 1 else str(s.speed) for s in each)
        + f" at {target}"
        for target, each in groupby(salvos, lambda salvo: salvo.target)
    ]


@dataclass(frozen=True, slots=True)
class Order:
    """One ship's round. Each missile takes a tube, and a point of power for it."""

    ship: str
    tactic: Tactic
    drive: Number = 0
    beam: Number = 0
    target: str = ""
    """Of the beam, or of a ram."""
    screen: Number = 0
    salvos: tuple[Salvo, ...] = ()
    load: str = ""
    drop: str = ""

    @property
    def missiles(self) -> int:
        return sum(salvo.count for salvo in self.salvos)

    @property
    def power(self) -> int:
        return self.drive + self.beam + self.screen + self.missiles

    def __str__(self) -> str:
        if self.tactic == "ram":
            return f"{self.ship} ram {self.target}"
        clauses = [
            f"{self.ship} {self.tactic} drive {self.drive}",
            f"beam {self.beam} at {self.target}" if self.beam else "",
            f"screen {self.screen}" if self.screen else "",
            *(f"missiles {volley}" for volley in _volleys(self.salvos)),
            self.load and f"load {self.load}",
            self.drop and f"drop {self.drop}",
        ]
        return " ".join(filter(None, clauses))


@dataclass(frozen=True, slots=True)
class Battery:
    """Ground guns that fire together at an enemy, or feed their power to one of Eldon's ships."""

    target: str
    count: Annotated[int, Between(1, 9999)]
    level: Number | None = None
    """The tech level that they must be of, if it matters."""

    def __str__(self) -> str:
        level = "" if self.level is None else f" level {self.level}"
        return f"{self.count}{level} at {self.target}"


@dataclass(frozen=True, slots=True)
class Guns:
    """The round's one order for all the ground guns. Those that it leaves out are idle."""

    batteries: tuple[Battery, ...] = ()

    @property
    def count(self) -> int:
        return sum(battery.count for battery in self.batteries)

    def fed_to(self, ship: str) -> int:
        return sum(battery.count for battery in self.batteries if battery.target == ship)

    def __str__(self) -> str:
        return f"guns {', '.join(map(str, self.batteries)) or 'hold'}"


@dataclass(frozen=True, slots=True)
class Launch:
    """Ground missiles at one target. It replaces an earlier launch at the same one."""

    target: str
    salvos: tuple[Salvo, ...] = ()

    @property
    def missiles(self) -> int:
        return sum(salvo.count for salvo in self.salvos)

    def __str__(self) -> str:
        return f"launch {''.join(_volleys(self.salvos)) or f'none at {self.target}'}"


@dataclass(frozen=True, slots=True)
class Plan:
    """All of one side's orders for a round, complete and within its means."""

    ships: dict[str, Order]
    guns: Guns = Guns()
    launches: tuple[Launch, ...] = ()
