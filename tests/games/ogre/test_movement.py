"""Movement and stacking. In the diagrams, the hexes in [brackets] can be reached."""

import pytest

from tests.games.ogre.positions import bracketed, opening, position


def defence(pieces, phase="defender movement", **more):
    """With the Ogre far away, unless it is given."""
    return position(pieces if pieces.startswith("ogre") else f"ogre 0101, {pieces}", phase, **more)


def test_in_the_open_each_hex_costs_one_point_whatever_the_direction():
    assert defence("msl 0819").reach("MSL1") == bracketed("""
                    [0817]
              [0717]      [0917]
        [0618]      [0818]      [1018]
              [0718]      [0918]
        [0619]       MSL1       [1019]
              [0719]      [0919]
        [0620]      [0820]      [1020]
              [0720]      [0920]
                    [0821]
    """)


def test_a_tank_must_go_round_ridges():
    # Ridges part 0816 from 0715, 0815 and 0915, and 0916 from 0915.
    assert defence("msl 0816").reach("MSL1") == bracketed("""
                     0814
               0714        0914
         0615        0815        1015
              [0715]       0915
        [0616]       MSL1       [1016]
              [0716]      [0916]
        [0617]      [0817]      [1017]
              [0717]      [0917]
                    [0818]
    """)


def test_infantry_cross_ridges_at_no_extra_cost():
    assert defence("inf 0816").reach("INF1") == bracketed("""
                    [0814]
              [0714]      [0914]
        [0615]      [0815]      [1015]
              [0715]      [0915]
        [0616]       INF1       [1016]
              [0716]      [0916]
        [0617]      [0817]      [1017]
              [0717]      [0917]
                    [0818]
    """)


def test_an_ogre_must_go_round_a_crater():
    assert position("ogre 0914 treads 30").reach("OGRE") == bracketed("""
                     0912
              [0813]      [1013]
        [0713]      crater      [1113]
              [0814]      [1014]
        [0714]       OGRE       [1114]
              [0815]      [1015]
        [0715]      [0915]      [1115]
              [0816]      [1016]
                    [0916]
    """)


def test_nothing_passes_through_an_enemy_but_the_hexes_beside_it_are_free():
    assert defence("ogre 0818, msl 0819").reach("MSL1") == bracketed("""
                     0817
              [0717]      [0917]
        [0618]       OGRE       [1018]
              [0718]      [0918]
        [0619]       MSL1       [1019]
              [0719]      [0919]
        [0620]      [0820]      [1020]
              [0720]      [0920]
                    [0821]
    """)


@pytest.mark.parametrize(("kind", "move"), [("hvy", 3), ("msl", 2), ("gev", 4), ("inf", 2)])
def test_each_unit_moves_up_to_its_allowance(kind, move):
    match = defence(f"{kind} 0822")
    assert match.allows(f"move {kind}1 0821")
    assert match.refusal(f"move {kind}1 08{21 - move}") == (
        f"08{21 - move} is too far: it takes {move + 1} movement points, with {move} left to spend."
    )
    match.do(f"move {kind}1 08{22 - move}")
    assert match.units[f"{kind.upper()}1"] == f"08{22 - move}"


def test_howitzers_and_the_command_post_never_move():
    match = defence("hwz 0819")
    assert match.offers() == ["end"]
    assert match.refusal("move HWZ1 0818") == "Howitzer HWZ1 cannot move."
    assert match.refusal("move CP 1502") == "The command post cannot move."


def test_a_unit_may_move_in_several_actions():
    match = defence("hvy 0822, gev 0422")
    match.do("move HVY1 0821", "move GEV1 0421", "move HVY1 0819")
    assert match.refusal("move HVY1 0818") == "HVY1 has no movement points left."


def test_points_cannot_be_saved_for_the_next_turn():
    match = position("ogre 0822")
    match.end_turn()
    match.end_turn()
    assert "with 3 left to spend" in match.refusal("move OGRE 0818")


