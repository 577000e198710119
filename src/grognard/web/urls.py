from django.urls import include, path

from grognard.web import pages
from grognard.web.api import api
from grognard.web.workshop import balance

urlpatterns = [
    path("", pages.home, name="home"),
    path("import/", pages.import_record, name="import"),
    path("games/<slug:name>/new/", pages.new_game, name="new"),
    path("games/<slug:name>/rules/", pages.rules, name="rules"),
    path("tables/<slug:table_id>/", pages.table, name="table"),
    path("tables/<slug:table_id>/record/", pages.export_record, name="export"),
    path("tables/<slug:table_id>/delete/", pages.delete_table, name="delete"),
    path("", include("grognard.web.review")),
    path("workshop/", balance.workshop, name="workshop"),
    path("workshop/balance/<slug:name>/", balance.lab, name="lab"),
    path("workshop/balance/<slug:name>/file/", balance.download, name="scenario-file"),
    path("api/v1/", api.urls),
]

handler404 = "grognard.web.errors.not_found"
handler500 = "grognard.web.errors.crashed"
