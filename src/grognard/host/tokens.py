"""Keys to the API."""

import hashlib
import secrets

from django.contrib.auth.models import User
from django.db import transaction
from django.utils import timezone

from grognard.engine.errors import GrognardError
from grognard.host.models import Token
from grognard.host.names import one_line
from grognard.host.prepared import Prepared

MOST_TOKENS = 20
LONGEST_NAME = 60

_bearers = Prepared(lambda hashed: User.objects.filter(tokens__digest=hashed, is_active=True))


def digest(key: str) -> str:
    """A key has 256 random bits, so a quick hash with no salt is enough."""
    return hashlib.sha256(key.encode(errors="replace")).hexdigest()


@transaction.atomic
def issue(user: User, name: str) -> str:
    """The key itself, which can never be shown again."""
    name = one_line(name, "A token's name", LONGEST_NAME)
    User.objects.select_for_update(no_key=True).get(pk=user.pk)  # so that the count holds
    if Token.objects.filter(user=user).count() >= MOST_TOKENS:
        raise GrognardError(f"A member may have {MOST_TOKENS} tokens. Revoke one first.")
    key = f"grognard_{secrets.token_hex(32)}"
    Token.objects.create(user=user, name=name, digest=digest(key), made=timezone.now())
    return key


def bearer(key: str) -> User | None:
    return next(iter(_bearers(digest(key))), None)


def revoke(user: User, token_id: int) -> None:
    Token.objects.filter(user=user, pk=token_id).delete()
