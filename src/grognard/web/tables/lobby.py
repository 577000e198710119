"""The lobby: tables with a seat to take, and games to watch."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_GET

from grognard.host.lobby import in_the_lobby
from grognard.host.models import Table
from grognard.web.access import page_number, table_games, user_of


@require_GET
def lobby(request: HttpRequest) -> HttpResponse:
    context = {
        kind.value: in_the_lobby(kind, user_of(request), page_number(request.GET.get(kind.value)))
        for kind in (Table.Lobby.OPEN, Table.Lobby.WATCH)
    }
    games = table_games().values()
    return render(request, "grognard/tables/lobby.html", {**context, "games": games})
