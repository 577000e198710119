"""Fire and the combat results table."""

import pytest

from tests.games.ogre.positions import bracketed, position


def ogre_fires(pieces, **more):
    return position(pieces, "attacker fire", **more)


def defence_fires(pieces, **more):
    return position(pieces, "defender fire", **more)


# Range


@pytest.mark.parametrize(
    ("kind", "reach"), [("hvy", 2), ("msl", 4), ("gev", 2), ("hwz", 8), ("inf", 1)]
)
def test_each_unit_fires_out_to_its_range(kind, reach):
    match = defence_fires(f"ogre 0810, {kind} 08{10 + reach}, {kind} 08{11 + reach}")
    assert match.allows(f"fire {kind}1 at treads")
    assert match.refusal(f"fire {kind}2 at treads") == (
        f"Out of range: {kind.upper()}2 reaches {reach}, and the target is {reach + 1} away."
    )


@pytest.mark.parametrize(("weapon", "reach"), [("MB1", 3), ("SB1", 2), ("M1", 5), ("AP1", 1)])
def test_each_weapon_fires_out_to_its_range(weapon, reach):
    match = ogre_fires(f"ogre 0810, inf 08{10 + reach}, inf 08{11 + reach}")
    assert match.allows(f"fire {weapon} at INF1")
    assert "Out of range" in match.refusal(f"fire {weapon} at INF2")


def test_fire_passes_over_craters_ridges_and_units():
    # A ridge parts 0814 from 0713, and 0913 is a crater.
    diagram = """
                     0811
                    [0812]
              [0712]      [0912]       1112
        [0613]      [0813]      [1013]
              [0713]      crater       1113
        [0614]       OGRE       [1014]
              [0714]      [0914]       1114
        [0615]      [0815]      [1015]
              [0715]      [0915]
                    [0816]
                     0817
    """
    places = [word.strip("[]") for word in diagram.split() if word.strip("[]").isdecimal()]
    match = ogre_fires("ogre 0814, " + ", ".join(f"inf {place}" for place in places))
    assert {place for place in places if match.allows(f"fire SB1 at {place}")} == bracketed(diagram)


def test_enemies_in_one_hex_fire_as_if_adjacent():
    assert ogre_fires("ogre 0818, inf 0818").allows("fire AP1 at INF1")
    assert defence_fires("ogre 0818, inf 0818").allows("fire INF1 at AP1")


# Who may fire


def test_each_unit_and_weapon_fires_once_in_a_turn():
    match = ogre_fires("ogre 0818, hvy 0817", dice=[1, 1])
    match.do("fire SB1 at HVY1")
    assert "has fired already" in match.refusal("fire SB2+SB1 at HVY1")
    match.do("end", "end", "fire HVY1 at SB1")
    assert "has fired already" in match.refusal("fire HVY1 at SB2")
    match.do("end", "end")
    assert match.allows("fire SB1 at HVY1")


def test_a_target_may_be_attacked_again_and_again():
    match = ogre_fires("ogre 0818, hvy 0817", dice=[1, 2, 5])
    match.do("fire SB1 at HVY1", "fire SB2 at HVY1", "fire SB3 at HVY1")
    assert match.condition("HVY1") == "destroyed"
    assert match.refusal("fire SB4 at HVY1") == "The enemy has no HVY1 to fire at."


def test_the_squads_of_one_hex_may_fire_at_different_targets():
    match = defence_fires("ogre 0818, 3 inf 0817", dice=[5, 6])
    match.do("fire INF1 at AP1", "fire INF2+INF3 at SB1")
    assert not {"AP1", "SB1"} & set(match.ogre["weapons"])


@pytest.mark.parametrize(
    ("order", "rule"),
    [
        ("fire HVY1 at treads", "HVY1 is disabled, so it cannot move, fire or ram."),
        ("fire CP at treads", "The command post has no attack."),
        ("fire MB1 at treads", "You have no MB1 to fire."),
        ("fire GEV1 at HVY1", "The enemy has no HVY1 to fire at."),
        ("fire GEV1 at SB1", "The enemy has no SB1 to fire at."),
    ],
)
def test_attacks_that_a_defender_may_not_make(order, rule):
    match = defence_fires("ogre 0818 without sb1, hvy 0817 disabled, gev 0816, cp 0819")
    assert match.refusal(order) == rule


def test_a_destroyed_weapon_cannot_fire():
    match = ogre_fires("ogre 0818 without mb, hvy 0817")
    assert match.refusal("fire MB1 at HVY1") == "You have no MB1 to fire."


def test_an_ogre_without_treads_still_fires():
    match = position("ogre 0818 treads 0, hwz 0817")
    match.do("end", "fire M1 at HWZ1")
    assert match.condition("HWZ1") == "destroyed"


