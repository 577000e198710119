"""The PostgreSQL server named in GROGNARD_TEST_DATABASE, if there is one."""

import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from urllib.parse import urlsplit

SERVER = os.environ.get("GROGNARD_TEST_DATABASE", "")


@contextmanager
def new_database() -> Iterator[str]:
    """The URL of an empty database, which is dropped afterwards."""
    name = f"grognard_{secrets.token_hex(4)}"
    _execute(f"CREATE DATABASE {name}")
    try:
        yield urlsplit(SERVER)._replace(path=f"/{name}").geturl()
    finally:
        _execute(f"DROP DATABASE {name} WITH (FORCE)")


def _execute(statement: str) -> None:
    import psycopg

    with psycopg.connect(SERVER, autocommit=True) as connection:
        connection.execute(statement)
