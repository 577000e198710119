"""The paper computer. A ship's dice are: target, which ship, tactic, weapon, speeds or screen."""

from collections import Counter
from itertools import product

import pytest

from tests.games.warpwar.positions import opening, siege

SHIPS = {
    "S1": ("PD8 B4 S2", 14),
    "S2": ("PD4 T3 M9", 10),
    "S3": ("PD4 B2 S1", 7),
    "S4": ("PD6 T4 M12", 14),
    "S5": ("PD10 B5 S4", 19),
    "S6": ("PD3 T2 M6", 7),
    "S7": ("PD6 B3 S1", 10),
    "S8": ("PD1 T1 M3", 3),
    "S9": ("PD2 B2", 4),
    "S10": ("PD7 T4 M12", 15),
    "S11": ("PD7 T6 M18", 19),
    "S12": ("PD12 B6 S6", 24),
}
# A row for each first die. An entry is its ships, its repair points and its total.
CHART = """\
1 2 +1 =25 | 5 3 +0 =26 | 2 7 +5 =25 | 4 8 9 +4 =25 | 1 3 +4 =25 | 10 6 +2 =24
5 6 +0 =26 | 7 7 8 +1 =24 | 12 +1 =25 | 6 6 6 +4 =25 | 1 2 +1 =25 | 6 9 4 +0 =25
3 11 +0 =26 | 1 7 +0 =24 | 2 2 +5 =25 | 3 10 +2 =24 | 2 4 +1 =25 | 2 4 6 +1 =32
1 3 9 +0 =25 | 8 9 10 +3 =25 | 3 5 8 9 +1 =34 | 4 5 9 +0 =37 | 12 +1 =25 | 3 4 9 +1 =26
6 7 8 9 +1 =25 | 2 7 8 +2 =25 | 2 3 6 +0 =24 | 3 5 +4 =30 | 10 7 +0 =25 | 2 7 8 +2 =25
3 4 8 +1 =25 | 8 11 +3 =25 | 5 9 +2 =25 | 4 7 +1 =25 | 2 7 8 +2 =25 | 7 10 +0 =25"""
PRINTED = {
    f"{first}{second}": entry
    for first, row in enumerate(CHART.splitlines(), 1)
    for second, entry in enumerate(row.split(" | "), 1)
}
CORRECTED = {"36": "2 3 6 +1 =25", "43": "3 7 8 9 +1 =25", "44": "4 6 9 +0 =25", "54": "3 4 +4 =25"}
ELDON = "E1 PD99 B99"


def chart(**options):
    setting, entries = opening("eldon", **options).rules.setting, {}
    for throw, entry in setting.chart.items():
        total = entry.repair + sum(setting.data.computer.ships[n].points for n in entry.ships)
        entries[throw] = f"{' '.join(name[1:] for name in entry.ships)} +{entry.repair} ={total}"
    return entries


def models(match):
    return [match.state.ships[name].model for name in kchul(match)]


def kchul(match):
    return match.state.fleet("kchul", "orbit")


def test_the_ship_table_and_its_costs():
    ships = opening("eldon").rules.setting.data.computer.ships
    assert {name: (parts.shorthand, parts.points) for name, parts in ships.items()} == SHIPS


def test_the_chart_is_played_as_printed_and_only_23_entries_total_25():
    assert chart() == PRINTED
    assert sum(entry.endswith("=25") for entry in chart().values()) == 23


def test_the_corrections_mend_four_entries_and_leave_the_near_misses():
    assert chart(corrections=True) == PRINTED | CORRECTED


def test_the_kchul_start_with_60_points_of_ships_all_in_the_fight():
    match = opening("eldon").do("end")
    assert (match.seats, match.phase) == (("eldon",), "orders")
    assert models(match) == ["S4", "S5", "S8", "S12"]
    assert sum(match.state.records[name].now.points for name in kchul(match)) == 60


