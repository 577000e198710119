"""The pages around the table."""

import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils.html import escape

from grognard.engine.registry import find_game, game_names
from grognard.engine.scenario_file_writer import scenario_text
from grognard.host import moves
from grognard.host.hosted import open_match
from grognard.host.models import Table
from grognard.host.users import local_user

pytestmark = pytest.mark.django_db

FORM = {
    "seat-attacker": "mccue",
    "seat-defender": "person",
    "option-mark": "II",
    "option-numbering": "modern",
}


def upload(client, content, name="game.json"):
    return client.post("/import/", {"record": SimpleUploadedFile(name, content)})


def test_the_home_page_has_a_picture_of_each_game_and_the_games_in_progress(client, table, auction):
    page = client.get("/").text
    assert page.count("/cover.svg") == len(game_names())
    assert f'href="/tables/{table.pk}/"' in page


def test_old_games_do_not_push_the_new_ones_off_the_home_page(client):
    for _ in range(5):
        client.post("/games/chess3d/new/", {"as-it-comes": ""})
    shown, _, folded = client.get("/").text.partition("<summary>2 more")
    assert (shown.count(">Resume<"), folded.count(">Resume<")) == (3, 2)


def test_one_button_starts_the_usual_game(client):
    response = client.post("/games/ogre/new/", {"as-it-comes": ""})
    table = Table.objects.get()
    assert response.url == f"/tables/{table.pk}/"
    assert open_match(table).bots == {"attacker": "collins"}


@pytest.mark.parametrize("name", game_names())
def test_every_scenario_has_a_short_brief_at_its_table(client, name):
    for scenario in find_game(name).scenarios.values():
        table = client.post(f"/games/{name}/new/?scenario={scenario.name}", {"as-it-comes": ""})
        assert 60 <= len(scenario.summary) <= 180
        assert f'id="brief" hidden>{escape(scenario.summary)}<' in client.get(table.url).text


def test_playing_again_keeps_an_uploaded_scenario_its_options_and_its_seats(client):
    ogre = find_game("ogre")
    text = scenario_text(ogre, ogre.scenarios["basic"]).replace("squads = 20", "squads = 7")
    at = client.post("/games/ogre/new/", {**FORM, "scenario-text": text, "seed": "1"}).url
    first = open_match(Table.objects.get())
    moves.hand_over(Table.objects.get().pk, local_user(), "defender", to_bot=True)
    again = open_match(Table.objects.get(pk=client.post(f"{at}again/").url.split("/")[2]))
    assert again.terms == first.terms
    assert again.terms.scenario_data["defender"]["squads"] == 7
    assert again.bots == {"attacker": "mccue"}
    assert again.secret_seed != first.secret_seed
    assert escape(ogre.summary) in client.get(at).text


def test_the_form_sets_scenario_seats_and_options(client):
    client.post("/games/ogre/new/?scenario=advanced", {**FORM, "option-howitzer_cap": "0"})
    match = open_match(Table.objects.get())
    assert (match.terms.scenario, match.bots) == ("advanced", {"attacker": "mccue"})
    assert match.terms.options.items() >= {"mark": "II", "howitzer_cap": 0, "ladder": False}.items()


@pytest.mark.parametrize(
    ("change", "why"),
    [
        ({"option-fewer_armour": "13"}, "less than or equal to 12"),
        ({"seat-defender": "collins"}, "not one of the available choices"),
        ({"seed": "a\tb"}, "A seed is"),
    ],
)
def test_a_bad_form_comes_back_with_its_fault(client, change, why):
    response = client.post("/games/ogre/new/", {**FORM, **change})
    assert (response.status_code, Table.objects.count()) == (422, 0)
    assert why in response.text


@pytest.mark.parametrize(
    "path",
    ["/games/chess/new/", "/games/ogre/new/?scenario=x", "/tables/none/", "/tables/none/record/"],
)
def test_what_does_not_exist_gets_a_way_back(client, path):
    response = client.get(path)
    assert response.status_code == 404
    assert "Back to your games" in response.text


def test_a_record_is_exported_and_imported_whole(client, table, post):
    post("delegate")
    post("advance", 2)
    exported = client.get(f"/tables/{table.pk}/record/").content
    imported = upload(client, exported).url
    assert imported != f"/tables/{table.pk}/"
    assert client.get(f"{imported}record/").content == exported


@pytest.mark.parametrize(
    ("damage", "why"),
    [
        (lambda text: text[:-200], "cut short"),
        (lambda text: text.replace('"format_version": 1', '"format_version": 9'), "newer"),
        (lambda text: text.replace('"text":"end"', '"text":"clear"'), "Step 2"),
    ],
)
def test_a_bad_record_is_refused_and_nothing_is_stored(client, table, post, damage, why):
    post("delegate")
    response = upload(
        client, damage(client.get(f"/tables/{table.pk}/record/").text).encode(), "<b>.json"
    )
    assert (response.status_code, Table.objects.count()) == (422, 1)
    assert why in response.text
    assert "&lt;b&gt;.json" in response.text


def test_text_from_a_record_stays_text(client, table):
    record = json.loads(client.get(f"/tables/{table.pk}/record/").content)
    url = upload(client, json.dumps({**record, "scenario": "<img src=x>"}).encode()).url
    for path in ("/", url, f"{url}delete/"):
        assert "&lt;img src=x&gt;" in client.get(path).text
        assert "<img src=x>" not in client.get(path).text


def test_a_rules_page_has_contents_and_no_raw_html(client, auction):
    page = client.get("/games/auction/rules/").text
    assert '<a href="#bids">Bids</a>' in page
    assert "&lt;script&gt;" in page


def test_a_game_is_deleted_only_after_asking(client, table):
    assert "Delete this game?" in client.get(f"/tables/{table.pk}/delete/").text
    assert Table.objects.exists()
    client.post(f"/tables/{table.pk}/delete/")
    assert not Table.objects.exists()


def test_a_game_whose_rules_are_gone_says_so(client, table):
    Table.objects.update(terms=table.terms.replace('"ogre"', '"gone"', 1))
    assert "no game &#x27;gone&#x27;" in client.get(f"/tables/{table.pk}/").text
    assert client.get("/").status_code == 200


def test_the_home_page_links_its_pictures_and_only_they_may_hold_styles(client):
    home, picture = client.get("/"), client.get("/games/ogre/cover.svg")
    assert b'src="/games/ogre/cover.svg"' in home.content
    assert "unsafe" not in home["Content-Security-Policy"]
    assert picture["Content-Type"] == "image/svg+xml"
    assert "script-src 'self';" in f"{picture['Content-Security-Policy']};"
    assert client.get("/games/risk/cover.svg").status_code == 404
