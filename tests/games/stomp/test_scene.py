"""The table, and the rules page."""

import re
from itertools import product

import pytest

from grognard.games.stomp.game import GAME
from grognard.kit import scene_text, svg
from grognard.kit.table_game import scene_of
from tests.games.stomp.positions import opening, position


def clicked(match, verb):
    """Every action of a kind that some path of clicks makes, with its tone."""
    return {
        choice.action.format(*spots): choice.tone
        for choice in scene_of(match, match.to_move[0]).choices
        if choice.action.startswith(verb)
        for spots in product(*choice.path)
    }


@pytest.mark.parametrize("pinned", [[], ["left heel", "right toe"], ["left heel", "left toe"]])
def test_every_step_can_be_clicked_and_those_that_crush_are_marked(pinned):
    match = position("stomp", "1 J7", pinned=pinned)
    steps = clicked(match, "step")
    assert steps.keys() == set(match.offered("step"))
    assert all((tone == "strike") == ("J7" in step) for step, tone in steps.items())


@pytest.mark.parametrize("verb", ["move", "throw", "attack", "escape", "drop"])
def test_all_that_the_elves_may_do_can_be_clicked(verb):
    works = {"tunnels": {"A1"}, "entrances": {"A1"}, "walls": {"A1": 6}}
    match = position("march", "1 H11, 7 J7 rope, 13 A2", "camp-1999", **works)
    assert clicked(match, verb).keys() == set(match.offered(verb)) != set()


def test_the_text_map_shows_both_halves_of_each_foot_and_their_spears():
    match = position("stomp", "7 G7 rope", pinned=["left toe"])
    signs = scene_text.map_text(scene_of(match, "giant")).split()
    assert {"Lh", "Lt!", "Rh", "Rt", "#7@", "H4^", "~~~"} <= set(signs)


def test_no_figure_on_the_text_map_can_be_mistaken_for_a_hex():
    match = position("march", "13 A1 below", "camp-1999", tunnels={"A1"}, entrances={"A1"})
    signs = scene_text.map_text(scene_of(match, "elves")).split()
    assert {"*1", "#7", "&14", "(13)"} <= set(signs)
    assert len(set(signs)) == len(signs) - signs.count("~~~") + 1


def test_each_dodge_has_a_button_for_the_terminals_menu():
    match = position("stomp", "1 J8").do("club J8")
    buttons = {choice.action for choice in scene_of(match, "elves").choices if choice.button}
    assert buttons == set(match.offered("dodge")) != set()


@pytest.mark.parametrize("fingers", [2, 6])
def test_there_is_a_button_for_every_number_of_fingers(fingers):
    match = position("march", "1 G9", options={"spear_fingers": fingers}).do("end")
    assert clicked(match, "show").keys() == {f"show {n + 1}" for n in range(fingers)}


def test_the_cover_shows_a_pinned_heel():
    assert "ink-pennant" in svg.picture(GAME.cover(), standalone=False)


def test_the_rules_page_gives_each_scenarios_numbers():
    page = GAME.rules_page()
    for scenario in GAME.scenarios.values():
        fingers, turns = scenario.data["fingers"]["spear"], scenario.data["victory"]["last_turn"]
        assert f"| {scenario.title} | {fingers} | {turns} |" in page
    data = GAME.scenarios["camp-1999"].data
    assert f"the range is {data['lasers']['range']} hexes" in page
    assert f"by crushing {data['victory']['crushed']} elves" in page
    assert f"moves up to {data['giant']['stride']} hexes" in page
    assert f"more than {data['giant']['straddle']} hexes apart" in page
    assert f"within {data['giant']['club_reach']} hexes" in page


def test_the_rules_pages_actions_are_written_as_the_referee_writes_them():
    match = opening()
    examples = re.findall(r"^\| `(.+?)` \|", GAME.rules_page(), re.M)
    assert len(examples) == 18
    for text in examples:
        table = opening("prison-camp") if "DWARF" in text else match
        action = table.rules.parse(table.rules.view(table.state, "elves"), text)
        assert str(action) == text or text.startswith("send all")
