"""A club in the test's own process, on a clock that the test winds, with repeatable dice."""

import hashlib
from itertools import count

import pytest
from django.utils import timezone

from grognard.engine import opening


@pytest.fixture
def club(db, as_club, monkeypatch):
    from tests.clubhouse import Clubhouse  # only once Django has started

    clubhouse = Clubhouse(as_club)
    monkeypatch.setattr(timezone, "now", lambda: clubhouse.now)
    seeds = (hashlib.sha256(str(number).encode()).hexdigest() for number in count())
    monkeypatch.setattr(opening, "new_seed", lambda: next(seeds))
    return clubhouse
