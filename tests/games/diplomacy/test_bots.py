"""The computer players: whole games, and small positions that have a right answer."""

import os
import subprocess
import sys
from dataclasses import replace
from random import Random

import pytest

import grognard
from grognard.games.diplomacy import Position
from grognard.games.diplomacy.board import built_in
from grognard.games.diplomacy.bots import ROSTER
from grognard.games.diplomacy.bots.player import Turn
from grognard.games.diplomacy.orders import exact

LEVELS = ["recruit", "regular", "veteran"]
each_level = pytest.mark.parametrize("bot", LEVELS)
both_scenarios = pytest.mark.parametrize("scenario", ["standard", "crusadomacy"])


def position(units, centres, phase, variant="standard"):
    placed = [(power, *unit.split()) for power in units for unit in units[power].split(", ")]
    return Position.from_units(placed, centres, phase, variant)


def all_but(variant, *centres):
    return [centre for centre in built_in(variant).centres if centre not in centres]


def orders(bot, at, power, written=(), seed=1):
    now = at.situation
    turn = Turn(now, power, [exact(now.board, text) for text in written])
    return [str(order) for order in ROSTER[bot]().orders(turn, Random(seed))]


def played(bot, at, power, written=(), **others):
    result = at.adjudicate({power: [*written, *orders(bot, at, power, written)], **others})
    assert (result.refused, result.warnings) == ([], [])
    return result.position


def match_of(scenario, years, bots, seed=1):
    board = built_in(scenario)
    seats = dict(zip((power.lower() for power in board.powers), bots, strict=True))
    options = {"last_year": board.variant.first_year + years - 1}
    return grognard.new_match("diplomacy", scenario, options, seed, seats)


@both_scenarios
@pytest.mark.parametrize(("bot", "years"), [("greedy", 12), ("recruit", 12), ("regular", 2)])
def test_seven_of_a_kind_give_only_legal_orders_and_take_centres(scenario, bot, years):
    match = match_of(scenario, years, [bot] * 7)
    match.advance()
    assert sum(match.outcome.scores.values()) > len(built_in(scenario).homes) + 4


@pytest.mark.slow
@both_scenarios
def test_all_the_bots_can_share_a_table(scenario):
    bots = ["veteran", "random", "greedy", "regular", "recruit", "greedy", "recruit"]
    match = match_of(scenario, 4, bots)
    match.advance()
    assert match.outcome.level == "most centres"


@pytest.mark.parametrize("bot", ["greedy", *LEVELS])
def test_it_storms_a_garrison_with_support(bot):
    at = position(
        {"Hungary": "A tran, A bosn", "Neutral": "A serb"},
        {"Hungary": all_but("crusadomacy", "serb")},
        "F1161M",
        "crusadomacy",
    )
    assert "serb" in played(bot, at, "Hungary").centers["Hungary"]


@each_level
def test_it_holds_a_centre_against_two_attackers(bot):
    at = position(
        {"Germany": "A mun, A kie", "Austria": "A boh, A tyr"},
        {"Germany": all_but("standard", "vie"), "Austria": ["vie"]},
        "F1901M",
    )
    after = played(bot, at, "Germany", Austria=["A boh - mun", "A tyr S A boh - mun"])
    assert ("Germany", "A", "mun") in after.units


@each_level
def test_it_covers_an_empty_centre_in_fall(bot):
    at = position(
        {"France": "A gas", "Italy": "A pie"}, {"France": ["mar", "spa", "par", "bre"]}, "F1901M"
    )
    assert orders(bot, at, "France") == ["A gas - mar"]


@each_level
def test_it_cuts_the_support_that_would_save_a_centre(bot):
    at = position(
        {"Byzantium": "A pers, A sibe, A alan", "Hungary": "A guzz, A step"},
        {"Byzantium": all_but("crusadomacy", "guzz"), "Hungary": ["guzz"]},
        "F1161M",
        "crusadomacy",
    )
    after = played(bot, at, "Byzantium", Hungary=["A step S A guzz"])
    assert "guzz" in after.centers["Byzantium"]


@each_level
def test_it_convoys_an_army_off_an_island(bot):
    at = position({"England": "A yor, F nth, F hel"}, {"England": ["lon", "edi", "lvp"]}, "F1901M")
    after = played(bot, at, "England")
    (army,) = (unit.place for unit in after.units if unit.kind == "A")
    assert army in ("bel", "hol", "den", "nwy")


@pytest.mark.parametrize("bot", ["greedy", *LEVELS])
def test_it_ferries_an_army_and_marches_it_inland(bot):
    inland = "pari", "burg", "bava"
    owned = {"England": all_but("crusadomacy", *inland)}
    at = position({"England": "A york, F lond"}, owned, "S1161M", "crusadomacy")
    now, has_sailed = at.situation, False
    for _ in range(8):
        after = played(bot, Position(now), "England").situation
        now = replace(now, at=after.at, aboard=after.aboard)
        has_sailed |= not now.board.seas.isdisjoint(now.aboard)
        if now.at.keys() & set(inland):
            break
    assert has_sailed
    assert now.at.keys() & set(inland)


