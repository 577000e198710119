"""What tests do at a club: open tables, move, and let time pass."""

from datetime import UTC, datetime, timedelta

from django.contrib.auth.models import User
from django.test import Client

from grognard.engine.audit import audit
from grognard.host import jobs, moderating, moves, pulse, storage, tables, tokens
from grognard.host.house_rules import HouseRules
from grognard.host.models import Job, Pulse
from grognard.host.schedule import Schedule
from tests.auction import SEATS

DAILY = Schedule(minutes=24 * 60)


class Clubhouse:
    def __init__(self, configure):
        self.configure = configure
        self.now = datetime(2027, 2, 1, 9, tzinfo=UTC)  # a Monday

    def member(self, name, **fields):
        return User.objects.get_or_create(username=name, defaults=fields)[0]

    def browser(self, name):
        """Django's test client, signed in."""
        client = Client()
        client.force_login(self.member(name), "django.contrib.auth.backends.ModelBackend")
        return client

    def program(self, name):
        return Program(tokens.issue(self.member(name), "tests"))

    def open(self, game, scenario, players, moderator=None, options=None, **house):
        """A player is a member's name, "bot:NAME", or None for an open seat."""
        seated = {
            seat: who and (who[4:] if who.startswith("bot:") else self.member(who))
            for seat, who in players.items()
        }
        people = [each for each in seated.values() if isinstance(each, User)]
        owner = self.member(moderator) if moderator else (*people, self.member("owner"))[0]
        rules, moderated = HouseRules(**house), bool(moderator)
        table = tables.start(
            owner, game, scenario, options or {}, seated, house=rules, moderated=moderated
        )
        return Game(self, table.pk)

    def ogre(self, scenario="basic", attacker="ann", defender="dev", **more):
        return self.open("ogre", scenario, {"attacker": attacker, "defender": defender}, **more)

    def auction(self, players=None, **more):
        """Each seat has a member of its own name. The purses are drawn, and the bidding begins."""
        game = self.open(
            "auction", "plain", {seat: seat for seat in SEATS} | (players or {}), **more
        )
        while game.match.turn != "Round 1":
            if waiting := game.table.waiting_for:
                game.play(waiting[0], "draw", "pass")
            else:
                self.work()
        return game

    def skip(self, **time):
        """Move the clock, and do nothing else."""
        self.now += timedelta(**time)

    def work(self):
        """Do all that a worker would do now, except send notices."""
        Pulse.objects.update_or_create(pk=1, defaults={"at": self.now})
        while jobs.tend_a_clock() or jobs.move_some_bots():
            pass

    def wait(self, **time):
        """Let time pass with the club open, and each job done when it is due."""
        end = self.now + timedelta(**time)
        self.work()
        while job := Job.objects.filter(due__gt=self.now, due__lte=end).order_by("due").first():
            self.now = job.due
            self.work()
        self.now = end
        self.work()

    def go_down(self, **time):
        self.work()
        self.skip(**time)
        pulse.beat()


class Game:
    def __init__(self, club, table_id):
        self.club, self.id = club, table_id

    @property
    def hosted(self):
        return storage.look(self.id)

    @property
    def table(self):
        return self.hosted.table

    @property
    def match(self):
        return self.hosted.match

    def holder(self, seat):
        return self.hosted.seats[seat].user

    def play(self, seat, *actions):
        for action in actions:
            version = self.match.version(seat)
            moves.move(
                self.id, self.holder(seat), seat, version, lambda m, s, a=action: m.play(s, a)
            )

    def finish_turn(self, seat):
        while seat in self.match.to_move:
            self.play(seat, "end")

    def rule(self, act, *arguments, reason="As agreed", **more):
        with moderating.in_the_chair(self.id, self.table.moderator, reason) as chair:
            getattr(chair, act)(*arguments, **more)

    def told(self, seat=None):
        """All that the seat has been told, as one text."""
        return "\n".join(e["text"] for entry in self.match.log(seat) for e in entry["events"])

    def audit(self):
        return audit(self.match.record())


class Program:
    """A caller of the API, with a token."""

    def __init__(self, token):
        self.client = Client(enforce_csrf_checks=True, headers={"authorization": f"Bearer {token}"})

    def get(self, path, **query):
        return self.client.get(f"/api/v1/{path}", query)

    def post(self, path, /, **body):
        return self.client.post(f"/api/v1/{path}", body, "application/json")
