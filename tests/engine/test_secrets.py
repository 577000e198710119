"""Secrets and simultaneous orders, on a toy game of seven seats."""

import pytest

import grognard
from grognard.engine.audit import audit
from tests.auction import SEATS, AuctionRules


@pytest.fixture
def match(auction):
    return grognard.new_match("auction", seed=1)


@pytest.fixture
def bidding(match):
    for seat in SEATS:
        match.play(seat, "draw")
        match.play(seat, "pass")
    return match


def known_to(match, seat):
    return match.view(seat), match.version(seat), match.log(seat), seat and match.actions(seat)


def test_a_secret_step_is_not_even_counted_by_the_others(match):
    before = known_to(match, "elm"), known_to(match, None)
    assert match.play("ash", "draw")[0]["text"].startswith("Your purse holds")
    match.play("ash", "bury")
    match.undo("ash")
    assert (known_to(match, "elm"), known_to(match, None)) == before
    assert match.version("ash") == 3


def test_each_seat_has_its_own_secret_dice(match):
    other = match.copy()
    match.play("ash", "draw")
    for each in (match, other):
        each.play("ash", "pass")
        each.play("birch", "draw")
    assert match.view("birch") == other.view("birch")


def test_with_secrets_nothing_is_undone_unless_the_rules_vouch_for_it(match, monkeypatch):
    monkeypatch.setattr(AuctionRules, "careless", True)
    match.play("ash", "draw")
    match.play("ash", "bury")
    assert not match.can_undo("ash")


def test_a_draft_is_secret_and_can_be_changed(bidding):
    before = known_to(bidding, "elm")
    bidding.play("ash", "bid 1")
    bidding.play("ash", "bid 2")
    assert (bidding.draft("ash"), bidding.view("ash")["bid"]) == (["bid 2"], 2)
    with pytest.raises(grognard.IllegalAction, match="not among your orders"):
        bidding.play("ash", "erase bid 1")
    bidding.play("ash", "erase bid 2")
    bidding.play("ash", "ready")
    assert bidding.draft("ash") == []
    assert known_to(bidding, "elm") == before


def test_a_ready_seat_leaves_to_move_until_it_is_unready(bidding):
    bidding.play("ash", "ready")
    assert (bidding.to_move, bidding.actions("ash")) == (SEATS[1:], ["unready"])
    with pytest.raises(grognard.IllegalAction, match="handed in"):
        bidding.play("ash", "bid 1")
    bidding.play("ash", "unready")
    assert bidding.to_move == SEATS


def test_the_rules_get_all_the_drafts_when_the_last_seat_is_ready(bidding):
    bidding.play("yew", "bid 2")
    bidding.play("ash", "bid 1")
    told = [bidding.play(seat, "ready") for seat in reversed(SEATS)]
    assert told[:-1] == [[]] * 6
    assert told[-1][0]["text"] == "The bids were {'ash': 1, 'yew': 2}."
    assert (bidding.turn, bidding.to_move, bidding.draft("yew")) == ("Round 2", SEATS, [])


def test_drafts_survive_saving(bidding, tmp_path):
    bidding.play("ash", "bid 2")
    bidding.play("elm", "ready")
    bidding.save(tmp_path / "game.json")
    loaded = grognard.load(tmp_path / "game.json")
    assert (loaded.draft("ash"), loaded.to_move) == (["bid 2"], bidding.to_move)


def test_a_time_out_hands_in_the_draft_as_it_stands(bidding):
    bidding.play("ash", "bid 2")
    for seat in SEATS:
        bidding.time_out(seat)
    assert bidding.view(None)["lots"] == {"ash": 1}


def test_the_rest_play_on_after_a_resignation(bidding):
    bidding.resign("ash")
    for seat in SEATS[1:]:
        bidding.hand_over(seat, "random")
    assert bidding.outcome is None
    bidding.advance()
    assert bidding.outcome.level == "most lots"
    assert "ash resigns" in audit(bidding.record()).interventions[0]
