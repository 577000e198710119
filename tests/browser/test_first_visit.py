"""What a newcomer needs at the table: the aim, the objective, no idle clicks, and a way on."""

import pytest
from playwright.sync_api import expect

from grognard.engine.registry import find_game, game_names

pytestmark = [pytest.mark.browser, pytest.mark.slow]

PHONE = 390, 844
SPILT_TEXT = """() => [...document.querySelectorAll(".dock :is(p, h2, button), .sheet :is(td, th)")]
  .filter((each) => each.checkVisibility())
  .filter((each) => each.scrollWidth > each.clientWidth + 1
    || each.getBoundingClientRect().right > innerWidth)
  .map((each) => each.textContent)"""


def box(player, selector):
    return player.page.locator(selector).bounding_box()


@pytest.mark.parametrize("name", game_names())
def test_every_scenario_opens_with_its_aim_in_sight_and_nothing_clipped(sit, name):
    player = sit(*PHONE, has_touch=True)
    page = player.page
    for scenario in find_game(name).scenarios.values():
        page.goto(f"/games/{name}/new/?scenario={scenario.name}")
        page.get_by_role("button", name="Start").click()
        player.wait()
        assert player.text("#brief") == scenario.summary
        assert player.text("#playing").startswith("You are ")
        for width, height in ((1440, 900), PHONE):
            page.set_viewport_size({"width": width, "height": height})
            for part in ("#brief", "#prompt"):
                expect(page.locator(part)).to_be_in_viewport(ratio=1)
            assert page.evaluate(SPILT_TEXT) == []
        zoom = box(player, ".zoom")
        assert zoom["y"] + zoom["height"] <= box(player, "#board")["y"]


def test_the_brief_makes_way_at_the_first_move(player):
    player.begin()
    player.press("Balanced")
    expect(player.page.locator("#brief")).to_be_hidden()


def test_a_signpost_points_to_a_command_post_that_is_out_of_sight(sit):
    player = sit(*PHONE)
    player.open_a_skirmish()
    post = player.page.locator('[data-spot="CP"]')
    expect(post).not_to_be_in_viewport()
    player.press("↑ Command post")
    expect(post).to_be_in_viewport(ratio=1)
    expect(player.page.locator('[data-spot="attacker-ogre"]')).to_be_in_viewport(ratio=1)
    assert not player.text("#signposts")


def test_under_a_finger_the_map_closes_in_on_a_move_and_then_draws_back(sit):
    player = sit(*PHONE, has_touch=True, is_mobile=True)
    player.begin()
    player.press("Balanced")
    player.press("Start the battle")
    before = box(player, '[data-spot="HVY1"]')["width"]
    player.page.touchscreen.tap(*player.centre("HVY1"))
    assert box(player, '[data-spot="HVY1"]')["width"] > max(30, 1.5 * before)
    player.click(player.lit()[0])
    assert "HVY1" not in player.waiting()
    assert box(player, '[data-spot="HVY1"]')["width"] < 1.2 * before


def test_a_phase_ends_by_itself_after_the_last_shot_but_not_after_the_last_move(player):
    player.open_a_skirmish()
    player.type("send HVY1 GEV1 MSL1 INF1 INF2 INF3 0820")
    assert player.moment == "Turn 1 · defender's movement"
    player.press("End movement")
    player.click("attacker-treads-track")
    player.press("Fire")
    assert player.moment == "Turn 1 · defender's second move"
    assert player.text("#tip")
    player.press("Undo")
    assert player.moment == "Turn 1 · defender's fire"


def test_no_event_takes_on_a_style_of_the_page(player):
    """Ogre has an event called "table", and so has the page a class."""
    player.begin("hidden-duel")
    assert box(player, "#log p")["height"] < 50


def test_a_finished_game_leads_to_another_with_the_same_seats(player):
    player.begin("duel", attacker="person", defender="recruit")
    first = player.page.url
    player.page.click("#menu summary")
    player.press("Resign")
    player.answer("Resign")
    links = player.page.locator("#afterwards a").all_text_contents()
    assert {"Review", "Scenarios", "Home"} <= set(links)
    player.press("Play again")
    assert player.page.url != first
    assert (player.text("h1"), player.text("#playing")) == ("Ogre: Duel", "You are the attacker")
