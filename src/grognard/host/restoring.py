"""Restoring a backup.

The file is first loaded into a scratch database, checked, and migrated to this version. Only then
is the club's own database filled from that, in one transaction.
"""

import gzip
import json
import time
import zlib
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from datetime import datetime
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from django.apps import apps as installed
from django.apps.registry import Apps
from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.core.management.color import no_style
from django.db import (
    DataError,
    IntegrityError,
    OperationalError,
    connection,
    connections,
    transaction,
)
from django.db.migrations.executor import MigrationExecutor
from django.db.models import DurationField, Field
from django.utils import timezone

from grognard.engine.errors import GrognardError
from grognard.host import backup
from grognard.host.backup import Line
from grognard.host.models import Job, Outage, Pulse

LONGEST_LINE = 256 * 2**20
_SCRATCH = "restoring"
_BATCH = 200
_LOCK_TRIES = 60
_DAMAGE = (
    *(ArithmeticError, AttributeError, LookupError, RecursionError, TypeError, ValueError),
    *(EOFError, gzip.BadGzipFile, zlib.error, DataError, IntegrityError, ValidationError),
)


def restore(path: Path, folder: Path, confirm: Callable[[str], None]) -> tuple[str, Path | None]:
    """What was restored, in words, and where the club that it replaced is kept."""
    with _scratch_database(folder):
        contents, made = _stage(path)

        if User.objects.exists():
            confirm(f"This club has members. Replace all of it with {contents}?")
        with transaction.atomic():
            _hold_still()
            kept = _safety_copy(folder) if User.objects.exists() else None
            _replace()
            _count_as_downtime(made)
            _reset_sequences()
    return contents, kept


@contextmanager
def _scratch_database(folder: Path) -> Iterator[None]:
    with TemporaryDirectory(prefix=".restoring-", dir=folder) as scratch:
        connections.settings[_SCRATCH] = {
            **connection.settings_dict,
            "ENGINE": "django.db.backends.sqlite3",
            "NAME": Path(scratch) / "club.sqlite3",
            "OPTIONS": {"init_command": "PRAGMA synchronous=OFF"},
        }
        try:
            yield
        finally:
            connections[_SCRATCH].close()
            del connections[_SCRATCH], connections.settings[_SCRATCH]


def _stage(path: Path) -> tuple[str, datetime]:
    counts: Counter[str] = Counter()
    try:
        with gzip.open(path) as file:
            header = _header(path, file)
            executor = MigrationExecutor(connections[_SCRATCH])
            targets = [(app, name) for app, name in header["migrations"]]
            if set(targets) - set(executor.loader.graph.nodes):
                raise _newer(path)
            leaves = {app: (app, name) for app, name in sorted(targets)}
            apps = executor.migrate([leaves[app] for app in backup.KEPT_APPS]).apps
            with transaction.atomic(_SCRATCH):
                _fill(_SCRATCH, apps, backup.counted(_body(file), counts))
        made = datetime.fromisoformat(header["made"]).astimezone(timezone.get_default_timezone())
    except GrognardError:
        raise
    except _DAMAGE:
        raise GrognardError(f"{path} is damaged or cut short. Nothing has changed.") from None
    except OSError as error:
        raise GrognardError(f"{path}: cannot be read: {error.strerror}.") from None
    executor = MigrationExecutor(connections[_SCRATCH])
    executor.migrate([key for key in executor.loader.graph.leaf_nodes() if key[0] in leaves])
    return backup.summary(counts, made), made


def _header(path: Path, file: gzip.GzipFile) -> dict[str, Any]:
    try:
        header = json.loads(file.readline(2**20))
    except (gzip.BadGzipFile, ValueError):
        header = None
    if not isinstance(header, dict) or header.get("format") != backup.FORMAT:
        raise GrognardError(f"{path} is not a backup as 'grognard admin backup' writes them.")
    if header["version"] > backup.VERSION:
        raise _newer(path)
    return header


def _newer(path: Path) -> GrognardError:
    return GrognardError(f"{path} was made by a newer Grognard. Upgrade, and then restore it.")


