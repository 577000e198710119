"""The JSON API that the table's client talks to."""

from collections.abc import Callable
from typing import Annotated

from django.http import HttpRequest, HttpResponse, HttpResponseNotModified, JsonResponse
from ninja import Field, NinjaAPI, Schema
from ninja.errors import HttpError
from ninja.security import django_auth

from grognard.engine.errors import GrognardError
from grognard.engine.match import Match
from grognard.host import shelves, tables
from grognard.host.models import Table
from grognard.kit.scene import Keepsake
from grognard.kit.table_game import scene_of
from grognard.web import sitting
from grognard.web.access import own_table

MOST_FRAMES = 60

# The cookie-based authenticator is what makes ninja check the CSRF token.
api = NinjaAPI(title="Grognard", version="1", auth=django_auth, docs_url=None, urls_namespace="api")


class Seen(Schema):
    """Whose eyes the client has, and the last version that it has seen."""

    seat: str | None = None
    version: Annotated[int, Field(ge=0)]


class Order(Seen):
    action: str


class Handover(Seen):
    to_bot: bool


class Named(Seen):
    name: str


@api.exception_handler(GrognardError)
def refuse(request: HttpRequest, error: GrognardError) -> HttpResponse:
    status = 409 if isinstance(error, tables.Stale) else 422
    return JsonResponse({"detail": str(error)}, status=status)


def _open(request: HttpRequest, table_id: str, seat: str | None) -> tuple[Table, Match]:
    table = own_table(request, table_id)
    match = tables.open_match(table)
    if seat is not None and seat not in sitting.own_seats(table, match):
        raise HttpError(403, "That seat is not yours.")
    return table, match


def _acting_seat(match: Match, seen: Seen) -> str:
    if seen.seat is None:
        raise HttpError(403, "A spectator cannot do that.")
    if seen.version != match.version(seen.seat):
        raise tables.Stale
    return seen.seat


def _change(
    request: HttpRequest, table_id: str, seen: Seen, change: Callable[[Match, str], object]
) -> JsonResponse:
    """Do something for a seat, store it, and answer with how things now stand."""
    table, match = _open(request, table_id, seen.seat)
    change(match, _acting_seat(match, seen))
    tables.store(table, match)
    return JsonResponse(sitting.sitting(table, match, seen.seat, seen.version))


@api.get("/tables/{table_id}/sitting")
def look(
    request: HttpRequest, table_id: str, seat: str | None = None, since: int = 0
) -> HttpResponse:
    table, match = _open(request, table_id, seat)
    tag = f'"{match.version(seat)}/{"+".join(match.to_move)}"'
    if request.headers.get("If-None-Match") == tag:
        return HttpResponseNotModified(headers={"ETag": tag})
    answer = sitting.sitting(table, match, seat, max(0, since))
    return JsonResponse(answer, headers={"ETag": tag, "Cache-Control": "no-store"})


@api.get("/tables/{table_id}/chart")
def chart(request: HttpRequest, table_id: str, seat: str | None = None) -> HttpResponse:
    return JsonResponse(sitting.chart(_open(request, table_id, seat)[1], seat))


@api.get("/tables/{table_id}/frames")
def frames(
    request: HttpRequest, table_id: str, first: int, last: int, seat: str | None = None
) -> HttpResponse:
    if not 0 <= first <= last < first + MOST_FRAMES:
        raise HttpError(422, f"Ask for 1 to {MOST_FRAMES} frames, numbered from 0.")
    return JsonResponse(sitting.past_frames(_open(request, table_id, seat)[1], seat, first, last))


@api.post("/tables/{table_id}/preview")
def preview(request: HttpRequest, table_id: str, order: Order) -> HttpResponse:
    match = _open(request, table_id, order.seat)[1]
    return JsonResponse(match.preview(order.seat or "", order.action))


@api.post("/tables/{table_id}/hint")
def hint(request: HttpRequest, table_id: str, seen: Seen) -> HttpResponse:
    """What the game's stand-in would do next, why, and what it would cost or risk."""
    match = _open(request, table_id, seen.seat)[1]
    seat = _acting_seat(match, seen)
    advice = match.hint(seat)
    return JsonResponse({**advice, "preview": match.preview(seat, advice["action"])})


@api.post("/tables/{table_id}/actions")
def act(request: HttpRequest, table_id: str, order: Order) -> HttpResponse:
    return _change(request, table_id, order, lambda match, seat: match.play(seat, order.action))


@api.post("/tables/{table_id}/undo")
def undo(request: HttpRequest, table_id: str, seen: Seen) -> HttpResponse:
    return _change(request, table_id, seen, Match.undo)


@api.post("/tables/{table_id}/resign")
def resign(request: HttpRequest, table_id: str, seen: Seen) -> HttpResponse:
    return _change(request, table_id, seen, Match.resign)


@api.post("/tables/{table_id}/delegate")
def delegate(request: HttpRequest, table_id: str, seen: Seen) -> HttpResponse:
    """Have the game's stand-in play the rest of this phase."""
    return _change(request, table_id, seen, Match.delegate)


@api.post("/tables/{table_id}/handover")
def hand_over(request: HttpRequest, table_id: str, order: Handover) -> HttpResponse:
    """Give the seat to the game's stand-in for the rest of the game, or take it back."""

    def change(match: Match, seat: str) -> None:
        match.hand_over(seat, match.game.stand_in if order.to_bot else None)

    return _change(request, table_id, order, change)


@api.post("/tables/{table_id}/advance")
def advance(request: HttpRequest, table_id: str, seen: Seen) -> HttpResponse:
    """One turn of the bots. It is a request of its own so that no person's move waits on it."""
    table, match = _open(request, table_id, seen.seat)
    match.advance(one_turn=True)
    tables.store(table, match)
    return JsonResponse(sitting.sitting(table, match, seen.seat, seen.version))


def _keepsake(match: Match, seat: str | None) -> Keepsake:
    if keepsake := scene_of(match, seat).keepsake:
        return keepsake
    raise GrognardError("There is nothing to keep just now.")


@api.post("/tables/{table_id}/keep")
def keep(request: HttpRequest, table_id: str, named: Named) -> HttpResponse:
    table, match = _open(request, table_id, named.seat)
    keepsake = _keepsake(match, named.seat)
    if not keepsake.action:
        raise GrognardError(f"There is no {keepsake.noun} to keep yet.")
    shelves.keep(table.owner, table.game, keepsake.kind, named.name, keepsake.action)
    return JsonResponse(sitting.sitting(table, match, named.seat, named.version))


@api.post("/tables/{table_id}/discard")
def discard(request: HttpRequest, table_id: str, named: Named) -> HttpResponse:
    table, match = _open(request, table_id, named.seat)
    shelves.discard(table.owner, table.game, _keepsake(match, named.seat).kind, named.name)
    return JsonResponse(sitting.sitting(table, match, named.seat, named.version))
