"""What can be worked out about a hidden Ogre, and states sampled to fit."""

import pytest

import grognard
from grognard.engine.dice import Cup, Dice
from grognard.games.ogre import soundness
from tests.games.ogre.hidden import LOW, believed, face_to_face, shoot
from tests.games.ogre.positions import assert_shares, position


def test_in_an_open_game_belief_is_the_truth():
    match = position("ogre 0815 treads 20 without sb2")
    intact = believed(match, "intact", "defender", "attacker")
    assert (intact["SB1"], intact["SB2"], len(intact)) == (1.0, 0.0, 15)
    assert believed(match, "expected_treads", "defender", "attacker") == 20


def test_the_same_roll_at_the_same_odds_adds_nothing():
    match = face_to_face()
    shoot(match, ("SB1 at SB1", 2), ("SB2 at SB1", 2), ("SB3 at SB2", 2), ("SB4 at SB2", 3))
    shoot(match, ("M1 at SB2", 1), ("MB1 at treads", 2))
    intact = believed(match, "intact")
    assert [intact[name] for name in ("SB1", "SB2", "SB3")] == pytest.approx([2 / 3, 6 / 15 / 2, 1])
    assert believed(match, "expected_treads") == pytest.approx(45 - 4 / 3)
    assert believed(match, "intact", "defender")["SB2"] == 1


def test_five_different_rolls_at_even_odds_must_hit():
    match = face_to_face()
    guns = "MB1", "SB1", "SB2", "SB3", "SB4"
    shoot(match, *((f"{gun} at SB1", roll) for roll, gun in enumerate(guns, 1)))
    assert believed(match, "intact")["SB1"] == 0


def test_a_gun_that_fires_was_missed_and_so_was_all_else_with_that_roll():
    match = face_to_face()
    shoot(match, ("MB1 at MB1", 2), ("SB1 at SB1", 2), ("SB2 at SB2", 3))
    match.end_turn()
    shoot(match, ("MB1 at treads", 1))
    intact = believed(match, "intact")
    assert [intact[name] for name in ("MB1", "SB1", "SB2")] == pytest.approx([1, 1, 3 / 5])


def test_a_shot_that_only_a_missile_could_make_spends_one():
    match = face_to_face()
    match.do("move 0814")
    match.end_turn()
    shoot(match, ("M2 at SB1", 1))
    intact = believed(match, "intact")
    assert (intact["M1"], intact["M2"]) == (0.5, 0.5)


def test_a_full_move_shows_that_the_treads_were_missed():
    match = face_to_face(defender=LOW)
    shoot(match, ("all at treads", *[6] * 7))
    assert believed(match, "treads") == pytest.approx({17: 1 / 3, 45: 2 / 3})
    match.end_turn()
    match.do("move 0807")
    assert believed(match, "treads") == {45: 1}


def test_samples_come_up_as_often_as_they_are_believed():
    match, dice = face_to_face(), Dice(Cup(b"", {}), "test")
    shoot(match, ("SB1 at SB1", 2), ("SB2 at SB2", 2), ("M1 at SB3", 5))
    view = match.standing.view(match.rules, "attacker")
    left = [match.rules.sample(view, dice).ogres["defender"].weapons for _ in range(300)]
    assert_shares([len(weapons) for weapons in left], {15: 1 / 3, 14: 1 / 3, 13: 1 / 6, 12: 1 / 6})


@pytest.mark.parametrize("bot", ["greedy", "random"])
def test_the_truth_is_never_ruled_out_and_every_sample_passes_the_audit(bot):
    match = grognard.new_match("ogre", "hidden-duel", seed=3)
    rules, dice = match.rules, Dice(Cup(b"", {}), "test")
    while not match.outcome and match.standing.game.turn < 15:
        view = match.standing.view(rules, None)
        sample = rules.sample(view, dice)
        soundness.check(rules.setting, sample)
        assert rules.view(sample, None) == view
        for seat, ogre in match.standing.game.ogres.items():
            intact = believed(match, "intact", None, seat)
            assert all(intact[name] > 0 for name in ogre.weapons)
            assert ogre.treads in believed(match, "treads", None, seat)
            assert sample.ogres[seat].treads or sample.ogres[seat].weapons
        seat = match.to_move[0]
        match.delegate(seat, bot if seat == "attacker" else "greedy")
    assert len(match.view(None)["shots"]) > 10
