"""Hex geometry, against distances measured between centres on the page."""

import math
from itertools import product

import pytest

from grognard.kit.hexes import (
    ColumnRow,
    Diagonals,
    Direction,
    Hex,
    HexMap,
    cheapest_routes,
    flood,
    routes,
)

SQUARE = list(product(range(1, 11), repeat=2))


def on_the_page(column, row, low):
    """Worked out with a ruler, owing nothing to axial coordinates. Neighbours are 1 apart."""
    is_low = column % 2 == (low == "odd")
    return complex(column * math.sqrt(3) / 2, row + is_low / 2)


def ten_by_ten(low):
    numbering = ColumnRow(low)
    grid = HexMap([numbering.at(*spot) for spot in SQUARE], numbering)
    return grid, {f"{c:02}{r:02}": on_the_page(c, r, low) for c, r in SQUARE}


@pytest.mark.parametrize("low", ["odd", "even"])
def test_neighbours_are_the_hexes_one_unit_away_and_faces_match_their_bearings(low):
    grid, centres = ten_by_ten(low)
    touching = [
        (a, b)
        for a, b in product(centres, repeat=2)
        if math.isclose(abs(centres[a] - centres[b]), 1)
    ]
    assert len(touching) == 522
    assert set(touching) == {(a, b) for a in centres for b in grid.neighbours[a]}
    for a, b in touching:
        step = centres[b] - centres[a]
        face = round(math.degrees(math.atan2(step.real, -step.imag)) / 60) % 6
        assert grid.direction(a, b) is list(Direction)[face]
        assert grid.direction(b, a) is grid.direction(a, b).opposite


@pytest.mark.parametrize("low", ["odd", "even"])
def test_distance_is_the_fewest_steps_between_touching_hexes(low):
    grid, centres = ten_by_ten(low)
    links = {a: [b for b in centres if 0 < abs(centres[a] - centres[b]) < 1.01] for a in centres}
    for name in centres:
        assert grid.ranges(name) == flood(links, [name])


def test_the_hexes_that_the_published_adjacency_routine_gets_wrong():
    grid, _ = ten_by_ten("even")
    assert grid.neighbours["0303"] == ("0302", "0402", "0403", "0304", "0203", "0202")
    assert grid.ranges("0303")["0404"] == grid.ranges("0404")["0303"] == 2


@pytest.mark.parametrize("low", ["odd", "even"])
def test_the_published_routine_is_right_once_high_columns_add_a_row(low):
    grid, centres = ten_by_ten(low)
    faces = dict(zip([(0, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0)], Direction, strict=True))
    missed = turned = invented = 0
    for a, b in product(centres, repeat=2):
        dx, dy = int(b[:2]) - int(a[:2]), int(b[2:]) - int(a[2:])
        is_high = int(a[:2]) % 2 != (low == "odd")
        true = grid.direction(a, b) if b in grid.neighbours[a] else None
        assert faces.get((dx, dy + (is_high and dx != 0))) is true
        if (printed := faces.get((dx, dy))) is not true:
            missed += not printed
            invented += not true
            turned += bool(printed and true)
    assert (missed, turned, invented) == (81, 90, 81)


@pytest.mark.parametrize("low", ["odd", "even"])
def test_both_numberings_name_every_hex_once(low):
    places = list(ten_by_ten(low)[0].hexes.values())
    for numbering in (ColumnRow(low), Diagonals.covering(places)):
        assert [numbering.find(numbering.name(place)) for place in places] == places


def test_a_route_may_end_in_a_stop_but_not_pass_it():
    corridor = {"a": "b", "b": "ac", "c": "bd", "d": "c"}
    assert routes(corridor, "a", 3, stops="ac") == {"b": ("b",), "c": ("b", "c")}
    assert routes(corridor, "a", 1) == {"b": ("b",)}


def test_a_line_of_sight_names_the_hexes_that_it_crosses_and_the_edges_that_it_follows():
    start = Hex(3, 4)
    assert start.sight_line(Hex(3, 5)) == []
    assert start.sight_line(Hex(3, 7)) == [{Hex(3, 5)}, {Hex(3, 6)}]
    assert start.sight_line(Hex(5, 3)) == [{Hex(4, 3), Hex(4, 4)}]
    around = [Hex(q, r) for q in range(-3, 10) for r in range(-2, 11)]
    for end in (Hex(7, 5), Hex(0, 9), Hex(8, 0), Hex(6, 5)):
        one, other = complex(*start.centre()), complex(*end.centre())
        points = [one + (other - one) * (n + 0.37) / 200 for n in range(199)]
        nearest = [min(around, key=lambda h: abs(complex(*h.centre()) - p)) for p in points]
        assert start.sight_line(end) == [{each} for each in list(dict.fromkeys(nearest))[1:-1]]


def test_the_cheapest_route_goes_round_what_is_dear_and_never_through_what_is_barred():
    links = {"a": "bcx", "b": "ae", "c": "ad", "d": "ce", "e": "bdf", "f": "e", "x": "af"}
    costs = {"b": 3, "x": None}
    found = cheapest_routes(links, "a", 3, lambda place: costs.get(place, 1))
    assert found["e"] == (3, ("c", "d", "e"))
    assert {place: route.cost for place, route in found.items()} == {"b": 3, "c": 1, "d": 2, "e": 3}
