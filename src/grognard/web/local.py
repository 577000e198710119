"""Middleware for local play, where whoever ran the command is the only user."""

from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponse

from grognard.host.users import local_user
from grognard.web.door import Handler  # which also has every request read as UTF-8


def refuse_other_sites(respond: Handler) -> Handler:
    """Another site's page may link here, and do nothing else. That goes for other ports too."""

    def middleware(request: HttpRequest) -> HttpResponse:
        try:
            request.get_host()
        except DisallowedHost:
            return _refusal("Grognard answers only to 127.0.0.1 and localhost.", 400)
        foreign = request.headers.get("Sec-Fetch-Site") in ("cross-site", "same-site")
        is_link = request.method == "GET" and request.headers.get("Sec-Fetch-Dest") == "document"
        if foreign and not is_link:
            return _refusal("Grognard takes no requests from other sites' pages.", 403)
        return respond(request)

    return middleware


def seat_local_user(respond: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        request.user = local_user()
        return respond(request)

    return middleware


def _refusal(text: str, status: int) -> HttpResponse:
    return HttpResponse(text, status=status, content_type="text/plain; charset=utf-8")
