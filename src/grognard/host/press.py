"""Press at a table. It passes between seats, so it belongs to whoever holds them now."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import Count, Exists, Max, OuterRef, Q, QuerySet
from django.utils import timezone

from grognard.engine.errors import GrognardError, pick
from grognard.host import hosted, notices, writing
from grognard.host.correspondent import Correspondent, members_of
from grognard.host.models import Dispatch, DispatchCopy, Notice, Seat, Table
from grognard.host.writing import ALL, MODERATOR

DISPATCHES_AN_HOUR = 120
"""At one table."""


@dataclass(frozen=True)
class Conversation:
    circle: str
    last: Dispatch | None = None
    unread: int = 0


def unread(user: User) -> dict[str, int]:
    """By table id, leaving out the tables with none."""
    return _unread(user, Q())


def unread_at(table: Table, user: User) -> int:
    return _unread(user, Q(dispatch__table=table)).get(table.pk, 0)


def _unread(user: User, where: Q) -> dict[str, int]:
    fresh = DispatchCopy.objects.filter(where, read=False)
    fresh_at = fresh.values_list("dispatch__table", "dispatch")
    office = Q(dispatch__table__moderator=user)
    if user.is_staff:
        office |= Q(dispatch__table__moderator=None)
    # A union lets each half use an index, and counts once what came to two of his seats.
    both = fresh_at.filter(seat__user=user).union(fresh_at.filter(office, seat=None))
    return dict(Counter(table_id for table_id, _ in both))


def hand_down(seat: Seat) -> None:
    """The seat changes hands: all its press is there for the next player, and new to him."""
    copies = DispatchCopy.objects.filter(seat=seat)
    copies.update(deleted=False, read=True)
    copies.exclude(dispatch__sender=seat.name).update(read=False)
    if notices.can_send():
        Notice.objects.filter(
            state=Notice.State.WAITING, about=_about(seat.table_id, seat)
        ).delete()


def appeals(user: User) -> QuerySet[Table]:
    """The tables whose players have written to this user as the club's moderator."""
    if not user.is_staff:
        return Table.objects.none()
    kept = DispatchCopy.objects.filter(seat=None, deleted=False).values("dispatch__table")
    return Table.objects.filter(pk__in=kept, moderator=None).order_by("-updated")


def readable(reader: Correspondent) -> QuerySet[Dispatch]:
    """Newest first. Press to all needs no copy to be read."""
    his = reader.copies().filter(dispatch=OuterRef("pk"))
    shown = Q(Exists(his.filter(deleted=False)))
    if reader.watching:
        shown |= Q(~Exists(his), circle=ALL)
    return Dispatch.objects.filter(shown, table=reader.table).order_by("-pk")


def unread_among(reader: Correspondent, dispatches: Sequence[Dispatch]) -> set[int]:
    fresh = reader.copies().filter(dispatch__in=dispatches, read=False)
    return set(fresh.values_list("dispatch", flat=True))


def conversations(reader: Correspondent) -> list[Conversation]:
    """The liveliest first, and then the empty ones that he could begin with one party."""
    latest = readable(reader).order_by().values("circle").annotate(last=Max("pk")).values("last")
    fresh = reader.copies().filter(read=False).values_list("dispatch__circle")
    counts = dict(fresh.annotate(count=Count("dispatch", distinct=True)))
    found = {
        last.circle: Conversation(last.circle, last, counts.get(last.circle, 0))
        for last in Dispatch.objects.filter(pk__in=latest).order_by("-pk")
    }
    for voice in reader.voices[:1]:
        for party in (ALL, *reader.seats, MODERATOR):
            circle = reader.circle([voice, party])
            if party not in reader.own_seats and not reader.refusal(voice, circle):
                found.setdefault(circle, Conversation(circle))
    return list(found.values())


@transaction.atomic
def send(
    table: Table, author: User, sender: str, to: Sequence[str], text: str, key: str = ""
) -> Dispatch:
    """`to` holds seats' names, "moderator" or "all". With a key, a repeat sends nothing."""
    # With the table held, no seat changes hands between the check and the writing.
    table = Table.objects.select_for_update(no_key=True).get(pk=table.pk)
    writer = Correspondent(table, author)
    sender = pick("seat", sender, [*writer.seats, MODERATOR])
    if sender not in writer.voices:
        raise hosted.Forbidden(f"You cannot write as {sender} at this table.")
    text = writing.tidy(text, "press", writing.LONGEST_TEXT)
    circle = writer.circle([sender, *to])
    once = writing.digest(key, table.pk, sender, circle, text)
    if earlier := writing.sent_already(Dispatch, author, once):
        return earlier
    if refusal := writer.refusal(sender, circle):
        raise GrognardError(refusal)
    written = Dispatch.objects.filter(author=author, table=table)
    writing.check_pace(written, DISPATCHES_AN_HOUR, "pieces of press")

    holders = _holders(writer, circle)
    dispatch = Dispatch.objects.create(
        table=table,
        author=author,
        sender=sender,
        circle=circle,
        text=text,
        sent=timezone.now(),
        once=once,
    )
    DispatchCopy.objects.bulk_create(
        DispatchCopy(
            dispatch=dispatch,
            seat=writer.seats.get(party),
            read=party == sender or users == [author.pk],
        )
        for party, users in holders.items()
    )
    told = {author.pk}
    for party, users in holders.items():
        if party != sender:
            _tell(table, writer.seats.get(party), set(users) - told)
            told.update(users)
    return dispatch


@transaction.atomic
def mark(reader: Correspondent, dispatches: Sequence[Dispatch], *, read: bool) -> None:
    reader.copies().filter(dispatch__in=dispatches, deleted=False).update(read=read)
    _withdraw_if_all_read(reader)


@transaction.atomic
def delete(reader: Correspondent, dispatch: Dispatch) -> None:
    if not reader.copies().filter(dispatch=dispatch).update(deleted=True, read=True):
        raise hosted.Forbidden("You have no copy of that press to delete.")
    _withdraw_if_all_read(reader)


def _holders(writer: Correspondent, circle: str) -> dict[str, list[int]]:
    """The parties that get a copy, and the ids of the members who are those parties now."""
    table = writer.table
    holders = {
        name: [seat.user_id] if seat.user_id else []
        for name, seat in writer.seats.items()
        if not seat.bot and (circle == ALL or name in members_of(circle))
    }
    to_moderator = MODERATOR in members_of(circle)
    if table.moderator_id and (to_moderator or circle == ALL):
        holders[MODERATOR] = [table.moderator_id]
    elif to_moderator:
        staff = User.objects.filter(is_staff=True, is_active=True)
        holders[MODERATOR] = list(staff.values_list("pk", flat=True))
        if not holders[MODERATOR]:
            raise GrognardError("Neither this table nor the club has a moderator.")
    return holders


def _tell(table: Table, seat: Seat | None, user_ids: set[int]) -> None:
    subject, path = f"New press in {table.title}", f"{table.get_absolute_url()}press/"
    text = f"There is new press for you in {table.title}."
    notices.post_mail(user_ids, subject, text, path, _about(table.pk, seat))


def _withdraw_if_all_read(reader: Correspondent) -> None:
    if notices.can_send() and not reader.copies().filter(read=False).exists():
        for party in reader.voices:
            notices.withdraw(reader.user.pk, _about(reader.table.pk, reader.seats.get(party)))


def _about(table_id: str, seat: Seat | None) -> str:
    return f"press/{table_id}/{seat.name if seat else MODERATOR}"
