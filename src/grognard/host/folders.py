"""Data folders. A club's is never opened for local play, which asks nobody to sign in."""

import secrets
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from grognard.engine.errors import GrognardError
from grognard.engine.files import is_same_file, whole_file

DATABASE_FILE = "grognard.sqlite3"
# Accounts' sessions are migrated first, and only in a club.
_CLUB_TABLE, _GAMES_TABLE = "django_session", "host_table"
_CLUB_FILE, _ADDRESS_FILE, _KEY_FILE, _LOCK_FILE = "club", "address", "secret-key", "lock"
_LONGEST_WAIT = 600


def is_club(folder: Path) -> bool:
    return (folder / _CLUB_FILE).is_file() or _CLUB_TABLE in _tables(folder)


def is_own_file(folder: Path, path: Path) -> bool:
    names = (DATABASE_FILE, _CLUB_FILE, _ADDRESS_FILE, _KEY_FILE, _LOCK_FILE)
    journals = (f"{DATABASE_FILE}-wal", f"{DATABASE_FILE}-shm")
    return any(is_same_file(path, folder / name) for name in (*names, *journals))


def claim_for_local_play(folder: Path) -> None:
    if is_club(folder):
        raise GrognardError(
            f"{folder} holds a club, and local play would show every member's secrets. "
            "Run it with 'grognard serve', or choose another folder with --data."
        )
    folder.mkdir(parents=True, exist_ok=True, mode=0o700)


def claim_for_club(folder: Path, *, postgresql: bool) -> None:
    tables, mark = _tables(folder), folder / _CLUB_FILE
    if _GAMES_TABLE in tables and _CLUB_TABLE not in tables:
        raise GrognardError(
            f"{folder} holds the games of local play, and a club needs a folder of its own. "
            "Choose another with --data."
        )
    if postgresql and _GAMES_TABLE in tables:  # or a command that forgot it would get the old club
        raise GrognardError(
            f"The games of the club in {folder} are in SQLite, so name no database. "
            "To move them to PostgreSQL, back them up and restore into a new folder."
        )
    if not (postgresql or tables) and _read(mark) == "postgresql":
        raise GrognardError(
            f"The games of the club in {folder} are in PostgreSQL. "
            "Name the database with --database or GROGNARD_DATABASE."
        )
    folder.mkdir(parents=True, exist_ok=True, mode=0o700)
    if not any(folder.iterdir()):  # a folder with other things in it is not ours to close
        folder.chmod(0o700)
    if not mark.exists():
        _write(mark, "sqlite")
    if not postgresql:
        (folder / DATABASE_FILE).touch(0o600)
        (folder / DATABASE_FILE).chmod(0o600)


def note_postgresql(folder: Path) -> None:
    """Only once it has answered, so that a mistyped address binds the folder to nothing."""
    if _read(folder / _CLUB_FILE) != "postgresql":
        _write(folder / _CLUB_FILE, "postgresql")


@contextmanager
def usable(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise GrognardError(
            f"{folder}: cannot be used as a data folder: {error.strerror}."
        ) from None
    except sqlite3.Error as error:
        raise GrognardError(f"{folder}: cannot be used as a data folder: {error}.") from None


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """One process at a time. SQLite's lock works on every system, and dies with its holder."""
    (folder / _LOCK_FILE).touch(0o600)
    with closing(sqlite3.connect(folder / _LOCK_FILE, timeout=_LONGEST_WAIT)) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        yield


def secret_key(folder: Path) -> str:
    path = folder / _KEY_FILE
    if not _read(path):
        with locked(folder):
            if not _read(path):
                _write(path, secrets.token_urlsafe(50))
    return _read(path)


def last_address(folder: Path) -> str:
    """Where the club was last served, for the links that other commands make."""
    return _read(folder / _ADDRESS_FILE)


def note_address(folder: Path, url: str) -> None:
    _write(folder / _ADDRESS_FILE, url)


def _write(path: Path, text: str) -> None:
    with whole_file(path, private=True) as file:
        file.write(text.encode() + b"\n")


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace").strip() if path.is_file() else ""


def _tables(folder: Path) -> set[str]:
    path = folder / DATABASE_FILE
    if not path.is_file():
        return set()
    try:
        with closing(sqlite3.connect(path, timeout=20)) as database:
            return {name for (name,) in database.execute("SELECT name FROM sqlite_master")}
    except sqlite3.Error as error:
        raise GrognardError(f"{path}: cannot be opened: {error}.") from None
