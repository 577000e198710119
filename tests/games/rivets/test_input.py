"""What people type, and what files may hold."""

import copy
import random

import pytest

from grognard.engine.errors import DataError
from grognard.kit import svg
from grognard.kit.table_game import scene_of
from tests.games.rivets.positions import Table, opening, position, under

UNITS = "JB1 0306 >LB, TB1 0308, BB1 0718, DB1 0714, RB1 0602, LB21 0307, JB21 0603, DB21 0605"


def busy(phase):
    if phase == "setup":
        return opening()
    return position(phase, UNITS, "intermediate", turn=5, neutral="blue").alter("red", points=6)


@pytest.mark.parametrize(
    ("phase", "typed", "meant"),
    [
        ("setup", "FORCE heavy  metal", "force Heavy metal"),
        ("setup", "muster 2 tb, 1 bb, 0 db", "muster 1 BB 2 TB"),
        ("setup", "program jb=bb; bb=jb", "program BB against JB, JB against BB"),
        ("setup", "place jb1 at red", "place JB1 0602"),
        ("move", "Move 0306 to 0305", "move JB1 0305"),
        ("move", "build tb", "build TB at red"),
        ("move", "send jb1 and tb1 to blue", "send JB1 TB1 towards 0719"),
        ("combat", "attack 0307 with jb1, tb1", "attack LB21 with JB1 TB1"),
        ("combat", "assault 0719 bb1", "assault blue with BB1"),
        ("combat", "shell jb21", "shell JB21 from red"),
        ("combat", "launch from db1 at 0719", "launch DB1 at blue"),
    ],
)
def test_actions_are_read_as_people_type_them(phase, typed, meant):
    assert busy(phase).peek(typed).get("action") == meant


@pytest.mark.parametrize(
    ("typed", "complaint"),
    [
        ("dance", "one of force"),
        ("move", "a unit"),
        ("move JB1", "a hex"),
        ("move JB1 0305 0304", "nothing more"),
        ("build XB", "a type"),
        ("muster BB", "a number"),
        ("attack LB21 with", "a unit"),
        ("assault green with BB1", "a complex"),
    ],
)
def test_what_cannot_be_read_is_refused_with_what_was_expected(typed, complaint):
    assert f"Expected {complaint}" in busy("move").refusal(typed)


@pytest.mark.parametrize("phase", ["setup", "move", "combat"])
def test_any_jumble_of_words_is_refused_or_can_be_played(phase):
    match, chance, played, by_verb = busy(phase), random.Random(phase), 0, {}
    for action in [*match.offered(""), "muster 2 BB 1 DB", "send JB1 RB1 towards neutral"]:
        by_verb.setdefault(action.split()[0], []).append(action.split())
    words = ["all", "neutral", "M1", "²", "0", "9999", "{0}", "<b>", "BB99", "9" * 5000, ""]
    for _ in range(300):
        typed, other = (list(chance.choice(chance.choice([*by_verb.values()]))) for _ in range(2))
        typed[chance.randrange(len(typed))] = chance.choice(chance.choice([words, other]))
        if (answer := match.peek(" ".join(typed)))["legal"]:
            match.copy().do(answer["action"]).reloaded()
            played += 1
    assert 5 < played < 290


MISSILE = {"id": "M1", "side": "red", "at": "0717", "target": "blue"}


