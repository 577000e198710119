"""axe, on every page and on the table in each of its states."""

import pytest
from axe_playwright_python.sync_playwright import Axe

pytestmark = [pytest.mark.browser, pytest.mark.slow]


def serious_findings(page):
    # To preload an imported stylesheet axe writes it inline, which the content policy forbids.
    options = {"resultTypes": ["violations"], "preload": False}
    violations = Axe().run(page, options=options).response["violations"]
    return [
        (violation["id"], node["html"], node["failureSummary"])
        for violation in violations
        if violation["impact"] in ("serious", "critical")
        for node in violation["nodes"]
    ]


@pytest.mark.parametrize(("scheme", "width"), [("light", 1440), ("dark", 390)])
def test_axe_finds_nothing_serious(sit, scheme, width):
    player = sit(width, 900, color_scheme=scheme)
    page = player.page
    player.begin(attacker="person")
    assert not serious_findings(page)
    player.open_a_skirmish()
    player.press("Ogre's reach")
    player.press("Move a group")
    assert not serious_findings(page)
    player.press("Cancel")
    player.press("End movement")
    player.click("attacker-ogre")
    page.wait_for_selector("#preview li")
    assert not serious_findings(page)
    player.press("Help")
    assert not serious_findings(page)
    for path in ("/", "/games/ogre/new/", "/games/ogre/rules/"):
        page.goto(path)
        assert not serious_findings(page)
        assert page.evaluate("document.documentElement.scrollWidth") <= width


def test_axe_would_find_an_unnamed_button(player):
    player.page.goto("/")
    player.page.evaluate("document.querySelector('main').append(document.createElement('button'))")
    assert serious_findings(player.page)[0][0] == "button-name"
