"""Servers and workers are killed at random while members play, and then the books are checked."""

import http.client
import random
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field

import pytest

import grognard
from grognard.engine.match import Match
from grognard.engine.record import Record
from tests.auction import SEATS, Auction
from tests.serving import real_club, until

KILLS = 50
SET_UP_FEE = 5
ABSENT = "absent"  # a member who never moves
HOUSE_RULES = {"schedule": {"minutes": 600}, "grace_minutes": 0, "misses": 9}
LAST_OGRE_TURN = "Turn 4"

# Each has a client, who plays one such table after another.
PARTIES = [
    ("ogre", {"attacker": "ann", "defender": "bob"}),
    ("ogre", {"attacker": "cat", "defender": "bot:greedy"}),
    ("ogre", {"attacker": "bot:collins", "defender": "dev"}),
    ("ogre", {"attacker": "bot:random", "defender": ABSENT}),
    ("ogre", {"attacker": "eve", "defender": ABSENT}),
    ("auction", dict(zip(SEATS, ["ann", "bob", "cat", "dev", "eve", "fay", "gus"], strict=True))),
    ("auction", dict.fromkeys(SEATS, "bot:random") | {"ash": "fay", "elm": "gus", "yew": ABSENT}),
]


@dataclass
class Notes:
    """What a client knows of one table. A move is its seat, its version and its text."""

    acknowledged: list = field(default_factory=list)
    unanswered: list = field(default_factory=list)
    deadlines: list = field(default_factory=list)


class Siege:
    def __init__(self, club):
        self.club, self.notes, self.is_lifted = club, {}, threading.Event()
        names = {who for _, seats in PARTIES for who in seats.values() if ":" not in who}
        self.members = club.members(*sorted(names), credit=100_000)
        self.servers = [self._start("server") for _ in range(2)]
        self.workers = [self._start("worker") for _ in range(2)]
        self.servers[0].ready()

    @property
    def moves(self):
        return sum(len(notes.acknowledged) for notes in list(self.notes.values()))

    def _start(self, kind):
        return (
            self.club.serve("--no-worker", wait=False) if kind == "server" else self.club.worker()
        )

    def kill_one(self, dice):
        """The elder of its kind, once it is at work. The other may not have started yet."""
        kind = dice.choice(["server", "worker"])
        pair = self.servers if kind == "server" else self.workers
        if kind == "worker":
            pair[0].at_work()
        goal = self.moves + dice.randint(5, 40)  # so that a slow machine is under load too
        until(lambda: self.moves >= goal)
        time.sleep(dice.uniform(0, 0.2))
        pair.pop(0).kill()
        pair.append(self._start(kind))
        if kind == "server":
            pair[0].ready()

    def call(self, name, method, *arguments):
        """Sent again until it is answered. Gives the reply, and whether an answer was lost."""
        lost = False

        def attempt():
            nonlocal lost
            if not (server := self.servers[0]).url:
                return None
            try:
                return getattr(self.members[name].at(server), method)(*arguments)
            except (OSError, http.client.HTTPException):
                lost = True
                return None

        reply = until(attempt)
        assert reply.status < 500, reply
        return reply, lost

    def keep_playing(self, number):
        dice, (game, seats) = random.Random(number), PARTIES[number]
        people = {seat: who for seat, who in seats.items() if ":" not in who}
        while not self.is_lifted.is_set():
            table = self._open(game, seats, people)
            self.notes[table] = Notes()
            while until(lambda table=table: self._take_a_step(table, people, dice)) != "over":
                assert len(self.notes[table].acknowledged) < 2000

    def _open(self, game, seats, people):
        (own, owner), *guests = people.items()
        places = seats | dict.fromkeys(people, "open") | {own: "me"}
        body = {"game": game, "seats": places, "house_rules": HOUSE_RULES}
        table = self.call(owner, "post", "/api/v1/tables", body)[0].body["id"]
        for seat, guest in guests:
            reply, lost = self.call(guest, "post", f"/api/v1/tables/{table}/join", {"seat": seat})
            assert reply.status == 200 or (lost and reply.status == 409), reply
        return table

    def _take_a_step(self, table, people, dice):
        """False while only a worker can take the game further."""
        path, notes = f"/api/v1/tables/{table}", self.notes[table]
        first, owner = next(iter(people.items()))
        summary = self.call(owner, "get", path)[0].body
        turn, waiting = summary["status"], summary["waiting_for"]
        if summary["stage"] == "over":
            return "over"
        if turn.startswith(LAST_OGRE_TURN):
            return self.call(owner, "post", f"{path}/resign", {"seat": first})
        if not (present := [seat for seat in waiting if people[seat] != ABSENT]):
            if waiting and self.club.bring_deadline_forward(table, turn):
                notes.deadlines.append(turn)
            return False
        seat = dice.choice(present)
        view = self.call(people[seat], "get", f"{path}/view?seat={seat}")[0].body
        move = seat, view["version"], choose(view["actions"], dice)
        reply, lost = self.call(people[seat], "act", table, *move)
        assert reply.status in (200, 409), reply
        if reply.status == 200:
            notes.acknowledged.append(move)
        elif lost:
            notes.unanswered.append(move)
        return True


