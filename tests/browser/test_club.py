"""Members at a real club, each in a browser of his own."""

import random

import pytest
from playwright.sync_api import expect

import grognard
from grognard.engine.bot import Briefing
from grognard.engine.codec import decode
from grognard.games.ogre.bots.greedy import Greedy
from grognard.games.ogre.state import View
from tests.browser.test_accessibility import serious_findings
from tests.browser.test_hot_seat import SENT_OR_ASKED
from tests.serving import real_club

pytestmark = [pytest.mark.browser, pytest.mark.slow]

PASSWORD = "a long walk to the command post"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with real_club(tmp_path_factory.mktemp("club"), GROGNARD_REGISTRATION="open") as club:
        club.serve()
        yield club


@pytest.fixture
def member(sit, server):
    def sign_in(name, path="/", **window):
        player = sit(**window)
        player.api = server.member(name, password=PASSWORD)
        player.page.goto(path)
        player.page.locator("[name=username]").fill(name)
        player.page.locator("[name=password]").fill(PASSWORD)
        player.button("Sign in").click()
        return player

    return sign_in


def catch_up(player):
    """As on coming back to the tab, which saves waiting for the next poll."""
    with player.page.expect_response("**/sitting?*"):
        player.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def from_the_menu(player, name):
    player.page.get_by_text("Game", exact=True).click()
    player.button(name).click()


def advice(seen, rules, dice):
    """What a plain player would do, from nothing but his seat's view."""
    briefing = Briefing(seen["seat"], rules, decode(View, seen["view"]), dice, {}, None, None, None)
    return str(Greedy().decide(briefing)[0].action)


class LoadedDice(random.Random):
    def generator(self):
        return self


def test_two_browsers_finish_a_hidden_duel(member, tmp_path):
    ann = member("ann")
    ann.page.goto("/games/ogre/new/?scenario=hidden-duel")
    ann.page.get_by_label("Attacker").select_option("You")
    ann.page.get_by_label("Defender").select_option("Another member")
    ann.page.get_by_label("Private").check()
    ann.page.get_by_role("button", name="Open a table").click()
    link = ann.page.get_by_label("Invitation link").input_value()
    table = link.split("/")[4]

    dev = member("dev", link, width=390, height=800)
    dev.page.get_by_label("A phrase for the dice").fill("no peeking")
    dev.page.get_by_role("button", name="Take this seat").click()
    ann.page.get_by_role("link", name="Go to the board").click()
    players = {"attacker": ann, "defender": dev}
    for seat, player in players.items():
        player.wait()
        catch_up(player)
        player.press("Shuffle a table")
        assert f"The {seat}'s Ogre is hit at" in player.text("#log")

    rules, dice = grognard.new_match("ogre", "hidden-duel").rules, LoadedDice(1)
    for _ in range(3000):
        if not (to_move := ann.api.view(table, "attacker")["to_move"]):
            break
        player = players[to_move[0]]
        seen = player.api.view(table, to_move[0])
        if getattr(player, "turn", None) != seen["turn"]:
            catch_up(player)
            expect(player.page.locator("#prompt")).not_to_contain_text("to move.")
            expect(player.page.locator("#tools")).to_be_visible()
            player.wait()
            player.turn = seen["turn"]
            assert player.text("#log").count("Ogre is hit at") == 1
        player.page.get_by_label("Type an action").fill(advice(seen, rules, dice))
        player.page.keyboard.press("Enter")
        player.page.wait_for_function(SENT_OR_ASKED)
        if player.page.locator("#question").is_visible():
            player.answer(player.text("#question-yes"))
        player.wait()

    for player in players.values():
        catch_up(player)
        expect(player.page.locator("#moment")).to_have_text("Game over", timeout=30_000)
        expect(player.page.locator("#sheets")).to_contain_text("Secret table")
        assert player.text("#log").count("Ogre is hit at") == 2
    audit = grognard.verify(dev.record(tmp_path / "duel.json"))
    assert audit.outcome.summary == dev.text("#prompt")
    assert audit.outcome.level != "resignation"

    dev.button("Rematch").click()
    ann.page.goto("/")
    expect(ann.page.get_by_text("You are invited")).to_be_visible()


def test_a_bots_turn_arrives_by_itself_and_the_seat_can_be_lent_and_taken_back(member):
    player = member("solo")
    player.page.locator("[aria-labelledby=game-ogre]").get_by_text("Play a bot now").click()
    player.wait()
    player.press("Balanced")
    player.press("Start the battle")
    expect(player.page.locator("#moment")).to_contain_text("defender's movement", timeout=30_000)
    player.wait()
    assert [player.button(name).count() for name in ("Hint", "Bot plays this phase")] == [0, 0]
    from_the_menu(player, "Ask for a pause")
    expect(player.page.locator("#prompt")).to_contain_text("paused")
    from_the_menu(player, "Hand the rest to a bot")
    player.press("Take my seat back")
    player.press("End the pause")
    expect(player.button("End movement")).to_be_visible()


def test_a_moderated_table_from_the_lobby_to_a_draw(member):
    gm, one, two = member("gm"), member("one"), member("two", width=390, color_scheme="dark")
    gm.page.goto("/games/ogre/new/")
    gm.page.get_by_label("On set days").check()
    gm.page.get_by_label("I will moderate").check()
    assert not serious_findings(gm.page)
    gm.page.get_by_role("button", name="Open a table").click()
    expect(gm.page.get_by_text("Tuesdays and Fridays at 20:00")).to_be_visible()
    for player in (one, two):
        player.page.get_by_role("link", name="Lobby", exact=True).click()
        player.page.get_by_role("link", name="Seats").first.click()
        player.page.get_by_role("button", name="Take this seat").first.click()
    two.wait()
    expect(two.page.locator("#deadline")).to_contain_text("Due")

    gm.page.get_by_role("link", name="Desk").click()
    gm.page.locator("summary", has_text="Enter or correct orders").click()
    gm.page.get_by_label("Orders, one to a line").fill("place cp 0801\nend")
    gm.page.locator("[name=orders-reason]").fill("By <b>post</b>")
    gm.button("Enter or correct orders").click()
    catch_up(two)
    expect(two.page.locator("#log")).to_contain_text("Reason: By <b>post</b>.")

    from_the_menu(two, "Offer a draw")
    two.answer("Vote for a draw")
    one.page.get_by_role("link", name="Go to the board").click()
    expect(one.page.locator("#bulletin")).to_contain_text("The defender offers a draw.")
    assert not serious_findings(one.page)
    base = gm.page.url.removesuffix("desk/")
    pages = [f"{base}{page}/" for page in ("seats", "report", "dice", "press")]
    for player, path in [(gm, f"{base}desk/"), *((two, path) for path in ["/", "/lobby/", *pages])]:
        player.page.goto(path)
        assert not serious_findings(player.page)
        width = player.page.viewport_size["width"]
        assert player.page.evaluate("document.documentElement.scrollWidth") <= width
    one.wait()
    one.button("Agree").click()
    one.answer("Vote for a draw")
    assert one.text("#prompt") == "The players agree to a draw."
