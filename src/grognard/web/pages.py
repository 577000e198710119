"""The pages."""

from functools import cache
from itertools import pairwise

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.safestring import SafeString, mark_safe
from django.utils.text import slugify
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_GET, require_http_methods, require_POST
from markdown_it import MarkdownIt

from grognard.engine.errors import GrognardError
from grognard.engine.opening import new_match
from grognard.engine.record import LARGEST_RECORD
from grognard.host import tables
from grognard.host.models import Table
from grognard.kit import svg
from grognard.kit.table_game import TableGame, scene_of
from grognard.web.access import own_table, table_game, table_games, user_of
from grognard.web.errors import error_page
from grognard.web.forms import NewGameForm
from grognard.web.scenarios import chosen_scenario, is_opening

_FINISHED_TO_A_PAGE = 10
_COVER_MARGIN = 210


@require_GET
@never_cache
def home(request: HttpRequest) -> HttpResponse:
    return _home(request)


def _home(request: HttpRequest, import_error: str = "") -> HttpResponse:
    own = Table.objects.filter(owner=user_of(request)).defer("terms", "head").order_by("-updated")
    context = {
        "games": [
            {"game": game, "cover": _cover(game), "first": next(iter(game.scenarios.values()))}
            for game in table_games().values()
        ],
        "in_progress": own.filter(finished=False),
        "finished": Paginator(own.filter(finished=True), _FINISHED_TO_A_PAGE).get_page(
            request.GET.get("page")
        ),
        "import_error": import_error,
    }
    return render(request, "grognard/home.html", context, status=422 if import_error else 200)


@cache
def _cover(game: TableGame) -> SafeString:
    scene = game.cover() or scene_of(new_match(game.name, seed=0), None)
    return mark_safe(svg.picture(scene, box=svg.focus_box(scene, _COVER_MARGIN), standalone=False))


@require_http_methods(["GET", "POST"])
def new_game(request: HttpRequest, name: str) -> HttpResponse:
    game, user = table_game(name), user_of(request)
    chosen = chosen_scenario(request, game)
    scenario, context = chosen.scenario, {"game": game, "chosen": chosen}
    if chosen.error:
        return render(request, "grognard/new.html", context, status=422)
    if "as-it-comes" in request.POST:
        return redirect("table", tables.start(user, name, scenario, {}, scenario.opponents).pk)
    form = NewGameForm(game, scenario, None if is_opening(request) else request.POST)
    if form.is_valid():
        options, bots, seed = form.chosen_options(), form.chosen_bots(), form.cleaned_data["seed"]
        try:
            started = tables.start(user, name, scenario, options, bots, seed or None)
        except GrognardError as error:
            form.add_error(None, str(error))
        else:
            return redirect("table", started.pk)
    context["form"] = form
    return render(request, "grognard/new.html", context, status=422 if form.is_bound else 200)


@require_GET
def rules(request: HttpRequest, name: str) -> HttpResponse:
    game = table_game(name)
    markdown = MarkdownIt("commonmark", {"html": False}).enable("table")
    tokens, sections = markdown.parse(game.rules_page()), []
    for token, following in pairwise(tokens):
        token.attrs.pop("style", None)  # column alignment, which the content policy forbids
        if token.type == "table_open":
            token.attrSet("tabindex", "0")  # so that a wide table scrolls by keyboard
        if token.type == "heading_open" and token.tag == "h2":
            token.attrSet("id", anchor := slugify(following.content))
            sections.append((anchor, following.content))
    body = mark_safe(markdown.renderer.render(tokens, markdown.options, {}))
    return render(
        request, "grognard/rules.html", {"game": game, "body": body, "sections": sections}
    )


@require_GET
def table(request: HttpRequest, table_id: str) -> HttpResponse:
    stored = own_table(request, table_id)
    try:
        match = tables.open_match(stored)
    except GrognardError as error:
        return error_page(request, 409, "This game cannot be opened", str(error))
    context = {
        "table": stored,
        "scenario": match.game.scenarios.get(match.terms.scenario),
        "commitment": match.commitment,
    }
    return render(request, "grognard/table.html", context)


@require_GET
@never_cache
def export_record(request: HttpRequest, table_id: str) -> HttpResponse:
    stored = own_table(request, table_id)
    try:
        text = tables.open_match(stored).record().to_text()
    except GrognardError as error:
        return error_page(request, 409, "This game cannot be opened", str(error))
    disposition = f'attachment; filename="{slugify(stored.game)}-{stored.id}.json"'
    return HttpResponse(
        text, content_type="application/json", headers={"Content-Disposition": disposition}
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
def delete_table(request: HttpRequest, table_id: str) -> HttpResponse:
    stored = own_table(request, table_id)
    if request.method == "GET":
        return render(request, "grognard/delete.html", {"table": stored})
    stored.delete()
    return redirect("home")
