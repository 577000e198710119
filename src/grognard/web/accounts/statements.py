"""A member's account in the ledger, as a page and as CSV."""

import csv
from typing import Any

from django.contrib.auth.models import User
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache

from grognard.host import ledger
from grognard.host.config import the_club
from grognard.web.access import user_of
from grognard.workshop.spreadsheet import inert

_TO_A_PAGE = 50
_COLUMNS = {
    "entered": "time (UTC)",
    "kind": "kind",
    "note": "note",
    "table_id": "table",
    "entered_by__username": "entered by",
    "amount": "amount",
    "balance": "balance",
}


@never_cache
def own_page(request: HttpRequest) -> HttpResponse:
    return render(request, "grognard/accounts/statement.html", context(request, user_of(request)))


@never_cache
def own_csv(request: HttpRequest) -> HttpResponse:
    return as_csv(request, user_of(request))


def context(request: HttpRequest, member: User) -> dict[str, Any]:
    _check_accounting()
    reader = user_of(request)
    pages = Paginator(ledger.statement(member, reader), _TO_A_PAGE)
    return {
        "page": pages.get_page(request.GET.get("page")),
        "balance": ledger.balances([member], reader)[member.pk],
    }


def as_csv(request: HttpRequest, member: User) -> HttpResponse:
    _check_accounting()
    response = HttpResponse("\ufeff", content_type="text/csv; charset=utf-8")  # marked for Excel
    response["Content-Disposition"] = 'attachment; filename="statement.csv"'
    # All text is quoted, for a spreadsheet that splits at semicolons too.
    writer = csv.writer(response, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(_COLUMNS.values())
    entries = ledger.statement(member, user_of(request)).order_by("pk")
    for entered, *rest in entries.values_list(*_COLUMNS):
        writer.writerow([f"{entered:%Y-%m-%d %H:%M:%S}", *map(inert, rest)])
    return response


def _check_accounting() -> None:
    if not the_club().accounting:
        raise Http404
