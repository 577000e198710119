"""The designer of combat results tables. Its form carries everything, so nothing is stored."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.safestring import mark_safe
from django.views.decorators.http import require_http_methods

from grognard.engine.dice import new_seed
from grognard.engine.errors import GrognardError
from grognard.engine.scenario_file import built_in
from grognard.engine.scenario_file_writer import scenario_text
from grognard.web.access import table_game
from grognard.web.workshop.table_form import SUGGESTIONS, TableForm
from grognard.workshop import spreadsheet, tables
from grognard.workshop.tables.design import LADDERS
from grognard.workshop.tables.files import GAME, LARGEST_TABLE
from grognard.workshop.tables.findings import Study
from grognard.workshop.tables.picture import chart, tint
from grognard.workshop.tables.report import Part, parts
from grognard.workshop.tables.sheet import table_rows

_CHART_WIDTHS = {"for-desks": 700, "for-phones": 305}
_TYPES = {
    "svg": "image/svg+xml",
    "csv": "text/csv",
    "json": "application/json",
    "toml": "application/toml",
    "txt": "text/plain",
}


@require_http_methods(["GET", "POST"])
def designer(request: HttpRequest) -> HttpResponse:
    data, wish = TableForm.usual() | request.POST.dict(), request.POST.get("do", "")
    context: dict[str, Any] = {"suggestions": SUGGESTIONS, "ladders": LADDERS, "kinds": _TYPES}
    try:
        data |= _changes(request, data, wish)
        if (form := TableForm(data)).is_valid():
            study = form.study()
            if wish in _TYPES:
                return HttpResponse(
                    tables.render(study, wish),
                    content_type=f"{_TYPES[wish]}; charset=utf-8",
                    headers={"Content-Disposition": f'attachment; filename="combat-table.{wish}"'},
                )
            context |= _shown(study) | _for_ogre(study, form.cleaned_data["scenario"])
    except GrognardError as error:
        form, context["error"] = TableForm(data), str(error)
    # A form that is half typed is no fault worth logging.
    status = 200 if "charts" in context or "X-Live" in request.headers else 422
    return render(request, "grognard/workshop/tables.html", context | {"form": form}, status=status)


def _changes(request: HttpRequest, data: dict[str, Any], wish: str) -> dict[str, str]:
    """What a button or an upload fills in."""
    if (upload := request.FILES.get("file")) and "X-Live" not in request.headers:
        name, content = upload.name or "The file", upload.read(LARGEST_TABLE + 1)
        if len(content) > LARGEST_TABLE:
            raise GrognardError(f"{name}: a table may be at most {LARGEST_TABLE // 1024} kB.")
        return {"source": "own", "text": spreadsheet.text_of(content, name)}
    if wish == "roll":
        return {"seed": new_seed()[:8], "roll": ""}
    if wish in ("edit", "keep") and (form := TableForm(data | {"compare": ""})).is_valid():
        text = spreadsheet.as_csv(table_rows(form.study().design.table)).lstrip("\ufeff")
        if wish == "edit":
            return {"source": "own", "text": text} | {f.name: "" for f in form.groups()["rules"]}
        return {"compare": "own", "rival": text}
    return {}


def _shown(study: Study) -> dict[str, Any]:
    def cells(part: Part, row: list[str]) -> list[tuple[str, str]]:
        return [(cell, tint(part.table, cell) if part.table else "") for cell in row[1:]]

    laid_out = [
        (part, [(row[0], cells(part, row)) for row in part.grid[1:]]) for part in parts(study)
    ]
    charts = {name: mark_safe(chart(study, width)) for name, width in _CHART_WIDTHS.items()}
    return {"charts": charts, "parts": laid_out}


def _for_ogre(study: Study, scenario: str) -> dict[str, str]:
    game = table_game(GAME)
    try:
        changed = tables.ogre_scenario(study.design, built_in(game, scenario))
    except GrognardError as error:
        return {"unplayable": str(error)}
    return {"game": GAME, "scenario_text": scenario_text(game, changed)}
