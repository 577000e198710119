"""What a table's moderator can do, and what stays in the record."""

from datetime import timedelta

import pytest

import grognard
from grognard import GrognardError, IllegalAction
from grognard.host import ledger, moderating, press, seating
from grognard.host.hosted import Forbidden
from tests.auction import SEATS
from tests.clubhouse import DAILY

pytestmark = pytest.mark.usefixtures("auction")


@pytest.fixture
def game(club):
    return club.auction(moderator="gm", schedule=DAILY)


def bid(game, high="oak"):
    for seat in SEATS:
        game.play(seat, f"bid {1 + (seat == high)}", "ready")


def lots(game):
    return game.match.view(None)["lots"]


def test_only_the_moderator_rules_and_only_with_a_reason(club, game):
    with pytest.raises(Forbidden), moderating.in_the_chair(game.id, club.member("ash"), "Why not"):
        pass
    for reason in ("", " \n", "\0", "x" * 501):
        with pytest.raises(GrognardError, match="reason"):
            game.rule("pause", reason=reason)
    assert game.table.pause == ""


def test_held_results_are_seen_by_the_moderator_alone_until_he_releases_them(club, game):
    game.rule("start_review")
    bid(game)
    club.wait(days=9)
    assert (game.table.held, game.table.deadline, lots(game)) == (True, None, {})
    assert moderating.held_results(game.match).view(None)["lots"] == {"oak": 1}
    assert "The bids were" not in game.told("oak")
    with pytest.raises(IllegalAction, match="for review"):
        game.play("oak", "unready")
    game.rule("enter_orders", "elm", "bid 2", afresh=True, ready=False)
    game.rule("release")
    assert (lots(game), game.table.deadline) == ({"elm": 1}, club.now + timedelta(days=1))
    game.rule("process")
    assert (game.table.held, game.match.outcome) == (True, None)
    game.rule("release")
    assert game.audit().outcome


def test_where_sides_take_turns_review_holds_the_next_turn(club):
    game = club.ogre(attacker="bot:collins", moderator="gm")
    game.rule("start_review")
    game.play("defender", "place cp 0801", "end")
    club.work()
    assert (game.table.held, game.match.turn) == (True, "Turn 1, attacker")
    game.rule("release")
    club.work()
    assert (game.table.held, game.match.turn) == (True, "Turn 1, defender")


def test_a_turn_is_rolled_back_corrected_and_processed_again_for_one_charge(club, game, tmp_path):
    club.configure(accounting=True)
    bid(game)
    game.play("ash", "bid 1")
    (step,) = [
        s for s, turn in moderating.roll_back_points(game.match).items() if turn.name == "Round 1"
    ]
    game.rule("roll_back", step, reason="Elm's letter came in time")
    assert (game.match.turn, lots(game), game.match.draft("oak")) == ("Round 1", {}, ["bid 2"])
    game.rule("enter_orders", "elm", "bid 2", afresh=False, ready=True, reason="From his letter")
    game.rule("release")
    assert (game.match.turn, lots(game)) == ("Round 2", {"elm": 1})
    game.play("ash", "bid 1")
    assert [ledger.balance(club.member(name)) for name in ("ash", "elm")] == [-2, -1]
    game.match.save(tmp_path / "game.json")
    listed = "\n".join(grognard.verify(tmp_path / "game.json").interventions)
    assert "Round 1 is rolled back. Reason: Elm's letter came in time. Play goes back" in listed
    assert "enters orders for the elm. Reason: From his letter." in listed


def test_rolled_back_orders_can_go_back_to_the_players(club, game):
    bid(game)
    game.rule("roll_back", next(iter(moderating.roll_back_points(game.match))))
    game.rule("reopen")
    assert (game.table.waiting_for, game.match.draft("oak")) == (list(SEATS), ["bid 2"])
    bid(game, high="fir")
    assert (lots(game), game.audit().replayed) == ({"fir": 1}, True)


def test_a_turn_taken_in_the_open_is_rolled_back_to_its_start_and_its_dice_are_spent(club):
    game = club.ogre(attacker="bot:collins", moderator="gm")
    game.play("defender", "place cp 0801", "end")
    before = game.match.view(None)
    club.work()
    rolled = dict(game.match.journal.tally.rolls)
    game.rule("roll_back", next(iter(moderating.roll_back_points(game.match))))
    assert (game.match.view(None), game.match.journal.tally.rolls) == (before, rolled)
    assert [turn.name for turn in moderating.roll_back_points(game.match).values()] == ["Set-up"]
    with pytest.raises(GrognardError, match="cannot go back"):
        game.rule("roll_back", 2)
    game.rule("release")
    club.work()
    assert (game.match.turn, game.audit().replayed) == ("Turn 1, defender", True)


