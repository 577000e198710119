"""A referee keeps the time in a browser, and the players watch on another screen."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_accessibility import serious_findings

pytestmark = [pytest.mark.browser, pytest.mark.slow]


def test_a_referee_ticks_off_an_evening_on_a_phone(sit):
    page, screen = sit(390, 800, color_scheme="dark").page, sit().page
    page.goto("/workshop/time-chart/")
    page.get_by_label("A box is").fill("melee")
    page.get_by_label("The dungeon's seed").fill("7")
    page.get_by_role("button", name="Start the chart").click()
    page.get_by_label("Spell or effect").fill("Haste")
    page.get_by_label("Lasts").fill("3 rounds")
    page.get_by_role("button", name="Begin", exact=True).click()
    expect(page.locator("#running")).to_contain_text("3 rounds")
    screen.goto(f"{page.url}&players")

    # Five clicks before the first is answered: three count, and then the spell's end is shown.
    page.locator("#round").evaluate("(button) => [1, 2, 3, 4, 5].map(() => button.click())")
    page.wait_for_selector("#time-chart[aria-busy=false]")
    expect(page.locator("#news")).to_have_text("Haste ends")
    page.get_by_role("button", name="Next event").click()
    expect(page.locator("#news")).to_contain_text("From room")
    assert not serious_findings(page)
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
    expect(screen.locator("#news")).to_contain_text("Wanderers", timeout=10_000)
    expect(screen.locator("main")).not_to_contain_text("From room")

    page.get_by_role("button", name="Undo").click()
    expect(page.locator("#time")).to_contain_text("0:00:15")
    page.get_by_role("link", name="All charts").click()
    page.go_back()
    expect(page.locator("#time")).to_contain_text("0:00:15")
