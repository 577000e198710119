import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from tests.workshop.psionics.adepts import adept

pytestmark = pytest.mark.django_db
PAGE = "/workshop/psionics/"
SHEET = f"{PAGE}?name=anya"


@pytest.fixture
def press(client):
    file = SimpleUploadedFile("anya.psi", adept().text().encode())
    assert client.post(PAGE, {"do": "upload", "file": file}).url == SHEET

    def press(do, **fields):
        version = client.get(SHEET).context["version"]
        return client.post(SHEET, {"do": do, "version": version} | fields, follow=True)

    return press


def test_a_new_sheet_is_tested_and_trained_with_the_players_dice(client):
    name = "<i>Bo</i> & co"
    page = client.post(PAGE, {"do": "new", "character": name, "rules": "base"}, follow=True)
    for fields in (
        {"do": "test", "rolls": "4 5"},
        {"do": "train", "words": ["awareness", "", "telepathy"], "rolls": "1 1 6 6"},
    ):
        fields["version"] = page.context["version"]
        page = client.post(page.context["address"], fields, follow=True)
    assert (page.context["sheet"]["rating"], page.context["sheet"]["talents"]) == (
        9,
        {"telepathy": 1},
    )
    assert name not in page.text + client.get(PAGE).text
    assert "could not confirm" in page.text
    assert "style=" not in page.text


def test_a_use_is_weighed_before_it_is_made_and_can_be_undone(press):
    jump = {"power": "teleport", "range": "close", "distance": "600 km", "height": "-300"}
    weighed = press("check", **jump, passenger="79")
    assert "151 kg" in weighed.text
    assert weighed.context["sheet"]["log"] == []
    made = press("use", **jump).context["sheet"]
    assert (made["points"], made["log"][0]["line"]) == (2, "use teleport at 600 km down 300 m")
    assert press("use", **jump).status_code == 422
    assert press("undo").context["sheet"]["points"] == 15


def test_the_page_follows_the_mind_into_a_host_and_out_of_the_body(press):
    page = press("use", power="mind transfer", on="sleeping psionic", host="9 10 8")
    assert "The victim gets a helmet on" in page.text
    assert "Host <span" in press("wait").text
    assert press("wound", words=["2", "body"]).context["sheet"]["body"]["condition"] == "wounded"
    press("return")
    press("wait 1 d")
    press("use", power="astral projection")
    assert 'value="fly to"' in press("wait").text
    assert "projected, 300 km from the body" in press("fly to", words="300 km").text
    assert "Anya is dead" in press("typed", line="wound all").text


def test_a_page_that_is_out_of_date_spends_nothing(client, press):
    old = client.get(SHEET).context["version"]
    press("use", power="see")
    again = press("use", power="see", version=old)
    assert (again.status_code, again.context["sheet"]["points"]) == (422, 13)


def test_only_the_settings_that_were_changed_are_entered(client, press):
    fields = client.get(SHEET).context["settings"] | {"gear": "8", "helmet": "yes"}
    assert press("set", **fields).context["sheet"]["log"][0]["line"] == "set gear 8, helmet yes"


def test_tables_go_out_and_come_back(press):
    press("figure", figure="probe, cost", value="5")
    press("figure", figure="see, cost", value="4")
    exported = press("export").content
    assert b"probe,cost,5,points,referee" in exported
    assert press("tables ours").context["own_figures"] == 0
    assert press("import", tables=SimpleUploadedFile("t.csv", exported)).context["own_figures"] == 2
    bad = SimpleUploadedFile("t.csv", b"item,figure,value\nprobe,cost,x")
    assert "t.csv, line 2" in press("import", tables=bad).text


def test_a_download_is_the_commands_file(press):
    press("wound", words=["3", "strength"])
    assert press("download", name="anya").text == adept("wound 3 strength").text()


def test_a_bad_or_missing_sheet_is_explained(client):
    file = SimpleUploadedFile("a.psi", f"{adept().text()}dance".encode())
    assert "a.psi, line 13" in client.post(PAGE, {"do": "upload", "file": file}).text
    assert client.get(SHEET).status_code == 404
    assert client.post(PAGE, {"do": "new", "character": "Bo", "age": "x"}).status_code == 422