def test_orders_by_mail_are_taken_all_or_none_and_count_as_the_players_move(club):
    game = club.ogre(moderator="gm", schedule=DAILY)
    with pytest.raises(IllegalAction, match=r"Line 3, 'place hvy 0107': .*crater"):
        game.rule(
            "enter_orders", "defender", "place cp 0801\n\nplace hvy 0107", afresh=False, ready=False
        )
    assert game.match.version(None) == 0
    game.rule("enter_orders", "defender", "place cp 0801\r\nend", afresh=False, ready=False)
    assert (game.table.waiting_for, game.hosted.seats["defender"].moved) == (["attacker"], 1)


def test_extending_ends_the_grace_and_pausing_keeps_the_time_left(club, game):
    club.wait(days=1)
    game.rule("extend", timedelta(days=2))
    left = game.table.deadline - club.now
    assert (game.table.in_grace, left) == (False, timedelta(days=2, hours=12))
    game.rule("pause")
    club.wait(days=20)
    game.rule("extend", timedelta(hours=1))
    game.rule("resume")
    assert game.table.deadline == club.now + left + timedelta(hours=1)


def test_processing_now_uses_what_is_written_and_counts_no_miss(game):
    game.play("fir", "bid 1")
    game.rule("process")
    assert (game.match.turn, lots(game)) == ("Round 2", {"fir": 1})
    assert not any(seat.misses for seat in game.hosted.people)


def test_a_replaced_player_stays_out_unless_the_moderator_asks_him_back(club, game):
    game.rule("replace", "ash", None)
    with pytest.raises(Forbidden):
        seating.join(game.id, club.member("ash"), "ash")
    with pytest.raises(GrognardError, match="another place"):
        game.rule("replace", "ash", club.member("oak"))
    game.rule("replace", "ash", club.member("ash"))
    seating.join(game.id, club.member("ash"), None)
    game.rule("replace", "yew", "random")
    club.work()
    assert (game.holder("ash").username, game.table.waiting_for) == ("ash", list(SEATS[:6]))
    assert game.audit().replayed


def test_nobody_is_asked_back_to_a_seat_other_than_the_one_he_knew(club, game):
    game.rule("replace", "ash", None)
    with pytest.raises(GrognardError, match="another place"):
        game.rule("replace", "oak", club.member("ash"))


def test_seats_are_dealt_only_before_anybody_has_a_secret(club):
    game = club.open("auction", "plain", {seat: seat for seat in SEATS}, moderator="gm")
    deals = set()
    for _ in range(4):
        game.rule("deal")
        deals.add(tuple(seat.user_id for seat in game.hosted.people))
    assert len(deals) > 1
    press.send(game.table, game.holder("ash"), "ash", ["oak"], "Between us")
    with pytest.raises(GrognardError, match="cannot be dealt"):
        game.rule("deal")


def test_ending_is_final(game):
    game.rule("end", ["oak"], reason="The others have conceded")
    outcome = game.audit().outcome
    assert outcome.winners == ("oak",)
    assert outcome.summary.endswith("in favour of the oak. Reason: The others have conceded")
    with pytest.raises(GrognardError, match="seed is known"):
        game.rule("roll_back", 0)


def test_the_clubs_moderator_can_step_in_but_not_where_he_plays(club):
    game = club.ogre(attacker="boss")
    for name in ("boss", "chief"):
        user = club.member(name)
        user.is_staff = True
        user.save()
    for name in ("boss", "nobody"):
        with pytest.raises(Forbidden):
            moderating.take_the_chair(game.id, club.member(name), "A dispute")
    moderating.take_the_chair(game.id, club.member("chief"), "A dispute")
    assert "chief now moderates this table. Reason: A dispute." in game.told()


def test_a_held_game_opened_away_from_its_club_plays_on(game, tmp_path):
    game.rule("start_review")
    bid(game)
    game.match.save(tmp_path / "game.json")
    assert grognard.load(tmp_path / "game.json").turn == "Round 2"
