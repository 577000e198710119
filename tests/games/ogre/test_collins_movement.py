"""How Collins's Ogre moves. `rolls` are its own dice, and `dice` the referee's."""

import pytest

import grognard
from tests.games.ogre.positions import assert_shares, opening, position, route

# A lone squad out of the way, so that the game goes on without the command post.
POST_GONE = "no cp, inf 0101"


def drive(pieces, *rolls, **more):
    """Play the Ogre's movement phase. The match's `route` is like "0818, ram 0817"."""
    match = position(pieces, bot_dice=rolls, **more)
    match.route = route(match.bot_phase("collins"))
    return match


def first_steps(pieces, trials=300):
    for seed in range(trials):
        yield position(pieces, seed=seed).hint("attacker", "collins")["action"][-4:]


# Entering


@pytest.mark.parametrize(("post", "door"), [("0801", "0822"), ("0301", "0321"), ("1410", "1422")])
def test_it_enters_in_the_posts_column_for_one_point_and_no_die(post, door):
    match = opening(bots={"attacker": "collins"})
    match.do(f"place cp {post}", "end")
    match.bot_dice, match.then_fair = [3, 3], False
    column, row = door[:2], int(door[2:])
    assert route(match.bot_turn()) == f"{door}, {column}{row - 1}, {column}{row - 2}"
    assert match.reasons[0] == "Enters in the command post's column"


@pytest.mark.parametrize("bot", ["collins", "mccue"])
@pytest.mark.parametrize(
    ("scenario", "seat"),
    [("basic", "defender"), ("duel", "attacker"), ("ogre-defending", "attacker")],
)
def test_the_automata_only_attack_and_never_against_an_ogre(bot, scenario, seat):
    with pytest.raises(grognard.SetupError, match="cannot play"):
        grognard.new_match("ogre", scenario, bots={seat: bot})


# Wandering


@pytest.mark.parametrize(
    ("die", "way", "place"),
    [
        (1, "north-west", "2425"),
        (2, "north-west", "2425"),
        (3, "north", "2424"),
        (4, "north", "2424"),
        (5, "north-east", "2524"),
        (6, "north-east", "2524"),
    ],
)
def test_a_die_picks_the_hex_as_in_collinss_example(die, way, place):
    match = drive("ogre 2525 treads 15, cp 0404", die, numbering="original")
    assert (match.route, match.reasons) == (place, [f"Rolled {die}: {way}"])


def test_it_rolls_for_every_point_that_it_has():
    assert drive("ogre 0821", 5, 3, 6).route == "0920, 0919, 1019"
    assert drive("ogre 0821 treads 30", 1, 1).route == "0720, 0620"
    assert drive("ogre 0821 treads 0").route == ""


@pytest.mark.parametrize(
    ("start", "die", "reason", "place"),
    [
        ("0914", 3, "north is a crater", "1014"),
        ("0118", 1, "north-west is off the map", "0218"),
    ],
)
def test_it_rolls_again_for_a_crater_or_the_edge(start, die, reason, place):
    match = drive(f"ogre {start} treads 15", die, die, 5)
    assert match.route == place
    assert match.reasons == [f"Rolled {die}: {reason}. " * 2 + "Rolled 5: north-east"]


def test_it_never_zigzags_within_a_turn():
    match = drive("ogre 0821", 1, 3, 5, 2)
    assert match.route == "0720, 0719, 0619"
    assert match.reasons[2] == "Rolled 5: north-east would be a zigzag. Rolled 2: north-west"
    assert drive("ogre 0821 treads 30", 6, 1, 4).route == "0920, 0919"


def test_a_new_turn_forgets_the_last_ones_direction():
    match = position("ogre 0821 treads 15", bot="collins", bot_dice=[1])
    assert route(match.bot_turn()) == "0720"
    match.end_turn()
    match.bot_dice = [5]
    assert route(match.bot_turn()) == "0820"


@pytest.mark.parametrize(
    ("pieces", "rolls", "expected"),
    [
        ("ogre 1409 treads 30, cp 0101", (5, 1), "1508, 1408"),
        (f"ogre 0206 treads 30, {POST_GONE}", (1, 5), "0106, 0207"),
    ],
)
def test_it_zigzags_when_nothing_else_is_possible(pieces, rolls, expected):
    assert drive(pieces, *rolls).route == expected


