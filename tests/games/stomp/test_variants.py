"""Morrison's lasers, cannon and tunnels."""

import pytest

from grognard.games.stomp.state import HALVES
from tests.games.stomp.positions import position

TUNNEL = {"tunnels": {"A1"}, "entrances": {"A1"}}


@pytest.mark.parametrize(
    ("elves", "half", "can_fire"),
    [
        ("1 H12", "left heel", True),
        ("1 H13", "left heel", True),
        ("1 H14", "left heel", False),
        ("7 H12", "left heel", False),
        ("1 H12 rope", "left heel", False),
        ("1 H12, 7 H10", "left heel", False),
        ("1 H3", "left toe", False),
        ("1 H4", "left toe", True),
        ("1 H11", "left toe", True),
        ("1 F8, 7 G8", "left heel", True),
        ("1 F8, 7 G8, 8 G9", "left heel", False),
    ],
)
def test_a_laser_needs_a_slow_elf_the_range_and_a_clear_line(elves, half, can_fire):
    name = f"ELF{elves.split()[0]}"
    assert position("march", elves, "1999").allows(f"attack {name} {half}") == can_fire


def test_the_range_can_be_lifted_as_morrison_has_it():
    assert "reaches 5 hexes" in position("march", "1 H14", "1999").refusal("attack ELF1 left heel")
    unlimited = position("march", "1 H14", "1999", options={"laser_range": 40})
    assert unlimited.allows("attack ELF1 left heel")


def test_a_laser_fires_past_the_club_and_the_other_foot_and_pins_like_a_spear():
    match = position("march", "1 H12", "1999", feet="H9 H10 H7 H6", club="H11")
    match.do("attack ELF1 right heel", "end").show("2", "2")
    assert match.state.pinned == {"right heel"}
    assert "ELF1's laser" in match.told(None)


def test_a_weaker_giant_can_be_given_more_shots():
    assert (
        position("stomp", "", "1999", options={"cannon_shots": 5}).do("blast A1").state.shots == 4
    )


def test_marsh_that_is_burnt_clear_no_longer_slows_him():
    match = position("stomp", "", "1999", feet="G8 G7 H9 H8")
    assert not match.allows("step left E8 E7")
    assert match.do("blast E8", "end").allows("step left E8 E7")


def test_an_elf_who_has_moved_cannot_fire_but_may_spear():
    match = position("march", "1 H11", "1999").do("move ELF1 H10")
    assert "has moved" in match.refusal("attack ELF1 left heel")
    assert match.do("move ELF1 H9").allows("attack ELF1 left heel")


def test_a_shot_clears_any_hex_in_place_of_the_swing_and_a_rope_survives():
    match = position("stomp", "7 C3 rope", "1999")
    assert "own foot" in match.refusal("blast H8")
    state = match.do("blast C3").state
    assert (state.crushed, state.shots, state.club, state.phase) == (1, 2, None, "march")
    assert "C3" in state.loose_ropes
    assert match.rules.setting.ground(state)["C3"] == "."


def test_the_cannon_has_three_shots_and_keeps_while_the_club_is_raised():
    match = position("stomp", "7 F6", "1999", turn=1).do("end", "end", "blast E6")
    assert match.do("move ELF7 E6", "end", "blast A1", "end", "blast A2", "end").state.shots == 0
    assert "empty" in match.refusal("blast A3")


def test_after_one_swing_a_shot_is_refused():
    assert "broken" in position("stomp", "", "1999").do("club J8", "end").refusal("blast A1")
    assert "only a club" in position("stomp").refusal("blast A1")


def camp(elves, phase="march", **more):
    return position(phase, elves, "prison-camp", **more)


def test_dwarves_dig_from_turn_two_and_never_spear():
    assert "turn 2" in camp("13 A1", turn=1).refusal("dig DWARF13 A1")
    assert camp("13 A1", turn=2).allows("dig DWARF13 A1")
    assert "picks" in camp("13 G9").refusal("attack DWARF13 left heel")
    assert "Only the dwarves" in camp("1 A1").refusal("dig ELF1 A1")
    assert "has moved" in camp("13 A1").do("move 13 A2").refusal("dig DWARF13 A1")
    assert "clear ground" in camp("13 C2").refusal("dig DWARF13 C3")
    assert "from below" in camp("13 A1").refusal("dig DWARF13 wall")


def test_three_dwarves_open_an_entrance_on_turn_five_and_one_is_through_on_turn_eleven():
    match = camp("13 A1, 14 A2, 15 B1", turn=2).do("dig A1").until(5)
    assert not match.state.entrances
    assert match.until(6).state.entrances == {"A1"}
    match.do("move DWARF13 A1 below", "dig wall").until(11)
    assert not match.allows("escape DWARF13")
    assert "through the wall" in match.do("end").told(None)
    assert match.until(12).do("escape DWARF13").state.escaped == 1