@pytest.mark.parametrize("kind", ["hvy", "msl", "gev"])
def test_armour_never_crosses_a_ridge(kind):
    match = defence(f"{kind} 0816")
    behind = {"hvy": "0813", "msl": "0814", "gev": "0812"}[kind]
    assert match.refusal(f"move {kind}1 {behind}") == (
        "A ridge is in the way. Only Ogres and infantry may cross one."
    )


def test_an_ogre_crosses_ridges_at_no_extra_cost():
    preview = position("ogre 0817").peek("move OGRE 0814")
    assert (preview["cost"], preview["paths"]) == (3, [["0817", "0816", "0815", "0814"]])


def test_nothing_enters_a_crater():
    rule = "0913 is a crater, and nothing may enter one."
    assert position("ogre 0914").refusal("move OGRE 0913") == rule
    match = defence("gev 0914, inf 0813")
    assert match.refusal("move GEV1 0913") == match.refusal("move INF1 0913") == rule


def test_a_unit_cannot_move_to_where_it_is():
    assert position("ogre 0819").refusal("move OGRE 0819") == "It is already in 0819."


def test_each_side_moves_only_its_own_pieces():
    assert position("ogre 0819, hvy 0810").refusal("move HVY1 0811") == "You have no unit HVY1."
    assert defence("ogre 0819").refusal("move OGRE 0818") == "You have no Ogre."


def test_an_ogre_without_treads_cannot_move():
    match = position("ogre 0819 treads 0")
    assert match.refusal("move OGRE 0818") == "The Ogre has no treads left."


# Entering and leaving


def test_the_ogre_enters_at_any_hex_of_the_south_edge_for_one_point():
    match = opening()
    match.do("place cp 0801", "end")
    for column in range(1, 16):
        assert match.peek(f"move OGRE {column:02}{22 - column % 2}")["cost"] == 1
    assert not match.allows("move OGRE 0819")
    assert match.do("move OGRE 0719") == "The Ogre enters at 0721 and moves to 0719."


def test_the_ogre_must_enter_on_its_first_turn():
    match = opening()
    match.do("place cp 0801", "end")
    assert "must enter first" in match.refusal("end")
    assert match.refusal("leave") == "The Ogre has not entered the map yet."
    assert "end" not in match.offers()


@pytest.mark.parametrize("place", ["0121", "0822", "0921", "1422"])
def test_the_ogre_leaves_from_the_last_hex_of_any_column(place):
    match = position(f"ogre {place} treads 1")
    assert "leave" in match.offers()
    assert match.do("leave").startswith("The Ogre leaves the map.")
    assert (match.ogre["status"], match.ogre["hex"], match.to_move) == ("escaped", None, ())


def test_leaving_costs_a_point():
    assert position("ogre 0719").do("leave").startswith("The Ogre moves to 0721. The Ogre leaves")
    match = position("ogre 0819")
    assert "needs a movement point" in match.refusal("leave")
    match.do("move OGRE 0822")
    assert match.refusal("leave") == "The Ogre has no movement points left."


@pytest.mark.parametrize("place", ["0801", "0110", "1510"])
def test_the_other_edges_are_closed(place):
    assert "by the south edge" in position(f"ogre {place}").refusal("leave")


def test_no_defender_leaves_the_map():
    match = defence("gev 0822, defending ogre 0422", scenario="ogre-defending")
    assert match.refusal("leave") == "Only the attacking Ogre may leave the map."


def test_nobody_leaves_a_duel():
    match = position("ogre 0822, defending ogre 0801", scenario="duel")
    assert match.refusal("leave") == "Nobody may leave a duel."


# Stacking


@pytest.mark.parametrize(
    ("mover", "there"),
    [
        ("hvy", "gev"),
        ("hvy", "inf"),
        ("hvy", "cp"),
        ("inf", "hwz"),
        ("inf", "cp"),
        ("inf", "3 inf"),
        ("inf", "defending ogre"),
        ("hvy", "defending ogre"),
    ],
)
def test_a_unit_may_pass_through_a_full_hex_but_not_stop_in_it(mover, there):
    scenario = "ogre-defending" if "ogre" in there else "basic"
    match = defence(f"{mover} 0819, {there} 0818", scenario=scenario)
    assert "one vehicle or up to three squads" in match.refusal(f"move {mover}1 0818")
    assert match.peek(f"move {mover}1 0817")["paths"] == [["0819", "0818", "0817"]]


