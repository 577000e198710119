"""The judge's sandbox. Its form carries all of it to the next page, so nothing is stored."""

import json
from dataclasses import dataclass, field, replace
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.safestring import mark_safe
from django.views.decorators.http import require_http_methods

from grognard.engine.errors import GrognardError
from grognard.engine.game import Scenario
from grognard.engine.match import Match
from grognard.engine.scenario_file import read_text
from grognard.engine.scenario_file_writer import scenario_text
from grognard.host.hosted import open_match
from grognard.kit import svg
from grognard.web.access import table_game, visible_table
from grognard.web.errors import error_page
from grognard.web.scenarios import Chosen, chosen_scenario, is_opening
from grognard.workshop.judge import GAME, judges
from grognard.workshop.judge.judgement import Judgement, dues, judge, standings
from grognard.workshop.judge.papers import Paper
from grognard.workshop.judge.position_reader import read_position
from grognard.workshop.judge.position_writer import position_text
from grognard.workshop.judge.report import report_text
from grognard.workshop.judge.setting import Setting, start
from grognard.workshop.judge.turns import turn_names, turn_of

LONGEST_PAST = 200_000
"""In characters. Beyond that, the earliest phases are forgotten."""
_OF_RESULTS = ("judge", "on", "position", "map", "results")


@dataclass
class Sandbox:
    position: str
    orders: str = ""
    past: list[list[str]] = field(default_factory=list)
    """The position and orders of each earlier phase."""

    def go_on(self, position: str) -> None:
        self.past.append([self.position, self.orders])
        self.position, self.orders = position, ""
        while len(self.packed_past) > LONGEST_PAST:
            del self.past[0]

    def go_back(self) -> None:
        if self.past:
            self.position, self.orders = self.past.pop()

    @property
    def packed_past(self) -> str:
        return json.dumps(self.past)


@require_http_methods(["GET", "POST"])
def sandbox(request: HttpRequest) -> HttpResponse:
    game = table_game(GAME)
    chosen, context = chosen_scenario(request, game), dict[str, Any](game=game)
    if not is_opening(request):
        box = _posted(request)
    elif "table" in request.GET:
        table = visible_table(request, request.GET["table"])
        if not judges(table.game) or not table.head:
            raise Http404
        try:
            match = open_match(table)
            chosen, names = _scenario_of(match), turn_names(match)
            setting, orders = turn_of(match, request.GET.get("turn") or names[-1], chosen.scenario)
        except GrognardError as error:
            return error_page(request, 404, "That turn cannot be opened", str(error))
        box = Sandbox(position_text(setting), orders)
        context |= {"table": table, "turns": names}
    else:
        box = Sandbox(position_text(start(chosen.scenario)))
    return _work(request, chosen, box, context)


def _work(
    request: HttpRequest, chosen: Chosen, box: Sandbox, context: dict[str, Any]
) -> HttpResponse:
    wish, own = request.POST.get("do", ""), chosen.scenario if chosen.is_own else None
    if wish == "back":
        box.go_back()
    context |= {"box": box, "chosen": chosen}
    try:
        setting = read_position(box.position, "The position", own)
    except GrognardError as error:
        return _page(request, context | {"error": str(error)})
    is_judged = wish in _OF_RESULTS or (wish in ("", "back") and box.orders.strip())
    judgement = judge(setting, [Paper("Orders", box.orders)]) if is_judged else None
    # Orders that were changed since they were judged are shown first.
    if wish == "on" and judgement and position_text(judgement.after) == _text(request, "seen"):
        box.go_on(position_text(judgement.after))
        setting, judgement = judgement.after, None
    if (what := wish.removeprefix("first-")) in ("position", "map", "results"):
        return _download(what, setting, judgement)
    shown = judgement.after if judgement else setting
    scene = judgement.scene if judgement else setting.scene()
    context |= {
        "chosen": replace(chosen, scenario=setting.scenario),
        "setting": setting,
        "judgement": judgement,
        "shown": shown,
        "seen": position_text(shown),
        "dues": dues(setting),
        "next_dues": dues(shown),
        "standings": standings(shown),
        "map": mark_safe(svg.picture(scene, standalone=False)),
    }
    return _page(request, context)


def _page(request: HttpRequest, context: dict[str, Any]) -> HttpResponse:
    status = 422 if "error" in context or context["chosen"].error else 200
    return render(request, "grognard/workshop/judge.html", context, status=status)


def _download(what: str, setting: Setting, judgement: Judgement | None) -> HttpResponse:
    shown = judgement.after if judgement else setting
    if what == "map":
        text = svg.picture(judgement.scene if judgement else setting.scene())
        name, kind = f"{shown.now.phase}.svg", "image/svg+xml"
    elif what == "results" and judgement:
        text, name, kind = report_text(judgement), f"{setting.now.phase}-results.txt", "text/plain"
    else:
        text, name, kind = position_text(shown), f"{shown.now.phase}.txt", "text/plain"
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return HttpResponse(text, content_type=f"{kind}; charset=utf-8", headers=headers)


def _posted(request: HttpRequest) -> Sandbox:
    return Sandbox(_text(request, "position"), _text(request, "orders"), _past(request))


def _text(request: HttpRequest, name: str) -> str:
    return request.POST.get(name, "").replace("\r\n", "\n")


def _past(request: HttpRequest) -> list[list[str]]:
    """One that has been tampered with is forgotten."""
    try:
        past = json.loads(_text(request, "past")[:LONGEST_PAST])
        return [[_storable(position), _storable(orders)] for position, orders in past]
    except (ValueError, TypeError, RecursionError):
        return []


def _storable(text: str) -> str:
    return str.encode(text, errors="replace").decode()


def _scenario_of(match: Match) -> Chosen:
    """A table's own variant is carried as a file's would be."""
    game, terms = match.game, match.terms
    for each in game.scenarios.values():
        if each.data == terms.scenario_data:
            return Chosen(each)
    text = scenario_text(game, Scenario(terms.scenario, terms.scenario, "", terms.scenario_data))
    return Chosen(read_text(game, text, "the table"), text, "the table")
