"""Reading a table, and changing one. Every change to a table goes through `changing`.

The two writes of every move are in SQL, for the reason that `prepared` gives.
"""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from functools import partial
from typing import Any

from django.db import connection, models, transaction
from django.utils import timezone

from grognard.engine.codec import encode
from grognard.host import turns
from grognard.host.hosted import Hosted, open_table
from grognard.host.models import Job, Listing, Table
from grognard.host.prepared import Prepared

_find = Prepared(lambda table_id: Table.objects.filter(pk=table_id))
_lock = Prepared(lambda table_id: Table.objects.select_for_update(no_key=True).filter(pk=table_id))


def look(table_id: str) -> Hosted:
    """A table as it stands, with no lock. Raises Table.DoesNotExist."""
    return open_table(_only(_find(table_id)))


@contextmanager
def changing(table_id: str, *, rebook: bool = False) -> Iterator[Hosted]:
    """The table, locked. What follows from the change is done and stored with it, or nothing is.

    Columns that hold JSON must be replaced, not changed in place, for the change to be seen.
    With `rebook`, the table's jobs are written afresh even if they seem right.
    """
    with transaction.atomic():
        hosted = open_table(_only(_lock(table_id)))
        rows = [(row, dict(vars(row))) for row in (hosted.table, *hosted.seats.values())]
        now = timezone.now()
        jobs, listed = _jobs(hosted, now), _listed(hosted)
        yield hosted
        turns.settle(hosted)
        _add_steps(hosted)
        _copy_columns(hosted)
        for row, before in rows:
            _update(row, before)
        for kind, due in _jobs(hosted, now).items():
            if rebook or due != jobs[kind]:
                _book(hosted.table, kind, due)
        if _listed(hosted) != listed:
            list_table(hosted)


def as_text(value: object) -> str:
    return json.dumps(value, default=partial(encode, sparse=True), separators=(",", ":"))


def list_table(hosted: Hosted) -> None:
    users, is_over = _listed(hosted)
    table = hosted.table
    Listing.objects.filter(table=table).delete()
    ended = table.updated if is_over else None
    Listing.objects.bulk_create(Listing(table=table, user_id=user, ended=ended) for user in users)


def _only(found: list[Table]) -> Table:
    if not found:
        raise Table.DoesNotExist
    return found[0]


def _listed(hosted: Hosted) -> tuple[set[int], bool]:
    table = hosted.table
    users = {table.moderator_id}
    if table.former_seat(table.owner_id) is None:
        users.add(table.owner_id)
    for seat in hosted.seats.values():
        users.add(seat.user_id or seat.invited_id)
    return {user for user in users if user is not None}, table.is_over


def _add_steps(hosted: Hosted) -> None:
    table, journal = hosted.table, hosted.match.journal
    if fresh := journal.fresh():
        with connection.cursor() as cursor:
            for number, step in enumerate(fresh, table.step_count + 1):
                cursor.execute(
                    "INSERT INTO host_storedstep (table_id, number, body) VALUES (%s, %s, %s)",
                    [table.pk, number, as_text(step)],
                )
        # By its fields, so that the state, which is JSON already, is not copied once more.
        table.head, table.step_count = as_text(vars(hosted.match.head())), journal.tally.steps
        if any(step.audience is None for step in fresh):  # or it would tell of secret orders
            table.updated = timezone.now()


def _copy_columns(hosted: Hosted) -> None:
    table, outcome, house = hosted.table, hosted.match.outcome, hosted.table.house_rules
    table.status = outcome.summary if outcome else hosted.match.turn
    table.waiting_for = hosted.waiting_for if hosted.is_running else []
    if house.private or outcome:
        table.lobby = Table.Lobby.HIDDEN
    elif any(seat.invited_id is None for seat in hosted.open_seats):
        table.lobby = Table.Lobby.OPEN
    else:
        table.lobby = Table.Lobby.WATCH if house.spectators else Table.Lobby.HIDDEN


def _update(row: models.Model, before: dict[str, Any]) -> None:
    """Write the columns that have changed."""
    meta, now = row._meta, vars(row)
    changed = {
        f'"{field.column}" = %s': field.get_db_prep_save(now[field.attname], connection)
        for field in meta.concrete_fields
        if now[field.attname] != before[field.attname]
    }
    if changed:
        with connection.cursor() as cursor:
            statement = f"UPDATE {meta.db_table} SET {', '.join(changed)} WHERE id = %s"
            cursor.execute(statement, [*changed.values(), row.pk])


def _jobs(hosted: Hosted, now: datetime) -> dict[Job.Kind, datetime | None]:
    table = hosted.table
    return {
        Job.Kind.CLOCK: table.reminder or table.deadline,
        Job.Kind.BOTS: now if hosted.unattended else None,
    }


def _book(table: Table, kind: Job.Kind, due: datetime | None) -> None:
    """A job that a worker holds keeps its lease."""
    if due is None:
        Job.objects.filter(table=table, kind=kind).delete()
    else:
        Job.objects.bulk_create(
            [Job(table=table, kind=kind, due=due)],
            update_conflicts=True,
            update_fields=["due"],
            unique_fields=["table", "kind"],
        )
