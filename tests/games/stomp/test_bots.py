import random
from dataclasses import replace

import pytest

import grognard
from grognard.games.stomp.bots.chances import WEIGHTS, elves_chance, signs
from grognard.games.stomp.bots.levels import plans
from grognard.games.stomp.game import GAME
from grognard.games.stomp.state import HALVES, Elf

RECRUITS = {"giant": "recruit", "elves": "recruit"}


def position(scenario, phase, elves, **changes):
    """Turn 5, with the feet where they start: H8 and H7, I8 and I7."""
    rules = grognard.new_match("stomp", scenario).rules
    fields = {"turn": 5, "phase": phase, "elves": elves, "club": None, **changes}
    return rules, replace(rules.start(), **fields)


def plan(rules, state):
    best = plans(rules, state, random.Random(1), 1)[0]
    return [str(decision.action) for decision in best.decisions], best.state


@pytest.mark.parametrize("scenario", GAME.scenarios)
def test_recruits_finish_a_game_and_give_a_reason_for_every_action(scenario):
    for seed in range(3):
        match = grognard.new_match("stomp", scenario, seed=seed, bots=RECRUITS)
        match.advance()
        assert match.outcome
        assert all(step.reason for step in match.record().steps)


@pytest.mark.parametrize("scenario", GAME.scenarios)
@pytest.mark.parametrize("seat", RECRUITS)
def test_a_recruit_beats_random(scenario, seat):
    bots = {**dict.fromkeys(RECRUITS, "random"), seat: "recruit"}
    match = grognard.new_match("stomp", scenario, seed=1, bots=bots)
    match.advance()
    assert match.outcome.winners == (seat,)


@pytest.mark.parametrize("scenario", ["basic", "camp-1999"])
def test_a_recruit_can_take_over_at_any_point_of_a_random_game(scenario):
    match, chance = grognard.new_match("stomp", scenario, seed=2), random.Random(2)
    while not match.outcome:
        seat = match.to_move[0]
        if chance.random() < 0.3:
            match.delegate(seat, "recruit")
        else:
            match.play(seat, chance.choice(match.actions(seat)))
    assert {step.by for step in match.record().steps} == {"recruit", None}


@pytest.mark.parametrize("level", ["regular", "veteran"])
def test_the_higher_levels_hint_at_legal_actions_for_both_seats(level):
    match = grognard.new_match("stomp", "1999", seed=3)
    while match.turn != "Turn 4, giant":
        seat = match.to_move[0]
        if match.turn.startswith("Turn 3"):
            assert match.preview(seat, match.hint(seat, level)["action"])["legal"]
        match.delegate(seat, "recruit")


def test_the_giant_crushes_four_at_a_blow_when_he_can():
    elves = {f"ELF{n}": Elf(h) for n, h in enumerate(["G7", "G8", "J7", "J8"], 1)}
    assert plan(*position("basic", "stomp", elves))[1].crushed == 4


def test_the_giant_shoots_a_ripe_tunnel_and_saves_the_cannon_until_there_is_one():
    dug = frozenset({"A15"})
    rules, state = position("camp-1999", "stomp", {"DWARF13": Elf("A15")})
    assert plan(rules, state)[0][-1] == "end"
    below = {"DWARF13": Elf("A15", below=True)}
    state = replace(state, elves=below, tunnels=dug, entrances=dug, walls={"A15": 5})
    assert plan(rules, state)[0][-1] == "blast A15"


def test_the_elves_bring_a_rope_to_each_foot_of_a_pinned_giant():
    elves = {"ELF13": Elf("F9", rope=True), "ELF14": Elf("L8", rope=True)}
    _, after = plan(*position("basic", "march", elves, pinned=frozenset(HALVES)))
    assert after.phase == "contest"


def test_a_rope_that_cannot_be_carried_there_in_time_is_thrown():
    elves = {"ELF1": Elf("G8", rope=True), "ELF2": Elf("O8", rope=True), "ELF3": Elf("J8")}
    texts, after = plan(*position("basic", "march", elves, pinned=frozenset(HALVES)))
    assert any(text.startswith("throw ELF2") for text in texts)
    assert after.phase == "contest"


def test_a_rope_is_pulled_out_from_under_a_foot():
    _, after = plan(*position("basic", "march", {"ELF13": Elf("H11")}, loose_ropes=("H8",)))
    assert after.elves["ELF13"].rope


def test_a_gunner_with_a_clear_shot_stands_and_fires():
    texts, after = plan(*position("1999", "march", {"ELF1": Elf("H12")}))
    assert texts == ["end"]
    assert list(after.attacks) == ["ELF1"]


def test_dwarves_who_are_left_alone_dig_their_way_out():
    sites = ["A1", "A8", "A15", "O1", "O8", "O15"]
    dwarves = {f"DWARF{n}": Elf(h) for n, h in enumerate(sites, 13)}
    rules, state = position("prison-camp", "march", dwarves, turn=2)
    while not rules.outcome(state):
        state = plan(rules, replace(state, phase="march"))[1]
    assert rules.outcome(state).level == "escaped"


def test_the_elves_chances_rise_with_pins_and_fall_with_losses():
    rules = grognard.new_match("stomp").rules
    setting, state = rules.setting, replace(rules.start(), turn=5, phase="march")
    pinned = replace(state, pinned=frozenset(HALVES[:3]))
    thinned = replace(state, crushed=10, elves=dict(list(state.elves.items())[10:]))
    assert len(WEIGHTS) == len(signs(setting, state))
    chances = [elves_chance(setting, each) for each in (thinned, state, pinned)]
    assert 0 < chances[0] < chances[1] < chances[2] < 1
