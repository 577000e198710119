"""A real club in processes of its own, on SQLite or on the tests' PostgreSQL server.

with real_club(tmp_path, GROGNARD_REGISTRATION="open") as club:
    server = club.serve()
    ann = club.member("ann")
    table = ann.open_table("ogre", "basic", {"attacker": "me", "defender": "bot:random"})
    ann.play(table, "attacker")
    server.restart()
"""

import http.client
import json
import os
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, contextmanager, nullcontext
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import urlsplit

import psutil

from grognard.host.folders import DATABASE_FILE
from tests import postgres

GROGNARD = [sys.executable, "-m", "grognard"]
PATIENCE = 90


@contextmanager
def real_club(scratch, *, sqlite=not postgres.SERVER, **environment):
    """Nothing runs until it is asked for, and nothing is left running."""
    with nullcontext() if sqlite else postgres.new_database() as database:
        club = RealClub(scratch, database, environment)
        try:
            yield club
        finally:
            for process in club.processes:
                process.kill(with_worker=True)


def until(condition, seconds=PATIENCE):
    """The first true answer."""
    limit = time.monotonic() + seconds
    while not (answer := condition()):
        assert time.monotonic() < limit, "It never happened."
        time.sleep(0.05)
    return answer


def is_running(process):
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


class RealClub:
    def __init__(self, scratch, database, environment):
        scratch.mkdir(parents=True, exist_ok=True)
        self.scratch, self.folder, self.database = scratch, scratch / "club", database
        self.environment = {
            **{key: value for key, value in os.environ.items() if not key.startswith("GROGNARD_")},
            "GROGNARD_DATA": str(self.folder),
            "GROGNARD_DATABASE": database or "",
            **environment,
        }
        self.processes = []
        self.url = None  # of the first server, with no slash at the end

    def serve(self, *options, wait=True, **environment):
        server = Server(self, ["serve", *options], environment)
        return server.ready() if wait else server

    def worker(self, **environment):
        return Process(self, ["worker"], environment)

    def run(self, *arguments, **environment):
        """Any `grognard` command, to its end."""
        return subprocess.run(
            [*GROGNARD, *map(str, arguments)],
            env=self.environment | environment,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            timeout=PATIENCE,
        )

    def admin(self, *arguments):
        """What the command printed. It must succeed."""
        done = self.run("admin", *arguments)
        assert done.returncode == 0, done.stderr
        return done.stdout.strip()

    def python(self, code):
        """What the code printed, run with Django started on this club."""
        start = "from grognard.web.opening import *; open_club(club_folder(None))\n"
        command = [sys.executable, "-c", start + code]
        done = subprocess.run(command, env=self.environment, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return done.stdout.strip()

    def member(self, name, *, password=None, email="", moderator=False):
        """A new member's client, with a token."""
        token = self.python(
            "from grognard.host import members, tokens\n"
            f"user = members.add({name!r}, password={password!r}, email={email!r},"
            f" moderator={moderator})\n"
            "print(tokens.issue(user, 'Tests'))"
        )
        return Api(self, token)

    def members(self, *names, credit=0):
        """Clients by name, made at one go."""
        tokens = self.python(
            "from grognard.host import ledger, members, tokens\n"
            f"for user in [members.add(name, password=None) for name in {names!r}]:\n"
            f"    if {credit}: ledger.credit(user, {credit}, '', None)\n"
            "    print(tokens.issue(user, 'Tests'))"
        )
        return {name: Api(self, token) for name, token in zip(names, tokens.split(), strict=True)}

    def install(self, game):
        """Make a game's class, from the tests, an installed game for processes started later."""
        site, name = self.scratch / "site", f"test_game_{game.name}"
        module = game.__module__
        (info := site / f"{name}-1.dist-info").mkdir(parents=True)
        (info / "METADATA").write_text(f"Name: {name}\nVersion: 1\n")
        (info / "entry_points.txt").write_text(f"[grognard.games]\n{game.name} = {name}:GAME\n")
        (site / f"{name}.py").write_text(f"import {module}\nGAME = {module}.{game.__name__}()\n")
        paths = (site, Path(__file__).parent.parent, os.environ.get("PYTHONPATH"))
        self.environment["PYTHONPATH"] = os.pathsep.join(str(path) for path in paths if path)

    @contextmanager
    def transaction(self):
        """Gives a function that runs a statement, with ? for each value, and gives its rows."""
        if self.database:
            import psycopg

            connection, mark = psycopg.connect(self.database), "%s"
        else:
            connection, mark = sqlite3.connect(self.folder / DATABASE_FILE, timeout=PATIENCE), "?"

        def run(statement, *values):
            cursor = connection.execute(statement.replace("?", mark), values)
            return cursor.fetchall() if cursor.description else []

        with closing(connection):
            yield run
            connection.commit()

    def sql(self, statement, *values):
        with self.transaction() as run:
            return run(statement, *values)

    def bring_deadline_forward(self, table, turn):
        """Into the past. False if the table is not at that turn, or this was done already."""
        with self.transaction() as run:
            moved = run(
                "UPDATE host_table SET deadline = opened, reminder = NULL "
                "WHERE id = ? AND status = ? AND deadline > opened RETURNING id",
                table,
                turn,
            )
            if moved:
                run(
                    "UPDATE host_job SET due = (SELECT opened FROM host_table WHERE id = table_id) "
                    "WHERE table_id = ? AND kind = 'clock'",
                    table,
                )
        return bool(moved)

    def steps(self, table):
        rows = self.sql(
            "SELECT body FROM host_storedstep WHERE table_id = ? ORDER BY number", table
        )
        return [json.loads(body) for (body,) in rows]

    def stranger(self):
        return Api(self)


class Process:
    def __init__(self, club, arguments, environment):
        self.club, self.arguments, self.environment = club, arguments, environment
        self._log = club.scratch / f"{arguments[0]}-{len(club.processes)}.log"
        self._workers = []
        self.start()
        club.processes.append(self)

    @property
    def log(self):
        """Standard error, over all its lives."""
        return self._log.read_text()

    def start(self, *options):
        with self._log.open("a") as log:
            self.popen = subprocess.Popen(
                [*GROGNARD, *self.arguments, *options],
                env=self.club.environment | self.environment,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
            )

    def workers(self):
        """The live processes that this one has started."""
        if self.popen.poll() is not None:
            return []
        return [each for each in psutil.Process(self.popen.pid).children() if is_running(each)]

    def kill(self, *, with_worker=False):
        """Without warning."""
        self._workers = [each for each in (*self._workers, *self.workers()) if is_running(each)]
        self.popen.kill()
        self.popen.wait()
        self.popen.stdout.close()
        for worker in self._workers if with_worker else ():
            try:
                worker.kill()
            except psutil.NoSuchProcess:
                continue

    def stop(self):
        """Politely. Gives the exit status."""
        self.popen.terminate()
        return self.popen.wait(PATIENCE)

    def restart(self, *, with_worker=False):
        self.kill(with_worker=with_worker)
        self.start()
        self.ready()

    def ready(self):
        return self

    def at_work(self):
        until(lambda: "The worker has started" in self.log)
        return self


class Server(Process):
    """It keeps its port when it is started again."""

    url = None

    def start(self):
        super().start("--port", str(urlsplit(self.url).port if self.url else 0))

    def ready(self):
        line = self.popen.stdout.readline()
        assert line.startswith("Grognard is at "), self.log
        self.url = line.split()[-1].rstrip("/")
        self.club.url = self.club.url or self.url
        return self


class Reply(NamedTuple):
    status: int
    body: Any  # JSON, or else text
    headers: http.client.HTTPMessage


class Api:
    """Calls whatever has a `url`. A dead server raises OSError or http.client.HTTPException."""

    def __init__(self, site, token=None):
        self.site, self.token = site, token

    def at(self, server):
        return Api(server, self.token)

    def request(self, method, path, body=None, headers=None):
        sent = {"Content-Type": "application/json"}
        if self.token:
            sent["Authorization"] = f"Bearer {self.token}"
        address = urlsplit(self.site.url).netloc
        with closing(http.client.HTTPConnection(address, timeout=PATIENCE)) as connection:
            connection.request(method, path, body, sent | (headers or {}))
            response = connection.getresponse()
            text = response.read().decode()
        is_json = text and response.headers.get_content_type() == "application/json"
        return Reply(response.status, json.loads(text) if is_json else text, response.headers)

    def get(self, path, headers=None):
        return self.request("GET", path, headers=headers)

    def post(self, path, body, headers=None):
        return self.request("POST", path, json.dumps(body), headers)

    def open_table(self, game, scenario, seats, **more):
        body = {"game": game, "scenario": scenario, "seats": seats, **more}
        return _accepted(self.post("/api/v1/tables", body))["id"]

    def join(self, table, seat):
        return _accepted(self.post(f"/api/v1/tables/{table}/join", {"seat": seat}))

    def view(self, table, seat):
        return _accepted(self.get(f"/api/v1/tables/{table}/view?seat={seat}"))

    def act(self, table, seat, version, action):
        """The reply, whatever its status."""
        body = {"seat": seat, "version": version, "action": action}
        return self.post(f"/api/v1/tables/{table}/actions", body)

    def play(self, table, seat):
        """Wait for the seat's turn and take the first action offered. Gives the new view."""
        view = until(lambda: (seen := self.view(table, seat))["actions"] and seen)
        return _accepted(self.act(table, seat, view["version"], view["actions"][0]))


def _accepted(reply):
    assert reply.status in (200, 201), reply
    return reply.body
