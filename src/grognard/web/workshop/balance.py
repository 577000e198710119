"""The balance lab: look at a scenario, change it, and play it or study it."""

import threading
from contextlib import suppress
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.safestring import mark_safe
from django.utils.text import slugify
from django.views.decorators.http import require_GET, require_http_methods

from grognard.engine.errors import GrognardError
from grognard.engine.scenario_file_writer import scenario_text
from grognard.host.config import club
from grognard.kit import svg
from grognard.web.access import table_game, table_games
from grognard.web.scenarios import chosen_scenario, is_opening
from grognard.web.workshop.forms import StudyForm
from grognard.workshop.balance.preview import opening_scene
from grognard.workshop.balance.report import as_part
from grognard.workshop.balance.study import Study
from grognard.workshop.balance.time_limit import OutOfTime, time_limit
from grognard.workshop.balance.workers import Here, Processes

MOST_SECONDS = 30.0
# One study at a time, so that the server's other threads stay free for play.
_bench = threading.Lock()


@require_GET
def workshop(request: HttpRequest) -> HttpResponse:
    if not table_games():
        raise Http404
    return redirect("lab", next(iter(table_games())))


@require_http_methods(["GET", "POST"])
def lab(request: HttpRequest, name: str) -> HttpResponse:
    game = table_game(name)
    chosen = chosen_scenario(request, game)
    context: dict[str, Any] = {
        "game": game,
        "games": list(table_games().values()),
        "chosen": chosen,
        "text": chosen.text or scenario_text(game, chosen.scenario),
        "most_seconds": round(MOST_SECONDS),
    }
    if chosen.error:
        return render(request, "grognard/workshop/lab.html", context, status=422)
    form = StudyForm(game, chosen.scenario, None if is_opening(request) else request.POST)
    if form.is_valid():
        try:
            study = _bounded(Study(form.design(), form.chosen_bots()))
            context |= {"report": mark_safe(as_part(study)), "cut_short": not study.is_done}
        except GrognardError as error:
            form.add_error(None, str(error))
    scene = opening_scene(game, chosen.scenario, with_bots=not club())
    board = svg.picture(scene, standalone=False)
    context |= {"form": form, "board": mark_safe(board)}
    return render(
        request, "grognard/workshop/lab.html", context, status=422 if form.errors else 200
    )


@require_http_methods(["GET", "POST"])
def download(request: HttpRequest, name: str) -> HttpResponse:
    """A built-in scenario, or the editor's text, even if that is not yet sound."""
    game = table_game(name)
    chosen = chosen_scenario(request, game)
    stem = "scenario" if chosen.error else slugify(chosen.scenario.name)[:60]
    return HttpResponse(
        chosen.text or scenario_text(game, chosen.scenario),
        content_type="application/toml; charset=utf-8",
        headers={"Content-Disposition": f'attachment; filename="{game.name}-{stem}.toml"'},
    )


def _bounded(study: Study) -> Study:
    if not _bench.acquire(blocking=False):
        raise GrognardError("Another study is running. Try again when it has finished.")
    # At a club the bots think in another process, or every table would wait on them.
    workers = Processes(1) if club() else Here()
    try:
        with suppress(OutOfTime), time_limit(MOST_SECONDS):
            study.run(workers)
    finally:
        workers.close()
        _bench.release()
    return study
