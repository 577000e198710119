"""The public face of a match."""

import json
import subprocess
import sys

import pytest

import grognard
from grognard.engine.bot import Bot, Decision
from tests.auction import Auction

BOTS = {"attacker": "collins", "defender": "greedy"}


def solitaire(seed=1):
    """At the defender's first movement phase."""
    match = grognard.new_match("ogre", seed=seed, bots={"attacker": "collins"})
    match.play("defender", match.actions("defender")[0])
    match.play("defender", "end")
    match.advance()
    return match


def test_only_the_game_need_be_named():
    match = grognard.new_match("ogre")
    assert (match.seats, match.to_move, match.outcome) == (
        ("attacker", "defender"),
        ("defender",),
        None,
    )
    assert len(match.secret_seed) == 64
    assert match.secret_seed != grognard.new_match("ogre").secret_seed


def test_bots_play_to_the_end():
    match = grognard.new_match("ogre", scenario="basic", options={}, seed=1, bots=BOTS)
    match.advance()
    outcome = match.outcome
    assert (match.to_move, match.actions("defender"), outcome.drawn) == ((), [], False)
    assert outcome.scores[outcome.winners[0]] > 0
    assert outcome.level.lower() in outcome.summary.lower()
    assert match.preview("defender", "end") == {"legal": False, "text": "The game is over."}


def test_a_seed_fixes_the_game_and_is_shown_only_at_the_end():
    def played(seed):
        match = grognard.new_match("ogre", seed=seed, bots=BOTS)
        assert match.seed is None
        match.advance()
        assert match.seed == str(seed)
        return match.log(None)

    assert played(5) == played(5) != played(6)


def test_a_game_does_not_depend_on_the_hash_seed_or_import_django(tmp_path):
    script = (
        "import grognard, sys\n"
        "bots = dict(attacker='mccue', defender='greedy')\n"
        "match = grognard.new_match('ogre', seed=2, bots=bots)\n"
        "match.advance(); print(match.record().to_text()); assert 'django' not in sys.modules"
    )
    runs = {
        subprocess.check_output([sys.executable, "-c", script], env={"PYTHONHASHSEED": seed})
        for seed in "12"
    }
    assert len(runs) == 1


def test_views_and_events_are_plain_json_that_the_caller_may_change():
    match = solitaire()
    view = match.view("defender")
    assert json.loads(json.dumps(view)) == view
    view["units"].clear()
    (event,) = match.play("defender", match.actions("defender")[0])
    event["path"].clear()
    assert match.view("defender")["units"]
    assert match.log("defender")[-1]["events"][0]["path"]


@pytest.mark.parametrize(
    ("seat", "text", "why"),
    [
        ("attacker", "end", "not the attacker's move"),
        ("umpire", "end", "no seat 'umpire'"),
        ("defender", "dance", "not an action"),
        ("defender", "", "not an action"),
        ("defender", None, "not an action"),
        ("defender", "end " * 5000, "at most 10,000 characters"),
    ],
    ids=range(6),
)
def test_a_refusal_changes_nothing(seat, text, why):
    match = solitaire()
    before = match.record().to_text()
    with pytest.raises(grognard.IllegalAction, match=why) as refusal:
        match.play(seat, text)
    assert isinstance(refusal.value, ValueError)
    assert match.record().to_text() == before


@pytest.mark.parametrize(
    ("arguments", "why"),
    [
        ({"game": "ogr"}, "Did you mean ogre"),
        ({"scenario": "basick"}, "Choose from: basic"),
        ({"bots": {"attacker": "os:system"}}, "no bot 'os:system'"),
        ({"bots": {"defender": "collins"}}, "cannot play the defender"),
        ({"bots": {"umpire": "random"}}, "no seat 'umpire'"),
        ({"options": {"colour": 1}}, "no option 'colour'"),
        ({"options": {"fewer_armour": -1}}, "from 0 to 12"),
        ({"options": {"fewer_armour": 1.5}}, "whole number"),
        ({"options": {"ladder": "perhaps"}}, "yes or no"),
        ({"seed": ""}, "A seed is"),
    ],
)
def test_a_bad_request_for_a_match_says_what_would_do(arguments, why):
    with pytest.raises(grognard.SetupError, match=why):
        grognard.new_match(**{"game": "ogre", **arguments})


def test_names_and_values_are_read_in_any_case():
    options = {"Fewer-Armour": " 2", "MARK": "v", "ladder": "No", "howitzer_cap": "none"}
    match = grognard.new_match("Ogre", "BASIC", options, bots={"Attacker": "McCue"})
    assert match.bots == {"attacker": "mccue"}
    assert match.terms.options.items() >= {"fewer_armour": 2, "mark": "V", "ladder": False}.items()


def test_a_copy_goes_its_own_way_with_the_same_dice():
    match = solitaire()
    before, twin = match.record().to_text(), match.copy()
    twin.hand_over("defender", "greedy")
    twin.advance()
    assert match.record().to_text() == before
    match.hand_over("defender", "greedy")
    match.advance()
    assert match.record().to_text() == twin.record().to_text()


