"""Fills a new club with tables. It is imported only once Django has started on that club."""

import json
from typing import Any

from django.conf import settings
from django.contrib.auth.models import User
from django.db import connection, transaction
from django.test import Client

import grognard
from benchmarks.crowd import request
from grognard.host import storage, tables, tokens
from grognard.host.house_rules import HouseRules
from grognard.host.models import Job, Listing, Seat, Table
from grognard.host.models.tables import new_table_id
from grognard.host.schedule import Schedule
from grognard.web.accounts.settings import PASSWORD_BACKEND

_CLIENTS_A_GAME = 4
_READERS_UNFINISHED, _READERS_FINISHED = 10, 26
_OTHER_MEMBERS = 200
_STEPS_OF_A_COPY = 30
_DAILY = HouseRules(Schedule(minutes=24 * 60))


class _Game:
    """A whole game of Ogre. With the same seed, the same actions roll the same dice."""

    def __init__(self, seed: int) -> None:
        match = grognard.new_match(
            "ogre", seed=seed, bots={"attacker": "collins", "defender": "greedy"}
        )
        match.advance()
        self.seed = match.secret_seed
        self.moves = [(str(step.seat), step.text) for step in match.journal.steps()]

    def table(self, attacker: User, defender: User, steps: int) -> str:
        seats = {"attacker": attacker, "defender": defender}
        table = tables.start(attacker, "ogre", "basic", {}, seats, house=_DAILY)
        Table.objects.filter(pk=table.pk).update(seed=self.seed)
        with storage.changing(table.pk) as hosted:
            for seat, action in self.moves[:steps]:
                hosted.match.play(seat, action)
        return table.pk


@transaction.atomic
def stock(clients: int, total: int) -> dict[str, Any]:
    """Gives the requests: each client's moves, and the reader's two ways to see his games."""
    games = [_Game(seed) for seed in range(clients // _CLIENTS_A_GAME)]
    scripts = [_script(number, games[number // _CLIENTS_A_GAME]) for number in range(clients)]
    reader = User.objects.create(username="reader")
    others = User.objects.bulk_create(User(username=f"other{n}") for n in range(_OTHER_MEMBERS))
    rest = total - clients - _READERS_UNFINISHED - _READERS_FINISHED
    own, unfinished = rest * 3 // 10, rest * 2 // 10
    _copies(games[0], [reader], others, _READERS_UNFINISHED, finished=False)
    _copies(games[0], [reader], others, _READERS_FINISHED + own, finished=True)
    _copies(games[0], others[::2], others[1::2], unfinished, finished=False)
    _copies(games[0], others[::2], others[1::2], rest - own - unfinished, finished=True)
    assert Table.objects.count() == total
    browser = Client()
    browser.force_login(reader, PASSWORD_BACKEND)
    cookie = f"Cookie: {settings.SESSION_COOKIE_NAME}={browser.session.session_key}"
    return {
        "moves": scripts,
        "home": request("/", cookie),
        "list": request("/api/v1/tables", _bearer(reader)),
    }


def _bearer(user: User) -> str:
    return f"Authorization: Bearer {tokens.issue(user, 'Benchmark')}"


def _script(number: int, game: _Game) -> list[bytes]:
    """The client takes both seats, and plays his quarter of the game."""
    user, part = User.objects.create(username=f"client{number}"), number % _CLIENTS_A_GAME
    first, last = (len(game.moves) * end // _CLIENTS_A_GAME for end in (part, part + 1))
    path, bearer = f"/api/v1/tables/{game.table(user, user, first)}/actions", _bearer(user)
    return [
        request(path, bearer, json.dumps({"seat": seat, "version": version, "action": action}))
        for version, (seat, action) in enumerate(game.moves[first:last], first)
    ]


def _copies(
    game: _Game, attackers: list[User], defenders: list[User], how_many: int, *, finished: bool
) -> None:
    """One table is played, and its rows are copied for the rest."""
    if not how_many:
        return
    model = game.table(attackers[0], defenders[0], _STEPS_OF_A_COPY)
    if finished:
        with storage.changing(model) as hosted:
            hosted.match.resign("defender")
    ids = [new_table_id() for _ in range(how_many - 1)]
    users = [
        {attackers[0].pk: attackers[n % len(attackers)].pk}
        | {defenders[0].pk: defenders[n % len(defenders)].pk}
        for n in range(len(ids))
    ]
    original = Table.objects.values().get(pk=model)
    Table.objects.bulk_create(
        Table(**{**original, "id": table, "owner_id": who[original["owner_id"]]})
        for table, who in zip(ids, users, strict=True)
    )
    kinds: tuple[Any, ...] = (Seat, Listing, Job)
    for kind in kinds:
        rows = list(kind.objects.filter(table_id=model).values())
        kind.objects.bulk_create(
            kind(**_copy(row, table, who))
            for table, who in zip(ids, users, strict=True)
            for row in rows
        )
    with connection.cursor() as cursor:
        cursor.executemany(
            "INSERT INTO host_storedstep (table_id, number, body) "
            "SELECT %s, number, body FROM host_storedstep WHERE table_id = %s",
            [(table, model) for table in ids],
        )


def _copy(row: dict[str, Any], table: str, users: dict[int, int]) -> dict[str, Any]:
    seated = {"user_id": users[row["user_id"]]} if "user_id" in row else {}
    return {**row, **seated, "id": None, "table_id": table}
