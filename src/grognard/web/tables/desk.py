"""The moderator's desk."""

import re
from itertools import islice
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.safestring import mark_safe
from django.views.decorators.http import require_http_methods

from grognard.engine.errors import GrognardError
from grognard.host import lobby, moderating, reports
from grognard.host.hosted import Hosted, Stale, open_table
from grognard.kit import svg
from grognard.kit.table_game import scene_of
from grognard.web.access import known_table, user_of
from grognard.web.errors import explaining
from grognard.web.tables.acts import ACTS


@require_http_methods(["GET", "POST"])
@explaining
def desk(request: HttpRequest, table_id: str) -> HttpResponse:
    table, user = known_table(request, table_id), user_of(request)
    moderating.check_moderates(table, user)
    hosted, asked = open_table(table), request.POST.get("act")
    acts = [kind(hosted, request.POST if kind.name == asked else None) for kind in ACTS]
    for act in (each for each in acts if each.is_valid()):
        try:
            with moderating.in_the_chair(table_id, user, act.cleaned_data["reason"]) as chair:
                _check_moment(chair.hosted, request.POST.get("moment", ""))
                act.perform(chair)
        except GrognardError as error:
            act.add_error(None, str(error))
        else:
            messages.success(request, "Done, and announced to the table.")
            return redirect("desk", table_id)
    places = lobby.summarise(table, user).places
    context = {
        "table": table,
        "moment": _moment(hosted),
        "opened": asked or "release",
        "standing": reports.standing(hosted),
        "rows": [(place, *_orders(hosted, place.seat)) for place in places],
        "acts": [act for act in acts if act.is_bound or (act.applies() and not table.is_over)],
        **_held(hosted),
    }
    return render(request, "grognard/tables/desk.html", context, status=422 if asked else 200)


def _moment(hosted: Hosted) -> str:
    return f"{hosted.table.call}/{hosted.table.step_count}"


def _check_moment(hosted: Hosted, moment: str) -> None:
    """A form acts once, and on the turn that it was meant for. Players may move meanwhile."""
    drawn = re.fullmatch("([0-9]{1,9})/([0-9]{1,9})", moment)
    if not drawn or int(drawn[1]) != hosted.table.call:
        raise Stale("The table has moved on since this page was drawn. Look again.")
    steps = hosted.match.journal.backwards(patched=False)
    since = islice(steps, max(0, hosted.table.step_count - int(drawn[2])))
    if ruling := next((step for step in since if step.kind == "ruling"), None):
        raise Stale(
            f"Since this page was drawn, the table has been told: “{ruling.reason}” "
            "Send the form again if you still mean it."
        )


def _orders(hosted: Hosted, name: str) -> tuple[str, int, list[str]]:
    match, seat = hosted.match, hosted.seats[name]
    draft = match.draft(name)
    if name in match.standing.ready:
        state = "Ready"
    elif name in match.to_move:
        state = "Has begun" if draft or seat.moved == hosted.table.call else "Has not ordered"
    else:
        state = ""
    return state, seat.misses, draft


def _held(hosted: Hosted) -> dict[str, Any]:
    after = moderating.held_results(hosted.match)
    if after is None:
        return {}
    entries = after.log(None, hosted.match.version(None))
    for entry in entries:
        entry["events"] = [event for event in entry["events"] if event["kind"] != "release"]
    return {
        "results": reports.by_turn(after, entries),
        "map": mark_safe(svg.picture(scene_of(after, None), standalone=False, fills=False)),
    }
