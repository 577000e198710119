"""A table's own page: who sits where, on what terms, and what the players can agree."""

from typing import Any, get_args

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_GET, require_http_methods

from grognard.engine.errors import GrognardError
from grognard.host import lobby, moderating, seating, tables, votes
from grognard.host.config import the_club
from grognard.host.hosted import Hosted, open_table
from grognard.host.models import Table
from grognard.web import access, rulebook
from grognard.web.errors import explaining, status_of
from grognard.web.tables import wording


@require_GET
def invitation(request: HttpRequest, table_id: str, key: str) -> HttpResponse:
    table = get_object_or_404(Table, pk=access.table_key(table_id))
    if not seating.is_invitation(table, key):
        raise Http404
    access.remember_invitation(request, table)
    return redirect("seats", table_id)


@require_http_methods(["GET", "POST"])
@explaining
def seats(request: HttpRequest, table_id: str) -> HttpResponse:
    table, error, status = access.known_table(request, table_id), "", 200
    if request.method == "POST":
        try:
            return _obey(request, table)
        except GrognardError as refusal:
            error, status = str(refusal), status_of(refusal)
    context = {**_context(request, open_table(table)), "error": error, "typed": request.POST}
    return render(request, "grognard/tables/seats.html", context, status=status)


def _obey(request: HttpRequest, table: Table) -> HttpResponse:
    user, given = access.user_of(request), request.POST
    if "join" in given:
        key, phrase = access.invitation_key(request, table), given.get("phrase", "").strip()
        hosted, _ = seating.join(table.pk, user, given["join"] or None, key=key, phrase=phrase)
        if hosted.table.stage == Table.Stage.PLAYING:
            return redirect("table", table.pk)
    elif "decline" in given:
        seating.decline(table.pk, user)
        return redirect("home")
    elif "resign" in given:
        if seating.resign(table.pk, user, given["resign"]).seats_of(user) == []:
            return redirect("home")
    elif "rematch" in given:
        return redirect("seats", tables.rematch(table.pk, user).pk)
    elif "chair" in given:
        moderating.take_the_chair(table.pk, user, given.get("reason", ""))
        return redirect("desk", table.pk)
    for motion in get_args(votes.Motion):
        if motion in given:
            votes.vote(table.pk, user, given.get("seat"), motion, agree=given[motion] == "yes")
    return redirect("seats", table.pk)


def _context(request: HttpRequest, hosted: Hosted) -> dict[str, Any]:
    table, match, user = hosted.table, hosted.match, access.user_of(request)
    own, is_listed = hosted.seats_of(user), access.is_listed(request, table)
    summary = lobby.summarise(table, user)
    may_join = not table.house_rules.private or access.may_know(request, table)
    can_take = [seat.name for seat in seating.seats_for(hosted, user) if may_join]
    is_gathering = table.stage == Table.Stage.GATHERING
    link = f"{the_club().url}{table.get_absolute_url()}invitation/{table.invitation_key}/"
    scenario = match.game.scenarios.get(match.terms.scenario)
    return {
        "table": table,
        "summary": summary,
        "about": scenario.summary if scenario else "",
        "rows": [(place, _doing(hosted, place.seat)) for place in summary.places],
        "own": own,
        "can_take": can_take,
        "to_be_dealt": is_gathering and table.house_rules.random_seats,
        "takes_phrase": bool(can_take) and match.game.has_dice and not match.journal.tally.rolls,
        "is_invited": any(seat.invited_id == user.pk for seat in hosted.open_seats),
        "link": link if is_listed and not table.is_over else "",
        "has_room": any(seat.invited_id is None for seat in hosted.open_seats),
        "voter": next((seat for seat in own if seat in hosted.surviving_people), None),
        "proposals": votes.proposals(hosted, own),
        "house_rules": wording.house_rules(table.house_rules, match.game),
        "rulings": rulebook.rulings(match.game),
        "options": wording.options(match),
        "can_watch": access.may_watch(request, table),
        "can_delete": tables.can_delete(hosted, user),
        "can_take_the_chair": moderating.can_take_the_chair(hosted, user),
    }


def _doing(hosted: Hosted, name: str) -> str:
    match, seat = hosted.match, hosted.seats[name]
    if match.outcome:
        return "Won" if name in match.outcome.winners and not match.outcome.drawn else ""
    if name not in hosted.survivors:
        return "Out"
    if name in match.bots and not seat.bot:
        return "A bot stands in"
    if name in hosted.table.waiting_for:
        return "Overdue" if hosted.table.in_grace else "To move"
    return "Ready" if name in match.standing.ready and not seat.bot else ""