def test_in_the_open_the_three_ways_are_equally_likely():
    assert_shares(first_steps("ogre 0821"), {"0720": 1 / 3, "0820": 1 / 3, "0920": 1 / 3})


def test_beside_a_crater_the_two_ways_left_are_equally_likely():
    assert_shares(first_steps("ogre 0914"), {"0814": 1 / 2, "1014": 1 / 2})


# Ramming


@pytest.mark.parametrize(
    ("place", "way"), [("0720", "north-west"), ("0820", "north"), ("0920", "north-east")]
)
def test_it_rams_what_is_in_front_with_no_die(place, way):
    match = drive(f"ogre 0821 treads 15, gev {place}, hwz 0822", dice=[6])
    assert (match.route, match.reasons) == (f"ram {place}", [f"Enemy ahead: rams to the {way}"])


@pytest.mark.parametrize(
    ("pieces", "victim"),
    [
        ("hvy 0720 disabled, gev 0820, hwz 0920", "0920"),
        ("hvy 0720, gev 0820 disabled, inf 0920", "0820"),
    ],
)
def test_it_rams_howitzers_first_and_then_the_disabled(pieces, victim):
    assert drive(f"ogre 0821 treads 15, {pieces}").route == f"ram {victim}"


def test_it_chooses_between_equal_victims_by_lot():
    pieces = "ogre 0821, hvy 0720, msl 0820, gev 0920"
    assert_shares(first_steps(pieces), {"0720": 1 / 3, "0820": 1 / 3, "0920": 1 / 3})


def test_a_ram_counts_towards_a_zigzag():
    assert drive("ogre 0821 treads 30, hwz 0920", 1, 3).route == "ram 0920, 0919"


def test_a_ram_may_zigzag_and_after_that_it_can_only_go_straight():
    match = drive("ogre 0821, hwz 0720, gev 0820", 5, 1, 3, dice=[6])
    assert match.route == "ram 0720, ram 0820, 0819"


@pytest.mark.parametrize("place", ["0719", "0820", "0919"])
def test_on_a_six_it_turns_back_to_ram(place):
    match = drive(f"ogre 0819 treads 15, hwz {place}", 6)
    assert match.route == f"ram {place}"
    assert match.reasons == ["Rolled 6: turns back to ram the enemy behind"]


@pytest.mark.parametrize("die", range(1, 6))
def test_on_anything_else_it_ignores_the_enemy_behind(die):
    match = drive("ogre 0819 treads 15, hwz 0820", die, 3)
    assert match.reasons == [f"Rolled {die}: ignores the enemy behind. Rolled 3: north"]


def test_it_turns_back_one_time_in_six():
    shares = {"0820": 1 / 6, "0718": 5 / 18, "0818": 5 / 18, "0918": 5 / 18}
    assert_shares(first_steps("ogre 0819, gev 0820", 400), shares)


def test_it_turns_back_for_the_best_victim_and_then_faces_north_as_before():
    match = drive("ogre 0819 treads 30, gev 0919, hwz 0719", 6, 1)
    assert match.route == "ram 0719, 0619"
    assert drive("ogre 0819 treads 30, hwz 0719", 6, 5).route == "ram 0719, 0819"


def test_it_looks_back_only_once_in_a_turn():
    assert drive("ogre 0819 treads 30, gev 0719", 1, 1, 3).route == "0718, 0717"


def test_it_does_not_look_back_at_a_unit_that_it_has_just_rammed():
    assert drive("ogre 0821, gev 0820", 4, 3, 3, dice=[1]).route == "ram 0820, 0819, 0818"


@pytest.mark.parametrize("die", range(1, 7))
def test_on_five_or_six_it_stays_to_finish_what_it_disabled(die):
    stays = die >= 5
    match = drive("ogre 0821 treads 30, gev 0820", die, *([] if stays else [3]), dice=[1])
    assert match.condition("GEV1") == ("destroyed" if stays else "disabled")
    verdict = "stays to ram it again" if stays else "leaves it disabled. Rolled 3: north"
    assert match.reasons[1] == f"Rolled {die}: {verdict}"


def test_it_does_not_roll_to_stay_without_a_point_or_a_ram_in_hand():
    assert drive("ogre 0821 treads 15, gev 0820", dice=[1]).route == "ram 0820"
    match = drive("ogre 0821, hwz 0820, gev 0819", 3, dice=[1])
    assert match.route == "ram 0820, ram 0819, 0818"


