import gzip
import sys
from importlib.resources import files
from math import inf

import pytest

from grognard.engine.errors import GrognardError
from grognard.workshop.stars import export, make_map, read_catalog
from tests.outside_data import found

SHEET = "Name,RA J2000 (hours),Dec,Distance (ly),Error\nSirius,6.75,-16.5,8.6,0.04\n"
BARE = b"name,ra,dec,parallax\nSirius,6.75,-16.5,0.379\n"
VOTABLE = """<?xml version="1.0"?>{}<VOTABLE version="1.3"><RESOURCE>{}<TABLE {}>
<FIELD name="ra" datatype="double" unit="deg"/><FIELD name="dec" datatype="double" unit="deg"/>
<FIELD name="plx" datatype="double" unit="mas"/><DATA>{}</DATA></TABLE></RESOURCE></VOTABLE>"""
ROW = "<TABLEDATA><TR><TD>90</TD><TD>0</TD><TD>500</TD></TR></TABLEDATA>"


def sample(name, *more):
    (path,) = found(f"stars/{name}")
    return pytest.param(None, *more, marks=path.marks) if hasattr(path, "marks") else (path, *more)


def stars(content, **told):
    content = content.encode() if isinstance(content, str) else content
    return make_map(read_catalog(content, **told), radius=1e5, drop_above=inf).stars


@pytest.mark.parametrize(
    ("path", "count", "source", "nearest", "distance"),
    [
        sample("cns3/catalog.dat.gz", 3803, "CNS3", "Gl 551", 1.295672),
        sample("hip2_within_20pc.dat", 953, "Hipparcos 2", "HIP 71681", 1 / 0.79692),
        sample("hyg_v41_five_rows.csv", 5, "HYG", "HIP 32349", 2.6371),
        sample("gaia_dr3_nearest_14.csv", 14, "Gaia", "5853498713190525696", 1 / 0.7680665),
        sample("gaia_dr3_with_errors.csv", 6, "Gaia", "35227046884571776", 1 / 0.260988),
        sample("gaia_dr3_cone.ecsv", 3, "Gaia", "6636090339113063296", 476.888),
        sample("gaia_dr3_two_sources.vot", 2, "Gaia", "5348723816842275584", 934.171),
        sample("vizier_bright_stars.tsv", 62, "Bright Star", "HR 5459", 1 / 0.751),
        sample("exocat_first_40.vot", 40, "ExoCat", "HIP 439", 4.34),
    ],
)
def test_a_sample_gives_a_map(path, count, source, nearest, distance):
    star_map = make_map(path, radius=1e5, drop_above=inf)
    assert len(star_map.stars) == count
    assert source in star_map.source
    star = next(star for star in star_map.stars if star.id == nearest)
    assert star.distance == pytest.approx(distance, rel=1e-3)


@pytest.mark.parametrize(
    ("path", "why"),
    [
        sample("simbad_k_dwarfs.tsv", "no column of parallax or distance"),
        sample("vizier_sirius_many_tables.xml.gz", "none of its 360 tables"),
    ],
)
def test_a_sample_without_distances_says_so(path, why):
    with pytest.raises(GrognardError, match=why):
        read_catalog(path)


@pytest.mark.parametrize(
    "content",
    [
        SHEET.encode("utf-16"),
        gzip.compress(SHEET.encode()),
        "My stars\n\n" + SHEET.replace("\n", "\r\n\r\n") + ",,,,\n",
        SHEET.replace(",", ";").replace(".", ","),
        SHEET.replace("-", "\u2212").replace("Sirius", '"Sirius"'),
        SHEET.replace("6.75,-16.5", "06:45:00,-16 30"),
        "name,RAJ2000,DEJ2000,dist,error\nSirius,6h 45m 0s,-16°30',8.6 ly,0.04 ly",
        "name,ra_icrs_deg,dec,distance in light years,error\nSirius,101.25,-16.5,8.6,0.04",
        "J2000\nname,ra,dec,distance,error\n,h,deg,ly,ly\nSirius,6.75,-16.5,8.6,0.04",
    ],
)
def test_a_sheet_reads_alike_however_it_was_saved(content):
    (star,), (plain,) = stars(content), stars(SHEET)
    assert star.name == "Sirius"
    assert star[2:9] == pytest.approx(plain[2:9])


def test_units_and_frame_are_asked_for_and_never_guessed():
    told = {}
    for key, value, flag in (
        ("ra_unit", "hours", "--ra-unit"),
        ("parallax_unit", "arcsec", "--parallax-unit"),
        ("frame", "j2000", "--catalog-frame"),
    ):
        with pytest.raises(GrognardError, match=flag):
            read_catalog(BARE, **told)
        told[key] = value
    (star,) = stars(BARE, **told)
    assert star.position == pytest.approx(stars(SHEET)[0].position, abs=0.01)
    assert (star.error, star.warnings) == (None, ("no stated error",))
    with pytest.raises(GrognardError, match="is in hours, but --ra-unit says degrees"):
        stars(SHEET, ra_unit="deg")


