"""What a roll gained its seat, beside all that it might have gained."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Annotated

from grognard.engine.codec import Between
from grognard.engine.errors import DataError


@dataclass(frozen=True, slots=True)
class Luck:
    seat: str
    measure: str
    """What is counted, in the plural: "hits"."""
    gain: int
    ways: Annotated[tuple[Annotated[int, Between(0, 2**53)], ...], Between(1, 200)]
    """In how many ways the dice give a gain of 0, of 1, and so on."""

    def __post_init__(self) -> None:
        if not (0 <= self.gain < len(self.ways) and self.ways[self.gain]):
            raise DataError("is not one that the dice could give", "gain")

    @property
    def chances(self) -> list[float]:
        total = sum(self.ways)
        return [ways / total for ways in self.ways]

    @property
    def expected(self) -> float:
        return sum(gain * chance for gain, chance in enumerate(self.chances))

    @property
    def variance(self) -> float:
        mean = self.expected
        return sum((gain - mean) ** 2 * chance for gain, chance in enumerate(self.chances))


def added(spreads: Iterable[Sequence[float]]) -> list[float]:
    """The weight of each total of independent rolls, given the weights of each roll's gains."""
    totals: list[float] = [1]
    for spread in spreads:
        wider: list[float] = [0] * (len(totals) + len(spread) - 1)
        for gain, weight in enumerate(spread):
            for total, before in enumerate(totals, gain):
                wider[total] += before * weight
        totals = wider
    return totals
