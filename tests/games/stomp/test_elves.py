"""Moving, ropes, spears and the lasso."""

import pytest

from grognard.games.stomp.state import HALVES
from grognard.kit.table_game import scene_of
from tests.games.stomp.positions import position


@pytest.mark.parametrize(
    ("start", "end", "is_reached"),
    [
        ("A1", "A4", True),
        ("A1", "A5", False),
        ("H2", "H4", True),
        ("H1", "H4", False),
        ("L7", "L9", True),
        ("L6", "L9", False),
        ("F6", "E6", False),
        ("G8", "H8", False),
        ("G8", "J7", False),
    ],
)
def test_lawn_costs_one_trees_and_marsh_two_and_pond_and_feet_bar_the_way(start, end, is_reached):
    assert position("march", f"1 {start}").allows(f"move ELF1 {end}") == is_reached


def test_an_elf_passes_through_friends_and_may_move_in_parts():
    match = position("march", "1 A1, 2 A2, 3 B1")
    assert "only one" in match.refusal("move ELF1 A2")
    assert "cannot reach" in match.do("move ELF1 A3", "move ELF1 A4").refusal("move ELF1 A5")


def test_many_elves_are_sent_at_once_and_never_share_a_hex():
    match = position("march").do("send all H8")
    assert len(match.state.moved) == len(match.state.standing()) == 18


def test_a_rope_is_dropped_and_picked_up_at_no_cost_and_nobody_holds_two():
    match = position("march", "1 A1 rope, 2 A3 rope").do("move ELF1 A2", "drop ELF1")
    match.do("move ELF1 B2", "move ELF2 A2")
    assert "only one rope" in match.refusal("take ELF2")
    match.do("move ELF2 A1", "move ELF1 A2")
    assert (match.state.elves["ELF1"].rope, match.state.loose_ropes) == (True, ())


def test_a_rope_under_a_foot_can_be_taken_from_beside_it():
    match = position("march", "1 G8, 2 F8", loose_ropes=("H8", "O1"))
    assert match.offered("take") == ["take ELF1"]


def test_a_rope_is_thrown_once_three_hexes_and_not_into_the_pond():
    match = position("march", "1 F5 rope, 2 F2")
    assert "at most 3" in match.refusal("throw ELF1 F1")
    assert "pond" in match.refusal("throw ELF1 E6")
    assert match.do("throw ELF1 ELF2").state.elves["ELF2"].rope
    assert "only once" in match.refusal("throw ELF2 F1")
    assert "Movement is over" in match.refusal("move ELF1 F4")


@pytest.mark.parametrize("turn", [1, 2])
def test_there_is_no_spear_laser_or_lasso_before_turn_three(turn):
    match = position("march", "1 H5, 7 G9", "1999", turn=turn)
    assert "before turn 3" in match.refusal("attack ELF7 left heel")
    assert "before turn 3" in match.refusal("attack ELF1 left toe")
    roped = position("march", "7 G8 rope, 8 J7 rope", turn=turn, pinned=HALVES)
    assert match.do("end").phase == roped.do("end").phase == "stomp"


def test_a_spear_needs_free_hands_and_a_free_half_next_to_it():
    match = position("march", "1 G8, 2 J7 rope", pinned=["left toe"])
    assert match.offered("attack") == ["attack ELF1 left heel"]


@pytest.mark.parametrize(("giant", "pinned"), [("2 1", False), ("3 2", True), ("1 2", True)])
def test_any_match_of_fingers_pins_the_half(giant, pinned):
    match = position("march", "1 G9, 2 H9")
    assert match.peek("end")["text"] == "56% to pin the left heel."
    match.do("end").show("1 2", giant)
    assert ("left heel" in match.state.pinned) == pinned
    assert f"the elves show 1 and the giant {giant[0]}" in match.told(None)


def test_fingers_must_fit_the_contests():
    match = position("march", "1 G9, 2 H9").do("end")
    assert "2 numbers" in match.refusal("show 1")
    assert "1 to 3" in match.refusal("show 1 4")


@pytest.mark.parametrize(("seat", "other"), [("elves", "giant"), ("giant", "elves")])
def test_fingers_are_secret_until_both_are_ready(seat, other):
    def known(fingers):
        match = position("march", "1 G9").do("end")
        match.play(seat, f"show {fingers}")
        match.play(seat, "ready")
        seen = [(match.view(s), match.log(s), scene_of(match, s)) for s in (other, None)]
        return seen, match.hint(other)

    assert known(1) == known(2)


def test_fingers_that_are_not_chosen_are_left_to_the_dice():
    match = position("march", "1 G9").do("end", "ready", "ready")
    assert sum(match.journal.tally.rolls.values()) == 2


@pytest.mark.parametrize(
    ("giant", "topples"), [("1 2", True), ("1 1", False), ("3 2", False)], ids=str
)
def test_the_lasso_follows_the_fourth_spear_and_has_two_fingers(giant, topples):
    match = position("march", "1 G9, 7 G7 rope, 8 J7 rope", pinned=HALVES[1:])
    assert "17% to topple" in match.peek("end")["text"]
    assert "1 to 2" in match.do("end").refusal("show 1 3")
    outcome = match.show("1 2", giant).outcome
    assert (outcome and outcome.winners) == (("elves",) if topples else None)


@pytest.mark.parametrize("elves", ["7 G8 rope, 8 G7 rope", "7 H6 rope, 8 A1 rope"])
def test_there_is_no_lasso_without_a_different_rope_at_each_foot(elves):
    assert position("march", elves, pinned=HALVES).do("end").phase == "stomp"


def test_only_a_game_in_the_middle_of_a_contest_holds_secrets():
    match = position("march", "1 G9")
    assert not match.holds_secrets
    assert match.do("end").holds_secrets
    assert match.do("ready").holds_secrets
    assert not match.do("ready").holds_secrets
