"""A table's clock: setting, stopping and moving its deadline."""

from datetime import datetime, timedelta

from django.utils import timezone

from grognard.host import pulse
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
            table.time_left = time_left(table)
            table.deadline = table.reminder = None
    elif table.deadline is None and hosted.waiting_for:
        now = timezone.now()
        is_brief = _is_brief(hosted)
        full = schedule.deadline(now, brief=is_brief)
        if table.time_left is not None:
            # Or a player could end a pause of weeks just as another's last minutes ran out.
            left = max(table.time_left, _warning((full or now) - now))
            set_deadline(table, now + left if is_brief else schedule.no_sooner_than(now + left))
        elif table.in_grace:  # a seat was taken back from its bot after time had run out
            set_deadline(table, now)
        elif full:
            set_deadline(table, full)


def time_left(table: Table) -> timedelta:
    """On a running clock, with any downtime that the worker has yet to give back."""
    if table.deadline is None or table.clock_set is None:
        return timedelta(0)
    owed = pulse.downtime_since(table.clock_set)
    return max(table.deadline + owed - timezone.now(), timedelta(0))


def set_deadline(table: Table, deadline: datetime) -> None:
    now = timezone.now()
    table.deadline, table.time_left, table.clock_set = deadline, None, now
    table.reminder = None if table.in_grace else deadline - _warning(deadline - now)


def give_a_full_turn(hosted: Hosted) -> None:
    """For somebody who has only just sat down."""
    table = hosted.table
    now, table.in_grace = timezone.now(), False
    full = table.house_rules.schedule.deadline(now, brief=_is_brief(hosted))
    if full and table.deadline:
        set_deadline(table, max(full, now + time_left(table)))
    elif full is None or table.time_left is None or now + table.time_left < full:
        table.time_left = None  # the clock starts afresh, unless an extension has left it more


def _is_brief(hosted: Hosted) -> bool:
    return hosted.match.rules.is_brief(hosted.match.standing.game)


def _warning(allowed: timedelta) -> timedelta:
    """The reminder comes when a quarter of the time is left, or a day."""
    return min(allowed / 4, _EARLIEST_REMINDER)
