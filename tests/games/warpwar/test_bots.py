"""WarpWar's computer players on the star map, and the random player everywhere."""

import copy
from dataclasses import replace

import pytest

import grognard
from grognard.games.warpwar.bots.matrix import solve
from grognard.games.warpwar.game import GAME

MAPS = ("learning", "basic", "advanced")
BEAMS, MISSILES = "pd 12 beam 6 screen 4", "pd 9 tubes 5 missiles 15"


def played(scenario, red, blue, seed=1):
    bots = {"eldon": red} if scenario == "eldon" else {"red": red, "blue": blue}
    match = grognard.new_match("warpwar", scenario, seed=seed, bots=bots)
    match.advance()
    return match


def battle(blues=BEAMS, seed=1, reds=("pd 8 beam 4 screen 2", "pd 8 tubes 4 missiles 12")):
    """Red's ships meet Blue's one at Umma, and the first round's orders are due."""
    match = grognard.new_match("warpwar", "learning", seed=seed)
    match.play("blue", "home south")
    for seat, designs in (("red", reds), ("blue", [blues])):
        for design in designs:
            match.play(seat, f"build warpship {design}")
        match.play(seat, "end")
        for number in range(len(designs)):
            match.play(seat, f"move {seat[0].upper()}W{number + 1} Umma")
        match.play(seat, "end")
    assert match.phase == "orders"
    return match


def orders(match):
    match.hand_over("red", "recruit")
    return [str(decision.action) for decision in match.plan("red").decisions]


@pytest.mark.parametrize(
    ("payoffs", "rows", "columns"),
    [
        ([[0, -1, 2], [1, 0, -1], [-2, 1, 0]], [0.25, 0.5, 0.25], [0.25, 0.5, 0.25]),
        ([[3, -1], [-2, 1]], [3 / 7, 4 / 7], [2 / 7, 5 / 7]),
        ([[4, 2, 3], [1, 0, 5]], [1, 0], [0, 1, 0]),
        ([[7]], [1], [1]),
    ],
)
def test_the_solver_finds_known_solutions(payoffs, rows, columns):
    assert solve(payoffs, 400) == (pytest.approx(rows, abs=0.01), pytest.approx(columns, abs=0.01))


def test_the_same_battle_gets_different_tactics_and_drives():
    even = ["pd 15 tubes 10 missiles 30"]
    postures = [orders(battle(seed=seed, reds=even))[0].split()[1:4] for seed in range(20)]
    assert {tactic for tactic, _, _ in postures} >= {"attack", "dodge"}
    assert len({drive for _, _, drive in postures}) >= 3


def test_orders_do_not_depend_on_the_enemys_records_or_draft():
    other = battle(MISSILES)
    other.play("blue", "BW1 dodge drive 4 missiles 5x3 at RW1")
    assert orders(battle(BEAMS)) == orders(other)


@pytest.mark.parametrize("bot", ["recruit", "greedy", "random"])
def test_a_half_written_draft_is_kept(bot):
    match = battle()
    match.play("red", "RW1 dodge drive 7 beam 1 at BW1")
    match.hand_over("red", bot)
    added = [str(decision.action).split()[0] for decision in match.plan("red").decisions]
    assert added == ["RW2", "ready"]


def test_an_unarmed_ship_runs_from_a_star_that_does_not_matter():
    tactics = [orders(battle(seed=seed, reds=["pd 8"]))[0].split()[1] for seed in range(8)]
    assert "retreat" in tactics


@pytest.mark.parametrize("scenario", MAPS)
@pytest.mark.parametrize("enemy", ["random", "greedy", "recruit"])
def test_games_on_the_map_end_without_an_illegal_move(scenario, enemy):
    assert played(scenario, "recruit", enemy).outcome
    assert played(scenario, enemy, "greedy", seed=2).outcome


@pytest.mark.parametrize("scenario", ["eldon", "eldon-match"])
def test_the_random_player_can_play_at_eldons_planet(scenario):
    assert played(scenario, "random", "random").outcome


def test_the_higher_levels_beat_random_play():
    assert played("learning", "regular", "random").outcome.winners == ("red",)
    assert played("learning", "random", "veteran").outcome.winners == ("blue",)


def test_a_seed_always_gives_the_same_game():
    first, again, other = (played("basic", "recruit", "recruit", n).view("red") for n in (3, 3, 4))
    assert first == again != other


def test_a_changed_map_and_combat_table_are_played(monkeypatch):
    basic = GAME.scenarios["basic"]
    data = copy.deepcopy(basic.data)
    stars = {"Alpha": "0303", "Beta": "0606", "Gamma": "1010"}
    data["map"] = {"half_width": 3, "top": 4, "bottom": 22, "stars": stars}
    data["map"] |= {"warplines": [["Alpha", "Beta"]], "north": ["Alpha"], "south": ["Gamma"]}
    data["combat"]["attack"] = [{"results": ["hit", "hit+1", "miss"]}]
    monkeypatch.setitem(GAME.scenarios, "basic", replace(basic, data=data))
    match = played("basic", "recruit", "random")
    assert len(match.rules.setting.map.stars) == 3
    assert match.outcome.winners == ("red",)


@pytest.mark.parametrize("scenario", ["advanced", "eldon", "eldon-match"])
def test_features_keep_their_number_and_range(scenario):
    fresh, over = grognard.new_match("warpwar", scenario, seed=1), played(scenario, *["random"] * 2)
    first, last = (
        GAME.features(m.rules, m.standing.view(m.rules, m.seats[0])) for m in (fresh, over)
    )
    assert len(first) == len(last)
    assert first != last
    assert all(0 <= value <= 1 for value in (*first, *last))


def test_the_stronger_fleet_has_the_better_chances():
    match = battle("pd 4 beam 1")
    found = GAME.chances(match.rules, match.standing.view(match.rules, None, opened=True))
    assert found["red"] > 0.8
    assert sum(found.values()) == pytest.approx(1)
