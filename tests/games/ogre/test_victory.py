"""How a game ends, and who has won."""

import pytest

from tests.games.ogre.positions import position


def result(match):
    return match.outcome and (*match.outcome.winners, match.outcome.level)


def army(strength):
    """Howitzers and squads of that attack strength, far from the fighting."""
    howitzers, squads = divmod(strength, 6)
    kinds = ["hwz"] * howitzers + ["inf"] * squads
    return ", ".join(f"{kind} {column:02}02" for column, kind in enumerate(kinds, 1))


def last_shot(pieces, **more):
    """A heavy tank, of strength 4, takes the last tread of an unarmed Ogre."""
    pieces = f"ogre 0818 treads 1 with nothing, hvy 0817, {pieces}"
    match = position(pieces, "defender fire", dice=[6], **more)
    assert "is destroyed" in match.do("fire HVY1 at treads")
    return match


def wait(match, turns):
    for _ in range(2 * turns):
        match.end_turn()


def test_destroying_every_defender_is_a_complete_ogre_victory():
    match = position("ogre 0818, cp 0817, inf 0816")
    match.do("ram 0817")
    assert result(match) is None
    match.do("ram 0816")
    assert result(match) == ("attacker", "complete Ogre victory")


def test_that_holds_even_if_the_last_ram_wrecks_the_ogre():
    match = position("ogre 0818 treads 1 with nothing, hwz 0817, no cp")
    match.do("ram 0817")
    assert match.ogre["status"] == "destroyed"
    assert result(match) == ("attacker", "complete Ogre victory")


def test_escaping_after_destroying_the_post_is_an_ogre_victory():
    match = position("ogre 0821, cp 0822, inf 0101")
    match.do("ram 0822", "leave")
    assert result(match) == ("attacker", "Ogre victory")


def test_destroying_the_post_and_dying_is_a_marginal_ogre_victory():
    assert result(last_shot(f"no cp, {army(36)}")) == ("attacker", "marginal Ogre victory")


def test_escaping_while_the_post_stands_is_a_marginal_defence_victory():
    match = position(f"ogre 0822, {army(36)}")
    match.do("leave")
    assert result(match) == ("defender", "marginal defence victory")


@pytest.mark.parametrize(
    ("scenario", "needed", "guard"),
    [("basic", 30, ""), ("advanced", 50, ""), ("ogre-defending", 50, "defending ogre 0805")],
)
def test_a_defence_victory_is_complete_if_enough_strength_survives(scenario, needed, guard):
    enough, too_few = (
        last_shot(f"{army(strength - 4)}, {guard}", scenario=scenario)
        for strength in (needed, needed - 1)
    )
    assert result(enough) == ("defender", "complete defence victory")
    assert result(too_few) == ("defender", "defence victory")


def test_disabled_units_count_towards_surviving_strength():
    match = last_shot(f"{army(24)}, gev 0810 disabled")
    assert match.outcome.summary == (
        "Complete defence victory: the command post stands, and the Ogre is destroyed, "
        "with 30 attack strength left."
    )


@pytest.mark.parametrize(
    ("ogre", "target", "status"),
    [
        ("treads 1 with ap1", "treads", "active"),
        ("treads 1 with ap1", "AP1", "active"),
        ("treads 0 with ap1", "AP1", "destroyed"),
    ],
)
def test_an_ogre_is_destroyed_only_when_it_has_neither_treads_nor_weapons(ogre, target, status):
    match = position(f"ogre 0818 {ogre}, hvy 0817", "defender fire", dice=[6])
    match.do(f"fire HVY1 at {target}")
    assert match.ogre["status"] == status
    assert bool(match.outcome) == (status == "destroyed")


def test_an_immobile_ogre_that_fires_its_last_missile_is_destroyed():
    match = position("ogre 0818 treads 0 with m1, cp 0814, inf 0101", "attacker fire")
    match.do("fire M1 at CP")
    assert result(match) == ("attacker", "marginal Ogre victory")


def test_the_defending_ogre_must_fall_too_for_a_complete_victory():
    pieces = "ogre 0818, cp 0817, defending ogre 0819 treads 0 with ap1"
    match = position(pieces, "attacker fire", scenario="ogre-defending")
    match.do("fire AP1 at CP")
    assert result(match) is None
    match.do("fire M1 at AP1")
    assert result(match) == ("attacker", "complete Ogre victory")


