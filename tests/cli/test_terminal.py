"""The terminal's hand-over, forms and review."""

import io

import pytest
from rich.console import Console

import grognard
from grognard.cli.terminal import Terminal
from grognard.games.ogre.game import GAME

CLEAR = "\x1b[H\x1b[2J\x1b[3J"


@pytest.fixture
def play(monkeypatch):
    """Type the lines at a terminal, and return all that it showed."""

    def run(match, *lines, is_terminal=True):
        screen, typing = io.StringIO(), iter([*lines, "quit"])

        def read(prompt):
            line = next(typing)
            screen.write(f"{prompt}{line}\n")
            return line

        monkeypatch.setattr("builtins.input", read)
        monkeypatch.setenv("TERM", "xterm")
        terminal = Terminal(match, None)
        terminal.console = Console(
            file=screen, force_terminal=is_terminal, color_system=None, markup=False, height=30
        )
        terminal.run()
        return screen.getvalue()

    return run


def test_the_screen_is_wiped_between_players_and_waits_for_the_next(play):
    match = grognard.new_match("ogre", "hidden-duel", seed=1)
    first, second = play(match, "", "table 1 12 123 1234 12345", "", "", "1").split(CLEAR)
    assert "attacker's Ogre is hit at 1-2 on 1;" in first
    assert "defender's table" not in first
    waiting, _, seated = second.partition("Press Enter if you are the defender.")
    assert waiting == "Pass the keyboard to the defender. Everybody else should look away.\n"
    assert "defender's Ogre is hit at" in seated
    assert "attacker's Ogre is hit at" not in seated


def test_where_it_cannot_be_wiped_it_is_scrolled_away(play):
    match = grognard.new_match("ogre", "hidden-duel", seed=1)
    shown = play(match, "", "1", "", is_terminal=False)
    assert "\n" * 30 + "Pass the keyboard to the defender" in shown


def test_each_of_seven_seats_gets_the_keyboard_in_turn(play, auction):
    match = grognard.new_match("auction", seed=1)
    screens = play(match, *["", "draw", "pass", ""] * 7, "1", "2", "ready", "").split(CLEAR)
    assert [screen.count("Your purse holds") for screen in screens] == [1] * 7 + [0]
    assert match.draft("yew") == ["bid 2"]


def test_alone_against_a_bot_a_table_is_filled_in_with_no_hand_over(play):
    match = grognard.new_match("ogre", "hidden-duel", seed=1, bots={"defender": "greedy"})
    assert "Pass the keyboard" not in play(match, "2", "3", "1, 2", "", "", "")
    assert match.log("attacker")[0]["action"] == "table 3, 1+2, 4+5+6, 3+4+5+6, 2+3+4+5+6"


def test_the_end_opens_the_tables_and_reviews_the_game(play, monkeypatch):
    monkeypatch.setattr(GAME, "chances", lambda rules, view: dict.fromkeys(rules.seats, 0.5))
    bots = dict.fromkeys(("attacker", "defender"), "greedy")
    review = play(grognard.new_match("ogre", "hidden-duel", seed=8, bots=bots)).split("Game over")[
        1
    ]
    assert review.count("Secret table") == 2
    assert "chances rose from 50% to 100%" in review
    assert "Defender. Hits: " in review


def test_an_open_game_wipes_the_screen_only_between_two_shows_of_fingers(play):
    match = grognard.new_match("stomp", seed=1)
    approach = ["place ELF15 H15", "end", *["end", "y", "send ELF15 H9", "end"] * 2, "end", "y"]
    lines = [*approach, "end", "show 2", "ready", "", "", "show 3", "ready", "end", "y"]
    elves, giant = play(match, *lines).split(CLEAR)
    assert "Pass the keyboard" not in elves
    assert "Your orders: show 2" in elves
    secret, _, shown = giant.partition("giant> ready")
    assert secret.startswith("Pass the keyboard to the giant")
    assert "show 2" not in secret.lower()
    assert "the elves show 2 and the giant 3" in shown
    assert match.turn == "Turn 4, elves"


def test_a_piece_is_seen_in_every_hex_that_it_covers(play):
    assert "H7: lawn\nThe left foot" in play(grognard.new_match("stomp", seed=1), "look H7")
