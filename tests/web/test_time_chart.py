import pytest
from django.contrib.auth.models import User
from django.core.files.uploadedfile import SimpleUploadedFile

from grognard.host.models import StoredShelf
from grognard.web.workshop.keeping import MOST_FILES
from grognard.workshop.dungeon import render, stock
from grognard.workshop.time_chart import new_chart
from grognard.workshop.time_chart.files import LARGEST_CHART, from_text, to_text

pytestmark = pytest.mark.django_db
PAGE = "/workshop/time-chart/"
NEW = {"do": "new", "title": "Pit", "box": "melee", "chance": 6}


@pytest.fixture
def chart(client):
    return client.post(PAGE, NEW | {"seed": "7", "rooms": 9}).url


def downloaded(client, name="Pit"):
    return client.post(PAGE, {"do": "download", "name": name}).text


def upload(client, name, content):
    return client.post(PAGE, {"do": "upload", "file": SimpleUploadedFile(name, content)})


def test_every_button_does_what_the_library_does_and_is_kept(client, chart):
    twin = new_chart(stock(seed=7, rooms=9), box="melee", chance=6, title="Pit")
    room = twin.wandering.lairs[0].room
    for form, deed in [
        ({"do": "begin", "effect": "Haste", "lasts": "3"}, lambda: twin.begin("Haste", 3)),
        ({"do": "begin", "effect": "Torch", "lasts": "1h"}, lambda: twin.begin("Torch", "1h")),
        ({"do": "round"}, twin.tick),
        ({"do": "turn"}, lambda: twin.tick("1 turn")),
        ({"do": "resume"}, twin.resume),
        ({"do": "next"}, twin.next_event),
        ({"do": "undo"}, twin.undo),
        ({"do": "end", "effect": "Torch"}, lambda: twin.end("Torch")),
        ({"do": "tick", "run": "2 days", "away": "on"}, lambda: twin.tick("2 days", away=True)),
        ({"do": "clear", "room": room}, lambda: twin.clear(room)),
    ]:
        deed()
        assert client.post(chart, form, follow=True).context["seen"].now == twin.clock.now
        assert from_text(downloaded(client), "Pit") == twin


def test_a_dungeon_is_named_by_its_seed_or_its_file_or_left_out(client, chart):
    file = SimpleUploadedFile("pit.json", render(stock(seed=7, rooms=9), "json").encode())
    client.post(PAGE, NEW | {"dungeon": file})
    client.post(PAGE, NEW)
    assert downloaded(client, "Pit (2)") == downloaded(client)
    assert not from_text(downloaded(client, "Pit (3)"), "Pit").wandering.lairs


def test_a_slip_is_explained_with_what_was_typed_and_changes_nothing(client, chart):
    before = downloaded(client)
    page = client.post(chart, {"do": "begin", "effect": "Torch", "lasts": "a while"})
    assert page.status_code == 422
    assert "is not a length of time" in page.text
    assert 'value="a while"' in page.text
    assert client.post(chart, {"do": "clear", "room": "x"}).status_code == 422
    assert client.post(chart).status_code == 422
    assert client.post(PAGE, NEW | {"box": "wide"}).status_code == 422
    assert downloaded(client) == before


@pytest.mark.parametrize("form", ["", "&sheets", "&svg"])
def test_the_players_are_sent_no_secret_and_names_stay_text(client, chart, form):
    client.post(chart, {"do": "begin", "effect": "Flood", "lasts": "2", "secret": "on"})
    client.post(chart, {"do": "begin", "effect": '"><b>Light', "lasts": "3"})
    referees, players = (client.get(chart + form + who).text for who in ("", "&players"))
    for secret in ("Flood", "From room"):
        assert secret in referees
        assert secret not in players
    for page in (referees, players):
        assert "&lt;b&gt;Light" in page
        assert "<b>Light" not in page
        assert "style=" not in page


def test_a_file_is_uploaded_beside_its_namesake_and_deleted(client, chart):
    text = to_text(new_chart())
    assert upload(client, "Pit.toml", text.encode("utf-16")).url == f"{PAGE}?name=Pit+%282%29"
    assert downloaded(client, "Pit (2)") == text != downloaded(client)
    client.post(PAGE, {"do": "delete", "name": "Pit"})
    assert [file["name"] for file in client.get(PAGE).context["kept"]["files"]] == ["Pit (2)"]
    assert client.get(chart).status_code == 404


@pytest.mark.parametrize(
    ("content", "message"),
    [(b"\nformat", "x.toml, line 2"), (b"#" * (LARGEST_CHART + 1), "at most 900 kB")],
    ids=["bad", "large"],
)
def test_a_bad_upload_is_not_kept(client, content, message):
    page = upload(client, "x.toml", content)
    assert message in page.text
    assert page.context["kept"]["files"] == []


def test_the_shelf_fills_up(client):
    answers = [client.post(PAGE, NEW).status_code for _ in range(MOST_FILES + 1)]
    assert answers == [302] * MOST_FILES + [422]


def test_another_users_chart_is_not_to_be_had(client, chart):
    StoredShelf.objects.update(user=User.objects.create(username="other"))
    assert client.get(chart).status_code == 404
    assert client.post(chart, {"do": "round"}).status_code == 404
    assert "You keep no time chart" in downloaded(client)
