"""Webster's accounting: credits from the moderator, a set-up fee, and a charge for each turn."""

import secrets
from collections.abc import Sequence

from django.contrib.auth.models import User
from django.db.models import QuerySet, Sum, Window
from django.utils import timezone

from grognard.engine.errors import GrognardError
from grognard.host.config import club
from grognard.host.models import LedgerEntry, Table
from grognard.host.names import one_line

LARGEST_AMOUNT = 1_000_000
LONGEST_NOTE = 200


def balance(user: User) -> int:
    return LedgerEntry.objects.filter(user=user).aggregate(sum=Sum("amount"))["sum"] or 0


def credit(user: User, amount: int, note: str, by: User | None, *, slip: str = "") -> bool:
    """Enter a credit, or below zero a correction. False if this slip has entered it already."""
    if not 0 < abs(amount) <= LARGEST_AMOUNT:
        raise GrognardError(
            f"An amount is a whole number from {-LARGEST_AMOUNT:,} to {LARGEST_AMOUNT:,}, "
            "and not 0."
        )
    note = one_line(note, "A note", LONGEST_NOTE, required=False)
    _, entered = LedgerEntry.objects.get_or_create(
        user=user,
        # A form that is gone back to and altered has the same slip, but is another entry.
        once=f"credit/{slip or new_slip()}/{amount}/{note}",
        defaults={
            "kind": LedgerEntry.Kind.CREDIT,
            "amount": amount,
            "note": note or ("Credit" if amount > 0 else "Correction"),
            "entered_by": by,
            "entered": timezone.now(),
        },
    )
    return entered


def new_slip() -> str:
    return secrets.token_hex(16)


def statement(user: User, reader: User) -> QuerySet[LedgerEntry]:
    """What the reader may see of an account, latest first, each entry with its `balance`."""
    entries = _shown([user], reader).select_related("entered_by")
    return entries.annotate(balance=Window(Sum("amount"), order_by="pk")).order_by("-pk")


def balances(users: Sequence[User], reader: User) -> dict[int, int]:
    """By user's id, as the reader may see them."""
    sums = _shown(users, reader).values_list("user").annotate(Sum("amount"))
    return {user.pk: 0 for user in users} | dict(sums)


def _shown(users: Sequence[User], reader: User) -> QuerySet[LedgerEntry]:
    """Others' charges at an anonymous table are left out whole until it ends.

    A blanked line, or a balance that falls when a seat moves, would tell who sits there.
    """
    entries = LedgerEntry.objects.filter(user__in=users)
    others = entries.exclude(user=reader)
    tables = Table.objects.filter(pk__in=others.values("table_id")).exclude(moderator=reader)
    hidden = [table.pk for table in tables.only("house", "stage") if table.hides_names]
    return entries.exclude(pk__in=others.filter(table_id__in=hidden))


def check_can_sit(user: User) -> None:
    """A new game needs its fee in hand. One under way never stops for want of credit."""
    found = club()
    if found and found.accounting and (held := balance(user)) < found.set_up_fee:
        raise GrognardError(
            f"A new game costs {found.set_up_fee}, and your account stands at {held}. "
            "Ask the club's moderator for credit."
        )


def charge_set_up(user_id: int, table: Table) -> None:
    if (found := club()) and found.accounting:
        _charge(user_id, table, LedgerEntry.Kind.SET_UP, found.set_up_fee, "set-up")


def charge_turn(user_id: int, table: Table, turn: str) -> None:
    """Once for a turn, however often he moves in it, and even if it is played again."""
    if (found := club()) and found.accounting:
        _charge(user_id, table, LedgerEntry.Kind.TURN, found.turn_fee, turn)


def _charge(user_id: int, table: Table, kind: LedgerEntry.Kind, fee: int, what: str) -> None:
    if fee:
        entry = LedgerEntry(
            user_id=user_id,
            kind=kind,
            amount=-fee,
            note=f"{table.title}, {what}",
            once=f"{kind}/{table.pk}/{what}",
            table_id=table.pk,
            entered=timezone.now(),
        )
        LedgerEntry.objects.bulk_create([entry], ignore_conflicts=True)
