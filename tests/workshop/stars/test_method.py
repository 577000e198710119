"""Spilman's arithmetic, his three tables, and positions worked out by astropy."""

import csv
import hashlib
from importlib.resources import files
from math import hypot, inf, radians, tan

import pytest

from grognard.workshop.stars import make_map, names, read_catalog
from grognard.workshop.stars.astrometry import class_letter, limits
from grognard.workshop.stars.catalog import ESTIMATED, NO_FAR_LIMIT, SMALL_PARALLAX
from tests.outside_data import found


def rows(path):
    return list(csv.DictReader(path.read_text("utf-8").splitlines()))


def star_at(parallax, error, ra="0", dec="0"):
    sheet = f"name,RA B1950 (h),Dec,parallax (arcsec),error\nIt,{ra},{dec},{parallax},{error}"
    return make_map(sheet.encode(), radius=1000, frame="b1950", drop_above=inf).stars[0]


def everything(catalog=None, **options):
    return make_map(catalog, radius=1000, drop_above=inf, **options)


def test_the_worked_examples():
    sirius = star_at(0.377, 0.004, "06 42 57", "-16 38.8")
    assert sirius.spherical == pytest.approx((2.65252, 100.7375, -16.646667), abs=1e-6)
    assert sirius.cylindrical == pytest.approx((2.541351, 100.7375, -0.759864), abs=1e-5)
    assert hypot(*sirius.position) == pytest.approx(sirius.distance)
    assert star_at(0.1, 0.001, dec="-00 51.0").spherical[2] == pytest.approx(-0.85)
    star = star_at(0.282, 0.007)
    assert (star.far - star.near, star.error) == pytest.approx((0.176156, 0.088078), abs=1e-6)
    assert (star.near, star.far) == pytest.approx(limits(0.282, 0.007))
    assert make_map(unit="ly").in_unit(1) == 3.26156


def test_an_error_above_the_parallax_leaves_only_a_near_limit():
    star = star_at(0.013, 0.015)
    assert (star.near, star.far, star.error) == (pytest.approx(35.714, abs=1e-3), None, None)
    assert star.doubtful
    assert NO_FAR_LIMIT in star.warnings


@pytest.mark.parametrize(
    ("share", "fate"),
    [(0.19257, [False]), (0.19259, [True]), (0.41421, [True]), (0.41422, [])],
)
def test_the_limits_apply_to_the_average_error(share, fate):
    sheet = f"name,RAJ2000 (deg),Dec,parallax (arcsec),error\nIt,0,0,1,{share}"
    assert [star.doubtful for star in make_map(sheet.encode()).stars] == fate


@pytest.mark.parametrize("path", found("stars/table1.csv"))
def test_table_one(path):
    table = rows(path)
    assert len(table) == 40
    for row in table:
        parallax = float(row["parallax_arcsec"])
        ours, cotangent = star_at(parallax, "").distance, 1 / tan(radians(parallax / 3600))
        third = 149_500_000 * cotangent / 3.0842208e13
        formulas = {"3": third, "4": cotangent / 206_264.8404, "5": ours}
        value = formulas.get(row["quantity"][-1], ours - third)
        assert value == pytest.approx(float(row["recomputed"]), abs=1e-7)
        assert value == pytest.approx(float(row["printed"]), abs=1.6e-5)
        # With constants that agree, the choice of formula does not matter.
        assert ours == pytest.approx(cotangent * tan(radians(1 / 3600)), rel=1e-10)


@pytest.mark.parametrize("path", found("stars/table2.csv"))
def test_table_two_but_for_its_misprints(path):
    def value(parallax, error, quantity):
        star = star_at(parallax, error)
        total = star.far and star.far - star.near
        return {"distance": star.distance, "total_error": total}.get(quantity, star.error)

    meant = {"Sirius": (0.377, 0.004), "DM+75 403": (0.051, 0.006)}
    wrong = set()
    for row in rows(path):
        ours = value(row["parallax_printed"], row["error_printed"], row["quantity"])
        if "*" in row["printed"]:
            assert (row["name"], ours) == ("DM+38 4955", None)
            continue
        assert ours == pytest.approx(float(row["recomputed"]), abs=1e-7)
        printed = pytest.approx(float(row["printed"]), abs=1e-5)
        if ours != printed:
            wrong.add(row["name"])
        if row["name"] in meant:
            assert value(*meant[row["name"]], row["quantity"]) == printed
    assert wrong == {"Sirius", "Beta Hydri", "DM+75 403", "DM-14 3093"}


