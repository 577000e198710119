"""Rams and overruns."""

import pytest

from tests.games.ogre.positions import position

# The Ogre rams a unit


@pytest.mark.parametrize("die", range(1, 7))
@pytest.mark.parametrize(("kind", "cost"), [("hvy", 2), ("msl", 1), ("gev", 1)])
def test_a_ram_disables_on_1_to_3_and_destroys_on_4_to_6(kind, cost, die):
    match = position(f"ogre 0819, {kind} 0818", dice=[die])
    match.do("ram OGRE 0818")
    assert match.condition(f"{kind.upper()}1") == ("disabled" if die <= 3 else "destroyed")
    assert (match.ogre["hex"], match.ogre["treads"]) == ("0818", 45 - cost)


@pytest.mark.parametrize(
    ("victim", "cost"),
    [("hwz 0818", 1), ("hvy 0818 disabled", 2), ("gev 0818 disabled", 1), ("cp 0818", 0)],
)
def test_what_cannot_dodge_is_destroyed_with_no_roll(victim, cost):
    match = position(f"ogre 0819, {victim}, inf 0101")
    assert match.peek("ram OGRE 0818")["chances"] == {"destroyed": 1}
    match.do("ram OGRE 0818")
    assert "0818" not in match.units.values()
    assert match.ogre["treads"] == 45 - cost


def test_a_ram_is_previewed_and_reported():
    match = position("ogre 0820, hvy 0818", dice=[2])
    preview = match.peek("ram OGRE 0818")
    assert (preview["text"], preview["cost"]) == ("Ram: costs 2 treads.", 2)
    assert preview["chances"] == {"destroyed": 0.5, "disabled": 0.5}
    assert match.do("ram OGRE 0818") == (
        "The Ogre rams heavy tank HVY1 at a cost of 2 treads. Rolled 2: disabled."
    )


def test_after_a_ram_the_ogre_may_move_on_or_stop():
    match = position("ogre 0819, gev 0818", dice=[1])
    match.do("ram OGRE 0818")
    assert match.allows("move OGRE 0816")
    assert not match.allows("move OGRE 0815")
    match.do("end")
    assert match.ogre["hex"] == match.units["GEV1"] == "0818"


def test_the_ogre_may_pay_a_point_to_stay_and_ram_again():
    match = position("ogre 0819, hvy 0818", dice=[1])
    match.do("ram OGRE 0818", "ram OGRE 0818")
    assert (match.condition("HVY1"), match.ogre["treads"]) == ("destroyed", 41)
    assert "with 1 left" in match.refusal("move OGRE 0816")


@pytest.mark.parametrize(
    ("pieces", "rams"),
    [
        ("gev 0819, gev 0818, gev 0817", ["0819", "0818", "0817"]),
        ("gev 0819, gev 0818", ["0819", "0819", "0818"]),
        ("cp 0819, gev 0818, gev 0817", ["0819", "0818", "0817"]),
        ("gev 0819, gev 0818, cp 0817", ["0819", "0818", "0817"]),
    ],
)
def test_an_ogre_rams_only_twice_in_a_turn(pieces, rams):
    match = position(f"ogre 0820, {pieces}", dice=[1, 1])
    match.do(f"ram {rams[0]}", f"ram {rams[1]}")
    assert match.refusal(f"ram {rams[2]}") == "An Ogre may ram only twice in a turn."
    assert not match.offers("ram")
    match.end_turn()
    match.end_turn()
    assert match.allows(f"ram {rams[2]}")


def test_lost_treads_slow_the_ogre_at_once():
    match = position("ogre 0819 treads 41, msl 0818", mark="V", dice=[6])
    assert match.do("ram OGRE 0818").endswith("The Ogre slows to 2.")
    assert "with 1 left" in match.refusal("move OGRE 0816")


