"""The time chart's page, for a referee in the middle of a game. Every click is kept at once."""

from collections.abc import Callable
from typing import Any

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.utils.safestring import mark_safe
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from grognard.engine.errors import GrognardError
from grognard.host.shelves import LONGEST_NAME
from grognard.web.workshop.keeping import Keeping, attachment
from grognard.web.workshop.time_chart_form import ChartForm
from grognard.workshop.time_chart import TimeChart, layout, picture, view
from grognard.workshop.time_chart.durations import in_words
from grognard.workshop.time_chart.files import LARGEST_CHART, from_text, to_text
from grognard.workshop.time_chart.wanderers import TURN

CHARTS = Keeping(
    shelf="workshop:charts",
    route="time-chart",
    noun="time chart",
    suffix=".toml",
    largest=LARGEST_CHART,
    vet=lambda text, source: to_text(from_text(text, source)),
)
_ROWS, _MOST_LOGGED, _MOST_COMING = 5, 30, 4
_DEEDS: dict[str, Callable[[TimeChart, QueryDict], object]] = {
    "round": lambda chart, _: chart.tick(),
    "turn": lambda chart, _: chart.tick("1 turn"),
    "next": lambda chart, _: chart.next_event(),
    "resume": lambda chart, _: chart.resume(),
    "undo": lambda chart, _: chart.undo(),
    "tick": lambda chart, form: chart.tick(form.get("run", ""), away="away" in form),
    "begin": lambda chart, form: chart.begin(
        form.get("effect", ""), form.get("lasts", ""), secret="secret" in form
    ),
    "end": lambda chart, form: chart.end(form.get("effect", "")),
    "clear": lambda chart, form: chart.clear(form.get("room", "")),
}


@never_cache  # or the Back button would show an earlier time
@require_http_methods(["GET", "POST"])
def time_chart(request: HttpRequest) -> HttpResponse:
    if name := request.GET.get("name"):
        try:
            return _open(request, name)
        except GrognardError as error:
            return _shelf(request, ChartForm(), str(error), 404)
    form = (
        ChartForm(request.POST, request.FILES) if request.POST.get("do") == "new" else ChartForm()
    )
    try:
        if request.method == "POST" and (answer := CHARTS.obey(request)):
            return answer
        if form.is_valid():
            return kept_and_opened(request, form.chart())
    except GrognardError as error:
        return _shelf(request, form, str(error), 422)
    return _shelf(request, form, "", 422 if form.is_bound else 200)


def kept_and_opened(request: HttpRequest, chart: TimeChart) -> HttpResponse:
    return redirect(CHARTS.address(CHARTS.add(request, chart.title[:LONGEST_NAME], to_text(chart))))


def _shelf(request: HttpRequest, form: ChartForm, error: str, status: int) -> HttpResponse:
    context = {"form": form, "error": error, "kept": CHARTS.listing(request)}
    return render(request, "grognard/workshop/time_charts.html", context, status=status)


def _open(request: HttpRequest, name: str) -> HttpResponse:
    context: dict[str, Any] = {"name": name, "address": CHARTS.address(name)}
    is_live = "X-Live" in request.headers
    if request.method == "POST":
        try:
            CHARTS.change(request, name, lambda text: _changed(text, name, request.POST))
        except GrognardError as error:
            context |= {"error": str(error), "typed": request.POST}
        else:
            if not is_live:
                return redirect(context["address"])
    chart = from_text(CHARTS.text(request, name), name)
    players = "players" in request.GET
    if "svg" in request.GET:
        return attachment(picture.svg(chart, players=players), name, ".svg", "image/svg+xml")
    if "sheets" in request.GET:
        return _sheets(request, chart, players, context)
    context |= _shown(chart, players)
    # A slip of the referee's is no fault worth logging.
    status = 422 if "error" in context and not is_live else 200
    return render(request, "grognard/workshop/time_chart.html", context, status=status)


def _changed(text: str, name: str, form: QueryDict) -> str:
    if (deed := _DEEDS.get(form.get("do", ""))) is None:
        raise GrognardError("Press one of the chart's buttons.")
    chart = from_text(text, name)
    deed(chart, form)
    return to_text(chart)


def _shown(chart: TimeChart, players: bool) -> dict[str, Any]:
    seen = view(chart, players=players)
    seconds = seen.box_seconds
    shown = {
        "seen": seen,
        "box": in_words(seconds, short=True),
        "has_turns": seconds < TURN,
        "rows": layout.rows(seen, seen.now, _ROWS),
        "log": seen.past[::-1][:_MOST_LOGGED],
    }
    if players:
        return shown
    lairs: dict[int, list[str]] = {}
    for lair in chart.wandering.living:
        lairs.setdefault(lair.room, []).append(lair.plural)
    lairs.pop(0, None)
    effects = [mark for mark in (*seen.running, *seen.past) if mark.length and not mark.secret]
    return shown | {
        "left": in_words(seen.left * seconds, short=True),
        "last_step": chart.steps[-1].did if chart.steps else "",
        "coming": seen.coming[:_MOST_COMING],
        "is_haunted": chart.wandering.is_active,
        "lairs": list(lairs.items()),
        "seed": chart.wandering.seed,
        "names": sorted({mark.name for mark in effects}),
        "lengths": ["3 rounds", "1 minute", "1 turn", "3 turns", "1 hour", "8 hours"],
    }


def _sheets(
    request: HttpRequest, chart: TimeChart, players: bool, context: dict[str, Any]
) -> HttpResponse:
    """Enough for an evening: four hours of the game's time, on four sheets at most."""
    seconds, first = chart.clock.box_seconds, picture.current_sheet(chart)
    last = (chart.clock.now + chart.clock.boxes("4 hours") - 1) // layout.boxes_a_sheet(seconds) + 1
    numbers = range(first, last + 1)[:4]
    sheets = [mark_safe(picture.svg(chart, players=players, sheet=each)) for each in numbers]
    context |= {"sheets": sheets, "players": players}
    return render(request, "grognard/workshop/time_chart_sheets.html", context)
