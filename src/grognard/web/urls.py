"""The routes that local play and a club share, and those that only local play has."""

from django.contrib.auth.decorators import login_not_required
from django.urls import URLPattern, URLResolver, include, path
from ninja import NinjaAPI

from grognard.web import pages
from grognard.web.api import api
from grognard.web.client import client
from grognard.web.workshop import balance, dungeon, judge, psionics, stars, tables, time_chart


def _mounted(prefix: str, routes: NinjaAPI) -> URLResolver:
    """An API answers a stranger with 401, and does not send him to the sign-in page."""
    mounted = path(prefix, routes.urls)
    for pattern in mounted.url_patterns:
        assert isinstance(pattern, URLPattern)
        login_not_required(pattern.callback)
    return mounted


# The API comes first, as it is the busiest.
shared = [
    _mounted("api/v1/", api),
    _mounted("client/", client),
    path("", pages.home, name="home"),
    path("games/<slug:name>/new/", pages.new_game, name="new"),
    path("games/<slug:name>/rules/", pages.rules, name="rules"),
    path("games/<slug:name>/cover.svg", pages.cover, name="cover"),
    path("tables/<slug:table_id>/", pages.table, name="table"),
    path("tables/<slug:table_id>/record/", pages.export_record, name="export"),
    path("tables/<slug:table_id>/delete/", pages.delete_table, name="delete"),
    path("", include("grognard.web.review")),
    path("workshop/", balance.workshop, name="workshop"),
    path("workshop/balance/<slug:name>/", balance.lab, name="lab"),
    path("workshop/balance/<slug:name>/file/", balance.download, name="scenario-file"),
    path("workshop/judge/", judge.sandbox, name="judge"),
    path("workshop/stars/", stars.observatory, name="stars"),
    path("workshop/crt/", tables.designer, name="crt"),
    path("workshop/dungeon/", dungeon.dungeon, name="dungeon"),
    path("workshop/psionics/", psionics.psionics, name="psionics"),
    path("workshop/time-chart/", time_chart.time_chart, name="time-chart"),
]
urlpatterns = [
    *shared,
    path("import/", pages.import_record, name="import"),
    path("tables/<slug:table_id>/again/", pages.play_again, name="again"),
]

handler404 = "grognard.web.errors.not_found"
handler500 = "grognard.web.errors.crashed"