def test_an_ogre_that_has_spent_more_than_its_new_allowance_just_stops():
    match = position("ogre 0820 treads 31, msl 0817", dice=[6])
    match.do("ram OGRE 0817")
    assert match.offers() == ["end"]


def test_a_ram_may_take_the_last_tread_and_takes_no_more():
    match = position("ogre 0819 treads 1, hvy 0818", dice=[6])
    assert match.peek("ram OGRE 0818")["text"] == "Ram: costs 1 tread."
    assert match.do("ram OGRE 0818").endswith(
        "at a cost of 1 tread. Rolled 6: destroyed. The Ogre can no longer move."
    )
    assert match.ogre["treads"] == 0


def test_a_ram_needs_an_enemy_within_reach():
    match = position("ogre 0822, hvy 0818")
    assert match.refusal("ram OGRE 0820") == "There is no enemy in 0820 to ram."
    assert "too far" in match.refusal("ram OGRE 0818")


# Overruns


def test_each_point_spent_on_infantry_removes_a_squad_for_nothing():
    match = position("ogre 0819, 3 inf 0818")
    for left in (2, 1, 0):
        assert match.do("ram OGRE 0818") == "The Ogre overruns 0818: a squad is lost."
        assert list(match.units.values()).count("0818") == left
    assert match.ogre["treads"] == 45
    assert match.offers() == ["end"]


def test_one_antipersonnel_gun_is_enough_and_can_still_fire():
    match = position("ogre 0819 with ap1, 2 inf 0818", dice=[5])
    match.do("ram OGRE 0818", "end", "fire AP1 at 0818")
    assert list(match.units) == ["CP"]


@pytest.mark.parametrize("row", ["inf gev gev", "gev gev inf"])
def test_an_overrun_is_not_one_of_the_two_rams(row):
    pieces = ", ".join(f"{kind} 08{19 - n}" for n, kind in enumerate(row.split()))
    match = position(f"ogre 0820, {pieces}", dice=[6, 6])
    match.do("ram 0819", "ram 0818", "ram 0817")
    assert list(match.units) == ["CP"]


def test_without_antipersonnel_guns_the_ogre_enters_but_harms_nobody():
    match = position("ogre 0819 without ap, 2 inf 0818")
    assert match.do("ram OGRE 0818") == "The Ogre rolls over the infantry in 0818."
    assert match.units["INF1"] == match.units["INF2"] == match.ogre["hex"] == "0818"
    assert "harms nobody" in match.refusal("ram OGRE 0818")


# Armour rams the Ogre


@pytest.mark.parametrize(("kind", "treads"), [("hvy", 2), ("msl", 1), ("gev", 1)])
def test_armour_that_rams_is_destroyed_and_takes_treads_with_it(kind, treads):
    match = position(f"ogre 0818, {kind} 0820", "defender movement")
    assert match.offers("ram") == [f"ram {kind.upper()}1 0818"]
    match.do(f"ram {kind}1 0818")
    assert (list(match.units), match.ogre["treads"]) == (["CP"], 45 - treads)


def test_ramming_an_ogre_that_has_no_treads_is_not_said_to_take_any():
    match = position("ogre 0818 treads 0, hvy 0819", "defender movement")
    assert match.peek("ram HVY1 0818")["text"].endswith("the Ogre loses 0 treads.")
    assert "taking 0 treads" in match.do("ram HVY1 0818")


@pytest.mark.parametrize(
    ("pieces", "order", "rule"),
    [
        ("inf 0817", "ram INF1 0816", "Infantry never ram."),
        ("hvy 0817 disabled", "ram HVY1 0816", "cannot move, fire or ram"),
        ("hwz 0817", "ram HWZ1 0816", "cannot move"),
        ("hvy 0816", "ram HVY1 0816", "it is already there"),
        ("msl 0815", "ram MSL1 0816", "A ridge is in the way"),
        ("hvy 0819, gev 0818", "ram HVY1 0818", "no enemy in 0818"),
        ("hvy 0819, gev 0818", "ram HVY1+GEV1 0816", "one at a time"),
    ],
)
def test_rams_that_a_defender_may_not_make(pieces, order, rule):
    match = position(f"ogre 0816, {pieces}", "defender movement")
    assert rule in match.refusal(order)
    assert order not in match.offers()


