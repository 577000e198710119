"""Finding the mail and press that a request is allowed to have."""

from django.http import Http404, HttpRequest
from django.shortcuts import get_object_or_404

from grognard.host import mail, press
from grognard.host.correspondent import Correspondent
from grognard.host.models import Dispatch, LetterCopy
from grognard.web.access import user_of, visible_table


def own_copy(request: HttpRequest, letter_id: int) -> LetterCopy:
    return get_object_or_404(mail.copies(user_of(request)), letter_id=letter_id)


def correspondent(request: HttpRequest, table_id: str) -> Correspondent:
    user = user_of(request)
    try:
        return Correspondent(visible_table(request, table_id), user)
    except Http404:
        table = get_object_or_404(press.appeals(user), pk=table_id)
        return Correspondent(table, user, watching=False)


def readable_dispatch(reader: Correspondent, key: str) -> Dispatch:
    if not (key.isascii() and key.isalnum()):
        raise Http404
    return get_object_or_404(press.readable(reader), key=key)
