"""Eldon's guns and missiles, the Kchul's attacks on them, and each reading of those rules."""

import pytest

from tests.games.warpwar.positions import opening, siege

SHIPS = "E1 PD9 B1, K1 PD40 B10 T4 M30"
ALOOF = "E1 dodge d6"


def guns(match):
    """Those exposed, and those hidden."""
    return sum(match.state.ground.exposed), sum(match.state.ground.hidden)


@pytest.mark.parametrize(
    ("order", "cost"),
    [
        ("buy guns 25", 50),
        ("buy missiles 100", 50),
        ("buy missiles 3", 2),
        ("buy 1 gun 2 missiles", 3),
    ],
)
def test_a_gun_costs_two_points_and_missiles_are_two_for_one(order, cost):
    assert opening("eldon").do(order).points == 50 - cost


@pytest.mark.parametrize(
    ("target", "damage"),
    [("attack d0", 5), ("attack d1", 5), ("attack d3", 3), ("attack d4", 0), ("dodge d0", 0)],
)
def test_guns_attack_at_drive_1(target, damage):
    assert (
        siege(SHIPS, hidden=3).round("guns 3 at K1", ALOOF, f"K1 {target}").damage("K1") == damage
    )


def test_guns_are_grouped_in_any_way():
    match = siege(f"{SHIPS}, K2 PD9", hidden=6)
    assert "only 6" in match.refusal("guns 4 at K1, 3 at K2")
    match.round("guns 3 at K1, 2 at K2", ALOOF, "K1 attack d2", "K2 attack d2")
    assert (match.damage("K1"), match.damage("K2"), guns(match)) == (3, 2, (5, 1))


@pytest.mark.parametrize(
    ("readings", "order", "damage"),
    [
        ({"batteries": "one beam"}, "3", 3 + 2 + 1),
        ({"batteries": "one beam"}, "2", 2 + 2 + 2),
        ({"batteries": "one beam"}, "1 level 1", 1 + 2 + 1),
        ({"batteries": "separate shots"}, "3", 5 + 5 + 4),
        ({"guns_have_tech": True}, "2", 2 + 2 + 2),
        ({"guns_have_tech": False}, "2", 2 + 2),
    ],
)
def test_a_battery_is_one_beam_with_its_lowest_tech_level_unless_read_otherwise(
    readings, order, damage
):
    match = siege(SHIPS, hidden=(0, 1, 2), readings=readings)
    assert match.round(f"guns {order} at K1", ALOOF, "K1 attack d1").damage("K1") == damage


def test_a_gun_can_be_attacked_only_from_the_turn_after_it_fires_and_then_for_good():
    match = siege(SHIPS, hidden=3)
    assert "No gun can be seen" in match.refusal("K1 attack d1 beam 1 at guns")
    match.round("guns 1 at K1", ALOOF, "K1 dodge").round("guns hold")
    assert guns(match) == (1, 2)
    assert match.allows("K1 attack d1 beam 1 at guns")


@pytest.mark.parametrize(("reading", "left"), [("that gun", (1, 2)), ("every gun", (3, 0))])
def test_the_reading_of_which_guns_a_shot_exposes(reading, left):
    match = siege(SHIPS, hidden=3, readings={"firing_exposes": reading})
    assert guns(match.round("guns hold", ALOOF, "K1 dodge")) == (0, 3)
    assert guns(match.round("guns 1 at K1")) == left


@pytest.mark.parametrize(("reading", "left"), [("next turn", (1, 1)), ("at once", (0, 1))])
def test_the_reading_of_when_a_shot_exposes_a_gun(reading, left):
    match = siege("E1 PD9 B1, K1 PD9 B1", alone=True, hidden=2, readings={"exposed": reading})
    assert guns(match.round("guns 1 at K1", ALOOF, dice=[6, 1, 1])) == left


def test_exposed_guns_fire_first():
    match = siege(SHIPS, exposed=2, hidden=2).round("guns 3 at K1", ALOOF, "K1 dodge")
    assert guns(match) == (3, 1)


def test_all_guns_can_be_seen_for_as_long_as_no_ship_has_firepower():
    match = siege("E1 PD9 B1, K1 PD9 B1", 3, hidden=2)
    match.ready("guns hold", "E1 dodge", "K1 dodge b1").ready("damage E1 beam 1")
    assert match.allows("K1 attack d1 beam 1 at guns")
    match.round("K1 dodge").do("end", "repair E1", "end")
    assert not match.allows("K1 attack d1 beam 1 at guns")