@each_level
def test_it_leaves_a_foreign_fleet_only_where_nothing_can_stop_it(bot):
    def given(french):
        centres = {"England": all_but("crusadomacy", "burg")}
        at = position({"England": "A nmdy", "France": french}, centres, "S1161M", "crusadomacy")
        return orders(bot, at, "England")[0]

    assert given("F nmdy") in ("A nmdy - pari", "A nmdy - anjo")
    assert not given("F nmdy, A pari, A anjo").startswith("A nmdy -")


@each_level
def test_it_builds_fleets_on_an_island_and_armies_for_a_war_inland(bot):
    at = position({"England": "A lvp"}, {"England": ["lon", "edi", "lvp"]}, "W1901A")
    assert sorted(orders(bot, at, "England")) == ["Build F edi", "Build F lon"]
    centres = {"Austria": ["tri", "vie"], "Russia": ["bud", "ser", "rum"]}
    at = position({"Austria": "A vie", "Russia": "A bud, A ser, A rum"}, centres, "W1901A")
    assert orders(bot, at, "Austria") == ["Build A tri"]


@pytest.mark.parametrize("bot", ["greedy", "recruit"])
def test_it_disbands_the_unit_that_is_farthest_from_the_war(bot):
    centres = {"Germany": ["mun"], "France": ["par"]}
    at = position({"Germany": "A mun, A syr", "France": "A bur"}, centres, "W1901A")
    assert orders(bot, at, "Germany") == ["Disband A syr"]


@pytest.mark.parametrize("bot", ["greedy", "recruit"])
def test_two_dislodged_units_do_not_retreat_to_one_province(bot):
    at = position({"Germany": "A bel, A mun", "France": "A bur, A pic, A boh, A tyr"}, {}, "S1901M")
    attacks = ["A pic - bel", "A bur S A pic - bel", "A boh - mun", "A tyr S A boh - mun"]
    after = played(bot, at.adjudicate({"France": attacks}).position, "Germany")
    assert sum(unit.power == "Germany" for unit in after.units) == 2


@each_level
def test_it_makes_the_moves_that_a_persons_orders_expect(bot):
    at = position({"England": "A yor, F nth"}, {}, "S1901M")
    assert orders(bot, at, "England", ["F nth C A yor - nwy"]) == ["A yor - nwy"]
    assert orders(bot, at, "England", ["A yor - bel"]) == ["F nth C A yor - bel"]
    assert orders(bot, at, "England", ["A yor S F nth - edi"]) == ["F nth - edi"]
    at = position({"England": "A york, F lond"}, {}, "S1161M", "crusadomacy")
    assert orders(bot, at, "England", ["A york - lond form"]) == ["F lond form"]
    assert orders(bot, at, "England", ["F lond form"]) == ["A york - lond form"]


@pytest.mark.parametrize("bot", [name for name in ROSTER if name != "random"])
def test_the_last_fleet_of_a_persons_convoy_carries_the_army(bot):
    units = {"England": "A lon, F ion", "France": "F eng, F mao, F wes, F tys", "Turkey": "A gre"}
    at = position(units, {"England": all_but("standard", "gre")}, "F1901M")
    assert orders(bot, at, "England", ["A lon - gre"]) == ["F ion C A lon - gre"]


@pytest.mark.parametrize("bot", ROSTER)
def test_it_finishes_a_draft_and_then_only_says_ready(bot):
    match = grognard.new_match("diplomacy", seed=1)
    match.play("france", "A par - gas")
    hint = match.hint("france", bot)
    assert "A par" not in [order[:5] for order in hint["action"].split("; ")]
    match.play("france", hint["action"])
    assert len(match.draft("france")) == 3
    assert "A par - gas" in match.draft("france")
    assert match.hint("france", bot)["action"] == "ready"


def test_its_reason_names_the_centres_that_it_goes_for():
    hint = grognard.new_match("diplomacy", seed=1).hint("turkey", "recruit")
    assert "A con - bul" in hint["action"]
    assert hint["reason"] == "Goes for Bulgaria."


GAMES = """
import grognard
from grognard.games.diplomacy.board import built_in

for name, last_year in ("standard", 1904), ("crusadomacy", 1164):
    seats = [power.lower() for power in built_in(name).powers]
    bots = dict(zip(seats, ["greedy", "regular", *["recruit"] * 5]))
    match = grognard.new_match("diplomacy", name, {"last_year": last_year}, 1, bots)
    match.advance()
    print(match.log(None))
"""


@pytest.mark.slow
def test_a_seed_gives_the_same_game_in_any_process():
    first, second = (
        subprocess.run(
            [sys.executable, "-c", GAMES],
            env={**os.environ, "PYTHONHASHSEED": hashing},
            capture_output=True,
            check=True,
        ).stdout
        for hashing in "12"
    )
    assert first == second
    assert b"1164" in first
