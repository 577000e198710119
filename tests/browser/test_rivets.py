"""Rivets, played by clicks."""

import re

import pytest

pytestmark = pytest.mark.browser


def press(player, words):
    name = re.compile(f"^{words}")
    player.page.get_by_role("button", name=name).locator("visible=true").first.click()
    player.wait()


def take_a_step(player):
    """March on the blue complex, and attack whatever is lit."""
    if player.moment.endswith("movement"):
        if player.button("Move a group").count():
            player.press("Move a group")
            player.click("blue")
            player.key("Escape")
        player.press("End movement")
    elif "must retreat" in player.text("#prompt"):
        player.click(player.lit()[0])
    elif lit := player.lit("strike") or player.lit("danger"):
        player.click(lit[0])
        press(player, "(Attack|Assault|Fire|Launch|Scrap)$")
    else:
        player.press("End the turn")


def test_a_force_is_chosen_programmed_and_led_to_the_end_of_the_game(player):
    player.begin("learning", 1, "rivets")
    press(player, "Heavy metal")
    player.press("Program")
    player.page.get_by_role("group", name="Big Boppers attack").get_by_text("JB").click()
    player.press("Set the programs")
    assert player.text('[data-spot="BB1"] .factors') == "5\u203aJB"
    player.press("Ready")
    assert any(text.endswith("?") for text in player.page.locator(".factors").all_text_contents())
    player.click("BB1")
    player.click(player.lit()[-1])
    assert "BB1" not in player.waiting()
    for _ in range(300):
        if player.moment == "Game over":
            break
        take_a_step(player)
    assert re.search("wins|Time is up", player.text("#prompt"))
    assert "assaults the" in player.text("#log")
