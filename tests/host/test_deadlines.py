"""Deadlines, grace, missed turns and downtime."""

from datetime import timedelta

import pytest

from grognard import IllegalAction
from grognard.host import deadlines, jobs, moves, notices, seating
from grognard.host.hosted import Forbidden
from grognard.host.models import Job, Notice
from tests.auction import SEATS
from tests.clubhouse import DAILY

pytestmark = pytest.mark.usefixtures("auction")

DAY = timedelta(days=1)


def hand_in(game, seats):
    for seat in seats:
        game.play(seat, "bid 1", "ready")


def test_a_turn_is_processed_as_soon_as_all_are_ready_and_the_next_gets_its_own_time(club):
    game = club.auction(schedule=DAILY)
    club.wait(hours=5)
    hand_in(game, SEATS)
    assert (game.match.turn, game.table.deadline) == ("Round 2", club.now + DAY)


def test_clicks_do_not_move_a_deadline(club):
    game = club.ogre(schedule=DAILY)
    deadline = game.table.deadline
    club.wait(hours=5)
    game.play("defender", "place cp 0801", "place hvy 0802")
    assert game.table.deadline == deadline
    game.play("defender", "end")
    assert game.table.deadline == club.now + DAY


def test_orders_can_be_changed_until_the_deadline_and_count_without_ready(club):
    game = club.auction(schedule=DAILY)
    hand_in(game, SEATS[1:])
    game.play("yew", "unready", "bid 2")
    game.play("ash", "bid 1")
    club.wait(hours=23, minutes=59)
    assert game.match.turn == "Round 1"
    club.wait(minutes=1)
    assert (game.match.turn, game.match.view(None)["lots"]) == ("Round 2", {"yew": 1})
    assert [seat.misses for seat in game.hosted.people] == [0] * 7


def test_grace_is_for_the_late_alone_and_then_come_default_orders(club):
    game = club.auction(schedule=DAILY, grace_minutes=60)
    hand_in(game, SEATS[3:])
    game.play("cedar", "bid 1")
    club.wait(days=1)
    assert (game.table.waiting_for, game.table.in_grace) == (["ash", "birch"], True)
    for seat in ("cedar", "yew"):
        with pytest.raises(IllegalAction, match="deadline has passed"):
            game.play(seat, "unready")
    game.play("birch", "bid 2")
    club.wait(hours=1)
    assert (game.match.turn, game.match.view(None)["lots"]) == ("Round 2", {"birch": 1})
    assert {seat.name: seat.misses for seat in game.hosted.people if seat.misses} == {"ash": 1}
    assert "Time has run out for the ash." in game.told()
    assert game.audit().replayed


def test_misses_count_only_in_a_row_and_then_the_seat_opens(club):
    game = club.ogre(attacker="bot:collins", schedule=DAILY, grace_minutes=0, meanwhile="pause")
    game.play("defender", "deploy cp 0801, hwz 0802", "end")
    club.wait(days=1)
    game.finish_turn("defender")
    club.wait(days=1)
    assert game.holder("defender").username == "dev"
    club.wait(days=1)
    assert (game.holder("defender"), game.table.lobby) == (None, "open")
    with pytest.raises(Forbidden):
        game.hosted.own_seat(club.member("dev"), "defender")


def test_a_turn_begun_but_not_finished_is_finished_for_him_and_is_no_miss(club):
    game = club.ogre(schedule=DAILY, grace_minutes=0, misses=1)
    game.play("defender", "place cp 0801")
    club.wait(days=1)
    assert (game.match.to_move, game.holder("defender").username) == (("attacker",), "dev")


@pytest.mark.parametrize(
    ("meanwhile", "last"), [("bot", ("action", "random")), ("default", ("timeout", None))]
)
def test_an_open_seat_is_played_by_a_bot_or_by_default(club, meanwhile, last):
    game = club.auction(meanwhile=meanwhile)
    seating.resign(game.id, club.member("ash"), "ash")
    club.work()
    hand_in(game, SEATS[1:])
    steps = [step for step in game.match.journal.steps() if step.seat == "ash"]
    assert (game.match.turn, (steps[-1].kind, steps[-1].by)) == ("Round 2", last)


