"""Diplomacy as a match: secret drafts, who is waited for, and the ways that it ends."""

import json
from dataclasses import replace

import pytest

import grognard
from grognard import IllegalAction
from grognard.games.diplomacy.board import scenario
from grognard.kit.table_game import scene_of


def small_game(units, victory=18, **options):
    """On the standard map, with only these powers. Each owns the homes that it always has."""
    usual = scenario("standard")
    powers = {power: usual.data["powers"][power] | {"units": own} for power, own in units.items()}
    data = usual.data | {"powers": powers, "victory": victory}
    return grognard.new_match("diplomacy", replace(usual, data=data), options, seed=1)


def turn(match, **orders):
    for seat in match.to_move:
        if seat in orders:
            match.play(seat, orders[seat])
        match.play(seat, "ready")


def test_the_seats_are_the_powers_in_small_letters():
    assert grognard.new_match("diplomacy").seats[:2] == ("austria", "england")
    assert "holy roman empire" in grognard.new_match("diplomacy", "crusadomacy").seats


def test_orders_are_secret_shown_back_as_understood_and_replaced_unit_by_unit():
    match = grognard.new_match("diplomacy")
    others = match.view("england"), match.version("england"), match.view(None)
    match.play("france", "paris to burgundy; F Brest -> Mid-Atlantic")
    match.play("france", "A par - pic")
    assert match.draft("france") == ["F bre - mao", "A par - pic"]
    assert (match.view("england"), match.version("england"), match.view(None)) == others
    match.play("france", "erase Brest - MAO")
    assert match.view("france")["orders"] == ["A par - pic"]


def test_a_paste_with_one_bad_order_is_refused_whole_and_says_which():
    match = grognard.new_match("diplomacy")
    with pytest.raises(IllegalAction, match=r"'A mar - mun': A Mar does not border Munich\. None"):
        match.play("france", "A par - bur\nA mar - mun")
    with pytest.raises(IllegalAction, match="two orders for Paris"):
        match.play("france", "A par - bur; A par - pic")
    assert match.draft("france") == []


def test_a_support_that_matches_no_order_of_ones_own_is_taken_with_a_warning():
    match = grognard.new_match("diplomacy")

    def warnings():
        return [choice.note for choice in scene_of(match, "france").choices if choice.erases]

    assert (
        "A Par is not ordered to Burgundy" in match.preview("france", "A mar S A par - bur")["text"]
    )
    match.play("france", "A mar S A par - bur")
    assert warnings() == ["A Par is not ordered to Burgundy."]
    match.play("france", "A par - bur")
    assert warnings() == ["", ""]


def test_only_powers_with_something_to_order_are_waited_for():
    match = small_game(
        {"France": ["A bur", "A gas", "A pic"], "Germany": ["A mun", "A ruh", "F kie"]}
    )
    turn(match, germany="A mun - bur; A ruh S A mun - bur")
    assert (match.turn, match.to_move) == ("Spring 1901, retreats", ("france",))
    turn(match, france="A bur - par")
    turn(match, germany="F kie - den")
    assert (match.turn, match.to_move) == ("Winter 1901", ("germany",))
    match.play("germany", "Build A ber")
    with pytest.raises(IllegalAction, match="only 1 build"):
        match.play("germany", "Build F kie")
    match.play("germany", "Build F ber")
    assert match.draft("germany") == ["Build F ber"]


def test_a_power_in_civil_disorder_holds_and_builds_nothing():
    match = small_game({"France": ["A par"], "Germany": ["A mun"], "Italy": ["A rom"]})
    match.resign("france")
    for _ in range(3):
        match.advance()
        turn(match)
    assert match.turn == "Spring 1902"
    told = [event["text"] for entry in match.log(None) for event in entry["events"]]
    assert "France: A Par H (no order: held)" in told
    assert "France: No order (2 builds not made)" in told


def test_enough_centres_win_outright():
    match = small_game({"France": ["A gas"], "Germany": ["A mun"]}, victory=4)
    turn(match, france="A gas - spa")
    assert not match.outcome
    turn(match)
    assert (match.outcome.winners, match.outcome.level) == (("france",), "solo")
    assert match.outcome.scores == {"france": 4, "germany": 3}


def test_the_last_year_ranks_the_powers_and_a_tie_is_a_draw():
    for orders, winners in (("A gas - spa", ("france",)), ("A gas H", ("france", "germany"))):
        match = small_game({"France": ["A gas"], "Germany": ["A mun"]}, last_year=1901)
        turn(match)
        turn(match, france=orders)
        assert (match.outcome.winners, match.outcome.drawn) == (winners, len(winners) > 1)
    assert match.outcome.summary == "France and Germany lead after 1901: France 3, Germany 3."


def test_a_game_with_no_person_in_it_always_has_a_last_year():
    seats = grognard.new_match("diplomacy").seats
    everybody = dict.fromkeys(seats, "random")
    years = [
        grognard.new_match("diplomacy", options=options, bots=bots).terms.options["last_year"]
        for options, bots in (({}, everybody), ({"last_year": 1905}, everybody), ({}, {}))
    ]
    assert years == [1920, 1905, None]


@pytest.mark.parametrize(
    ("damage", "why"),
    [
        ({"phase": "X"}, "A phase is written"),
        ({"phase": "S1901R"}, "retreat phase"),
        ({"units": [["France", "F", "par"]]}, "inland"),
        ({"units": [["France", "A", "par"], ["Italy", "A", "par"]]}, "too many units"),
        ({"centers": {"France": ["bur"]}}, "not a supply centre"),
    ],
)
def test_a_stored_position_that_could_not_be_is_refused(tmp_path, damage, why):
    grognard.new_match("diplomacy").save(path := tmp_path / "game.json")
    record = json.loads(path.read_text())
    record["state"]["game"] |= damage
    path.write_text(json.dumps(record))
    with pytest.raises(grognard.RecordError, match=why):
        grognard.load(path)


def test_random_orders_every_unit_at_one_go():
    seats = grognard.new_match("diplomacy").seats
    match = grognard.new_match("diplomacy", seed=3, bots=dict.fromkeys(seats, "random"))
    match.advance()
    log = match.log(None)
    told = [event["text"] for entry in log for event in entry["events"]]
    assert [text for text in told if "no order: held" in text] == []
    assert match.journal.tally.steps <= 2 * len(seats) * len(log)
