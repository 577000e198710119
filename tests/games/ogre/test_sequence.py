"""The sequence of play."""

import pytest

import grognard
from tests.games.ogre.positions import opening, position


def phases(match, how_many):
    seen = []
    for _ in range(how_many):
        seen.append(f"{match.turn}: {match.phase}")
        match.do("end")
    return seen


def test_the_defender_sets_up_and_the_attacker_moves_first():
    match = opening()
    assert (match.turn, match.phase, match.to_move) == ("Set-up", "set-up", ("defender",))
    match.do("place cp 0801", "end")
    assert (match.turn, match.to_move) == ("Turn 1, attacker", ("attacker",))
    with pytest.raises(grognard.IllegalAction, match="not the defender's move"):
        match.play("defender", "end")


def test_each_side_moves_and_fires_and_then_gevs_move_again():
    assert phases(position("ogre 0818, gev 0816"), 6) == [
        "Turn 2, attacker: movement",
        "Turn 2, attacker: fire",
        "Turn 2, defender: movement",
        "Turn 2, defender: fire",
        "Turn 2, defender: second move",
        "Turn 3, attacker: movement",
    ]


def test_phases_with_nothing_in_range_or_no_gev_to_move_are_skipped():
    assert phases(position("ogre 0818, hvy 0812, gev 0101 disabled"), 2) == [
        "Turn 2, attacker: movement",
        "Turn 2, defender: movement",
    ]
    match = position("ogre 0818, hvy 0812, gev 0817 disabled", "defender movement")
    assert phases(match, 2) == ["Turn 2, defender: movement", "Turn 3, attacker: movement"]


def test_an_ogres_fire_phase_is_judged_by_the_weapons_it_was_built_with():
    assert phases(position("ogre 0818 with ap, hvy 0813"), 2)[1] == "Turn 2, attacker: fire"
    assert phases(position("ogre 0818, hvy 0813", mark="II"), 2)[1] == "Turn 2, defender: movement"


@pytest.mark.parametrize(
    ("phase", "order", "rule"),
    [
        ("movement", "fire GEV1 at treads", "Fire comes after it ends"),
        ("fire", "move GEV1 0815", "Movement is over"),
        ("fire", "ram GEV1 0818", "Movement is over"),
        ("second move", "fire GEV1 at treads", "no second fire phase"),
        ("second move", "move HVY1 0821", "Only GEVs move a second time"),
        ("second move", "move OGRE 0402", "Only GEVs move a second time"),
    ],
)
def test_each_action_belongs_to_its_phase(phase, order, rule):
    pieces = "ogre 0818, gev 0817, hvy 0820, defending ogre 0401"
    assert rule in position(pieces, f"defender {phase}", scenario="ogre-defending").refusal(order)


@pytest.mark.parametrize("shots", [[], ["fire GEV1 at treads"]], ids=["held fire", "fired"])
def test_a_gev_moves_four_and_then_three_more(shots):
    match = position("ogre 0219, gev 0819", "defender movement", dice=[1])
    match.do("move GEV1 0419", "end", *shots, "end")
    assert "with 3 left" in match.refusal("move GEV1 0819")
    match.do("move GEV1 0719")
    assert match.units["GEV1"] == "0719"


def test_a_disabled_gev_has_no_second_move():
    match = position("ogre 0818, gev 0410 disabled, gev 1210", "defender second move")
    assert "is disabled" in match.refusal("move GEV1 0411")


@pytest.mark.parametrize("orders", [["ram 0817"], ["end", "fire SB1 at HVY1"]], ids=["ram", "fire"])
def test_a_disabled_unit_misses_one_turn_and_recovers_as_its_next_begins(orders):
    match = position("ogre 0818, hvy 0817", dice=[3])
    match.do(*orders)
    match.end_turn()
    assert match.turn == "Turn 2, defender"
    assert "is disabled" in match.refusal("move HVY1 0816")
    match.end_turn()
    match.do("end")
    assert (match.turn, match.phase, match.disabled) == ("Turn 3, attacker", "fire", ["HVY1"])
    assert match.do("end") == "HVY1 recovers."
    assert match.allows("move HVY1 0816")


@pytest.mark.parametrize(
    ("die", "first", "second"), [(3, "attacker", "defender"), (4, "defender", "attacker")]
)
def test_a_die_decides_who_starts_a_duel(die, first, second):
    match = opening("duel", dice=[die])
    assert match.offers() == ["roll"]
    assert match.refusal("move OGRE 0822") == "Roll first, to see who starts."
    assert match.do("roll") == f"Rolled {die}: the {first} moves first."
    turns = []
    for _ in range(3):
        turns.append(match.turn)
        match.time_out(match.to_move[0])
    assert turns == [f"Turn 1, {first}", f"Turn 1, {second}", f"Turn 2, {first}"]


def test_in_a_duel_the_defender_enters_from_the_north_for_one_point():
    match = opening("duel", dice=[6])
    match.do("roll")
    assert "north edge" in match.refusal("end")
    assert not match.allows("move OGRE 0804")
    assert match.do("move OGRE 0703") == "The defender's Ogre enters at 0701 and moves to 0703."
    assert match.units == {}


@pytest.mark.parametrize("scenario", ["basic", "ogre-defending"])
def test_players_who_run_out_of_time_deploy_enter_and_then_stand_still(scenario):
    match = opening(scenario)
    match.time_out("defender")
    deployed = match.units
    for seat in ("attacker", "defender", "attacker"):
        match.time_out(seat)
    assert (match.turn, match.ogre["hex"]) == ("Turn 2, defender", "0822")
    assert match.units == deployed
    assert len(deployed) > 20


def test_a_move_can_be_taken_back_until_a_die_is_rolled():
    match = position("ogre 0820, hvy 0818", dice=[1])
    match.do("move OGRE 0819")
    match.undo("attacker")
    assert match.ogre["hex"] == "0820"
    match.do("ram OGRE 0818")
    assert not match.can_undo("attacker")
