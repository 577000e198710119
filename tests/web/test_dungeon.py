"""The dungeon's page."""

import re
from html import unescape

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from grognard.workshop.dungeon import render, stock
from tests.workshop.dungeon.samples import MINE, TABLE, monsters, plan

pytestmark = pytest.mark.django_db

PAGE = "/workshop/dungeon/"


@pytest.fixture
def ask(client):
    return lambda **changes: client.post(PAGE, {"seed": "5", "rooms": "9", **changes})


def typed(page, name):
    return unescape(
        re.search(f'<textarea name="{name}"[^>]*>\n(.*?)</textarea>', page.text, re.S)[1]
    )


def test_it_opens_on_a_stocked_dungeon_with_nothing_inline(client):
    page = client.get(PAGE).text
    assert page.count("<article") >= 30
    assert "<style" not in page
    assert " style=" not in page
    assert client.get("/static/dungeon/booklet.css")["Content-Type"].startswith("text/css")


def test_it_gives_the_same_files_as_the_command(ask):
    dungeon = stock(plan(MINE), monsters(), seed=5, fill=75, residents={1: "2 moles, 1 bear"})
    own = {"map": MINE.replace("\n", "\r\n"), "table": TABLE, "fill": "75"}
    own["residents"] = "1: 2 moles\r\nRoom 1 = 1 bear"
    assert ask(do="html", **own).text == render(dungeon, "html")
    players = ask(do="players-svg", **own)
    assert players.text == render(dungeon, "svg", players=True)
    assert 'filename="the-old-mine-players.svg"' in players["Content-Disposition"]


def test_uploads_and_the_map_on_show_go_into_the_form(ask):
    page = ask(do="edit-map", **{"table-file": SimpleUploadedFile("t.csv", TABLE.encode("utf-16"))})
    assert typed(page, "table") == TABLE
    assert plan(typed(page, "map")).rooms == stock(seed=5, rooms=9).built.rooms


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"rooms": "201"}, "Rooms: Ensure this value is less than or equal to 200"),
        ({"map": MINE.replace("$", "?")}, "Map, line 4, column 16"),
        ({"map": "E" + "..+" * 201 + "..\n#" + "..#" * 202}, "up to 200 rooms"),
        ({"map": "." * 700 + "\n." * 700}, "40,000 squares"),
        ({"table": TABLE.replace("1.5", "<b>")}, "Monster table, line 3"),
        ({"residents": "\nsome orcs"}, "Residents, line 2"),
        ({"map-file": SimpleUploadedFile("m", b"#" * 70_000)}, "larger than the 64 kB"),
    ],
)
def test_a_fault_is_named_and_the_typing_is_kept(ask, changes, message):
    page = ask(**changes)
    assert page.status_code == 422
    assert message in page.text
    assert "<b>" not in page.text
    assert typed(page, "map") == changes.get("map", "")


def test_it_starts_a_time_chart_for_the_dungeon_on_show(ask, client):
    started = ask(do="chart", box="15 s")
    chart, dungeon = client.get(started["Location"]).text, stock(seed=5, rooms=9)
    assert dungeon.title in chart
    assert dungeon.monsters.kind(dungeon.groups[0].bands[0].kind).plural in chart
