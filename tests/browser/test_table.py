"""The table's conveniences, one by one."""

import re

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.browser


@pytest.fixture
def skirmish(player):
    player.open_a_skirmish()
    return player


def test_play_now_needs_no_choices(player):
    player.page.goto("/")
    player.page.get_by_role("region", name="Ogre").get_by_role("button", name="Play now").click()
    player.wait()
    player.press("Balanced")
    player.press("Start the battle")
    assert player.moment == "Turn 1 · defender's movement"
    assert re.search(r"Rolled \d: north", player.text("#log"))


def test_a_defence_is_placed_rearranged_kept_and_used_again(player):
    page = player.page
    player.begin()
    page.get_by_role("button", name="Heavy tank").click()
    player.click("0810")
    player.click("0811")
    assert "2 of 12" in player.text("#sheets")
    page.get_by_role("button", name="Infantry").click()
    player.press("2 squads")
    player.click("0803")
    player.click("HVY2")
    player.click("0107")
    expect(page.locator("#refusal")).to_contain_text("crater")
    player.click("0402")
    player.click("HVY1")
    player.press("Remove")
    player.press("Keep this set-up")
    page.locator("#question-answer").fill("<b>Wall</b>")
    player.answer("Keep it")
    player.begin()
    player.press("<b>Wall</b>")
    assert re.findall(r"(\d{4})  ", player.text("#board-text")) == ["0402", "0803"]


def test_a_move_is_two_clicks_and_can_be_undone(skirmish):
    skirmish.click("GEV1")
    skirmish.page.mouse.move(*skirmish.centre("0918"))
    expect(skirmish.page.locator("#tip")).to_contain_text("2 of 4 movement points. It can fire")
    skirmish.click("0918")
    assert "GEV1" not in skirmish.waiting()
    skirmish.press("Undo")
    assert "GEV1" in skirmish.waiting()


def test_squads_split_and_shift_clicks_gather_a_group(skirmish):
    skirmish.click("INF1")
    skirmish.press("1 squad")
    skirmish.click("1017")
    skirmish.click("GEV1")
    skirmish.page.keyboard.down("Shift")
    skirmish.click("MSL1")
    skirmish.page.keyboard.up("Shift")
    skirmish.click("0810")
    assert "1 squad moves to 1017" in skirmish.text("#log")
    assert sorted(skirmish.waiting()) == ["HVY1", "INF2"]


def test_odds_follow_the_ticks_and_treads_are_rolled_one_by_one(skirmish):
    page, preview = skirmish.page, skirmish.page.locator("#preview")
    skirmish.type("send HVY1 GEV1 MSL1 0820")
    skirmish.press("End movement")
    skirmish.click("attacker-sb-track")
    expect(preview).to_contain_text("6 against 3 is 2-1")
    skirmish.press("5-1 · 100%")
    expect(preview).to_contain_text("15 against 3 is 5-1")
    skirmish.click("HWZ1")
    expect(preview).to_contain_text("9 against 3 is 3-1")
    expect(page.locator("th.lit")).to_have_text("3-1")
    skirmish.press("Cancel")
    skirmish.press("End fire")
    expect(page.locator("dialog[open]")).to_contain_text("Still able to fire")
    skirmish.press("Cancel")
    skirmish.click("attacker-treads-track")
    skirmish.press("Fire")
    assert skirmish.text("#log").count("at the treads, odds 1-1. Rolled") == 4


def test_a_ram_shows_its_price_before_it_is_made(skirmish):
    skirmish.click("GEV1")
    skirmish.click("attacker-ogre")
    expect(skirmish.page.locator("#preview")).to_contain_text("GEV1 is destroyed")
    skirmish.press("Ram")
    assert "44 of 45" in skirmish.text("#sheets")


def test_infantry_under_the_ogre_is_aimed_at_by_a_click_on_either(player):
    player.begin(attacker="person")
    player.type("deploy cp 0801, 3 inf 0816")
    player.press("Start the battle")
    player.answer("Start the battle")
    for action in ("move 0820", "end", "end", "move INF1 INF2 INF3 0818", "end", "ram 0818", "end"):
        player.type(action)
    player.click("attacker-ogre")
    assert "fires at 2 squads in 0818" in player.text("#prompt")
    player.press("Fire")
    assert "2 squads in 0818" in player.text("#tip")


def test_a_refused_typed_action_stays_to_be_corrected(skirmish):
    skirmish.type("move HVY1 0101")
    assert "too far" in skirmish.text("#refusal")
    expect(skirmish.page.get_by_label("Type an action")).to_have_value("move HVY1 0101")