def test_any_number_of_missiles_fire_in_a_turn_but_each_only_once():
    match = ogre_fires("ogre 0818, hwz 0814, hwz 0822, msl 0815")
    match.do("fire M1 at HWZ1", "fire M2 at HWZ2", "end", "end")
    assert match.refusal("fire MSL1 at M1") == "M1 has been fired, so it is no longer a target."
    match.do("end", "end")
    assert match.refusal("fire M1 at MSL1") == "M1 has been used. A missile fires only once."


# Odds


@pytest.mark.parametrize(
    ("order", "odds"),
    [
        ("MSL1 at MB1", "1-2"),
        ("MSL1 at SB1", "1-1"),
        ("MSL1 at M1", "1-1"),
        ("MSL1 at AP1", "3-1"),
        ("HWZ1 at SB1", "2-1"),
        ("GEV1 at MB1", "1-2"),
        ("HVY1 at AP1", "4-1"),
        ("HVY1+MSL1 at MB1", "1-1"),
        ("HVY1+MSL1+INF1 at MB1", "2-1"),
        ("INF1 at SB1", "less than 1-2"),
    ],
)
def test_strengths_add_up_and_odds_round_in_the_ogres_favour(order, odds):
    match = defence_fires("ogre 0818, msl 0814, hwz 0810, hvy 0820, gev 0816, inf 0817")
    assert match.peek(f"fire {order}")["odds"] == odds


@pytest.mark.parametrize(
    ("order", "odds"),
    [
        ("SB1 at GEV1", "1-1"),
        ("SB1+SB2 at GEV1", "3-1"),
        ("M1+SB1 at GEV1", "4-1"),
        ("MB1 at HVY1", "1-1"),
        ("SB1 at INF2", "1-1"),
    ],
)
def test_the_ogres_odds_against_armour_disabled_armour_and_a_stack(order, odds):
    match = ogre_fires("ogre 0818, gev 0816, hvy 0820 disabled, 3 inf 0817")
    assert match.peek(f"fire {order}")["odds"] == odds


@pytest.mark.parametrize("order", ["SB1+SB2+MB1 at GEV1", "M1 at HWZ1", "AP1 at CP"])
def test_five_to_one_or_no_defence_destroys_with_no_roll(order):
    match = ogre_fires("ogre 0818, gev 0816, hwz 0813, cp 0819")
    assert match.peek(f"fire {order}")["text"].endswith("no roll is needed.")
    match.do(f"fire {order}")
    assert match.condition(order.split()[-1]) == "destroyed"


def test_worse_than_one_to_two_wastes_the_shot_with_no_roll():
    match = ogre_fires("ogre 0818, 3 inf 0817")
    assert "fire AP1 at INF1" not in match.offers()
    assert match.do("fire AP1 at INF1").endswith("odds less than 1-2: no effect.")
    assert len(match.units) == 4


# Results


@pytest.mark.parametrize(
    ("guns", "column"),
    [
        (1, "NE NE NE NE D X"),
        (2, "NE NE D D X X"),
        (4, "NE D D X X X"),
        (6, "D D X X X X"),
        (8, "D X X X X X"),
    ],
    ids=["1-2", "1-1", "2-1", "3-1", "4-1"],
)
def test_every_entry_of_the_table_against_two_squads(guns, column):
    results = []
    for die in range(1, 7):
        match = ogre_fires("ogre 0818, 2 inf 0817", dice=[die])
        match.do(f"fire {guns} ap at 0817")
        results.append({2: "NE", 1: "D", 0: "X"}[list(match.units.values()).count("0817")])
    assert results == column.split()


@pytest.mark.parametrize(
    ("target", "die", "condition"),
    [
        ("hvy 0817", 2, ""),
        ("hvy 0817", 3, "disabled"),
        ("hvy 0817", 5, "destroyed"),
        ("hvy 0817 disabled", 2, "disabled"),
        ("hvy 0817 disabled", 3, "destroyed"),
        ("hwz 0817", 1, "disabled"),
        ("inf 0817", 1, "destroyed"),
    ],
)
def test_what_each_result_does_to_a_unit(target, die, condition):
    match = ogre_fires(f"ogre 0818, {target}", dice=[die])
    match.do("fire SB1 at 0817")
    assert match.condition(f"{target[:3].upper()}1") == condition


@pytest.mark.parametrize(("die", "lost"), [(2, set()), (4, set()), (5, {"SB2"})])
def test_only_an_x_harms_an_ogre_and_it_takes_just_the_weapon_named(die, lost):
    match = defence_fires("ogre 0818, msl 0816", dice=[die])
    before = set(match.ogre["weapons"])
    match.do("fire MSL1 at SB2")
    assert (before - set(match.ogre["weapons"]), match.ogre["treads"]) == (lost, 45)


def test_an_attack_is_previewed_and_reported():
    match = ogre_fires("ogre 0818, msl 0816", dice=[2])
    preview = match.peek("fire MB1 at MSL1")
    assert preview["text"] == "4 against 2 is 2-1."
    assert preview["chances"] == {"destroyed": 3 / 6, "disabled": 2 / 6, "no effect": 1 / 6}
    assert match.do("fire MB1 at MSL1") == (
        "Main battery MB1 fires at missile tank MSL1, odds 2-1. Rolled 2: disabled."
    )


