"""What letters and press have in common: limits on text and on pace, and being sent only once."""

import hashlib
import json
import re
import secrets
from datetime import timedelta
from typing import TypeVar

from django.contrib.auth.models import User
from django.db.models import QuerySet
from django.utils import timezone

from grognard.engine.errors import GrognardError
from grognard.host.models.mail import Writing

WritingT = TypeVar("WritingT", bound=Writing)

ALL = "all"
MODERATOR = "moderator"
LONGEST_TEXT = 10_000
LONGEST_KEY = 64

_UNPRINTABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff]")


def tidy(text: str, what: str, longest: int) -> str:
    """The text as it is stored, if it is fit to send."""
    text = re.sub(r"\r\n?", "\n", text).strip()
    if not text:
        raise GrognardError(f"The {what} is empty.")
    if len(text) > longest:
        raise GrognardError(f"The {what} has {len(text):,} characters. The limit is {longest:,}.")
    if found := _UNPRINTABLE.search(text):
        code = f"U+{ord(found[0]):04X}"
        raise GrognardError(f"The {what} holds a character that is not text ({code}).")
    return text


def new_key() -> str:
    return secrets.token_hex(8)


def digest(key: str, *contents: object) -> str:
    """The contents count too: whoever goes back to an old form to write anew means to send it."""
    return hashlib.sha256(json.dumps([key or new_key(), *contents]).encode()).hexdigest()


def sent_already(model: type[WritingT], author: User, once: str) -> WritingT | None:
    """Holds the author's row to the end of the transaction, so that his requests take turns."""
    User.objects.select_for_update(no_key=True).get(pk=author.pk)
    return model._default_manager.filter(author=author, once=once).first()


def check_pace(written: QuerySet[WritingT], most: int, what: str) -> None:
    if written.filter(sent__gt=timezone.now() - timedelta(hours=1)).count() >= most:
        raise GrognardError(f"You may send {most} {what} an hour. Try again later.")
