"""The page that stocks a dungeon. Its form carries everything, so nothing is stored."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.safestring import mark_safe
from django.views.decorators.http import require_http_methods

from grognard.engine.errors import GrognardError
from grognard.web.workshop.dungeon_form import BOXES, LARGEST_TEXT, DungeonForm
from grognard.web.workshop.keeping import attachment
from grognard.web.workshop.time_chart import kept_and_opened
from grognard.workshop.dungeon import Dungeon, booklet, formats, key
from grognard.workshop.dungeon.stocking import fresh_seed, text_of
from grognard.workshop.dungeon.wording import tidy
from grognard.workshop.time_chart import new_chart

_DOWNLOADS = {
    "html": ("Booklet to print", "text/html"),
    "svg": ("Referee's map", "image/svg+xml"),
    "players-svg": ("Players' map", "image/svg+xml"),
    "txt": ("Text", "text/plain"),
    "players-txt": ("Players' text", "text/plain"),
    "json": ("JSON", "application/json"),
    "map": ("Map file", "text/plain"),
    "csv": ("Monster table", "text/csv"),
}
_EDITS = {"edit-map": ("map", "map"), "edit-table": ("table", "csv")}


@require_http_methods(["GET", "POST"])
def dungeon(request: HttpRequest) -> HttpResponse:
    data = request.POST.dict() if request.method == "POST" else DungeonForm.opening()
    wish, is_live = request.POST.get("do", ""), "X-Live" in request.headers
    context: dict[str, Any] = {"downloads": _DOWNLOADS, "boxes": BOXES}
    if wish == "roll":
        data["seed"] = fresh_seed()
    try:
        if not is_live:
            data |= _uploads(request)
        stocked = DungeonForm(data).dungeon()
        if wish in _DOWNLOADS:
            return _download(stocked, wish)
        if wish == "chart":
            chart = new_chart(stocked, box=data.get("box", BOXES[0][0]))
            return kept_and_opened(request, chart)
        if wish in _EDITS:
            field, form = _EDITS[wish]
            if not data.get(field, "").strip():
                data[field] = formats.render(stocked, form).lstrip("\ufeff")
        context |= {
            "title": stocked.title,
            "summary": key.summary(stocked),
            "booklet": mark_safe(booklet.as_part(stocked)),
        }
    except GrognardError as error:
        context["error"] = str(error)
    # A form that is half typed is no fault worth logging.
    status = 422 if "error" in context and not is_live else 200
    context["form"] = DungeonForm(data)
    return render(request, "grognard/workshop/dungeon.html", context, status=status)


def _uploads(request: HttpRequest) -> dict[str, str]:
    texts = {}
    for field in ("map", "table"):
        if file := request.FILES.get(f"{field}-file"):
            name, content = tidy(file.name or "")[:100] or "The file", file.read(LARGEST_TEXT + 1)
            if len(content) > LARGEST_TEXT:
                raise GrognardError(
                    f"{name} is larger than the {LARGEST_TEXT // 1024} kB that this page takes. "
                    "The command grognard dungeon reads larger ones."
                )
            texts[field] = text_of(content, name)
    return texts


def _download(stocked: Dungeon, wish: str) -> HttpResponse:
    whose, _, form = wish.rpartition("-")
    text = formats.render(stocked, form, players=bool(whose))
    return attachment(text, f"{stocked.title} {whose}", f".{form}", _DOWNLOADS[wish][1])
