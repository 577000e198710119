"""Variants that users write."""

import re

import pytest

import grognard
from grognard.engine.errors import SetupError
from grognard.engine.registry import find_game
from grognard.engine.scenario_file import find_scenario
from grognard.engine.scenario_file_writer import scenario_text

GAME = find_game("diplomacy")
# The example on the rules page, so that the page stays true.
(SMALL,) = re.findall(r"```toml\n(.*?)```", GAME.rules_page(), re.DOTALL)
CRUSADING = """
[rules]
army_fleets = true
garrisons = true
years_to_adopt_neutral = 1
victory_after_any_move = true
"""
THIRD_POWER = """
[powers.Mercia]
letter = "M"
homes = "tam"
units = ["A tam"]
"""


@pytest.fixture
def saved(tmp_path):
    def save(text, encoding="utf-8"):
        path = tmp_path / "mine.toml"
        path.write_bytes(text.encode(encoding))
        return path

    return save


def changed(old, new):
    assert old in SMALL
    return SMALL.replace(old, new, 1)


@pytest.mark.parametrize("name", GAME.scenarios)
def test_a_built_in_variant_is_written_out_and_loads_back_unchanged(saved, name):
    original = GAME.scenarios[name]
    assert find_scenario(GAME, saved(scenario_text(GAME, original))) == original


def test_an_edited_standard_game_keeps_its_picture_and_takes_the_edit(saved):
    text = scenario_text(GAME, GAME.scenarios["standard"]).replace('"A rom"', '"F rom"')
    match = grognard.new_match("diplomacy", saved(text))
    assert "F rom - tys" in match.actions("italy")


@pytest.mark.parametrize("more", ["", THIRD_POWER, CRUSADING])
@pytest.mark.parametrize("seed", range(3))
def test_a_new_variant_is_played_to_its_end(saved, more, seed):
    path = saved(SMALL + more)
    seats = grognard.new_match("diplomacy", path).seats
    match = grognard.new_match("diplomacy", path, seed=seed, bots=dict.fromkeys(seats, "random"))
    match.advance()
    scores = match.outcome.scores
    assert set(scores) == {"wessex", "east anglia", *["mercia"] * (more == THIRD_POWER)}
    assert all(scores[seat] == max(scores.values()) for seat in match.outcome.winners)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"lon tam"', '"Lon, TAM"'),
        ('"A win"', '"a  WIN"'),
        ('homes = "win"', 'Homes = "Win"'),
        ("win = {", "WIN = {"),
        ("victory = 3", 'victory = "3"'),
        ('"Tamworth"', "\u201cTamworth\u201d"),
        ("\n", "\r\n"),
    ],
)
def test_a_variant_may_be_typed_loosely(saved, old, new):
    tidy = grognard.new_match("diplomacy", saved(SMALL))
    loose = grognard.new_match("diplomacy", saved(changed(old, new), "utf-16"))
    assert [loose.actions(seat) for seat in loose.seats] == [tidy.actions(s) for s in tidy.seats]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("victory = 3", "victory = 9", "more than the map's 4 centres"),
        ("first_year = 800", "first_year = 0", "must be from 1 to 9000"),
        ('picture = ""', 'picture = "../mine"', "must be standard, crusadomacy"),
        ('picture = ""', 'picture = "standard"', "to have a diagram drawn"),
        ("Wessex", "Neutral", "'neutral', which is already taken"),
        ("Wessex", '"West  Saxons"', "with single spaces"),
        ('letter = "W"', 'letter = "E"', "'E', which is already taken"),
        ('homes = "win"', 'homes = "sea"', "'sea', not a centre"),
        ('homes = "win"', 'homes = "nor"', "'nor', which is already taken"),
        ('homes = "win"', 'homes = ["win"]', "must be text"),
        ('homes = "win"', 'homes = "win', "a closing quote is missing"),
        ('"A win"', '"F win"', "where a fleet cannot stand"),
        ('"A win"', '"A sea"', "where an army cannot stand"),
        ('"A win"', '"A nor"', "'nor', which is already taken"),
        ('"A win"', '"win"', "a unit is written like"),
        ('"lon tam"', '"lon tam xyz"', "'xyz', which is no province"),
        ('"lon tam"', '"lon tam win"', "names its own province"),
        ('"lon tam"', '"lon tam sea"', "where an army cannot stand"),
        ('"lon tam"', '"lon nor tam"', "names nor, but nor does not name win"),
        ('army = "lon tam"', 'march = "lon tam"', "has no field 'march'"),
        (', army = "lon tam"', "", "borders nothing"),
        ("win = {", "w = {", "two to eight small letters"),
        ('"Tamworth"', '"London"', "shares the name 'London'"),
        ("sea = true", "sea = true, centre = true", "is a sea"),
        ('fleet = "nor sea"', 'coasts = { xc = "nor sea" }', "nc, sc, ec or wc"),
        ('fleet = "nor sea"', 'coasts = { ec = "nor sea" }', "does not name lon/ec"),
        ('fleet = "nor sea"', 'fleet = "nor sea", coasts = { ec = "sea" }', "has coasts"),
    ],
)
def test_a_mistake_is_named_with_its_file_and_line(saved, old, new, message):
    line = SMALL[: SMALL.index(old)].count("\n") + 1
    with pytest.raises(SetupError, match=rf"mine\.toml, line {line}: .*{re.escape(message)}"):
        grognard.new_match("diplomacy", saved(changed(old, new)))


def test_a_missing_key_is_named(saved):
    with pytest.raises(SetupError, match=r"mine\.toml: victory: is missing"):
        grognard.new_match("diplomacy", saved(changed("victory = 3\n", "")))
