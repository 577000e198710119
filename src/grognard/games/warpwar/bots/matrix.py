"""An approximate solution of a two-player, zero-sum matrix game."""

from collections.abc import Sequence
from operator import add

Mix = list[float]


def solve(payoffs: Sequence[Sequence[float]], iterations: int) -> tuple[Mix, Mix]:
    """How often to play each row and each column, where the column player pays the row player.

    Each player in turn shifts towards the choices that he regrets not having made (regret
    matching, with regrets floored at 0). Later iterations count for more in the average.
    """
    columns = list(zip(*payoffs, strict=True))
    row_regrets, column_regrets = [0.0] * len(payoffs), [0.0] * len(columns)
    row_total, column_total = list(row_regrets), list(column_regrets)
    column_mix = _in_proportion(column_regrets)
    row_mix = _in_proportion(row_regrets)
    for step in range(1, iterations + 1):
        row_regrets = _regrets(row_regrets, row_mix, blend(columns, column_mix))
        row_mix = _in_proportion(row_regrets)
        gains = [-loss for loss in blend(payoffs, row_mix)]
        column_regrets = _regrets(column_regrets, column_mix, gains)
        column_mix = _in_proportion(column_regrets)
        weight = step * step
        row_total = [sum_ + weight * p for sum_, p in zip(row_total, row_mix, strict=True)]
        column_total = [sum_ + weight * p for sum_, p in zip(column_total, column_mix, strict=True)]
    return _in_proportion(row_total), _in_proportion(column_total)


def blend(lines: Sequence[Sequence[float]], mix: Sequence[float]) -> list[float]:
    """The weighted sum of some rows: what their mix earns against each column."""
    total = [0.0] * len(lines[0])
    for line, share in zip(lines, mix, strict=True):
        if share:
            total = list(map(add, total, [share * payoff for payoff in line]))
    return total


def _regrets(regrets: list[float], mix: Mix, gains: list[float]) -> list[float]:
    earned = sum(share * gain for share, gain in zip(mix, gains, strict=True))
    return [r - earned if r > earned else 0.0 for r in map(add, regrets, gains)]


def _in_proportion(weights: list[float]) -> Mix:
    total = sum(weights)
    return [weight / total for weight in weights] if total else [1 / len(weights)] * len(weights)
