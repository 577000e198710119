"""Eldon's stand: its turns, its end, the verdicts and the best scores."""

import pytest

import grognard
from grognard.games.warpwar import scores
from grognard.games.warpwar.game import GAME
from tests.games.warpwar.positions import opening, siege

NO_KCHUL = {"computer.start": []} | {
    f"computer.chart.{one}{two}": {"ships": []} for one in range(1, 7) for two in range(1, 7)
}


def beaten(turn, **options):
    return siege("", turn, alone=True, **options).round()


def test_four_battle_turns_follow_each_strategic_turn_and_eldon_saves_his_points():
    match, seen = opening("eldon", changes=NO_KCHUL), []
    assert match.points == 50
    match.do("buy guns 5")
    for _ in range(11):
        seen.append(f"{match.turn}: {match.points}")
        match.do("end") if match.phase == "build" else match.round()
    assert seen == [
        "Strategic turn 1: 40",
        *(f"Battle turn {n}: 40" for n in range(1, 5)),
        "Strategic turn 2: 65",
        *(f"Battle turn {n}: 65" for n in range(5, 9)),
        "Strategic turn 3: 90",
    ]


def test_every_ship_is_a_systemship_with_power_and_there_is_no_map():
    match = opening("eldon")
    assert "systemship" in match.refusal("build warpship pd 5")
    assert "no power" in match.refusal("build beam 5")
    assert "no map" in match.refusal("build pd 5 at Ur")
    assert "cannot retreat" in match.do("build pd 5", "end").refusal("E1 retreat")


def test_building_and_fighting_keep_to_their_own_turns():
    match = opening("eldon").do("build pd 5", "buy guns 1")
    assert not any(map(match.allows, ["E1 attack d1", "guns 1 at K1"]))
    assert not match.do("end").allows("buy guns 1")


def test_later_eldon_repairs_and_buys_defences_but_builds_no_ship():
    match = siege("E1 PD1 T1 of PD5 T1 M6", 4, alone=True).round()
    assert "first allotment" in match.refusal("build pd 1")
    assert "first allotment" in match.refusal("muster Fortress")
    assert match.do("repair E1", "buy guns 2").points == 25 - 6 - 4


@pytest.mark.parametrize(("turn", "levels"), [(12, (2,)), (16, (1, 1))])
def test_tech_level_1_comes_after_battle_turn_16_and_only_to_what_is_new(turn, levels):
    match = siege("E1 PD1 B1", turn, alone=True, hidden=1, missiles=1).round()
    state = match.do("buy guns 1 missiles 1").state
    assert (state.ground.hidden, state.ground.missiles) == (levels, levels)
    assert state.ships["E1"].tech == 0


@pytest.mark.parametrize(
    ("ship", "guns", "is_beaten"),
    [
        ("", 0, True),
        ("", 1, False),
        ("E1 PD9 S9", 0, True),
        ("E1 PD9 T2", 0, True),
        ("E1 PD9 M3 of PD9 T1 M3", 0, True),
        ("E1 B9", 0, True),
        ("E1 PD1 B1", 0, False),
        ("E1 PD1 T1 of PD1 T1 M3", 0, False),
    ],
)
def test_eldon_is_beaten_with_no_gun_and_no_firepower_whatever_missiles_remain(
    ship, guns, is_beaten
):
    assert bool(siege(ship, hidden=guns, missiles=50).round().state.stands) == is_beaten


def test_the_turn_in_which_he_falls_counts_even_if_the_kchul_fall_too():
    match = siege("E1 PD1 B1, K1 PD1 B1", 7, alone=True).round("E1 attack b1", dice=[1, 1, 1])
    assert (match.state.ships, match.outcome.scores) == ({}, {"eldon": 7})


def test_three_rounds_without_damage_end_nothing_here():
    match = siege("E1 PD9 B1, K1 PD9").round("E1 dodge").round().round()
    assert (match.turn, len(match.state.ships)) == ("Game 1: battle turn 4", 2)


@pytest.mark.parametrize(
    ("first", "last", "level"),
    [
        (1, 8, "strategic Kchul victory"),
        (9, 12, "decisive Kchul victory"),
        (13, 16, "tactical Kchul victory"),
        (17, 20, "moral victory"),
        (21, 24, "computer annoyed"),
        (25, 28, "record equalled"),
        (29, 40, "computer faulty"),
    ],
)
def test_the_seven_verdicts(first, last, level):
    for turn in (first, last):
        outcome = beaten(turn).outcome
        assert (outcome.level, outcome.scores) == (level, {"eldon": turn})
        assert (outcome.winners, outcome.drawn) == (("eldon",) * (turn >= 17), False)


@pytest.mark.parametrize(("limit", "level"), [(40, "computer faulty"), (10, "decisive")])
def test_the_turn_limit_ends_a_stand_that_is_not_beaten(limit, level):
    match = siege("", limit - 1, alone=True, hidden=1, last_turn=limit).round()
    assert not match.outcome
    assert match.round().outcome.scores == {"eldon": limit}
    assert level in match.outcome.level


def shelved(shelf, match):
    return GAME.shelve(shelf, match.terms, "eldon", match.outcome)


def best(shelf, **options):
    options = {"escalation": False, "last_turn": 40} | options
    return scores.best(
        grognard.new_match("warpwar", "eldon", options, shelf=shelf).terms.from_shelf
    )


def test_the_shelf_keeps_the_five_best_scores_under_each_set_of_options():
    shelf = {"designs": ["kept"]}
    for turn in (9, 30, 2, 17, 17, 12):
        shelf = shelved(shelf, beaten(turn))
    shelf = shelved(shelf, beaten(5, escalation=True))
    assert (best(shelf), best(shelf, escalation=True)) == ((30, 17, 17, 12, 9), (5,))
    assert (best(shelf, ramming=True), shelf["designs"]) == ((), ["kept"])


def test_a_resignation_leaves_no_score():
    match = opening("eldon")
    match.resign("eldon")
    assert best(shelved({}, match)) == ()


@pytest.mark.parametrize("junk", [None, 7, "x", [0], ["9"], {"a": 1}])
def test_a_damaged_shelf_costs_only_its_scores(junk):
    (heading,) = shelved({}, beaten(3))["best"]
    for shelf in ({"best": junk}, {"best": {heading: junk}}):
        assert (best(shelf), best(shelved(shelf, beaten(9)))) == ((), (9,))
