"""The pages."""

from functools import cache

from csp.constants import UNSAFE_INLINE
from csp.decorators import csp_update
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.text import slugify
from django.views.decorators.cache import cache_control, never_cache
from django.views.decorators.http import require_GET, require_http_methods, require_POST

from grognard.engine.errors import GrognardError
from grognard.engine.game import Scenario
from grognard.engine.opening import new_match
from grognard.engine.record import LARGEST_RECORD
from grognard.host import lobby, press, tables
from grognard.host.config import club
from grognard.host.hosted import open_table
from grognard.host.models import Table
from grognard.kit import svg
from grognard.kit.table_game import TableGame, scene_of
from grognard.web import rulebook
from grognard.web.access import (
    known_table,
    may_watch,
    page_number,
    record_text,
    table_game,
    table_games,
    user_of,
    visible_table,
)
from grognard.web.errors import explaining
from grognard.web.forms import NewGameForm
from grognard.web.scenarios import chosen_scenario, is_opening
from grognard.web.tables import wording
from grognard.web.tables.forms import NewTableForm
from grognard.workshop.judge import judges

_COVER_MARGIN = 190


@require_GET
@never_cache
def home(request: HttpRequest) -> HttpResponse:
    return _home(request)


def _home(request: HttpRequest, import_error: str = "") -> HttpResponse:
    user = user_of(request)
    context = {
        "games": table_games().values(),
        "in_progress": lobby.my_games(user),
        "finished": lobby.my_finished_games(user, page_number(request.GET.get("finished"))),
        "unread_press": press.unread(user) if club() else {},
        "import_error": import_error,
    }
    return render(request, "grognard/home.html", context, status=422 if import_error else 200)


@require_GET
@cache_control(max_age=3600)
@csp_update({"style-src": [UNSAFE_INLINE]})  # type: ignore[arg-type]
def cover(request: HttpRequest, name: str) -> HttpResponse:
    """A picture, which must carry its own styles."""
    return HttpResponse(_cover(table_game(name)), content_type="image/svg+xml")


@cache
def _cover(game: TableGame) -> str:
    scene = game.cover() or scene_of(new_match(game.name, seed=0), None)
    return svg.picture(scene, box=svg.focus_box(scene, _COVER_MARGIN))


@require_http_methods(["GET", "POST"])
@explaining
def new_game(request: HttpRequest, name: str) -> HttpResponse:
    game, user = table_game(name), user_of(request)
    chosen = chosen_scenario(request, game)
    scenario = chosen.scenario
    context = {"game": game, "chosen": chosen, "rulings": rulebook.rulings(game)}
    if chosen.error:
        return render(request, "grognard/new.html", context, status=422)
    if "as-it-comes" in request.POST:
        return redirect("table", tables.start(user, name, scenario, {}, scenario.opponents).pk)
    kind = NewTableForm if club() else NewGameForm
    form = kind(game, scenario, None if is_opening(request) else request.POST)
    if form.is_valid():
        try:
            started = form.start(user)
        except GrognardError as error:
            form.add_error(None, str(error))
        else:
            is_gathering = started.stage == Table.Stage.GATHERING
            return redirect("seats" if is_gathering else "table", started.pk)
    context["form"] = form
    return render(request, "grognard/new.html", context, status=422 if form.is_bound else 200)


@login_not_required
@require_GET
def rules(request: HttpRequest, name: str) -> HttpResponse:
    game = table_game(name)
    body, sections = rulebook.rendered(game.rules_page())
    return render(
        request, "grognard/rules.html", {"game": game, "body": body, "sections": sections}
    )


@require_GET
@never_cache
@explaining
def table(request: HttpRequest, table_id: str) -> HttpResponse:
    stored = known_table(request, table_id)
    hosted = open_table(stored)
    is_seated = bool(hosted.seats_of(user_of(request)))
    is_gathering = stored.stage == Table.Stage.GATHERING
    if not (is_seated or (may_watch(request, stored) and not is_gathering)):
        return redirect("seats", table_id)
    match = hosted.match
    context = {
        "table": stored,
        "brief": match.game.scenarios.get(match.terms.scenario, match.game).summary,
        "commitment": match.commitment,
        "is_seated": is_seated,
        "options": wording.options(match),
        "is_simultaneous": hosted.is_simultaneous,
        "example": match.game.example_action,
        "has_sandbox": judges(stored.game),
        "has_many_seats": len(match.seats) > 2,
    }
    return render(request, "grognard/table.html", context)


@require_POST
@explaining
def play_again(request: HttpRequest, table_id: str) -> HttpResponse:
    """The seats are as they began, so one that was handed to a bot is the player's again."""
    hosted = open_table(visible_table(request, table_id))
    terms = hosted.match.terms
    scenario = Scenario(terms.scenario, terms.scenario, "", terms.scenario_data)
    bots = {name: seat.bot for name, seat in hosted.seats.items() if seat.bot}
    again = tables.start(user_of(request), terms.game, scenario, terms.options, bots)
    return redirect("table", again.pk)


@require_GET
@never_cache
@explaining
def export_record(request: HttpRequest, table_id: str) -> HttpResponse:
    stored = visible_table(request, table_id)
    disposition = f'attachment; filename="{slugify(stored.game)}-{stored.id}.json"'
    return HttpResponse(
        record_text(open_table(stored)),
        content_type="application/json",
        headers={"Content-Disposition": disposition},
    )


@require_POST
def import_record(request: HttpRequest) -> HttpResponse:
    upload = request.FILES.get("record")
    if upload is None:
        return _home(request, "Choose a record to import.")
    try:
        content = upload.read(LARGEST_RECORD + 1)
        stored = tables.import_record(user_of(request), upload.name or "The file", content)
    except GrognardError as error:
        return _home(request, str(error))
    return redirect("table", stored.pk)


@require_http_methods(["GET", "POST"])
@explaining
def delete_table(request: HttpRequest, table_id: str) -> HttpResponse:
    stored = known_table(request, table_id)
    if request.method == "GET":
        return render(request, "grognard/delete.html", {"table": stored})
    tables.delete(stored.pk, user_of(request))
    return redirect("home")
