"""The star maps in a browser."""

import pytest
from playwright.sync_api import expect

from grognard.workshop.stars import make_map, picture
from tests.browser.test_accessibility import serious_findings
from tests.web.test_stars import SHEET
from tests.workshop.stars.test_picture import collisions

pytestmark = [pytest.mark.browser, pytest.mark.slow]

PIXELS = """(canvas) => new Promise((done) =>
  requestAnimationFrame(() => requestAnimationFrame(() => done(canvas.toDataURL()))))"""
BOXES = """(all) => all.map((each, number) => {
  const {x, y, width, height} = each.getBBox();
  return [x, y, x + width, y + height, each.matches("circle") ? "a star" : number];
})"""


def test_a_designer_turns_the_map_changes_it_brings_his_own_and_plays(sit):
    player = sit(390, 800, color_scheme="dark")
    page = player.page
    page.goto("/workshop/")
    page.get_by_role("link", name="Star maps").click()
    sky, told = page.locator("#sky"), page.locator("#sky-told")
    sky.hover()
    expect(told).to_contain_text("Sun")
    expect(page.locator("#sky-spin")).to_be_hidden()
    page.mouse.down()
    page.mouse.move(40, sky.bounding_box()["y"] + 20)
    page.mouse.up()
    sky.press("Escape")
    dragged = sky.evaluate(PIXELS)
    sky.press("Home")
    opening = sky.evaluate(PIXELS)
    sky.press("ArrowLeft")
    assert len({dragged, opening, sky.evaluate(PIXELS)}) == 3
    sky.press("n")
    sky.press("n")
    expect(told).to_contain_text("Gl 244 B")

    page.get_by_label("Jump range").fill("2.4")
    page.get_by_label("Route to").fill("Tau Ceti")
    expect(page.locator("#summary")).to_contain_text("YZ Ceti → Tau Ceti")
    assert not serious_findings(page)
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
    page.get_by_label("Route to").fill("")

    page.get_by_text("Use your own catalogue").click()
    file = {"name": "mine.csv", "mimeType": "text/csv", "buffer": SHEET}
    page.get_by_label("Catalogue file").set_input_files(file)
    expect(page.get_by_role("alert")).to_contain_text("mine.csv")
    expect(sky).to_be_hidden()
    page.get_by_label("Right ascension in").select_option("hours")
    page.get_by_label("Parallax in").select_option("mas")
    page.get_by_label("Its frame").select_option("equatorial")
    expect(page.get_by_role("cell", name="<b>Home</b>").first).to_be_visible()
    with page.expect_download() as download:
        player.button("Traveller sector").click()
    assert "'=Away" in download.value.path().read_text("utf-8")

    player.button("Go back to Gliese's").click()
    player.button("Play WarpWar here").click()
    page.get_by_role("button", name="Start").click()
    player.wait()
    expect(page.locator("#board")).to_contain_text("Sirius")


def test_no_labels_collide_as_the_browser_really_sets_them(player):
    player.page.set_content(picture.svg(make_map(radius=12)))
    boxes = player.page.locator(".label, .stars circle, .captions text:not([transform])")
    assert boxes.count() > 800
    assert not collisions(boxes.evaluate_all(BOXES))
