"""Who is playing."""

from django.contrib.auth.hashers import make_password
from django.contrib.auth.models import User


def local_user() -> User:
    """The one user of local play, who has no password to sign in with."""
    return User.objects.get_or_create(username="local", defaults={"password": _no_password})[0]


def _no_password() -> str:
    return make_password(None)
