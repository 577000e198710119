"""The mailbox's pages."""

import re

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_safe

from grognard.engine.errors import GrognardError
from grognard.host import mail, press
from grognard.host.models import LetterCopy
from grognard.web.access import user_of
from grognard.web.mail.access import own_copy
from grognard.web.mail.forms import LetterForm

LETTERS_A_PAGE = 25
MOST_APPEALS_LISTED = 20


@require_safe
def box(request: HttpRequest, outgoing: bool) -> HttpResponse:
    user = user_of(request)
    held = mail.copies(user).filter(outgoing=outgoing)
    page = Paginator(held, LETTERS_A_PAGE).get_page(request.GET.get("page"))
    context = {
        "outgoing": outgoing,
        "page": page,
        "rows": [(copy, mail.addressees(copy.letter)) for copy in page],
    }
    if not outgoing and (tables := list(press.appeals(user))):
        unread = press.unread(user)
        tables.sort(key=lambda table: table.pk not in unread)
        listed = tables[:MOST_APPEALS_LISTED]
        context["appeals"] = [(table, unread.get(table.pk)) for table in listed]
    return render(request, "grognard/mail/box.html", context)


@require_http_methods(["GET", "POST"])
def write(request: HttpRequest) -> HttpResponse:
    form = LetterForm(request.POST or None, initial={"to": request.GET.get("to", "")})
    if _sent(request, form):
        return redirect("mailbox")
    return render(request, "grognard/mail/write.html", {"form": form})


@require_http_methods(["GET", "POST"])
def letter(request: HttpRequest, letter_id: str) -> HttpResponse:
    copy = own_copy(request, int(letter_id))
    if "delete" in request.POST:
        mail.delete(copy)
        messages.success(request, "Your copy of the letter is deleted.")
        return redirect("sent-mail" if copy.outgoing else "mailbox")
    if "unread" in request.POST:
        mail.mark(copy, read=False)
        return redirect("mailbox")
    if not copy.read:
        mail.mark(copy, read=True)

    everybody = _everybody_else(copy)
    answered = request.GET.get("reply")
    to = everybody if answered == "all" or copy.outgoing else [copy.letter.author.username]
    subject = f"Re: {copy.letter.subject.removeprefix('Re: ')}"[: mail.LONGEST_SUBJECT]
    form = LetterForm(request.POST or None, initial={"to": ", ".join(to), "subject": subject})
    if _sent(request, form):
        return redirect("mailbox")
    context = {
        "copy": copy,
        "letter": copy.letter,
        "to": mail.addressees(copy.letter),
        "has_others": not copy.outgoing and everybody != [copy.letter.author.username],
        "form": form if answered or form.is_bound else None,
    }
    return render(request, "grognard/mail/letter.html", context)


def _everybody_else(copy: LetterCopy) -> list[str]:
    names = mail.addressees(copy.letter)
    if not copy.letter.to_all:
        names = [copy.letter.author.username, *names]
    return [name for name in dict.fromkeys(names) if name != copy.user.username]


def _sent(request: HttpRequest, form: LetterForm) -> bool:
    if not form.is_valid():
        return False
    typed = form.cleaned_data
    to = re.split(r"[,;\s]+", typed["to"])
    try:
        mail.send(user_of(request), to, typed["subject"], typed["text"], typed["key"])
    except GrognardError as error:
        form.add_error(None, str(error))
        return False
    messages.success(request, "Your letter is sent.")
    return True
