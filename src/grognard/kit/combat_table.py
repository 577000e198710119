"""Combat results tables: strengths choose a column, and dice a row. docs/crt.md has the fields."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from itertools import pairwise, product
from typing import Annotated, Literal

from grognard.engine.codec import Between, Matching
from grognard.engine.errors import DataError

MOST_COLUMNS, MOST_ROWS, MOST_RESULTS = 50, 150, 100
# What an end of the table may say, instead of naming an automatic result.
COLUMN, FORBIDDEN = "column", "forbidden"

Heading = Annotated[
    str,
    Matching(
        r"[1-9][0-9]?-[1-9][0-9]?|0|[-+][1-9][0-9]{0,2}",
        "odds such as 2-1, or a differential such as +2",
    ),
]
Code = Annotated[str, Matching(r"[^\x00-\x1f\x7f-\x9f]{1,30}", "a result of 1 to 30 characters")]
DiceName = Annotated[
    str, Matching(r"|d([2-9]|[1-9][0-9]|100)|[23]d([2-9]|10)", "dice such as d6, 2d6 or d100")
]
Exchange = Literal["weaker", "defender", "half", "both"]
Strength = int | Fraction


def is_odds(heading: str) -> bool:
    return "-" in heading[1:]


def value_of(heading: str) -> Fraction:
    return Fraction(heading.replace("-", "/") if is_odds(heading) else heading)


def dice_of(name: str) -> tuple[int, int]:
    """How many dice, and the faces of each."""
    number, _, faces = name.partition("d")
    return int(number or 1), int(faces)


def totals_of(name: str) -> tuple[int, ...]:
    """The total of each equally likely throw, lowest first: 36 of them for 2d6."""
    number, faces = dice_of(name)
    return tuple(sorted(map(sum, product(range(1, faces + 1), repeat=number))))


@dataclass(frozen=True)
class Column:
    """The result for each equally likely throw. With a single result, nothing is rolled."""

    odds: str
    results: tuple[str, ...]

    @property
    def is_automatic(self) -> bool:
        return len(self.results) == 1

    @property
    def is_forbidden(self) -> bool:
        return self.results == (FORBIDDEN,)

    @cached_property
    def ways(self) -> Counter[str]:
        return Counter(self.results)

    def chance(self, result: str) -> float:
        return self.ways.get(result, 0) / len(self.results)


@dataclass(frozen=True)
class CombatTable:
    columns: Annotated[tuple[Heading, ...], Between(1, MOST_COLUMNS)]
    """The least odds, or the least differential, of each."""
    rows: Annotated[tuple[tuple[Code, ...], ...], Between(2, MOST_ROWS)]
    dice: DiceName = ""
    """By default one die, with a face for each row."""
    rolls: tuple[Annotated[int, Between(-99, 199)], ...] = ()
    """The least roll of each row. By default every total of the dice has a row."""
    best: Literal["high", "low"] = "high"
    """The rolls that favour the attacker."""
    below: Code = COLUMN
    """Short of the first column: a result, COLUMN to use that column, or FORBIDDEN."""
    automatic_at: Heading | None = None
    automatic: Code | None = None
    """At `automatic_at` or better: a result, or FORBIDDEN. With none, the last column is used."""
    no_attack: Code = COLUMN
    no_defence: Code = COLUMN
    """At zero strength: a result, FORBIDDEN, or COLUMN to compare the strengths as ever."""
    exchange: Exchange = "weaker"
    key: Annotated[dict[Code, Code], Between(0, MOST_RESULTS)] = field(
        default_factory=dict, hash=False
    )
    """The table's own results, each spelt out in the usual codes."""

    def __post_init__(self) -> None:
        for number, row in enumerate(self.rows):
            if len(row) != len(self.columns):
                raise DataError(f"needs {len(self.columns)} results, one a column", "rows", number)
            if {COLUMN, FORBIDDEN}.intersection(row):
                raise DataError(f"cannot have {COLUMN} or {FORBIDDEN} as a result", "rows", number)
        if len(self.results) > MOST_RESULTS:
            raise DataError(f"may hold at most {MOST_RESULTS} different results", "rows")
        self._check_columns()
        self._check_rolls()
        # What goes without saying is dropped, so that like tables are equal.
        if self.rolls == tuple(dict.fromkeys(self.totals)):
            object.__setattr__(self, "rolls", ())
        if not self.rolls and self.dice == f"d{len(self.rows)}":
            object.__setattr__(self, "dice", "")

    def _check_columns(self) -> None:
        if (self.automatic is None) != (self.automatic_at is None):
            raise DataError("is missing", "automatic_at" if self.automatic else "automatic")
        if self.automatic == COLUMN:
            raise DataError("must be left out, for the last column to be used", "automatic")
        if len(set(map(is_odds, self.headings))) > 1:
            raise DataError("must be all odds or all differentials", "columns")
        if any(left >= right for left, right in pairwise(self._values)):
            end = ", up to automatic_at" if self.automatic_at else ""
            raise DataError(f"must rise from left to right{end}", "columns")

    def _check_rolls(self) -> None:
        if self.rolls and not self.dice:
            raise DataError("is missing, and the rolls need it", "dice")
        if len(self.row_rolls) != len(self.rows):
            raise DataError(
                f"has {len(self.rows)} rows for {len(self.row_rolls)} rolls of {self.dice}",
                "rolls" if self.rolls else "rows",
            )
        if any(upper >= lower for upper, lower in pairwise(self.rolls)):
            raise DataError("must rise from row to row", "rolls")

    # Columns

    @property
    def by_odds(self) -> bool:
        return is_odds(self.columns[0])

    @property
    def headings(self) -> tuple[str, ...]:
        """The columns, and the automatic one after them."""
        return (*self.columns, self.automatic_at) if self.automatic_at else self.columns

    def column(self, attack: Strength, defence: Strength, modifier: int = 0) -> Column:
        """Odds round in the defender's favour."""
        found = self._found.get((attack, defence, modifier))
        if found is None:
            found = self._found[attack, defence, modifier] = self._find(attack, defence, modifier)
        return found

    def column_at(self, index: int, modifier: int = 0) -> Column:
        """By its place among the headings."""
        if self.automatic and index == len(self.columns):
            return Column(self.headings[index], (self.automatic,))
        results = (self.rows[self.row_of(total + modifier)][index] for total in self.totals)
        return Column(self.columns[index], tuple(results))

    def _find(self, attack: Strength, defence: Strength, modifier: int) -> Column:
        if not attack and self.no_attack != COLUMN:
            return Column("no attack", (self.no_attack,))
        if not defence and self.no_defence != COLUMN:
            return Column("no defence", (self.no_defence,))
        if not self.by_odds:
            reached = bisect_right(self._values, attack - defence)
        elif attack and defence:
            reached = bisect_right(self._values, Fraction(attack, defence))
        else:
            reached = len(self._values) if attack else 0
        if not reached and self.below != COLUMN:
            return Column(f"less than {self.columns[0]}", (self.below,))
        return self.column_at(max(reached - 1, 0), modifier)

    # Rows

    @property
    def dice_name(self) -> str:
        return self.dice or f"d{len(self.rows)}"

    @cached_property
    def totals(self) -> tuple[int, ...]:
        return totals_of(self.dice_name)

    @cached_property
    def row_rolls(self) -> tuple[int, ...]:
        return self.rolls or tuple(dict.fromkeys(self.totals))

    def row_of(self, roll: int) -> int:
        """A roll beyond the first or last row uses that row."""
        return max(bisect_right(self.row_rolls, roll) - 1, 0)

    def row_names(self, through: str = "\u2013") -> list[str]:
        starts = (min(self.row_rolls[0], self.totals[0]), *self.row_rolls[1:])
        ends = (*starts[1:], self.totals[-1] + 1)
        return [
            f"{low}{' to ' if low < 0 else through}{end - 1}" if end - 1 > low else str(low)
            for low, end in zip(starts, ends, strict=True)
        ]

    def throw(self, column: Column, roll: Callable[[int], int]) -> tuple[list[int], int]:
        """The dice, if the column needs any, and the place of their result in the column."""
        if column.is_automatic:
            return [], 0
        number, faces = self._dice
        dice = [roll(faces) for _ in range(number)]
        return dice, self.totals.index(sum(dice))

    @property
    def results(self) -> set[str]:
        ends = {self.below, self.automatic or COLUMN, self.no_attack, self.no_defence}
        return ends.union(*self.rows) - {COLUMN}

    @cached_property
    def _dice(self) -> tuple[int, int]:
        return dice_of(self.dice_name)

    @cached_property
    def _values(self) -> Sequence[Fraction]:
        return [value_of(heading) for heading in self.headings]

    @cached_property
    def _found(self) -> dict[tuple[Strength, Strength, int], Column]:
        return {}
