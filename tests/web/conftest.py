import pytest

from grognard.host import tables
from grognard.host.users import local_user


@pytest.fixture
def table(db):
    return tables.start(local_user(), "ogre", "basic", {}, {"attacker": "collins"}, "a secret seed")


@pytest.fixture
def post(client, table):
    def send(path, version=0, seat="defender", **body):
        body = {"seat": seat, "version": version, **body}
        return client.post(f"/client/{table.pk}/{path}", body, "application/json")

    return send
