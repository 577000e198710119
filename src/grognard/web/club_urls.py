"""The routes of a club."""

from django.urls import include, path

from grognard.web import urls
from grognard.web.tables import desk, dice, lobby, report, seats

table = [
    path("seats/", seats.seats, name="seats"),
    path("invitation/<slug:key>/", seats.invitation, name="table-invitation"),
    path("report/", report.page, name="report"),
    path("report.txt", report.text, name="report-text"),
    path("dice/", dice.dice, name="dice"),
    path("desk/", desk.desk, name="desk"),
]
urlpatterns = [
    *urls.shared,
    path("lobby/", lobby.lobby, name="lobby"),
    path("tables/<slug:table_id>/", include(table)),
    path("", include("grognard.web.accounts.urls")),
    path("", include("grognard.web.mail.urls")),
]

handler404, handler500 = urls.handler404, urls.handler500
