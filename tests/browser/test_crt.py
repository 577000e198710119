"""The designer of combat tables in a browser."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_accessibility import serious_findings

pytestmark = [pytest.mark.browser, pytest.mark.slow]


@pytest.mark.parametrize(("scheme", "width"), [("light", 1280), ("dark", 390)])
def test_a_table_changes_as_it_is_designed_and_goes_to_the_lab(sit, scheme, width):
    player = sit(width, 900, color_scheme=scheme)
    page = player.page
    page.goto("/workshop/crt/")
    limits = page.get_by_label("Limits")
    limits.fill("1-4..12-1")
    expect(page.get_by_role("columnheader", name="12-1").first).to_be_visible()
    expect(limits).to_be_focused()
    page.get_by_label("Dice", exact=True).select_option("2d6")
    page.get_by_text("One attack, and").click()
    page.get_by_label("Attack", exact=True).fill("30")
    expect(page.get_by_text("The roll of 2d6 is")).to_be_visible()
    assert not serious_findings(page)
    assert page.evaluate("document.documentElement.scrollWidth") <= width

    with page.expect_download() as download:
        player.button("SVG").click()
    assert "12-1" in download.value.path().read_text("utf-8")
    player.button("Try it in Ogre's balance lab").click()
    expect(page.get_by_role("heading", name="with a new table")).to_be_visible()
