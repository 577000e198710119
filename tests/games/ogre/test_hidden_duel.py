"""McCue's duel: its tables, what is called aloud, and what opens at the end."""

import json
from collections import Counter
from dataclasses import replace

import pytest

import grognard
from grognard.engine.dice import Cup, Dice
from grognard.engine.errors import DataError
from grognard.engine.match import Match
from grognard.games.ogre.secret_tables import tables_for
from grognard.kit import scene_text
from grognard.kit.table_game import scene_of
from tests.games.ogre.hidden import HIGH, LOW, face_to_face, shoot
from tests.games.ogre.positions import assert_shares, opening


def told(match, seat):
    return [event["text"] for event in match.log(seat)[-1]["events"]]


def test_there_are_162000_tables_and_a_shuffle_favours_none():
    match = opening("hidden-duel")
    tables, dice = tables_for(match.rules.setting.combat), Dice(Cup(b"", {}), "test")
    (shuffle,) = match.rules.default_orders(match.standing.view(match.rules, "attacker"))
    made = [tables.make(shuffle, dice) for _ in range(600)]
    assert (tables.total, str(shuffle)) == (162_000, "table random")
    assert Counter(tuple(map(len, table.values())) for table in made) == {(1, 2, 3, 4, 5): 600}
    assert_shares([table["1-2"] for table in made], {(face,): 1 / 6 for face in range(1, 7)})


def test_a_shuffle_uses_only_the_seats_secret_dice():
    match = grognard.new_match("ogre", "hidden-duel", seed=1)
    match.play("attacker", "table random")
    assert {roll.stream for roll in match.record().steps[0].rolls} == {"secret:attacker"}


@pytest.mark.parametrize(
    "text", [LOW, "TABLE 1 21 123 1234 12345", "table 1; 1 2; 123; 1234; 12345"]
)
def test_a_table_is_typed_in_several_ways(text):
    assert opening("hidden-duel").peek(text)["action"] == LOW


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("table", "table random"),
        ("table 1 12", "5 columns"),
        ("table 1 123 123 1234 12345", "1-1 column must hit on exactly 2 rolls"),
        ("table 1 11 123 1234 12345", "1-1 column"),
        ("table 7 12 123 1234 12345", "from 1 to 6"),
        ("roll", "secret table first"),
    ],
)
def test_a_bad_table_is_refused(text, why):
    assert why in opening("hidden-duel").refusal(text)


def test_a_table_is_made_once_and_only_in_the_hidden_duel():
    assert "set-up is over" in face_to_face().refusal(LOW)
    assert "hidden damage" in opening("duel").refusal("table random")


def test_a_shot_is_read_on_its_targets_table_and_only_he_hears_the_result():
    match = face_to_face(HIGH, LOW)
    shoot(match, ("M1 at MB1", 1))
    call = "The attacker's Ogre fires at main battery MB1, odds 1-1. Rolled 1."
    assert told(match, None) == [call]
    assert told(match, "attacker") == [call, "It came from missile M1."]
    assert told(match, "defender") == [call, "On the defender's table: MB1 destroyed."]
    assert "MB1" in match.view("attacker")["ogres"]["defender"]["weapons"]
    assert "MB1" not in match.view("defender")["ogres"]["defender"]["weapons"]
    assert "M1" in match.view("defender")["ogres"]["attacker"]["weapons"]


def test_a_sure_kill_is_known_to_all_and_a_shot_at_what_is_gone_is_wasted():
    match = face_to_face()
    shoot(match, ("M1 at AP1",), ("SB1 at AP1", 6))
    assert "AP1" not in match.defending_ogre["weapons"]
    assert told(match, "defender")[-1].endswith("a hit on what was already gone.")
    assert match.view("defender")["books"]["defender"]["damage"] == {"1": 1}


def with_few_treads():
    """The defender has 1 tread left, unknown to the attacker, who is to move."""
    match = face_to_face()
    shoot(match, ("all at treads", *[6] * 7))
    match.end_turn()
    match.end_turn()
    shoot(match, ("all at treads", *[6] * 5))
    match.end_turn()
    match.end_turn()
    assert match.view("defender")["ogres"]["defender"]["treads"] == 1
    return match


def test_a_volley_goes_on_after_the_treads_run_out():
    match = with_few_treads()
    shoot(match, ("all at treads", *[6] * 5))
    assert len(told(match, None)) == 5
    assert "The defender's Ogre can no longer move." in told(match, "defender")


def test_a_ram_is_called_in_full():
    match = with_few_treads()
    match.dice = [4, 5]
    match.do("move 0811", "ram 0810")
    assert told(match, "attacker")[0].endswith("Rolled 4 and 5: 9 treads lost.")
    assert (match.ogre["treads"], match.defending_ogre["treads"]) == (42, 36)
    assert match.view("defender")["ogres"]["defender"]["treads"] == 0


