"""All that is worked out from a table."""

from dataclasses import dataclass
from fractions import Fraction

from grognard.engine.codec import Json, encode
from grognard.engine.dice import new_seed
from grognard.engine.errors import GrognardError, pick
from grognard.kit.combat_table import is_odds, value_of
from grognard.workshop.tables import chances
from grognard.workshop.tables.attack import Attack, men_to_a_factor, resolve
from grognard.workshop.tables.chances import Prospect
from grognard.workshop.tables.curves import AXES, Curve, Fit, Scale, fit, limits_of
from grognard.workshop.tables.design import Design
from grognard.workshop.tables.results import meaning, result_of

USUAL_DEFENCE, MOST_STRENGTH, MOST_MODIFIER = 12, 9999, 99


@dataclass(frozen=True)
class Pairing:
    """The same attack on each of two tables."""

    name: str
    ours: Prospect
    theirs: Prospect


@dataclass(frozen=True)
class Study:
    design: Design
    defence: int
    modifier: int
    men: int | None
    prospects: list[Prospect]
    fit: Fit | None
    remarks: list[str]
    rival: Design | None
    pairings: list[Pairing]
    attack: Attack | None

    def target(self, each: Prospect) -> Fraction | None:
        curve = self.design.curve
        return curve.chance(value_of(each.column.odds)) if curve else None

    def to_json(self) -> Json:
        table, curve = self.design.table, self.design.curve
        return {
            "table": encode(table, sparse=True),
            "results": {
                code: {"meaning": meaning(table, code), **encode(result_of(table, code))}
                for code in chances.codes(table)
            },
            "defence": self.defence,
            "modifier": self.modifier,
            "men": self.men,
            "curve": curve and _curve(curve),
            "columns": [
                self._prospect(each) | {"target": str(self.target(each)) if curve else None}
                for each in self.prospects
            ],
            "fit": self.fit
            and {
                **_curve(self.fit.curve),
                "miss": self.fit.miss,
                "linear_miss": self.fit.linear_miss,
                "geometric_miss": self.fit.geometric_miss,
            },
            "remarks": self.remarks,
            "comparison": [
                {"at": p.name, "first": self._prospect(p.ours), "second": self._prospect(p.theirs)}
                for p in self.pairings
            ],
            "attack": self.attack and encode(self.attack),
        }

    def _prospect(self, each: Prospect) -> dict[str, Json]:
        losses = {"attacker": each.attacker_loss, "defender": each.defender_loss}
        return {
            "column": each.column.odds,
            "attack": str(each.attack),
            "chances": {code: str(chance) for code, chance in each.chances.items()},
            "elimination": str(each.kill),
            "losses": {side: str(loss) for side, loss in losses.items()},
            "men": self.men and {side: round(loss * self.men) for side, loss in losses.items()},
        }


def study(
    design: Design,
    *,
    compare: Design | None = None,
    attack: int | None = None,
    defence: int = USUAL_DEFENCE,
    modifier: int = 0,
    roll: int | None = None,
    seed: int | str | None = None,
    men: int | str | None = None,
    limits: str | None = None,
    axis: str | None = None,
) -> Study:
    """Chances, losses, the fitted curve and remarks. With `attack`, one attack is resolved."""
    if not (0 <= (attack or 0) <= MOST_STRENGTH and 0 <= defence <= MOST_STRENGTH):
        raise GrognardError(f"A strength is from 0 to {MOST_STRENGTH}.")
    if abs(modifier) > MOST_MODIFIER:
        raise GrognardError(f"A modifier is from -{MOST_MODIFIER} to +{MOST_MODIFIER}.")
    if roll is not None and attack is None:
        raise GrognardError("A roll needs an attack: give the attacker's strength too.")
    table, people = design.table, None if men in (None, "") else men_to_a_factor(men or 0)
    resolved = None
    if attack is not None:
        seed = new_seed()[:8] if seed is None else str(seed).encode(errors="replace").decode()
        resolved = resolve(table, (attack, defence), modifier, roll, seed, people)
    defence = defence or USUAL_DEFENCE  # against nothing, the columns have no losses to show
    found = chances.prospects(table, defence, modifier)
    return Study(
        design,
        defence,
        modifier,
        people,
        found,
        _fit(design, found, limits, axis),
        list(chances.remarks(table, found)),
        compare,
        _pairings(design, compare, defence, modifier) if compare else [],
        resolved,
    )


def _fit(design: Design, found: list[Prospect], limits: str | None, axis: str | None) -> Fit | None:
    table, curve = design.table, design.curve
    ends = limits_of(limits) if limits else curve.limits if curve else None
    if ends and is_odds(ends[0]) != table.by_odds:
        raise GrognardError("The limits and the columns must be all odds or all differentials.")
    points = [(value_of(p.column.odds), p.kill) for p in found if not p.column.is_forbidden]
    axis = pick("axis", axis or (curve.axis if curve else AXES[0]), AXES)
    return fit(Scale(table.headings), points, axis, ends)


def _pairings(first: Design, second: Design, defence: int, modifier: int) -> list[Pairing]:
    """At every strength where either table changes column."""
    names = {
        chances.least_attack(table, name, defence): name
        for table in (second.table, first.table)
        for name in table.headings
    }

    def on(design: Design, attack: Fraction) -> Prospect:
        column = design.table.column(attack, defence, modifier)
        return chances.prospect(design.table, column, attack, defence)

    return [Pairing(names[at], on(first, at), on(second, at)) for at in sorted(names)]


def _curve(curve: Curve) -> dict[str, Json]:
    return {"limits": list(curve.limits), "exponent": curve.exponent, "axis": curve.axis}
