"""Building a table from a curve."""

import re
from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate
from math import ceil, comb

from grognard.engine.codec import Json, decode
from grognard.engine.errors import DataError, GrognardError, pick, quoted
from grognard.kit.combat_table import (
    COLUMN,
    MOST_COLUMNS,
    MOST_ROWS,
    CombatTable,
    DiceName,
    is_odds,
    totals_of,
    value_of,
)
from grognard.workshop.tables import notation
from grognard.workshop.tables.curves import AXES, Curve, Scale, exponent_of, limits_of
from grognard.workshop.tables.results import parse

LADDERS = {
    "simple": "X, D, NE",
    "classic": "DE, EX, DR, AR, AE",
    "steps": "DE, DL2, DL1, AL1/DL1, AL1, AL2",
    "double": "DE, DL1/DR, AR/DR, AL1/DR, AL1/AR, AE",
}
LONGEST_LADDER = 12
_MOST_UNGROUPED_ROWS = 30


@dataclass(frozen=True)
class Design:
    table: CombatTable
    curve: Curve | None = None
    """What the table was built to follow. One that was read from a file has none."""
    name: str = "Combat results table"


def build(
    limits: str = "1-2..6-1",
    curve: str | float = "linear",
    dice: str = "d6",
    *,
    columns: str | None = None,
    results: str = "simple",
    rows: str | None = None,
    axis: str = "strength",
    best: str = "high",
    **rules: str | None,
) -> Design:
    """The table that follows a curve most closely. `rules` are those of `ruled`."""
    low, high = limits_of(limits)
    scale = Scale(_columns(columns or limits))
    if scale.by_odds != is_odds(low):
        raise GrognardError("The limits and the columns must be all odds or all differentials.")
    line = Curve(scale, value_of(low), value_of(high), exponent_of(curve), pick("axis", axis, AXES))
    dice, best = notation.dice_name(dice), pick("best roll", best, ("high", "low"))
    try:
        totals = totals_of(decode(DiceName, dice) or "d6")
    except DataError as error:
        raise GrognardError(f"The dice {error}.") from None
    ladder, key = _ladder(results)
    from_best = totals[::-1] if best == "high" else totals
    filled = [_fill(line, value_of(each), ladder, from_best) for each in scale.columns]
    grid = {roll: _row(filled, roll, from_best) for roll in _rolls(rows, totals)}
    if len(grid) > _MOST_UNGROUPED_ROWS:
        last = max(grid)
        kept = {roll: row for roll, row in grid.items() if row != grid.get(roll - 1)}
        grid = kept if len(kept) > 1 else kept | {last: grid[last]}
    data = {"columns": list(scale.columns), "rows": list(grid.values()), "rolls": list(grid)}
    return Design(ruled(data | {"dice": dice or "d6", "best": best, "key": key}, **rules), line)


def ruled(data: dict[str, Json], **rules: str | None) -> CombatTable:
    """A table from its data, with `below`, `above`, `no_attack`, `no_defence` or `exchange`."""
    data = dict(data)
    for name, rule in rules.items():
        if name not in ("below", "above", "no_attack", "no_defence", "exchange"):
            raise TypeError(f"A table has no rule called {name}")
        if not rule:
            continue
        rule = notation.end_rule(rule)
        if name != "above":
            data[name] = rule.lower() if name == "exchange" else rule
        elif rule == COLUMN:
            data |= {"automatic": None, "automatic_at": None}
        else:
            last = data["columns"][-1]
            beyond = data.get("automatic_at") or notation.heading_of(
                notation.next_value(last, 1), by_odds=is_odds(last)
            )
            data |= {"automatic": rule, "automatic_at": beyond}
    return decode(CombatTable, data)


