"""A data folder, and Django started on it."""

import os
import secrets
from pathlib import Path
from typing import Any

import django
from django.conf import settings
from django.core.management import call_command
from django.db import DatabaseError
from platformdirs import user_data_path

from grognard.engine.errors import GrognardError
from grognard.engine.files import write_text

DATABASE_FILE = "grognard.sqlite3"


def default_folder() -> Path:
    return Path(os.environ.get("GROGNARD_DATA") or user_data_path("grognard", appauthor=False))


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
    """Make the folder if need be, and bring its database up to date."""
    try:
        folder.mkdir(parents=True, exist_ok=True, mode=0o700)
        secret = _secret_key(folder)
    except OSError as error:
        raise GrognardError(
            f"{folder}: cannot be used as a data folder: {error.strerror}."
        ) from None
    settings.configure(**{**storage_settings(folder), "SECRET_KEY": secret, **(overrides or {})})
    django.setup()
    try:
        call_command("migrate", verbosity=0, interactive=False, skip_checks=True)
    except DatabaseError as error:
        raise GrognardError(f"{folder / DATABASE_FILE}: cannot be opened: {error}.") from None


def _secret_key(folder: Path) -> str:
    path = folder / "secret-key"
    if not (path.exists() and path.stat().st_size):
        write_text(path, secrets.token_urlsafe(50))
        path.chmod(0o600)
    return path.read_text(encoding="utf-8", errors="replace")
