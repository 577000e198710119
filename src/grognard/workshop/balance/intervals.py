"""Error bars, all at 95%."""

import math
from statistics import NormalDist

Z = NormalDist().inv_cdf(0.975)


def wilson(successes: int, games: int) -> tuple[float, float]:
    """Unlike the textbook interval, it holds for few games and for rates near 0 or 1."""
    if not games:
        return 0.0, 1.0
    centre = successes + Z**2 / 2
    spread = Z * math.sqrt(successes * (games - successes) / games + Z**2 / 4)
    scale = games + Z**2
    return max(0.0, (centre - spread) / scale), min(1.0, (centre + spread) / scale)


def half_width(successes: int, games: int) -> float:
    low, high = wilson(successes, games)
    return (high - low) / 2


def games_for(precision: float, rate: float = 0.5) -> int:
    """About how many games bring the interval within `precision`. An even rate takes the most."""
    return math.ceil(max(Z**2 * rate * (1 - rate) / precision**2, Z**2 / (2 * precision)))


def margin_of_mean(total: int, squares: int, games: int) -> float:
    if games < 2:
        return 0.0
    return Z * math.sqrt((games * squares - total**2) / (games - 1)) / games