def test_the_ogres_reach_is_shown_on_request(skirmish):
    assert not skirmish.attributes(".zone", "data-cell")
    skirmish.press("Ogre's reach")
    assert "0817" in skirmish.attributes(".zone.zone-0", "data-cell")


def test_the_bots_turn_plays_out_and_can_be_skipped(sit):
    player = sit(pauses=True, reduced_motion="no-preference")
    player.begin()
    player.press("Balanced")
    player.button("Start the battle").click()
    expect(player.page.locator("#prompt")).to_contain_text("The Ogre enters at 0822")
    assert "moves to" not in player.text("#log")
    player.press("Skip")
    assert player.text("#log").count("The Ogre moves to") == 2


def test_a_bot_finishes_the_game_and_the_replay_steps_through_it(player):
    player.begin()
    player.page.get_by_text("Game", exact=True).click()
    player.button("Hand the rest to a bot").click()
    while player.page.get_attribute("#table", "aria-busy") == "true":
        player.page.keyboard.press("s")
        player.page.wait_for_timeout(100)
    assert player.moment == "Game over"
    player.press("Replay")
    expect(player.page.locator("#prompt")).to_have_text("The start of the game.")
    assert not player.attributes(".piece", "data-spot")
    for _ in range(3):
        player.press("Forward")
    expect(player.page.locator("#prompt")).to_contain_text("The Ogre enters at")
    player.press("Done")
    assert player.moment == "Game over"


def test_resigning_exporting_and_importing(skirmish, tmp_path):
    page = skirmish.page
    page.get_by_text("Game", exact=True).click()
    skirmish.press("Resign")
    skirmish.answer("Resign")
    with page.expect_download() as download:
        page.get_by_role("link", name="Export", exact=True).click()
    download.value.save_as(tmp_path / "game.json")
    page.goto("/")
    page.set_input_files("#record", tmp_path / "game.json")
    page.get_by_role("button", name="Import").click()
    expect(page.locator("#prompt")).to_have_text("The defender resigns.")


def test_killing_the_server_loses_nothing(skirmish, server):
    skirmish.type("move HVY1 0717")
    server.kill()
    try:
        skirmish.press("End movement")
        assert "not running" in skirmish.text("#refusal")
    finally:
        server.start()
    skirmish.page.reload()
    skirmish.wait()
    assert "0717  Heavy tank" in skirmish.text("#board-text")
    skirmish.press("Undo")
    assert "0716  Heavy tank" in skirmish.text("#board-text")


def test_a_second_tab_catches_up(skirmish, sit):
    other = sit()
    other.page.goto(skirmish.page.url)
    other.wait()
    skirmish.press("End movement")
    expect(other.page.locator("#moment")).to_contain_text("defender's fire", timeout=15_000)


def test_a_phone_can_tap_pan_and_pinch(sit):
    player = sit(390, 844, has_touch=True, is_mobile=True)
    page = player.page
    player.begin()
    player.press("Balanced")
    touch = page.context.new_cdp_session(page)

    def gesture(*moments):
        for number, fingers in enumerate(moments):
            points = [{"x": x, "y": y, "id": n} for n, (x, y) in enumerate(fingers)]
            kind = "touchMove" if number else "touchStart"
            touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        return [float(n) for n in page.get_attribute("#board svg", "viewBox").split()]

    page.touchscreen.tap(*player.centre("HVY1"))
    expect(page.locator(".piece.picked")).to_have_count(1)
    zoomed = gesture(*[[(195 - gap, 300), (195 + gap, 300)] for gap in (30, 45, 60, 75)])
    panned = gesture(*[[(x, 300)] for x in (250, 220, 190, 160)])
    assert zoomed[2] < 450
    assert panned[0] > zoomed[0] + 20
    assert page.evaluate("document.documentElement.scrollWidth") == 390


def test_a_form_with_a_stepper_fills_in_its_action(player):
    player.page.goto("/")
    script = """async () => {
        const { Chooser } = await import("/static/grognard/js/chooser.js");
        const amount = { name: "amount", label: "Bid", value: 1, low: 1, high: 5 };
        const chooser = new Chooser();
        chooser.offer([{ action: "bid {amount} on {0} {{sealed}}", button: "Bid",
                         path: [["a", "b"]], fields: [amount], submit: "Write it down" }]);
        chooser.press("Bid");
        chooser.values.set("amount", 4);
        return [chooser.click(["z"]), chooser.click(["piece", "b"]), chooser.order.action];
    }"""
    assert player.page.evaluate(script) == [False, True, "bid 4 on b {sealed}"]
