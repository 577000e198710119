"""The general search, on a toy game with secret, simultaneous bids."""

import random

import pytest

import grognard
from grognard.kit.search import Budget, Search
from tests.auction import SEATS, Order

PLANS = [[Order("bid", amount)] for amount in (1, 2, 6)]


@pytest.fixture
def bidding(auction):
    match = grognard.new_match("auction", seed=1)
    match.standing.game.round = 1
    match.standing.game.purses = dict.fromkeys(SEATS, 6)
    return match


def choose(match, plans, valuation=lambda state: state.lots.get("ash", 0), turns=1):
    def all_in(view, chance):
        return [Order("bid", view.purse)] if view.purse else []

    search = Search(match.rules, "ash", all_in, valuation, Budget(trials=60, turns=turns))
    return search.choose(match.standing.view(match.rules, "ash"), plans, random.Random(1))


def test_it_finds_the_plan_that_wins_within_its_budget(bidding):
    verdict = choose(bidding, PLANS)
    assert (verdict.plan, verdict.chance) == (2, 1)
    assert 50 <= verdict.trials <= 60


def test_it_learns_nothing_from_the_secrets_and_changes_nothing(bidding):
    def money_about(state):
        return sum(state.purses.values()) / 42

    before, verdict = bidding.record().to_text(), choose(bidding, PLANS, money_about)
    assert bidding.record().to_text() == before
    bidding.standing.game.purses.update(dict.fromkeys(SEATS[1:], 0))
    assert choose(bidding, PLANS, money_about) == verdict


def test_the_favourite_mostly_stands_against_mere_luck_but_not_against_a_steady_lead(bidding):
    noise = random.Random(3)
    chosen = [choose(bidding, PLANS, lambda state: noise.random()).plan for _ in range(40)]
    assert chosen.count(0) >= 24  # the best average would be the favourite's one time in three
    assert choose(bidding, PLANS, lambda state: 0.02 * state.lots.get("ash", 0)).plan == 2


def test_a_game_that_ends_is_valued_by_its_outcome(bidding):
    verdict = choose(bidding, PLANS[2:], lambda state: pytest.fail("It had ended"), turns=5)
    assert verdict.chance == 0.5  # ash takes the first lot, and has nothing left for the second
