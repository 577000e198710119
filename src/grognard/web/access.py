"""Finding what a request is allowed to have."""

import re

from django.contrib.auth.models import User
from django.http import Http404, HttpRequest
from django.shortcuts import get_object_or_404

from grognard.engine.registry import find_game, game_names
from grognard.host import storage
from grognard.host.config import club
from grognard.host.hosted import Forbidden, Hosted, open_table
from grognard.host.models import Listing, Seat, Table
from grognard.kit.table_game import TableGame

_INVITATIONS, _MOST_INVITATIONS = "invited-to", 50


def user_of(request: HttpRequest) -> User:
    assert isinstance(request.user, User)
    return request.user


def table_key(table_id: str) -> str:
    """Only what could be an id goes to the database."""
    if not re.fullmatch("[0-9a-f]{12}", table_id):
        raise Http404
    return table_id


def known_table(request: HttpRequest, table_id: str) -> Table:
    """A table whose seats and house rules the user may see. A private one is 404 to others."""
    table = get_object_or_404(Table, pk=table_key(table_id))
    if table.house_rules.private and not (may_know(request, table) or user_of(request).is_staff):
        raise Http404
    return table


def visible_table(request: HttpRequest, table_id: str) -> Table:
    """A table whose game the user may watch."""
    table = get_object_or_404(Table, pk=table_key(table_id))
    if not may_watch(request, table):
        raise Http404
    return table


def may_know(request: HttpRequest, table: Table) -> bool:
    has_left = table.former_seat(user_of(request).pk) is not None
    return has_left or table.pk in _invitations(request) or is_listed(request, table)


def may_watch(request: HttpRequest, table: Table) -> bool:
    house = table.house_rules
    if house.spectators and (not house.private or table.pk in _invitations(request)):
        return True
    return is_listed(request, table)


def seat_or_spectator(
    request: HttpRequest, table_id: str, name: str | None
) -> tuple[Hosted, Seat | None]:
    """The table through a seat that is the user's own or, with none named, as a spectator."""
    if name is None:
        return open_table(visible_table(request, table_id)), None
    hosted = storage.look(table_key(table_id))
    return hosted, hosted.own_seat(user_of(request), name)


def record_text(hosted: Hosted) -> str:
    if club() and not hosted.table.is_over:
        raise Forbidden("A record holds every secret and the seed, so it is given out at the end.")
    return hosted.match.record().to_text()


def is_listed(request: HttpRequest, table: Table) -> bool:
    return Listing.objects.filter(table=table, user=user_of(request)).exists()


def remember_invitation(request: HttpRequest, table: Table) -> None:
    others = [each for each in _invitations(request) if each != table.pk]
    request.session[_INVITATIONS] = [table.pk, *others][:_MOST_INVITATIONS]


def invitation_key(request: HttpRequest, table: Table) -> str:
    """The table's key, if this browser has followed its link."""
    return table.invitation_key if table.pk in _invitations(request) else ""


def page_number(text: str | None) -> int:
    return int(text) if text and re.fullmatch("[1-9][0-9]{0,5}", text) else 1


def table_games() -> dict[str, TableGame]:
    games = [game for game in map(find_game, game_names()) if isinstance(game, TableGame)]
    return {game.name: game for game in sorted(games, key=lambda game: game.precedence)}


def table_game(name: str) -> TableGame:
    if game := table_games().get(name):
        return game
    raise Http404


def _invitations(request: HttpRequest) -> list[str]:
    return list(getattr(request, "session", {}).get(_INVITATIONS, ()))
