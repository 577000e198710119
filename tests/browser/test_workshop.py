"""The balance lab in a browser: from a downloaded scenario to a study and a game."""

import pytest

from grognard.workshop.balance import load_scenario
from grognard.workshop.balance.design import Design
from grognard.workshop.balance.report import as_page
from grognard.workshop.balance.study import Study
from grognard.workshop.balance.workers import Here
from tests.browser.test_accessibility import serious_findings

pytestmark = [pytest.mark.browser, pytest.mark.slow]


@pytest.mark.parametrize(("scheme", "width"), [("light", 1280), ("dark", 390)])
def test_a_scenario_is_downloaded_mended_studied_and_played(sit, tmp_path, scheme, width):
    player = sit(width, 900, color_scheme=scheme)
    page, path = player.page, tmp_path / "mine.toml"
    page.goto("/")
    page.get_by_role("link", name="Workshop").click()
    with page.expect_download() as download:
        page.get_by_role("link", name="Download the file").click()
    text = download.value.path().read_text("utf-8").replace("Mark III attack", "Mine")
    path.write_text(text.replace("treads = 45", "treads = 450"))

    page.get_by_label("a scenario file of your own").set_input_files(path)
    player.button("Open").click()
    assert "marks.III.treads: must be from 1 to 120" in page.get_by_role("alert").text_content()
    page.wait_for_load_state()
    page.keyboard.insert_text("treads = 12")  # the faulty line is selected
    player.button("Use these changes").click()

    for seat in ("Attacker", "Defender"):
        page.get_by_label(seat, exact=True).select_option("greedy")
    page.get_by_label("Games", exact=True).fill("3")
    player.button("Run the study").click()
    assert page.get_by_role("img", name="Map of where units die").bounding_box()["width"] > 300
    assert not serious_findings(page)
    assert page.evaluate("document.documentElement.scrollWidth") <= width

    player.button("Play it").click()
    player.button("Start Mine").click()
    player.wait()
    assert '"treads":12' in player.record(tmp_path / "game.json").read_text()


def test_the_report_stands_alone_on_a_phone(sit, tmp_path):
    bots = {"attacker": "collins", "defender": "greedy"}
    study = Study(Design("ogre", load_scenario("ogre"), "1", games=3), bots)
    study.run(Here())
    (tmp_path / "report.html").write_text(as_page(study), "utf-8")
    page, requests = sit(390, 900).page, []
    page.on("request", lambda request: requests.append(request.url))
    page.goto((tmp_path / "report.html").as_uri())
    assert len(requests) == 1
    assert not serious_findings(page)
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
