"""Mail and press in the JSON API."""

from datetime import datetime
from typing import Annotated, Literal

from django.http import HttpRequest
from ninja import Field, Path, Query, Router, Schema, Status

from grognard.host import mail, press, writing
from grognard.host.correspondent import Correspondent, members_of
from grognard.host.models import Dispatch, LetterCopy
from grognard.web.access import user_of
from grognard.web.mail.access import correspondent, own_copy, readable_dispatch
from grognard.web.schemas import REFUSALS

router = Router(tags=["mail"])

MOST_A_PAGE = 100
_LARGEST = 10**9

Name = Annotated[str, Field(min_length=1, max_length=mail.LONGEST_NAME)]
LetterId = Annotated[int, Path(ge=1, le=_LARGEST)]
Key = Annotated[str, Path(pattern="^[0-9a-z]{1,16}$")]


class Paging(Schema):
    offset: int = Field(0, ge=0, le=_LARGEST)
    limit: int = Field(50, ge=1, le=MOST_A_PAGE)

    @property
    def window(self) -> slice:
        return slice(self.offset, self.offset + self.limit)


class Draft(Schema):
    text: str = Field(min_length=1, max_length=writing.LONGEST_TEXT)
    key: str = Field(
        "",
        max_length=writing.LONGEST_KEY,
        description="Any text. The same request with the same key is sent only once.",
    )


class LetterDraft(Draft):
    to: list[Name] = Field(
        min_length=1,
        max_length=mail.MOST_RECIPIENTS,
        description="Members' names, `moderator` or `all`.",
    )
    subject: str = Field(min_length=1, max_length=mail.LONGEST_SUBJECT)


class PressDraft(Draft):
    sender: Name = Field(description="A seat of yours, or `moderator`.")
    to: list[Name] = Field(
        min_length=1,
        max_length=mail.MOST_RECIPIENTS,
        description="Seats, `moderator` or `all`.",
    )


class ReadMark(Schema):
    read: bool


class Letter(Schema):
    id: int
    sender: str
    to: list[str]
    subject: str
    text: str
    sent: datetime
    read: bool


class Mailbox(Schema):
    count: int
    unread: int
    letters: list[Letter]


class PieceOfPress(Schema):
    id: str
    sender: str
    author: str | None = Field(description="Null if names are hidden, or he has left the seat.")
    to: list[str]
    text: str
    sent: datetime
    read: bool


class TablePress(Schema):
    count: int
    unread: int
    press: list[PieceOfPress]


@router.get("/mail", response={200: Mailbox, **REFUSALS})
def list_letters(
    request: HttpRequest, paging: Query[Paging], box: Literal["inbox", "sent"] = "inbox"
) -> Mailbox:
    """Newest first. Listing marks nothing as read."""
    user = user_of(request)
    held = mail.copies(user).filter(outgoing=box == "sent")
    letters = [_letter(copy) for copy in held[paging.window]]
    return Mailbox(count=held.count(), unread=mail.unread(user), letters=letters)


@router.post("/mail", response={200: Letter, **REFUSALS})
def send_letter(request: HttpRequest, draft: LetterDraft) -> Letter:
    letter = mail.send(user_of(request), draft.to, draft.subject, draft.text, draft.key)
    return _letter(LetterCopy(letter=letter, read=True))


@router.patch("/mail/{letter_id}", response={200: Letter, **REFUSALS})
def mark_letter(request: HttpRequest, letter_id: LetterId, mark: ReadMark) -> Letter:
    copy = own_copy(request, letter_id)
    mail.mark(copy, read=mark.read)
    return _letter(copy)


@router.delete("/mail/{letter_id}", response={204: None, **REFUSALS})
def delete_letter(request: HttpRequest, letter_id: LetterId) -> Status[None]:
    """Only your own copy."""
    mail.delete(own_copy(request, letter_id))
    return Status(204, None)


@router.get("/tables/{table_id}/press", response={200: TablePress, **REFUSALS})
def list_press(request: HttpRequest, table_id: Key, paging: Query[Paging]) -> TablePress:
    """All that you may read at the table, newest first. Listing marks nothing as read."""
    reader = correspondent(request, table_id)
    everything = press.readable(reader)
    return TablePress(
        count=everything.count(),
        unread=press.unread_at(reader.table, reader.user),
        press=_pieces(reader, list(everything[paging.window])),
    )


@router.post("/tables/{table_id}/press", response={200: PieceOfPress, **REFUSALS})
def send_press(request: HttpRequest, table_id: Key, draft: PressDraft) -> PieceOfPress:
    reader = correspondent(request, table_id)
    sent = press.send(reader.table, reader.user, draft.sender, draft.to, draft.text, draft.key)
    return _pieces(reader, [sent])[0]


@router.patch("/tables/{table_id}/press/{press_id}", response={200: PieceOfPress, **REFUSALS})
def mark_press(request: HttpRequest, table_id: Key, press_id: Key, mark: ReadMark) -> PieceOfPress:
    reader = correspondent(request, table_id)
    dispatch = readable_dispatch(reader, press_id)
    press.mark(reader, [dispatch], read=mark.read)
    return _pieces(reader, [dispatch])[0]


@router.delete("/tables/{table_id}/press/{press_id}", response={204: None, **REFUSALS})
def delete_press(request: HttpRequest, table_id: Key, press_id: Key) -> Status[None]:
    """Only from your own sight: a replacement in your seat will have it back."""
    reader = correspondent(request, table_id)
    press.delete(reader, readable_dispatch(reader, press_id))
    return Status(204, None)


def _letter(copy: LetterCopy) -> Letter:
    letter = copy.letter
    return Letter(
        id=letter.pk,
        sender=letter.author.username,
        to=mail.addressees(letter),
        subject=letter.subject,
        text=letter.text,
        sent=letter.sent,
        read=copy.read,
    )


def _pieces(reader: Correspondent, dispatches: list[Dispatch]) -> list[PieceOfPress]:
    unread = press.unread_among(reader, dispatches)
    return [
        PieceOfPress(
            id=each.key,
            sender=each.sender,
            author=reader.signature(each),
            to=[party for party in members_of(each.circle) if party != each.sender],
            text=each.text,
            sent=each.sent,
            read=each.pk not in unread,
        )
        for each in dispatches
    ]