def test_the_defending_ogre_counts_as_a_vehicle():
    match = defence("defending ogre 0819, inf 0818", scenario="ogre-defending")
    assert "No room" in match.refusal("move OGRE 0818")
    assert match.do("move OGRE 0817") == "The defender's Ogre moves to 0817."


def test_squads_split_and_join_freely():
    match = defence("3 inf 0819, inf 0817")
    assert "No room" in match.refusal("move INF1+INF2+INF3 0817")
    assert match.do("move INF1+INF2 0817") == "2 squads move to 0817."
    assert [match.units[f"INF{n}"] for n in (1, 2, 3, 4)] == ["0817", "0817", "0819", "0817"]


def test_each_squad_keeps_its_own_movement_points():
    match = defence("inf 0820, inf 0819")
    match.do("move INF1 0819")
    assert "with 1 left" in match.refusal("move INF1+INF2 0817")
    assert match.allows("move INF2 0817")


def test_only_squads_in_one_hex_move_as_one():
    assert "Use “send”" in defence("inf 0820, inf 0819").refusal("move INF1+INF2 0818")


def test_an_enemy_hex_is_not_entered_by_a_plain_move():
    match = defence("ogre 0818, hvy 0819, inf 0817")
    assert "Only a ram or overrun" in match.refusal("move HVY1 0818")
    assert match.refusal("move INF1 0818") == "Infantry may not enter an Ogre's hex."
    match = position("ogre 0818 treads 30, inf 0817")
    assert "Only a ram or overrun" in match.refusal("move OGRE 0817")
    assert "An enemy is in the way" in match.refusal("move OGRE 0816")


@pytest.mark.parametrize("kind", ["inf", "hvy"])
def test_a_unit_under_the_ogre_may_stay_or_leave(kind):
    match = defence(f"ogre 0818, {kind} 0818")
    assert match.allows("end")
    match.do(f"move {kind}1 0817")
    assert not match.allows(f"move {kind}1 0818")


# Sending


def test_sent_units_each_go_as_far_as_they_can():
    match = defence("hvy 0417, msl 0416, hwz 0102")
    match.do("send HVY1+MSL1 0422")
    assert (match.units["HVY1"], match.units["MSL1"]) == ("0420", "0418")


def test_the_nearest_are_sent_first_and_clear_the_way():
    match = defence("msl 0817, msl 0819")
    match.do("send all 0822")
    assert (match.units["MSL1"], match.units["MSL2"]) == ("0819", "0821")


def test_sent_units_do_not_overstack_or_ram():
    match = defence("ogre 0820, hvy 0818, gev 0817, 3 inf 0718, inf 0918")
    match.do("send all ogre")
    places = [match.units[name] for name in ("HVY1", "GEV1", "INF1", "INF4")]
    assert len(set(places)) == 4
    assert set(places) <= {"0819", "0719", "0919", "0720", "0920", "0821"}
    assert match.units["INF1"] == match.units["INF2"] == match.units["INF3"]


def test_a_sent_tank_finds_its_way_round_a_ridge():
    match = defence("hvy 0816")
    assert match.peek("send HVY1 0815")["paths"] == [["0816", "0716", "0715", "0815"]]


def test_send_all_leaves_out_what_cannot_move():
    match = defence("hvy 0817 disabled, hwz 0417, msl 1217")
    assert "disabled" in match.refusal("send HVY1+MSL1 1222")
    assert match.do("send all 1222") == "Missile tank MSL1 moves to 1219."
    assert match.refusal("send all 1222") == "Nothing of yours can move."


def test_a_send_that_moves_nobody_is_refused():
    match = defence("ogre 0820, hvy 0819")
    assert match.refusal("send HVY1 0820") == "None of them can get any nearer to 0820."


def test_an_ogre_can_be_sent_from_off_the_map():
    match = opening()
    match.do("place cp 0801", "end", "send 0716")
    assert match.ogre["hex"] == "0719"
