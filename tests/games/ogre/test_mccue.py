"""McCue's card-driven Ogre."""

import pytest

from tests.games.ogre.positions import assert_shares, opening, position, route

# The first roll sets aside one of the ten cards, here an Advance. The next draws from the nine.
CARDS = {"Advance": 1, "Go left": 5, "Go right": 7, "Attack rear": 9}
POST_GONE = "no cp, inf 0101"


def follow(card, pieces, *rolls, **more):
    """Play the Ogre's movement phase on the card. The `route` is like "0818, ram 0817"."""
    pieces += "" if "cp" in pieces else ", cp 0801"
    match = position(pieces, bot_dice=[1, CARDS[card], *rolls], **more)
    match.route = route(match.bot_phase("mccue"))
    return match


def card_in(reason):
    return reason.split("“")[1].split("”")[0]


def cards_drawn(match, turns):
    for _ in range(turns):
        since = match.version(None)
        match.advance(one_turn=True)
        match.end_turn()
        yield card_in(match.log(None, since)[0]["reason"])


def stranded(**more):
    """An Ogre that can do nothing but draw cards, for ten turns."""
    return position("ogre 0818 treads 0", bot="mccue", **more)


# The deck


@pytest.mark.parametrize(
    ("removed", "left"),
    [
        (1, (4, 2, 2, 1)),
        (5, (4, 2, 2, 1)),
        (6, (5, 1, 2, 1)),
        (7, (5, 1, 2, 1)),
        (8, (5, 2, 1, 1)),
        (9, (5, 2, 1, 1)),
        (10, (5, 2, 2, 0)),
    ],
)
def test_one_card_of_the_ten_is_set_aside_for_the_whole_game(removed, left):
    drawn = list(cards_drawn(stranded(bot_dice=[removed, *range(1, 10)]), 9))
    assert tuple(drawn.count(card) for card in CARDS) == left


def test_the_nine_are_shuffled_together_again_each_turn():
    assert list(cards_drawn(stranded(bot_dice=[1, 9, 9, 9]), 3)) == ["Attack rear"] * 3


def test_over_many_games_the_cards_come_up_50_20_20_and_10_per_cent():
    games = [stranded(seed=seed) for seed in range(600)]
    shares = {"Advance": 0.5, "Go left": 0.2, "Go right": 0.2, "Attack rear": 0.1}
    assert_shares([next(cards_drawn(match, 1)) for match in games], shares)
    assert_shares([match.head().memory["attacker"]["removed"] for match in games], shares)


def test_within_a_game_each_card_left_comes_up_one_time_in_nine():
    games = (stranded(bot_dice=[10], seed=seed) for seed in range(50))
    drawn = [card for match in games for card in cards_drawn(match, 9)]
    assert_shares(drawn, {"Advance": 5 / 9, "Go left": 2 / 9, "Go right": 2 / 9})


def test_the_player_is_never_told_which_card_is_missing():
    match = stranded(bot_dice=[10, 1])
    match.bot_turn()
    assert match.reasons == ["Drew “Advance”"]
    assert "rear" not in f"{match.view('defender')} {match.log('defender')}"


# The cards


def test_it_enters_on_the_centre_line_and_follows_a_card_with_the_rest_of_its_move():
    match = opening(bots={"attacker": "mccue"})
    match.do("end")
    match.bot_dice = [1, CARDS["Go right"]]
    assert match.bot_turn() == ["move OGRE 0822", "move OGRE 0921", "move OGRE 1021"]
    assert match.reasons[:2] == [
        "Drew “Go right”. Enters on the centre line",
        "Go right: north-east",
    ]


def test_advance_goes_straight_for_the_post_through_whatever_is_there():
    match = follow("Advance", "ogre 0820, hwz 0719, gev 0819, inf 0818", dice=[1])
    assert match.route == "ram 0819, ram 0818, 0817"


def test_left_and_right_are_the_ogres_own_for_the_whole_move():
    assert follow("Go left", "ogre 0820").route == "0719, 0619, 0518"
    assert follow("Go right", "ogre 0820").route == "0919, 1019, 1118"


def test_going_home_left_and_right_change_sides():
    assert follow("Go left", f"ogre 0817, {POST_GONE}").route == "0917, 1018, 1118"
    assert follow("Go right", f"ogre 0817, {POST_GONE}").route == "0717, 0618, 0518"


@pytest.mark.parametrize(
    ("card", "pieces", "place"),
    [
        ("Go right", "ogre 0814 treads 15", "0813"),
        ("Go left", "ogre 0120 treads 15, cp 0110", "0119"),
        ("Go left", "ogre 0820 treads 5, hvy 0719", "0819"),
    ],
    ids=["a crater", "the edge", "a tank on few treads"],
)
def test_where_it_cannot_go_sideways_it_advances_a_hex(card, pieces, place):
    match = follow(card, pieces)
    assert match.route == place
    assert match.reasons[0].endswith("is blocked, so it advances")


def test_it_rams_what_lies_on_its_path_but_only_twice():
    match = follow("Go left", "ogre 1021, hwz 0920, hwz 0820, hwz 0719")
    assert match.route == "ram 0920, ram 0820, 0819"


