"""Django, started on a data folder."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import django
from django.conf import settings
from django.core.management import call_command
from django.db import Error, connection
from django.db.migrations.executor import MigrationExecutor
from platformdirs import user_data_path

from grognard.engine.errors import GrognardError
from grognard.host import folders
from grognard.host.folders import DATABASE_FILE

_MIGRATION_LOCK = int.from_bytes(b"grognard")


def default_folder(name: str = "grognard") -> Path:
    return Path(os.environ.get("GROGNARD_DATA") or user_data_path(name, appauthor=False))


def storage_settings(folder: Path) -> dict[str, Any]:
    return {
        "INSTALLED_APPS": ["django.contrib.auth", "django.contrib.contenttypes", "grognard.host"],
        "DATABASES": {
            "default": {
                "ENGINE": "django.db.backends.sqlite3",
                "NAME": folder / DATABASE_FILE,
                "CONN_MAX_AGE": None,
                "OPTIONS": {
                    # A move that was acknowledged survives a power cut.
                    "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
                    # A deferred transaction that turns to writing fails at once if it must wait.
                    "transaction_mode": "IMMEDIATE",
                    "timeout": 20,
                },
            }
        },
        "DEFAULT_AUTO_FIELD": "django.db.models.BigAutoField",
        "USE_TZ": True,
        "TIME_ZONE": "UTC",
    }


def start(folder: Path, overrides: dict[str, Any] | None = None) -> None:
    """For local play: make the folder if need be, and bring its database up to date."""
    with folders.usable(folder):
        folders.claim_for_local_play(folder)
        secret = folders.secret_key(folder)
    settings.configure(**{**storage_settings(folder), "SECRET_KEY": secret, **(overrides or {})})
    django.setup()
    with blaming_database("opened"), _alone(folder):
        _migrate()


def migrate_club(folder: Path) -> None:
    """Any number of processes may do this at the same moment."""
    with blaming_database("opened"), _alone(folder):
        executor = MigrationExecutor(connection)
        graph, applied = executor.loader.graph, executor.loader.applied_migrations
        if unknown := [name for app, name in applied.keys() - graph.nodes if app == "host"]:
            raise GrognardError(
                f"This club has been run by a newer Grognard (it has migration {max(unknown)}). "
                "Upgrade, or restore an older backup into a new database."
            )
        if executor.migration_plan(graph.leaf_nodes()):
            _migrate("sessions")  # by which a club's database is known, even if half made
            _migrate()


@contextmanager
def blaming_database(doing: str) -> Iterator[None]:
    try:
        yield
    except Error as error:
        database = connection.settings_dict
        reason = str(error).strip().partition("\n")[0].rstrip(".")
        if database["PASSWORD"]:
            reason = reason.replace(database["PASSWORD"], "***")
        kind = "PostgreSQL database " if connection.vendor == "postgresql" else ""
        raise GrognardError(f"{kind}{database['NAME']}: cannot be {doing}: {reason}.") from None


@contextmanager
def _alone(folder: Path) -> Iterator[None]:
    if connection.vendor == "sqlite":
        with folders.usable(folder), folders.locked(folder):
            yield
        return
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [_MIGRATION_LOCK])
    try:
        yield
    finally:
        connection.close()  # which gives up the lock


def _migrate(*app: str) -> None:
    call_command("migrate", *app, verbosity=0, interactive=False, skip_checks=True)