@pytest.mark.parametrize(
    ("fire", "left"),
    [
        ("attack d1 beam 10 at guns", 2),
        ("dodge d30 missiles 1,2 at guns", 1),
        ("attack missiles 4x2 at guns", 0),
        ("attack missiles 4,9 at guns", 3),
    ],
)
def test_one_hit_destroys_one_gun_and_no_gun_is_shot_at_twice_before_the_rest(fire, left):
    assert guns(siege(SHIPS, exposed=3).round("guns 3 at K1", ALOOF, f"K1 {fire}")) == (left, 0)


@pytest.mark.parametrize("order", ["attack drive 4", "dodge drive 1"])
def test_a_beam_reaches_the_ground_only_in_an_attack_at_3_or_less(order):
    assert "3 or less" in siege(SHIPS, exposed=1).refusal(f"K1 {order} beam 1 at guns")


@pytest.mark.parametrize(("drive", "beams", "missiles"), [(0, [3], [3, 4]), (1, [], [4, 5])])
def test_an_idle_gun_retreats_at_the_drive_that_the_reading_gives(drive, beams, missiles):
    start = siege(SHIPS, exposed=1, readings={"idle_drive": drive}).do("guns hold", ALOOF)

    def hits(order, speeds):
        return [n for n in speeds if guns(start.copy().round(order.format(n))) == (0, 0)]

    assert hits("K1 attack d{} beam 1 at guns", range(4)) == beams
    assert hits("K1 attack missiles {} at guns", range(1, 7)) == missiles


@pytest.mark.parametrize(("reading", "left"), [("by the table", 1), ("always hit", 0)])
def test_the_reading_of_missiles_against_guns(reading, left):
    match = siege(SHIPS, exposed=1, readings={"missiles_at_guns": reading})
    assert guns(match.round("guns hold", ALOOF, "K1 attack missiles 9 at guns")) == (left, 0)


@pytest.mark.parametrize(("share", "lots", "left"), [(True, [1, 1], 1), (False, [1], 0)])
def test_the_reading_of_whether_two_raiders_may_pick_the_same_gun(share, lots, left):
    readings = {"kchul_share_targets": share}
    match = siege("K1 PD9 B1, K2 PD9 B1", alone=True, exposed=2, readings=readings)
    assert guns(match.round("guns hold", dice=[6, 1, 1] * 2 + lots)) == (left, 0)


def test_any_number_of_ground_missiles_go_at_speeds_up_to_6_with_no_power():
    match = siege(f"{SHIPS}, K2 PD40", missiles=12).do("launch 9x3 at K1")
    assert "6 at most" in match.refusal("launch 7 at K2")
    assert "3 ground missiles left" in match.refusal("launch 4x3 at K2")
    assert "not an enemy" in match.refusal("launch 3 at E1")
    match.round("launch 1,6 at K2", ALOOF, "K1 attack d2", "K2 dodge d4")
    assert (match.damage("K1"), match.damage("K2")) == (9 * 4, 3)
    assert match.state.ground.missiles == (1,)


def test_a_launch_can_be_called_off_and_the_newest_missiles_go_first():
    match = siege(SHIPS, missiles=(2, 1)).do("launch 3x2 at K1", "launch none at K1")
    assert match.draft("red") == []
    match.round("launch 2x2 at K1", ALOOF, "K1 attack d2")
    assert (match.damage("K1"), match.state.ground.missiles) == (5 + 4, (1,))


def test_ground_missiles_cannot_be_attacked():
    assert not siege("K1 PD9 B1", missiles=9).allows("K1 attack d1 beam 1 at guns")


def test_guns_feed_a_ship_only_from_strategic_turn_5():
    assert "strategic turn 5" in siege(SHIPS, 16, hidden=3).refusal("guns 3 at E1")


def test_each_gun_gives_one_power_for_one_turn_harmlessly_and_is_exposed():
    match = siege(SHIPS, 17, hidden=(0, 4)).do("guns 3 at E1")
    assert not any(map(match.allows, ["E1 dodge d13", "E1 dodge b2", "guns 1 at E2"]))
    match.round("E1 dodge d12", "K1 dodge")
    assert (match.last("E1"), match.now("E1")) == ("E1 dodge drive 12", "PD9 B1")
    assert guns(match) == (3, 1)
    assert not match.do("guns hold").allows("E1 dodge d10")


def test_an_order_is_trimmed_if_the_guns_that_fed_it_are_taken_away():
    match = siege(SHIPS, 17, hidden=3).round("guns 3 at E1", "E1 dodge d11 b1", "guns hold")
    assert match.last("E1") == "E1 dodge drive 8 beam 1 at K1"


def test_feeding_does_not_lift_the_solitaire_limit_on_drive():
    match = siege("E1 PD6 B1", 17, alone=True, hidden=3).do("guns 3 at E1")
    assert not match.allows("E1 dodge d7")
