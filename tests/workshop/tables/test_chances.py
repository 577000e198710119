from fractions import Fraction

import icepool
import pytest

from grognard.engine.errors import GrognardError
from grognard.workshop.tables import build, read, study
from grognard.workshop.tables.results import Effect, Result, parse
from tests.workshop.tables import published
from tests.workshop.tables.published import pasted

DICE = {"d6": icepool.d6, "2d6": 2 @ icepool.d6, "3d6": 3 @ icepool.d6, "d100": icepool.d100}
# What each result costs the attacker and the defender, when the defence is 12.
COSTS = {
    "DE": (0, 12),
    "DL2": (0, 2),
    "DL1": (0, 1),
    "AL1/DL1": (1, 1),
    "AL1": (1, 0),
    "AL2": (2, 0),
}


@pytest.mark.parametrize("modifier", [0, 2, -3])
@pytest.mark.parametrize(
    ("dice", "rows"), [("d6", "-1..7"), ("2d6", "0..13"), ("3d6", None), ("d100", "-9..110")]
)
def test_chances_and_losses_agree_with_icepool(dice, rows, modifier):
    design = build("1-3..7-1", 2, dice, results="steps", rows=rows)
    table = design.table
    for index, each in enumerate(study(design, modifier=modifier).prospects):
        cells = dict(zip(table.row_rolls, (row[index] for row in table.rows), strict=True))
        rolled = (DICE[dice] + modifier).map(
            {
                n: cells[max((r for r in cells if r <= n), default=min(cells))]
                for n in range(-5, 110)
            }
        )
        assert each.chances == {code: rolled.probability(code) for code in rolled}
        for side, loss in enumerate((each.attacker_loss, each.defender_loss)):
            assert loss == rolled.map({code: cost[side] for code, cost in COSTS.items()}).mean()


@pytest.mark.parametrize(
    ("text", "limits", "figures"),
    [
        (published.NAPOLEON_AT_WATERLOO, ("2-1", "6-1"), (2.11, 0.018, 0.091, 0.020)),
        (published.AFRIKA_KORPS, ("1-2", "7-1"), (1.15, 0.039, 0.046, 0.123)),
        (published.OGRE, ("1-3", "5-1"), (0.42, 0.045, 0.110, 0.229)),
    ],
    ids=["waterloo", "afrika", "ogre"],
)
def test_the_fits_of_published_tables(text, limits, figures):
    fit = study(pasted(text)).fit
    assert fit.curve.limits == limits
    found = fit.curve.exponent, fit.miss, fit.linear_miss, fit.geometric_miss
    assert found == pytest.approx(figures, abs=0.0006)


def test_ogre_is_as_published_and_linear_by_column():
    assert read("ogre").table == pasted(published.OGRE).table
    fit = study(read("ogre"), axis="column").fit
    assert (fit.curve.exponent, fit.miss) == (1, pytest.approx(0))


def test_the_fit_finds_the_limit_that_a_contracted_table_stops_short_of():
    design = build(curve=2, dice="d100", columns="1-2..4-1")
    curve = study(type(design)(design.table)).fit.curve
    assert (curve.limits, curve.exponent) == (("1-2", "6-1"), pytest.approx(2, abs=0.03))


def test_arnhem_has_ranges_of_differentials():
    table = pasted(published.ARNHEM).table
    assert " ".join(table.columns) == "-7 -6 -4 -2 -1 0 +1 +2 +4 +6 +9 +12"
    strengths = [(13, 7), (26, 14), (1, 6), (1, 30), (40, 1)]
    assert [table.column(*pair).odds for pair in strengths] == ["+6", "+12", "-6", "-7", "+12"]
    assert table.best == "low"


def test_remarks_name_the_columns_where_better_odds_do_worse():
    remarks = study(pasted("d2,1-1,2-1,3-1\n1,DE,AE,DE\n2,DE,DE,Zap")).remarks
    assert remarks[0].startswith("Zap will count as no effect")
    assert remarks[1].startswith("2-1 does worse than 1-1: the chance of eliminating the defender")
    assert "risk of elimination rises from 0% to 50%" in remarks[1]
    assert "a modifier does not always help" in study(pasted(published.AFRIKA_KORPS)).remarks[-1]
    assert study(read("ogre")).remarks == []


@pytest.mark.parametrize(
    ("code", "result"),
    [
        ("AR/DE", Result(Effect(retreat=1), Effect(eliminated=True))),
        ("Br", Result(Effect(retreat=1), Effect(retreat=1))),
        ("DB2", Result(defender=Effect(retreat=2))),
        ("D3", Result(defender=Effect(retreat=3))),
        ("1/2R", Result(Effect(steps=1), Effect(steps=2, retreat=1))),
        ("-/E", Result(defender=Effect(eliminated=True))),
        ("DL2 DD", Result(defender=Effect(steps=2, disabled=True))),
    ],
)
def test_a_result_is_an_effect_for_each_side(code, result):
    assert parse(code) == result


@pytest.mark.parametrize(
    ("rule", "losses"),
    [("weaker", (6, 6)), ("defender", (6, 9)), ("half", (5, 9)), ("both", (6, 9))],
)
def test_an_exchange_follows_the_tables_rule(rule, losses):
    attack = study(
        pasted(published.AFRIKA_KORPS, exchange=rule), attack=6, defence=9, roll=2
    ).attack
    assert (attack.result, attack.attacker_loses, attack.defender_loses) == ("EX", *losses)


def test_step_losses_change_the_next_odds_and_stop_at_zero():
    design = pasted("d2,1-1,2-1\n1,1/2,1/2\n2,NE,NE")
    assert study(design, attack=13, defence=7, roll=1).attack.working == [
        "13 against 7 is 1.86 to 1: the 1-1 column.",
        "The roll of d2 is 1: row 1.",
        "The result is 1/2: the attacker loses 1 step; the defender loses 2 steps.",
        "The attacker loses 1 of 13.",
        "The defender loses 2 of 7.",
        "Next time, 12 against 5 is 2.4 to 1: the 2-1 column.",
    ]
    assert study(design, attack=2, defence=1, roll=1).attack.defender_loses == 1


@pytest.mark.parametrize(
    ("men", "lost"), [("Waterloo", "8,400"), ("gettysburg", "16,800"), (5, 60)]
)
def test_losses_are_told_as_men(men, lost):
    working = study(build(), attack=72, defence=12, men=men).attack.working
    assert working[-1] == f"The defender loses 12 of 12: {lost} men in eliminated units."


def test_an_attack_may_be_forbidden_automatic_or_rolled_from_a_seed():
    design = pasted(published.AFRIKA_KORPS)
    assert study(design, attack=1, defence=7).attack.working[-1] == "The attack is forbidden."
    assert "with no roll, is DE" in study(design, attack=7, defence=1).attack.working[1]
    rolls = [study(design, attack=12, seed=seed).attack.dice for seed in (1, 1, 2, 3, 4)]
    assert rolls[0] == rolls[1]
    assert rolls.count(rolls[0]) < 5
    with pytest.raises(GrognardError, match="d6 rolls 1 to 6, not 7"):
        study(design, attack=12, roll=7)


def test_tables_are_compared_wherever_either_changes_column():
    pairings = study(read("ogre"), compare=pasted(published.ARNHEM), defence=4).pairings
    at = {each.name: each for each in pairings}
    assert (at["4-1"].theirs.column.odds, at["4-1"].theirs.kill) == ("+12", Fraction(1, 6))
    assert (at["+9"].ours.column.odds, at["+9"].ours.kill) == ("3-1", Fraction(2, 3))
