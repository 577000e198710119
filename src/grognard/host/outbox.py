"""Sending the notices that are due, and trying again those that fail."""

import logging
from datetime import timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from grognard.host import by_chat, by_email, leases, notices
from grognard.host.models import Notice
from grognard.host.undelivered import Refused, Undelivered, Unreachable

LEASE_SECONDS = 180
"""Longer than a slow server can take, since the lease is not renewed meanwhile."""
FIRST_PAUSE = timedelta(minutes=1)
LONGEST_PAUSE = timedelta(hours=4)
GIVE_UP_AFTER = timedelta(hours=36)
KEPT_FOR = timedelta(days=14)

_log = logging.getLogger(__name__)


def send_next(channel: Notice.Channel | None = None) -> bool:
    """Try one notice, of one channel or of any. False if none was due."""
    waiting = Notice.objects.filter(state=Notice.State.WAITING).select_related("user")
    notice = leases.claim(waiting.filter(channel=channel) if channel else waiting, LEASE_SECONDS)
    if notice is None:
        _clear_old()
    elif notice.user.is_active and notice.channel in notices.channels(notice.user, notice.kind):
        _try(notice)
    else:  # turned off since it was posted
        leases.still_held(notice).delete()
    return notice is not None


def _try(notice: Notice) -> None:
    send = by_email.send if notice.channel == Notice.Channel.EMAIL else by_chat.send
    try:
        send(notice)
    except Undelivered as failure:
        _fail(notice, failure)
    except Exception as fault:  # its message might quote a chat URL
        _log.error("Notice %s could not be sent: %s", notice.pk, type(fault).__name__)
        _fail(notice, Undelivered("The club could not send it."))
    else:
        _finish(notice, Notice.State.SENT, "")


def _fail(notice: Notice, failure: Undelivered) -> None:
    now = timezone.now()
    if isinstance(failure, Refused):
        _finish(notice, Notice.State.FAILED, str(failure))
    elif now - notice.posted >= GIVE_UP_AFTER:
        _finish(notice, Notice.State.FAILED, f"{failure} The club has stopped trying.")
    else:
        pause = min(FIRST_PAUSE * 2 ** min(notice.attempts - 1, 16), LONGEST_PAUSE)
        leases.still_held(notice).update(due=now + pause, leased_until=None, trouble=str(failure))
    if isinstance(failure, Unreachable):
        _hold_back_others(notice)


def _hold_back_others(notice: Notice) -> None:
    """Else each notice for a silent server would keep the whole outbox waiting in its turn."""
    later = timezone.now() + FIRST_PAUSE
    same = Notice.objects.filter(state=Notice.State.WAITING, channel=notice.channel, due__lt=later)
    if notice.channel == Notice.Channel.CHAT:
        same = same.filter(user=notice.user)
    with transaction.atomic():
        _unlocked(same).update(due=later)


def _finish(notice: Notice, state: Notice.State, trouble: str) -> None:
    """The text is not kept: it may be a link that sets a password."""
    leases.still_held(notice).update(state=state, trouble=trouble, text="", leased_until=None)


def _clear_old() -> None:
    old = Notice.objects.filter(posted__lt=timezone.now() - KEPT_FOR)
    if old.exists():  # an idle worker should take no write lock
        with transaction.atomic():
            _unlocked(old).delete()


def _unlocked(found: QuerySet[Notice]) -> QuerySet[Notice]:
    """Waiting for rows that a move is withdrawing could deadlock, and cost the move."""
    return Notice.objects.filter(pk__in=found.select_for_update(skip_locked=True).values("pk"))