def _body(file: gzip.GzipFile) -> Iterator[Line]:
    rows = 0
    while (line := json.loads(file.readline(LONGEST_LINE))) != {"rows": rows}:
        rows += isinstance(line, list)
        yield line
    if file.read(1):  # reaching the end is what makes gzip test its checksum
        raise ValueError("more after the last line")


def _fill(database: str, apps: Apps, source: Iterable[Line]) -> None:
    """In plain SQL, so that no model's defaults, signals or guards touch the rows."""
    target = connections[database]
    quote = target.ops.quote_name
    models = backup.kept_models(apps)
    fields: list[Field[Any, Any]] = []
    insert = ""
    rows: list[list[Any]] = []
    with target.cursor() as cursor:
        for line in source:
            if rows and (isinstance(line, dict) or len(rows) == _BATCH):
                cursor.executemany(insert, rows)
                rows = []
            if isinstance(line, dict):
                model = models.pop(line["table"])._meta
                known = {field.attname: field for field in model.fields}
                fields = [known[name] for name in line["columns"]]
                columns = ", ".join(quote(str(field.column)) for field in fields)
                blanks = ", ".join(["%s"] * len(fields))
                insert = f"INSERT INTO {quote(model.db_table)} ({columns}) VALUES ({blanks})"
            else:
                pairs = zip(fields, line, strict=True)
                rows.append([f.get_db_prep_save(_typed(f, value), target) for f, value in pairs])
        if rows:
            cursor.executemany(insert, rows)
    if models:
        raise ValueError("tables are missing")
    target.check_constraints()


def _typed(field: "Field[Any, Any]", value: Any) -> Any:
    if isinstance(field, DurationField) and isinstance(value, int):
        return value * backup.MICROSECOND
    return field.to_python(value)


def _tables() -> list[str]:
    """A move takes its table's row first, so that is the first to be locked."""
    names = (each._meta.db_table for each in installed.get_models(include_auto_created=True))
    ordered = sorted(names, key=lambda name: name != "host_table")
    return [connection.ops.quote_name(name) for name in ordered]


def _hold_still() -> None:
    """Moves wait, and pages can still be read. SQLite's transaction has seen to that already."""
    if connection.vendor != "postgresql":
        return
    for tries in count(1):
        try:
            with transaction.atomic(), connection.cursor() as cursor:
                # Giving way before PostgreSQL looks for a deadlock, so that no move is its victim.
                cursor.execute("SET LOCAL lock_timeout = '300ms'")
                cursor.execute(f"LOCK {', '.join(_tables())} IN EXCLUSIVE MODE")
                return
        except OperationalError:
            if tries == _LOCK_TRIES:
                raise
            time.sleep(0.1)


def _safety_copy(folder: Path) -> Path:
    path = folder / f"replaced-{timezone.now():%Y%m%d-%H%M%S-%f}.backup"
    backup.write_as_seen(path)
    return path


def _replace() -> None:
    with connection.cursor() as cursor:
        for table in _tables():
            cursor.execute(f"DELETE FROM {table}")
    _fill("default", installed, backup.lines(installed, _SCRATCH))


def _count_as_downtime(made: datetime) -> None:
    """Nobody's moves since the backup have survived, so nobody has had that time."""
    now = timezone.now()
    last_beat = Pulse.objects.values_list("at", flat=True).first() or made
    # The sequence is not yet reset, and may offer an id that the backup has used.
    latest = Outage.objects.order_by("pk").last()
    began = min(last_beat, now)
    Outage.objects.create(pk=latest.pk + 1 if latest else 1, began=began, ended=now)
    Job.objects.filter(kind=Job.Kind.CLOCK, due__gt=now).update(due=now)
    Pulse.objects.update_or_create(pk=1, defaults={"at": now})


def _reset_sequences() -> None:
    """Last of all, because a sequence is not rolled back."""
    models = list(backup.kept_models(installed).values())
    with connection.cursor() as cursor:
        for statement in connection.ops.sequence_reset_sql(no_style(), models):
            cursor.execute(statement)
