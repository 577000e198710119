"""The dungeon's page in a browser."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_accessibility import serious_findings
from tests.workshop.dungeon.samples import MINE

pytestmark = [pytest.mark.browser, pytest.mark.slow]


def test_a_referee_stocks_his_own_map_takes_it_away_and_starts_its_chart(sit):
    player = sit(390, 800, color_scheme="dark")
    page = player.page
    page.goto("/workshop/")
    page.get_by_role("link", name="Dungeons").click()
    page.get_by_label("Seed", exact=True).fill("5")
    page.get_by_label("Rooms", exact=True).fill("8")
    expect(page.locator("#summary")).to_contain_text("8 rooms")
    page.get_by_text("Use your own map").click()
    page.get_by_label("Map", exact=True).fill(MINE)
    expect(page.get_by_role("alert")).to_contain_text("Map, line 14: the monster table has no")
    page.get_by_label("Map", exact=True).fill(MINE.replace("elves", "sootbacks"))
    expect(page.locator("#referees-map")).to_contain_text("2 sootbacks")
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    assert serious_findings(page) == []
    with page.expect_download() as download:
        player.button("Booklet to print").click()
    assert "Pay office" in download.value.path().read_text("utf-8")
    player.button("Start its time chart").click()
    expect(page.get_by_role("heading", level=1)).to_contain_text("The Old Mine")
