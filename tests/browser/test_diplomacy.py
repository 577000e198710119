"""Diplomacy and Crusadomacy by clicks."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

import grognard
from grognard.games.diplomacy.board import built_in, scenario
from grognard.games.diplomacy.table.chart import atlas
from tests.browser.test_accessibility import serious_findings

pytestmark = [pytest.mark.browser, pytest.mark.slow]

ON_SCREEN = """([x, y]) => {
  const matrix = document.querySelector("#board svg").getScreenCTM();
  const point = new DOMPoint(x, y).matrixTransform(matrix);
  return [point.x, point.y];
}"""


class Diplomat:
    """Clicks a province where its unit would stand, as the middle of its box may lie outside it."""

    def __init__(self, player, variant):
        self.player, self.page, self.points = player, player.page, atlas(built_in(variant)).units

    def order(self, *clicks):
        """A capital letter begins the name of a button, and anything else is a place."""
        for click in clicks:
            if click[0].isupper():
                self.player.press(click)
            else:
                at = self.points[click]
                self.page.mouse.click(*self.page.evaluate(ON_SCREEN, [at.real, at.imag]))
                self.player.wait()

    def ready(self):
        self.player.press("Ready")
        if self.page.locator("#question").is_visible():
            self.player.answer("Ready")

    def written(self):
        return self.page.locator(".written button span").all_text_contents()

    def whole_map(self):
        self.player.press("Fit the action, or the whole map")


def sit_down(player, tmp_path, variant, units, **bots):
    usual = scenario(variant)
    powers = {power: usual.data["powers"][power] | {"units": own} for power, own in units.items()}
    small = replace(usual, data=usual.data | {"powers": powers})
    grognard.new_match("diplomacy", small, seed=1, bots=bots).save(tmp_path / "game.json")
    player.open_record(tmp_path / "game.json")
    return Diplomat(player, variant)


def test_a_mixed_army_fleet_is_formed_sailed_and_parted(player, tmp_path):
    units = {"England": ["F engl"], "France": ["A flan"]}
    diplomat = sit_down(player, tmp_path, "crusadomacy", units)

    def turn(name, **orders):
        """Whoever has the screen when a turn begins keeps it."""
        for _ in orders:
            if player.page.locator("#curtain").is_visible():
                player.page.locator("#arrive").click()
                player.wait()
            assert player.moment == name
            seat = "england" if "side-0" in player.attributes("#table", "class")[0] else "france"
            *clicks, written = orders[seat]
            diplomat.order(*clicks)
            assert diplomat.written() == ([written] if written else [])
            diplomat.ready()

    turn(
        "Spring 1161",
        england=("engl", "Form A/F", "flan", "F ENGL - Flan form"),
        france=("flan", "Form A/F", "flan", "A Flan form"),
    )
    turn("Fall 1161", france=("flan", "engl", "A/F Flan - ENGL"))
    turn("Winter 1161", england=("",), france=("",))
    turn("Spring 1162", england=("engl", "lond", "A/F ENGL - Lond"))
    turn("Fall 1162", france=("lond", "Army leaves", "york", "A Lond - York"))
    assert grognard.load(player.record(tmp_path / "after.json")).view(None)["units"][:2] == [
        ["England", "F", "lond"],
        ["France", "A", "york"],
    ]


def test_every_kind_of_order_is_given_by_clicks_or_typed(player, tmp_path):
    units = {"England": ["F nth", "A lon", "F eng", "F mao"], "Turkey": ["A syr"]}
    diplomat = sit_down(player, tmp_path, "standard", units, turkey="random")
    diplomat.whole_map()
    diplomat.order("nth", "Convoy", "lon", "bel")
    expect(player.page.locator(".written small")).to_have_text("A Lon is not ordered to Belgium.")
    diplomat.order("lon", "bel", "eng", "Support", "lon", "bel", "mao", "spa")
    expect(player.page.locator("#refusal")).to_contain_text("Say which coast")
    diplomat.order("spa/sc")
    assert diplomat.written() == [
        "F NTH C A Lon - Bel",
        "A Lon - Bel",
        "F ENG S A Lon - Bel",
        "F MAO - Spa/sc",
    ]
    assert not serious_findings(player.page)
    player.press("Erase F ENG S A Lon - Bel.")
    diplomat.order("eng", "eng")
    assert diplomat.written()[-1] == "F ENG H"
    diplomat.ready()
    assert "England: A Lon - Bel (convoyed)" in player.text("#log")

    player.type("Spain -> Portugal\nchannel s belgium")
    assert diplomat.written() == ["F Spa/sc - Por", "F ENG S A Bel"]
    diplomat.ready()
    diplomat.order("lon", "Fleet", "Build it")
    assert (diplomat.written(), player.text("#playing")) == (["Build F Lon"], "You are England")
    diplomat.ready()
    assert (player.moment, player.page.locator(".graph polyline").count()) == ("Spring 1902", 2)


@pytest.mark.parametrize("variant", ["standard", "crusadomacy"])
def test_one_person_and_six_bots_play_to_the_end(player, tmp_path, variant):
    page, first = player.page, built_in(variant).variant.first_year
    page.goto(f"/games/diplomacy/new/?scenario={variant}")
    page.get_by_text("Options", exact=True).click()
    page.get_by_label("Last year").fill(str(first + 3))
    page.get_by_label("Seed").fill("1")
    page.get_by_role("button", name="Start").click()
    player.wait()
    for _ in range(30):
        if player.moment == "Game over":
            break
        player.press("Hint")
        player.press("Take the hint")
        if player.page.locator(".written").count():
            Diplomat(player, variant).ready()
    assert f"after {first + 3}" in player.text("#prompt")
    assert grognard.verify(player.record(tmp_path / "game.json")).outcome.level == "most centres"
    player.press("Replay")
    player.press("Back")
    expect(page.locator("#moment")).to_contain_text("After ")
    expect(page.locator("#prompt")).to_contain_text("Orders: ")
    expect(page.locator("#board .ink-move").first).to_be_attached()
