"""Stomp!, played by clicks."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_accessibility import serious_findings

pytestmark = [pytest.mark.browser, pytest.mark.slow]


def take_a_step(player, foot):
    """Tread on an elf if any can be reached. A pinned foot needs one click less."""
    player.click(foot)
    while foot in player.waiting() and "Game over" not in player.moment:
        player.click((player.lit("strike") or player.lit())[0])


def play_the_giant(player):
    if "pulls" in player.moment:
        player.click(player.lit("danger")[0])
    elif feet := player.waiting():
        take_a_step(player, feet[0])
    else:
        player.click(player.lit()[0])


def play_the_elves(player):
    if "dodges" in player.moment:
        player.click(player.lit()[0])
        return
    player.press("Send many")
    player.click("left-foot")
    player.key("Escape", "e")


def test_a_whole_game_is_played_by_clicks_from_both_seats(player):
    player.begin("basic", 1, "stomp", giant="person", elves="person")
    player.press("Along the east wall")
    player.press("Start the game")
    curtains = 0
    while player.moment != "Game over":
        if player.page.locator("#curtain").is_visible():
            curtains += 1
            player.page.click("#arrive")
            expect(player.page.locator("#curtain")).to_be_hidden()
            player.wait()
        elif "fingers" in player.moment:
            player.press("Two")
            player.press("Ready")
        elif "giant" in player.moment:
            play_the_giant(player)
        else:
            play_the_elves(player)
    assert " win" in player.text("#prompt")
    log = player.text("#log")
    assert "the elves show 2 and the giant 2" in log
    assert curtains == log.count("Both sides show fingers")


def test_a_foot_is_picked_by_either_hex_and_tells_whom_it_would_crush(player):
    player.begin("basic", 1, "stomp", giant="person", elves="person")
    for action in ("place ELF15 H15", "end", "club J8", "move ELF15 H10", "end"):
        player.type(action)
    player.click("H7")
    assert player.lit("strike") == ["H10"]
    player.click("H10")
    player.page.mouse.move(*player.centre("H9"))
    expect(player.page.locator("#tip")).to_contain_text("crushes ELF15")
    assert not serious_findings(player.page)
    player.click("H9")
    assert "ELF15 is crushed in H10" in player.text("#log")


def test_at_one_screen_an_old_contest_is_not_played_again_when_the_table_turns(player):
    """The elves have changed their minds, so their log is longer than the giant's."""
    player.begin("basic", 1, "stomp", giant="person", elves="person")
    approach = ["club J8", "send ELF15 H9", "end"] * 2
    for action in ("place ELF15 H15", "end", *approach, "club J8", "end"):
        player.type(action)
    for button in ("One finger", "Three", "Two", "Ready", "I am the giant"):
        player.press(button)
    expect(player.page.locator("#curtain")).to_be_hidden()
    player.wait()
    assert "show 2" not in player.text("#log").lower()
    player.press("Ready")
    replayed = []
    player.page.on("request", lambda sent: "/frames" in sent.url and replayed.append(sent.url))
    player.type("club J8")
    assert player.moment == "Turn 4 · the elves move"
    assert player.text("#log").count("ELF15's spear") == 1
    assert not replayed


def test_the_cannon_is_fired_and_a_tunnel_dug_and_used_by_clicks(player):
    player.begin("camp-1999", 1, "stomp", giant="person", elves="person")
    for number, place in zip(range(13, 16), ("O8", "O9", "O7"), strict=True):
        player.click(f"DWARF{number}")
        player.click(place)
    player.press("Start the game")
    player.press("Fire the cannon")
    player.click("H4")
    assert "burns H4 clear" in player.text("#log")

    def wait_until(turn):
        while player.moment != f"Turn {turn} · the elves move":
            if "giant" in player.moment:
                player.type("step left H8 H7")
            player.type("end")

    wait_until(2)
    player.press("Dig")
    player.click("O8")
    wait_until(6)
    player.click("DWARF14")
    player.press("Go below")
    player.click("O8")
    player.press("Dig through the wall")
    wait_until(12)
    player.press("DWARF14 escapes")
    assert "DWARF14 escapes under the wall at O8" in player.text("#log")


def test_on_a_phone_no_button_covers_a_corner_of_the_garden(sit):
    player = sit(390, 844)
    player.begin("prison-camp", 1, "stomp", giant="person", elves="person")
    for name, corner in (("DWARF13", "A1"), ("DWARF14", "O1")):
        player.click(name)
        player.click(corner)
        assert f"{name} takes his place in {corner}" in player.text("#log")