# Treads


@pytest.mark.parametrize("die", range(1, 7))
@pytest.mark.parametrize(("kind", "attack"), [("hwz", 6), ("inf", 1)])
def test_treads_are_hit_on_5_or_6_for_the_attack_strength(kind, attack, die):
    match = defence_fires(f"ogre 0818, {kind} 0817", dice=[die])
    assert "odds 1-1" in match.do(f"fire {kind}1 at treads")
    assert match.ogre["treads"] == 45 - attack * (die >= 5)


def test_a_volley_at_treads_is_rolled_unit_by_unit_in_the_order_given():
    match = defence_fires("ogre 0818, hvy 0817, msl 0816, gev 0819", dice=[5, 4, 6])
    preview = match.peek("fire GEV1+HVY1+MSL1 at treads")
    assert preview["text"].startswith("3 attacks at 1-1, each with a 33% chance. Expect 3.0 treads")
    assert preview["chances"]["no effect"] == pytest.approx(8 / 27)
    match.do("fire GEV1+HVY1+MSL1 at treads")
    assert match.ogre["treads"] == 45 - 2 - 3


def test_squads_attack_treads_together_only_from_one_hex():
    match = defence_fires("ogre 0818, 3 inf 0817, 2 inf 0819", dice=[5, 1])
    assert match.do("fire all at treads") == (
        "3 squads fire at the treads, odds 1-1. Rolled 5: 3 treads lost. "
        "2 squads fire at the treads, odds 1-1. Rolled 1: no effect."
    )


def test_a_volley_stops_when_the_treads_are_gone_and_the_rest_keep_their_shots():
    match = defence_fires("ogre 0818 treads 3, hvy 0817, msl 0816", dice=[6])
    assert match.do("fire all at treads").endswith("3 treads lost. The Ogre can no longer move.")
    assert match.refusal("fire MSL1 at treads") == "It has no treads left. Aim at a weapon."
    assert match.allows("fire MSL1 at SB1")


def test_an_ogres_weapons_attack_treads_one_at_a_time():
    match = ogre_fires("ogre 0818, defending ogre 0816", scenario="duel", dice=[5, 1, 6])
    match.do("fire MB1+SB1+M1 at treads")
    assert match.defending_ogre["treads"] == 45 - 4 - 6


def test_the_defending_ogre_combines_its_fire_with_other_units():
    pieces = "ogre 0818, defending ogre 0816, hvy 0820"
    match = defence_fires(pieces, scenario="ogre-defending", dice=[4])
    assert "odds 2-1" in match.do("fire MB1+HVY1 at MB1")
    assert "MB1" not in match.ogre["weapons"]
    assert "MB1" in match.defending_ogre["weapons"]


# Antipersonnel guns


@pytest.mark.parametrize("order", ["AP1 at GEV1", "SB1+AP1 at GEV1", "AP1 at treads", "AP1 at AP1"])
def test_antipersonnel_guns_harm_only_infantry_and_the_post(order):
    match = ogre_fires("ogre 0818, gev 0817, defending ogre 0819", scenario="ogre-defending")
    assert "only infantry and the command post" in match.refusal(f"fire {order}")


def test_infantry_take_one_antipersonnel_attack_in_a_turn():
    match = ogre_fires("ogre 0818, 3 inf 0817, inf 0819", dice=[3])
    match.do("fire 3 ap at 0817")
    assert "only once in a turn" in match.refusal("fire AP4+AP5 at 0817")
    assert match.allows("fire SB1 at 0817")
    assert match.allows("fire AP4 at 0819")
    match.end_turn()
    match.end_turn()
    match.do("end")
    assert match.allows("fire AP4+AP5 at 0817")


def test_other_weapons_may_join_an_antipersonnel_attack():
    assert ogre_fires("ogre 0818, 3 inf 0817").peek("fire 3 ap + sb at 0817")["odds"] == "2-1"


# What is offered


def test_each_column_is_offered_with_the_least_that_makes_it_sparing_missiles():
    match = ogre_fires("ogre 0818 with mb sb1 sb2 m1, hvy 0817")
    offered = {order: match.peek(order)["odds"] for order in match.offers("fire")}
    assert offered == {
        "fire SB1 at HVY1": "1-1",
        "fire SB2 at HVY1": "1-1",
        "fire MB1 at HVY1": "1-1",
        "fire M1 at HVY1": "2-1",
        "fire SB1+SB2 at HVY1": "2-1",
        "fire MB1+SB1+SB2 at HVY1": "3-1",
        "fire SB1+SB2+M1 at HVY1": "4-1",
        "fire MB1+SB1+SB2+M1 at HVY1": "5-1",
    }
