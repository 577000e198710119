"""A state that comes from a file is vetted before play goes on from it."""

import pytest

import grognard
from grognard.engine.errors import DataError
from tests.games.ogre.positions import opening, position

BATTLE = "ogre 0818, defending ogre 0805, hvy 0816, 3 inf 0817, cp 0801"


def reopened(match, changes):
    """The match, with each dotted path of its stored state set to a new value."""
    head = match.head()
    for path, value in changes.items():
        *parents, key = path.split(".")
        part = head.state["game"]
        for parent in parents:
            part = part.setdefault(parent, {})
        part[key] = value
    return grognard.Match(match.terms, "1", head=head)


def unit(kind, place):
    return {"kind": kind, "hex": place}


@pytest.mark.parametrize(
    ("changes", "complaint"),
    [
        ({"ogres": {}}, "ogres: must hold the Ogre of: attacker, defender"),
        ({"ogres.attacker.mark": "III"}, "attacker: is not a Mark V"),
        ({"ogres.attacker.treads": 61}, "is not a Mark V"),
        ({"ogres.attacker.weapons": ["MB3"]}, "is not a Mark V"),
        ({"ogres.attacker.weapons": ["MB1", "MB1"]}, "is not a Mark V"),
        ({"ogres.attacker.launched": ["M1"]}, "is not a Mark V"),
        ({"ogres.attacker.hex": None}, "hex: None is not an open hex"),
        ({"ogres.attacker.hex": "0303"}, "'0303' is not an open hex"),
        ({"ogres.attacker.status": "waiting"}, "placed before it has entered"),
        ({"ogres.defender.status": "destroyed"}, "is not destroyed while it has treads"),
        ({"ogres.defender.status": "escaped"}, "may not leave the map"),
        ({"ogres.defender.status": "waiting", "ogres.defender.hex": None}, "was never set up"),
        ({"ogres.defender.hex": "0818"}, "cannot share 0818"),
        ({"ogres.defender.hex": "0816"}, "cannot share 0816"),
        ({"units.LT1": unit("lt", "0810")}, "units.LT1: is not a unit of this scenario"),
        ({"units.GEV1": unit("hvy", "0810")}, "is not a unit"),
        ({"units.hvy2": unit("hvy", "0810")}, "is not a unit"),
        ({"units.HVY": unit("hvy", "0810")}, "is not a unit"),
        ({"units.CP2": unit("cp", "0810")}, "is not a unit"),
        ({"units.HVY1.hex": "2525"}, "units.HVY1.hex: '2525' is not an open hex"),
        ({"units.HVY1.hex": "0801"}, "0801 holds too many"),
        ({"units.INF4": unit("inf", "0817")}, "0817 holds too many"),
        ({"units.HVY1.disabled": 3}, "must be from 0 to 2"),
        ({"units.INF1.disabled": 1}, "only armour can be"),
        ({"losses.lt": 1}, "'lt' is not a kind of unit"),
        ({"phase": "initiative"}, "turn 2 has no initiative"),
        ({"phase": "set-up"}, "turn 2 has no set-up"),
        ({"turn": 0}, "turn 0 has no movement"),
        ({"turn": 0, "phase": "set-up"}, "turn 0 has no set-up for the attacker"),
        ({"turn": 0, "phase": "set-up", "active": "defender"}, "0817 is in the South area"),
    ],
)
def test_an_impossible_state_is_refused_with_the_path_to_the_fault(changes, complaint):
    with pytest.raises(DataError) as refused:
        reopened(position(BATTLE, scenario="ogre-defending"), changes)
    assert str(refused.value).startswith("state.game.")
    assert complaint in str(refused.value)


@pytest.mark.parametrize(
    ("changes", "complaint"),
    [({"units.CP": unit("cp", "0801")}, "is not a unit"), ({"phase": "set-up"}, "has no set-up")],
)
def test_a_duel_has_no_units_and_no_set_up(changes, complaint):
    with pytest.raises(DataError, match=complaint):
        reopened(opening("duel"), changes)


def test_the_order_of_units_in_a_file_makes_no_difference():
    match = position("ogre 0818, 3 inf 0817")
    backwards = dict(reversed(match.head().state["game"]["units"].items()))
    match = reopened(match, {"units": backwards})
    match.play("attacker", "ram 0817")
    assert list(match.view(None)["units"]) == ["CP", "INF1", "INF2"]


@pytest.mark.parametrize("bot", ["collins", "mccue"])
@pytest.mark.parametrize(
    "memory",
    [
        {"turn": 2},
        {"turn": 2, "this_turn": []},
        {"turn": 2, "this_turn": {}, "mode": "dance", "removed": "Joker"},
        {"turn": 2, "this_turn": {"card": "Attack rear"}},
        {"turn": 2, "this_turn": {"card": "Attack rear", "start": "here", "veered": 1}},
    ],
)
def test_an_automaton_with_a_damaged_memory_plays_on(bot, memory):
    match = position("ogre 0818, hvy 0820", bot=bot)
    head = match.head()
    head.memory["attacker"] = memory
    match = grognard.Match(match.terms, "1", head=head)
    match.advance()
    assert match.to_move == ("defender",)


@pytest.mark.parametrize(
    ("scenario", "attacker", "defender", "options"),
    [
        ("basic", "collins", "greedy", {"chase_infantry": True}),
        ("basic", "mccue", "greedy", {"numbering": "original"}),
        ("advanced", "collins", "greedy", {"fewer_armour": 12}),
        ("ogre-defending", "greedy", "greedy", {}),
        ("duel", "greedy", "greedy", {"mark": "II"}),
    ],
)
def test_a_game_reopened_after_every_turn_is_the_game_played_straight_through(
    scenario, attacker, defender, options, tmp_path
):
    bots = {"attacker": attacker, "defender": defender}
    straight = grognard.new_match("ogre", scenario, options, seed=7, bots=bots)
    broken = straight.copy()
    straight.advance()
    while not broken.outcome:
        broken.advance(one_turn=True)
        broken = grognard.Match(broken.terms, "7", head=broken.head())
    assert broken.head() == straight.head()
    straight.save(tmp_path / "game.json")
    assert grognard.verify(tmp_path / "game.json").outcome == straight.outcome
