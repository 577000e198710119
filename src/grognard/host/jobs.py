"""The worker's chores at the tables. Rows are booked by `storage.changing`, and only run here."""

import logging
from collections.abc import Callable
from datetime import timedelta

from django.utils import timezone

from grognard.host import bots, deadlines, leases, pulse
from grognard.host.config import the_club
from grognard.host.models import Job, Table

# So that one table of bots does not keep the others waiting.
_SECONDS_AT_A_TABLE = 1
_TRIES_FOR_A_BOT = 3
_LONGEST_REST = 3600

_log = logging.getLogger(__name__)


def tend_a_clock() -> bool:
    """No deadline falls while players cannot reach the club."""
    return not pulse.is_down() and _run(Job.Kind.CLOCK, lambda job: deadlines.tend(job.table_id))


def move_some_bots() -> bool:
    return _run(Job.Kind.BOTS, _move_bots)


def _move_bots(job: Job) -> None:
    try:
        bots.play(job.table_id, seconds=_SECONDS_AT_A_TABLE)
    except Exception:
        if job.attempts < _TRIES_FOR_A_BOT:
            raise
        _log.exception("A bot at table %s is given up for this turn", job.table_id)
        bots.give_up(job.table_id)
    leases.still_held(job).update(due=timezone.now())


def _run(kind: Job.Kind, work: Callable[[Job], None]) -> bool:
    lease = the_club().lease_seconds
    job = leases.claim(Job.objects.filter(kind=kind), lease)
    if job is None:
        return False
    try:
        work(job)
    except Table.DoesNotExist:
        pass  # deleted meanwhile, with its jobs
    except Exception:
        _log.exception("%s failed", job)
        rest = timedelta(seconds=min(lease * job.attempts**2, _LONGEST_REST))
        leases.still_held(job).update(leased_until=timezone.now() + rest)
    else:
        leases.still_held(job).update(leased_until=None, attempts=0)
    return True
