"""The psionic's sheet. Every button makes one entry in the file on the user's shelf."""

import zlib
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from grognard.engine.errors import GrognardError
from grognard.web.workshop import psionics_forms as forms
from grognard.web.workshop.keeping import Keeping, attachment
from grognard.web.workshop.psionics_page import blank_page, sheet_page, use_panel
from grognard.workshop.psionics.sheet import LARGEST_SHEET, Sheet, sheet_from
from grognard.workshop.psionics.tables import LEGEND, ours
from grognard.workshop.psionics.tables_file import tables_csv

SHEETS = Keeping(
    shelf="workshop:psionics",
    route="psionics",
    noun="sheet",
    suffix=".psi",
    largest=LARGEST_SHEET,
    vet=lambda text, source: sheet_from(text, source).text(),
)


@require_http_methods(["GET", "POST"])
def psionics(request: HttpRequest) -> HttpResponse:
    name = request.GET.get("name", "")
    context: dict[str, Any] = {"legend": LEGEND, "typed": request.POST}
    try:
        if request.method == "POST" and (answer := _obey(request, name)):
            return answer
    except GrognardError as error:
        context["error"] = str(error)
    status = 422 if "error" in context else 200
    try:
        sheet = sheet_from(SHEETS.text(request, name), name) if name else None
    except GrognardError as error:
        sheet, context["error"], status = None, str(error), 404
    if sheet is None:
        context |= blank_page(request.GET.get("rules", ""), request.POST)
        context["kept"] = SHEETS.listing(request)
        return render(request, "grognard/workshop/psionics.html", context, status=status)
    context |= sheet_page(sheet, whole_log="log" in request.GET)
    context |= {"name": name, "address": SHEETS.address(name), "version": _version(sheet)}
    context["use"] = use_panel(sheet, request.POST if "power" in request.POST else request.GET)
    return render(request, "grognard/workshop/psionics_sheet.html", context, status=status)


def _obey(request: HttpRequest, name: str) -> HttpResponse | None:
    wish = request.POST.get("do", "")
    if answer := SHEETS.obey(request):
        return answer
    if wish == "export":
        tables = sheet_from(SHEETS.text(request, name), name).psionic.tables if name else ours()
        return attachment(tables_csv(tables), "psionics tables", ".csv", "text/csv")
    if wish == "new":
        sheet = forms.begun(request.POST)
        return redirect(SHEETS.address(SHEETS.add(request, sheet.psionic.name, sheet.text())))
    if wish in ("", "check"):
        return None

    def changed(text: str) -> str:
        sheet = sheet_from(text, name)
        if request.POST.get("version") != _version(sheet):
            raise GrognardError("The sheet had changed since this page was drawn. Here it is now.")
        if wish == "undo":
            sheet.undo()
        else:
            sheet.do(forms.entry(sheet, request), [request.POST.get("rolls", "")])
        return sheet.text()

    SHEETS.change(request, name, changed)
    return redirect(SHEETS.address(name))


def _version(sheet: Sheet) -> str:
    """So that a second click, or an old tab, does not spend the points twice."""
    return f"{zlib.crc32(sheet.text().encode()):x}"
