"""A study as titled parts, which the terminal, the page and the printed sheet each lay out."""

import textwrap
from collections.abc import Iterator
from dataclasses import dataclass, field

from grognard.kit.combat_table import COLUMN, FORBIDDEN, CombatTable, value_of
from grognard.workshop.spreadsheet import as_csv
from grognard.workshop.tables.attack import figure
from grognard.workshop.tables.chances import Prospect, codes, share
from grognard.workshop.tables.curves import Curve
from grognard.workshop.tables.design import Design
from grognard.workshop.tables.findings import Study
from grognard.workshop.tables.results import meaning
from grognard.workshop.tables.sheet import table_rows

_WIDTH = 96


@dataclass(frozen=True)
class Part:
    title: str
    grid: list[list[str]] = field(default_factory=list)
    """The first row and the first column are headings."""
    notes: list[str] = field(default_factory=list)
    table: CombatTable | None = None
    """If the grid's cells are this table's results."""


def parts(study: Study) -> list[Part]:
    found = [_table(study.design)]
    if study.attack:
        found.append(Part("The attack", notes=study.attack.working))
    found += [_chances(study), _losses(study)]
    if study.remarks:
        found.append(Part("Remarks", notes=study.remarks))
    if study.rival:
        found += [_comparison(study, study.rival), _table(study.rival)]
    return found


def column_names(table: CombatTable) -> list[str]:
    """Every heading, with the range that a differential covers."""
    names = list(table.headings)
    for index, after in enumerate(table.headings[1:]):
        last = int(value_of(after)) - 1
        if not table.by_odds and last > value_of(names[index]):
            names[index] += f" to {last:+}" if last else " to 0"
    return names


def _table(design: Design) -> Part:
    table = design.table
    grid = [[table.dice_name, *column_names(table)[: len(table.columns)]]]
    grid += [[name, *row] for name, row in zip(table.row_names(), table.rows, strict=True)]
    key = [f"{code}: {meaning(table, code)}." for code in codes(table)]
    return Part(design.name, grid, [" ".join(key), " ".join(_rules(table))], table)


def _rules(table: CombatTable) -> Iterator[str]:
    def rule(end: str, usual: str) -> str:
        return {COLUMN: usual, FORBIDDEN: "is forbidden"}.get(end, f"is {end} with no roll")

    yield f"{table.best.capitalize()} rolls favour the attacker."
    yield f"Less than {table.columns[0]} {rule(table.below, 'uses that column')}."
    last = rule(table.automatic or COLUMN, "uses the last column")
    yield f"{table.headings[-1]} or better {last}."
    usual = "is read at that end of the table" if table.by_odds else "is a number like any other"
    if table.no_attack == table.no_defence == COLUMN:
        yield f"A strength of 0 {usual}."
    else:
        yield f"An attack of 0 {rule(table.no_attack, usual)}."
        yield f"An attack on a defence of 0 {rule(table.no_defence, usual)}."


def _chances(study: Study) -> Part:
    table, found = study.design.table, study.prospects
    grid = [["Result", *column_names(table)]]
    for code in codes(table):
        grid.append([code, *(str(each.chances.get(code, "\u00b7")) for each in found)])
    grid.append(["Eliminated", *map(_kill, found)])
    notes = ["Eliminated is the chance that the defender is eliminated outright."]
    if curve := study.design.curve:
        grid.append(["Target", *(share(study.target(each) or 0) for each in found)])
        notes.append(f"The target is {_shape(curve)}.")
    if fit := study.fit:
        grid.append(["Fitted", *(share(fit.curve.chance(value_of(h))) for h in table.headings)])
        notes.append(
            f"The best fit is {_shape(fit.curve)}. It misses by {fit.miss * 100:.1f} points (root "
            f"mean square), a linear curve by {fit.linear_miss * 100:.1f} and a geometric one by "
            f"{fit.geometric_miss * 100:.1f}."
        )
    else:
        notes.append("No curve is fitted, as no column lies between no chance and certainty.")
    changed = f", with {study.modifier:+} on the roll" if study.modifier else ""
    return Part(f"Chances{changed}", grid, [" ".join(notes)])


