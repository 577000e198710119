"""A hint at the table, and the review after the game."""

import re

import pytest
from playwright.sync_api import expect

import grognard
from tests.browser.test_accessibility import serious_findings

pytestmark = [pytest.mark.browser, pytest.mark.slow]


def test_a_hint_is_shown_in_words_and_on_the_board_and_can_be_taken(player):
    page, advice = player.page, player.page.locator("#advice")
    player.open_a_skirmish()
    player.press("Hint")
    expect(advice).to_be_visible()
    assert player.text("#advice-reason").endswith(".")
    assert page.locator(".layer-advice .trace").count()
    assert not serious_findings(page)
    player.key("Escape")
    expect(advice).to_be_hidden()
    assert not page.locator(".layer-advice .trace").count()

    for take in (lambda: player.press("Take the hint"), lambda: player.key("h")):
        player.key("h")
        expect(advice).to_be_visible()
        advised = player.text("#advice-action")
        with page.expect_response("**/actions") as answer:
            take()
        assert answer.value.json()["log"][0]["action"] == advised
        expect(advice).to_be_hidden()


@pytest.mark.parametrize(("scheme", "width"), [("light", 1440), ("dark", 390)])
def test_the_review_leads_into_the_replay(sit, tmp_path, scheme, width):
    match = grognard.new_match("ogre", seed=1, bots={"attacker": "collins", "defender": "greedy"})
    match.advance()
    match.save(tmp_path / "game.json")
    player = sit(width, 900, color_scheme=scheme)
    page = player.page
    player.open_record(tmp_path / "game.json")
    page.get_by_role("link", name="Review").click()

    expect(page.get_by_role("img", name="chances of winning")).to_be_visible()
    expect(page.get_by_text(re.compile(r"Hits: \d+ where"))).to_have_count(2)
    page.get_by_text("The chart as a table").click()
    assert not serious_findings(page)
    assert page.evaluate("document.documentElement.scrollWidth") <= width

    link = page.get_by_role("link", name="See it on the board").first
    step = link.get_attribute("href").rpartition("-")[2]
    link.click()
    expect(page.locator("#prompt")).to_contain_text(f"Step {step} of")
    assert player.attributes("#log .now", "data-version") == [step]
