"""Joining the club, by invitation or through an open door."""

import secrets
from datetime import timedelta

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from grognard.engine.errors import GrognardError
from grognard.host import members
from grognard.host.config import the_club
from grognard.host.models import Invitation
from grognard.host.names import one_line
from grognard.host.tokens import digest

LIFETIME = timedelta(days=14)
LONGEST_NOTE = 100


def invite(by: User | None, note: str = "") -> str:
    """The link itself, which can never be shown again."""
    key = secrets.token_hex(32)
    Invitation.objects.create(
        digest=digest(key),
        note=one_line(note, "A note", LONGEST_NOTE, required=False),
        made_by=by,
        expires=timezone.now() + LIFETIME,
    )
    return f"{the_club().url}/account/register/?invitation={key}"


def withdraw(invitation_id: int) -> None:
    if not Invitation.objects.filter(pk=invitation_id, used_by=None).delete()[0]:
        raise GrognardError("That invitation has been used or withdrawn already.")


def is_good(key: str) -> bool:
    return _unused(key).exists()


def check(key: str) -> None:
    if not is_good(key):
        raise _spent()


def register(name: str, email: str, password: str, key: str = "") -> User:
    """Nobody becomes a moderator this way, not even the first."""
    user = members.prepared(name, email, password)
    with transaction.atomic():
        members.enrol(user)
        if not _unused(key).update(used_by=user) and the_club().registration != "open":
            raise _spent()
    return user


def _unused(key: str) -> QuerySet[Invitation]:
    """The key may come by itself, or with the rest of its link."""
    hashed = digest(key.rpartition("=")[2].strip())
    return Invitation.objects.filter(digest=hashed, used_by=None, expires__gt=timezone.now())


def _spent() -> GrognardError:
    return GrognardError(
        "That invitation is unknown, used or out of date. Ask the club's moderator for another."
    )
