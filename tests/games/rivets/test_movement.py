"""Terrain, other units, flight, and entering complexes."""

import pytest

from tests.games.rivets.positions import position

MOVES = {"BB": 3, "JB": 4, "RB": 5, "LB": 6, "TB": 4, "DB": 6}


def furthest(match, name):
    distance = match.rules.setting.distance
    return max(distance(match.at(name), move[-4:]) for move in match.offered(f"move {name}"))


@pytest.mark.parametrize("kind", MOVES)
def test_a_unit_goes_as_far_as_its_move(kind):
    assert furthest(position("move", f"{kind}1 0300"), f"{kind}1") == MOVES[kind]


@pytest.mark.parametrize(("kind", "half"), [("BB", 2), ("JB", 2), ("RB", 3), ("DB", 3)])
def test_only_the_first_players_first_move_is_halved(kind, half):
    match = position("move", f"{kind}1 0300, {kind}21 1021", turn=1)
    assert furthest(match, f"{kind}1") == half
    assert furthest(match.until(1, "blue"), f"{kind}21") == MOVES[kind]
    assert furthest(match.until(2), f"{kind}1") == MOVES[kind]


@pytest.mark.parametrize(
    ("start", "to", "costs"),
    [
        ("0300", "0301", [1, 1, 1]),
        ("0100", "0101", [2, 2, 1]),
        ("0506", "0507", [2, 1, 1]),
        ("0309", "0310", [3, 1, 1]),
        ("0403", "0404", [None, None, 1]),
    ],
    ids=["clear", "forest", "marsh", "river", "crater"],
)
def test_terrain_costs_a_big_a_light_and_a_dive_bopper(start, to, costs):
    matches = {name: position("move", f"{name} {start}") for name in ("BB1", "LB1", "DB1")}
    assert [m.peek(f"move {name} {to}").get("cost") for name, m in matches.items()] == costs


def test_ground_units_pass_friends_but_not_enemies_and_there_are_no_zones_of_control():
    def cost(others):
        return position("move", f"JB1 0305, {others}").peek("move JB1 0307")["cost"]

    assert [cost("TB1 0306"), cost("TB21 0306"), cost("DB21 0306")] == [2, 3, 3]


def test_an_enemy_complex_bars_ground_units_and_dive_boppers_fly_over_all():
    match = position("move", "JB1 0718, DB1 0717")
    assert match.peek("move JB1 0720")["cost"] == 3
    assert position("move", "DB1 0717, BB21 0718").peek("move DB1 0720")["cost"] == 3
    for name in ("JB1", "DB1"):
        assert "cannot enter the blue complex" in match.refusal(f"move {name} 0719")


@pytest.mark.parametrize(
    ("order", "complaint"),
    [
        ("move JB1 0304", "only one unit"),
        ("move DB1 0305", "only one unit"),
        ("move JB1 0404", "crater"),
        ("move JB1 0305", "already at"),
        ("move JB1 1305", "move of 4"),
        ("move JB1 1405", "a hex on the map"),
        ("move JB21 1220", "no unit JB21"),
        ("attack JB21 with JB1", "move now"),
    ],
)
def test_a_bad_move_is_refused(order, complaint):
    assert complaint in position("move", "JB1 0305, DB1 0304, JB21 1221").refusal(order)


def test_a_unit_moves_once_and_a_move_can_be_taken_back():
    match = position("move", "JB1 0305").do("move JB1 0306")
    assert "already moved" in match.refusal("move JB1 0307")
    match.undo("red")
    assert match.do("move JB1 0308").at("JB1") == "0308"


def test_ones_own_complex_costs_one_and_holds_any_number():
    match = position("move", "JB1 0603, JB2 0602, DB1 0601")
    assert match.peek("move JB1 red")["cost"] == 1
    match.do("move JB1 red", "move DB1 red")
    assert match.state.afield() == {}


def test_a_group_goes_as_far_as_it_can_without_stacking():
    match = position("move", "BB1 0300, BB2 0301, LB1 0200, JB1 1300")
    match.do("send BB1 BB2 towards 0308")
    assert [match.at(name) for name in ("BB1", "BB2", "LB1")] == ["0303", "0304", "0200"]
    assert set(match.do("send all towards blue").reloaded().state.moved) == set(match.state.units)
    assert "any nearer" in match.refusal("send all towards blue")


def test_a_group_stops_in_a_complex_only_if_it_is_sent_there():
    for goal, inside in (("blue", 0), ("neutral", 2)):
        match = position("move", "JB1 0609, JB2 0709", "intermediate", neutral="red")
        match.do(f"send all towards {goal}")
        assert [match.at("JB1"), match.at("JB2")].count("0611") == inside


def test_a_ground_unit_takes_the_neutral_complex_and_stops_there():
    match = position("move", "LB1 0612, DB1 0613", "intermediate")
    assert "cannot enter" in match.refusal("move DB1 neutral")
    assert match.peek("move LB1 0610")["cost"] == 3
    assert match.do("move LB1 neutral").state.complexes["neutral"].side == "red"
    assert match.allows("move DB1 neutral")


def test_the_enemys_neutral_complex_is_taken_only_while_it_is_empty():
    held = position("move", "JB1 0612, TB21 0611", "intermediate", neutral="blue")
    assert "cannot enter" in held.refusal("move JB1 neutral")
    empty = position("move", "JB1 0612", "intermediate", neutral="blue").alter("neutral", points=4)
    site = empty.do("move JB1 neutral").state.complexes["neutral"]
    assert (site.side, site.points) == ("red", 0)
