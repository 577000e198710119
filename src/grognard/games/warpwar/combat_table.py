"""The diceless combat table: two tactics and the difference of two drives give the result."""

from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Literal

from grognard.engine.codec import Between
from grognard.engine.errors import DataError

Result = Literal["miss", "escapes", "hit", "hit+1", "hit+2", "hit+3"]
TACTICS = ("attack", "dodge", "retreat")
BONUS: dict[Result, int] = {"hit": 0, "hit+1": 1, "hit+2": 2, "hit+3": 3}
"""The results that hit, and what each adds."""
WIDEST = 20


@dataclass(frozen=True)
class Row:
    """The results against a target that attacks, dodges and retreats."""

    results: Annotated[tuple[Result, ...], Between(3, 3)]
    up_to: Annotated[int, Between(-WIDEST + 1, WIDEST - 1)] | None = None
    """The greatest difference on this row. The last row has none."""


Rows = Annotated[tuple[Row, ...], Between(1, 12)]


@dataclass(frozen=True)
class CombatTable:
    """The rows for each tactic of the firer."""

    attack: Rows
    dodge: Rows
    retreat: Rows

    def __post_init__(self) -> None:
        for tactic in TACTICS:
            *limits, last = (row.up_to for row in self.rows(tactic))
            if last is not None or limits != sorted({n for n in limits if n is not None}):
                raise DataError("up_to must rise from row to row, and the last has none", tactic)

    def rows(self, tactic: str) -> tuple[Row, ...]:
        rows: tuple[Row, ...] = getattr(self, tactic)
        return rows

    def row(self, tactic: str, difference: int) -> int:
        """Which of the firer's rows is read. The difference is his drive less the target's."""
        rows = enumerate(self.rows(tactic))
        return next(n for n, row in rows if row.up_to is None or difference <= row.up_to)

    def result(self, tactic: str, difference: int, against: str) -> Result:
        """A rammer is shot at as if it were attacking."""
        return self._cells[tactic, max(-WIDEST, min(difference, WIDEST)), against]

    @cached_property
    def _cells(self) -> dict[tuple[str, int, str], Result]:
        return {
            (tactic, difference, against): self.rows(tactic)[row].results[column % len(TACTICS)]
            for tactic in TACTICS
            for difference in range(-WIDEST, WIDEST + 1)
            for row in [self.row(tactic, difference)]
            for column, against in enumerate((*TACTICS, "ram"))
        }
