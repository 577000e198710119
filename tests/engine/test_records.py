"""Saving, loading and verifying."""

import json
from functools import cache

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import grognard
from grognard.engine import patch, record
from grognard.games.ogre.game import OgreGame
from grognard.kit.table_game import scene_of


@cache
def battle():
    """Four turns in, with shots fired, a take-back and a bot's memory."""
    match = grognard.new_match("ogre", seed=4, bots={"attacker": "mccue"})
    match.play("defender", "place hvy 0110")
    match.undo("defender")
    match.hand_over("defender", "greedy")
    while match.turn != "Turn 4, defender":
        match.advance(one_turn=True)
    return match


@pytest.fixture
def data():
    return json.loads(battle().record().to_text())


@pytest.fixture
def write(tmp_path):
    def written(content):
        content = json.dumps(content) if not isinstance(content, str | bytes) else content
        path = tmp_path / "game.json"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return written


def first(data, verb):
    return next(
        (n, s) for n, s in enumerate(data["steps"], 1) if s.get("text", "").startswith(verb)
    )


def test_a_loaded_game_goes_on_exactly_as_the_original_would(data, write):
    loaded, original = grognard.load(write(data)), battle().copy()
    loaded.advance()
    original.advance()
    assert loaded.record().to_text() == original.record().to_text()


def test_a_sound_record_is_replayed_and_its_interventions_listed(data, write):
    found = grognard.verify(write(data))
    assert (found.replayed, found.steps, found.outcome) == (True, len(data["steps"]), None)
    assert found.interventions == (
        "Step 2 (Set-up): The defender takes back an action.",
        "Step 3 (Set-up): The bot greedy now plays the defender.",
    )


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_a_record_opens_however_an_editor_saved_it(data, write, encoding):
    text = json.dumps(data, indent=1, ensure_ascii=False, sort_keys=True).replace("\n", "\r\n")
    assert "\u201c" in text
    path = write(text.encode(encoding))
    assert grognard.verify(path).replayed
    assert grognard.load(path).log(None) == battle().log(None)


@pytest.mark.parametrize("verb", ["fire", "deploy"], ids=["public", "a bot's"])
def test_a_changed_roll_fails_at_its_step(data, write, verb):
    number, step = next(
        (n, s) for n, s in enumerate(data["steps"], 1) if verb in s.get("text", "") and "rolls" in s
    )
    roll = step["rolls"][-1]
    roll["value"] = roll["value"] % roll["sides"] + 1
    with pytest.raises(grognard.RecordError, match=rf"Step {number} \(.*the seed gives"):
        grognard.verify(write(data))


def test_a_skipped_roll_fails(data, write):
    del first(data, "move OGRE")[1]["rolls"][0]
    with pytest.raises(grognard.RecordError, match="roll 0 of stream bot:attacker is due"):
        grognard.verify(write(data))


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("move OGRE 0101", "the rules refuse it: 0101 is too far"),
        ("move OGRE 0222", "ogres.attacker.hex"),
    ],
)
def test_a_changed_action_fails_at_its_step(data, write, text, why):
    number, step = first(data, "move OGRE")
    step["text"] = text
    with pytest.raises(grognard.RecordError, match=rf"Step {number} \(Turn 1, attacker.*{why}"):
        grognard.verify(write(data))


def test_a_changed_patch_or_event_fails_at_its_step(data, write):
    number, step = first(data, "move OGRE")
    step["events"][0]["text"] = "The Ogre surrenders."
    with pytest.raises(grognard.RecordError, match=rf"Step {number} .*events\[0\].text"):
        grognard.verify(write(data))
    step["patch"][-1]["new"] = "destroyed"
    with pytest.raises(grognard.RecordError, match=rf"Step {number} .*patch.game.ogres"):
        grognard.verify(write(data))


@pytest.mark.parametrize("reader", [grognard.verify, grognard.load])
def test_a_changed_state_is_named(data, write, reader):
    data["state"]["game"]["ogres"]["attacker"]["treads"] = 1
    with pytest.raises(grognard.RecordError, match=r"state.game.ogres.attacker.treads: is 1, but"):
        reader(write(data))


def test_a_changed_seed_fails(data, write):
    with pytest.raises(grognard.RecordError, match="does not match its commitment"):
        grognard.verify(write({**data, "seed": "5"}))


