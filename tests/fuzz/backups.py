"""A club's backup. Restoring replaces the database, so pytest runs this in a process of its own."""

import gzip
import json
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from django.core.management import call_command

from grognard.host import backup, restoring, tables
from grognard.host.users import local_user
from tests.fuzz import mutation
from tests.fuzz.harness import Parser


@cache
def _samples():
    call_command("migrate", verbosity=0)
    tables.start(local_user(), "chess3d", None, {}, {}, "1")
    with TemporaryDirectory() as folder:
        backup.write(path := Path(folder, "club.backup"))
        return [path.read_bytes()]


def _spoil(chance, sample):
    if chance.random() < 0.1:
        return mutation.damaged(chance, sample)
    lines = gzip.decompress(sample).splitlines()
    own = [at for at, line in enumerate(lines) if b"Can " not in line]  # not Django's permissions
    at = chance.choice((0, *chance.choices(own, k=5)))
    lines[at] = mutation.as_json(mutation.data(chance, json.loads(lines[at])))
    return gzip.compress(b"\n".join(lines), mtime=0)


def _restore(content):
    with TemporaryDirectory() as folder:
        (path := Path(folder, "club.backup")).write_bytes(content)
        restoring.restore(path, Path(folder), confirm=lambda _: None)


BACKUPS = Parser(_samples, _spoil, _restore)
