"""Answers for when something has gone wrong."""

from collections.abc import Callable
from functools import wraps
from typing import Concatenate, ParamSpec

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from ninja import NinjaAPI
from ninja.errors import AuthenticationError, ValidationError

from grognard.engine.errors import GrognardError, RecordError
from grognard.host.hosted import Forbidden, Stale
from grognard.host.models import Table

P = ParamSpec("P")
View = Callable[Concatenate[HttpRequest, P], HttpResponse]

_STATUSES = ((Forbidden, 403), (Stale, 409), (RecordError, 409))
_TITLES = {403: "Not for you", 409: "This game cannot be opened", 422: "That cannot be done"}


def status_of(error: GrognardError) -> int:
    return next((status for kind, status in _STATUSES if isinstance(error, kind)), 422)


def explaining(view: View[P]) -> View[P]:
    """For a page: whatever the host refuses is shown with its reason."""

    @wraps(view)
    def explained(request: HttpRequest, /, *args: P.args, **kwargs: P.kwargs) -> HttpResponse:
        try:
            return view(request, *args, **kwargs)
        except Table.DoesNotExist:
            raise Http404 from None
        except GrognardError as error:
            status = status_of(error)
            return error_page(request, status, _TITLES[status], str(error))

    return explained


def explain_refusals(api: NinjaAPI) -> None:
    """For an API: every refusal is `{"detail": TEXT}`."""

    def refusal(detail: str, status: int) -> HttpResponse:
        return JsonResponse({"detail": detail}, status=status)

    @api.exception_handler(GrognardError)
    def refused(request: HttpRequest, error: GrognardError) -> HttpResponse:
        return refusal(str(error), status_of(error))

    @api.exception_handler(Http404)
    @api.exception_handler(Table.DoesNotExist)
    def missing(request: HttpRequest, error: Exception) -> HttpResponse:
        return refusal("There is no such thing, or it is not yours to see.", 404)

    @api.exception_handler(ValidationError)
    def misshapen(request: HttpRequest, error: ValidationError) -> HttpResponse:
        faults = (f"{_field(fault['loc'])}: {fault['msg']}" for fault in error.errors[:5])
        return refusal("; ".join(faults), 422)

    @api.exception_handler(AuthenticationError)
    def unknown(request: HttpRequest, error: AuthenticationError) -> HttpResponse:
        response = refusal("Sign in, or send a token as Authorization: Bearer TOKEN.", 401)
        response.headers["WWW-Authenticate"] = "Bearer"
        return response


def _field(place: tuple[str | int, ...]) -> str:
    """Ninja begins a body's fields with the name of the view's own argument."""
    return ".".join(map(str, place[2:] if place[0] == "body" else place[1:]))[:200] or "body"


def error_page(request: HttpRequest, status: int, title: str, text: str) -> HttpResponse:
    return render(request, "grognard/error.html", {"title": title, "text": text}, status=status)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    if request.path.startswith("/api/"):
        return JsonResponse({"detail": "The API has no such route."}, status=404)
    text = "There is no such page. If it was a game, it may be private, or deleted."
    return error_page(request, 404, "Not found", text)


def forged(request: HttpRequest, reason: str = "") -> HttpResponse:
    text = "That form did not come from this page, or cookies are off. Go back, reload and retry."
    return error_page(request, 403, "Refused", text)


def crashed(request: HttpRequest) -> HttpResponse:
    """Drawn without the request, since it may be the database that has failed."""
    text = "This is a fault in Grognard. Your games are safe, and the server's log has the details."
    page = render_to_string("grognard/error.html", {"title": "Something broke", "text": text})
    return HttpResponse(page, status=500)
