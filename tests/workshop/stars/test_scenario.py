"""WarpWar on real stars."""

import math
from dataclasses import replace
from itertools import combinations

import pytest

import grognard
from grognard.engine.registry import find_game
from grognard.engine.scenario_file import read_text
from grognard.workshop.stars import make_map
from grognard.workshop.stars.scenario import MOST_STARS, toml_text


def match_on(star_map, **more):
    scenario = read_text(find_game("warpwar"), toml_text(star_map), "stars.toml")
    return grognard.new_match("warpwar", scenario, seed=1, **more)


def board_of(star_map):
    return match_on(star_map).rules.setting.map


def test_the_suns_neighbourhood_is_played_to_its_end():
    match = match_on(make_map(), bots={"red": "greedy", "blue": "random"})
    assert {"Sun", "Sirius", "Alpha Centauri"} <= set(match.rules.setting.map.stars.values())
    match.advance()
    assert match.outcome.winners == ("red",)


@pytest.mark.parametrize(
    "options", [{}, {"radius": 4}, {"radius": 12}, {"centre": "Vega"}, {"frame": "equatorial"}]
)
def test_neither_end_is_nearer_to_the_other_or_easier_to_hold(options):
    board = board_of(make_map(**options))

    def distances(own, enemy):
        attack = sorted(sorted(board.steps(base)[other] for other in enemy) for base in own)
        return attack, sorted(board.steps(a)[b] for a, b in combinations(own, 2))

    north, south = board.bases.values()
    assert distances(north, south) == distances(south, north)
    assert min(board.steps(base)[other] for base in north for other in south) >= 6


def test_stars_keep_their_places_and_warplines_their_true_range():
    star_map = make_map(radius=4, jump=1.8)
    board, real = board_of(star_map), {each.name: each.position for each in star_map.systems}
    at = {name: board.hexes[place].centre() for place, name in board.stars.items()}
    assert at.keys() == real.keys()
    for a, b in combinations(real, 2):
        if abs(real[a][0] - real[b][0]) > 1.5:
            assert (at[a][0] < at[b][0]) == (real[a][0] < real[b][0])
        if abs(real[a][1] - real[b][1]) > 1.5:
            assert (at[a][1] > at[b][1]) == (real[a][1] < real[b][1])
    lines = [{board.stars[end] for end in line} for line in board.warplines]
    assert {"Tau Ceti", "YZ Ceti"} in lines
    assert all(math.dist(*(real[name] for name in line)) <= 1.8 for line in lines)


def test_a_crowded_map_keeps_its_brightest_stars_and_says_so():
    star_map = make_map(radius=9)
    stars = board_of(star_map).stars.values()
    assert len(stars) == MOST_STARS
    assert "Vega" in stars
    assert "Barnard's Star" not in stars
    assert f"the {MOST_STARS} brightest of {len(star_map.systems)}" in toml_text(star_map)


def test_too_few_stars_are_refused():
    with pytest.raises(grognard.GrognardError, match="needs 6 star systems"):
        toml_text(make_map(radius=1.5))


def test_any_names_and_stars_in_one_spot_still_make_a_board():
    names = ['"]\n[x', "Twin", "twin", "TWIN!", "\x1b[2J", "", "x" * 200, "<b>\u201cA\u201d"]
    star_map = make_map()
    systems = [star_map.systems[0]._replace(name=name) for name in names]
    board = board_of(replace(star_map, systems=tuple(systems)))
    assert len(board.stars) == len(names)
