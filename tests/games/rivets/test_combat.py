"""Odds, results and retreats."""

import pytest

from tests.games.rivets.positions import position

# BB8 could still assault, which keeps the turn from ending by itself.
SPARE = "BB8 0718"


def fight(units, **house):
    return position("combat", f"{units}, {SPARE}", **house)


@pytest.mark.parametrize(
    ("attacker", "defender", "at", "odds"),
    [
        ("LB", "JB", "0301", None),
        ("RB", "BB", "0301", None),
        ("LB", "RB", "0301", "1-2"),
        ("JB", "BB", "0301", "1-2"),
        ("BB", "JB", "0301", "1-1"),
        ("BB", "RB", "0301", "2-1"),
        ("JB", "TB", "0301", "3-1"),
        ("DB", "LB", "0301", "4-1"),
        ("BB", "RB", "0101", "1-1"),
        ("JB", "BB", "0101", None),
        ("JB", "DB", "0301", "1-1"),
        ("JB", "DB", "0101", "1-1"),
    ],
)
def test_odds_round_down_and_forest_doubles_a_ground_defender(attacker, defender, at, odds):
    match = fight(f"{attacker}1 0201 >{defender}, {defender}21 {at}")
    answer = match.peek(f"attack {defender}21 with {attacker}1")
    assert answer.get("odds") == odds
    assert odds or "less than 1-2 is not allowed" in answer["text"]


@pytest.mark.parametrize(
    ("attacker", "defender", "results"),
    [
        ("LB", "RB", "AE AR AR NE NE DR"),
        ("RB", "RB", "AR AR NE DR DR DE"),
        ("RB", "LB", "AR NE DR DE DE DE"),
        ("JB", "LB", "NE DR DE DE DE DE"),
        ("BB", "LB", "DR DE DE DE DE DE"),
    ],
)
def test_every_roll_in_every_column(attacker, defender, results):
    ours, theirs = f"{attacker}1", f"{defender}21"
    for die, expected in enumerate(results.split(), 1):
        match = fight(f"{ours} 0306 >{defender}, {theirs} 0307")
        state = match.do(f"attack {theirs} with {ours}", dice=[die]).state
        routed = [rout.unit for rout in state.routs]
        happened = {
            "AE": ours not in state.units,
            "DE": theirs not in state.units,
            "AR": ours in routed,
            "DR": theirs in routed,
        }
        assert ([code for code, so in happened.items() if so] or ["NE"]) == [expected]


def test_neighbours_add_their_strengths_and_naming_one_twice_adds_nothing():
    match = fight("JB1 0306, DB1 0308 >JB, JB2 0305, JB21 0307")
    assert match.peek("attack JB21 with JB1 DB1")["odds"] == "3-1"
    assert match.peek("attack JB21 with JB1 JB1 0306")["odds"] == "1-1"
    assert "JB2 is not next to" in match.refusal("attack JB21 with JB1 JB2")


def test_a_preview_gives_the_chance_of_each_result():
    chances = fight("JB1 0306 >TB, TB21 0307").peek("attack TB21 with JB1")["chances"]
    expected = {"defender destroyed": 4 / 6, "defender retreats": 1 / 6, "no effect": 1 / 6}
    assert chances == pytest.approx(expected)


def test_a_unit_attacks_once_a_turn_and_is_attacked_once():
    match = fight("JB1 0306, JB2 0308, JB21 0307, JB22 0305").do("attack JB21 JB1", dice=[3])
    assert "already attacked" in match.refusal("attack JB22 with JB1")
    assert "already been attacked" in match.refusal("attack JB21 with JB2")
    assert "Movement is over" in match.refusal("move JB2 0309")
    assert match.until(3).do("end").allows("attack JB21 with JB1")


def test_units_inside_a_complex_neither_attack_nor_are_attacked():
    match = fight("JB1 0602, JB21 0603, JB2 0720, JB22 0719")
    assert "from inside" in match.refusal("attack JB21 with JB1")
    assert "is inside" in match.refusal("attack JB22 with JB2")


def test_an_attacker_eliminated_is_the_weakest_and_nobody_advances():
    units = "TB1 0308, RB1 0306 >BB, BB21 0307"
    match = fight(units).do("attack BB21 with TB1 RB1", dice=[1])
    assert (match.at("TB1"), match.at("RB1"), match.state.lost["red"]) == (None, "0306", 1)
    match = fight("BB1 0306, BB21 0307").do("attack BB21 with BB1", dice=[6])
    assert (match.at("BB1"), match.at("BB21")) == ("0306", None)


def test_the_defender_chooses_a_retreat_away_from_the_first_attacker_named():
    match = fight("RB1 0306 >JB, TB1 0207, JB21 0307").do("attack JB21 with RB1 TB1", dice=[4])
    assert match.to_move == ("blue",)
    assert {move[-4:] for move in match.offered("")} == {"0208", "0308", "0408"}
    assert "must retreat now" in match.refusal("retreat JB21 0407")
    assert "retreat first" in match.refusal("end")
    match.do("retreat JB21 0408")
    assert (match.at("JB21"), match.to_move, match.phase) == ("0408", ("red",), "combat")


def test_all_the_attackers_retreat():
    match = fight("RB1 0306 >JB, TB1 0207, JB21 0307").do("attack JB21 with RB1 TB1", dice=[1])
    match.do("retreat RB1 0305", "retreat TB1 0106")
    assert (match.at("RB1"), match.at("TB1"), match.phase) == ("0305", "0106", "combat")


@pytest.mark.parametrize(
    ("units", "refuge"),
    [
        ("JB1 0402, JB21 0403, TB21 0303", "0503"),
        ("JB1 0402, JB21 0403, TB21 0303, TB1 0503", None),
        ("JB1 0402 >DB, DB21 0403, TB21 0303, TB1 0503", "0404"),
        ("JB1 0604, JB21 0603, TB21 0502, TB1 0702", None),
        ("JB1 0001, JB21 0000", None),
    ],
    ids=["one hex", "crater", "flying to a crater", "complex", "edge"],
)
def test_a_forced_retreat_is_made_at_once_and_an_impossible_one_kills(units, refuge):
    name = units.split(", ")[1][:4]
    match = fight(units).do(f"attack {name} with JB1", dice=[4])
    assert (match.at(name), match.phase) == (refuge, "combat")


def test_a_loss_costs_its_home_complex_integrity_but_never_the_last_point():
    for before, after in ((24, 18), (2, 1), (1, 1)):
        match = fight("JB1 0306, JB21 0307", backlash=2).alter("blue", integrity=before)
        assert match.do("attack JB21 with JB1", dice=[6]).integrity("blue") == after
        assert not match.outcome
