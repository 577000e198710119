from django.urls import path

from grognard.web import pages
from grognard.web.api import api

urlpatterns = [
    path("", pages.home, name="home"),
    path("import/", pages.import_record, name="import"),
    path("games/<slug:name>/new/", pages.new_game, name="new"),
    path("games/<slug:name>/rules/", pages.rules, name="rules"),
    path("tables/<slug:table_id>/", pages.table, name="table"),
    path("tables/<slug:table_id>/record/", pages.export_record, name="export"),
    path("tables/<slug:table_id>/delete/", pages.delete_table, name="delete"),
    path("api/v1/", api.urls),
]

handler404 = "grognard.web.errors.not_found"
handler500 = "grognard.web.errors.crashed"
