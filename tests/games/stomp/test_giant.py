"""The garden, the set-up, and the giant's turn."""

from collections import Counter

import pytest

from grognard.games.stomp.state import HALVES
from tests.games.stomp.positions import LAST_TURN, opening, position


def test_the_garden_is_fifteen_hexes_square_with_an_eight_hex_pond():
    garden = opening().rules.setting.garden
    assert len(garden.hexes) == 225
    assert Counter(garden.ground.values())["L"] == 8
    assert set(garden.neighbours["B1"]) == {"A1", "A2", "B2", "C1", "C2"}


def test_eighteen_elves_start_by_the_wall_with_two_ropes():
    match = opening()
    setting = match.rules.setting
    assert Counter(setting.moves.values()) == {3: 6, 4: 6, 5: 6}
    assert (list(match.state.feet.values()), match.state.club) == (["H8", "H7", "I8", "I7"], "J8")
    for action in match.offered("deploy"):
        elves = match.do(action).state.elves.values()
        assert len({elf.hex for elf in elves} & set(setting.garden.edge)) == 18
        assert sum(elf.rope for elf in elves) == 2


def test_in_the_set_up_elves_change_places_and_ropes_change_hands():
    match = opening()
    first, second = match.at("ELF1"), match.at("ELF2")
    assert "next to the wall" in match.refusal("place ELF1 G7")
    match.do(f"place ELF1 {second}", "hand ELF13 ELF1")
    assert (match.at("ELF1"), match.at("ELF2")) == (second, first)
    assert match.state.elves["ELF1"].rope
    assert "set-up is over" in match.do("end").refusal("deploy ring")
    assert match.to_move == ("giant",)


@pytest.mark.parametrize(
    ("feet", "step", "complaint"),
    [
        ("", "left H5 H4", "at most 2"),
        ("", "left G8 G6", "next to each other"),
        ("", "left I7 I6", "own foot"),
        ("H7 H6 I8 I7", "left H5 H4", "tree"),
        ("G8 G7 I8 I7", "left E8 E7", "marsh"),
        ("E8 E7 G8 G7", "left E6 E5", "marsh"),
        ("G8 G7 J8 J7", "right L8 L7", "apart"),
    ],
)
def test_an_impossible_step_is_refused_with_its_reason(feet, step, complaint):
    assert complaint in position("stomp", feet=feet).refusal(f"step {step}")


def test_the_feet_move_once_each_in_either_order_and_may_wade_or_step_over():
    match = position("stomp", feet="F7 F6 G8 G7").do("step right G9 G8", "step left E7 E6")
    assert "already" in match.refusal("step right G8 G7")
    assert position("stomp").allows("step left J8 J7")


def test_four_elves_can_be_crushed_in_a_turn_and_a_rope_stays_behind():
    match = position("stomp", "1 G8, 2 G7 rope, 3 J8, 4 J7")
    assert "crushes ELF1 and ELF2" in match.peek("step left G8 G7")["text"]
    match.do("step left G8 G7", "step right J8 J7")
    assert (match.state.crushed, len(match.state.elves)) == (4, 14)
    assert "G7" in match.state.loose_ropes


def test_a_foot_pivots_on_one_spear_and_is_held_by_two():
    match = position("stomp", feet="G8 G7 I8 I7", pinned=["left heel", "right heel", "right toe"])
    assert {step.split()[2] for step in match.offered("step")} == {"G8"}
    assert len(match.offered("step left")) == 6
    assert "two spears" in match.refusal("step right I8 I7")


def test_the_club_reaches_two_hexes_into_trees_but_not_a_foot():
    match = position("stomp", feet="H7 H6 I8 I7")
    assert match.allows("club H4")
    assert "reaches only" in match.refusal("club H3")
    assert "own foot" in match.refusal("club H6")


def test_an_elf_dodges_the_club_which_then_blocks_its_hex_for_a_turn():
    match = position("stomp", "1 J8").do("club J8")
    assert (match.to_move, match.phase) == (("elves",), "dodge")
    assert "only to" in match.refusal("dodge I8")
    assert "club" in match.do("dodge K8").refusal("move ELF1 J8")
    assert match.do("end").state.club is None


def test_an_elf_with_nowhere_to_dodge_is_crushed():
    match = position("stomp", "1 J7, 2 J6, 3 K7, 4 K8, 5 J8").do("club J7")
    assert "ELF1" not in match.state.elves


def test_one_spear_comes_out_at_the_end_of_his_turn():
    assert not position("stomp", pinned=["left toe"]).do("end").state.pinned
    match = position("stomp", pinned=HALVES[:3]).do("end")
    assert "no spear" in match.refusal("pull right toe")
    assert match.do("pull left toe").state.pinned == {"left heel", "right heel"}
    assert match.phase == "march"


def test_he_wins_with_the_fifteenth_elf():
    match = position("stomp", "1 G8, 2 J8", crushed=13).do("step left G8 G7")
    assert not match.outcome
    assert match.do("step right J8 J7").outcome.winners == ("giant",)


def test_he_wins_if_he_is_standing_after_the_last_turn():
    match = position("march", turn=LAST_TURN - 1).do("end", "end")
    assert not match.outcome
    assert match.do("end").outcome.winners == ("giant",)
