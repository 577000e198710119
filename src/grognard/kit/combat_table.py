"""Combat results tables that compare strengths as odds."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Annotated

from grognard.engine.codec import Between, Matching
from grognard.engine.errors import DataError

Odds = Annotated[str, Matching(r"[1-9][0-9]?-[1-9][0-9]?", "odds such as 2-1")]


@dataclass(frozen=True)
class Column:
    """The result for each face of the die. With a single result, nothing is rolled."""

    odds: str
    results: tuple[str, ...]

    @property
    def is_automatic(self) -> bool:
        return len(self.results) == 1

    def chance(self, result: str) -> float:
        return self.results.count(result) / len(self.results)


@dataclass(frozen=True)
class CombatTable:
    columns: Annotated[tuple[Odds, ...], Between(1, 50)]
    rows: Annotated[tuple[tuple[str, ...], ...], Between(2, 100)]
    """A row for each face of the die, from 1 up."""
    below: str
    """The result at worse odds than the first column's."""
    automatic_at: Odds
    automatic: str
    """The result at `automatic_at` or better, and against a defence of nothing."""

    def __post_init__(self) -> None:
        for number, row in enumerate(self.rows):
            if len(row) != len(self.columns):
                raise DataError(f"needs {len(self.columns)} results, one a column", "rows", number)
        ratios = [ratio for ratio, _ in self._thresholds]
        if ratios != sorted(set(ratios)):
            raise DataError("must rise from left to right, up to automatic_at", "columns")

    def column(self, attack: int, defence: int) -> Column:
        """Odds round in the defender's favour."""
        found = self._found.get((attack, defence))
        if found is None:
            found = Column(f"less than {self.columns[0]}", (self.below,))
            for ratio, column in self._thresholds:
                if attack > 0 and attack >= ratio * defence:
                    found = column
            self._found[attack, defence] = found
        return found

    @property
    def results(self) -> set[str]:
        return {self.below, self.automatic, *(result for row in self.rows for result in row)}

    @cached_property
    def _thresholds(self) -> list[tuple[Fraction, Column]]:
        columns = [
            Column(odds, tuple(row[index] for row in self.rows))
            for index, odds in enumerate(self.columns)
        ]
        columns.append(Column(self.automatic_at, (self.automatic,)))
        return [(Fraction(column.odds.replace("-", "/")), column) for column in columns]

    @cached_property
    def _found(self) -> dict[tuple[int, int], Column]:
        return {}
