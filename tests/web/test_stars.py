"""The star maps' page."""

import base64
import json
import re
import zlib
from html import unescape

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from grognard.web.workshop import stars_form, stars_upload
from grognard.web.workshop.stars_form import StarsForm

pytestmark = pytest.mark.django_db

PAGE = "/workshop/stars/"
SHEET = b"name,ra,dec,parallax\n<b>Home</b>,6.75,-16.7,379\n=Away,14.66,-60.8,742\n"
UNITS = {"ra_unit": "hours", "parallax_unit": "mas", "catalog_frame": "equatorial"}


@pytest.fixture
def ask(client):
    return lambda **changes: client.post(PAGE, {**StarsForm.opening().data, **changes})


def hidden(page, *names):
    found = re.findall(r'type="hidden" name="([^"]+)" value="([^"]*)"', page.text)
    return {name: unescape(value) for name, value in found if name.startswith(names)}


def upload(content=SHEET):
    return SimpleUploadedFile("mine.csv", content)


def test_it_opens_on_the_suns_neighbours_with_nothing_inline(client):
    page = client.get(PAGE).text
    assert "Stars within 5 pc of the Sun" in page
    assert "<td>Sirius A</td>" in page
    assert "<td>Outside the radius</td>" in page
    assert not re.search(r'<style| style=|<script(?! type="module" src| id="sky-data")', page)


def test_every_option_reaches_the_map(ask):
    options = {"centre": "Sirius", "radius": "20", "unit": "ly", "frame": "b1950", "jump": "12"}
    page = ask(**options, classes="AFGK", mark_above=1, drop_above=10, end="Tau Ceti")
    star_map = page.context["map"]
    assert star_map.title == "Stars within 20 ly of Sirius"
    assert (star_map.frame, star_map.mark_above, star_map.drop_above) == ("b1950", 1, 10)
    assert {star.class_letter for star in star_map.stars} == set("AFGK")
    assert re.search("Route of .*: Sirius A → .*Tau Ceti", page.text)


@pytest.mark.parametrize(
    ("suffix", "mark"),
    [
        ("svg", "<svg"),
        ("csv", "Sirius B"),
        ("json", '"stars"'),
        ("tab", "UWP"),
        ("toml", "warpwar"),
    ],
)
def test_each_format_is_downloaded(ask, suffix, mark):
    file = ask(do=suffix)
    assert f'"stars-within-5-pc-of-the-sun.{suffix}"' in file["Content-Disposition"]
    assert mark in file.text


def test_the_scenario_opens_for_play(client):
    scenario = hidden(client.get(PAGE), "scenario")
    page = client.post("/games/warpwar/new/", {**scenario, "open": ""})
    assert page.status_code == 200
    assert page.context["chosen"].scenario.title == "Stars within 5 pc of the Sun"


def test_too_few_stars_for_warpwar_are_still_a_map(ask):
    page = ask(radius="1.5")
    assert (page.status_code, hidden(page, "scenario")) == (200, {})
    assert "A board needs" in page.text


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"centre": "Siruis"}, "Did you mean Sirius"),
        ({"radius": "-1"}, "above zero"),
        ({"mark_above": "nan"}, "Mark errors over %"),
        ({"end": "Sirius"}, "needs a jump range"),
        ({"radius": "25", "jump": "50"}, "more than 20,000 jump links"),
        ({"carried": "/etc/hostname"}, "Choose the file again"),
    ],
)
def test_a_bad_option_is_explained_and_kept(ask, changes, cause):
    page = ask(**changes, classes="FGKM")
    assert page.status_code == 422
    assert cause in page.text
    assert 'value="FGKM"' in page.text


def test_too_many_stars_are_refused(ask, monkeypatch):
    monkeypatch.setattr(stars_form, "MOST_STARS", 50)
    assert "shows at most 50" in ask().text


@pytest.mark.parametrize("largest_carried", [10, 10_000])
def test_a_catalogue_is_kept_while_its_units_are_asked_for_and_after(
    ask, monkeypatch, largest_carried
):
    monkeypatch.setattr(stars_upload, "LARGEST_CARRIED", largest_carried)
    asking = ask(catalog=upload())
    assert asking.status_code == 422
    page = ask(**hidden(asking, "carried"), **UNITS)
    assert "&lt;b&gt;Home" in page.text
    assert "<b>Home" not in page.text
    kept = hidden(page, "carried")
    stars = json.loads(ask(**kept, **UNITS, radius="2", do="json").text)["stars"]
    assert [star["name"] for star in stars] == ["=Away"]
    assert "Sirius A" in ask(**kept, do="built-in").text


def test_a_file_that_is_too_large_is_refused_and_the_last_one_is_kept(ask, monkeypatch):
    kept = hidden(ask(catalog=upload(), **UNITS), "carried")
    monkeypatch.setattr(stars_upload, "LARGEST_LOCAL", 1000)
    page = ask(**kept, catalog=upload(SHEET * 100))
    assert "mine.csv is larger than" in page.text
    assert hidden(page, "carried") == kept


def test_a_carried_file_is_not_unpacked_beyond_the_limit(ask):
    packed = zlib.compress(SHEET + b"\n" * 2 * stars_upload.LARGEST_CARRIED)
    assert "Choose the file" in ask(carried=base64.urlsafe_b64encode(packed).decode(), **UNITS).text


def test_at_a_club_it_is_for_members_and_a_file_is_carried_in_the_form(club, client):
    assert client.get(PAGE).status_code == 302
    member, options = club.browser("ann"), {**StarsForm.opening().data, **UNITS}
    kept = hidden(member.post(PAGE, {**options, "catalog": upload()}), "carried")
    assert zlib.decompress(base64.urlsafe_b64decode(kept["carried"])) == SHEET
    page = member.post(PAGE, {**options, **kept, "catalog": upload(SHEET * 8000)})
    assert "larger than the 400 KiB" in page.text


def test_a_missing_unit_is_asked_for_by_the_name_of_its_field(ask):
    assert "“Right ascension in”" in ask(catalog=upload()).text


def test_the_table_lists_the_coordinates_that_are_asked_for_and_a_blank_limit_is_none(ask):
    page = ask(coordinates="spherical", drop_above="")
    sirius = next(row for row in page.context["rows"] if row["words"][0] == "Sirius A")
    assert [float(angle[:-1]) for angle in sirius["numbers"][:2]] == pytest.approx(
        [227.2, -8.9], abs=0.1
    )
    assert page.context["map"].drop_above == float("inf")
