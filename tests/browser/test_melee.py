"""Melee, played by clicks and keys. No test counts on a scenario's figures or a bot's choices."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_accessibility import serious_findings

pytestmark = [pytest.mark.browser, pytest.mark.slow]

DUEL = """
game = "melee"
title = "A duel"
bout = "arena"
last_turn = 9
floor = ["..1..", ".....", ".....", ".....", ".....", "..2.."]
kinds.human = { family = "folk", points = 24, st = 8, dx = 8 }
weapons.spear = { sort = "pole", damage = "1d+1", st = 11, hands = 2, thrown = true }
armour = {}
shields = {}

[[sides]]
name = "north"
places = 1
figures = [{ name = "Wolfgangamus", st = 11, weapon = "spear", experience = 80 }]

[[sides]]
name = "south"
figures = [{ name = "Ruk", place = "C5", facing = "north" }, { name = "Tegg", place = "A5" }]
"""
CLIPPED = """() => [...document.querySelectorAll(".sheet, .dock, #controls .chips")]
  .filter((box) => box.scrollWidth > box.clientWidth + 1).map((box) => box.textContent)"""


def assert_legible(player):
    assert not player.page.evaluate(CLIPPED)
    assert not serious_findings(player.page)


def begin_the_duel(player, folder):
    """Between two people, up to the muster."""
    page, path = player.page, folder / "duel.toml"
    path.write_text(DUEL)
    page.goto("/games/melee/new/")
    page.set_input_files("#scenario-file", path)
    player.button("Open").click()
    expect(page.get_by_text("From duel.toml")).to_be_visible()
    page.check("[name=seat-south][value=person]")
    page.get_by_role("button", name="Start").click()
    player.wait()


def let_north_move_first(player):
    player.press("Take the field")
    player.press("Move first" if "North wins" in player.text("#log") else "Move second")
    assert "North moves" in player.moment


def advance(player, name):
    """Into reach of an enemy, or else as far south as leaves time to act."""
    player.click(name)
    southmost = sorted(player.lit("primary"), key=lambda place: -int(place[1:]))
    places = player.lit("strike") or southmost
    if player.button("Stand up").count():
        player.press("Stand up")
    elif places and "engaged" not in player.text("#prompt"):
        player.click(places[0])
    else:
        player.key("Escape")


def take_a_step(player):
    moment, targets = player.moment, player.attributes(".piece.target", "data-spot")
    if "initiative" in moment:
        player.press("Move second")
    elif "moves" in moment:
        for name in player.waiting():
            advance(player, name)
        player.press("End movement")
    elif "acts" in moment and targets:
        assert "dice (DX" in player.text(".explained >> nth=0")
        assert "%" in player.text(f'.piece[data-spot="{targets[0]}"]')
        player.click(targets[0])
    elif "acts" in moment:
        player.key("e")
    else:
        player.click(player.lit()[0])


def test_a_party_is_mustered_and_a_whole_raid_fought_by_clicks(player):
    page = player.page
    player.begin("hive-raid", 1, "melee")
    for _ in range(2):
        page.get_by_role("group", name="Your fighters").get_by_role("button").last.click()
        player.press("Dismiss")
    hire = page.get_by_role("group", name="Enlist").get_by_role("button").last
    hired = hire.locator("span").text_content()
    assert_legible(player)
    hire.click()
    player.wait()
    player.press("Build a fighter")
    page.get_by_label("Name").click()
    page.keyboard.type("Brunhe")  # B, R, U, N, H and E are all keys of the table
    page.get_by_label("Kind").select_option("dwarf")
    page.get_by_label("Weapon").select_option("morningstar")
    expect(page.locator("#preview")).to_contain_text("needs ST 13, and Brunhe has 12")
    player.press("ST: more")
    page.get_by_label("Armour").select_option("leather")
    expect(page.locator("#preview")).to_contain_text("Brunhe: ST 13, DX 11 (adjDX 9)")
    assert_legible(player)
    player.press("Enlist")
    assert "Dwarf, morningstar 2d+1, leather" in player.text("#sheets")
    assert hired in player.text("#sheets")
    player.press("Take the field")
    while player.moment != "Game over":
        take_a_step(player)
    assert "the hive scores" in player.text("#prompt")
    assert "Brunhe moves to" in player.text("#log")
    assert "and rolls" in player.text("#log")
    assert_legible(player)


def test_experience_is_shown_at_the_end_and_spent_before_the_next_bout(player, tmp_path):
    begin_the_duel(player, tmp_path)
    let_north_move_first(player)
    player.press("End movement")
    for name in player.waiting():
        player.click(name)
        player.button("Leave the bout").click()
        player.answer("Yes")
    assert "Earns 30 experience, and has 110" in player.text("#sheets")
    player.button("Play again").click()
    player.page.get_by_text("Wolfgangamus can spend experience").wait_for()
    player.wait()
    player.click("Wolfgangamus")
    player.press("Train DX")
    assert "DX 14" in player.text("#sheets")
    assert "10 experience" in player.text("#sheets")


def test_a_figure_moves_and_strikes_by_keys_alone(player, tmp_path):
    begin_the_duel(player, tmp_path)
    let_north_move_first(player)
    player.key("n", "l", "Enter", "e", "e")
    assert "Wolfgangamus acts" in player.moment
    assert_legible(player)
    player.key("a")
    assert "Wolfgangamus strikes at" in player.text("#log")


def test_on_a_phone_a_figure_moves_turns_and_throws(sit, tmp_path):
    player, name = sit(390, 844, color_scheme="dark"), "Wolfgangamus"
    begin_the_duel(player, tmp_path)
    let_north_move_first(player)
    player.click(name)
    assert_legible(player)
    player.click("C2")
    player.click(name)
    player.click("B3")
    player.click(name)
    player.click("C3")
    player.press("End movement")
    player.press("End movement")
    player.press("Throw at another")
    player.click("Tegg")
    expect(player.page.locator("#preview")).to_contain_text("to hit Tegg, needing")
    assert_legible(player)
    player.press("Throw")
    log = player.text("#log")
    assert all(f"{name} {did}" in log for did in ("moves to C2", "faces south-west", "throws"))


def test_a_large_figure_chooses_its_facing(player):
    player.begin("hive-raid", 1, "melee", party="person", hive="person")
    player.press("Take the field")
    player.press("Move first")
    if "hive" not in player.moment:
        player.press("End movement")
    player.click("Worker")
    player.press("Move and face")
    place = min(player.lit(), key=lambda place: int(place[1:]))
    player.click(place)
    player.click(player.lit()[0])
    assert f"Worker moves to {place}" in player.text("#log")
