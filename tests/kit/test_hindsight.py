"""Looking back: chances by turn, turning points and luck."""

import pytest

import grognard
from grognard.engine.errors import DataError
from grognard.engine.luck import Luck
from grognard.games.ogre.game import GAME
from grognard.kit.hindsight import look_back
from tests.games.ogre.hidden import face_to_face, shoot
from tests.games.ogre.positions import position


def fortunes(match):
    match.draw()
    return [f"{each.seat} {each}" for each in look_back(match).fortunes]


def test_luck_knows_its_expectation_and_variance():
    luck = Luck("ash", "hits", 1, (4, 2))
    assert (luck.expected, luck.variance) == pytest.approx((1 / 3, 2 / 9))
    with pytest.raises(DataError, match="dice could give"):
        Luck("ash", "hits", 1, (6, 0))


def test_shots_are_ranked_among_all_the_ways_that_they_could_have_gone():
    match = position("ogre 0815, hvy 0814, hvy 0816, msl 0813", "defender fire", dice=[6, 5, 1])
    match.do("fire all at treads")
    # No hit or one is 20 games in 27, and half of the 6 with two hits makes 23.
    assert fortunes(match) == [
        "defender Hits: 2 where 1.0 were expected; luckier than 85% of games."
    ]


def test_an_attack_on_a_unit_and_a_ram_count_their_kills_and_sure_things_count_for_nothing():
    match = position("ogre 0815, gev 0814, hvy 0812, hwz 0813", dice=[1, 3])
    match.do("ram 0814", "end", "fire MB1 at HVY1", "fire M1 at HWZ1")
    assert fortunes(match) == [
        "attacker Hits: 1 where 0.7 were expected; luckier than 67% of games.",
        "attacker Outright kills: 0 where 0.8 were expected; unluckier than 83% of games.",
    ]


def test_ram_dice_are_weighed_by_their_total():
    match = position("ogre 0815, defending ogre 0814", scenario="duel", dice=[3, 4])
    match.do("ram 0814")
    assert fortunes(match) == [
        "attacker Points of ram damage: 7 where 7.0 were expected; about par."
    ]


def test_hidden_luck_is_told_to_nobody_before_the_end():
    match = face_to_face()
    shoot(match, ("MB1 at MB1", 6))
    assert "hits" not in str([match.log(seat) for seat in (*match.seats, None)])
    with pytest.raises(grognard.IllegalAction, match="when the game is over"):
        look_back(match)
    assert fortunes(match)[0].startswith("attacker Hits: 1 where 0.3")


def by_guns_left(rules, view):
    lead = len(view.ogres["attacker"].weapons) - len(view.ogres["defender"].weapons)
    return {"attacker": 0.5 + lead / 10, "defender": 0.5 - lead / 10}


def test_a_turning_point_is_found_in_the_opened_state_and_names_its_step(monkeypatch):
    monkeypatch.setattr(GAME, "chances", by_guns_left)
    match = face_to_face()
    shoot(match, ("SB1 at SB1", 1), ("MB1 at MB1", 6), ("SB2 at SB2", 1))
    match.end_turn()
    match.end_turn()
    match.do("end")
    match.resign("attacker")
    hindsight = look_back(match)
    assert [moment.chances["attacker"] for moment in hindsight.moments] == [0.5] * 5 + [0.6, 0]
    (point,) = hindsight.turning_points
    assert point.turn == "Turn 5"
    assert point.swing == "The attacker's chances rose from 50% to 60%."
    assert match.log(None)[point.version - 1]["action"] == "fire MB1 at MB1"
    (line,) = point.story
    assert line.endswith("MB1 destroyed.")


def test_without_an_estimate_there_is_no_chart(monkeypatch):
    monkeypatch.setattr(GAME, "chances", lambda rules, view: None)
    match = face_to_face()
    match.draw()
    assert (look_back(match).moments, look_back(match).turning_points) == ((), ())


def test_turns_that_were_rolled_back_are_not_charted():
    match = grognard.new_match("diplomacy", seed=1, options={"last_year": 1901})
    for seat in match.seats:
        match.play(seat, "ready")
    match.ruling("Again.", back_to=0)
    while not match.outcome:
        match.time_out(match.to_move[0])
    assert [moment.turn for moment in look_back(match, None).moments] == ["Fall 1901", "The end"]
