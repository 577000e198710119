import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from grognard.workshop.tables import build
from tests.workshop.tables.published import AFRIKA_KORPS, pasted

pytestmark = pytest.mark.django_db
PAGE = "/workshop/crt/"


def test_the_page_opens_with_a_table_and_no_inline_style(client):
    page = client.get(PAGE)
    assert "16.7% at 1-1" in page.text
    assert "style=" not in page.text


@pytest.mark.parametrize("kind", ["csv", "json", "toml"])
def test_a_download_is_the_table_on_show(client, kind):
    answer = client.post(PAGE, {"dice": "2d6", "curve": "geometric", "do": kind})
    assert answer["Content-Disposition"].endswith(f'.{kind}"')
    assert pasted(answer.text).table == build(curve=2, dice="2d6").table


def test_a_built_table_is_kept_to_compare_or_opened_for_editing(client):
    kept = client.post(PAGE, {"dice": "d100", "do": "keep"})
    assert pasted(kept.context["form"].data["rival"]).table == build(dice="d100").table
    assert "Compared with" in kept.text
    opened = client.post(PAGE, {"below": "forbidden", "do": "edit"}).context["form"].data
    assert (opened["source"], pasted(opened["text"]).table.below) == ("own", "forbidden")


def test_an_upload_fills_the_editor(client):
    page = client.post(PAGE, {"file": SimpleUploadedFile("a.csv", AFRIKA_KORPS.encode("utf-16"))})
    assert page.context["form"].data["text"] == AFRIKA_KORPS
    assert "Ogre cannot play" in page.text


def test_the_table_goes_to_the_balance_lab(client):
    text = client.post(PAGE, {"dice": "2d6", "scenario": "advanced"}).context["scenario_text"]
    lab = client.post("/workshop/balance/ogre/", {"scenario-text": text, "open": ""})
    assert lab.context["chosen"].scenario.data["combat"]["dice"] == "2d6"


@pytest.mark.parametrize(
    ("form", "message"),
    [
        ({"limits": "<i>..2"}, "&lt;i&gt;&#x27; is neither odds"),
        ({"source": "own", "text": "d2,1-1\n1,X\n2,X,X"}, "Your table, line 3"),
        ({"source": "own", "text": "/etc/hostname"}, "there is no table here"),
        ({"attack": "100000"}, "Attack: "),
        ({"file": SimpleUploadedFile("a.xlsx", b"PK\x03\x04")}, "Save the sheet as CSV"),
    ],
)
def test_a_fault_is_shown_with_the_form(client, form, message):
    page = client.post(PAGE, form)
    assert (page.status_code, message in page.text) == (422, True)


def test_a_designers_results_stay_text(client):
    page = client.post(PAGE, {"results": 'X,<i a="b">', "attack": "1", "seed": "<u>"})
    assert (page.status_code, "<i a" in page.text, "<u>" in page.text) == (200, False, False)


def test_a_clubs_members_may_use_it(club):
    page = club.browser("ann").post(PAGE, {"dice": "d100"})
    assert (page.status_code, "Try it in Ogre" in page.text) == (200, True)