def _kill(each: Prospect) -> str:
    return FORBIDDEN if each.column.is_forbidden else share(each.kill)


def _shape(curve: Curve) -> str:
    name = {1.0: "linear", 2.0: "geometric"}.get(curve.exponent, f"exponent {curve.exponent:g}")
    along = " by column" if curve.axis == "column" else ""
    return f"{name}{along}, from nil at {curve.limits[0]} to certain at {curve.limits[1]}"


def _losses(study: Study) -> Part:
    found, notes = study.prospects, []
    grid = [["Column", *column_names(study.design.table)]]
    grid.append(["Attack", *(figure(each.attack) for each in found)])
    sides = {
        "Attacker": [each.attacker_loss for each in found],
        "Defender": [each.defender_loss for each in found],
    }
    grid += [[f"{side} loses", *map(figure, losses)] for side, losses in sides.items()]
    if men := study.men:
        for side, losses in sides.items():
            grid.append([f"{side}'s men", *(f"{round(loss * men):,}" for loss in losses)])
        notes.append(f"These are men in eliminated units, at {men:,} to a factor: not all killed.")
    return Part(f"Expected losses, against a defence of {study.defence}", grid, notes)


def _comparison(study: Study, rival: Design) -> Part:
    pairs = study.pairings
    gaps = [each.ours.kill - each.theirs.kill for each in pairs]
    grid = [
        ["At", *(each.name for each in pairs)],
        ["Eliminated, here", *(_kill(each.ours) for each in pairs)],
        ["Eliminated, there", *(_kill(each.theirs) for each in pairs)],
        ["Difference", *(f"{'+' * (gap > 0)}{share(gap)}" for gap in gaps)],
        ["Attacker loses, here", *(figure(each.ours.attacker_loss) for each in pairs)],
        ["Attacker loses, there", *(figure(each.theirs.attacker_loss) for each in pairs)],
        ["Defender loses, here", *(figure(each.ours.defender_loss) for each in pairs)],
        ["Defender loses, there", *(figure(each.theirs.defender_loss) for each in pairs)],
    ]
    note = f"Each attack is on a defence of {study.defence}."
    return Part(f"Compared with {rival.name}", grid, [note])


def as_text(study: Study) -> str:
    lines = []
    for part in parts(study):
        lines += [part.title, ""]
        widths = [max(map(len, column)) for column in zip(*part.grid, strict=True)]
        for name, *cells in part.grid:
            spaced = (cell.rjust(width) for cell, width in zip(cells, widths[1:], strict=True))
            lines.append("  " + "  ".join([name.ljust(widths[0]), *spaced]))
        lines += [""] * bool(part.grid and part.notes)
        for note in part.notes:
            lines += textwrap.wrap(
                note, _WIDTH, initial_indent="  ", subsequent_indent="  ", break_on_hyphens=False
            )
        lines.append("")
    return "\n".join(lines)


def as_sheet(study: Study) -> str:
    """The table, and under it figures that line up with its columns."""
    table = study.design.table
    found = study.prospects[: len(table.columns)]
    figures = {
        f"chance of {code}": [each.chances.get(code, 0) for each in found] for code in codes(table)
    }
    figures["expected attacker's loss"] = [each.attacker_loss for each in found]
    figures["expected defender's loss"] = [each.defender_loss for each in found]
    if men := study.men:
        figures["expected attacker's men"] = [each.attacker_loss * men for each in found]
        figures["expected defender's men"] = [each.defender_loss * men for each in found]
    worked = [[name, *(round(float(each), 6) for each in row)] for name, row in figures.items()]
    note = f"# Worked out for a defence of {study.defence} and a modifier of {study.modifier}"
    return as_csv([*table_rows(table), [], [note], *worked])
