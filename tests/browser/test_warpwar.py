"""WarpWar, played by clicks."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.test_accessibility import serious_findings

pytestmark = [pytest.mark.browser, pytest.mark.slow]

NOTE_CAPTIONS = """() => {
    const caption = document.getElementById("caption");
    window.told = "";
    new MutationObserver(() => (told += caption.textContent)).observe(caption, { childList: true });
}"""


def starting(player, words):
    """The button whose name begins so. Notes follow the names of many."""
    name = re.compile(f"^{words}")
    return player.page.get_by_role("button", name=name).locator("visible=true").first


def press(player, words):
    player.clicks += 1
    starting(player, words).click()
    player.wait()


def stand(player, seed=1):
    """The first battle turn, with a ship of PD14 B8 S8, eight guns and eight missiles."""
    player.begin("eldon", seed, "warpwar")
    press(player, "Monitor and guns")
    player.press("To battle")


def slider(player, name):
    return player.page.get_by_role("slider", name=name)


def hits(player, tactic):
    return player.page.locator(".outcomes tr", has_text=tactic).locator("td")


def test_eldon_is_played_to_its_verdict_and_its_score_is_kept(player):
    stand(player)
    while player.moment != "Game over":
        if player.moment.startswith("Strategic"):
            for words in ("Repair all", "Buy"):
                if starting(player, words).count():
                    press(player, words)
            player.press("To battle")
        else:
            player.press("Ready")
    turns = re.search(r"battle turn (\d+)\. \w", player.text("#prompt"))[1]
    assert player.clicks <= 3 * int(turns)
    assert re.search(r"K1 \w+ at drive \d.* Dice: target \d", player.text("#log"))
    scores = player.page.locator(".sheet", has_text="Best scores")
    expect(scores.locator("tbody td")).to_have_text(["1", turns, "this game"])
    player.begin("eldon", 2, "warpwar")
    expect(scores.locator("tbody td").nth(1)).to_have_text(turns)


def test_learning_is_won_by_clicks_after_a_battle(player):
    def sit_down():
        player.page.locator("#arrive").click()
        player.wait()

    player.begin("learning", 1, "warpwar", blue="person")
    sit_down()
    player.click("2223")
    sit_down()
    press(player, "Dreadnought force")
    player.press("End building")
    player.click("RW1")
    player.click("1922")
    player.press("End movement")
    sit_down()
    press(player, "Scout")
    player.button("End building").click()
    player.answer("End building")
    player.press("End movement")
    sit_down()
    player.click("RW1")
    assert player.lit("strike") == ["2223"]
    player.click("2223")
    player.press("To battle")
    assert player.moment == "Babylon · round 1"
    assert player.text('[data-spot="BW1"] .factors') == "?"
    player.type("RW1 dodge drive 0")
    player.press("Ready")
    sit_down()
    player.press("Ready")
    sit_down()
    assert player.moment == "Babylon · round 1 · damage"
    player.press("Ready")
    player.press("Ready")
    # Blue said Ready last, and the curtain fell at once. He is shown the round when he is back.
    player.page.evaluate(NOTE_CAPTIONS)
    sit_down()
    assert "RW1 is hit for 1" in player.page.evaluate("told")
    player.press("Ready")
    assert "BW1 is destroyed." in player.page.evaluate("told")
    assert "BW1 is destroyed." in player.text("#log")
    assert player.moment == "Turn 2 · Blue's movement"
    player.press("End movement")
    assert player.text("#prompt") == "Red wins in turn 3, 1 to 0."


def test_power_cannot_be_exceeded_and_the_table_lights_what_would_be_hit(player):
    stand(player)
    player.click("E1")
    expect(hits(player, "Attack")).to_have_text(["9", "10", "10", "8", "8", *[""] * 5])
    assert player.text(".budget strong") == "14 of 14 used"
    assert player.button("Drive: more").is_disabled()
    slider(player, "Screen").fill("3")
    slider(player, "Drive").press("End")
    assert slider(player, "Drive").input_value() == "3"
    player.press("Dodge")
    player.click("K3")
    expect(hits(player, "Dodge")).to_have_text([*[""] * 3, *["8"] * 4, *[""] * 3])
    # Going on to the guns gives the order, and the next round starts from it.
    player.click("hidden-guns")
    player.click("K2")
    player.key("e")
    expect(player.page.locator("#log")).to_contain_text(
        "E1 dodges at drive 3, beam 8 on K3, screen 3."
    )
    assert "Ground guns: 1 on K1, 3 on K2, 2 on K3 and 2 on K4." in player.text("#log")


def test_a_design_is_costed_kept_and_built_in_another_game(player):
    player.begin("eldon", 1, "warpwar")
    player.press("Design a ship")
    slider(player, "Beam").press("End")
    expect(player.page.locator("#preview")).to_contain_text("PD9 B38 S3: 50 BP, leaving 0.")
    assert player.button("Missiles: more").is_disabled()
    slider(player, "Beam").fill("7")
    player.press("Missiles: more")
    player.button("Keep this design").click()
    player.page.locator("#question-answer").fill("<b>Lance")
    player.answer("Keep it")
    player.begin("eldon", 2, "warpwar")
    player.press("<b>Lance")
    assert "E1 is built with PD9 B7 S3 M3, for 20 BP." in player.text("#log")


def test_a_round_is_told_over_the_ships_that_fought_it_and_damage_is_one_click(sit):
    player = sit(pauses=True)
    page = player.page
    stand(player)
    player.button("Ready").click()
    expect(page.locator("#caption")).to_contain_text("against attack at 2: hit +2")
    assert page.locator(".layer-tags text").count() == 10
    assert not page.locator(".piece.wreck").count()
    player.key("s")
    assert player.attributes(".piece.wreck", "data-spot") == ["K3"]
    assert not player.text("#caption")
    assert page.locator('[data-spot="E1-screen"] .threatened').count() == 4
    player.click("E1-beam")
    assert page.locator('[data-spot="E1-beam"] .struck').count() == 1
    player.press("Ready")
    assert "E1 loses B1 S3" in player.text("#log")


@pytest.mark.parametrize(("scheme", "width"), [("light", 1440), ("dark", 390)])
def test_axe_finds_nothing_serious_and_the_outcomes_are_in_sight(sit, scheme, width):
    player = sit(width, 844, color_scheme=scheme)
    stand(player)
    player.click("E1")
    for part in (".outcomes", ".one-of >> nth=-1"):
        expect(player.page.locator(part)).to_be_in_viewport(ratio=1)
    assert not serious_findings(player.page)
    player.press("Cancel")
    player.press("Ready")
    assert not serious_findings(player.page)
    player.press("Help")
    assert "Design a ship" in player.text("#help")
    assert "reach" not in player.text("#help table")
