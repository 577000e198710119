"""People with secrets at one screen: the server never turns the table by itself."""

import pytest

from grognard.host import tables
from grognard.host.users import local_user
from tests.auction import SEATS


class Screen:
    def __init__(self, client, game, scenario, **bots):
        self.client = client
        self.api = f"/client/{tables.start(local_user(), game, scenario, {}, bots, '1').pk}/"

    def look(self, seat=None):
        self.sitting = self.client.get(f"{self.api}sitting", {"seat": seat} if seat else {}).json()
        return self.sitting

    def send(self, path, **body):
        seen = {name: self.sitting[name] for name in ("seat", "version")}
        self.sitting = self.client.post(self.api + path, seen | body, "application/json").json()
        return self.sitting

    def do(self, *actions):
        return [self.send("actions", action=action) for action in actions][-1]


@pytest.fixture
def screen(client, db, auction):
    return lambda *game, **bots: Screen(client, *game, **bots)


def test_between_seven_players_there_is_only_the_spectators_view(screen):
    table = screen("auction", "plain")
    table.look()
    orders = {"Round 0": ("draw", "pass"), "Round 1": ("bid 1", "ready"), "Round 2": ("ready",)}
    called = []
    while not table.sitting["outcome"]:
        between = table.sitting
        if seat := between["next_seat"]:
            assert (between["seat"], between["choices"]) == (None, [])
            assert "purse holds" not in str(between)
            assert table.look() == between
            called.append(table.look(seat)["seat"])
        table.do(*orders[table.sitting["frame"]["title"]])
    # Whoever has the screen when a round begins keeps it, and writes his orders first.
    assert called == [*SEATS, *SEATS[:6], *SEATS[:5], SEATS[6]]
    assert (table.sitting["next_seat"], table.sitting["secrets"]) == (None, False)
    assert table.sitting["outcome"]


def test_a_tab_left_open_on_the_last_player_is_told_to_hand_over(screen):
    table = screen("ogre", "hidden-duel")
    table.look("attacker")
    table.do("table random")
    polled = table.look("attacker")
    assert (polled["seat"], polled["next_seat"], polled["since"]) == (None, "defender", 0)
    assert "is hit at" not in str(polled)


def test_one_person_against_a_bot_needs_no_hand_over(screen):
    sitting = screen("ogre", "hidden-duel", defender="greedy").look()
    assert (sitting["seat"], sitting["next_seat"], sitting["secrets"]) == ("attacker", None, True)


def test_with_no_secrets_the_table_turns_at_once(screen):
    table = screen("ogre", "basic")
    table.look()
    sitting = table.do("place cp 0801", "end")
    assert (sitting["seat"], sitting["next_seat"]) == ("attacker", None)


def test_nobody_is_called_to_the_screen_while_a_bot_is_to_move(screen):
    table = screen("auction", "plain", ash="random")
    assert (table.look()["seat"], table.sitting["next_seat"]) == (None, None)
    assert table.send("advance")["next_seat"] == "birch"


def test_the_end_sends_the_whole_log_again_opened(screen):
    table = screen("ogre", "hidden-duel")
    table.look("attacker")
    table.do("table 1 12 123 1234 12345")
    assert "1-2 on 1;" not in str(table.look("defender"))
    assert "1-2 on 1;" in str(table.send("resign")["log"])


@pytest.fixture
def contest(screen):
    """Stomp! has no secrets but its fingers. The elves are at the screen, about to show theirs."""
    table = screen("stomp", "basic")
    table.look()
    table.do("place ELF15 H15", "end", *["end", "send ELF15 H9", "end"] * 2, "end")
    assert not table.sitting["secrets"]
    assert (table.do("end")["seat"], table.sitting["secrets"]) == ("elves", True)
    return table


def test_an_open_game_hands_over_only_while_orders_are_written(contest):
    assert "show 2" in str(contest.do("show 2")["log"])
    between = contest.do("ready")
    assert (between["seat"], between["next_seat"], between["since"]) == (None, "giant", 0)
    assert "show 2" not in str([between["log"], contest.look("giant")["log"]]).lower()
    shown = contest.do("show 3", "ready")
    assert "the elves show 2 and the giant 3" in str(shown["log"])
    assert (shown["seat"], shown["next_seat"], shown["secrets"]) == ("giant", None, False)


def test_after_that_the_table_turns_at_once_and_sends_the_next_seats_own_log(contest):
    contest.do("show 1", "show 2", "ready")
    contest.look("giant")
    turned = contest.do("ready", "end")
    assert (turned["seat"], turned["next_seat"], turned["since"]) == ("elves", None, 0)
    assert "show 1" in str(turned["log"])
    assert not turned["secrets"]
