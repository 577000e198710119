"""Letters between members, and press between seats."""

import secrets
from typing import TYPE_CHECKING, Any

from django.conf import settings
from django.db import models

from grognard.host.models.tables import Seat, Table

if TYPE_CHECKING:
    from django.contrib.auth.models import User

USER = settings.AUTH_USER_MODEL

_UNREAD = models.Q(read=False)


def new_dispatch_key() -> str:
    return secrets.token_hex(8)


class Writing(models.Model):
    author = models.ForeignKey(USER, models.PROTECT, related_name="+", db_index=False)
    text = models.TextField()
    sent = models.DateTimeField()
    once = models.TextField(help_text="A digest, by which a form that comes twice is known.")

    class Meta:
        abstract = True
        indexes = (models.Index(fields=("author", "sent")),)
        constraints = (models.UniqueConstraint(fields=("author", "once"), name="%(class)s_once"),)


class Letter(Writing):
    subject = models.TextField()
    to_members: "models.ManyToManyField[User, Any]" = models.ManyToManyField(USER, related_name="+")
    to_moderator = models.BooleanField(default=False)
    to_all = models.BooleanField(default=False)

    def __str__(self) -> str:
        return self.subject


class LetterCopy(models.Model):
    """One member's copy, which is his to delete. The author's is in his sent box."""

    letter = models.ForeignKey(Letter, models.CASCADE, related_name="copies")
    user = models.ForeignKey(USER, models.CASCADE, related_name="+", db_index=False)
    outgoing = models.BooleanField(default=False)
    read = models.BooleanField(default=False)

    class Meta:
        indexes = (models.Index(fields=("user",), condition=_UNREAD, name="unread_letters"),)
        constraints = (models.UniqueConstraint(fields=("user", "letter"), name="one_copy_each"),)

    def __str__(self) -> str:
        return f"A copy of letter {self.letter_id}"


class Dispatch(Writing):
    """One piece of press. Its ends are seats and the moderator, whoever those are by now."""

    # Not a serial number, whose gaps would tell how much the others are writing.
    key = models.CharField(max_length=16, unique=True, default=new_dispatch_key)
    table = models.ForeignKey(Table, models.CASCADE, related_name="press")
    sender = models.TextField()
    circle = models.TextField(help_text="The conversation: everybody in it, the sender too.")

    def __str__(self) -> str:
        return f"Press from {self.sender} at {self.table_id}"


class DispatchCopy(models.Model):
    """A seat's copy, or with no seat the moderator's. Deletion only hides it from its holder."""

    dispatch = models.ForeignKey(Dispatch, models.CASCADE, related_name="copies")
    seat = models.ForeignKey(Seat, models.CASCADE, null=True, related_name="+")
    read = models.BooleanField(default=False)
    deleted = models.BooleanField(default=False)

    class Meta:
        indexes = (models.Index(fields=("seat",), condition=_UNREAD, name="unread_press"),)

    def __str__(self) -> str:
        return f"A copy of dispatch {self.dispatch_id}"