@pytest.mark.parametrize(
    ("ship", "dice", "order"),
    [
        ("PD10 B5 S4", [1, 3, 2, 3], "attack drive 5 beam 2 at E1 screen 3"),
        ("PD10 B5 S4", [5, 4, 6, 6], "dodge drive 1 beam 5 at E1 screen 4"),
        ("PD12 B6 S6", [1, 1, 1, 1], "attack drive 10 beam 1 at E1 screen 1"),
        ("PD6 B5 S4 of PD10 B5 S4", [1, 1, 5, 4], "attack drive 0 beam 5 at E1 screen 1"),
        ("PD3 B5 S4 of PD10 B5 S4", [1, 1, 5, 4], "attack drive 0 beam 3 at E1"),
        ("PD9 B1 of PD10 B5 S4", [1, 1, 5], "attack drive 8 beam 1 at E1"),
        ("PD10 B5 S4", [6, 6, 2, 1], "attack drive 3 beam 2 at guns screen 1"),
        ("PD6 T4 M12", [1, 4, 2, 3, 5], "dodge drive 4 missiles 3,5 at E1"),
        ("PD6 T2 M12", [1, 1, 6, 3, 3], "attack drive 4 missiles 2x3 at E1"),
        ("PD6 T4 M1", [1, 1, 6, 2], "attack drive 5 missiles 2 at E1"),
        ("PD1 T4 M9", [1, 1, 6, 2], "attack drive 0 missiles 2 at E1"),
        ("PD6 T4 M12", [6, 6, 1, 2], "dodge drive 5 missiles 2 at guns"),
        ("PD6 T4 of PD6 T4 M12", [1, 5], "dodge drive 6"),
    ],
)
def test_the_dice_give_each_ship_its_order(ship, dice, order):
    match = siege(f"{ELDON}, K1 {ship}", alone=True).round("E1 dodge", dice=dice)
    assert match.last("K1") == f"K1 {order}"


def test_a_die_picks_among_eldons_ships_and_with_none_the_ground_is_attacked():
    match = siege(f"{ELDON}, E2 PD9, K1 PD2 B2", alone=True).round("E1 dodge", dice=[3, 2, 1, 2])
    assert match.last("K1").endswith("at E2")
    match = siege("K1 PD2 B2", alone=True, hidden=1).round(dice=[3, 1, 2])
    assert match.state.ground.guns == 0


def test_an_attack_on_hidden_guns_is_wasted_with_its_missiles():
    match = siege(f"{ELDON}, K1 PD1 T1 M3", alone=True, hidden=1)
    match.round("E1 dodge", "guns hold", dice=[6, 1, 1, 3])
    assert (match.now("K1"), match.state.ground.guns, match.damage("E1")) == ("PD1 T1 M2", 1, 0)


def test_the_chances_of_each_missile_speed():
    start, speeds = siege(f"{ELDON}, K1 PD1 T1 M3", alone=True).do("E1 dodge"), Counter()
    throws = [(die,) for die in range(2, 7)] + [(1, *two) for two in product(range(1, 7), repeat=2)]
    for throw in throws:
        (salvo,) = start.copy().ready(dice=[1, 1, 1, *throw]).state.ships["K1"].last.salvos
        speeds[salvo.speed] += 216 // 6 ** len(throw)
    assert [speeds[speed] for speed in range(2, 13)] == [37, 38, 39, 40, 41, 6, 5, 4, 3, 2, 1]


def test_every_die_of_an_order_is_shown():
    match = siege(f"{ELDON}, K1 PD10 B5 S4", alone=True).ready("E1 dodge", dice=[5, 4, 2, 3])
    assert [5, 4, 2, 3] in [event.get("dice") for event in match.log(None)[-1]["events"]]


def test_eldons_drive_is_limited_to_6_only_in_solitaire():
    ships = "E1 PD9, K1 PD9"
    assert siege(ships, alone=True).allows("E1 dodge d6")
    assert "above 6" in siege(ships, alone=True).refusal("E1 dodge d7")
    assert siege(ships).allows("E1 dodge d9")


