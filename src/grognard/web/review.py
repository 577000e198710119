"""The review of a finished game."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path
from django.utils.safestring import mark_safe
from django.views.decorators.http import require_GET

from grognard.engine.codec import Json
from grognard.engine.errors import GrognardError
from grognard.host.hosted import open_table
from grognard.kit.chances_chart import chart
from grognard.kit.hindsight import look_back
from grognard.kit.words import percent
from grognard.web.access import user_of, visible_table
from grognard.web.errors import error_page
from grognard.web.sitting import seat_to_show

_WIDTHS = {"broad": 900, "narrow": 360}


@require_GET
def review(request: HttpRequest, table_id: str) -> HttpResponse:
    table = visible_table(request, table_id)
    try:
        hosted = open_table(table)
        match = hosted.match
        seat = seat_to_show(hosted, user_of(request), None)
        hindsight = look_back(match, seat)
    except GrognardError as error:
        return error_page(request, 409, "This game cannot be reviewed", str(error))
    seats, moments = match.seats, hindsight.moments
    charts = (chart(hindsight, seats, width, style) for style, width in _WIDTHS.items() if moments)
    context = {
        "table": table,
        "outcome": match.outcome,
        "seats": seats,
        "chart": mark_safe("".join(charts)),
        "figures": [(m.turn, [percent(m.chances[seat]) for seat in seats]) for m in moments],
        "turning_points": [(seats.index(point.seat), point) for point in hindsight.turning_points],
        "losses": {} if moments else _losses(match.log(seat)),
        "dice": [
            (side, seat, fortunes)
            for side, seat in enumerate(seats)
            if (fortunes := [each for each in hindsight.fortunes if each.seat == seat])
        ],
    }
    return render(request, "grognard/review.html", context)


def _losses(log: list[dict[str, Json]]) -> dict[str, list[tuple[int, str]]]:
    """By turn, each kill with its step. They tell the story of a game that has no chart."""
    losses: dict[str, list[tuple[int, str]]] = {}
    for entry in log:
        for event in entry["events"]:
            if event.get("effect") == "kill":
                losses.setdefault(entry["turn"], []).append((entry["version"], event["text"]))
    return losses


urlpatterns = [path("tables/<slug:table_id>/review/", review, name="review")]
