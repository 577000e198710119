"""Letters between members: to one, to several, to all, and to the club's moderator."""

from collections.abc import Sequence

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from grognard.engine.errors import GrognardError, quoted
from grognard.host import members, notices, writing
from grognard.host.models import Letter, LetterCopy
from grognard.host.writing import ALL, MODERATOR

LONGEST_SUBJECT = 120
LONGEST_NAME = 150
MOST_RECIPIENTS = 20
LETTERS_AN_HOUR = 30
CIRCULARS_AN_HOUR = 2

_ABOUT = "mail"


def unread(user: User) -> int:
    return LetterCopy.objects.filter(user=user, read=False).count()


def copies(user: User) -> QuerySet[LetterCopy]:
    """Received and sent, newest first."""
    held = LetterCopy.objects.filter(user=user).order_by("-letter_id")
    return held.select_related("letter__author").prefetch_related("letter__to_members")


def addressees(letter: Letter) -> list[str]:
    """As `send` takes them."""
    if letter.to_all:
        return [ALL]
    names = sorted(member.username for member in letter.to_members.all())
    return [MODERATOR, *names] if letter.to_moderator else names


@transaction.atomic
def send(author: User, to: Sequence[str], subject: str, text: str, key: str = "") -> Letter:
    """`to` holds members' names, "moderator" or "all". With a key, a repeat sends nothing."""
    subject = " ".join(writing.tidy(subject, "subject", LONGEST_SUBJECT).split())
    text = writing.tidy(text, "letter", writing.LONGEST_TEXT)
    names = {name.strip().lower(): name.strip() for name in to if name.strip()}
    if not names:
        raise GrognardError("Say whom the letter is for.")
    if len(names) > MOST_RECIPIENTS:
        raise GrognardError(f"A letter may name {MOST_RECIPIENTS} members, not {len(names)}.")
    once = writing.digest(key, sorted(names), subject, text)
    if earlier := writing.sent_already(Letter, author, once):
        return earlier

    to_all, to_moderator = bool(names.pop(ALL, None)), bool(names.pop(MODERATOR, None))
    named = [_member(name) for name in names.values()]
    readers = _readers(author, named, to_all, to_moderator)
    written = Letter.objects.filter(author=author)
    writing.check_pace(written, LETTERS_AN_HOUR, "letters")
    if to_all:
        writing.check_pace(written.filter(to_all=True), CIRCULARS_AN_HOUR, "letters to all")

    letter = Letter.objects.create(
        author=author,
        subject=subject,
        text=text,
        to_all=to_all,
        to_moderator=to_moderator,
        sent=timezone.now(),
        once=once,
    )
    letter.to_members.add(*named)
    own = LetterCopy(letter=letter, user=author, outgoing=True, read=True)
    theirs = (LetterCopy(letter=letter, user_id=reader) for reader in readers)
    LetterCopy.objects.bulk_create([own, *theirs])
    notices.post_mail(readers, "You have mail", "There is new mail for you.", "/mail/", _ABOUT)
    return letter


@transaction.atomic
def mark(copy: LetterCopy, *, read: bool) -> None:
    copy.read = read or copy.outgoing
    LetterCopy.objects.filter(pk=copy.pk).update(read=copy.read)
    _withdraw_if_all_read(copy.user)


@transaction.atomic
def delete(copy: LetterCopy) -> None:
    """The words go with the last copy. The letter's row stays, to count against the limits."""
    letter = Letter.objects.select_for_update(no_key=True).get(pk=copy.letter_id)
    copy.delete()
    if not letter.copies.exists():
        letter.subject = letter.text = ""
        letter.save()
    _withdraw_if_all_read(copy.user)


def _withdraw_if_all_read(user: User) -> None:
    if not unread(user):
        notices.withdraw(user.pk, _ABOUT)


def _member(name: str) -> User:
    if (found := members.named(name)) and found.is_active:
        return found
    raise GrognardError(f"There is no member called {quoted(name)}.")


def _readers(author: User, named: list[User], to_all: bool, to_moderator: bool) -> set[int]:
    members = User.objects.filter(is_active=True)
    if to_moderator and not members.filter(is_staff=True).exists():
        raise GrognardError("The club has no moderator yet.")
    if not to_all:
        wanted = Q(pk__in=[member.pk for member in named])
        members = members.filter(wanted | Q(is_staff=True) if to_moderator else wanted)
    if readers := set(members.exclude(pk=author.pk).values_list("pk", flat=True)):
        return readers
    raise GrognardError("That letter would go to nobody but you.")
