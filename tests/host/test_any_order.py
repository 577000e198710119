"""Whatever a club does to a table, in whatever order, leaves it sound and able to go on."""

import random
from contextlib import suppress
from datetime import timedelta

import pytest

from grognard import GrognardError
from grognard.engine.match import Match
from grognard.host import moderating, moves, reports, seating, votes
from grognard.host.models import Job, LedgerEntry, Listing, Table
from grognard.host.schedule import Schedule
from grognard.web.sitting import Sitting
from tests.clubhouse import DAILY

pytestmark = pytest.mark.usefixtures("auction")

PLAIN_ACTS = (
    *("note", "deal", "pause", "resume", "resume", "process"),
    *("start_review", "stop_review", "release", "release", "reopen"),
)


class Evening:
    """One table, and people who do things to it at random."""

    def __init__(self, club, seed):
        self.club, self.luck = club, random.Random(seed)
        pick = self.luck.choice
        house = {
            "moderator": pick(["gm", "gm", None]),
            "schedule": pick([DAILY, DAILY, Schedule(days=("tue", "fri")), Schedule()]),
            "grace_minutes": pick([0, 600]),
            "misses": pick([1, 3]),
            "meanwhile": pick(["bot", "default", "pause"]),
        }
        if seed % 3:
            bots = dict.fromkeys(("elm", "fir", "oak", "yew"), "bot:random")
            self.game = club.auction(bots, **house)
        else:
            self.game = club.ogre("hidden-duel", defender=pick(["dev", None]), **house)
        self.names = ["ann", "dev", "ash", "birch", "cedar", "new"]

    def happen(self):
        hosted = self.game.hosted
        seat = self.luck.choice(hosted.people or list(hosted.seats.values()))
        things = {self.move: 6, self.vote: 3, self.rule: 7, self.come_or_go: 3, self.wait: 3}
        with suppress(GrognardError):
            self.luck.choices(list(things), things.values())[0](hosted, seat)

    def move(self, hosted, seat):
        seat = hosted.seats[self.luck.choice([*hosted.waiting_for, seat.name])]
        offered = hosted.match.actions(seat.name) or ["end"]
        action = self.luck.choice([self.luck.choice(offered), offered[0], "end", None])
        act = Match.undo if action is None else lambda match, name: match.play(name, action)
        user = seat.user or self.club.member("new")
        moves.move(self.game.id, user, seat.name, hosted.match.version(seat.name), act)

    def vote(self, hosted, seat):
        motion = self.luck.choice(["pause", "takeback", "takeback"])
        for each in self.luck.choice([hosted.people, hosted.people[:1]]):
            votes.vote(self.game.id, each.user, each.name, motion, agree=self.luck.random() < 0.8)

    def rule(self, hosted, seat):
        pick, rule = self.luck.choice, self.game.rule
        if hosted.table.moderator is None:
            return
        match pick(["extend", "replace", "roll_back", "roll_back", "orders", *PLAIN_ACTS]):
            case "extend":
                rule("extend", timedelta(hours=5))
            case "replace":
                rule("replace", seat.name, pick([None, "random", self.club.member("new")]))
            case "roll_back":
                rule("roll_back", pick(list(moderating.roll_back_points(hosted.match)) or [0]))
            case "orders":
                text = pick([*hosted.match.actions(seat.name)[:3], "bid 1", "end"])
                afresh, ready = pick([True, False]), pick([True, False])
                rule("enter_orders", seat.name, text, afresh=afresh, ready=ready)
            case act:
                rule(act)

    def come_or_go(self, hosted, seat):
        if hosted.open_seats or seat.user is None:
            seating.join(self.game.id, self.club.member(self.luck.choice(self.names)), None)
        elif len(hosted.seats) > 2 and self.luck.random() < 0.5:
            seating.resign(self.game.id, seat.user, seat.name)
        else:
            to_bot = seat.name not in hosted.match.bots
            moves.hand_over(self.game.id, seat.user, seat.name, to_bot=to_bot)

    def wait(self, hosted, seat):
        if len(hosted.seats) == 2 and not any(
            each.name not in hosted.match.bots for each in hosted.people
        ):
            return  # or the bots would play a whole duel
        passing = self.luck.choice([self.club.wait, self.club.wait, self.club.go_down])
        passing(hours=self.luck.choice([1, 13, 25]))

    def check(self):
        hosted = self.game.hosted
        table, match, schedule = hosted.table, hosted.match, hosted.table.house_rules.schedule
        jobs = set(Job.objects.filter(table=table).values_list("kind", flat=True))
        assert table.is_over == bool(match.outcome)
        assert (Job.Kind.BOTS in jobs) == bool(hosted.unattended)
        assert (Job.Kind.CLOCK in jobs) == bool(table.deadline)
        assert table.waiting_for == (hosted.waiting_for if hosted.is_running else [])
        if hosted.is_running:
            assert table.waiting_for or hosted.unattended
            assert table.deadline or not (table.waiting_for and (schedule.minutes or schedule.days))
        else:
            assert table.deadline is None
        if table.held or table.pause == Table.Pause.MODERATOR:
            assert table.moderator
        if table.pause == Table.Pause.VACANCY:
            assert hosted.open_seats
        if table.pause == Table.Pause.CONSENT:
            assert hosted.people or table.moderator
        assert len(hosted.user_ids()) == len(hosted.people)
        listed = Listing.objects.filter(table=table).values_list("user", flat=True)
        assert hosted.user_ids() <= set(listed)
        assert {seat for ayes in table.votes.values() for seat in ayes} <= set(
            hosted.surviving_people
        )
        votes.proposals(hosted, [])
        moderating.roll_back_points(match)
        moderating.held_results(match)

    def check_the_books(self):
        hosted = self.game.hosted
        self.game.audit()
        charges = list(LedgerEntry.objects.values_list("user", "note"))
        assert len(charges) == len(set(charges))
        for seat in hosted.people:
            assert Sitting(hosted, seat.user, seat.name).whole(0)["seat"] == seat.name
            assert reports.report(hosted, seat).as_text()


@pytest.mark.parametrize(
    "seed", [0, 1, 2, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(3, 40))]
)
def test_a_table_stays_sound_whatever_is_done_to_it(club, caplog, seed):
    evening = Evening(club, seed)
    club.configure(accounting=True, set_up_fee=0)
    for _ in range(80):
        evening.happen()
        evening.check()
        if evening.game.table.is_over:
            break
    evening.check_the_books()
    assert not caplog.records, "the worker logs a job that fails, and goes on"