def choose(actions, dice):
    if actions[0].startswith("deploy"):
        return actions[0]
    return "end" if "end" in actions and dice.random() < 0.4 else dice.choice(actions)


def peoples_moves(steps):
    moves = []
    for number, step in enumerate(steps):
        if step.kind == "action" and not step.by:
            seen = (each.audience is None or step.seat in each.audience for each in steps[:number])
            moves.append((step.seat, sum(seen), step.text))
    return moves


def played_in_peace(record):
    """The steps of the same game in one process, where the bots choose their moves afresh."""
    match = Match(record.terms, record.seed, bots=record.bots)
    for number, step in enumerate(record.steps):
        if number < match.journal.tally.steps:
            continue  # the rest of a bot's plan
        if step.by:
            match.follow(match.plan(step.seat))
        elif step.kind == "note":
            match.note(step.reason)
        elif step.kind == "resignation":
            match.resign(step.seat)
        else:
            match.act(step.kind, step.seat, step.text)
    return match.journal.steps()


def check_table(record, notes):
    steps, moves = record.steps, peoples_moves(record.steps)
    assert [move for move in moves if move not in notes.unanswered] == notes.acknowledged
    assert [step.turn for step in steps if step.kind == "note"] == notes.deadlines
    sales = [step.turn for step in steps for event in step.events if event.kind == "sale"]
    assert sales == ["Round 1", "Round 2"][: len(sales)]
    again = played_in_peace(record)
    assert [(s.seat, s.text, s.by) for s in steps] == [(s.seat, s.text, s.by) for s in again]


def charges_due(club, table, stage, record):
    users = dict(club.sql("SELECT name, user_id FROM host_seat WHERE table_id = ?", table))
    moved = {(users[s.seat], s.turn) for s in record.steps if s.kind == "action" and not s.by}
    seated = [user for user in users.values() if user and stage != "gathering"]
    return [
        *((user, f"set-up/{table}/set-up", -SET_UP_FEE) for user in seated),
        *((user, f"turn/{table}/{turn}", -1) for user, turn in moved),
    ]


@pytest.mark.slow
def test_fifty_kills_lose_nothing_and_repeat_nothing(tmp_path, auction, record_property):
    settings = {"GROGNARD_ACCOUNTING": "on", "GROGNARD_SET_UP_FEE": str(SET_UP_FEE)}
    with real_club(tmp_path, GROGNARD_LEASE_SECONDS="1", **settings) as club:
        club.install(Auction)
        siege, dice = Siege(club), random.Random(1)
        with ThreadPoolExecutor(len(PARTIES)) as pool:
            clients = [pool.submit(siege.keep_playing, number) for number in range(len(PARTIES))]
            try:
                for _ in range(KILLS):
                    siege.kill_one(dice)
                    for client in clients:
                        assert not client.done(), client.result()
            finally:
                siege.is_lifted.set()
            for client in clients:  # each plays his last table to its end, so none is stuck
                client.result()
        # A table whose opening was never acknowledged has no client, but its bots must move too.
        until(lambda: not club.sql("SELECT 1 FROM host_job WHERE kind = 'bots'"))
        club.python(
            "from grognard.host import models, storage\n"
            "for table in models.Table.objects.all():\n"
            "    hosted = storage.look(table.pk)\n"
            "    assert not hosted.unattended, table\n"
            f"    hosted.match.save({str(tmp_path)!r} + f'/{{table.pk}}.json')"
        )
        stages, due = dict(club.sql("SELECT id, stage FROM host_table")), []
        assert {stages[table] for table in siege.notes} == {"over"}
        for table, stage in stages.items():
            grognard.verify(path := tmp_path / f"{table}.json")
            record = Record.read(path)
            check_table(record, siege.notes.get(table, Notes()))
            due += charges_due(club, table, stage, record)
        charged = club.sql("SELECT user_id, once, amount FROM host_ledgerentry WHERE amount < 0")
        assert Counter(charged) == Counter(due)
        assert [each.log for each in club.processes if "Traceback" in each.log] == []

    deadlines = sum(len(notes.deadlines) for notes in siege.notes.values())
    assert deadlines > 5
    summary = (
        f"{len(stages)} tables, {siege.moves} moves, {deadlines} deadlines, {len(due)} charges"
    )
    record_property(f"Through {KILLS} kills", summary)
