"""Exact chances and expected losses, and what they say of a table."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise

from grognard.kit.combat_table import FORBIDDEN, Column, CombatTable, value_of
from grognard.kit.words import listed
from grognard.workshop.tables.results import result_of


@dataclass(frozen=True)
class Prospect:
    """What an attack on one column may bring."""

    column: Column
    attack: Fraction
    chances: dict[str, Fraction]
    kill: Fraction
    """Outright: an exchange does not count."""
    harm: Fraction
    """Of any effect on the defender."""
    disaster: Fraction
    """Of the attacker's elimination."""
    attacker_loss: Fraction
    defender_loss: Fraction


def least_attack(table: CombatTable, heading: str, defence: int) -> Fraction:
    value = value_of(heading)
    return value * defence if table.by_odds else max(value + defence, Fraction(0))


def prospect(table: CombatTable, column: Column, attack: Fraction, defence: int) -> Prospect:
    chances = {code: Fraction(ways, len(column.results)) for code, ways in column.ways.items()}
    kill = harm = disaster = lost = killed = Fraction(0)
    for code, chance in chances.items():
        result = result_of(table, code)
        losses = result.losses(attack, defence, table.exchange)
        kill += chance * result.defender.eliminated
        harm += chance * (result.exchange or any(result.defender.harm))
        disaster += chance * result.attacker.eliminated
        lost, killed = lost + chance * losses[0], killed + chance * losses[1]
    return Prospect(column, attack, chances, kill, harm, disaster, lost, killed)


def prospects(table: CombatTable, defence: int, modifier: int) -> list[Prospect]:
    """For each heading, at the least strength that reaches it."""
    return [
        prospect(table, table.column_at(n, modifier), least_attack(table, name, defence), defence)
        for n, name in enumerate(table.headings)
    ]


def codes(table: CombatTable) -> list[str]:
    """The attacker's best result first."""
    found = sorted(table.results - {FORBIDDEN})
    return sorted(found, key=lambda code: result_of(table, code).rank, reverse=True)


def share(chance: Fraction | float) -> str:
    return f"{float(chance) * 100:.1f}".removesuffix(".0") + "%"


def remarks(table: CombatTable, found: list[Prospect]) -> Iterator[str]:
    """Observations, not errors: published tables bend every one of these."""
    found = [each for each in found if not each.column.is_forbidden]
    if unknown := [code for code in codes(table) if not result_of(table, code).known]:
        yield (
            f"{listed([*unknown[:8], *['others'][: len(unknown) > 8]])} will count as no effect "
            f"until the key explains it: '{unknown[0]}=DL1/DR' among the results of a built table, "
            f"or a row such as 'key, {unknown[0]}, DL1/DR' in a sheet."
        )
    for worse, better in pairwise(found):
        if faults := list(_reversals(worse, better)):
            yield f"{better.column.odds} does worse than {worse.column.odds}: {listed(faults)}."
    twins = [
        f"{better.column.odds} as {worse.column.odds}"
        for worse, better in pairwise(found)
        if worse.chances == better.chances and not better.column.is_automatic
    ]
    if twins:
        yield f"Some columns have the same chances as the one before: {listed(twins)}."
    if (most := max(each.kill for each in found)) < 1:
        yield f"No attack is sure to eliminate the defender. The best chance is {share(most)}."
    yield from _on_theory(table, found)
    if mixed := [name for n, name in enumerate(table.columns) if not _is_ordered(table, n)]:
        yield (
            f"At {listed(mixed)} the rows do not run from worst to best, so a modifier does not "
            "always help the same side."
        )


def _reversals(worse: Prospect, better: Prospect) -> Iterator[str]:
    def change(before: Fraction, after: Fraction) -> str:
        return f"from {share(before)} to {share(after)}"

    if better.kill < worse.kill:
        yield f"the chance of eliminating the defender falls {change(worse.kill, better.kill)}"
    elif better.defender_loss < worse.defender_loss:
        before, after = float(worse.defender_loss), float(better.defender_loss)
        yield f"the defender's expected loss falls from {before:.2f} to {after:.2f}"
    if better.harm < worse.harm:
        yield f"the chance of any effect on the defender falls {change(worse.harm, better.harm)}"
    if better.disaster > worse.disaster:
        yield f"the attacker's risk of elimination rises {change(worse.disaster, better.disaster)}"


def _on_theory(table: CombatTable, found: list[Prospect]) -> Iterator[str]:
    at = {each.column.odds: each for each in found}
    even = at.get("1-1") or at.get("0")
    if even and even.kill > Fraction(1, 2):
        yield f"At even strength the defender is eliminated {share(even.kill)} of the time."
    if "3-1" in at and "6-1" in at and at["3-1"].defender_loss:
        ratio = at["6-1"].defender_loss / at["3-1"].defender_loss
        if ratio <= 2:
            yield (
                f"6-1 costs the defender {float(ratio):.1f} times what 3-1 does. Schuessler's "
                "theory would have it well over twice."
            )


def _is_ordered(table: CombatTable, index: int) -> bool:
    ranks = [result_of(table, row[index]).rank for row in table.rows]
    return ranks == sorted(ranks, reverse=table.best == "low")
