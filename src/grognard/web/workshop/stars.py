"""The star maps' page. Its form carries all of it to the next page."""

import json
from collections.abc import Callable
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.safestring import mark_safe
from django.utils.text import slugify
from django.views.decorators.http import require_http_methods

from grognard.engine.errors import GrognardError
from grognard.web.workshop import stars_upload
from grognard.web.workshop.stars_form import HEADINGS, StarsForm
from grognard.workshop.stars import Star, StarMap, export, picture, scenario, sector
from grognard.workshop.stars import picture_plot as plot
from grognard.workshop.stars.labels import shortened
from grognard.workshop.stars.picture_in_depth import sky

MOST_ROWS = 500
_SMALL_SHEET = 150  # systems
_DOWNLOADS: dict[str, tuple[Callable[[StarMap], str], str]] = {
    "svg": (picture.svg, "image/svg+xml"),
    "csv": (export.csv_text, "text/csv"),
    "json": (
        lambda star_map: json.dumps(export.to_json(star_map), indent=2) + "\n",
        "application/json",
    ),
    "tab": (sector.t5, "text/tab-separated-values"),
    "toml": (scenario.toml_text, "application/toml"),
}


@require_http_methods(["GET", "POST"])
def observatory(request: HttpRequest) -> HttpResponse:
    form = StarsForm(request.POST) if request.method == "POST" else StarsForm.opening()
    context: dict[str, Any] = {"form": form, "largest": stars_upload.largest_text()}
    try:
        # The old file first, so that it is still there if a new one is refused.
        context["upload"] = _old_upload(request)
        context["upload"] = stars_upload.fresh(request) or context["upload"]
        star_map = form.star_map(context["upload"])
        if (wish := request.POST.get("do", "")) in _DOWNLOADS:
            return _download(star_map, wish)
        context |= _shown(star_map, form.cleaned_data["coordinates"])
    except GrognardError as error:
        context["error"] = form.in_own_words(error)
    status = 422 if "error" in context else 200
    return render(request, "grognard/workshop/stars.html", context, status=status)


def _old_upload(request: HttpRequest) -> stars_upload.Upload | None:
    try:
        return stars_upload.carried(request)
    except GrognardError:
        if "catalog" in request.FILES:
            return None
        raise


def _shown(star_map: StarMap, coordinates: str) -> dict[str, Any]:
    try:
        game = {"scenario": scenario.toml_text(star_map)}
    except GrognardError as error:
        game = {"unplayable": str(error)}
    return game | {
        "map": star_map,
        "census": plot.census(star_map),
        "route": plot.route_text(star_map),
        "sky": sky(star_map),
        "sheet": mark_safe(picture.svg(star_map)),
        "is_poster": len(star_map.systems) > _SMALL_SHEET,
        "sector": sector.lay_out(star_map).account,
        "left_out": list(star_map.left_out.items()),
        "headings": HEADINGS[coordinates],
        "rows": [_row(star_map, star, coordinates) for star in star_map.stars[:MOST_ROWS]],
    }


def _row(star_map: StarMap, star: Star, coordinates: str) -> dict[str, Any]:
    def length(parsecs: float | None) -> str:
        return "" if parsecs is None else f"{star_map.in_unit(parsecs):z.2f}"

    (rho, theta, z), latitude = star.cylindrical, star.spherical[2]
    place = {
        "rectangular": map(length, star.position),
        "cylindrical": (length(rho), f"{theta:.2f}°", length(z)),
        "spherical": (f"{theta:.2f}°", f"{latitude:z.2f}°"),
    }[coordinates]
    return {
        "words": [shortened(each, 60) for each in (star.name, star.id, star.spectral_class)],
        "numbers": [*place, *map(length, (star.distance, star.near, star.far))],
        "error": plot.error_text(star),
        "star": star,
    }


def _download(star_map: StarMap, suffix: str) -> HttpResponse:
    write, kind = _DOWNLOADS[suffix]
    name = f"{slugify(star_map.title.replace('.', ' '))[:80]}.{suffix}"
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return HttpResponse(write(star_map), content_type=f"{kind}; charset=utf-8", headers=headers)