@pytest.mark.parametrize("path", found("stars/table3.csv"))
def test_table_three_but_for_its_misprints(path):
    table, wrong = rows(path), {}
    assert len(table) == 112
    for row in table:
        distance, error = int(row["distance_pc"]), float(row["error_arcsec"])
        ours = star_at(1 / distance, error).error
        cell = "*****" if ours is None or ours > distance else f"{ours:.4f}"
        if cell != row["printed"]:
            wrong[distance, error] = row["printed"], cell
    assert wrong == {
        (10, 0.014): ("1.4300", "1.4280"),
        (20, 0.001): ("0.4001", "0.4002"),
        (20, 0.004): ("1.6110", "1.6103"),
        (80, 0.004): ("28.5202", "28.5205"),
    }


def assert_placed(star_map, table, key, prefix, tolerance):
    stars = {star.id: star for star in star_map.stars}
    assert len(table) == 20
    for row in table:
        star = stars[key(row)]
        expected = [float(row[f"{prefix}_{axis}_pc"]) for axis in "xyz"]
        assert star.position == pytest.approx(expected, abs=tolerance)
        assert star.error == pytest.approx(float(row["average_error_pc"]), abs=1e-6)
        assert star.name in (row["name"], row["name"].removesuffix(" A"))


@pytest.mark.parametrize("path", found("stars/expected.csv"))
@pytest.mark.parametrize(
    ("frame", "prefix", "tolerance"),
    [("galactic", "gal", 1e-4), ("equatorial", "eq_icrs", 1e-4), ("b1950", "eq_b1950", 2e-6)],
)
def test_gliese_positions_match_astropy(path, frame, prefix, tolerance):
    star_map = make_map(radius=15, frame=frame)
    assert_placed(star_map, rows(path), lambda row: row["cns3_id"], prefix, tolerance)


@pytest.mark.parametrize("path", found("stars/expected_hip2.csv"))
@pytest.mark.parametrize(("frame", "prefix"), [("galactic", "gal"), ("equatorial", "eq_icrs")])
def test_hipparcos_positions_match_astropy(path, frame, prefix):
    star_map = make_map(path.with_name("hip2_within_20pc.dat"), radius=15, frame=frame)
    assert_placed(star_map, rows(path), lambda row: f"HIP {row['hip']}", prefix, 2e-6)


@pytest.mark.parametrize("path", found("stars/hip2_within_20pc.dat"))
def test_a_common_name_lies_in_one_direction_in_both_catalogues(path):
    stars = {star.name: star for star in everything().stars}
    named = [s for s in everything(read_catalog(path)).stars if s.id in names.by_hipparcos_number()]
    assert len(named) > 35
    for star in named:
        other = stars.get(star.name) or stars[f"{star.name} A"]
        assert star.spherical[1:] == pytest.approx(other.spherical[1:], abs=0.3), star.name


def test_the_catalogue_ships_unchanged_with_its_credit():
    folder = files("grognard.workshop.stars") / "cns3"
    assert hashlib.sha256((folder / "catalog.dat").read_bytes()).hexdigest() == (
        "d12d64aba1f3a0d53cc0a1332f421dc2499675ecbaae566ea339477b9cec9d25"
    )
    assert "GLIESE W., JAHREISS H." in (folder / "ReadMe").read_text("ascii")
    assert "Astronomical Data Center" in (folder / "CREDIT").read_text("ascii")


def test_the_whole_catalogue_is_counted():
    stars = everything().stars
    assert len({star.id for star in stars}) == len(stars) == 3803
    assert sum(star.doubtful for star in stars) == 853
    assert sum(ESTIMATED in star.warnings for star in stars) == 1898
    assert all((SMALL_PARALLAX in s.warnings) == (s.distance > 20.00001) for s in stars)
    assert make_map(radius=1000).left_out == {"distance error above 50%": 90}
    southern = [s for s in everything(frame="b1950").stars if -0.9999 < s.spherical[2] < 0]
    assert len(southern) == 28


@pytest.mark.parametrize(
    ("spelt", "letter"),
    [("G2 V", "G"), ("dM5 e", "M"), ("DA2", "D"), ("sdK7", "K"), ("k-m", "K"), ("pec", "")],
)
def test_a_class_has_a_letter(spelt, letter):
    assert class_letter(spelt) == letter
