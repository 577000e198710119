"""Two people play the hidden duel at one screen."""

import pytest
from playwright.sync_api import expect

import grognard
from tests.browser.test_accessibility import serious_findings

pytestmark = [pytest.mark.browser, pytest.mark.slow]

TELLTALES = ("is hit at", "Secret table", "It came from", "'s table:", "Still able to fire")
SENT_OR_ASKED = (
    "() => !document.getElementById('typed-action').value || document.querySelector('dialog[open]')"
)


def assert_nothing_shows(player, seat):
    expect(
        player.page.get_by_role("heading", name=f"Pass the screen to the {seat}")
    ).to_be_visible()
    content = player.page.content()
    assert [words for words in TELLTALES if words in content] == []


def take_the_screen(player, seat, fetched):
    assert_nothing_shows(player, seat)
    assert [url for url in fetched if f"seat={seat}" in url] == []
    player.press(f"I am the {seat}")
    fetched.clear()


def rest_of_the_game(match):
    since = match.version(None)
    while not match.outcome:
        match.delegate(match.to_move[0], "greedy")
    return [(entry["seat"], entry["action"]) for entry in match.log(None, since)]


def resume(player, path, orders):
    match = grognard.load(path)
    for seat, order in orders:
        match.play(seat, order)
    match.save(later := path.with_stem("later"))
    player.open_record(later)


def test_a_hidden_duel_is_played_through_its_hand_over_screens(player, tmp_path):
    page, fetched = player.page, []
    page.on("request", lambda request: fetched.append(request.url))
    player.begin("hidden-duel", seed=2, attacker="person")
    assert not serious_findings(page)
    take_the_screen(player, "attacker", fetched)

    player.press("Choose my own")
    column = page.get_by_role("group", name="At 1-2")
    column.get_by_label("1").check()
    expect(page.locator("#preview")).to_contain_text("exactly 1 roll")
    column.get_by_label("6").uncheck()
    expect(page.locator("#preview")).to_contain_text("hit at 1-2 on 1;")
    player.press("Use this table")

    assert_nothing_shows(player, "defender")
    player.key("Enter", "Escape", "e", "h")
    page.reload()
    player.wait()
    take_the_screen(player, "defender", fetched)
    player.press("Shuffle a table")
    assert player.text("#sheets").count("Secret table") == 1
    assert "attacker's Ogre is hit" not in page.content()

    page.get_by_text("Game", exact=True).click()
    page.get_by_role("link", name="Export the record").click()
    expect(page.locator("#question")).to_contain_text("every side's secrets")
    with page.expect_download() as download:
        player.button("Export anyway").click()
    download.value.save_as(path := tmp_path / "duel.json")

    # The long middle of the game is played here, and the same dice then fall at the table.
    orders = rest_of_the_game(grognard.load(path))
    first_shot = next(n for n, (_, order) in enumerate(orders) if order.startswith("fire SB"))
    resume(player, path, orders[: first_shot + 1])
    fetched.clear()
    take_the_screen(player, orders[first_shot][0], fetched)
    assert page.locator(".doubtful").count()
    page.locator(".track:enabled", has_text="Secondary battery").click()
    player.press("SB4")
    expect(page.locator("#preview li").first).to_be_visible()
    assert not serious_findings(page)
    player.press("Fire")
    assert "fires at secondary battery SB4" in player.text("#log div:last-child")

    turns = [n for n in range(1, len(orders)) if orders[n][0] != orders[n - 1][0]]
    resume(player, path, orders[: turns[-3]])
    fetched.clear()
    for n, (seat, order) in enumerate(orders[turns[-3] :], turns[-3]):
        if n in turns:
            take_the_screen(player, seat, fetched)
        page.get_by_label("Type an action").fill(order)
        with page.expect_response("**/preview") as preview:
            page.keyboard.press("Enter")
        assert preview.value.json()["legal"]
        page.wait_for_function(SENT_OR_ASKED)
        if page.locator("#question").is_visible():
            player.answer("End fire")
        player.wait()
    assert player.moment == "Game over"
    assert player.text("#sheets").count("Secret table") == 2
    assert player.text("#log").count("Ogre is hit at") == 2
    assert grognard.verify(player.record(path)).outcome