def test_undo_goes_back_step_by_step_while_the_version_rises():
    match = solitaire()
    views, version = [], match.version("defender")
    for action in ("move GEV1 0712", "send all 0820", "end"):
        views.append(match.view("defender"))
        match.play("defender", action)
    while views:
        assert not match.can_undo("attacker")
        match.undo("defender")
        assert match.view("defender") == views.pop()
    assert match.version("defender") == version + 6
    with pytest.raises(grognard.IllegalAction, match="nothing to take back"):
        match.undo("defender")


def test_a_change_of_seat_closes_undo():
    match = grognard.new_match("ogre", seed=1)
    match.play("defender", "place cp 0801")
    assert match.can_undo("defender")
    match.play("defender", "end")
    assert not match.can_undo("defender")
    assert not match.can_undo("attacker")


def test_a_roll_closes_undo():
    match = grognard.new_match("ogre", seed=1)
    for seat, action in [
        ("defender", "deploy cp 0801, hwz 0815"),
        ("defender", "end"),
        ("attacker", "move 0822"),
        ("attacker", "end"),
        ("defender", "end"),
    ]:
        match.play(seat, action)
    assert match.can_undo("defender")
    match.play("defender", "fire HWZ1 at treads")
    assert not match.can_undo("defender")


def test_a_hint_or_preview_leaves_the_dice_alone():
    match = solitaire()
    before, hint = match.record().to_text(), match.hint("defender")
    assert match.preview("defender", hint["action"])["legal"]
    assert hint["reason"]
    assert match.record().to_text() == before


def test_a_bot_can_play_one_phase():
    match = solitaire()
    match.delegate("defender")
    assert (match.to_move, match.phase) == (("defender",), "second move")
    assert match.log(None)[-1]["by"] == "recruit"
    assert "defender" not in match.bots


def test_a_seat_can_be_handed_over_and_taken_back():
    match = solitaire()
    match.hand_over("defender", "greedy")
    match.advance(one_turn=True)
    match.hand_over("defender", None)
    match.advance()
    assert match.turn == "Turn 2, defender"


def test_resigning_gives_the_game_to_the_other_seat():
    match = solitaire()
    match.resign("defender")
    assert (match.outcome.winners, match.outcome.level) == (("attacker",), "resignation")
    with pytest.raises(grognard.IllegalAction, match="over"):
        match.resign("attacker")


def test_a_time_out_completes_a_set_up_and_plays_one_turn():
    match = grognard.new_match("ogre", seed=1)
    match.play("defender", "place hvy 0110")
    match.time_out("defender")
    assert match.turn == "Turn 1, attacker"
    assert "0110" in {unit["hex"] for unit in match.view(None)["units"].values()}
    match.time_out("attacker")
    assert match.turn == "Turn 1, defender"
    assert {entry["kind"] for entry in match.log(None, 1)} == {"timeout"}


def test_a_ruling_restores_a_position_but_not_the_dice():
    match = solitaire()
    rolled = dict(match.journal.tally.rolls)
    match.ruling("The wrong set-up was entered.", back_to=1)
    assert (match.turn, match.journal.tally.rolls) == ("Set-up", rolled)
    assert "The wrong set-up" in match.log(None)[-1]["events"][0]["text"]


class Diarist(Bot):
    def decide(self, briefing):
        briefing.memory.setdefault("heard", []).append([each["text"] for each in briefing.events()])
        assert briefing.view()["seat"] == briefing.seat
        return [
            Decision(
                briefing.actions()[-1]
                if briefing.position.purse is None
                else briefing.actions()[0],
                "hunch",
            )
        ]


def test_a_bot_hears_its_own_seats_events_and_remembers(install, monkeypatch):
    monkeypatch.setattr(Auction, "own_bots", {"diarist": Diarist})
    install(Auction())
    match = grognard.new_match("auction", seed=1, bots={"birch": "diarist"})
    match.play("ash", "draw")
    match.play("ash", "pass")
    match.advance()
    purse = match.view("birch")["purse"]
    assert match.record().memory["birch"]["heard"] == [
        ["ash is done."],
        [f"Your purse holds {purse}."],
    ]
    assert not any(entry["reason"] for entry in match.log("ash"))
    match.draw()
    assert match.outcome.drawn
    assert "hunch" in [entry["reason"] for entry in match.log("ash")]


def test_two_guest_bots_of_one_name_each_play_their_own_seat():
    def always(move):
        class Fixed(grognard.Bot):
            def decide(self, briefing):
                return [grognard.Decision(move)]

        return Fixed

    bots = {"white": always("Ie2-Ie3"), "black": always("IIIe7-IIIe6")}
    match = grognard.new_match("chess3d", bots=bots)
    for _ in bots:
        match.advance(one_turn=True)
    assert {"Ie3", "IIIe6"} <= match.view(None)["men"].keys()