def test_a_wrecked_defending_ogre_is_out_of_the_game_and_out_of_the_way():
    pieces = "ogre 0818, defending ogre 0817 treads 1 with nothing"
    match = position(pieces, "attacker fire", scenario="ogre-defending", dice=[6])
    assert match.do("fire MB1 at treads").endswith("The defender's Ogre is destroyed.")
    match.end_turn()
    assert match.refusal("move OGRE 0816") == "You have no Ogre."
    match.end_turn()
    assert match.allows("move OGRE 0817")


# Games that stop


@pytest.mark.parametrize(
    ("pieces", "expected"),
    [
        ("ogre 0818", ("defender", "marginal defence victory")),
        ("ogre 0818 treads 0", ("defender", "defence victory")),
        ("ogre 0818, no cp, inf 0101", ("attacker", "Ogre victory")),
        ("ogre 0818 treads 0, no cp, inf 0101", ("attacker", "marginal Ogre victory")),
    ],
)
def test_after_ten_quiet_turns_a_mobile_ogre_has_escaped_and_an_immobile_one_is_lost(
    pieces, expected
):
    match = position(pieces, turn=2)
    wait(match, 10)
    assert (match.turn, result(match)) == ("Turn 12, attacker", None)
    wait(match, 1)
    assert result(match) == expected


@pytest.mark.parametrize(
    ("side", "orders", "die", "last_turn"),
    [
        ("attacker", ["move OGRE 0819"], 0, 15),
        ("attacker", ["end", "fire SB1 at HVY1"], 3, 15),
        ("attacker", ["end", "fire SB1 at HVY1"], 6, 15),
        ("defender", ["end", "fire HVY1 at treads"], 6, 15),
        ("defender", ["end", "fire HVY1 at SB1"], 6, 15),
        ("defender", ["end", "fire HVY1 at SB1"], 1, 12),
        ("defender", ["move HVY1 0819"], 0, 12),
    ],
)
def test_only_damage_or_an_ogres_move_starts_the_count_again(side, orders, die, last_turn):
    match = position("ogre 0818, hvy 0817", turn=2, dice=[die])
    while match.turn != f"Turn 5, {side}":
        match.end_turn()
    match.do(*orders)
    wait(match, 11)
    assert (match.view(None)["turn"], match.to_move) == (last_turn, ())


def test_no_game_goes_beyond_turn_100():
    match = position("ogre 0818", turn=99)
    wait(match, 1)
    match.do("move OGRE 0817", "end")
    assert (match.turn, result(match)) == ("Turn 100, defender", None)
    match.end_turn()
    assert result(match) == ("defender", "marginal defence victory")


# Duels


@pytest.mark.parametrize(
    ("winner", "pieces"),
    [
        ("attacker", "ogre 0818, defending ogre 0817 treads 0 with ap1"),
        ("defender", "ogre 0818 treads 0 with ap1, defending ogre 0817"),
    ],
)
def test_destroying_the_enemy_wins_a_duel(winner, pieces):
    match = position(pieces, f"{winner} fire", scenario="duel")
    match.do("fire M1 at AP1")
    assert result(match) == (winner, "victory")


def test_a_ram_that_wrecks_both_ogres_draws_a_duel():
    pieces = "ogre 0818 treads 3 with nothing, defending ogre 0817 treads 2 with nothing"
    match = position(pieces, scenario="duel", dice=[1, 1])
    match.do("ram 0817")
    assert result(match) == ("draw",)


@pytest.mark.parametrize(
    ("attacker", "defender", "expected"),
    [
        ("treads 1 with m1", "treads 45 with mb ap1", ("attacker", "victory on points")),
        ("treads 9 with m1", "treads 10 with sb1 sb2", ("defender", "victory on points")),
        ("treads 9 with m1", "treads 9 with sb1 sb2", ("draw",)),
    ],
)
def test_a_stopped_duel_goes_to_firepower_and_then_to_treads(attacker, defender, expected):
    pieces = f"ogre 0822 {attacker}, defending ogre 0801 {defender}"
    match = position(pieces, scenario="duel", turn=100)
    wait(match, 1)
    assert result(match) == expected
