import re

import pytest

import grognard
from benchmarks import rivets
from grognard.workshop.balance import load_scenario

BASIC = load_scenario("rivets", "basic")


def test_a_one_type_army_spends_all_that_its_counters_allow():
    numbers = {kind: army[kind] for kind, army in rivets.one_type_armies(BASIC).items()}
    assert numbers == {"BB": 7, "JB": 8, "RB": 8, "LB": 10, "TB": 8, "DB": 2}


def test_the_side_that_is_told_programs_against_the_army_that_it_meets():
    bots = {"red": rivets.told_of({"RB": 8}), "blue": rivets.fielding({"RB": 8})}
    match = grognard.new_match("rivets", BASIC, {}, 1, bots)
    match.advance(one_turn=True)
    view = match.view("red")
    assert {unit["kind"] for unit in view["units"].values() if unit["side"] == "blue"} == {"RB"}
    assert set(view["programs"]["red"].values()) == {"RB"}


def test_the_study_plays_through_the_lab_and_leaves_the_scenario_alone():
    score = rivets.play(rivets.untuned(BASIC), rivets.fielding({"BB": 7}), "recruit", 2, "test")
    assert score["games"] == 2
    assert BASIC.data["house"]["guard_bonus"] == 1


def test_the_tallies_say_whether_the_first_player_won():
    match = grognard.new_match("rivets", "learning", {}, 1, {"red": "recruit", "blue": "recruit"})
    match.advance()
    view = match.standing.view(match.rules, None)
    tallies = match.game.tallies(match.rules, view)
    assert tallies["first player wins"] == (match.outcome.winners == (view.first,))
    assert tallies["first player wins"] + tallies["second player wins"] == 1


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["--games", "39"], "--games must be from 40 to 1,000,000"),
        (["--games", "1000001"], "--games must be from 40 to 1,000,000"),
        (["--scenario", "missing.toml"], "missing.toml"),
    ],
)
def test_the_command_names_what_is_wrong(words, cause, capsys):
    with pytest.raises(SystemExit, match="2"):
        rivets.main(words)
    assert cause in capsys.readouterr().err


@pytest.mark.slow
def test_the_command_reports_every_trial(capsys):
    rivets.main(["--scenario", "learning", "--games", "40"])
    trials = re.findall(r" +(.+) wins \d+ of (\d+), ", capsys.readouterr().out)
    assert trials == [
        ("the side that is told", "36"),
        ("the first player", "40"),
        ("6 BB against a mixed force", "20"),
        ("8 JB against a mixed force", "20"),
        ("8 RB against a mixed force", "2"),
        ("10 LB against a mixed force", "2"),
        ("8 TB against a mixed force", "2"),
        ("a force with Big Boppers against one without", "20"),
    ]
