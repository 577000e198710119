"""A seat's report, as a page and as text."""

import re

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import urlencode
from django.utils.safestring import mark_safe
from django.views.decorators.http import require_GET

from grognard.host import reports
from grognard.host.hosted import Hosted, open_table
from grognard.host.models import Seat
from grognard.kit import scene_text, svg
from grognard.web.access import user_of, visible_table
from grognard.web.errors import explaining

_MAP_MARGIN = 160


@require_GET
@explaining
def page(request: HttpRequest, table_id: str) -> HttpResponse:
    hosted, seat, since = _asked(request, table_id)
    own = {"seat": seat.name} if seat else {}
    if since is None:  # into the address, so that a reload does not count as a second look
        query = urlencode({**own, "since": str(seat.seen if seat else 0)})
        return redirect(f"{request.path}?{query}")
    report = reports.report(hosted, seat, since)
    scene = report.scene
    box = svg.focus_box(scene, _MAP_MARGIN) if scene.chart.cell_shape else scene.chart.box
    picture = svg.picture(scene, box=box, standalone=False, fills=False)
    context = {
        "table": hosted.table,
        "report": report,
        "map": mark_safe(picture),
        "position": scene_text.describe(scene),
        "since": since,
        "seat": seat,
        "own": hosted.seats_of(user_of(request)),
        "query": urlencode(own),
    }
    return render(request, "grognard/tables/report.html", context)


@require_GET
@explaining
def text(request: HttpRequest, table_id: str) -> HttpResponse:
    report = reports.report(*_asked(request, table_id))
    return HttpResponse(report.as_text(), content_type="text/plain; charset=utf-8")


def _asked(request: HttpRequest, table_id: str) -> tuple[Hosted, Seat | None, int | None]:
    hosted, user = open_table(visible_table(request, table_id)), user_of(request)
    name = request.GET.get("seat") or next(iter(hosted.seats_of(user)), None)
    since = request.GET.get("since", "")
    return (
        hosted,
        hosted.own_seat(user, name) if name else None,
        int(since) if re.fullmatch("[0-9]{1,9}", since) else None,
    )
