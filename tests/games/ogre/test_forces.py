"""The figures of the units and the Ogres."""

from collections import Counter
from dataclasses import astuple

import pytest

import grognard
from grognard.games.ogre.state import code_of
from tests.games.ogre.positions import opening, position

DATA = opening().rules.setting.data


def test_the_defenders_attack_range_defence_moves_and_cost():
    assert {code: astuple(unit)[1:7] for code, unit in DATA.units.items()} == {
        "hvy": (4, 2, 3, 3, 0, 1),
        "msl": (3, 4, 2, 2, 0, 1),
        "gev": (2, 2, 2, 4, 3, 1),
        "hwz": (6, 8, 1, 0, 0, 2),
        "inf": (1, 1, 1, 2, 0, 0),
        "cp": (0, 0, 0, 0, 0, 0),
    }
    assert DATA.armour == ["hvy", "msl", "gev", "hwz"]


def test_the_weapons_attack_range_and_defence():
    assert {code: astuple(weapon)[1:4] for code, weapon in DATA.weapons.items()} == {
        "mb": (4, 3, 4),
        "sb": (3, 2, 3),
        "m": (6, 5, 3),
        "ap": (1, 1, 1),
    }


@pytest.mark.parametrize(
    ("mark", "weapons", "treads", "size", "ram_dice"),
    [
        ("I", {"mb": 1, "ap": 4}, 18, 5, 1),
        ("II", {"mb": 1, "sb": 2, "ap": 6}, 30, 6, 1),
        ("III", {"mb": 1, "sb": 4, "m": 2, "ap": 8}, 45, 7, 2),
        ("V", {"mb": 2, "sb": 6, "m": 6, "ap": 12}, 60, 8, 4),
    ],
)
def test_the_mark_option_chooses_the_attacking_ogre(mark, weapons, treads, size, ram_dice):
    ogre = opening(mark=mark).ogre
    assert Counter(map(code_of, ogre["weapons"])) == weapons
    assert ogre["treads"] == treads
    built = DATA.marks[mark]
    assert (built.move, built.size, built.ram_dice) == (3, size, ram_dice)


def test_an_unknown_mark_is_refused_with_the_choices():
    with pytest.raises(grognard.SetupError, match="I, II, III, V"):
        opening(mark="VI")


@pytest.mark.parametrize(
    ("mark", "speeds"),
    [
        ("III", {45: 3, 31: 3, 30: 2, 16: 2, 15: 1, 1: 1, 0: 0}),
        ("V", {60: 3, 41: 3, 40: 2, 21: 2, 20: 1, 1: 1, 0: 0}),
        ("I", {13: 3, 12: 2, 7: 2, 6: 1}),
    ],
)
def test_an_ogre_slows_as_it_loses_each_third_of_its_treads(mark, speeds):
    for treads, speed in speeds.items():
        reach = position(f"ogre 0822 treads {treads}", mark=mark).reach("OGRE")
        assert len([place for place in reach if place.startswith("08")]) == speed, treads


@pytest.mark.parametrize(
    ("scenario", "marks"),
    [
        ("basic", {"attacker": "III"}),
        ("advanced", {"attacker": "V"}),
        ("ogre-defending", {"attacker": "V", "defender": "III"}),
        ("duel", {"attacker": "III", "defender": "III"}),
    ],
)
def test_each_scenario_has_its_ogres(scenario, marks):
    ogres = opening(scenario).view(None)["ogres"]
    assert {seat: ogre["mark"] for seat, ogre in ogres.items()} == marks


def test_the_mark_option_changes_both_ogres_only_in_a_duel():
    assert opening("duel", mark="V").defending_ogre["mark"] == "V"
    assert opening("ogre-defending", mark="I").defending_ogre["mark"] == "III"
