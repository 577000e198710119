"""What people type, and what files may hold."""

import copy
import random
from dataclasses import replace

import pytest

from grognard.engine.errors import DataError
from grognard.kit import svg
from grognard.kit.table_game import scene_of
from tests.games.stomp.positions import Table, opening, position


@pytest.mark.parametrize(
    ("phase", "typed", "meant"),
    [
        ("stomp", "Stomp left foot to g8, g7.", "step left G8 G7"),
        ("stomp", "step left G8-G7", "step left G8 G7"),
        ("stomp", "swing at elf1", "club G9"),
        ("march", "move 1 -> f9", "move ELF1 F9"),
        ("march", "move elf 1 to F9", "move ELF1 F9"),
        ("march", "MOVE g9 f9", "move ELF1 F9"),
        ("march", "spear 1 at the left heel", "attack ELF1 left heel"),
        ("march", "send 2, 3 and 4 towards h8", "send ELF2+ELF3+ELF4 H8"),
        ("march", "pass", "end"),
    ],
)
def test_actions_are_read_as_people_type_them(phase, typed, meant):
    assert position(phase, "1 G9").peek(typed).get("action") == meant


def busy(phase):
    works = {"tunnels": {"A1", "A2"}, "entrances": {"A2"}, "walls": {"A1": 6}, "pits": {"B2": 10}}
    elves = "1 G9, 7 J7 rope, 13 A1 below, 14 A3"
    match = position(phase, elves, "camp-1999", pinned=["left toe", "right toe"], **works)
    return match.reloaded()


@pytest.mark.parametrize("phase", ["stomp", "march"])
def test_any_jumble_of_words_is_refused_or_can_be_played(phase):
    match, chance, played = busy(phase), random.Random(phase), 0
    actions = [action.split() for action in match.offered("")]
    words = ["all", "wall", "below", "²", "0", "Z99", "+", "{0}", "<b>", "elf", "9" * 5000, "7"]
    for _ in range(400):
        typed = list(chance.choice(actions))
        typed[chance.randrange(len(typed))] = chance.choice(chance.choice([words, *actions[::40]]))
        if (answer := match.peek(" ".join(typed)))["legal"]:
            match.copy().do(answer["action"]).reloaded()
            played += 1
    assert 10 < played < 390


@pytest.mark.parametrize(
    ("changes", "complaint"),
    [
        ({"crushed": 3}, "add up"),
        ({"loose_ropes": []}, "must be 2"),
        ({"club": "H8"}, "foot"),
        ({"club": "Z9"}, "not a hex"),
        ({"shots": 9}, "cannon"),
        ({"turn": 99}, "after the last"),
        ({"phase": "dodge"}, "nobody under"),
        ({"phase": "contest"}, "no contest"),
        ({"moved": {"ELF1": 4}}, "too far"),
        ({"entrances": ["H1"]}, "tunnels"),
        ({"walls": {"H8": 1}}, "could not be dug"),
        ({"feet": {"left heel": "H8"}}, "must hold"),
        ({"phase": "attack", "attacks": {"ELF8": "left heel"}}, "next to it"),
    ],
)
def test_a_tampered_state_is_refused_with_its_fault(changes, complaint):
    with pytest.raises(DataError, match=complaint):
        busy("march").reloaded(**changes)


def test_a_state_changed_at_random_is_refused_or_can_be_played_on():
    match, chance, loaded = busy("march"), random.Random(1), 0
    keys = list(match.head().state["game"])
    values = [0, 1, "pull", "attack", "time", "G9", None, [], ["A2"], ["ELF1"], {}, {"A2": 2}]
    for _ in range(250):
        try:
            changed = match.reloaded(**{chance.choice(keys): chance.choice(values)})
        except DataError:
            continue
        loaded += 1
        assert svg.piece_layer(scene_of(changed, "elves"))
        for seat in changed.to_move:
            changed.time_out(seat)
    assert loaded > 10


@pytest.mark.parametrize(
    ("table", "key", "value", "complaint"),
    [
        ("giant", "left", ["H8", "H5"], "side by side"),
        ("giant", "left", ["I8", "H8"], "not a free hex"),
        ("giant", "left", ["H5", "H4"], "tree"),
        ("giant", "club", "Z9", "not a free hex"),
        ("victory", "crushed", 19, "more than the 18 elves"),
        ("fingers", "lasso", 1, "from 2"),
        ("lasers", "move", 5, "dwarves"),
        ("camp", "entrance", "7", "whole number"),
        ("garden", 3, ".....", "as long as"),
        ("garden", 3, "......X........", "signs"),
    ],
)
def test_a_bad_scenario_is_refused_with_its_fault(table, key, value, complaint):
    terms = opening("camp-1999").terms
    data = copy.deepcopy(terms.scenario_data)
    data[table][key] = value
    with pytest.raises(DataError, match=f"{table}.*{complaint}"):
        Table(replace(terms, scenario_data=data), "1")