def test_after_a_rule_fix_play_goes_on_and_verify_says_what_it_could_check(
    data, write, monkeypatch
):
    monkeypatch.setattr(OgreGame, "rules_version", OgreGame.rules_version + 1)
    first(data, "move OGRE")[1]["text"] = "an order that the new rules refuse"
    path = write(data)
    assert not grognard.verify(path).replayed
    match = grognard.load(path)
    match.advance()
    match.save(path)
    assert grognard.verify(path).outcome == match.outcome


@pytest.mark.parametrize(
    ("change", "why"),
    [
        ({"format_version": 2}, "format 2, which is newer"),
        ({"format_version": "1"}, "format_version: must be a whole number"),
        ({"rules_version": 99}, "version 99 of the rules, which is newer"),
        ({"format": "vassal"}, "not a Grognard record"),
        ({"game": "os.system"}, "no game 'os.system'"),
        ({"bots": {"attacker": "nobody"}}, "no bot"),
        ({"options": {"mark": "X"}}, "no mark 'X'"),
        ({"steps": {}}, "steps: must be a list"),
        ({"steps": [{"kind": "action"}]}, r"steps\[0\].turn: is missing"),
        ({"state": {"game": {}}}, "state.game.turn: is missing"),
        ({"scenario_data": {}}, "scenario_data.attacker: is missing"),
        ({"seed": "\ud800"}, "impossible number or text"),
        ({"memory": {"attacker": {"x": float("nan")}}}, "impossible number or text"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_damaged_record_is_refused_by_name(data, write, change, why):
    path = write({**data, **change})
    with pytest.raises(grognard.RecordError, match=why) as refusal:
        grognard.load(path)
    assert str(refusal.value).startswith(f"{path}: ")


@pytest.mark.parametrize(
    ("content", "why"),
    [
        (b"", "empty"),
        (b"\x89PNG\r\n", "not JSON"),
        (b"[1]", "not a Grognard record"),
        (b"[" * 100_000, "nested too deeply"),
        (b'{"a":' * 100 + b"1" + b"}" * 100, "nested too deeply"),
        (b'{"a":' + b"9" * 5000 + b"}", "impossible number"),
    ],
    ids=range(6),
)
def test_what_is_no_record_is_refused(write, content, why):
    with pytest.raises(grognard.RecordError, match=why):
        grognard.load(write(content))


def test_a_truncated_record_is_refused_with_its_line(write):
    text = battle().record().to_text()
    for length in range(40, len(text) - 3, len(text) // 20):
        line = text[:length].count("\n") + 1
        with pytest.raises(grognard.RecordError, match=f"cut short or damaged at line {line},"):
            grognard.load(write(text[:length]))


def test_a_missing_or_huge_file_is_refused(data, write, tmp_path, monkeypatch):
    with pytest.raises(grognard.RecordError, match="cannot be read"):
        grognard.load(tmp_path / "nowhere.json")
    monkeypatch.setattr(record, "LARGEST_RECORD", 1000)
    with pytest.raises(grognard.RecordError, match="at most"):
        grognard.load(write(data))


def test_a_failed_save_leaves_the_old_file_and_no_other(tmp_path, monkeypatch):
    def full(descriptor):
        raise OSError(28, "No space left on device")

    path = tmp_path / "game.json"
    path.write_text("the old game")
    monkeypatch.setattr("os.fsync", full)
    with pytest.raises(grognard.RecordError, match="No space left"):
        battle().save(path)
    assert [(each, each.read_text()) for each in tmp_path.iterdir()] == [(path, "the old game")]


JSON = st.recursive(
    st.none() | st.integers(-2, 999) | st.sampled_from(["", "0812", "attacker", "hvy", "fire"]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from("abc"), inner),
    max_leaves=6,
)


@settings(max_examples=120, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.randoms(use_true_random=False), JSON)
def test_any_one_change_is_either_refused_or_harmless(write, chance, value):
    node = damaged = json.loads(battle().record().to_text())
    while True:
        key = chance.choice(list(node) if isinstance(node, dict) else range(len(node)))
        if not (node[key] and isinstance(node[key], dict | list) and chance.random() < 0.85):
            break
        node = node[key]
    node[key] = value
    try:
        grognard.verify(path := write(damaged))
    except grognard.RecordError:
        return
    match = grognard.load(path)
    assert scene_of(match, "defender").pieces
    match.advance(one_turn=True)


@given(*[st.dictionaries(st.sampled_from("abc"), JSON)] * 2)
def test_a_patch_leads_there_and_back(old, new):
    changes = patch.diff(old, new)
    assert (patch.apply(old, changes), patch.revert(new, changes)) == (new, old)
