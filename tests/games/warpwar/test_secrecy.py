"""Twin games that differ only in a secret look alike to the enemy, until the end."""

import json

import pytest

from tests.games.warpwar.positions import battle, opening, position, siege

PROBES = [
    *("RW1 attack beam 1 at BW1", "RW1 attack beam 1 at BS1", "BW1 attack drive 7"),
    *("move BW1 Mari", "move RW1 Mari", "repair BW1", "drop BS1", "load BS1 on BW1"),
    *("damage BW1 beam 2", "K1 attack beam 1 at guns", "K1 attack beam 1 at E1", "guns 2 at K1"),
    *("launch 3 at K1", "enter K1", "end", "ready"),
]


def seen(match, seat):
    shown = [match.view(seat), match.log(seat), match.version(seat), match.turn, match.to_move]
    if seat:
        shown += [match.actions(seat), [match.preview(seat, text) for text in PROBES]]
    return shown


def assert_alike(twins, onlooker, *script):
    """A step is an order, a pair of them for the two twins, or "ready" for all to be ready."""
    for step in (None, *script):
        for number, match in enumerate(twins):
            order = step[number] if isinstance(step, tuple) else step
            if order:
                match.ready() if order == "ready" else match.do(order)
        for seat in (onlooker, None):
            assert seen(twins[0], seat) == seen(twins[1], seat), step
    for match in twins:
        match.resign(onlooker)
    for seat in (onlooker, None):
        assert seen(twins[0], seat)[:2] != seen(twins[1], seat)[:2]


def test_designs_and_points_in_hand_are_secret():
    twins = [opening("advanced").do("home south").end_turn() for _ in range(2)]
    build = ("build pd 3 beam 9", "build pd 7 racks 1")
    assert_alike(twins, "red", build, "end", "move BW1 Sumer", "end", "end")


def test_repairs_are_secret_and_so_is_whether_there_were_any():
    ships = "RW1 PD1, BW1 PD1 of PD5 M3 at Babylon"
    twins = [position(ships, "build", active="blue", points=9) for _ in range(2)]
    assert_alike(twins, "red", ("repair BW1 missiles 1", ""), "end", "end")


def test_which_ship_carries_what_is_secret():
    ships = "RW1 PD1 at Ur, BW1 PD5 SR1, BW2 PD5 SR1, BS1 PD1"
    twins = [position(ships, active="blue") for _ in range(2)]
    script = ("load BS1 on BW1", "load BS1 on BW2"), "move BW1 Mari", "end", "end"
    assert_alike(twins, "red", *script)


def test_the_transfer_step_is_asked_for_whether_or_not_there_is_a_rack():
    twins = [position(f"BW1 PD5 {rack}, BS1 PD1", active="blue") for rack in ("SR1", "")]
    assert_alike(twins, "red", "end", "end")


def test_drafts_and_the_placing_of_damage_are_secret():
    twins = [battle(f"RW1 PD9 B2, BW1 {ship}") for ship in ("PD9 B3", "PD4 S2 T1 M9")]
    assert_alike(
        twins,
        "red",
        *(("BW1 attack d9", ""), "BW1 dodge", "RW1 dodge b2", "ready"),
        *(("damage BW1 beam 2", "damage BW1 missiles 1"), "ready"),
    )


def test_a_wreck_does_not_tell_what_it_was_or_what_it_carried():
    twins = [
        battle(f"RW1 PD9 B9, BW1 {ship}, BW2 PD1 SR1, BS1 PD1 on {carrier}")
        for ship, carrier in [("PD1 SR1", "BW1"), ("PD5 S3", "BW2")]
    ]
    assert_alike(twins, "red", "RW1 dodge beam 9 at BW1", "BW1 dodge", "BW2 dodge", "ready")


def test_a_rammers_wreck_does_not_tell_how_large_it_was():
    twins = [siege(f"E1 PD3 {more}, E2 PD1 B1, K1 PD9", ramming="both") for more in ("", "B9")]
    assert_alike(twins, "blue", "E1 ram K1", "E2 dodge", "K1 dodge", "ready")


def test_hidden_guns_and_ground_missiles_are_secret():
    twins = [siege("E1 PD1 B1, K1 PD9 B1", 4, hidden=n, missiles=n) for n in (1, 7)]
    script = "guns 1 at K1", "E1 dodge", "K1 dodge", "ready", "end", ("buy guns 3", ""), "end"
    assert_alike(twins, "blue", *script)


def test_both_opening_forces_of_a_match_are_secret():
    twins = [opening("eldon-match") for _ in range(2)]
    assert_alike(
        twins,
        "blue",
        *(("muster Missile boats", "muster Monitor"), "end", "end", "build pd 3", "end"),
        *(("muster Fortress", "muster Monitor and guns"), "end", "enter K1"),
    )


def test_the_enemy_sees_each_counter_and_each_revealed_order_but_no_record():
    match = battle("RW1 PD9, BW1 PD9 SR1, BS1 PD1 on BW1").round("BW1 dodge d4")
    view = match.view("red")
    assert (list(view["ships"]), list(view["records"])) == (["BW1", "RW1"], ["RW1"])
    assert view["ships"]["BW1"]["last"]["drive"] == 4
    assert not match.view(None)["records"]


@pytest.mark.parametrize("seat", ["blue", None])
def test_at_the_end_every_record_and_every_purchase_is_open(seat):
    match = opening("learning").do("home south", "build pd 13 beam 7")
    assert "13" not in json.dumps(match.log(seat))
    match.resign("red")
    assert match.view(seat)["records"]["RW1"]["now"]["beam"] == 7
    assert "pd 13 beam 7" in json.dumps(match.log(seat))


def test_the_solitaire_game_has_no_secrets():
    match = opening("eldon")
    assert (match.rules.has_secrets, opening("eldon-match").rules.has_secrets) == (False, True)
    assert list(match.view("eldon")["records"]) == ["K1", "K2", "K3", "K4"]
