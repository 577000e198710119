"""The bots at Eldon's planet."""

import random
from collections import Counter

import pytest

import grognard
from grognard.games.warpwar.bots.siege import designs, odds
from grognard.games.warpwar.bots.siege.odds import Stance
from grognard.games.warpwar.ships import Parts


def stand(*actions, seed=1, **options):
    match = grognard.new_match("warpwar", "eldon", options=options, seed=seed)
    for action in actions:
        match.play("eldon", action)
    return match


def duel(kchul, eldon, seed=1, **options):
    """A match in which Red, as Eldon, is about to meet Blue's Kchul."""
    match = grognard.new_match("warpwar", "eldon-match", options=options, seed=seed)
    for seat, build in (("red", kchul), ("blue", eldon), ("blue", kchul), ("red", eldon)):
        match.play(seat, build)
        match.play(seat, "end")
    return match


def seen(match, seat="eldon"):
    return match.standing.view(match.rules, seat)


def advice(match, seat="eldon"):
    """The hints up to “ready”, each but that one carried out."""
    given = []
    while (hint := match.hint(seat, "recruit"))["action"] != "ready":
        assert hint["reason"].endswith(".")
        match.play(seat, hint["action"])
        given.append(hint["action"])
    return given


def score(bot, seed, **options):
    match = grognard.new_match("warpwar", "eldon", options=options, seed=seed, bots={"eldon": bot})
    match.advance()
    return match.outcome.scores["eldon"]


def test_the_reckoned_moves_of_a_kchul_ship_are_those_that_the_dice_give():
    rolled = {"K1": Counter(), "K2": Counter()}
    for seed in range(200):
        match = stand("muster Fortress", "end", "E1 dodge drive 6 screen 14", "ready", seed=seed)
        for name, counts in rolled.items():
            last = seen(match).ships[name].last
            counts[Stance(last.tactic, last.drive)] += 1 / 200
    sights = odds.sights_of(match.rules.setting)
    for name, counts in rolled.items():
        reckoned = Counter()
        for move, chance in odds.moves(sights, seen(match).records[name].built, True).items():
            reckoned[move.stance] += chance
        assert counts.keys() <= reckoned.keys()
        assert all(counts[each] == pytest.approx(reckoned[each], abs=0.08) for each in reckoned)


def test_only_missiles_of_speed_8_to_10_are_reckoned_to_catch_a_dodger_at_6():
    sights = odds.sights_of(stand().rules.setting)
    fire = odds.fire_from(sights, Parts(pd=1, tubes=1, missiles=3), 0, Stance("dodge", 6), 1)
    assert fire.mean == pytest.approx(5 / 6 * (5 * 3 + (4 + 3) * 2) / 216)


@pytest.mark.parametrize("level", ["recruit", "regular", "veteran"])
def test_the_real_player_outlasts_the_rule_of_thumb(level):
    assert score(level, 1, last_turn=24) == 24 > score("greedy", 1, last_turn=24)


def test_even_the_real_player_loses_in_the_end_under_the_usual_rules():
    assert score("recruit", 1, last_turn=100) < 100


def test_the_real_player_wins_a_match_against_the_rule_of_thumb():
    bots = {"red": "greedy", "blue": "recruit"}
    match = grognard.new_match("warpwar", "eldon-match", {"last_turn": 24}, seed=1, bots=bots)
    match.advance()
    assert (match.outcome.winners, match.outcome.level) == (("blue",), "longer stand")


def test_orders_that_are_already_written_are_kept():
    match = stand("muster Monitor and guns", "end", "E1 attack drive 1", "launch 7x1 at K4")
    given = advice(match)
    assert given[0].startswith("guns")
    assert not [each for each in given if each.startswith("E1")]
    assert {"E1 attack drive 1", "launch 7x1 at K4"} <= set(map(str, seen(match).draft))


def test_guns_feed_a_ship_that_cannot_power_its_screen():
    match = stand("build pd 6 beam 1 screen 21", "buy guns 11", "end")
    assert "at E1" not in advice(match)[0]
    match = stand("build pd 6 beam 1 screen 21", "buy guns 11", "end")
    match.standing.game.turn = 5
    match.play("eldon", "launch none at K1")
    guns, ship = advice(match)[:2]
    assert "at E1" in guns
    assert "screen" in ship


def test_a_ship_gives_up_its_beam_before_its_screen_and_keeps_a_weapon_to_the_last():
    ship = Parts(pd=28, beam=8, screen=14)
    assert ship - designs.losses(ship, 14, 6) == Parts(pd=21, beam=1, screen=14)
    assert ship - designs.losses(ship, 48, 6) == Parts(pd=1, beam=1)


def test_the_kchul_wait_until_they_can_overwhelm_the_screen():
    raider = "build pd 14 tubes 8 missiles 24"
    assert duel(raider, "muster Fortress").hint("blue", "recruit")["action"] == "end"
    assert duel(raider, "muster Guns alone").hint("blue", "recruit")["action"] == "enter K1"


def test_in_a_match_the_orders_are_mixed_and_owe_nothing_to_the_enemys_secrets():
    def orders(eldon):
        found = []
        for seed in range(12):
            match = duel("build pd 14 tubes 8 missiles 24", eldon, seed)
            match.play("blue", "enter K1")
            found.append(match.hint("blue", "recruit")["action"])
        return found

    assert len(set(orders("muster Fortress"))) > 2
    assert orders("muster Fortress") == orders("build pd 2 beam 1")


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(("scenario", "ramming"), [("eldon", True), ("eldon-match", "both")])
def test_the_bots_can_take_over_any_force_and_any_draft(scenario, ramming, seed):
    chance, options = random.Random(seed), {"ramming": ramming, "last_turn": 20}
    match = grognard.new_match("warpwar", scenario, options, seed=seed)
    while match.to_move:
        seat = match.to_move[0]
        if match.phase in ("orders", "damage") and chance.random() < 0.5:
            match.play(seat, chance.choice(match.actions(seat)[1:] or ["ready"]))
        written = match.standing.drafts.get(seat, ())
        if match.phase == "orders" and seat in match.to_move:
            advice(match, seat)
            assert set(written) <= set(match.standing.drafts.get(seat, ()))
        if seat in match.to_move:
            bots = ["random", "greedy", "recruit"] if match.phase == "build" else ["recruit"]
            match.delegate(seat, chance.choice(bots))
    assert match.outcome
