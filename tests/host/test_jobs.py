"""The worker's jobs: booked with the move, leased, and safe to run twice."""

import pytest
from django.db import connection

from grognard.engine.bot import RandomBot
from grognard.engine.match import Match
from grognard.host import bots, deadlines, jobs, leases, moves
from grognard.host.models import Job
from tests.clubhouse import DAILY

pytestmark = pytest.mark.usefixtures("auction")


def kinds():
    return sorted(Job.objects.values_list("kind", flat=True))


def test_a_move_books_the_bots_job_and_the_bots_move_books_the_clock(club):
    game = club.ogre(attacker="bot:collins", schedule=DAILY)
    assert kinds() == ["clock"]
    game.play("defender", "place cp 0801", "end")
    assert kinds() == ["bots"]
    club.work()
    assert (kinds(), game.table.waiting_for) == (["clock"], ["defender"])


def test_a_dead_workers_job_is_taken_up_when_its_lease_runs_out(club):
    game = club.ogre(defender="bot:greedy")
    assert leases.claim(Job.objects.all(), 10)
    club.wait(seconds=9)
    assert game.match.version(None) == 0
    club.wait(seconds=1)
    assert game.table.waiting_for == ["attacker"]


def test_a_deadline_tended_twice_is_processed_once(club):
    game = club.ogre(schedule=DAILY, grace_minutes=0)
    club.skip(days=1)
    deadlines.tend(game.id)
    steps = game.table.step_count
    deadlines.tend(game.id)
    assert (game.table.step_count, game.match.turn) == (steps, "Turn 1, attacker")


def meanwhile(monkeypatch, happens):
    """Have something happen once while a bot is thinking."""
    plan = Match.plan

    def interrupted(match, seat):
        monkeypatch.setattr(Match, "plan", plan)
        thought = plan(match, seat)
        happens()
        return thought

    monkeypatch.setattr(Match, "plan", interrupted)


def test_a_bot_thinks_outside_any_transaction(club, monkeypatch):
    club.ogre(defender="bot:greedy")
    depths, outside = [], len(connection.atomic_blocks)
    meanwhile(monkeypatch, lambda: depths.append(len(connection.atomic_blocks)))
    club.work()
    assert depths == [outside]


def test_a_plan_is_dropped_if_another_worker_has_moved_first(club, monkeypatch):
    game, twin = club.ogre(defender="bot:greedy"), club.ogre(defender="bot:greedy")
    bots.play(twin.id)
    meanwhile(monkeypatch, lambda: bots.play(game.id))
    bots.play(game.id)
    assert (game.table.step_count, game.audit().replayed) == (twin.table.step_count, True)


def test_a_plan_is_dropped_if_the_player_has_taken_his_seat_back(club, monkeypatch):
    game, dev = club.ogre(), club.member("dev")
    moves.hand_over(game.id, dev, "defender", to_bot=True)
    meanwhile(monkeypatch, lambda: moves.hand_over(game.id, dev, "defender", to_bot=False))
    club.work()
    assert game.match.view(None)["units"] == {}


def test_another_seats_secret_orders_do_not_spoil_a_plan(club, monkeypatch):
    game = club.auction({"ash": "bot:random"})
    version = game.match.version("ash")
    meanwhile(monkeypatch, lambda: game.play("yew", "bid 1"))
    bots.play(game.id, seconds=0)
    assert (game.match.version("ash"), game.audit().replayed) == (version + 1, True)


def test_a_bot_that_keeps_failing_gets_default_orders_and_holds_up_no_other_table(
    club, monkeypatch
):
    monkeypatch.setattr(RandomBot, "decide", lambda bot, briefing: 1 / 0)
    broken, sound = club.ogre(defender="bot:random"), club.ogre(defender="bot:greedy")
    club.work()
    assert (broken.table.waiting_for, sound.table.waiting_for) == ([], ["attacker"])
    for _ in range(2):
        club.wait(minutes=1)
    assert broken.table.waiting_for == ["attacker"]
    assert "has failed" in broken.told()


def test_a_job_with_nothing_to_do_is_cleared_away(club):
    game = club.ogre()
    for kind in Job.Kind:
        Job.objects.create(table_id=game.id, kind=kind, due=club.now)
    club.work()
    assert (kinds(), jobs.move_some_bots()) == ([], False)