def test_a_miss_stirs_the_game_as_a_hit_does():
    match = face_to_face()
    shoot(match, ("SB1 at SB1", 1))
    assert match.view(None)["last_stir"] == match.view(None)["turn"]


def test_a_move_can_be_taken_back_but_not_even_a_shot_that_rolls_nothing():
    match = face_to_face()
    match.do("move 0811")
    assert match.can_undo("attacker")
    shoot(match, ("M1 at AP1",))
    assert not match.can_undo("attacker")


def test_each_numbered_weapon_can_be_aimed_at_the_table():
    match = face_to_face()
    shoot(match, ("SB1 at SB1", 6))
    modes = [choice.mode for choice in scene_of(match, "attacker").choices if choice.mode]
    assert set(modes) == {*match.defending_ogre["weapons"], "Treads"}
    assert modes[1:5] == ["SB2", "SB3", "SB4", "SB1"]
    assert "SB1 is 33% likely to be gone" in match.peek("fire SB2 at SB1")["text"]


def test_once_it_has_fired_nobody_can_be_sure_of_an_ogres_missiles():
    match = face_to_face()
    assert "Missile: 0 to 2" not in scene_text.describe(scene_of(match, "defender"))
    shoot(match, ("SB1+SB2 at MB1", 1))
    assert "Missile: 0 to 2 of 2" in scene_text.describe(scene_of(match, "defender"))


@pytest.mark.parametrize("ending", ["resignation", "draw", "destruction"])
def test_everything_opens_however_the_game_ends(ending):
    match = face_to_face(HIGH, LOW)
    shoot(match, ("M1 at MB1", 1))
    then, version = match.standing, match.version(None)
    if ending == "destruction":
        for seat in match.seats:
            match.hand_over(seat, "greedy")
        match.advance()
    else:
        match.draw() if ending == "draw" else match.resign("attacker")
    for seat in (*match.seats, None):
        view = match.view(seat)
        assert [view["books"][each]["table"]["1-2"] for each in match.seats] == [[6], [1]]
        assert "MB1" not in view["ogres"]["defender"]["weapons"]
        entry = match.log(seat)[version - 1]
        assert (entry["action"], len(entry["events"])) == ("fire M1 at MB1", 3)
        for scene in (scene_of(match, seat), scene_of(match, seat, then)):
            assert scene_text.describe(scene).count("Secret table") == 2
            assert "5     1-1   1" in scene_text.describe(scene)


@pytest.fixture(scope="module")
def record():
    bots = dict.fromkeys(("attacker", "defender"), "greedy")
    match = grognard.new_match("ogre", "hidden-duel", seed=8, bots=bots)
    match.advance()
    return match.record().to_text()


def book(data):
    return data["state"]["game"]["papers"]["books"]["defender"]


def change_the_table(data):
    table = book(data)["table"]
    table["1-1"] = [face for face in range(1, 7) if face not in table["1-1"]][:2]


def change_the_table_throughout(data):
    change_the_table(data)
    (made,) = [c for c in data["steps"][1]["patch"] if c["path"][-1] == "defender"]
    made["new"]["table"] = book(data)["table"]


def forget_a_hit(data):
    book(data)["damage"].popitem()


@pytest.mark.parametrize(
    ("forge", "where"),
    [
        (change_the_table, r"books\.defender\.damage"),
        (change_the_table_throughout, r"Step 2 .*books\.defender.*table\.1-1"),
        (forget_a_hit, r"books\.defender\.damage\.\d+: is absent"),
        (lambda data: book(data)["table"].update({"1-1": [1]}), "not a reordering"),
        (lambda data: data["state"]["game"]["papers"]["shots"].pop("1"), "numbered from 1"),
        (lambda data: data["state"]["game"].pop("papers"), "papers: must be there"),
    ],
)
def test_verify_says_where_the_books_were_cooked(record, tmp_path, forge, where):
    path, data = tmp_path / "duel.json", json.loads(record)
    path.write_text(record)
    assert grognard.verify(path).replayed
    forge(data)
    path.write_text(json.dumps(data))
    with pytest.raises(grognard.RecordError, match=where):
        grognard.verify(path)


def test_hidden_damage_needs_a_duel_and_a_table_that_can_be_reckoned_with():
    basic, duel = opening().terms, opening("hidden-duel").terms
    with pytest.raises(DataError, match="only in a duel"):
        Match(replace(basic, scenario_data={**basic.scenario_data, "hidden_damage": True}), "1")
    combat = duel.scenario_data["combat"]
    data = {**duel.scenario_data, "combat": {**combat, "rows": combat["rows"] * 4}}
    with pytest.raises(DataError, match="too large for hidden damage"):
        Match(replace(duel, scenario_data=data), "1")
