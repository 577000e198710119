"""How django-axes counts wrong passwords, and what a locked-out member is told."""

import copy
import math
from ipaddress import IPv6Address
from typing import Any

from axes.handlers.database import AxesDatabaseHandler
from axes.models import AccessAttempt
from django.db.models import Min
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.utils import timezone

from grognard.host import members
from grognard.web.accounts.settings import LOCK_OUT, MOST_FAILURES
from grognard.web.door import parse_address

Credentials = dict[str, Any]


class Handler(AxesDatabaseHandler):
    def user_login_failed(
        self, sender: Any, credentials: Credentials, request: Any = None, **kwargs: Any
    ) -> None:
        """Axes would keep the form and the headers, with any password that it does not know of."""
        bare = copy.copy(request)
        bare.GET = bare.POST = QueryDict()
        bare.axes_user_agent = bare.axes_http_accept = ""
        super().user_login_failed(sender, credentials, bare, **kwargs)
        request.axes_locked_out, request.axes_credentials = bare.axes_locked_out, credentials


def name(request: HttpRequest, credentials: Credentials) -> str:
    return members.lock_name(credentials["username"])


def address(request: HttpRequest) -> str:
    """One IPv6 subscriber has a whole /64 to choose from."""
    found = parse_address(request.META.get("REMOTE_ADDR", ""))
    if isinstance(found, IPv6Address):
        found = IPv6Address(int(found) >> 64 << 64)
    return str(found or "0.0.0.0")  # a Unix socket has none


def page(request: HttpRequest, refusal: HttpResponse, credentials: Credentials) -> HttpResponse:
    now = timezone.now()
    failures = AccessAttempt.objects.filter(
        username=name(request, credentials), ip_address=address(request)
    )
    left = (failures.aggregate(at=Min("attempt_time"))["at"] or now) + LOCK_OUT - now
    seconds = max(1, math.ceil(left.total_seconds()))
    context = {
        "failures": MOST_FAILURES,
        "minutes": math.ceil(seconds / 60),
        "again": request.get_full_path(),
    }
    response = render(request, "grognard/accounts/locked.html", context, status=429)
    response["Retry-After"] = seconds
    return response
