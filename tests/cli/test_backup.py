import gzip
import json
import os

import pytest

from tests.serving import real_club

pytestmark = pytest.mark.slow

FILL = """
from datetime import UTC, datetime, timedelta
from grognard.host import ledger, members
from grognard.host.models import Pulse, Table
ann, at = members.add("ann"), datetime(2020, 2, 1, 9, 0, 0, 123456, UTC)
ledger.credit(ann, 5, "Dues", None)
Pulse.objects.create(pk=1, at=at)
Table.objects.create(owner=ann, opened=at, updated=at, title="\\u00e9\\n\\U0001f3b2",
    time_left=timedelta(days=3, microseconds=7), votes={"draw": ["a", 1.5, None, 2**60]})
"""
SHOW = """
from grognard.host.models import LedgerEntry, Table
print(ascii([*Table.objects.values(), *LedgerEntry.objects.values()]))
"""


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    with real_club(tmp_path_factory.mktemp("original")) as club:
        club.python(FILL)
        club.file = club.scratch / "club.backup"
        assert "1 member and 1 table" in club.admin("backup", club.file)
        yield club


def test_a_club_moves_to_sqlite_and_back_unchanged_and_is_owed_the_time(original, tmp_path):
    with real_club(tmp_path / "a", sqlite=True) as first, real_club(tmp_path / "b") as second:
        first.admin("restore", original.file)
        first.admin("backup", "--output", tmp_path / "again")
        second.admin("restore", tmp_path / "again")
        assert second.python(SHOW) == original.python(SHOW)
        second.admin("add-user", "bob", "--token")  # with an id that is not ann's
        began = "from grognard.host.models import Outage; print(Outage.objects.first().began.year)"
        assert second.python(began) == "2020"


def test_a_backup_is_private_and_replaces_no_file_unasked(original):
    assert os.name == "nt" or original.file.stat().st_mode & 0o777 == 0o600
    assert "--force" in original.run("admin", "backup", original.file).stderr
    key = original.folder / "secret-key"
    assert "own files" in original.run("admin", "backup", key, "--force").stderr


def test_a_bad_file_changes_nothing(original, tmp_path):
    packed = original.file.read_bytes()
    header, *rest = gzip.decompress(packed).splitlines(keepends=True)

    def with_header(**changes):
        line = json.dumps(json.loads(header) | changes).encode() + b"\n"
        return gzip.compress(b"".join([line, *rest]))

    before = original.python(SHOW)
    for content, complaint in [
        (b"Dear diary", "not a backup"),
        (b"", "not a backup"),
        (gzip.decompress(packed), "not a backup"),
        (packed[:-3], "damaged"),
        (gzip.compress(b"".join([header, *rest[:-1]])), "damaged"),
        (with_header(version=2), "newer"),
        (with_header(migrations=[["host", "9999_later"]]), "newer"),
    ]:
        (tmp_path / "bad").write_bytes(content)
        done = original.run("admin", "restore", tmp_path / "bad", "--force")
        assert (done.returncode, done.stderr.count("\n")) == (1, 1), done.stderr
        assert complaint in done.stderr
    assert original.python(SHOW) == before


def test_a_live_club_goes_back_to_its_backup_and_the_safety_copy_undoes_that(tmp_path):
    with real_club(tmp_path) as club:
        club.serve()
        ann = club.member("ann")
        table = ann.open_table("ogre", "basic", {"attacker": "me", "defender": "me"})
        then = ann.view(table, "defender")
        club.admin("backup", tmp_path / "then")
        now = ann.play(table, then["to_move"][0]) and ann.view(table, "defender")
        assert "--force" in club.run("admin", "restore", tmp_path / "then").stderr
        kept = club.admin("restore", tmp_path / "then", "--force").split()[-1]
        assert ann.view(table, "defender")["version"] == then["version"] < now["version"]
        club.admin("restore", kept, "--force")
        assert ann.view(table, "defender")["version"] == now["version"]
