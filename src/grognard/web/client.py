"""The private routes that the table's own client talks to."""

from collections.abc import Callable

from django.http import Http404, HttpRequest, HttpResponse, HttpResponseNotModified, JsonResponse
from ninja import NinjaAPI, Schema
from ninja.errors import HttpError
from ninja.security import django_auth

from grognard.engine.errors import GrognardError
from grognard.engine.match import Match
from grognard.host import bots, moves, seating, shelves, votes
from grognard.host.config import club
from grognard.host.hosted import Hosted
from grognard.kit.scene import Keepsake
from grognard.kit.table_game import scene_of
from grognard.web import sitting
from grognard.web.access import seat_or_spectator, table_key, user_of
from grognard.web.errors import explain_refusals
from grognard.web.schemas import Version

MOST_FRAMES = 60

# The cookie-based authenticator is what makes ninja check the CSRF token.
client = NinjaAPI(auth=django_auth, docs_url=None, openapi_url=None, urls_namespace="client")
explain_refusals(client)


class Seen(Schema):
    """Whose eyes the client has, and the last version that it has seen."""

    seat: str | None = None
    version: Version


class Order(Seen):
    action: str


class Handover(Seen):
    to_bot: bool


class Named(Seen):
    name: str


class Kept(Named):
    action: str = ""
    """From a form, in place of what the scene has to keep."""


class Ballot(Seen):
    motion: votes.Motion
    agree: bool


def _match(request: HttpRequest, table_id: str, seat: str | None) -> Match:
    return seat_or_spectator(request, table_id, seat)[0].match


def _answer(request: HttpRequest, hosted: Hosted, seen: Seen) -> HttpResponse:
    return JsonResponse(sitting.Sitting(hosted, user_of(request), seen.seat).whole(seen.version))


def _move(
    request: HttpRequest, table_id: str, seen: Seen, act: Callable[[Match, str], object]
) -> HttpResponse:
    hosted, _ = moves.move(table_key(table_id), user_of(request), seen.seat, seen.version, act)
    return _answer(request, hosted, seen)


def _only_locally() -> None:
    """At a club no bot thinks inside a request, and nobody's opponent has agreed to its help."""
    if club():
        raise Http404


@client.get("/{table_id}/sitting")
def look(
    request: HttpRequest, table_id: str, seat: str | None = None, since: Version = 0
) -> HttpResponse:
    present = sitting.Sitting(seat_or_spectator(request, table_id, seat)[0], user_of(request), seat)
    headers = {"ETag": present.tag, "Cache-Control": "no-store"}
    if request.headers.get("If-None-Match") == present.tag:
        return HttpResponseNotModified(headers=headers)
    return JsonResponse(present.whole(since), headers=headers)


@client.get("/{table_id}/chart")
def chart(
    request: HttpRequest, table_id: str, seat: str | None = None, version: Version | None = None
) -> HttpResponse:
    return JsonResponse(sitting.chart(_match(request, table_id, seat), seat, version))


@client.get("/{table_id}/frames")
def frames(
    request: HttpRequest, table_id: str, first: int, last: int, seat: str | None = None
) -> HttpResponse:
    if not 0 <= first <= last < first + MOST_FRAMES:
        raise HttpError(422, f"Ask for 1 to {MOST_FRAMES} frames, numbered from 0.")
    return JsonResponse(sitting.past_frames(_match(request, table_id, seat), seat, first, last))


@client.post("/{table_id}/preview")
def preview(request: HttpRequest, table_id: str, order: Order) -> HttpResponse:
    match = _match(request, table_id, order.seat)
    return JsonResponse(match.preview(order.seat or "", order.action))


@client.post("/{table_id}/actions")
def act(request: HttpRequest, table_id: str, order: Order) -> HttpResponse:
    return _move(request, table_id, order, lambda match, seat: match.play(seat, order.action))


@client.post("/{table_id}/undo")
def undo(request: HttpRequest, table_id: str, seen: Seen) -> HttpResponse:
    return _move(request, table_id, seen, Match.undo)


@client.post("/{table_id}/resign")
def resign(request: HttpRequest, table_id: str, seen: Seen) -> HttpResponse:
    return _answer(request, seating.resign(table_key(table_id), user_of(request), seen.seat), seen)


@client.post("/{table_id}/handover")
def hand_over(request: HttpRequest, table_id: str, order: Handover) -> HttpResponse:
    hosted = moves.hand_over(table_key(table_id), user_of(request), order.seat, to_bot=order.to_bot)
    return _answer(request, hosted, order)


@client.post("/{table_id}/vote")
def vote(request: HttpRequest, table_id: str, ballot: Ballot) -> HttpResponse:
    user, motion = user_of(request), ballot.motion
    hosted = votes.vote(table_key(table_id), user, ballot.seat, motion, agree=ballot.agree)
    return _answer(request, hosted, ballot)


@client.post("/{table_id}/hint")
def hint(request: HttpRequest, table_id: str, seen: Seen) -> HttpResponse:
    """What the game's stand-in would do next, why, and what it would cost or risk."""
    _only_locally()
    hosted = seat_or_spectator(request, table_id, seen.seat)[0]
    seat = moves.current_seat(hosted, user_of(request), seen.seat, seen.version).name
    advice = hosted.match.hint(seat)
    return JsonResponse({**advice, "preview": hosted.match.preview(seat, advice["action"])})


@client.post("/{table_id}/delegate")
def delegate(request: HttpRequest, table_id: str, seen: Seen) -> HttpResponse:
    """Have the game's stand-in play the rest of this phase."""
    _only_locally()
    return _move(request, table_id, seen, Match.delegate)


@client.post("/{table_id}/advance")
def advance(request: HttpRequest, table_id: str, seen: Seen) -> HttpResponse:
    """One turn of the bots. It is a request of its own so that no person's move waits on it."""
    _only_locally()
    seat_or_spectator(request, table_id, seen.seat)
    return _answer(request, bots.play(table_id), seen)


def _keepsake(hosted: Hosted, seat: str | None) -> Keepsake:
    if keepsake := scene_of(hosted.match, seat).keepsake:
        return keepsake
    raise GrognardError("There is nothing to keep just now.")


@client.post("/{table_id}/keep")
def keep(request: HttpRequest, table_id: str, named: Kept) -> HttpResponse:
    hosted = seat_or_spectator(request, table_id, named.seat)[0]
    keepsake = _keepsake(hosted, named.seat)
    action = keepsake.action
    if named.action:
        outlook = hosted.match.preview(named.seat or "", named.action)
        if not outlook["legal"]:
            raise GrognardError(outlook["text"])
        action = outlook.get("keepsake", "")
    if not action:
        raise GrognardError(f"There is no {keepsake.noun} to keep yet.")
    shelves.keep(user_of(request), hosted.table.game, keepsake.kind, named.name, action)
    return _answer(request, hosted, named)


@client.post("/{table_id}/discard")
def discard(request: HttpRequest, table_id: str, named: Named) -> HttpResponse:
    hosted = seat_or_spectator(request, table_id, named.seat)[0]
    kind = _keepsake(hosted, named.seat).kind
    shelves.discard(user_of(request), hosted.table.game, kind, named.name)
    return _answer(request, hosted, named)
