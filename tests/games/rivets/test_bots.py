import random

import pytest

import grognard
from grognard.games.rivets.bots import programming


def played(scenario, bots, seed=1):
    match = grognard.new_match("rivets", scenario, {}, seed, bots)
    match.advance()
    return match


@pytest.mark.parametrize(
    ("scenario", "seat", "enemy"),
    [
        ("learning", "red", "blue"),
        ("basic", "blue", "red"),
        ("intermediate", "red", "blue"),
        ("advanced", "blue", "red"),
    ],
)
def test_recruit_destroys_the_complex_of_a_random_player(scenario, seat, enemy):
    outcome = played(scenario, {seat: "recruit", enemy: "random"}).outcome
    assert (outcome.winners, outcome.level) == ((seat,), "complex destroyed")


def test_the_higher_levels_finish_a_game_using_the_whole_of_the_rules():
    match = played("advanced", {"red": "regular", "blue": "recruit"})
    kinds = {event["kind"] for step in match.log(None) for event in step["events"]}
    assert {"attack", "assault", "capture", "revealed", "retreat", "outcome"} <= kinds


@pytest.mark.parametrize("level", ["recruit", "regular", "veteran"])
def test_every_level_gives_a_legal_hint_with_a_reason(level):
    match = grognard.new_match("rivets", "basic", {}, 1)
    for seat in match.seats:
        match.play(seat, "ready")
    hint = match.hint(match.to_move[0], level)
    assert match.preview(match.to_move[0], hint["action"])["legal"]
    assert hint["reason"]


def test_no_program_is_wasted_on_a_type_that_is_known_to_be_absent():
    setting = grognard.new_match("rivets", "basic").rules.setting
    own, enemy = {"BB": 3, "JB": 5}, {"RB": 8, "LB": 8}
    program = programming.best_programs(setting, own, enemy, random.Random(1))
    assert {prey for _, prey in program.targets} <= set(enemy)


def test_hints_followed_one_at_a_time_finish_the_setup():
    match = grognard.new_match("rivets", seed=4)
    for _ in range(3):
        if "red" in match.to_move:
            match.play("red", match.hint("red")["action"])
    assert match.to_move == ("blue",)


def test_a_negative_number_is_not_read_as_a_positive_one():
    refusal = grognard.new_match("rivets").preview("red", "muster -1 BB")
    assert not refusal["legal"]
    assert "minus" in refusal["text"]


def test_a_bot_draws_its_force_by_lot():
    def army(seed):
        match = grognard.new_match("rivets", "basic", seed=seed, bots={"red": "recruit"})
        match.advance()
        return tuple(sorted(unit["kind"] for unit in match.view("red")["units"].values()))

    assert len({army(seed) for seed in range(12)}) > 2


def test_a_hint_keeps_the_force_that_the_player_has_chosen():
    match = grognard.new_match("rivets", "basic", seed=4)
    match.play("red", "muster 8 RB")
    match.delegate("red")
    assert {unit["kind"] for unit in match.view("red")["units"].values()} == {"RB"}