@pytest.mark.parametrize(
    ("content", "why"),
    [
        (SHEET + "\nVega,279.2,38.8,25,1", "line 4: RA J2000 .hours. should be from 0 to 24"),
        (SHEET + "Vega,18.6,98,25,1", "line 3: Dec should be from -90 to 90"),
        (SHEET + "Vega,18.6,38 61,25,1", "line 3: Dec should be a number"),
        (SHEET + "Vega,18.6,38,2_5,1", "line 3: Distance .ly. should be a number"),
        (SHEET + "Vega,18.6,38,inf,1", "line 3: Distance"),
        (SHEET + "Vega,18,6,38,25,1", "line 3: there are 6 cells"),
        (SHEET + '"Vega,18,38,25,1\nMira,2,-3,300,9', "line 3: a quotation mark"),
        (SHEET.replace("(ly)", "(km)"), "is in 'km'"),
        (SHEET.replace("Error", "Dec"), "two columns"),
        (SHEET.replace("Dec", "Dec B1950"), "different frames"),
        ('name,RAJ2000 (h),dec,dist (pc)\nA,1,2,"1,400"', "decimal point"),
        (SHEET.partition("\n")[0], "no stars"),
        ("", "empty"),
        (b"PK\x03\x04", "workbook"),
        (gzip.compress(SHEET.encode())[:-9], "cut short"),
        ("<html>", "web page"),
        (VOTABLE.format("", "", "", ROW), "--catalog-frame"),
        (VOTABLE.format("", "", "", ROW)[:-9], "cannot be read as a VOTable"),
        (VOTABLE.format("", "", 'nrows="999999999"', ROW), "far larger"),
        (VOTABLE.format('<!DOCTYPE VOTABLE [<!ENTITY a "b">]>', "", "", ROW), "entities"),
        (VOTABLE.format("", "", "", '<BINARY><STREAM href="rows.bin"/></BINARY>'), "another file"),
    ],
)
def test_a_fault_is_named(content, why):
    with pytest.raises(GrognardError, match=why):
        stars(content)


def test_thousands_are_read_where_the_sheet_shows_its_decimal_mark():
    english = SHEET.replace("8.6", '"1,412"')
    french = SHEET.replace(",", ";").replace(".", ",").replace("8,6", "1\xa0412,0")
    for sheet in english, french, french.replace("\xa0412,0", ".412,0"):
        assert stars(sheet)[0].distance * 3.26156 == pytest.approx(1412)


def test_hyg_has_hours_systems_and_a_mark_for_unknown_distances():
    star_map = make_map(
        b"ID,Hip,Proper,RA,Dec,Dist,Comp,Comp Primary\n"
        b"1,7,One,6,0,2,1,1\n2,,Two,6,0,2.1,2,1\n3,9,,1,1,100000,1,3",
        frame="equatorial",
    )
    assert star_map.stars[0].position == pytest.approx((0, 2, 0))
    assert [star.component for star in star_map.systems[1].stars] == ["A", "B"]
    assert star_map.left_out == {"no usable distance": 1}


def test_one_of_several_tables_is_chosen_by_name():
    table = "#RESOURCE=y\n#Name: {0}\nHIP\tRAJ2000\tDEJ2000\tPlx\n \tdeg\tdeg\tmas\n"
    table += "--\t--\t--\t--\n{0}\t1\t2\t300\n\n"
    content = table.format(5) + table.format(6)
    with pytest.raises(GrognardError, match="--table: 5, 6"):
        stars(content)
    assert [star.id for star in stars(content, table="6")] == ["HIP 6"]


def test_a_bad_line_of_the_gliese_catalogue_is_named():
    text = (files("grognard.workshop.stars") / "cns3" / "catalog.dat").read_text("ascii")
    with pytest.raises(GrognardError, match="line 3: the hour"):
        stars(text.replace("GJ 1001     00", "GJ 1001     25"))


def test_a_votable_gives_its_frame():
    content = VOTABLE.format("", '<COOSYS ID="a" system="eq_FK4" equinox="B1950"/>', "", ROW)
    assert make_map(content.encode(), frame="b1950").stars[0].position == pytest.approx((0, 2, 0))


def test_a_missing_astropy_gets_a_hint(monkeypatch):
    monkeypatch.setitem(sys.modules, "astropy.io.votable", None)
    with pytest.raises(GrognardError, match=r"pip install '\.\[astronomy\]'$"):
        stars(VOTABLE.format("", "", "", ROW))


def test_the_size_limit_holds_for_what_is_unpacked():
    with pytest.raises(GrognardError, match="at most 10 kB"):
        read_catalog(gzip.compress(b"0" * 1_000_000), max_bytes=10_240)


def test_rows_without_a_place_are_counted_and_namesakes_stay_apart():
    star_map = make_map((SHEET + "A,1,2,,\nB,1,2,0,\nC,,,4,\nSirius,1,2,3,\nSun,,,,").encode())
    assert star_map.left_out == {"no usable distance": 2, "no position": 1}
    assert [system.name for system in star_map.systems] == ["Sun", "Sirius", "Sirius"]


def test_a_quoted_comma_far_down_a_file_shifts_nothing():
    many = stars(SHEET + '"A",1,2,3,""\n' * 450 + '"Far, far",1,2,300\nB,1,2,3,\n')
    assert (len(many), many[-1].name, round(many[-1].distance)) == (453, "Far, far", 92)


@pytest.mark.parametrize(("frame", "unit"), [("galactic", "pc"), ("b1950", "ly")])
def test_our_own_csv_reads_back(frame, unit):
    star_map = make_map(radius="9pc", frame=frame, unit=unit, drop_above=inf)
    again = {star.id: star for star in stars(export.csv_text(star_map))}
    for star in make_map(radius=9, drop_above=inf).stars:
        read = again.pop(star.id)
        assert read[:-1] == pytest.approx(star[:-1], abs=1e-5)
        assert read.warnings == star.warnings
    assert not again


def test_a_name_that_looks_like_a_formula_stays_text():
    text = export.csv_text(make_map(SHEET.replace("Sirius", "=1+1").encode()))
    assert text.splitlines()[1].startswith("'=1+1,'=1+1,'=1+1,")
    assert stars(text)[0].name == "=1+1"
