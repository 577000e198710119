"""A state that comes from a file is vetted before play goes on from it."""

import copy
import random

import pytest

from grognard.engine.codec import encode
from grognard.engine.errors import DataError
from tests.games.warpwar.positions import MISSING, battle, change, opening, position, siege

FLEETS = "RW1 PD9 B3 SR2, RW2 PD9 at Ur, RS1 PD2 on RW1, RS2 PD3 T1 M3, BW1 PD9 B3, BS1 PD1"
PLANET = "E1 PD9 B3, K1 PD9 B2, K2 PD1"
MOMENTS = {
    "move": lambda: position(FLEETS),
    "orders": lambda: battle(FLEETS),
    "damage": lambda: battle(FLEETS).ready(
        "RW1 retreat load RS2 beam 3 at BS1", "BS1 attack", "BW1 dodge beam 2 at RS2"
    ),
    "set-up": lambda: opening("eldon-match").do(
        "build pd 3", "end", "muster monitor and guns", "end"
    ),
    "match": lambda: siege(f"{PLANET}, K3 PD1 at reserve", 3, hidden=2, missiles=2).round(),
    "alone": lambda: siege(PLANET, 2, alone=True, hidden=2).round(),
}


def play_on(match, turns):
    for _ in range(turns):
        if not match.outcome:
            match.actions(match.to_move[0])
            match.time_out(match.to_move[0])
    assert match.reloaded().state == match.state


@pytest.mark.parametrize(
    ("moment", "path", "value", "complaint"),
    [
        ("move", "active", "eldon", "not a side"),
        ("move", "turn", 41, "from 1 to 40"),
        ("move", "phase", "entry", "not a phase"),
        ("move", "phase", "orders", "battle: is missing"),
        ("move", "points", {}, "each player"),
        ("move", "numbers.RW", 1, "RW2 again"),
        ("move", "records.RW2", MISSING, "each ship"),
        ("move", "records.RW2.now.pd", 10, "no more than was built"),
        ("move", "records.RS1.carrier", "RW2", "cannot be carrying"),
        ("move", "ships.RW1.at", "9999", "not a place"),
        ("move", "ships.RW2.side", "blue", "not a name"),
        ("move", "ships.RW1.model", "S1", "not on the chart"),
        ("move", "ships.RS2.last", {"ship": "RS2", "tactic": "retreat"}, "no order"),
        ("move", "ships.RW1.last", {"ship": "RW1", "tactic": "ram", "beam": 1}, "no order"),
        ("orders", "battle.at", "1720", "no star"),
        ("orders", "battle.is_stalemate", True, "cannot be so"),
        ("damage", "battle.owed.RS2", 5, "more than the ship can take"),
        ("damage", "battle.owed.RS1", 1, "more than the ship can take"),
        ("damage", "battle.leaving", ["RW2"], "cannot leave"),
        ("damage", "ships.RW1.last.load", "BW1", "cannot be picked up"),
        ("damage", "wrecks.BS1.at", "nowhere", "not destroyed in a battle"),
        ("set-up", "waiting", MISSING, "next game's forces"),
        ("set-up", "waiting.ground.hidden", [9999, 1], "too many guns"),
        ("set-up", "waiting.ships.E1.at", "reserve", "cannot be in play"),
        ("match", "ships.E1.at", "reserve", "in orbit"),
        ("match", "battle_turn", 0, "at least 1"),
        ("match", "active", "eldon", "no reserves"),
        ("alone", "stands", [{"turns": 1, "kchul_points": 0}], "0 entries"),
        ("alone", "ground.held_back", 9, "too many"),
        ("alone", "turn", 40, "does not fit"),
        ("alone", "records.K1.built.racks", 1, "has racks"),
        ("alone", "active", "kchul", "no player"),
    ],
)
def test_an_impossible_state_is_refused_with_the_path_to_the_fault(moment, path, value, complaint):
    with pytest.raises(DataError, match=rf"^state\.game\..*{complaint}"):
        MOMENTS[moment]().reloaded({f"game.{path}": value})


@pytest.mark.parametrize(
    ("moment", "seat", "order"),
    [
        ("orders", "red", "RW1 attack drive 1 beam 1 at BW9"),
        ("orders", "red", "RW1 dodge drop RS9"),
        ("orders", "red", "RS2 retreat drive 1"),
        ("orders", "red", "RW1 ram BW1"),
        ("orders", "red", "guns 3 at BW1"),
        ("damage", "red", "damage RS2 screen 2"),
        ("damage", "red", "load RS9 on RW9"),
        ("alone", "eldon", "launch 9x3 at K1"),
        ("alone", "eldon", "guns 99 at K1"),
        ("alone", "eldon", "K1 dodge drive 1"),
    ],
)
def test_an_illegal_order_that_was_written_into_a_draft_is_refused(moment, seat, order):
    with pytest.raises(DataError, match=f"drafts.{seat}"):
        MOMENTS[moment]().reloaded({"drafts": {seat: [order]}})


@pytest.mark.parametrize("moment", ["orders", "damage", "alone"])
def test_any_draft_that_could_be_written_can_be_read_back(moment):
    match, chance = MOMENTS[moment](), random.Random(moment)
    for _ in range(25):
        seat = chance.choice(match.to_move)
        erasures = [f"erase {order}" for order in match.draft(seat)]
        match.play(seat, chance.choice(match.actions(seat)[1:] + erasures * 10))
        assert match.reloaded({"drafts": encode(match.standing.drafts)}).draft(seat) == match.draft(
            seat
        )


def paths(data, start=""):
    for key, value in data.items():
        yield f"{start}{key}", value
        if isinstance(value, dict):
            yield from paths(value, f"{start}{key}.")


WORDS = """ red eldon kchul RW1 RS2 BW1 E1 K1 guns orbit reserve 1719 ram retreat home build battles
entry orders damage transfer over"""
LIKE = {
    int: [0, 1, 2, 40, 99],
    bool: [True, False],
    str: ["", *WORDS.split()],
    list: [[], ["RS2"], ["RW1", "BW1"], [3, 3]],
    dict: [MISSING, {}],
    type(None): [{"ship": "RW1", "tactic": "dodge", "load": "RS2"}, {"at": "orbit"}, {}],
}


@pytest.mark.parametrize("moment", MOMENTS)
def test_a_state_changed_at_random_is_refused_or_can_be_played_on(moment):
    match, chance, loaded = MOMENTS[moment](), random.Random(moment), 0
    whole = encode(match.state)
    fields = list(paths(whole))
    for _ in range(60):
        path, old = chance.choice(fields)
        state = copy.deepcopy(whole)
        change(state, {path: chance.choice(LIKE[type(old)])})
        try:
            forged = match.reloaded({"game": state})
        except DataError:
            continue
        loaded += 1
        play_on(forged, 4)
    assert 0 < loaded < 60
