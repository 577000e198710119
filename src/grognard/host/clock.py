"""A table's clock: setting, stopping and moving its deadline."""

from datetime import datetime, timedelta

from django.utils import timezone

from grognard.host.hosted import Hosted
from grognard.host.models import Table

_EARLIEST_REMINDER = timedelta(days=1)


def reset(table: Table) -> None:
    table.deadline = table.reminder = table.time_left = None
    table.in_grace = False


def keep(hosted: Hosted) -> None:
    """Stop the clock if play has stopped, and start it if anybody is being waited for."""
    table, schedule = hosted.table, hosted.table.house_rules.schedule
    if not hosted.is_running:
        if table.deadline:
            table.time_left = max(table.deadline - timezone.now(), timedelta(0))
            table.deadline = table.reminder = None
    elif table.deadline is None and hosted.waiting_for:
        now = timezone.now()
        if table.time_left is not None:
            set_deadline(table, schedule.no_sooner_than(now + table.time_left))
        elif deadline := schedule.deadline(now):
            set_deadline(table, deadline)


def set_deadline(table: Table, deadline: datetime) -> None:
    """The reminder comes when a quarter of the time is left, or a day."""
    now = timezone.now()
    table.deadline, table.time_left, table.clock_set = deadline, None, now
    warning = min((deadline - now) / 4, _EARLIEST_REMINDER)
    table.reminder = None if table.in_grace else deadline - warning


def give_a_full_turn(table: Table) -> None:
    """For somebody who has only just sat down."""
    full = table.house_rules.schedule.deadline(timezone.now())
    table.in_grace, table.time_left = False, None
    if full and table.deadline:
        set_deadline(table, max(full, table.deadline))
