import random
from itertools import combinations, product
from math import dist, inf, nan

import pytest

from grognard.engine.errors import GrognardError
from grognard.workshop.stars import jumps, make_map


@pytest.mark.parametrize(
    "options", [{}, {"classes": "fg,k"}, {"centre": "Vega", "radius": 20, "drop_above": 5}]
)
def test_every_row_is_on_the_map_or_counted(options):
    star_map = make_map(**options)
    assert len(star_map.stars) + sum(star_map.left_out.values()) == 3803
    assert all(dist(star.position, star_map.centre) <= star_map.radius for star in star_map.stars)


def test_the_members_of_a_system_share_a_point():
    sirius = next(system for system in make_map().systems if system.name == "Sirius")
    assert [star.name for star in sirius.stars] == ["Sirius A", "Sirius B"]
    assert sirius.position == sirius.primary.position


def test_companions_with_numbers_of_their_own_join_their_primaries():
    systems = make_map(radius=30).systems
    assert sum(s.id.startswith("NN") and len(s.stars) > 1 for s in systems) > 50


def test_light_years_and_parsecs_choose_the_same_stars():
    stars = make_map(radius=4).stars
    assert make_map(radius="13.04624 ly").stars == make_map(radius=13.04624, unit="ly").stars
    assert make_map(radius="4pc", unit="ly").stars == make_map(radius="13.04624ly").stars == stars


def test_classes_choose_stars():
    assert {star.class_letter for star in make_map(classes="GD").stars} == {"G", "D"}


@pytest.mark.parametrize("name", ["sirius", "GJ 244", "Gl244A", "Alpha CMa", "HD 48915"])
def test_the_centre_goes_by_any_of_its_names(name):
    star_map = make_map(centre=name, radius=1)
    assert (star_map.centre_name, star_map.stars[0].name) == ("Sirius", "Sirius A")


def test_the_centre_may_be_a_point():
    assert make_map(centre="-1.76, -1.91, -0.41", radius=0.1).systems[0].name == "Sirius"


def test_links_are_exactly_the_pairs_in_range():
    dice = random.Random(1)
    points = [tuple(dice.uniform(-4, 4) for _ in "xyz") for _ in range(250)]
    points += [*product((-1.0, 0.0, 1.0), repeat=3), points[0]]
    for jump in 0.01, 1, 2.5, 100:
        pairs = combinations(range(len(points)), 2)
        expected = [(a, b) for a, b in pairs if dist(points[a], points[b]) <= jump]
        assert sorted(link[:2] for link in jumps.links(points, jump)) == expected


def test_a_route_is_as_short_as_any():
    star_map = make_map(jump=2.5, route=("Sol", "tau ceti"))
    best = [0.0] + [inf] * len(star_map.systems)
    for _, (a, b, length) in product(star_map.systems, star_map.links):
        best[a], best[b] = min(best[a], best[b] + length), min(best[b], best[a] + length)
    route = star_map.route
    assert star_map.systems[route[-1].end].name == "Tau Ceti"
    assert [leg.start for leg in route] == [0, *(leg.end for leg in route[:-1])]
    assert sum(leg.length for leg in route) == pytest.approx(best[route[-1].end])


def test_a_route_may_start_from_a_sun_that_the_catalogue_lacks():
    sheet = b"name,x (pc),y,z,frame\nNear,1,0,0,galactic\nFar,2,0,0,galactic"
    star_map = make_map(sheet, jump=1, route=("Sun", "Far"))
    assert (len(star_map.stars), len(star_map.route)) == (2, 2)


@pytest.mark.parametrize(
    ("options", "why"),
    [
        ({"centre": "Sirrius"}, "Did you mean Sirius"),
        ({"centre": "1,2"}, "three coordinates"),
        ({"radius": 0}, "above zero"),
        ({"radius": nan}, "above zero"),
        ({"radius": "5 km"}, "pc or ly"),
        ({"jump": "1e-300"}, "above zero"),
        ({"frame": "ecliptic"}, "galactic, equatorial"),
        ({"classes": "G2"}, "letters"),
        ({"drop_above": nan}, "percentage"),
        ({"route": ("Sun", "Sirius")}, "--jump"),
        ({"route": ("Sun", "Vega"), "jump": 2}, "Vega is not on this map: outside the radius"),
        ({"route": ("Sun", "Sirius"), "jump": 1}, "No route"),
        ({"route": ("Sirius A", "Sirius B"), "jump": 1}, "one system"),
        ({"jump": 100, "max_links": 50}, "more than 50 jump links"),
    ],
)
def test_a_bad_option_is_named(options, why):
    with pytest.raises(GrognardError, match=why):
        make_map(**options)
