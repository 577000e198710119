"""Melee, played by clicks."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_accessibility import serious_findings

pytestmark = [pytest.mark.browser, pytest.mark.slow]


def advance(player, name):
    """Into reach of an enemy, or else as far south as leaves time to act."""
    player.click(name)
    if "engaged" in player.text("#prompt") or not (player.lit("strike") or player.lit("primary")):
        player.key("Escape")
        return
    southmost = sorted(player.lit("primary"), key=lambda place: -int(place[1:]))
    player.click((player.lit("strike") or southmost)[0])


def take_a_step(player):
    moment, targets = player.moment, player.attributes(".piece.target", "data-spot")
    if "initiative" in moment:
        player.press("Move second")
    elif "moves" in moment:
        for name in player.waiting():
            advance(player, name)
        player.press("End movement")
    elif "acts" in moment and targets:
        assert "% to hit" in player.text(".explained >> nth=0")
        player.click(targets[0])
    elif "retreats" in moment:
        player.click(player.lit()[0])
    else:
        player.key("e")


def test_a_fighter_is_built_and_a_whole_bout_fought_by_clicks(player):
    page = player.page
    player.begin("arena", 1, "melee", north="person", south="recruit")
    player.click("Gisla")
    player.press("Dismiss")
    player.press("Build a fighter")
    page.get_by_label("Name").click()
    page.keyboard.type("Brunhe")  # B, R, U, N, H and E are all keys of the table
    page.get_by_label("Kind").select_option("dwarf")
    page.get_by_label("Weapon").select_option("morningstar")
    expect(page.locator("#preview")).to_contain_text("needs ST 13, and Brunhe has 12")
    player.press("ST: more")
    page.get_by_label("Armour").select_option("leather")
    expect(page.locator("#preview")).to_contain_text("Brunhe: ST 13, DX 11 (adjDX 9)")
    assert not serious_findings(page)
    player.press("Enlist")
    assert "Dwarf, morningstar 2d+1, leather" in player.text("#sheets")
    player.press("Take the field")
    while player.moment != "Game over":
        take_a_step(player)
    assert "holds the field" in player.text("#prompt")
    assert "Brunhe moves to" in player.text("#log")
    assert "strikes at" in player.text("#log")


def test_on_a_phone_a_figure_moves_turns_and_dodges_in_two_clicks_each(sit):
    player = sit(390, 844)
    player.begin("arena", 1, "melee", north="person", south="person")
    player.press("Take the field")
    player.press("Take the field")
    player.press("Move first")
    name = player.waiting()[0]
    player.click(name)
    assert player.lit("plain")
    place = player.lit("primary")[0]
    player.click(place)
    player.click(name)
    player.click(player.lit()[0])
    player.click(name)
    player.press("Dodge")
    log = player.text("#log")
    assert all(f"{name} {did}" in log for did in (f"moves to {place}", "faces", "means to dodge"))
    assert name not in player.waiting()
    assert not serious_findings(player.page)


def test_a_large_figure_chooses_its_facing(player):
    player.begin("hive-raid", 1, "melee", party="person", hive="person")
    player.press("Take the field")
    player.press("Move first")
    if "hive" not in player.moment:
        player.press("End movement")
    player.click("Basic")
    player.press("Move and face")
    place = min(player.lit(), key=lambda place: int(place[1:]))
    player.click(place)
    player.click(player.lit()[0])
    assert f"Spyder moves to {place}" in player.text("#log")
