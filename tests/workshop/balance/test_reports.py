"""The spreadsheet, the page and the text."""

import csv
import io
import re
from dataclasses import replace

from grognard.workshop.balance import charts, load_scenario
from grognard.workshop.balance.design import Design, Sweep
from grognard.workshop.balance.report import as_page
from grognard.workshop.balance.results import findings
from grognard.workshop.balance.spreadsheet import as_csv
from grognard.workshop.balance.study import Study
from grognard.workshop.balance.summary import as_text
from grognard.workshop.balance.workers import Here

HOSTILE = '=HYPERLINK("x")<script>'


def coin_study(**asked):
    scenario = replace(load_scenario("coin"), name=HOSTILE, title=HOSTILE)
    return Study(Design("coin", scenario, "<i>", **asked), {})


def test_the_spreadsheet_has_a_row_for_each_setting_and_no_formulas(coin):
    study = coin_study(games=20, sweep=Sweep("coin.need", ("-5", "+50")), compare="regular")
    study.run(Here())
    rows = list(csv.DictReader(io.StringIO(as_csv(findings(study)))))
    assert [(row["setting"], row["heads bot"]) for row in rows] == [
        ("-5", "recruit"),
        ("'+50", "recruit"),
        ("'+50", "regular"),
    ]
    assert (rows[0]["scenario"], rows[0]["heads wins"]) == (f"'{HOSTILE}", "0")


def test_names_stay_text_in_the_page_of_a_game_without_a_board(coin):
    study = coin_study(sweep=Sweep("coin.faces.0", ("<u>", "c")))
    study.run(Here())
    page = as_page(study)
    assert not re.search("<script>|<i>|<u>|<b>flat", page)
    assert "&lt;script&gt;" in page
    assert "Two levels of bot disagree" in page
    assert "Where units die" not in page


def test_a_study_stopped_before_its_first_game_still_has_reports(coin):
    study = coin_study(sweep=Sweep("edge", ("1", "2")))
    assert "No game was finished" in as_page(study)
    assert "0 games, cut short" in as_text(findings(study))
    assert len(as_csv(findings(study)).splitlines()) == 3


def test_the_map_shows_every_loss_and_the_page_needs_nothing_else():
    bots = {"attacker": "collins", "defender": "greedy"}
    study = Study(Design("ogre", load_scenario("ogre"), "1", games=3), bots)
    study.run(Here())
    page, losses = as_page(study), findings(study)["losses"]
    shown = re.findall(r'<g class="heat .*?<text y="6">(\d+)<', page)
    assert sum(map(int, shown)) == sum(sum(at.values()) for at in losses.values()) > 0
    assert not re.search(r"src=|href=|url\(|@import", page)


def test_the_worst_cell_always_has_the_darkest_shade():
    for most in (1, 2, 7, 1000):
        limits = charts.shade_limits(most)
        shades = [charts.shade(losses, limits) for losses in range(1, most + 1)]
        assert shades == sorted(shades)
        assert shades[0] >= 1
        assert shades[-1] == charts.SHADES