def test_starting_its_turn_on_a_disabled_unit_it_just_moves_on():
    assert drive("ogre 0821 treads 15, gev 0821 disabled", 3).route == "0820"


def test_after_two_rams_it_steers_round_armour():
    match = drive("ogre 0821, hwz 0820, hwz 0819, hwz 0818", 3, 5)
    assert match.route == "ram 0820, ram 0819, 0918"
    assert match.reasons[2] == "Rolled 3: north would be a third ram. Rolled 5: north-east"


def test_after_two_rams_with_every_way_ahead_blocked_its_move_ends():
    match = drive("ogre 0821, hwz 0820, hwz 0819, gev 0718, gev 0818, gev 0918")
    assert (match.route, match.reasons[2]) == ("ram 0820, ram 0819", "Every way ahead is blocked")


# Infantry


def test_infantry_never_attract_it_but_are_overrun_in_its_path():
    assert drive("ogre 0819 treads 15, 3 inf 0818, inf 0820", 1).route == "0718"
    match = drive("ogre 0819 treads 30, 3 inf 0818", 3, 3)
    assert match.route == "ram 0818, 0817"
    assert list(match.units) == ["CP", "INF1", "INF2"]


def test_with_the_other_reading_it_turns_aside_for_infantry_too():
    chase = {"chase_infantry": True}
    assert drive("ogre 0819 treads 15, inf 0718", **chase).route == "ram 0718"
    assert drive("ogre 0819 treads 15, inf 0820", 6, **chase).route == "ram 0820"
    assert drive("ogre 0819 treads 15, inf 0718, hwz 0918", **chase).route == "ram 0918"


# Short of treads


def test_with_five_treads_it_rams_no_tank_or_gev():
    assert drive("ogre 0819 treads 6, hvy 0818", dice=[6]).route == "ram 0818"
    match = drive("ogre 0819 treads 5, hvy 0818, gev 0718 disabled, msl 0820", 3, 1, 5)
    assert match.route == "0918"
    assert match.reasons[0].startswith("Rolled 3: north would cost its last treads")


@pytest.mark.parametrize(("kind", "rolls"), [("hwz", ()), ("inf", (3,)), ("cp", ())])
def test_but_it_still_runs_down_howitzers_infantry_and_the_post(kind, rolls):
    assert drive(f"ogre 0819 treads 5, {kind} 0818", *rolls).route == "ram 0818"


def test_it_rams_a_tank_after_all_if_there_is_no_way_round():
    match = drive("ogre 0121 treads 5, hvy 0120, gev 0221, gev 0222, cp 0114", dice=[6])
    assert match.route == "ram 0120"
    assert match.reasons == ["Short of treads, but there is no way round"]


def test_charging_on_few_treads_it_goes_round_armour_if_it_can():
    assert drive("ogre 0121 treads 5, hvy 0120, cp 0118").route == "0221"
    match = drive("ogre 0121 treads 5, hvy 0120, gev 0221, gev 0222, cp 0118", dice=[6])
    assert match.route == "ram 0120"


def test_on_few_treads_the_way_home_takes_the_place_of_the_post():
    ring = "hvy 0102, gev 0201, gev 0202"
    match = drive(f"ogre 0101 treads 5, {ring}, no cp", 1, dice=[6])
    assert match.route in ("ram 0102", "ram 0202")
    assert match.reasons[0].endswith("Short of treads, but there is no way round")


# Charging


def test_within_five_hexes_of_the_post_it_charges_even_in_mid_move():
    match = drive("ogre 0816, cp 0810", 3)
    assert match.route == "0815, 0814, 0813"
    assert match.reasons == [
        "Rolled 3: north",
        "Within 5 hexes of the command post: it charges. Straight for the command post",
        "Straight for the command post",
    ]


def test_within_three_hexes_of_the_north_edge_it_charges():
    match = drive("ogre 0805 treads 30, cp 0816", 3)
    assert match.route == "0804, 0805"
    assert match.reasons[1].startswith("Within 3 hexes of the north edge: it charges")


def test_once_charging_it_never_wanders_again():
    match = position("ogre 0804 treads 15, cp 0816", bot="collins")
    for place in ("0805", "0806", "0807"):
        assert route(match.bot_turn()) == place
        match.end_turn()


