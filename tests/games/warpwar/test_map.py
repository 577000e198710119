"""The printed star map, and moving on it."""

import re

import pytest

from tests.games.warpwar.positions import opening, position

MAP = opening("advanced").rules.setting.map
STARS = dict(
    re.findall(
        r"(\w+) (\d{4})",
        """Mosul 0307 Ur 0606 Larsu 0804 Nineveh 2125 Babylon 2223 Ugarit 2622 Sippur 0611
        Erech 0710 Byblos 0813 Calah 0908 Adab 1011 Ubaid 1014 Susa 1207 Nippur 1310 Khafa 1313
        Mari 1415 Samarra 1419 Lagash 1614 Elam 1616 Isin 1622 Assur 1712 Umma 1719 Jarmo 1814
        Girsu 1817 Sumer 1922 Akkad 2020 Kish 2118 Eridu 2318""",
    )
)
WARPLINES = """Mosul-Sippur Ur-Erech Larsu-Susa Erech-Adab Byblos-Adab Adab-Khafa Calah-Nippur
    Susa-Nippur Nippur-Lagash Nippur-Assur Lagash-Assur Lagash-Elam Ubaid-Mari Ubaid-Samarra
    Mari-Umma Samarra-Umma Umma-Girsu Umma-Sumer Sumer-Babylon Isin-Nineveh Jarmo-Kish Akkad-Kish
    Kish-Eridu Eridu-Ugarit"""


def test_the_map_has_322_hexes_each_with_the_neighbours_that_its_number_gives():
    pairs = {(a, b) for a in range(40) for b in range(40) if abs(a - b) <= 7 and 8 <= a + b <= 50}
    steps = [(1, 0), (0, 1), (1, 1), (-1, 0), (0, -1), (-1, -1)]
    assert len(MAP.hexes) == 322
    assert {place: set(near) for place, near in MAP.neighbours.items()} == {
        f"{a:02}{b:02}": {f"{a + x:02}{b + y:02}" for x, y in steps if (a + x, b + y) in pairs}
        for a, b in pairs
    }


def test_the_28_stars_the_24_warplines_and_the_bases():
    assert {name: place for place, name in MAP.stars.items()} == STARS
    assert (len(MAP.stars), len(MAP.warplines)) == (28, 24)
    assert {frozenset(map(MAP.called, line)) for line in MAP.warplines} == {
        frozenset(line.split("-")) for line in WARPLINES.split()
    }
    assert {end: set(map(MAP.called, bases)) for end, bases in MAP.bases.items()} == {
        "north": {"Mosul", "Ur", "Larsu"},
        "south": {"Nineveh", "Babylon", "Ugarit"},
    }


@pytest.mark.parametrize(
    ("base", "points"), [("Mosul", [10, 9, 13]), ("Ur", [10, 8, 10]), ("Larsu", [11, 9, 8])]
)
def test_the_distances_between_the_bases(base, points):
    steps = MAP.steps(STARS[base])
    assert [steps[STARS[name]] for name in ("Nineveh", "Babylon", "Ugarit")] == points


def test_the_rulebooks_move_takes_five_points():
    match = position("RW1 PD5 at 1720")
    match.do("move RW1 Umma", "move RW1 Girsu", "move RW1 Kish")
    assert (match.at("RW1"), match.state.moved["RW1"]) == ("Kish", 5)
    assert "0 left" in match.refusal("move RW1 Eridu")


def test_movement_points_are_the_power_that_is_left_and_come_back_each_turn():
    match = position("RW1 PD1 of PD9 at Ur, BW1 PD1", scenario="basic")
    assert "has 1 left" in match.refusal("move RW1 Adab")
    assert match.do("move RW1 Erech", "end", "end", "move RW1 Adab").at("RW1") == "Adab"


def test_a_warpline_cannot_be_joined_or_left_midway():
    assert not position("RW1 PD1 at 0608").allows("move RW1 Erech")
    assert not position("RW1 PD1 at Ur").allows("move RW1 0608")


def test_moving_costs_no_power_in_combat():
    match = position("RW1 PD1 at Mari, BW1 PD1").do("move RW1 Umma", "end")
    assert match.allows("RW1 attack drive 1")


def test_a_ship_stops_at_an_enemy_star_and_cannot_pass_through_it():
    assert position("RW1 PD2 at Mari").allows("move RW1 Sumer")
    assert "get round" in position("RW1 PD2 at Mari, BS1 PD1").refusal("move RW1 Sumer")
    match = position("RW1 PD9 at Mari, BS1 PD1").do("move RW1 Umma")
    assert "must fight" in match.refusal("move RW1 Sumer")


def test_space_neither_blocks_nor_has_battles():
    match = position("RW1 PD2 at 1720, RW2 PD1 at 1720, BW1 PD1 at 1721")
    match.do("move RW1+RW2 1721", "move RW1 1722", "end")
    assert (match.turn, match.at("RW2")) == ("Turn 2, blue", "1721")


def test_ships_that_move_together_share_a_hex_and_keep_to_the_slowest():
    match = position("RW1 PD9, RW2 PD1, RW3 PD9 at Ur")
    assert "RW2 has 1 left" in match.refusal("move RW1+RW2 Babylon")
    assert "same hex" in match.refusal("move RW1+RW3 Mari")


def test_no_ship_enters_an_enemy_base_in_the_first_turn():
    assert "first turn" in position("RW1 PD20", turn=1).refusal("move RW1 Nineveh")
    assert position("RW1 PD20", turn=2).allows("move RW1 Nineveh")
    assert position("RW1 PD20", turn=1, scenario="basic").allows("move RW1 Nineveh")


def test_loading_and_dropping_each_take_a_movement_point():
    match = position("RW1 PD3 SR1, RS1 PD9").do("load RS1 on RW1", "move RW1 Mari", "drop RS1")
    assert match.at("RS1") == "Mari"
    assert "none left" in match.refusal("load RS1 on RW1")


@pytest.mark.parametrize(
    ("order", "reason"),
    [
        ("move RS2 Mari", "systemship"),
        ("drop RS1", "only at a star"),
        ("drop RS2", "not being carried"),
        ("load RS2 on RW2", "no empty rack"),
        ("load RS2 on RW1", "not in the same hex"),
        ("load RW2 on RW1", "only systemships"),
    ],
)
def test_a_systemship_travels_only_on_a_rack_from_star_to_star(order, reason):
    ships = "RW1 PD9 SR2 at 1720, RW2 PD9, RS1 PD1 on RW1, RS2 PD9"
    assert reason in position(ships).refusal(order)


def test_after_the_battles_systemships_are_loaded_swapped_and_dropped_for_nothing():
    match = position("RW1 SR1, RW2 SR1, RS1 PD1").do("end")
    assert not match.allows("move RW1 Mari")
    assert match.do("load RS1 on RW1", "load RS1 on RW2").at("RS1") == "RW2"
    assert match.do("drop RS1").at("RS1") == "Umma"
