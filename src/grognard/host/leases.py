"""Sharing rows of work among any number of workers, any of which may die at any moment."""

from datetime import timedelta
from typing import TypeVar

from django.db.models import F, Q, QuerySet
from django.utils import timezone

from grognard.host.models.work import Leased

WorkT = TypeVar("WorkT", bound=Leased)

_CANDIDATES = 8


def claim(work: QuerySet[WorkT], seconds: float) -> WorkT | None:
    """The row longest due that nobody holds, now leased to the caller."""
    now = timezone.now()
    free = work.filter(Q(leased_until=None) | Q(leased_until__lte=now), due__lte=now)
    until = now + timedelta(seconds=seconds)
    for row in free.order_by("due")[:_CANDIDATES]:
        if free.filter(pk=row.pk).update(leased_until=until, attempts=F("attempts") + 1):
            row.leased_until, row.attempts = until, row.attempts + 1
            return row
    return None


def still_held(row: WorkT) -> QuerySet[WorkT]:
    """The row, unless its lease ran out and another worker has it now."""
    return type(row)._default_manager.filter(pk=row.pk, leased_until=row.leased_until)