def test_charging_it_rams_what_is_in_the_way_and_turns_aside_for_nothing():
    match = drive("ogre 0815, cp 0810, hwz 0714, hwz 0816, inf 0814, gev 0813", 4, dice=[1])
    assert match.route == "ram 0814, ram 0813, 0812"


def test_charging_it_may_still_stay_to_ram_again():
    match = drive("ogre 0815, cp 0810, gev 0814", 5, dice=[1])
    assert match.route == "ram 0814, ram 0814, 0813"


def test_it_charges_round_a_crater_on_either_side_by_lot():
    assert_shares(first_steps("ogre 0914, cp 0912", 200), {"0814": 1 / 2, "1014": 1 / 2})


def test_it_does_not_stop_because_the_post_is_in_range():
    assert drive("ogre 0813, cp 0810, inf 0101").route == "0812, 0811, ram 0810"


def test_after_two_rams_it_still_approaches_the_post_but_stops_beside_it():
    assert drive("ogre 0815, cp 0811, hwz 0814, hwz 0813").route == "ram 0814, ram 0813, 0812"
    match = drive("ogre 0815, cp 0812, hwz 0814, hwz 0813, inf 0101")
    assert match.route == "ram 0814, ram 0813"
    assert match.reasons[2] == "The way is blocked, and it may not ram again"


# Going home


@pytest.mark.parametrize(
    ("die", "way", "place"),
    [(2, "south-west", "0705"), (3, "south", "0806"), (5, "south-east", "0905")],
)
def test_it_turns_for_home_as_soon_as_the_post_falls(die, way, place):
    match = drive("ogre 0806 treads 30, cp 0805, inf 0101", die)
    assert match.route == f"ram 0805, {place}"
    assert match.reasons[1] == f"The command post is gone: it turns for home. Rolled {die}: {way}"


def test_the_step_onto_the_post_does_not_count_towards_a_zigzag():
    assert drive("ogre 0806 treads 30, cp 0705, inf 0101", 5).route == "ram 0705, 0806"


def test_withdrawing_its_front_is_to_the_south():
    assert drive(f"ogre 0803 treads 15, hwz 0703, hwz 0802, {POST_GONE}").route == "ram 0703"
    assert drive(f"ogre 0803 treads 15, hwz 0802, {POST_GONE}", 6).route == "ram 0802"
    assert drive(f"ogre 0803 treads 30, {POST_GONE}", 1, 5, 3).route == "0703, 0704"


@pytest.mark.parametrize(("start", "runs_from"), [("0310", "0311"), ("0811", "0812")])
def test_within_ten_hexes_of_the_south_edge_it_runs(start, runs_from):
    match = position(f"ogre {start} treads 30, {POST_GONE}", bot_dice=[3], seed=1)
    match.bot_phase("collins")
    assert match.log(None)[0]["action"] == f"move OGRE {runs_from}"
    assert match.reasons[1] == (
        "Within 10 hexes of the south edge: it runs. Straight for the south edge"
    )


def test_running_it_ignores_chances_to_ram_and_leaves_the_map():
    match = drive(f"ogre 0719, hwz 0619, hwz 0820, {POST_GONE}")
    assert match.route == "0720, 0721, leave"
    assert match.outcome.level == "Ogre victory"


def test_of_the_shortest_ways_home_it_takes_one_with_the_fewest_rams():
    assert set(first_steps(f"ogre 0820, hwz 0721, hwz 0822, {POST_GONE}", 30)) == {"0821", "0920"}
    assert set(first_steps(f"ogre 0820, hwz 0720, hwz 0821, {POST_GONE}", 30)) == {"0920"}


def test_running_it_rams_what_bars_the_way_and_does_not_stay():
    match = drive(f"ogre 0719, gev 0720, {POST_GONE}", dice=[1])
    assert match.route == "ram 0720, 0721, leave"


def test_running_it_still_fires():
    match = position("ogre 0717 treads 15, hwz 0714, no cp, inf 0101", bot="collins")
    assert match.bot_turn() == ["move OGRE 0718", "fire M1 at HWZ1"]


def test_if_a_ruling_puts_the_post_back_it_goes_for_it_again():
    match = position("ogre 0806 treads 30, cp 0805, inf 0101", bot="collins", seed=1)
    match.advance(one_turn=True)
    match.ruling("Replay the turn.", back_to=0)
    assert match.bot_turn()[0] == "ram OGRE 0805"
