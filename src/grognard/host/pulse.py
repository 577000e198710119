"""Knowing when the club was down, so that tables can be given the time back."""

import logging
import threading
import time
from datetime import datetime, timedelta

from django.db import close_old_connections, transaction
from django.utils import timezone

from grognard.host.models import Job, Outage, Pulse

BEAT_SECONDS = 20
LONGEST_SILENCE = timedelta(minutes=2)

_log = logging.getLogger(__name__)


@transaction.atomic
def beat() -> None:
    """Say that moves are being taken. After a silence, every running clock is looked at."""
    now = timezone.now()
    pulse, _ = Pulse.objects.select_for_update().get_or_create(pk=1, defaults={"at": now})
    if now - pulse.at > LONGEST_SILENCE:
        Outage.objects.create(began=pulse.at, ended=now)
        Job.objects.filter(kind=Job.Kind.CLOCK, due__gt=now).update(due=now)
    pulse.at = max(pulse.at, now)
    pulse.save()


def keep_beating() -> None:
    """For each process that serves pages. A worker alone is no use to a player, so it has none."""

    def forever() -> None:
        while True:
            time.sleep(BEAT_SECONDS)
            try:
                close_old_connections()
                beat()
            except Exception:
                _log.exception("The pulse could not be written")

    beat()
    threading.Thread(target=forever, name="pulse", daemon=True).start()


def is_down() -> bool:
    return not Pulse.objects.filter(at__gte=timezone.now() - LONGEST_SILENCE).exists()


def downtime_since(moment: datetime) -> timedelta:
    outages = Outage.objects.filter(ended__gt=moment)
    return sum((each.ended - max(each.began, moment) for each in outages), timedelta(0))