@pytest.mark.parametrize("dwarves", range(1, 7))
def test_an_entrance_takes_seven_turns_less_the_diggers(dwarves):
    crew = zip(range(13, 13 + dwarves), ["L12", "L11", "K12", "K13", "M12", "L13"], strict=False)
    match = camp(", ".join(f"{number} {place}" for number, place in crew), turn=2).do("dig L12")
    assert not match.until(1 + 7 - dwarves).state.entrances
    assert match.until(2 + 7 - dwarves).state.entrances == {"L12"}


def test_a_stomp_wipes_out_the_work_on_the_wall_beside_it():
    match = camp("", "stomp", feet="B2 B3 C2 D2", **TUNNEL, walls={"A1": 5})
    state = match.do("step left A1 A2").state
    assert (state.tunnels, state.entrances, state.walls) == (set(), set(), {})


def test_a_figure_crawls_no_further_than_his_move_and_leaves_his_rope_above():
    match = camp("1 A1 rope", tunnels={f"A{row}" for row in range(1, 6)}, entrances={"A1"})
    assert not match.allows("move ELF1 A5 below")
    state = match.do("move ELF1 A4 below").state
    assert (state.elves["ELF1"].rope, "A1" in state.loose_ropes) == (False, True)


def test_two_tunnels_each_let_one_out_in_a_turn():
    dug = {"A1", "A5"}
    match = camp("7 A2, 8 A6", tunnels=dug, entrances=dug, walls=dict.fromkeys(dug, 6))
    assert match.do("escape ELF7", "escape ELF8").state.escaped == 2


def test_toppling_still_wins_in_the_camp():
    match = camp("7 G7 rope, 8 J7 rope", pinned=HALVES).do("end").show("1", "1")
    assert match.outcome.level == "toppled"


def test_the_giant_wins_when_nobody_is_left_and_too_few_are_out():
    match = camp("1 G8", "stomp", crushed=12, escaped=5)
    match.state.elves = {"ELF1": match.state.elves["ELF1"]}
    assert match.do("step left G8 G7").outcome.winners == ("giant",)


def test_the_shares_of_a_changing_crew_add_up():
    match = camp("13 A1, 14 A2, 15 B1", turn=2).do("dig A1").until(4)
    match.do("move 14 A4", "move 15 D1").until(6)
    assert not match.state.entrances
    assert match.until(7).state.entrances == {"A1"}


def test_an_extension_takes_three_turns_and_goes_under_no_tree():
    match = camp("13 C2 below", tunnels={"C2"}, entrances={"C2"})
    assert "tree" in match.refusal("dig DWARF13 C3")
    assert "C1" not in match.do("dig DWARF13 C1").until(5).state.tunnels
    assert "C1" in match.until(6).state.tunnels


def test_a_tunnel_takes_one_figure_at_a_time_and_one_in_a_turn():
    match = camp("13 A1 below, 7 A2", **TUNNEL, walls={"A1": 6})
    assert not match.allows("move ELF7 A1 below")
    assert "one in a turn" in match.do("escape DWARF13").refusal("move ELF7 A1 below")
    assert match.until(4).allows("escape ELF7")


def test_getting_out_costs_three_and_the_sixth_out_wins():
    match = camp("1 A2, 7 B1", **TUNNEL, walls={"A1": 6}, escaped=5)
    assert match.offered("escape") == ["escape ELF7"]
    assert match.do("escape ELF7").outcome.winners == ("elves",)


def test_a_figure_below_is_stomped_but_not_clubbed_and_the_work_caves_in():
    works = {"tunnels": {"G8", "F8"}, "entrances": {"F8"}, "pits": {"G7": 10}}
    assert camp("13 G8 below", "stomp", **works).do("club G8").phase == "march"
    state = camp("13 G8 below", "stomp", **works).do("step left G8 G7").state
    assert (state.crushed, state.tunnels, state.pits) == (1, {"F8"}, {})


def test_a_shot_cuts_a_tunnel_and_only_a_dwarf_can_dig_on():
    works = {"tunnels": {"A1", "A2", "A3"}, "entrances": {"A3"}}
    elf = position("stomp", "7 A1 below", "camp-1999", **works).do("blast A2")
    assert not [action for action in elf.offered("") if "ELF7" in action]
    dwarf = position("stomp", "13 A1 below", "camp-1999", **works).do("blast A2")
    assert dwarf.allows("dig DWARF13 A2")


def test_fifteen_crushed_still_wins_in_the_camp():
    match = camp("1 G8", "stomp", crushed=14).do("step left G8 G7")
    assert match.outcome.winners == ("giant",)
