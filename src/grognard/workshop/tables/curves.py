"""The chance of eliminating the defender as a curve, and the curve that best fits a table."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import pairwise
from math import sqrt

from grognard.engine.errors import GrognardError, pick, quoted
from grognard.kit.combat_table import is_odds, value_of
from grognard.workshop.tables import notation

SHAPES = {"linear": 1.0, "geometric": 2.0}
AXES = ("strength", "column")
LEAST_EXPONENT, GREATEST_EXPONENT = 0.1, 10.0

Points = list[tuple[Fraction, Fraction]]


@dataclass(frozen=True)
class Scale:
    """A table's columns, evenly spaced, with the usual ones carrying on beyond each end."""

    columns: tuple[str, ...]

    @property
    def by_odds(self) -> bool:
        return is_odds(self.columns[0])

    def place(self, value: Fraction) -> Fraction:
        values = list(map(value_of, self.columns))
        for index, (left, right) in enumerate(pairwise(values)):
            if left <= value <= right:
                return index + (value - left) / (right - left)
        end = 0 if value < values[0] else len(values) - 1
        here, there = (notation.rung(each, by_odds=self.by_odds) for each in (value, values[end]))
        return end + here - there


@dataclass(frozen=True)
class Curve:
    """Nil at `low`, certain at `high`, and a power of the odds between them."""

    scale: Scale
    low: Fraction
    high: Fraction
    exponent: float
    axis: str = "strength"

    def chance(self, value: Fraction) -> Fraction:
        """Exact, if the exponent is whole."""
        power = int(self.exponent) if self.exponent % 1 == 0 else self.exponent
        return Fraction(self._rise(*self._along(value), power))

    def miss(self, points: Points) -> Callable[[float], float]:
        """The root mean square miss, as a function of the exponent."""
        plain = [([float(x) for x in self._along(at)], float(chance)) for at, chance in points]

        def at(power: float) -> float:
            errors = (self._rise(x, a, b, power) - chance for (x, a, b), chance in plain)
            return sqrt(sum(error**2 for error in errors) / len(plain))

        return at

    def _along(self, value: Fraction) -> tuple[Fraction, Fraction, Fraction]:
        value = min(max(value, self.low), self.high)
        if self.axis == "column":
            return self.scale.place(value), self.scale.place(self.low), self.scale.place(self.high)
        return value, self.low, self.high

    def _rise(
        self, at: Fraction | float, low: Fraction | float, high: Fraction | float, power: float
    ) -> Fraction | float:
        if self.scale.by_odds and self.axis == "strength":
            return (at**power - low**power) / (high**power - low**power)
        return ((at - low) / (high - low)) ** power

    @property
    def limits(self) -> tuple[str, str]:
        if self.scale.by_odds:  # a fitted limit may lie beyond the headings that a table can have
            low, high = (f"{at.numerator}-{at.denominator}" for at in (self.low, self.high))
        else:
            low, high = (notation.heading_of(at, by_odds=False) for at in (self.low, self.high))
        return low, high


@dataclass(frozen=True)
class Fit:
    curve: Curve
    miss: float
    linear_miss: float
    geometric_miss: float


def exponent_of(curve: str | float) -> float:
    try:
        exponent = float(str(curve).replace(",", "."))
    except ValueError:
        return SHAPES[pick("curve", curve, SHAPES)]
    if not LEAST_EXPONENT <= exponent <= GREATEST_EXPONENT:
        raise GrognardError(
            f"A curve's exponent is from {LEAST_EXPONENT} to {GREATEST_EXPONENT:g}, not {curve}."
        )
    return exponent


def limits_of(text: str) -> tuple[str, str]:
    low, high = notation.headings(list(notation.ends(text, "1-2..6-1 or -4..+8")))
    if is_odds(low) != is_odds(high) or value_of(low) >= value_of(high):
        raise GrognardError(f"{quoted(text)} must be two odds or two differentials, lower first.")
    return low, high


def fit(scale: Scale, points: Points, axis: str, limits: tuple[str, str] | None) -> Fit | None:
    """Least squares over the columns between the limits. None if too few say anything."""
    if limits:
        lows, highs = [value_of(limits[0])], [value_of(limits[1])]
    else:
        lows, highs = _likely_limits(scale, points)
    fits = []
    for low in lows:
        for high in highs:
            within = [(at, chance) for at, chance in points if low <= at <= high]
            if low < points[0][0] and not limits:
                within.insert(0, (low, Fraction(0)))
            if any(low < at < high and 0 < chance < 1 for at, chance in within):
                curve = Curve(scale, low, high, 1.0, axis)
                miss = curve.miss(within)
                best = _least(miss)
                fits.append(Fit(replace(curve, exponent=best), miss(best), miss(1), miss(2)))
    return min(fits, key=lambda each: round(each.miss, 4), default=None)


def _likely_limits(scale: Scale, points: Points) -> tuple[list[Fraction], list[Fraction]]:
    """The last column with no chance and the first that is sure, or some to try beyond the end."""
    first = next((n for n, (_, chance) in enumerate(points) if chance), None)
    if first is None:
        return [], []
    low = points[first - 1][0] if first else notation.next_value(scale.columns[0], -1)
    sure = max((n + 1 for n, (_, chance) in enumerate(points) if chance < 1), default=0)
    if sure < len(points):
        return [low], [points[sure][0]]
    last = notation.rung(notation.next_value(scale.columns[-1], 1), by_odds=scale.by_odds)
    return [low], [notation.on_rung(last + step, by_odds=scale.by_odds) for step in range(20)]


def _least(miss: Callable[[float], float]) -> float:
    """To two decimals: the best tenth, and then the best hundredth near it."""
    low, high = round(LEAST_EXPONENT * 100), round(GREATEST_EXPONENT * 100)
    rough = min(range(low, high + 1, 10), key=lambda each: miss(each / 100))
    near = range(max(rough - 9, low), min(rough + 9, high) + 1)
    return min(near, key=lambda each: miss(each / 100)) / 100
