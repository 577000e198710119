"""A club's members: making them, finding them, their passwords and their standing."""

from datetime import timedelta

from django.contrib.auth.models import User
from django.contrib.auth.password_validation import validate_password
from django.contrib.auth.tokens import default_token_generator
from django.core.exceptions import ValidationError
from django.core.validators import validate_email
from django.db import IntegrityError, transaction
from django.db.models import Q, QuerySet
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.http import urlsafe_base64_encode

from grognard.engine.errors import GrognardError, quoted
from grognard.host import names, notices
from grognard.host.config import the_club
from grognard.host.models import Membership, Notice

LONGEST_EMAIL = 254
LONGEST_PASSWORD = 256
BETWEEN_MAILED_LINKS = timedelta(hours=1)
MOST_LINKS_TO_AN_ADDRESS = 3


def add(
    name: str, *, email: str = "", password: str | None = None, moderator: bool = False
) -> User:
    """Without a password he cannot sign in until he has chosen one by a link."""
    user = prepared(name, email, password)
    user.is_staff = moderator
    enrol(user)
    return user


def prepared(name: str, email: str, password: str | None) -> User:
    """Checked, but not saved. Hashing is slow, and is best done outside a transaction."""
    user = User(username=free_name(name), email=checked_email(email), date_joined=timezone.now())
    if password is not None:
        check_password(user, password)
    user.set_password(password)
    return user


def enrol(user: User) -> None:
    try:
        with transaction.atomic():
            user.save()
            Membership.objects.create(user=user, folded_name=names.folded(user.username))
    except IntegrityError:
        raise _taken(user.username) from None


def free_name(name: str) -> str:
    name = names.checked(name)
    if named(name):
        raise _taken(name)
    return name


def named(name: str) -> User | None:
    """In any letter case or Unicode form."""
    if not name.strip().isprintable():
        return None
    same = Q(membership__folded_name=names.folded(name)) | Q(username__iexact=name.strip())
    return User.objects.filter(same).first()


def find(name: str) -> User:
    if user := named(name):
        return user
    raise GrognardError(f"There is no member called {quoted(name)}.")


def search(text: str) -> QuerySet[User]:
    """Those with this in their names or e-mail addresses."""
    found = Q(membership__folded_name__contains=names.folded(text))
    found |= Q(username__icontains=text) | Q(email__icontains=text)
    return User.objects.filter(found).order_by("membership__folded_name", "username")


def checked_email(email: str) -> str:
    """An address that mail can be sent to, or none."""
    email = email.strip()
    if email and not _is_address(email):
        raise GrognardError(f"{quoted(email)} is not an e-mail address.")
    return User.objects.normalize_email(email)


def set_email(user: User, email: str) -> None:
    user.email = checked_email(email)
    user.save(update_fields=["email"])


def check_password(user: User, password: str) -> None:
    if len(password) > LONGEST_PASSWORD or any(
        each == "\0" or "\ud800" <= each <= "\udfff" for each in password
    ):
        raise GrognardError(f"A password is at most {LONGEST_PASSWORD} characters of plain text.")
    try:
        validate_password(password, user)
    except ValidationError as error:
        raise GrognardError(" ".join(error.messages)) from None


def set_password(user: User, password: str) -> None:
    """This signs him out everywhere, and spends any link to choose a password."""
    check_password(user, password)
    user.set_password(password)
    user.save(update_fields=["password"])


def password_link(user: User) -> str:
    """Whoever opens it first chooses the password."""
    if not user.is_active:
        raise GrognardError(f"{user.username} is suspended, and so cannot choose a password.")
    return the_club().url + _password_path(user)


@transaction.atomic
def lend_password_link(user: User, by: User) -> str:
    """A link in a moderator's hands. He could use it himself, so the member is told."""
    link = password_link(user)
    _membership(user).update(link_made=timezone.now(), link_made_by=by)
    notices.post(
        [user.pk],
        Notice.Kind.ACCOUNT,
        "A moderator made a password link for your account",
        f"{by.username} made a link by which the password of {user.username} can be chosen anew. "
        "If you did not ask for one, sign in now, which spends the link, and ask why.",
        "/account/",
    )
    return link


@transaction.atomic
def mail_password_links(email: str) -> None:
    """Anybody may ask, so an address gets only so many, and the asker learns nothing."""
    now = timezone.now()
    is_due = Q(link_mailed=None) | Q(link_mailed__lte=now - BETWEEN_MAILED_LINKS)
    users = User.objects.filter(email__iexact=email, is_active=True).order_by("pk")
    for user in users[:MOST_LINKS_TO_AN_ADDRESS]:
        if _membership(user).filter(is_due).update(link_mailed=now):
            notices.post(
                [user.pk],
                Notice.Kind.ACCOUNT,
                "Choose a new password",
                f"Somebody asked for a new password for {user.username} at {the_club().name}. "
                "If it was not you, do nothing. If it was, open this link, which works once.",
                _password_path(user),
            )


def lock_name(name: str) -> str:
    """What failures to sign in are counted under. People do type a password for a name."""
    return salted_hmac("lock-out", names.folded(name).encode(errors="replace")).hexdigest()


def unlock(user: User) -> None:
    from axes.utils import reset  # only a club has its tables

    reset(username=lock_name(user.username))


def has_moderator() -> bool:
    return _moderators().exists()


@transaction.atomic
def set_moderator(user: User, moderator: bool) -> None:
    if not moderator:
        _check_not_last_moderator(user)
    user.is_staff = moderator
    user.save(update_fields=["is_staff"])


@transaction.atomic
def set_suspended(user: User, suspended: bool) -> None:
    """While he is suspended, his password, sessions, tokens and links all fail."""
    if suspended:
        _check_not_last_moderator(user)
    user.is_active = not suspended
    user.save(update_fields=["is_active"])


def _moderators() -> QuerySet[User]:
    return User.objects.filter(is_staff=True, is_active=True)


def _check_not_last_moderator(user: User) -> None:
    # Locked, or two moderators could each unmake the other.
    if list(_moderators().select_for_update(no_key=True).order_by("pk")) == [user]:
        raise GrognardError(f"{user.username} is the club's only moderator. Make another first.")


def _membership(user: User) -> QuerySet[Membership]:
    """To update. A user whom Django's own tools made has none at first."""
    Membership.objects.get_or_create(
        user=user, defaults={"folded_name": names.folded(user.username)}
    )
    return Membership.objects.filter(user=user)


def _password_path(user: User) -> str:
    who = urlsafe_base64_encode(str(user.pk).encode())
    return f"/account/password/{who}/{default_token_generator.make_token(user)}/"


def _is_address(email: str) -> bool:
    try:
        validate_email(email)
    except ValidationError:
        return False
    # Quoted and encoded words are lawful, but a mail header may read them as another address.
    return (
        len(email) <= LONGEST_EMAIL and email.isprintable() and not ('"' in email or "=?" in email)
    )


def _taken(name: str) -> GrognardError:
    return GrognardError(f"The name {quoted(name)} is taken.")
