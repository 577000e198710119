"""Posting notices. Each is written in the transaction of whatever it tells of, and sent later."""

from collections.abc import Iterable
from datetime import timedelta

from django.contrib.auth.models import User
from django.core import signing
from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from grognard.engine.errors import GrognardError
from grognard.host.config import club, the_club
from grognard.host.models import Notice, NoticeChoices

OPTIONAL = (Notice.Kind.TURN, Notice.Kind.DEADLINE, Notice.Kind.RESULTS, Notice.Kind.MAIL)
MAIL_DELAY = timedelta(minutes=3)
MAIL_QUIET = timedelta(hours=6)
TESTS_AN_HOUR = 5
PAGE = "/account/notices/"

_STOP_SALT = "grognard.notices.stop"


def can_send() -> bool:
    found = club()
    return found is not None and (found.sends_email or bool(found.chat_services))


def post(
    user_ids: Iterable[int],
    kind: Notice.Kind,
    subject: str,
    text: str,
    path: str,
    *,
    about: str = "",
    delay: timedelta = timedelta(0),
) -> set[int]:
    """Tell these members, with a link to `path`. Gives those who wanted to be told."""
    if not can_send():
        return set()
    text, now = f"{text}\n\n{the_club().url}{path}", timezone.now()
    members = User.objects.filter(pk__in=set(user_ids), is_active=True)
    posted = Notice.objects.bulk_create(
        Notice(
            user=member,
            kind=kind,
            channel=channel,
            about=about,
            subject=subject,
            text=text,
            posted=now,
            due=now + delay,
        )
        for member in members.select_related("notice_choices")
        for channel in channels(member, kind)
    )
    return {notice.user_id for notice in posted}


def post_mail(user_ids: Iterable[int], subject: str, text: str, path: str, about: str) -> None:
    """One notice for a burst of mail, and then none for some hours unless it is read."""
    if not can_send():
        return
    readers = set(user_ids)
    fresh = Q(state=Notice.State.WAITING) | Q(posted__gt=timezone.now() - MAIL_QUIET)
    told = Notice.objects.filter(fresh, user__in=readers, about=about)
    readers -= set(told.values_list("user", flat=True))
    post(readers, Notice.Kind.MAIL, subject, text, path, about=about, delay=MAIL_DELAY)


def withdraw(user_id: int, about: str) -> None:
    """Drop the member's notices about something that he has now seen for himself."""
    if can_send():
        told = Notice.objects.filter(user_id=user_id, about=about)
        told.exclude(state=Notice.State.FAILED).delete()


@transaction.atomic
def post_test(user: User) -> None:
    User.objects.select_for_update(no_key=True).get(pk=user.pk)
    if not (ways := channels(user, Notice.Kind.TEST)):
        raise GrognardError("There is nowhere to send a test: you have no e-mail or chat notices.")
    hour_ago = timezone.now() - timedelta(hours=1)
    tests = Notice.objects.filter(user=user, kind=Notice.Kind.TEST, posted__gt=hour_ago)
    if any(tests.filter(channel=way).count() >= TESTS_AN_HOUR for way in ways):
        raise GrognardError(f"You may send {TESTS_AN_HOUR} tests an hour. Try again later.")
    post([user.pk], Notice.Kind.TEST, "A test", "Your notices reach you.", PAGE)


def choices_of(user: User) -> NoticeChoices:
    """Unsaved, if he has never changed them."""
    try:
        return user.notice_choices
    except NoticeChoices.DoesNotExist:
        return NoticeChoices(user_id=user.pk)


def channels(user: User, kind: str) -> list[Notice.Channel]:
    """The ways that such a notice goes to this member, as things stand now."""
    found, chosen = the_club(), choices_of(user)
    email = found.sends_email and bool(user.email)
    if kind == Notice.Kind.ACCOUNT:
        return [Notice.Channel.EMAIL] if email else []
    ways = {
        Notice.Channel.EMAIL: email and chosen.by_email,
        Notice.Channel.CHAT: found.chat_services and chosen.chat_url,
    }
    return [way for way, is_open in ways.items() if is_open and kind not in chosen.unwanted]


def stop_key(user: User) -> str:
    """Whoever has it can turn off this member's e-mail notices, and do nothing else."""
    return signing.Signer(salt=_STOP_SALT, sep=".").sign(str(user.pk))


def owner_of_stop_key(key: str) -> User | None:
    try:
        user_id = signing.Signer(salt=_STOP_SALT, sep=".").unsign(key)
    except signing.BadSignature:
        return None
    return User.objects.filter(pk=user_id).first()


def choose(user: User, **choices: object) -> None:
    """Set these fields of his `NoticeChoices`, and leave the rest."""
    user.notice_choices, _ = NoticeChoices.objects.update_or_create(user=user, defaults=choices)
