"""Finding what a request is allowed to have."""

from django.contrib.auth.models import User
from django.http import Http404, HttpRequest
from django.shortcuts import get_object_or_404

from grognard.engine.registry import find_game, game_names
from grognard.host.models import Table
from grognard.kit.table_game import TableGame


def user_of(request: HttpRequest) -> User:
    assert isinstance(request.user, User)
    return request.user


def own_table(request: HttpRequest, table_id: str) -> Table:
    return get_object_or_404(Table, pk=table_id, owner=user_of(request))


def table_games() -> dict[str, TableGame]:
    games = {name: find_game(name) for name in game_names()}
    return {name: game for name, game in games.items() if isinstance(game, TableGame)}


def table_game(name: str) -> TableGame:
    if game := table_games().get(name):
        return game
    raise Http404
