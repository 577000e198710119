from itertools import pairwise

import grognard
from grognard.games.diplomacy.game import GAME
from grognard.workshop.judge import judges
from grognard.workshop.judge.judgement import dues, judge
from grognard.workshop.judge.papers import Paper
from grognard.workshop.judge.position_reader import read_position
from grognard.workshop.judge.report import report_text
from grognard.workshop.judge.setting import start
from grognard.workshop.judge.turns import turn_names, turn_of

STANDARD = GAME.scenarios["standard"]


def judged(orders, position="", source="o.txt"):
    setting = read_position(position, "p.txt") if position else start(STANDARD)
    return judge(setting, [Paper(source, orders)])


def test_only_diplomacy_is_judged():
    assert judges("diplomacy")
    assert not judges("ogre")


def test_refusals_head_the_report_with_their_lines():
    report = report_text(judged("France\nA Par - Bur\nF Bre - Nor\nA Mun H\nA Par - Pic"))
    assert report.splitlines()[0] == "!! 4 ORDERS REFUSED"
    assert "o.txt, line 4: A Mun H: A Mun belongs to Germany." in report
    assert "o.txt, line 5: A Par - Pic: The unit has more than one order" in report


def test_orders_under_no_heading_go_to_the_commander_and_the_report_says_so():
    judgement = judged("Par-Bur, Mun-Bur")
    assert [r.power for r in judgement.rulings if not r.succeeded] == ["France", "Germany"]
    assert judgement.notes[0].endswith("whoever commands each unit: France and Germany.")


def test_a_file_named_for_a_power_orders_only_its_units():
    judgement = judged("Par-Bur, Mun-Bur", source="1901/spring_France.txt")
    assert [each.why for each in judgement.refused] == ["A Mun belongs to Germany."]


def test_doubtful_orders_are_warned_of():
    warnings = "\n".join(judged("Fall 1902\nF Par - Bur\nA Mar S A Par - Gas").warnings)
    assert "line 1: Fall 1902: these orders may be for another turn" in warnings
    assert "line 2: F Par - Bur: taken as A Par - Bur" in warnings
    assert "A Par is not ordered to Gascony" in warnings
    assert "no orders from Austria, England, Germany" in warnings


def test_an_empty_file_is_warned_of():
    assert judged("\n").warnings[0] == "o.txt: there is nothing in it."


def test_a_waiver_needs_a_power():
    winter = "Phase: Winter 1901\nFrance: A Bur"
    judgement = judged("Build A Par\nWaive\nFrance: waive", winter)
    assert [(each.line, each.why[:18]) for each in judgement.refused] == [(2, "Say whose order it")]
    assert judgement.after.now.at["par"].power == "France"


def test_a_winner_is_announced():
    centres = "bre mar par spa por bel hol lon edi lvp nwy swe den kie ber mun tun"
    judgement = judged("Pie-Ven", f"Phase: F1910M\nFrance: A Pie\nCentres: {centres}")
    assert dues(judgement.after) == ["France has won, with 18 centres."]


def test_each_turn_of_a_match_is_judged_again_to_the_next():
    seats = grognard.new_match("diplomacy").seats
    bots = dict.fromkeys(seats, "random")
    match = grognard.new_match("diplomacy", options={"last_year": 1903}, seed=2, bots=bots)
    match.advance()
    turns = [turn_of(match, name, STANDARD) for name in turn_names(match)]
    assert len(turns) > 6
    for (setting, orders), (following, _) in pairwise(turns):
        judgement = judge(setting, [Paper("orders", orders)])
        assert not judgement.refused
        assert judgement.after.now.at == following.now.at
