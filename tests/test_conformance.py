"""Every registered game, scenario and option; and proof that the suite can tell a broken game."""

from dataclasses import replace

import pytest

from grognard.engine.registry import find_game, game_names
from grognard.kit import conformance
from tests.auction import Auction, AuctionRules, Order


def case(game, scenario, options):
    """Each scenario as it comes is quick. Its options are too many to be."""
    return pytest.param(game, scenario, options, marks=[pytest.mark.slow] * bool(options))


CASES = [case(name, *each) for name in game_names() for each in conformance.cases(find_game(name))]


@pytest.mark.parametrize(("game", "scenario", "options"), CASES, ids=str)
def test_a_registered_game_conforms(game, scenario, options):
    assert conformance.check(game, scenario, options, seed=len(str(options))).outcome


@pytest.mark.parametrize("seed", range(3))
def test_a_game_of_seven_seats_and_secret_orders_conforms(auction, seed):
    assert conformance.check("auction", "plain", {}, seed, every=2).outcome


class OffersWhatItRefuses(AuctionRules):
    def check(self, view, action):
        super().check(view, Order("bid", 99) if action.verb == "draw" else action)


class ReadsBackSomethingElse(AuctionRules):
    def parse(self, view, text):
        return super().parse(view, "pass" if text == "draw" else text)


class ShowsOtherPurses(AuctionRules):
    def view(self, state, seat):
        return replace(super().view(state, seat), lots=dict(state.purses))


class AsksOnlyTheSolvent(AuctionRules):
    def to_move(self, state):
        seats = super().to_move(state)
        return tuple(seat for seat in seats if state.purses.get(seat) or not state.round) or seats


class ChangesThePast(AuctionRules):
    def start(self):
        state = super().start()
        state.copy = lambda: replace(state)
        return state

    def apply(self, state, seat, action, referee):
        state.lots[seat] = len(state.lots) + 1
        super().apply(state, seat, action, referee)


class NeverEnds(AuctionRules):
    def outcome(self, state):
        return None


@pytest.mark.parametrize(
    ("rules", "complaint"),
    [
        (OffersWhatItRefuses, "is offered but refused"),
        (ReadsBackSomethingElse, "is read back as"),
        (ShowsOtherPurses, "a sampled state changes"),
        (AsksOnlyTheSolvent, "who is to move depends on a secret"),
        (ChangesThePast, "changed the state that it was copied from"),
        (NeverEnds, "had not ended"),
    ],
)
def test_a_broken_game_is_caught(install, monkeypatch, rules, complaint):
    monkeypatch.setattr(conformance, "MOST_STEPS", 80)
    install(Auction()).rules_type = rules
    with pytest.raises(conformance.NonconformingGame, match=complaint):
        conformance.check("auction", "plain", {}, seed=1, every=1)
