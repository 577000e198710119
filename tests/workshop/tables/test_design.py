from fractions import Fraction

import pytest

from grognard.engine.errors import GrognardError
from grognard.workshop.tables import build, study
from grognard.workshop.tables.design import LADDERS


def kills(design, **more):
    return [each.kill for each in study(design, **more).prospects]


@pytest.mark.parametrize(
    ("curve", "dice", "parts", "whole", "faces"),
    [
        ("linear", "d6", [0, 1, 3, 5, 7, 9, 11], 11, [0, 1, 2, 3, 4, 5, 6]),
        ("geometric", "d6", [0, 3, 15, 35, 63, 99, 143], 143, [0, 0, 1, 1, 3, 4, 6]),
        ("geometric", "d100", [0, 3, 15, 35, 63, 99, 143], 143, [0, 2, 10, 24, 44, 69, 100]),
    ],
)
def test_the_curves_and_the_faces_nearest_to_them(curve, dice, parts, whole, faces):
    found = study(build("1:2..6:1", curve, dice))
    assert [found.target(each) * whole for each in found.prospects] == parts
    assert [each.kill * faces[-1] for each in found.prospects] == faces


@pytest.mark.parametrize(("dice", "most"), [("d6", 12), ("2d6", 12), ("d100", 200)])
@pytest.mark.parametrize("results", LADDERS)
@pytest.mark.parametrize(("limits", "curve"), [("1-4..12-1", 2), ("-4..+8", 1.5)])
def test_a_built_table_keeps_near_its_curve_and_never_does_worse(
    dice, most, results, limits, curve
):
    found = study(build(limits, curve, dice, results=results, best="low"))
    assert max(abs(p.kill - found.target(p)) for p in found.prospects) <= Fraction(1, most)
    assert not [remark for remark in found.remarks if "worse" in remark or "worst" in remark]


def test_the_limits_give_the_columns():
    assert [len(build(limits).table.columns) for limits in ("1:2..6:1", "1:4..12:1")] == [7, 15]
    assert build(columns="2:1, 1.5:1, 1-3..1-1").table.columns == (
        "1-3",
        "1-2",
        "1-1",
        "3-2",
        "2-1",
    )


def test_a_contracted_table_keeps_its_curve():
    design = build(curve="geometric", dice="d100", columns="1-2..4-1")
    found = study(design)
    assert found.target(found.prospects[-1]) == Fraction(63, 143)
    assert design.table.column(20, 1).chance("X") == 0.44
    assert "No attack is sure to eliminate the defender. The best chance is 44%." in found.remarks


def test_a_result_of_ones_own_is_explained_in_the_list():
    found = study(build(results="Crushed=DE, Rout = DL2/DR, NE"))
    assert (found.prospects[2].defender_loss, found.design.table.key["Rout"]) == (
        Fraction(13, 3),
        "DL2/DR",
    )


def test_a_tie_goes_to_the_defender():
    assert kills(build("0..+12"))[:4] == [0, 0, Fraction(1, 6), Fraction(1, 6)]


def test_a_differential_curve_is_a_power_of_the_lead():
    assert kills(build("-4..+6", 2, "d100"))[5] == Fraction(1, 4)


def test_the_curve_may_run_by_column():
    assert kills(build("1-3..5-1", axis="column")) == [Fraction(n, 6) for n in range(7)]


@pytest.mark.parametrize("best", ["high", "low"])
def test_rows_off_the_die_carry_on_from_its_ends(best):
    plain, design = build(best=best), build(rows="-1..7", best=best)
    assert design.table.row_names() == [str(roll) for roll in range(-1, 8)]
    assert kills(design) == kills(plain)
    helped = kills(design, modifier=1 if best == "high" else -1)
    assert helped[:3] == [Fraction(n, 6) for n in (1, 2, 3)]


@pytest.mark.parametrize(
    ("wish", "message"),
    [
        ({"limits": "6-1..1-2"}, "lower first"),
        ({"limits": "1-2"}, "two ends"),
        ({"limits": "-999..+999"}, "1 to 50 columns"),
        ({"curve": "nan"}, "exponent is from"),
        ({"curve": "geometrik"}, "Did you mean geometric"),
        ({"dice": "9d100"}, "dice such as"),
        ({"columns": "+1,+2"}, "all odds or all"),
        ({"results": "DR,NE"}, "must eliminate the defender"),
        ({"results": "DE"}, "2 to 12"),
        ({"rows": "2..5"}, "every roll from 1 to 6"),
        ({"exchange": "fair"}, "one of weaker"),
    ],
)
def test_a_bad_wish_is_refused_with_its_cause(wish, message):
    with pytest.raises(GrognardError, match=message):
        build(**wish)
