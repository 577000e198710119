"""Draws, pauses and take-backs, by consent."""

from datetime import timedelta

import pytest

from grognard import GrognardError, IllegalAction
from grognard.engine.match import Match
from grognard.host import moves, seating, votes
from tests.auction import SEATS
from tests.clubhouse import DAILY

pytestmark = pytest.mark.usefixtures("auction")


def vote(game, motion, *seats, agree=True):
    for seat in seats:
        votes.vote(game.id, game.holder(seat), seat, motion, agree=agree)


def test_a_draw_takes_every_person_and_one_refusal_ends_the_offer(club):
    game = club.auction({"yew": "bot:random"})
    vote(game, "draw", *SEATS[:5])
    vote(game, "draw", "oak", agree=False)
    vote(game, "draw", "oak")
    assert (game.match.outcome, game.table.votes) == (None, {"draw": ["oak"]})
    vote(game, "draw", *SEATS[:5])
    assert (game.audit().outcome.drawn, game.table.stage) == (True, "over")


def test_votes_lapse_when_a_player_leaves(club):
    game = club.auction()
    vote(game, "draw", *SEATS[1:])
    seating.resign(game.id, club.member("ash"), "ash")
    assert (game.match.outcome, game.table.votes) == (None, {})


def test_a_pause_stops_the_clock_and_the_bots_until_anybody_ends_it(club):
    game = club.ogre(schedule=DAILY)
    club.wait(hours=16)
    vote(game, "pause", "attacker", "defender")
    club.wait(days=30)
    with pytest.raises(IllegalAction, match="paused"):
        game.play("defender", "place cp 0801")
    vote(game, "pause", "attacker", agree=False)
    assert game.table.deadline == club.now + timedelta(hours=8)
    assert len(game.audit().interventions) == 2


def test_secret_orders_can_be_written_in_a_pause_but_are_not_carried_out(club):
    game = club.auction()
    vote(game, "pause", *SEATS)
    for seat in SEATS[1:]:
        game.play(seat, "bid 1", "ready")
    with pytest.raises(IllegalAction, match="paused"):
        game.play("ash", "ready")
    assert game.match.turn == "Round 1"


def test_a_take_back_returns_to_the_start_of_the_askers_last_turn(club):
    game = club.ogre(schedule=DAILY)
    game.play("defender", "place cp 0801", "end")
    before = game.match.view(None)
    game.play("attacker", game.match.actions("attacker")[0])
    game.finish_turn("attacker")
    vote(game, "takeback", "attacker")
    (proposal,) = votes.proposals(game.hosted, ["defender"])
    assert proposal.text == "The attacker asks to go back to the start of Turn 1, attacker."
    club.skip(hours=3)
    vote(game, "takeback", "defender")
    assert (game.match.view(None), game.table.deadline) == (before, club.now + timedelta(days=1))
    vote(game, "takeback", "defender", "attacker")
    assert game.match.view(None)["units"] == {}
    with pytest.raises(GrognardError, match="no turn to take back"):
        vote(game, "takeback", "attacker")
    assert game.audit().replayed


def test_a_take_back_lapses_when_play_moves_on(club):
    game = club.ogre()
    game.play("defender", "place cp 0801")
    vote(game, "takeback", "defender")
    game.play("defender", "end")
    assert game.table.votes == {}


def test_nobody_ends_a_long_pause_to_run_out_anothers_last_minutes(club):
    game = club.ogre(schedule=DAILY)
    club.wait(hours=23, minutes=58)
    vote(game, "pause", "defender", "attacker")
    club.wait(days=20)
    vote(game, "pause", "attacker", agree=False)
    assert game.table.deadline == club.now + timedelta(hours=6)


def test_a_take_back_lapses_when_its_asker_changes_what_it_would_mean(club):
    game = club.ogre()
    game.play("defender", "place cp 0801")
    vote(game, "takeback", "defender")
    moves.move(game.id, club.member("dev"), "defender", 1, Match.undo)
    assert votes.proposals(game.hosted, ["attacker"]) == []


def test_a_deal_turns_nobodys_vote_into_anothers(club):
    game = club.ogre(moderator="gm")
    vote(game, "draw", "defender")
    game.rule("deal")
    assert game.table.votes == {}


def test_the_players_cannot_vote_a_turn_out_of_the_moderators_hands(club):
    game = club.ogre(moderator="gm")
    game.rule("start_review")
    game.play("defender", "place cp 0801", "end")
    with pytest.raises(GrognardError, match="for review"):
        vote(game, "takeback", "defender")
