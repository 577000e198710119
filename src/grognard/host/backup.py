"""A backup is gzipped lines of JSON: a header, each table's name and rows, and a last line."""

import gzip
import json
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from pathlib import Path
from typing import IO, Any
from uuid import UUID

from django.apps.registry import Apps
from django.db import connection, transaction
from django.db.migrations.loader import MigrationLoader
from django.db.models import Model
from django.utils import timezone

from grognard.engine.errors import GrognardError
from grognard.engine.files import whole_file

FORMAT, VERSION = "grognard-backup", 1
# Not sessions, which would let a backup's reader sign in, nor lock-outs, which soon lapse.
KEPT_APPS = ("auth", "contenttypes", "host")
MICROSECOND = timedelta(microseconds=1)

# {"table": ..., "columns": [...]} begins a table, and each list after it is a row.
Line = dict[str, Any] | list[Any]


def write(path: Path) -> str:
    """The club at one moment. Says in words what the file holds."""
    with _snapshot():
        return write_as_seen(path)


def write_as_seen(path: Path) -> str:
    """For a caller whose transaction already holds the club still."""
    loader = MigrationLoader(connection)
    applied = sorted(key for key in loader.applied_migrations if key[0] in KEPT_APPS)
    if not any(app == "host" for app, _ in applied):
        raise GrognardError("There is no club in this database to back up.")
    if set(applied) - set(loader.graph.nodes):
        raise GrognardError("This club has been run by a newer Grognard. Back it up with that.")
    made = timezone.now()
    header = {"format": FORMAT, "version": VERSION, "made": made, "migrations": applied}
    counts: Counter[str] = Counter()
    try:
        with whole_file(path, private=True) as file, _compressed(file) as packed:
            packed.write(_encoded(header))
            for line in counted(lines(loader.project_state(applied).apps, "default"), counts):
                packed.write(_encoded(line))
            packed.write(_encoded({"rows": counts.total()}))
    except OSError as error:
        raise GrognardError(f"{path}: cannot be written: {error.strerror}.") from None
    return summary(counts, made)


def kept_models(apps: Apps) -> dict[str, type[Model]]:
    models = apps.get_models(include_auto_created=True)
    return {each._meta.db_table: each for each in models if each._meta.app_label in KEPT_APPS}


def lines(apps: Apps, database: str) -> Iterator[Line]:
    for table, model in sorted(kept_models(apps).items()):
        columns = [field.attname for field in model._meta.fields]
        yield {"table": table, "columns": columns}
        rows = model._base_manager.using(database).order_by("pk").values_list(*columns)
        yield from map(list, rows.iterator(chunk_size=200))


def counted(source: Iterable[Line], counts: Counter[str]) -> Iterator[Line]:
    table = ""
    for line in source:
        if isinstance(line, dict):
            table = line["table"]
        else:
            counts[table] += 1
        yield line


def summary(counts: Counter[str], made: datetime) -> str:
    members, tables = counts["auth_user"], counts["host_table"]
    return (
        f"{members} member{'s' * (members != 1)} and {tables} table{'s' * (tables != 1)}, "
        f"as of {made:%Y-%m-%d %H:%M:%S} UTC"
    )


@contextmanager
def _snapshot() -> Iterator[None]:
    """Sees no later move, and makes none wait."""
    if connection.vendor == "postgresql":
        with transaction.atomic(), connection.cursor() as cursor:
            cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
            yield
        return
    with connection.cursor() as cursor:
        cursor.execute("BEGIN DEFERRED")  # atomic() would take the lock for writing
        try:
            yield
        finally:
            cursor.execute("ROLLBACK")


def _compressed(file: IO[bytes]) -> gzip.GzipFile:
    return gzip.GzipFile(filename="", mode="wb", fileobj=file, compresslevel=6)


def _encoded(line: Line) -> bytes:
    return json.dumps(line, separators=(",", ":"), default=_plain).encode() + b"\n"


def _plain(value: datetime | timedelta | UUID) -> str | int:
    """Django's own encoder would round to the millisecond."""
    if isinstance(value, timedelta):
        return value // MICROSECOND
    return str(value) if isinstance(value, UUID) else value.isoformat()
