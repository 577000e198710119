"""A table's press, as conversations."""

from dataclasses import dataclass
from typing import Any
from urllib.parse import urlencode

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from grognard.engine.errors import GrognardError
from grognard.host import press
from grognard.host.correspondent import Correspondent, members_of
from grognard.host.writing import ALL, MODERATOR
from grognard.web.mail.access import correspondent, readable_dispatch
from grognard.web.mail.forms import PressForm

DISPATCHES_A_PAGE = 40


@dataclass(frozen=True)
class Party:
    name: str
    title: str
    colour: str = ""
    note: str = ""


@require_http_methods(["GET", "POST"])
def page(request: HttpRequest, table_id: str) -> HttpResponse:
    """`?with=` names the parties of a conversation, and `&as=` which of his own is to speak."""
    reader = correspondent(request, table_id)
    form = PressForm(request.POST if "text" in request.POST else None)
    circle = ""
    try:
        circle = _circle(request, reader)
        if circle and request.method == "POST" and (done := _act(request, reader, circle, form)):
            return done
    except GrognardError as error:
        messages.error(request, str(error))
    context = _thread(request, reader, circle) if circle else _new_group(reader)
    conversations = [
        (each, _others(reader, each.circle), each.last and _party(reader, each.last.sender))
        for each in press.conversations(reader)
    ]
    context |= {
        "table": reader.table,
        "reader": reader,
        "circle": circle,
        "conversations": conversations,
        "form": form,
    }
    return render(request, "grognard/mail/press.html", context)


def _named(request: HttpRequest) -> list[str]:
    return [party for each in request.GET.getlist("with") for party in members_of(each)]


def _circle(request: HttpRequest, reader: Correspondent) -> str:
    named = _named(request)
    if not reader.voices:
        return ALL
    if not named:
        if "as" in request.GET:
            raise GrognardError("Tick those whom you want to write to.")
        return ""
    if "as" in request.GET:
        named.append(request.GET["as"])
    if not set(named) & set(reader.voices):
        named.append(reader.voices[0])
    return reader.circle(named)


def _act(
    request: HttpRequest, reader: Correspondent, circle: str, form: PressForm
) -> HttpResponse | None:
    query = {"with": circle}
    if "unread" in request.POST:
        press.mark(reader, [readable_dispatch(reader, request.POST["unread"])], read=False)
        return redirect(request.path)
    if "delete" in request.POST:
        press.delete(reader, readable_dispatch(reader, request.POST["delete"]))
    elif form.is_valid():
        typed, sender = form.cleaned_data, request.POST.get("sender", "")
        to = _named(request)
        try:
            sent = press.send(reader.table, reader.user, sender, to, typed["text"], typed["key"])
        except GrognardError as error:
            form.add_error(None, str(error))
            return None
        query = {"with": sent.circle, "as": sent.sender}
    else:
        return None
    return redirect(f"{request.path}?{urlencode(query)}#latest")


def _thread(request: HttpRequest, reader: Correspondent, circle: str) -> dict[str, Any]:
    everything = press.readable(reader).filter(circle=circle)
    page = Paginator(everything, DISPATCHES_A_PAGE).get_page(request.GET.get("page"))
    dispatches = list(page)[::-1]
    unread = press.unread_among(reader, dispatches)
    if unread:
        press.mark(reader, dispatches, read=True)
    voices = [each for each in reader.voices if circle == ALL or each in members_of(circle)]
    refusals = {voice: reader.refusal(voice, circle) for voice in voices}
    return {
        "others": _others(reader, circle),
        "page": page,
        "thread": [
            {
                "dispatch": each,
                "sender": _party(reader, each.sender),
                "signature": reader.signature(each),
                "by_predecessor": reader.by_predecessor(each),
                "own": each.sender in reader.voices,
                "unread": each.pk in unread,
            }
            for each in dispatches
        ],
        "latest": min(unread) if unread else dispatches and dispatches[-1].pk,
        "senders": [_party(reader, voice) for voice in voices if not refusals[voice]],
        "sender": request.POST.get("sender") or request.GET.get("as"),
        "refusal": next(filter(None, refusals.values()), ""),
    }


def _new_group(reader: Correspondent) -> dict[str, Any]:
    """Those whom he may gather in one conversation, if he may write to seats at all."""
    open_to_him = [
        party
        for party in (*reader.seats, MODERATOR)
        if any(not reader.refusal(voice, reader.circle([voice, party])) for voice in reader.voices)
    ]
    has_groups = len(open_to_him) > 1 and (reader.own_seats or reader.runs_table)
    voices = [MODERATOR] if reader.runs_table else []
    return {
        "choices": [_party(reader, party) for party in open_to_him] if has_groups else [],
        "senders": [_party(reader, voice) for voice in (*reader.own_seats, *voices)],
    }


def _others(reader: Correspondent, circle: str) -> list[Party]:
    """He is left out, unless he has to be told which of his voices is in it."""
    parties = members_of(circle)
    if len(reader.voices) == 1:
        parties = [party for party in parties if party not in reader.voices] or parties
    return [_party(reader, party) for party in parties]


def _party(reader: Correspondent, name: str) -> Party:
    if name == ALL:
        return Party(name, "Everybody", note="spectators too")
    if name == MODERATOR and reader.table.moderator_id is None:
        return Party(name, "Club's moderator", note="may be a player at this table")
    note = "you" if name in reader.voices else reader.holder(name) or ""
    if name == MODERATOR:
        return Party(name, "Moderator", note=note)
    colour = f"side-{list(reader.seats).index(name)}"
    return Party(name, name.title(), colour, "open seat" if reader.seats[name].is_open else note)
