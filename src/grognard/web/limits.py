"""Limits on requests' size, time and rate. They are kept in memory, and ask no database."""

import hashlib
import math
import threading
import time
from collections import OrderedDict
from collections.abc import Hashable
from typing import Any

from django.conf import settings
from django.contrib.auth import SESSION_KEY
from django.http import HttpRequest, HttpResponse

from grognard.engine.scenario_file import LARGEST_SCENARIO
from grognard.host.environment import Rates
from grognard.web.door import Handler, is_for_program, parse_address, refusal
from grognard.web.errors import error_page
from grognard.workshop.balance.time_limit import OutOfTime, time_limit

LARGEST_BODY = 4 * LARGEST_SCENARIO  # a form may spell each byte of a scenario as three
MOST_REMEMBERED = 20_000
LONGEST_WORK = 60  # seconds
_TAKING_FILES = ("/workshop/", "/games/")


def limit_size(respond: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        try:
            size = int(request.META.get("CONTENT_LENGTH") or 0)
        except ValueError:
            return refusal(request, 400, "Content-Length must be a number.")
        if size > LARGEST_BODY:
            return refusal(request, 413, f"A request may hold at most {LARGEST_BODY // 1024} KiB.")
        return respond(request)

    return middleware


def limit_time(respond: Handler) -> Handler:
    """Each reader has its limits, but a file within all of them can still ask for much."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if not request.path_info.startswith(_TAKING_FILES):
            return respond(request)
        try:
            with time_limit(LONGEST_WORK):
                return respond(request)
        except OutOfTime:
            text = (
                f"A page works for {LONGEST_WORK} seconds at most. Go back and ask for less, "
                "or use the command line, which has no such limit."
            )
            return error_page(request, 422, "That takes too long", text)

    return middleware


class Allowance:
    """So many requests a minute for each caller, who may make them all at once."""

    def __init__(self, a_minute: int) -> None:
        self._cost = 60 / a_minute if a_minute else 0
        self._whole_again: OrderedDict[Hashable, float] = OrderedDict()
        self._lock = threading.Lock()

    def spend(self, caller: Hashable) -> int:
        """Nought, or else the seconds that he must wait."""
        with self._lock:
            now = time.monotonic()
            owed = max(self._whole_again.get(caller, now) - now, 0) + self._cost
            if (wait := round(owed - 60, 6)) > 0:
                return math.ceil(wait)
            _remember(self._whole_again, caller, now + owed)
            return 0

    def refund(self, caller: Hashable) -> None:
        with self._lock:
            if caller in self._whole_again:
                self._whole_again[caller] -= self._cost


class RateLimit:
    """A token or a cookie counts against its address until the site has once accepted it."""

    def __init__(self, respond: Handler) -> None:
        rates: Rates = getattr(settings, "RATES", Rates())
        self._respond = respond
        self._sign_ins = Allowance(rates.sign_in)
        self._strangers = Allowance(rates.stranger)
        self._members = Allowance(rates.member)
        self._accepted: OrderedDict[Hashable, str] = OrderedDict()
        self._lock = threading.Lock()

    def __call__(self, request: HttpRequest) -> HttpResponse:
        is_form = request.method not in ("GET", "HEAD", "OPTIONS") and not is_for_program(request)
        if is_form and request.path_info.startswith("/account/"):
            # Being signed in buys no more guesses at passwords.
            wait = self._sign_ins.spend(_network(request))
            return _too_many(request, wait) if wait else self._respond(request)

        credentials = _credentials(request)
        known = self._accepted.get(credentials)
        allowance = self._members if known else self._sign_ins if is_form else self._strangers
        caller = known or _network(request)
        if wait := allowance.spend(caller):
            return _too_many(request, wait)
        response = self._respond(request)
        member = _member(request)
        with self._lock:
            if member:
                _remember(self._accepted, credentials, member)
            elif response.status_code in (302, 401):  # signed out, or revoked
                self._accepted.pop(credentials, None)
        if member and not known:
            allowance.refund(caller)
        return response


def _remember(recent: OrderedDict[Hashable, Any], key: Hashable, value: object) -> None:
    recent[key] = value
    recent.move_to_end(key)
    if len(recent) > MOST_REMEMBERED:
        recent.popitem(last=False)


def _credentials(request: HttpRequest) -> bytes:
    token = request.META.get("HTTP_AUTHORIZATION", "")
    cookie = request.COOKIES.get(settings.SESSION_COOKIE_NAME, "")
    return hashlib.sha256(f"{token}\n{cookie}".encode(errors="replace")).digest()


def _member(request: HttpRequest) -> str | None:
    """Whom the view took the caller for, if it asked."""
    if bearer := getattr(getattr(request, "auth", None), "pk", None):
        return str(bearer)
    session = getattr(request, "session", None)
    if session is None or not session.accessed:
        return None
    came_with_it = session.session_key == request.COOKIES.get(settings.SESSION_COOKIE_NAME)
    return session.get(SESSION_KEY) if came_with_it else None


def _network(request: HttpRequest) -> bytes:
    """One household has all the IPv6 addresses that share their first half."""
    address = parse_address(request.META.get("REMOTE_ADDR", ""))
    return address.packed[:8] if address else b""


def _too_many(request: HttpRequest, wait: int) -> HttpResponse:
    unit = "second" if wait == 1 else "seconds"
    response = refusal(request, 429, f"Too many requests. Try again in {wait} {unit}.")
    response["Retry-After"] = wait
    return response
