"""Rivets, played by clicks."""

import re

import pytest

pytestmark = [pytest.mark.browser, pytest.mark.slow]


def press(player, words):
    name = re.compile(f"^{words}")
    player.page.get_by_role("button", name=name).locator("visible=true").first.click()
    player.wait()


def targets(player):
    return player.attributes(".piece.target", "data-spot")


def factors(player):
    return player.page.locator(".factors").all_text_contents()


def take_a_step(player):
    """March on the blue complex, and attack whatever is lit."""
    moment = player.moment
    if moment.endswith("movement"):
        if player.button("Move a group").count():
            player.press("Move a group")
            player.click("blue")
            player.key("Escape")
        player.press("End movement")
    elif moment.endswith("retreat"):
        player.click(player.lit()[0])
    elif not (lit := targets(player)):
        press(player, "[A-Z]B[0-9]" if moment.endswith("control") else "End the turn")
    else:
        player.click(lit[0])
        if moment.endswith("combat"):
            press(player, "(Attack|Assault|Fire|Launch)$")


def test_a_force_is_chosen_programmed_placed_and_moved(player):
    player.begin("learning", 1, "rivets")
    press(player, "Heavy metal")
    player.press("Program")
    player.page.get_by_role("group", name="BB attacks").get_by_text("JB").click()
    player.press("Set the programs")
    player.click("BB1")
    player.click("0803")
    player.press("Ready")
    assert player.text('[data-spot="BB1"] .factors') == "5\u203aJB"
    assert any(text.endswith("?") for text in factors(player))
    player.click("BB1")
    player.click("0804")
    assert "BB1 moves to 0804." in player.text("#log")
    player.press("Undo")
    assert "BB1" in player.waiting()


def test_a_whole_game_is_played_by_clicks(player):
    player.begin("learning", 1, "rivets")
    press(player, "Rippers")
    player.press("Ready")
    for _ in range(300):
        if player.moment == "Game over":
            break
        take_a_step(player)
    assert re.search("wins|Time is up", player.text("#prompt"))
    assert re.search(r"Attack on \w+ by [A-Z]B[1-8]\b", player.text("#log"))
    assert "assaults the" in player.text("#log")
    assert not any(text.endswith("?") for text in factors(player))