def test_or_the_table_waits_for_a_replacement_who_gets_a_full_turn(club):
    game = club.auction(schedule=DAILY, meanwhile="pause")
    club.wait(hours=20)
    seating.resign(game.id, club.member("ash"), "ash")
    club.wait(days=30)
    assert (game.match.turn, game.table.deadline, game.table.pause) == ("Round 1", None, "vacancy")
    seating.join(game.id, club.member("newcomer"), None)
    assert (game.table.deadline, game.table.pause) == (club.now + DAY, "")


def test_a_table_that_everybody_has_left_does_not_race_to_its_end(club):
    game = club.ogre(schedule=DAILY, grace_minutes=0, misses=1)
    club.wait(days=60)
    assert (game.hosted.people, game.table.pause, game.match.outcome) == ([], "vacancy", None)
    assert not Job.objects.exists()


def test_after_downtime_a_table_gets_the_time_back(club):
    game = club.ogre(schedule=DAILY)
    club.wait(hours=10)
    club.go_down(days=9)
    club.work()
    assert (game.table.deadline, game.table.in_grace) == (club.now + timedelta(hours=14), False)
    assert game.told().count("The club was down for 9 days.") == 1
    deadlines.tend(game.id)
    assert game.table.deadline == club.now + timedelta(hours=14)


def test_a_deadline_that_was_still_far_off_is_moved_at_once_too(club):
    game = club.ogre(schedule=DAILY)
    deadline = game.table.deadline
    club.go_down(hours=2)
    club.work()
    assert game.table.deadline == deadline + timedelta(hours=2)


def test_no_deadline_falls_while_only_a_worker_is_up(club):
    game = club.ogre(schedule=DAILY, grace_minutes=0)
    club.work()
    club.skip(days=3)
    assert not jobs.tend_a_clock()
    assert game.match.version(None) == 0


def test_a_worker_that_comes_back_late_runs_one_turn_and_not_several(club):
    game = club.ogre(schedule=DAILY, grace_minutes=0, misses=9)
    club.skip(days=9)
    club.work()
    assert (game.match.turn, game.table.deadline) == ("Turn 1, attacker", club.now + DAY)


def test_players_are_told_of_their_turn_the_deadline_and_the_results(club):
    club.configure(sends_email=True)
    for seat in SEATS:
        club.member(seat, email=f"{seat}@example.org")
    game = club.auction(schedule=DAILY)

    def subjects(seat):
        found = Notice.objects.filter(user__username=seat).order_by("pk")
        return [notice.subject.removesuffix(" (Auction: Plain)") for notice in found]

    assert subjects("ash") == ["Your move"]
    hand_in(game, SEATS[1:])
    club.wait(days=1)
    assert (subjects("ash"), subjects("oak")) == (
        ["Your move", "Deadline near", "Deadline missed"],
        [],
    )
    hand_in(game, ["ash"])
    assert subjects("oak") == ["Results of Round 1"]
    assert "The bids were" in Notice.objects.filter(user__username="oak").get().text
    assert not Notice.objects.filter(text__contains="purse holds").exists()


def test_whoever_has_turned_results_off_is_still_told_of_his_turn(club):
    club.configure(sends_email=True)
    notices.choose(club.member("oak", email="oak@example.org"), unwanted=["results"])
    hand_in(club.auction(), SEATS)
    assert [notice.kind for notice in Notice.objects.all()] == ["turn"]


@pytest.mark.parametrize("acts", [("pause", "resume"), ("extend",)])
def test_downtime_is_given_back_even_if_the_moderator_is_quicker_than_the_worker(club, acts):
    game = club.auction(moderator="gm", schedule=DAILY)
    club.go_down(days=3)
    for act in acts:
        game.rule(act, *[DAY] * (act == "extend"))
    club.work()
    assert game.table.deadline == club.now + DAY * (1 + ("extend" in acts))


def test_lending_a_seat_to_the_bot_as_the_deadline_falls_wins_no_time(club):
    game = club.auction(schedule=DAILY)
    hand_in(game, SEATS[1:])
    moves.hand_over(game.id, club.member("ash"), "ash", to_bot=True)
    club.skip(days=1)
    deadlines.tend(game.id)
    moves.hand_over(game.id, club.member("ash"), "ash", to_bot=False)
    club.work()
    assert game.match.turn == "Round 2"
