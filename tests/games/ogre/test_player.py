"""The real player. How strong it is belongs to the benchmarks; these are things it must see."""

import copy
from dataclasses import replace
from itertools import product

import pytest

import grognard
from grognard.engine.audit import audit
from grognard.games.ogre.bots.player.allotment import tread_losses
from grognard.games.ogre.bots.player.levels import Veteran
from grognard.games.ogre.game import GAME
from grognard.kit.search import Budget
from tests.games.ogre.positions import position


def phase(match, bot="recruit"):
    seat, since = match.to_move[0], match.version(None)
    match.delegate(seat, bot)
    return [step["action"] for step in match.log(None, since) if step["action"] != "end"]


def force(seed, scenario="basic", **options):
    match = grognard.new_match("ogre", scenario, options, seed)
    match.delegate("defender", "recruit")
    return match.view(None)["units"]


@pytest.mark.parametrize("scenario", GAME.scenarios)
def test_it_plays_both_seats_of_every_scenario_and_says_why(scenario):
    bots = {"attacker": "recruit", "defender": "recruit"}
    match = grognard.new_match("ogre", scenario, seed=1, bots=bots)
    match.advance()
    assert audit(match.record()).outcome
    orders = [
        step for step in match.log(None) if step["action"].startswith(("move", "ram", "fire"))
    ]
    assert {step["seat"] for step in orders} == set(bots)
    assert all(step["reason"] for step in orders)


def test_its_force_differs_from_game_to_game_and_spends_the_budget():
    forces = [force(seed) for seed in range(6)]
    assert len({str(units) for units in forces}) == 6
    assert len({str(sorted(units)) for units in forces}) > 1
    costs = {"hvy": 1, "msl": 1, "gev": 1, "hwz": 2}
    for units in forces:
        assert sum(costs.get(unit["kind"], 0) for unit in units.values()) == 12


def test_it_buys_by_the_scenarios_figures():
    basic = GAME.scenarios["basic"]
    data = copy.deepcopy(basic.data)
    data["units"]["gev"].update(attack=6, defence=4)
    assert sum(name.startswith("GEV") for name in force(1)) <= 4
    assert sum(name.startswith("GEV") for name in force(1, replace(basic, data=data))) >= 10


def test_a_gev_fires_and_then_gets_out_of_reach():
    match = position("ogre 0820 treads 15, gev 0815", "defender movement", seed=1)
    while match.turn == "Turn 2, defender":
        phase(match)
    assert "fire GEV1" in " ".join(step["action"] for step in match.log(None))
    assert match.rules.setting.board.ranges("0820")[match.units["GEV1"]] > 1 + 3


def test_tread_losses_are_exact():
    volleys, expected = (2, 3, 4), [0.0] * 10
    for hits in product((0, 0, 1), repeat=3):
        expected[sum(hit * attack for hit, attack in zip(hits, volleys, strict=True))] += 1 / 27
    assert tread_losses(volleys, 1 / 3) == pytest.approx(expected)


def test_it_shoots_the_one_weapon_that_could_reach_the_post():
    match = position("ogre 0809 with sb m1, cp 0801, hvy 0808, hvy 0708", "defender fire", seed=1)
    assert phase(match)[0].endswith("at M1")


def test_it_shoots_the_treads_when_slowing_it_saves_the_post():
    match = position("ogre 0806 treads 31 with sb, cp 0801, gev 0805", "defender fire", seed=1)
    assert phase(match) == ["fire GEV1 at TREADS"]


def test_it_rams_when_only_that_is_sure_to_save_the_post():
    match = position("ogre 0804 treads 2 with sb, cp 0801, hvy 0806", "defender movement", seed=1)
    assert phase(match) == ["ram HVY1 0804"]


def test_its_ogre_takes_the_post_when_it_can_and_then_leaves():
    match = position("ogre 0809 with m1, cp 0801, hwz 0610", seed=1)
    phase(match)
    assert phase(match) == ["fire M1 at CP"]
    assert phase(position("ogre 0821, no cp, inf 0101", seed=1)) == ["leave"]


def test_its_ogre_does_not_ram_away_its_last_tread():
    match = position("ogre 0818 treads 2, cp 0801, hvy 0817", seed=1)
    phase(match)
    assert match.ogre["treads"] == 2


@pytest.mark.parametrize("turn", ["attacker movement", "defender movement"])
def test_the_higher_levels_search_and_repeat_exactly(turn, monkeypatch):
    monkeypatch.setattr(Veteran, "budget", Budget(trials=20, turns=2))
    army = ", ".join(f"hvy {column:02}10" for column in range(3, 13))

    def hint():
        match = position(
            f"ogre 0817 treads 36, cp 0801, {army}, 3 inf 0809, 3 inf 0909", turn, seed=1
        )
        return match.hint(match.to_move[0], "veteran")

    assert "trials" in hint()["reason"]
    assert hint() == hint()


def test_the_chances_follow_the_position():
    def defenders(pieces):
        match = position(pieces, "defender movement")
        chances = GAME.chances(match.rules, match.standing.view(match.rules, None))
        assert sum(chances.values()) == pytest.approx(1)
        return chances["defender"]

    army = "cp 0801, " + ", ".join(f"hvy {column:02}10" for column in range(3, 11))
    assert 0 < defenders(f"ogre 0814, {army}") < defenders(f"ogre 0814 treads 20, {army}") < 1
    assert defenders(f"ogre 0814, {army}") < defenders(f"ogre 0814 without mb sb, {army}")
    assert defenders(f"ogre 0814 treads 0, {army}") == 1
    assert defenders("ogre 0814, no cp, hvy 0810") == 0