def test_armour_under_the_ogre_may_drive_out_and_ram_back_in():
    match = position("ogre 0818, hvy 0818", "defender movement")
    match.do("move HVY1 0819", "ram HVY1 0818")
    assert match.ogre["treads"] == 43


def test_a_gev_may_ram_in_its_second_move_only_if_it_has_not_fired():
    match = position("ogre 0818, gev 0819, gev 0817", "defender fire", dice=[1])
    match.do("fire GEV1 at treads", "end")
    assert match.refusal("ram GEV1 0818") == "A GEV that has fired may not ram in its second move."
    match.do("ram GEV2 0818")
    assert match.ogre["treads"] == 44


# Ogre rams Ogre


def ogres(pieces="ogre 0819, defending ogre 0818", phase="attacker movement", **more):
    """A Mark V attacks and a Mark III defends."""
    return position(pieces, phase, scenario="ogre-defending", **more)


@pytest.mark.parametrize(
    ("mark", "dice", "treads_left"),
    [("V", [1, 2, 3, 4], 60 - 3), ("III", [6, 5], 45 - 3), ("II", [4], 30 - 5), ("I", [2], 18 - 5)],
)
def test_the_rammer_rolls_its_dice_and_loses_more_against_a_larger_ogre(mark, dice, treads_left):
    match = ogres(mark=mark, dice=dice)
    match.do("ram OGRE 0818")
    assert (match.ogre["treads"], match.defending_ogre["treads"]) == (treads_left, 45 - sum(dice))


def test_the_defending_ogre_rams_in_the_same_way():
    match = ogres(phase="defender movement", dice=[3, 4])
    assert match.do("ram OGRE 0819") == (
        "The defender's Ogre rams the attacker's Ogre at a cost of 5 treads. "
        "Rolled 3 and 4: 7 treads lost."
    )
    assert (match.ogre["treads"], match.defending_ogre["treads"]) == (53, 40)


def test_the_rammer_stays_where_it_is_and_its_move_ends():
    match = ogres("ogre 0819, defending ogre 0818, gev 0820", dice=[1, 1, 1, 1])
    match.do("ram OGRE 0818")
    assert (match.ogre["hex"], match.offers()) == ("0819", ["end"])


def test_an_ogre_rams_another_from_the_next_hex_with_a_point_in_hand():
    match = ogres("ogre 0822, defending ogre 0818")
    match.do("move OGRE 0820")
    assert "Move beside it first" in match.refusal("ram OGRE 0818")
    match.do("move OGRE 0819")
    assert "no movement points left" in match.refusal("ram OGRE 0818")


def test_an_ogre_rams_either_units_or_an_ogre_in_one_turn():
    match = ogres("ogre 0820, hwz 0819, defending ogre 0818")
    match.do("ram OGRE 0819")
    assert "may not also ram an Ogre" in match.refusal("ram OGRE 0818")


def test_an_overrun_does_not_prevent_ramming_an_ogre():
    match = ogres("ogre 0820, inf 0819, defending ogre 0818")
    match.do("ram OGRE 0819")
    assert match.allows("ram OGRE 0818")


def test_neither_ogre_is_said_to_lose_more_treads_than_it_has():
    match = ogres("ogre 0819 treads 1, defending ogre 0818 treads 2", dice=[6, 6, 6, 6])
    assert "cost of 1 tread. Rolled 6, 6, 6 and 6: 2 treads lost." in match.do("ram OGRE 0818")
    assert (match.ogre["treads"], match.defending_ogre["treads"]) == (0, 0)
