"""Actions as people type them."""

from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.games.warpwar.positions import battle, opening, position, siege

FLEETS = "RW1 PD9 B3 S2 T3 M9 SR2, RW2 PD9, RS1 PD2 B1 on RW1, RS2 PD3 of PD5 S2"


@cache
def moments():
    enemy = "BW1 PD9 B3, BS2 PD9"
    return {
        "home": opening("advanced"),
        "build": position("RW1 PD1 of PD5 B2 at Ur", "build", points=40),
        "move": position(FLEETS),
        "duel": battle(f"{FLEETS}, BW1 PD9"),
        "battle": battle(f"{FLEETS}, {enemy}"),
        "damage": battle(f"{FLEETS}, {enemy}").ready(
            "RW1 retreat", "BW1 attack d3 b3 RW1", "RW2 retreat"
        ),
        "eldon": opening("eldon"),
        "siege": siege(
            "E1 PD9 B3 S2, K1 PD9, K2 PD9", 17, alone=True, hidden=(3, 2), missiles=9, ramming=True
        ),
        "entry": opening("eldon-match").do("end", "end", "muster missile boats", "end", "end"),
    }


def read(moment, text):
    match = moments()[moment]
    return match.preview(match.to_move[0], text)


@pytest.mark.parametrize(
    ("moment", "typed", "action"),
    [
        ("home", " Home  NORTH. ", "home north"),
        (
            "build",
            "build PD5 B3 S2 T1 M3 SR1",
            "build warpship pd 5 beam 3 screen 2 tubes 1 missiles 3 racks 1",
        ),
        (
            "build",
            "Build systemship P/D=7, beams: 2 at mosul",
            "build systemship pd 7 beam 2 at 0307",
        ),
        ("build", "build missile\N{EN DASH}boat", "build systemship pd 4 tubes 3 missiles 9"),
        ("build", "muster “scout and picket”", "muster Scout and picket"),
        ("build", "repair w1 PD2", "repair RW1 pd 2"),
        ("build", "repair", "repair all"),
        ("move", "move w1 to MARI", "move RW1 1415"),
        ("move", "move RW1 \N{EM DASH} Mari", "move RW1 1415"),
        ("move", "move W2 and W1 -> 1720", "move RW1+RW2 1720"),
        ("move", "move\N{NO-BREAK SPACE}W1+W1 \N{RIGHTWARDS ARROW} Sumer", "move RW1 1922"),
        ("move", "load s2 onto w1", "load RS2 on RW1"),
        ("duel", "W1 attack D2 B3 S2", "RW1 attack drive 2 beam 3 at BW1 screen 2"),
        (
            "duel",
            "w1 dodges at 4, missiles 5, 2 \N{MULTIPLICATION SIGN} 3",
            "RW1 dodge drive 4 missiles 2x3,5 at BW1",
        ),
        ("battle", "W1 attack b3 at S2 s2", "RW1 attack drive 0 beam 3 at BS2 screen 2"),
        ("battle", "S2 dodge d1", "RS2 dodge drive 1"),
        ("damage", "damage w1 m1 rs1 b1", "damage RW1 missiles 1 RS1 beam 1"),
        ("damage", "escape w2 to 1720", "escape RW2 1720"),
        ("eldon", "buy 3 guns, 4 missiles", "buy guns 3 missiles 4"),
        ("siege", "guns all on k2", "guns 5 at K2"),
        ("siege", "guns spread", "guns 3 at K1, 2 at K2"),
        ("siege", "guns 1 k1; 2 level 1 e1; 1 k1", "guns 2 at K1, 2 level 1 at E1"),
        ("siege", "launch 3 3 4 at k1", "launch 2x3,4 at K1"),
        ("siege", "e1 rams k2", "E1 ram K2"),
        ("entry", "enter all", "enter K1+K2+K3"),
    ],
)
def test_what_people_type_is_read_as_the_one_written_form(moment, typed, action):
    assert read(moment, typed).get("action") == action, read(moment, typed)
    assert read(moment, action)["action"] == action


@pytest.mark.parametrize(
    ("moment", "typed", "reason"),
    [
        ("home", "home east", "north or south"),
        ("build", "", "found nothing"),
        ("build", "launch", "speeds"),
        ("build", "build pd five", "a number"),
        ("build", "build pd 12345", "0 to 9999"),
        ("build", "build pd 1 pd 2", "only once"),
        ("build", "build pd 1 cannon 2", "cannon"),
        ("build", "repair W1 pd 0", "what to repair"),
        ("move", "move W1 Vega", "vega"),
        ("move", "move W1 9999", "neither a hex"),
        ("move", "move Mari", "a ship's name"),
        ("battle", "W1 charge", "attack, dodge or retreat"),
        ("battle", "W1 attack beam 3", "a target"),
        ("battle", "W1 attack drive 1 drive 2", "only once"),
        ("battle", "W1 dodge drop S1 drop S1", "only once"),
        ("eldon", "buy guns", "a number"),
        ("eldon", "buy guns 0", "how many"),
        ("eldon", "buy missiles 9999 missiles 1", "can hold"),
        ("siege", "guns 3 level 1 at K1", "too few"),
        ("siege", "move E1 Ur", "no map"),
    ],
)
def test_a_slip_is_refused_with_its_cause(moment, typed, reason):
    answer = read(moment, typed)
    assert not answer["legal"]
    assert reason in answer["text"]


def test_a_design_is_not_mistaken_for_one_whose_name_begins_its_own():
    changes = {"designs.Scout 2": {"warpship": True, "parts": {"pd": 2}}}
    match = position("", "build", points=9, changes=changes)
    assert match.peek("build scout 2")["action"] == "build warpship pd 2"


STARTS = {
    "home": ["home"],
    "build": ["build", "build pd 2", "muster", "repair", "repair W1"],
    "move": ["move W1", "load S2", "drop", "fight"],
    "duel": ["W1 attack", "W1 dodge", "S2 dodge", "W1 retreat", "erase"],
    "damage": ["damage W1", "escape W2", "load S2"],
    "eldon": ["buy", "build"],
    "siege": ["E1 attack", "E1 ram", "guns", "launch"],
    "entry": ["enter"],
}
PHRASES = """W1|W2|S1|S2|BW1|RS1|E1|K1|K2|at K1|at guns|on W1|Mari|1720|north|all|hold|spread|none
|0|1|3|9999|2x3|0x0|level 1|pd 1|d2|b1|s1|m1|sr1|racks 1|missiles|missiles 3|guns 2|load S2
|drop S1|scout|at|and"""
CASES = st.sampled_from([(moment, start) for moment in STARTS for start in STARTS[moment]])
WORDS = st.sampled_from(PHRASES.replace("\n", "").split("|"))


@settings(derandomize=True, database=None, deadline=None, max_examples=500)
@given(CASES, st.lists(WORDS, max_size=3), st.just("") | st.text(max_size=6))
def test_any_text_is_either_refused_or_can_be_played_and_saved(case, words, junk):
    moment, start = case
    answer = read(moment, text := " ".join([start, *words, junk]))
    assert answer["text"]
    if answer["legal"]:
        assert read(moment, answer["action"]) == answer
        match = moments()[moment].copy()
        match.play(match.to_move[0], text)
        if match.phase in ("orders", "damage"):
            match.ready()
        assert match.reloaded().state == match.state
