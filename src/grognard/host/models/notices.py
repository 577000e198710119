"""The outbox, and what each member wants sent to him."""

import uuid

from django.conf import settings
from django.db import models

from grognard.host.models.work import Leased

USER = settings.AUTH_USER_MODEL


class Notice(Leased):
    """One message by one channel, so that a failure of one never repeats another."""

    class Kind(models.TextChoices):
        TURN = "turn"
        DEADLINE = "deadline"
        RESULTS = "results"
        MAIL = "mail"
        ACCOUNT = "account"
        TEST = "test"

    class Channel(models.TextChoices):
        EMAIL = "email", "E-mail"
        CHAT = "chat"

    class State(models.TextChoices):
        WAITING = "waiting"
        SENT = "sent"
        FAILED = "failed"

    user = models.ForeignKey(USER, models.CASCADE, related_name="+", db_index=False)
    kind = models.TextField(choices=Kind)
    channel = models.TextField(choices=Channel)
    about = models.TextField(default="", help_text="By which it can be withdrawn before it goes.")
    subject = models.TextField()
    text = models.TextField()
    key = models.UUIDField(default=uuid.uuid4, help_text="Its Message-ID, the same at every try.")
    posted = models.DateTimeField(db_index=True)
    state = models.TextField(choices=State, default=State.WAITING)
    trouble = models.TextField(default="", help_text="What went wrong, in words for the member.")

    class Meta:
        indexes = (models.Index(fields=("state", "due")), models.Index(fields=("user", "about")))

    def __str__(self) -> str:
        return self.subject


class NoticeChoices(models.Model):
    user = models.OneToOneField(USER, models.CASCADE, related_name="notice_choices")
    unwanted = models.JSONField(default=list, help_text="The kinds that he has turned off.")
    by_email = models.BooleanField(default=True)
    chat_url = models.TextField(default="", help_text="A secret: never logged, or shown whole.")

    def __str__(self) -> str:
        return f"Notice choices of user {self.user_id}"