@pytest.mark.parametrize(
    ("changes", "complaint"),
    [
        ({"phase": "setup"}, "must be empty"),
        ({"phase": "scrap"}, "nothing to scrap"),
        ({"phase": "retreat"}, "do not fit the phase"),
        ({"phase": "over"}, "no outcome"),
        ({"active": "green"}, "red or blue"),
        ({"turn": 31}, "not a turn"),
        ({"programs.red": {}}, "cover each type"),
        ({"shown.red": {"JB": "BB"}}, "true programs"),
        ({"lost.red": -1}, "possible loss"),
        ({"complexes.red.integrity": 25}, "does not fit"),
        ({"complexes.red.integrity": 0}, "does not fit"),
        ({"complexes.red.points": 7}, "does not fit"),
        ({"complexes.red.launched": 2}, "does not fit"),
        ({"complexes.red.side": "blue"}, "does not fit"),
        ({"complexes.neutral.at": "0000"}, "does not fit"),
        ({"units.JB1.side": "blue"}, "not one of the counters"),
        ({"units.JB1.at": "0404"}, "cannot be there"),
        ({"units.JB1.at": "0307"}, "cannot be there"),
        ({"units.JB1.at": "0719"}, "cannot be there"),
        ({"units.JB1.at": "9999"}, "cannot be there"),
        ({"units.DB1.missiles": 3}, "too many missiles"),
        ({"missiles.M1": {**MISSILE, "at": "9999"}}, "cannot be flying"),
        ({"missiles.M1": {**MISSILE, "target": "red"}}, "cannot be flying"),
        ({"missiles.JB1": {**MISSILE, "id": "JB1"}}, "cannot be flying"),
        ({"phase": "retreat", "routs": [{"unit": "JB9", "away_from": "0307"}]}, "no possible"),
        ({"phase": "retreat", "routs": [{"unit": "RB1", "away_from": "0603"}]}, "no possible"),
    ],
)
def test_a_tampered_state_is_refused_with_its_fault(changes, complaint):
    with pytest.raises(DataError, match=complaint):
        busy("combat").reloaded(changes)


@pytest.mark.parametrize("order", ["muster 9 BB", "place JB1 0710", "move JB1 0605", "force X"])
def test_a_tampered_draft_is_refused(order):
    match = opening()
    head = copy.deepcopy(match.head())
    head.state["drafts"] = {"red": [order]}
    with pytest.raises(DataError, match="drafts"):
        Table(match.terms, "1", head=head, like=match)


def paths(data, way=""):
    for key, value in data.items():
        yield f"{way}{key}"
        if isinstance(value, dict):
            yield from paths(value, f"{way}{key}.")


def test_a_state_changed_at_random_is_refused_or_can_be_played_on():
    match, chance, loaded = busy("combat").do("launch DB1 blue"), random.Random(1), 0
    keys = list(paths(match.head().state["game"]))
    values = [0, 1, 30, "", "red", "blue", "neutral", "move", "DB", "0611", "0719", [], ["M1"], {}]
    for _ in range(400):
        try:
            changed = match.reloaded({chance.choice(keys): chance.choice(values)})
        except DataError:
            continue
        loaded += 1
        assert svg.piece_layer(scene_of(changed, "red"))
        for _ in range(2):
            changed.time_out(changed.to_move[0])
        changed.reloaded()
    assert loaded > 10


@pytest.mark.parametrize(
    ("path", "value", "complaint"),
    [
        ("points", 0, "points"),
        ("home", "palace", "palace.* is missing"),
        ("boppers", {}, "BB.* is missing"),
        ("boppers.JB.strength", "3", "whole number"),
        ("house.integrity_per_point", 0, "integrity_per_point"),
        ("combat.rows.0.0", "EX", "only the results"),
        ("forces.1.name", "PLAIN", "earlier force"),
        ("forces.1.units.BB", 8, "must cost"),
        ("forces.1.programs.BB", "DB", "programs.* Dive Boppers"),
        ("forces.1.programs.TB", "BB", "programs.* need no program"),
        ("map.rows.3", ".....", "14 hexes long"),
        ("map.rows.3", "......X.......", "no terrain"),
        ("map.red", "0404", "off the map or barred"),
        ("map.blue", "2000", "off the map or barred"),
        ("map.blue", "0605", "too close"),
    ],
)
def test_a_bad_scenario_is_refused_with_its_fault(path, value, complaint):
    with pytest.raises(DataError, match=complaint):
        under("learning", {path: value})


def test_a_force_can_be_chosen_whatever_its_name():
    match = under("basic", {"forces.1.name": "4 x 4"}).do("force 4 x 4", "ready", "ready")
    assert "BB1" in match.state.units
