"""Whom a type may attack, reprogramming, and what the enemy learns of either."""

import pytest

from grognard.games.rivets.data import KINDS
from grognard.kit.table_game import scene_of
from tests.games.rivets.positions import position


def known(match, seat="blue"):
    return match.view(seat)["programs"]["red"]


@pytest.mark.parametrize("prey", KINDS)
def test_a_type_attacks_its_one_prey_and_tiny_boppers_attack_any(prey):
    for kind in KINDS:
        units = f"BB1 0306 >{prey}, TB1 0308, TB2 0207, TB3 0208, {kind}21 0307"
        match = position("combat", units)
        assert match.allows(f"attack {kind}21 with BB1") == (kind == prey)
        assert match.allows(f"attack {kind}21 with TB1 TB2 TB3")


def test_every_unit_in_an_attack_must_be_programmed_for_it():
    match = position("combat", "BB1 0306 >LB, JB1 0308 >RB, LB21 0307")
    assert "Jack Boppers are not programmed" in match.refusal("attack LB21 with BB1 JB1")


@pytest.mark.parametrize("free", [False, True])
def test_dive_boppers_need_a_program_unless_the_option_frees_them(free):
    assert position("combat", "DB1 0306, LB21 0307", free=free).allows("attack LB21 DB1") == free
    assert position("move", free=free).allows("program DB LB") != free


def test_an_attack_reveals_only_the_programs_that_it_uses():
    match = position("combat", "JB1 0306 >JB, BB1 0000 >LB, BB2 0718, JB21 0307")
    assert known(match) == {}
    assert "reveals your JB program" in match.peek("attack JB21 with JB1")["text"]
    match.do("assault blue with BB2", "attack JB21 with JB1", dice=[6, 3])
    assert known(match) == known(match, None) == {"JB": "JB"}
    assert "Red's Jack Boppers are programmed against Jack Boppers." in match.told("blue")


def test_a_secret_program_shows_in_nothing_that_the_enemy_sees():
    """Not even in whether there is a combat phase."""
    able, unable = (position("move", f"JB1 0305 >{prey}, LB21 0307") for prey in ("LB", "BB"))
    phases = []
    for action in ("move JB1 0306", "end", "end", "end"):
        for seat in ("blue", None):
            assert able.known_to(seat) == unable.known_to(seat)
            assert scene_of(able, seat) == scene_of(unable, seat)
        able.do(action)
        unable.do(action)
        phases.append(able.phase)
    assert phases[:3] == ["move", "combat", "move"]


def test_a_combat_phase_is_skipped_if_a_known_program_allows_no_attack():
    match = position("move", "JB1 0306 >BB, LB21 0307")
    match.state.shown["red"]["JB"] = "BB"
    assert match.do("end").to_move == ("blue",)


def test_a_type_is_reprogrammed_only_with_all_its_units_at_home_before_they_move():
    match = position("move", "JB1 0602, JB2 0603")
    assert "all of them must be inside" in match.refusal("program JB LB")
    assert not match.do("move JB2 0602").allows("program JB LB")
    match.until(3).do("program JB LB", "move JB1 0606")
    assert known(match, "red")["JB"] == "LB"
    assert not match.allows("program JB RB")


def test_the_neutral_complex_cannot_reprogram():
    match = position("move", "JB1 0611", "intermediate", neutral="red")
    assert "home complex" in match.refusal("program JB LB")


def test_a_type_in_play_keeps_its_first_program_for_some_turns():
    match = position("move", "JB1 0602", turn=3, reprogram_from=4)
    assert "until turn 4" in match.refusal("program JB LB")
    assert match.allows("program BB DB, RB DB")
    assert match.until(4).allows("program JB LB")


def test_a_new_unit_takes_its_types_program():
    match = position("move", "LB21 0605", turn=4).until(5)
    match.do("program JB LB", "build JB", "move JB1 0604", "end")
    assert match.allows("attack LB21 with JB1")


def test_the_enemy_cannot_tell_whether_a_type_at_home_was_reprogrammed():
    changed, kept = (position("move", "JB1 0602, BB1 0000") for _ in range(2))
    for match in (changed, kept):
        match.state.shown["red"] |= {"JB": "JB", "BB": "BB"}
        assert known(match.until(3)) == {"BB": "BB"}
    changed.do("program JB RB").undo("red")
    changed.do("program JB LB")
    for match in (changed, kept):
        match.do("move JB1 0604", "end")
    assert changed.known_to("blue") == kept.known_to("blue")


def test_all_programs_are_told_when_the_game_is_over():
    match = position("move", "JB1 0602").do("program JB LB")
    match.resign("blue")
    assert known(match)["JB"] == "LB"


def test_an_attack_cannot_be_taken_back():
    match = position("combat", "JB1 0306, JB21 0307, BB1 0718").do("attack JB21 JB1", dice=[3])
    assert match.to_move == ("red",)
    assert not match.can_undo("red")
