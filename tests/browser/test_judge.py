"""The judge's sandbox in a browser."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_accessibility import serious_findings

pytestmark = [pytest.mark.browser, pytest.mark.slow]


@pytest.mark.parametrize(("scheme", "width"), [("light", 1280), ("dark", 390)])
def test_a_year_is_judged_from_pasted_orders(sit, scheme, width):
    player = sit(width, 900, color_scheme=scheme)
    page = player.page
    page.goto("/workshop/")
    page.get_by_role("link", name="Diplomacy judge").click()
    orders = page.get_by_label("Orders", exact=True)
    orders.fill("Hi Tom,\nFrance: Par-Bur, Mar-Spa, Bre-Nor\nGermany: Mun-Ruh, Ber-Mun")
    player.button("Judge").click()
    expect(page.get_by_role("alert")).to_contain_text("'Nor' could be")
    assert not serious_findings(page)
    assert page.evaluate("document.documentElement.scrollWidth") <= width

    player.button("Go on to Fall 1901").click()
    expect(orders).to_be_empty()
    orders.fill("Mun-Bur, Ruh S Mun-Bur")
    player.button("Judge").click()
    player.button("Go on to Fall 1901, retreats").click()
    expect(page.get_by_text("France must retreat A Bur")).to_be_visible()
    with page.expect_download() as download:
        player.button("Download the position").click()
    assert "Dislodged: A Bur to" in download.value.path().read_text("utf-8")
    player.button("Go back").click()
    expect(orders).to_have_value("Mun-Bur, Ruh S Mun-Bur")

    page.get_by_text("choose another game").click()
    page.get_by_role("link", name="Crusadomacy").click()
    expect(page.get_by_role("heading", name="Spring 1161").first).to_be_visible()