def _columns(text: str) -> tuple[str, ...]:
    """A list, in which FIRST..LAST stands for the usual columns from one to the other."""
    found: list[str] = []
    for part in filter(str.strip, re.split("[,;]", text)):
        if ".." not in part:
            found.append(notation.heading(part))
            continue
        name, last = limits_of(part)
        while value_of(name) < value_of(last) and len(found) <= MOST_COLUMNS:
            found.append(name)
            name = notation.heading_of(notation.next_value(name, 1), by_odds=is_odds(name))
        found.append(last)
    if not 1 <= len(found) <= MOST_COLUMNS:
        raise GrognardError(f"A table has 1 to {MOST_COLUMNS} columns. Name those that you want.")
    if len(set(map(is_odds, found))) > 1:
        raise GrognardError("The columns must be all odds or all differentials.")
    return tuple(sorted(set(found), key=value_of))


def _ladder(text: str) -> tuple[list[str], dict[str, str]]:
    """The results, and the key to those that are given as Rout=DL1/DR."""
    text = LADDERS.get(text.strip().lower(), text)
    given = [notation.tidy(part).partition("=") for part in re.split("[,;]", text) if part.strip()]
    ladder = [code.strip() for code, _, _ in given]
    key = {code.strip(): usual.strip() for code, _, usual in given if usual}
    if not 2 <= len(ladder) <= LONGEST_LADDER:
        raise GrognardError(
            f"The results are one of {', '.join(LADDERS)}, or 2 to {LONGEST_LADDER} of your own, "
            f"such as 'DE, DR, NE', not {quoted(text)}."
        )
    if not parse(key.get(ladder[0], ladder[0])).defender.eliminated:
        raise GrognardError(
            f"The first result follows the curve, so it must eliminate the defender, as DE or X "
            f"does. {quoted(ladder[0])} does not."
        )
    return ladder, key


def _rolls(text: str | None, totals: tuple[int, ...]) -> range:
    if not text:
        return range(totals[0], totals[-1] + 1)
    first, last = notation.span(text) or (totals[-1], totals[0])
    if first > totals[0] or last < totals[-1] or last - first >= MOST_ROWS:
        raise GrognardError(
            f"The rows must take in every roll from {totals[0]} to {totals[-1]}, as "
            f"{totals[0] - 2}..{totals[-1] + 1} does, and be at most {MOST_ROWS}."
        )
    return range(first, last + 1)


def _fill(curve: Curve, at: Fraction, ladder: list[str], totals: tuple[int, ...]) -> dict[int, str]:
    """The result for each roll. The curve settles the first, and the others share what is left
    binomially, sliding from the worst at the low limit to the best at the high one."""
    kill, rest = curve.chance(at), len(ladder) - 2
    here, low, high = (
        notation.rung(each, by_odds=curve.scale.by_odds) for each in (at, curve.low, curve.high)
    )
    lead = min(max((here - low) / (high - low), Fraction(0)), Fraction(1))
    shares = [comb(rest, n) * lead ** (rest - n) * (1 - lead) ** n for n in range(rest + 1)]
    rolls = list(dict.fromkeys(totals))
    runs = [0, *accumulate(map(totals.count, rolls))]
    column: dict[int, str] = {}
    wanted = accumulate((share * (1 - kill) for share in shares), initial=kill)
    for code, chance in zip(ladder, wanted, strict=True):
        misses = [abs(run - chance * len(totals)) for run in runs]
        # Of two runs equally near, the shorter comes first: ties go to the defender.
        column = dict.fromkeys(rolls[: misses.index(min(misses))], code) | column
    return column


def _row(columns: list[dict[int, str]], roll: int, from_best: tuple[int, ...]) -> list[str]:
    """Off the die, each sixth of its range reads the end row one column further along."""
    least, most = min(from_best), max(from_best)
    end = min(max(roll, least), most)
    shift = ceil(abs(roll - end) * 6 / (most - least + 1)) * (1 if end == from_best[0] else -1)
    return [columns[min(max(n + shift, 0), len(columns) - 1)][end] for n in range(len(columns))]