def test_attack_rear_goes_for_the_nearest_enemy_behind():
    match = follow("Attack rear", "ogre 0817 treads 30, hwz 0816, hwz 0819, hwz 0821")
    assert match.route == "0818, ram 0819"
    assert match.reasons[1] == "Attack rear: goes for the howitzer in 0819"


def test_half_a_hex_behind_is_the_rear_but_level_is_not():
    assert follow("Attack rear", "ogre 0817 treads 15, hwz 0717").route == "ram 0717"
    assert follow("Attack rear", "ogre 0817 treads 15, hwz 0617").route == "0816"


@pytest.mark.parametrize(
    ("ogre", "place", "expected"),
    [
        ("ogre 0815", "0821", "0816, 0817, 0818"),
        ("ogre 0815", "0822", "0814, 0813, 0812"),
        ("ogre 0815 without mb", "0821", "0814, 0813, 0812"),
    ],
)
def test_the_rear_reaches_as_far_as_its_move_and_its_longest_battery(ogre, place, expected):
    assert follow("Attack rear", f"{ogre}, hvy {place}").route == expected


def test_it_finishes_off_its_quarry_and_then_advances():
    match = follow("Attack rear", "ogre 0817, gev 0818", dice=[1])
    assert match.route == "ram 0818, ram 0818, 0817"
    assert match.reasons[2] == "Attack rear: nobody there, so it advances"


def test_on_few_treads_it_stops_beside_a_tank_in_the_rear():
    assert follow("Attack rear", "ogre 0817 treads 5, hvy 0819").route == "0818"
    match = follow("Attack rear", "ogre 0817 treads 5, hvy 0818")
    assert (match.route, match.reasons) == (
        "",
        ["Drew “Attack rear”. Attack rear: as close as it can get"],
    )


def test_going_home_the_rear_is_to_the_north():
    pieces = f"ogre 0717 treads 15, hwz 0716, hwz 0718, {POST_GONE}"
    assert follow("Attack rear", pieces).route == "ram 0716"


def test_going_home_it_advances_to_the_south_edge_and_leaves():
    match = follow("Advance", f"ogre 0719, {POST_GONE}")
    assert (match.route, match.outcome.level) == ("0720, 0721, leave", "Ogre victory")


# The kill, and fire


@pytest.mark.parametrize("card", CARDS)
@pytest.mark.parametrize(
    "ogre", ["ogre 0809", "ogre 0807 with mb", "ogre 0805 with ap", "ogre 0804 with nothing"]
)
def test_if_it_can_destroy_the_post_this_turn_it_does_whatever_the_card(card, ogre):
    pieces = f"{ogre}, cp 0801, inf 0810"
    match = position(pieces, bot="mccue", bot_dice=[1, CARDS[card]], seed=1)
    match.bot_turn()
    assert "CP" not in match.units
    assert match.reasons[0] == f"Drew “{card}”. The command post is within reach"


def test_one_hex_further_out_it_follows_the_card():
    assert follow("Go left", "ogre 0810").route.startswith("0709")


def test_it_does_not_count_on_a_point_that_a_ram_would_cost_it():
    assert follow("Go left", "ogre 0804 treads 33 with nothing, hwz 0803").route.endswith("0801")
    assert follow("Go left", "ogre 0804 treads 31 with nothing, hwz 0803").route.startswith("0703")


def test_it_does_not_count_on_a_third_ram():
    assert follow("Go left", "ogre 0804 with nothing, hwz 0803, hwz 0802").route.startswith("0703")


def test_on_few_treads_it_rams_a_tank_for_the_kill_only_if_there_is_no_way_round():
    pieces = "ogre 0121 treads 5 with mb, hvy 0120, gev 0222, cp 0117"
    assert follow("Go right", pieces).route == "0221"
    match = follow("Go right", f"{pieces}, gev 0221", dice=[6])
    assert match.route == "ram 0120"
    assert match.reasons == ["Drew “Go right”. The command post is within reach"]


def test_it_fires_as_collinss_ogre_does():
    pieces = "ogre 0818 treads 0 with ap1 sb1 m1 m2, inf 0817, gev 0816, hwz 0813"
    match = position(pieces, bot="mccue", bot_dice=[1, 1], dice=[1, 1])
    assert match.bot_turn() == ["fire AP1 at INF1", "fire SB1 at GEV1", "fire M1 at HWZ1"]


@pytest.mark.parametrize(
    ("card", "ahead", "target"),
    [
        ("Attack rear", "gev 0816 disabled", "HVY1"),
        ("Attack rear", "hwz 0816", "HWZ1"),
        ("Advance", "gev 0816 disabled", "GEV1"),
    ],
)
def test_attacking_the_rear_it_prefers_targets_there_within_each_class(card, ahead, target):
    pieces = f"ogre 0818 treads 0 with sb1, hvy 0820, {ahead}"
    match = position(pieces, bot="mccue", bot_dice=[1, CARDS[card]], dice=[1])
    assert match.bot_turn() == [f"fire SB1 at {target}"]
