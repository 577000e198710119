"""Scenario files in the browser, and the balance lab's page."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from grognard.engine.errors import SetupError
from grognard.host import tables
from grognard.host.hosted import open_match
from grognard.host.models import Table
from grognard.host.users import local_user
from grognard.web.workshop import balance
from grognard.workshop.balance import simulate

pytestmark = pytest.mark.django_db

LAB, NEW = "/workshop/balance/ogre/", "/games/ogre/new/"
FORM = {
    "seat-attacker": "greedy",
    "seat-defender": "greedy",
    "option-mark": "III",
    "option-numbering": "modern",
    "games": "3",
    "seed": "1",
}


@pytest.fixture
def text(client):
    duel = client.get(f"{LAB}file/?scenario=duel").text
    return duel.replace('"Duel"', '"<b>Mine"').replace("treads = 45", "treads = 9")


def test_the_masthead_leads_to_the_lab_and_a_scenario_can_be_downloaded(client):
    assert 'href="/workshop/"' in client.get("/").text
    assert 'class="piece side-1' in client.get("/workshop/", follow=True).text
    file = client.get(f"{LAB}file/?scenario=advanced")
    assert file["Content-Disposition"] == 'attachment; filename="ogre-advanced.toml"'
    assert 'title = "Mark V attack"' in file.text


@pytest.mark.parametrize("page", [LAB, NEW])
def test_an_upload_is_shown_as_text_and_starts_nothing(client, text, page):
    upload = SimpleUploadedFile("<i>.toml", text.encode("utf-16"))
    response = client.post(page, {"scenario-file": upload})
    assert (response.status_code, Table.objects.count()) == (200, 0)
    assert "&lt;b&gt;Mine" in response.text
    assert "<b>Mine" not in response.text
    assert "From &lt;i&gt;.toml" in response.text


@pytest.mark.parametrize("page", [LAB, NEW])
@pytest.mark.parametrize(
    ("content", "why"),
    [(b"\n\ntitle = 3", "x.toml, line 3: title"), (b"#" * 300_000, "256 kB")],
    ids=["unsound", "large"],
)
def test_a_bad_upload_comes_back_with_its_fault(client, page, content, why):
    response = client.post(page, {**FORM, "scenario-file": SimpleUploadedFile("x.toml", content)})
    assert (response.status_code, Table.objects.count()) == (422, 0)
    assert why in response.text


def test_a_scenario_of_ones_own_is_played(client, text):
    response = client.post(NEW, {**FORM, "seat-defender": "person", "scenario-text": text})
    table = Table.objects.get()
    assert open_match(table).view(None)["ogres"]["attacker"]["treads"] == 9
    assert "Ogre: &lt;b&gt;Mine" in client.get(response.url).text


def test_a_form_can_name_neither_a_path_nor_a_module(client, text, tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text(text)
    for page in (LAB, f"{LAB}file/", NEW):
        assert client.get(page, {"scenario": str(path)}).status_code == 404
    with pytest.raises(SetupError, match="There is no scenario"):
        tables.start(local_user(), "ogre", str(path), {}, {})
    response = client.post(LAB, {**FORM, "seat-attacker": "grognard.engine.bot:RandomBot"})
    assert "not one of the available choices" in response.text


def test_a_study_gives_the_labs_own_figures_with_nothing_inline(client, text, tmp_path):
    page = client.post(LAB, {**FORM, "scenario-text": text, "sweep": "mark=I,III"}).text
    (tmp_path / "x.toml").write_text(text)
    bots = {"attacker": "greedy", "defender": "greedy"}
    found = simulate(
        "ogre", tmp_path / "x.toml", {}, 1, bots, games=3, sweep=("mark", ("I", "III"))
    )
    assert f"The most even setting is mark={found['sweep']['most_even']}." in page
    for setting in found["sweep"]["settings"]:
        assert f"<td>{setting['length']['mean']:.1f}</td>" in page
    assert "<style" not in page
    assert "style=" not in page


@pytest.mark.parametrize(
    ("change", "why"),
    [
        ({"games": "201"}, "less than or equal to 200"),
        ({"sweep": "units.gev.move=1,2,3,4,5,6"}, "at most 5 values"),
        ({"sweep": "units.gev.move=99"}, "must be from 0 to 8"),
    ],
)
def test_a_study_that_is_too_large_or_unsound_is_refused(client, change, why):
    response = client.post(LAB, {**FORM, **change})
    assert (response.status_code, why in response.text) == (422, True)


def test_a_study_stops_when_its_time_is_up_and_only_one_runs_at_once(client, monkeypatch):
    monkeypatch.setattr(balance, "MOST_SECONDS", 0.05)
    page = client.post(LAB, {**FORM, "games": "200"}).text
    assert "Time ran out" in page
    assert "Crashes" not in page
    with balance._bench:
        assert "Another study is running" in client.post(LAB, FORM).text


def test_the_lab_serves_any_game(client, auction):
    seats = {f"seat-{seat}": "random" for seat in auction.rules(None).seats}
    page = client.post("/workshop/balance/auction/", {**seats, "games": "5"}).text
    assert "5 games, with random in every seat" in page
