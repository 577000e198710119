"""Reading what players type."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import grognard
from tests.games.ogre.positions import opening, position

ARMY = "hvy 0816, hvy 0820, msl 0814, gev 0716, hwz 0812, 3 inf 0817, inf 0919"


def setting_up():
    match = opening("ogre-defending")
    match.do("deploy cp 0801, ogre 0802, hvy 0805, 2 inf 0806")
    return match


def entering():
    match = setting_up()
    match.do("end")
    return match


MOMENTS = {
    "set-up": setting_up(),
    "initiative": opening("duel"),
    "entry": entering(),
    "duel": position("ogre 0818, defending ogre 0817", scenario="duel", seed=1),
    "duel fire": position(
        "ogre 0818, defending ogre 0817", "defender fire", scenario="duel", seed=1
    ),
    **{
        phase: position(f"ogre 0818, {ARMY}", phase, seed=1)
        for phase in (
            "attacker movement",
            "attacker fire",
            "defender movement",
            "defender fire",
            "defender second move",
        )
    },
}


@pytest.mark.parametrize(
    ("moment", "typed", "meant"),
    [
        ("set-up", "Place Heavy Tank at 0412", "place hvy 0412"),
        ("set-up", "place 3 infantry in 0603", "place 3 inf 0603"),
        ("set-up", "place 1 inf 0603", "place inf 0603"),
        ("set-up", "deploy command post 0801; 2 inf 0603,", "deploy cp 0801, 2 inf 0603"),
        ("set-up", "remove 0806, hvy1 and 0802", "remove INF1+INF2+HVY1+OGRE"),
        ("set-up", "CLEAR", "clear"),
        ("initiative", "Roll!", "roll"),
        ("entry", "enter at 0822", "move OGRE 0822"),
        ("attacker movement", "move 0819", "move OGRE 0819"),
        ("attacker movement", "move the ogre to 0819.", "move OGRE 0819"),
        ("attacker movement", "move 0818 -> 0819", "move OGRE 0819"),
        ("attacker movement", "move 0818\u20130819", "move OGRE 0819"),
        ("attacker movement", "  MOVE\u00a0\uff10\uff18\uff11\uff19\n", "move OGRE 0819"),
        ("attacker movement", "overrun 0817", "ram OGRE 0817"),
        ("attacker movement", "done", "end"),
        ("attacker movement", "pass", "end"),
        ("duel", "ram ogre ogre", "ram OGRE 0817"),
        ("defender movement", "move 0817 0717", "move INF1+INF2+INF3 0717"),
        ("defender movement", "move inf1 & inf3 into 0717", "move INF1+INF3 0717"),
        ("defender movement", "ram hvy2 ogre", "ram HVY2 0818"),
        ("defender movement", "send 0820, gev1 towards the ogre", "send HVY2+GEV1 0818"),
        ("defender second move", "send all 0710", "send GEV1 0710"),
        ("defender fire", "attack hvy1, msl1 on mb", "fire HVY1+MSL1 at MB1"),
        ("defender fire", "shoot 0817 sb3", "fire INF1+INF2+INF3 at SB3"),
        ("defender fire", "fire hvy at tread", "fire HVY1 at TREADS"),
        ("defender fire", "fire hvy1 + hvy at m", "fire HVY1+HVY2 at M1"),
        ("defender fire", "fire 2 hvy 2 inf at ap", "fire HVY1+HVY2+INF1+INF2 at AP1"),
        ("defender fire", "fire all inf at treads", "fire INF1+INF2+INF3 at TREADS"),
        ("attacker fire", "fire 3 ap at 0817", "fire AP1+AP2+AP3 at INF1"),
        ("attacker fire", "fire all sb and mb at hvy1", "fire SB1+SB2+SB3+SB4+MB1 at HVY1"),
        ("attacker fire", "fire all at 0814", "fire M1+M2 at MSL1"),
    ],
)
def test_what_is_typed_is_read_as_what_is_meant(moment, typed, meant):
    assert MOMENTS[moment].peek(typed).get("action") == meant


def test_escape_is_another_word_for_leave():
    assert position("ogre 0822").peek("escape")["action"] == "leave"


@pytest.mark.parametrize(
    ("moment", "typed", "advice"),
    [
        ("set-up", "", "An action begins with: place, deploy"),
        ("set-up", "charge 0801", "'charge' is not an action"),
        ("set-up", "end turn", "takes nothing after it"),
        ("set-up", "place hvy", "For example: place hvy 0412"),
        ("set-up", "deploy", "For example: deploy cp 0801"),
        ("set-up", "remove", "For example: remove HVY1"),
        ("set-up", "place tank 0412", "Choose from: hvy, msl, gev, hwz, inf, cp."),
        ("set-up", "place hvy 412", "four-digit modern numbers"),
        ("set-up", "place hvy 0122", "not a hex of this map"),
        ("defender movement", "move 0717", "For example: move HVY1 0512"),
        ("defender movement", "move 0101 0102", "You have nothing in '0101'"),
        ("defender movement", "move hvy#1 0717", "not the name of a unit or weapon"),
        ("defender movement", "move inf1 0817 0717", "INF1 is named twice"),
        ("defender fire", "fire hvy1", "For example: fire HVY1+MSL2 at MB1"),
        ("defender fire", "fire hvy1 hvy1 at mb", "HVY1 is named twice"),
        ("defender fire", "fire hvy1 at ogre", "names one weapon, such as MB1, or the treads"),
        ("defender fire", "fire hvy1 at 0818", "names one weapon"),
        ("defender fire", "fire 3 hvy at mb", "Only 2 of your HVY can fire at MB1"),
        ("defender fire", "fire 2 hvy1 at mb", "That is not how to fire"),
        ("defender fire", "fire hvy1 2 at mb", "That is not how to fire"),
        ("attacker fire", "fire mb at 0819", "There is no enemy in '0819'"),
        ("attacker fire", "fire sb at msl1", "None of your SB can fire at MSL1"),
        ("attacker fire", "fire all at cp", "None of your guns can fire at CP"),
    ],
)
def test_what_cannot_be_read_is_refused_with_advice(moment, typed, advice):
    assert advice in MOMENTS[moment].refusal(typed)


@pytest.mark.parametrize("moment", MOMENTS)
def test_every_action_on_offer_is_legal_and_reads_back_as_itself(moment):
    match = MOMENTS[moment]
    offers = match.offers()
    assert len(set(offers)) == len(offers) > 0
    assert [match.peek(order).get("action") for order in offers] == offers


VERBS = "place deploy remove move send ram fire leave roll clear end enter overrun"
WORDS = """
    all ogre cp hvy hvy1 hvy2 hvy9 msl1 gev1 hwz hwz1 inf inf1 inf2 inf4 mb mb1 sb sb9 m m1 ap ap1
    treads at to + , 0 1 3 4 99 0000 0101 0303 0801 0802 0805 0806 0816 0817 0818 0819 0822 9999
    \u00b2 \u0660\u0668\u0661\u0669 edge
"""
near_valid = st.builds(
    lambda verb, words: " ".join([verb, *words]),
    st.sampled_from(VERBS.split()),
    st.lists(st.sampled_from(WORDS.split()), max_size=4),
)


@st.composite
def mistyped(draw, orders):
    words = draw(st.sampled_from(orders)).replace("+", " + ").split()
    slip = draw(st.sampled_from(WORDS.split()) | st.text(max_size=3))
    at = draw(st.integers(0, len(words)))
    words[at : at + draw(st.integers(0, 1))] = [slip]
    return " ".join(words)


OFFERS = {moment: match.offers() for moment, match in MOMENTS.items()}


@pytest.mark.parametrize("moment", MOMENTS)
@settings(derandomize=True, database=None, deadline=None, max_examples=120)
@given(data=st.data())
def test_any_text_is_either_played_or_refused_as_illegal(moment, data):
    text = data.draw(st.text() | near_valid | mistyped(OFFERS[moment]))
    match = MOMENTS[moment].copy()
    before, legal = match.version(None), match.allows(text)
    try:
        match.do(text)
    except grognard.IllegalAction:
        assert (legal, match.version(None)) == (False, before)
    else:
        assert (legal, match.version(None)) == (True, before + 1)