@pytest.mark.parametrize(("alone", "left"), [(True, "destroyed"), (False, "B3")])
def test_a_ship_with_no_power_is_destroyed_only_in_solitaire(alone, left):
    match = siege("E1 PD1 B3, K1 PD1 B1", alone=alone, hidden=1).do("guns hold", "E1 dodge")
    match.ready(dice=[1, 4, 1]) if alone else match.ready("K1 dodge b1")
    assert match.ready("damage E1 pd 1").now("E1") == left


@pytest.mark.parametrize(
    ("ship", "points", "left"),
    [
        ("PD5 B3 S3", 2, "PD3 B3 S3"),
        ("PD5 B3 S3", 3, "PD3 B3 S2"),
        ("PD5 B3 S3", 4, "PD3 B2 S2"),
        ("PD5 B3 S3", 10, "PD1"),
        ("PD5 B3 S3", 11, "destroyed"),
        ("PD2 T2 M7", 1, "PD2 T2 M3"),
        ("PD2 T2 M7", 2, "PD2 T1 M3"),
    ],
)
def test_kchul_damage_falls_on_the_largest_part_and_on_the_last_power_last(ship, points, left):
    match = siege(f"{ELDON}, K1 {ship}", alone=True)
    dice, screen = ([1, 4, 3, 1], 1) if "B" in ship else ([1, 4, 1, 6], 0)
    assert match.round(f"E1 dodge d1 b{points + screen}", dice=dice).now("K1") == left


def reinforced(ships, dice, battle_turn=4, **options):
    """The Kchul that are there waste a turn on hidden guns, and then the chart is rolled."""
    match = siege(f"{ELDON}, {ships}", battle_turn, alone=True, **options)
    return match.round("E1 dodge", dice=[6, 1] * len(kchul(match)) + dice)


def test_a_strategic_turn_brings_one_roll_of_the_chart_first_die_first():
    assert models(reinforced("", [1, 2, 1], 8)) == ["S5", "S3"]
    assert models(reinforced("", [5, 4, 1], corrections=True)) == ["S3", "S4"]


def test_escalation_rolls_once_for_each_strategic_turn_with_one_repair_die():
    match = reinforced("K1 PD1 of PD30", [2, 3, 4, 5, 1, 1, 6], 8, escalation=True)
    assert (models(match)[1:], match.now("K1")) == (["S12", "S12", "S1", "S2"], "PD10")


def test_new_ships_have_the_tech_level_of_their_strategic_turn():
    levels = [reinforced("", [2, 3, 1], turn).state.ships["K1"].tech for turn in (12, 16, 32)]
    assert levels == [0, 1, 2]


def test_repair_points_are_spread_evenly_with_the_odd_one_by_lot():
    ships = "K1 PD1 of PD9, K2 PD1 of PD2, K3 PD1 of PD9, K4 PD1"
    match = reinforced(ships, [2, 3, 5, 2])
    assert [match.now(f"K{n}") for n in range(1, 5)] == ["PD3", "PD2", "PD4", "PD1"]


@pytest.mark.parametrize(
    ("die", "left"), [(1, "PD3 S1"), (2, "PD4 S1"), (3, "PD4 B1 S1"), (4, "PD4 B1 S2")]
)
def test_a_repair_point_mends_the_part_that_lacks_most_and_power_first(die, left):
    match = siege(f"{ELDON}, K1 PD3 of PD5 B2 S3", 4, alone=True)
    assert match.round("E1 dodge", dice=[6, 1, 1, 2, die]).now("K1") == left


def test_missiles_are_reloaded_for_nothing():
    assert reinforced("K1 PD1 T2 of PD3 T2 M6", [1, 2, 1]).now("K1") == "PD2 T2 M6"


def test_the_chart_brings_no_more_than_99_ships():
    ships = ", ".join(f"K{n} PD1" for n in range(1, 99))
    assert len(kchul(reinforced(ships, [5, 1, 1]))) == 99
