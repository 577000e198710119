"""What the worker does when a table's clock rings. It is safe to do twice, or too soon."""

from datetime import timedelta

from django.utils import timezone

from grognard.host import clock, pulse, seating, storage, tidings, turns
from grognard.host.hosted import Hosted
from grognard.host.models import Seat
from grognard.host.schedule import span, stamp
from grognard.kit.words import count

_LEAST_AFTER_DOWNTIME = timedelta(hours=1)


def tend(table_id: str) -> None:
    with storage.changing(table_id, rebook=True) as hosted:
        table, now = hosted.table, timezone.now()
        if table.deadline is None or table.clock_set is None:
            return
        if lost := pulse.downtime_since(table.clock_set):
            least = now + min(lost, _LEAST_AFTER_DOWNTIME)
            clock.set_deadline(table, deadline := max(table.deadline + lost, least))
            due = stamp(deadline, table.house_rules.schedule.zone)
            hosted.match.note(f"The club was down for {span(lost)}. The deadline is now {due}.")
        elif now >= table.deadline:
            _expire(hosted)
        elif table.reminder and now >= table.reminder:
            table.reminder = None
            tidings.deadline_near(hosted)


def play_defaults(hosted: Hosted) -> None:
    """End the present call for every person in it, and no later call."""
    call, table = turns.call_of(hosted), hosted.table
    for seat in hosted.waiting_for:
        if turns.call_of(hosted) == call and seat in hosted.match.to_move:
            hosted.match.time_out(seat)
    clock.reset(table)
    table.in_grace = True  # so that nobody takes his orders back while the bots finish theirs
    if hosted.waiting_for and turns.call_of(hosted) == call:
        turns.call_again(hosted)


def _expire(hosted: Hosted) -> None:
    """Secret orders that are written count as they stand. Only those with none are late."""
    table, match, house = hosted.table, hosted.match, hosted.table.house_rules
    waiting = hosted.waiting_for
    late = [seat for seat in waiting if not match.draft(seat)]
    if late and house.grace_minutes and not table.in_grace:
        for seat in waiting:
            if seat not in late:
                match.time_out(seat)
        table.in_grace = True
        clock.set_deadline(table, timezone.now() + timedelta(minutes=house.grace_minutes))
        tidings.deadline_missed(hosted, late)
        return
    absent = [hosted.seats[seat] for seat in late if hosted.seats[seat].moved != table.call]
    if late:
        match.note(f"Time has run out for {hosted.sides(late)}. Default orders are played.")
    play_defaults(hosted)
    for absentee in absent:
        _count_a_miss(hosted, absentee)


def _count_a_miss(hosted: Hosted, seat: Seat) -> None:
    seat.misses += 1
    if seat.misses >= hosted.table.house_rules.misses and not hosted.match.outcome:
        who, missed = hosted.match.rules.subject(seat.name), count(seat.misses, "deadline")
        hosted.match.note(f"{who} has missed {missed}. The seat is open.")
        seating.vacate(hosted, seat, may_return=True)
