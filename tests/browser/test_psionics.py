"""A psionic's sheet in a browser."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_accessibility import serious_findings

pytestmark = [pytest.mark.browser, pytest.mark.slow]


def test_on_a_phone_a_telepath_is_trained_uses_a_power_and_takes_it_back(sit):
    player = sit(390, 800, color_scheme="dark")
    page, purse = player.page, player.page.locator(".purse")
    page.goto("/workshop/psionics/")
    page.get_by_label("Name").fill("Anya")
    player.button("Begin the sheet").click()
    page.get_by_label("Your own dice").fill("2 2")
    player.button("Take the test").click()
    expect(purse).to_have_text("4 points")
    page.get_by_label("Your own dice").fill("6 6")
    player.button("Train").click()
    expect(page.locator("#news")).to_contain_text("Roll 2 more dice, for clairvoyance")
    expect(page.get_by_label("Your own dice")).to_have_value("6 6")
    page.get_by_label("Your own dice").fill("6 6" + " 1" * 10)
    player.button("Train").click()

    page.get_by_role("link", name="Life detection at planetary range: 7†, too dear").click()
    expect(page.locator("#verdict")).to_contain_text("It needs 7 points, and there are 4.")
    page.get_by_label("Or a distance").fill("30 m")
    expect(page.locator("#verdict")).to_contain_text("Allowed.")
    assert not serious_findings(page)
    player.button("Use it").click()
    expect(purse).to_have_text("1 point")
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
    page.reload()
    player.button("Undo").click()
    expect(purse).to_have_text("4 points")
