"""The designer's figures, and choosing a force in secret."""

import pytest

import grognard
from grognard.games.rivets.data import KINDS
from grognard.games.rivets.game import GAME
from tests.games.rivets.positions import opening


def setting_of(scenario):
    return grognard.new_match("rivets", scenario).rules.setting


def begun(match, *dice):
    return match.do("ready", "ready", dice=dice)


def force(match, seat="red"):
    return {name: unit["at"] for name, unit in match.view(seat)["units"].items()}


@pytest.mark.parametrize("scenario", GAME.scenarios)
def test_the_boppers_are_the_designers(scenario):
    boppers = setting_of(scenario).data.boppers
    assert {kind: (b.strength, b.move, b.counters) for kind, b in boppers.items()} == {
        "BB": (5, 3, 8),
        "JB": (3, 4, 8),
        "RB": (2, 5, 8),
        "LB": (1, 6, 10),
        "TB": (1, 4, 8),
        "DB": (6, 6, 2),
    }


def test_the_scenarios_are_the_designers():
    found = {name: setting_of(name).data for name in GAME.scenarios}
    assert {
        name: (d.points, d.home, d.dive_boppers, d.neutral, d.build_from)
        for name, d in found.items()
    } == {
        "learning": (30, "inferior", False, False, 5),
        "basic": (36, "inferior", True, False, 5),
        "intermediate": (48, "inferior", True, True, 5),
        "advanced": (60, "superior", True, True, 10),
    }


def test_the_map_is_the_same_from_either_end():
    setting = setting_of("advanced")
    red, blue = setting.homes.values()
    assert len(setting.terrain) == 14 * 22
    for at, ground in setting.terrain.items():
        assert setting.terrain[f"{13 - int(at[:2]):02}{21 - int(at[2:]):02}"] == ground
    assert setting.distance(red, blue) == 18
    for at in setting.data.map.neutral:
        assert setting.distance(red, at) == setting.distance(blue, at)


@pytest.mark.parametrize(
    ("scenario", "order", "complaint"),
    [
        ("basic", "muster 7 BB 2 LB", "from 1 to 36 points, not 37"),
        ("basic", "muster 9 JB", "at most 8 Jack Boppers"),
        ("basic", "muster 5 JB 4 JB", "at most 8 Jack Boppers"),
        ("basic", "muster 3 DB", "at most 2 Dive Boppers"),
        ("basic", "muster 0 BB", "at least one"),
        ("basic", "force Nobody", "Choose Plain or Heavy metal"),
        ("basic", "program TB against BB", "need no program"),
        ("basic", "place JB1 0605", "within 2 hexes"),
        ("basic", "place JB21 0603", "not in your force"),
        ("basic", "move JB1 0605", "Prepare your force"),
        ("learning", "muster 1 DB", "at most 0 Dive Boppers"),
        ("learning", "program BB against DB", "no Dive Boppers"),
    ],
)
def test_a_bad_preparation_is_refused(scenario, order, complaint):
    assert complaint in opening(scenario).refusal(order)


def test_a_force_may_spend_all_its_points_or_fewer():
    assert opening().peek("muster 7 BB 1 LB")["cost"] == 36
    assert begun(opening().do("muster 1 TB"), 1).state.army("red")[0].id == "TB1"


def test_a_side_with_no_orders_takes_the_first_ready_made_force():
    state = begun(opening(), 1).state
    assert list(state.units) == ["JB1", "JB2", "JB21", "JB22", "TB1", "TB21"]
    assert state.programs["blue"]["JB"] == "LB"


def test_a_large_force_fills_the_zone_and_the_rest_start_inside():
    match = opening("advanced").do("muster 8 RB 10 LB 8 TB")
    steps = [match.rules.setting.distance("0602", at) for at in force(match).values()]
    assert [steps.count(n) for n in range(3)] == [8, 6, 12]


@pytest.mark.parametrize("scenario", GAME.scenarios)
def test_every_ready_made_force_stands_alike_for_both_sides(scenario):
    for each in setting_of(scenario).data.forces:
        match = grognard.new_match("rivets", scenario)
        for seat in match.seats:
            match.play(seat, f"force {each.name}")
        red, blue = (
            sorted((name[:2], int(at[:2]), int(at[2:])) for name, at in force(match, seat).items())
            for seat in match.seats
        )
        assert red == sorted((kind, 13 - column, 21 - row) for kind, column, row in blue)


def test_placing_a_unit_on_another_swaps_them_and_any_number_may_start_inside():
    match = opening().do("place JB1 0600", "place JB2 0601", "place JB1 0601")
    assert (force(match)["JB1"], force(match)["JB2"]) == ("0601", "0600")
    match.do("place JB1 0602", "place JB2 0602")
    assert force(match)["JB1"] == force(match)["JB2"] == "0602"


def test_repeating_a_placing_does_not_undo_an_earlier_swap():
    match = opening()
    first, second = force(match)["JB1"], force(match)["JB2"]
    match.do(f"place JB1 {second}", "place JB1 0600", f"place JB1 {second}")
    assert (force(match)["JB1"], force(match)["JB2"]) == (second, first)


def test_changing_a_ready_made_force_keeps_its_programs_and_the_players():
    match = opening().do("force heavy metal", "program LB JB", "muster 2 BB 4 LB")
    assert len(force(match)) == 6
    programs = match.view("red")["programs"]["red"]
    assert (programs["BB"], programs["LB"]) == ("RB", "JB")


def test_nothing_of_a_force_is_known_until_both_sides_are_ready():
    plain, busy = opening().do("ready"), opening()
    busy.do("muster 2 DB 3 RB", "program DB BB", "place RB1 0600", "ready")
    for seat in ("blue", None):
        assert busy.known_to(seat) == plain.known_to(seat)
    assert busy.actions("blue") == plain.actions("blue")
    assert force(busy, None) == {}
    busy.do("ready", dice=[1])
    assert force(busy, "blue")["RB1"] == "0600"
    assert "Red fields 3 Rocket Boppers and 2 Dive Boppers." in busy.told("blue")
    assert busy.view("blue")["programs"]["red"] == {}


@pytest.mark.parametrize(("die", "site", "first"), [(1, "0611", "red"), (2, "0710", "blue")])
def test_dice_place_the_neutral_complex_and_choose_the_first_player(die, site, first):
    match = begun(opening("intermediate"), die, die)
    neutral = match.state.complexes["neutral"]
    assert (neutral.at, neutral.side, match.to_move) == (site, "", (first,))
    assert "neutral" not in begun(opening(), die).state.complexes


def test_only_the_learning_scenario_lacks_a_type():
    assert setting_of("basic").kinds == KINDS
    assert set(KINDS) - set(setting_of("learning").kinds) == {"DB"}
