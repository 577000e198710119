from django.urls import path, re_path

from grognard.web.mail import letters, notices, press

urlpatterns = [
    path("mail/", letters.box, {"outgoing": False}, name="mailbox"),
    path("mail/sent/", letters.box, {"outgoing": True}, name="sent-mail"),
    path("mail/write/", letters.write, name="write-letter"),
    re_path(r"^mail/(?P<letter_id>[0-9]{1,9})/$", letters.letter, name="letter"),
    path("tables/<slug:table_id>/press/", press.page, name="press"),
    path("account/notices/", notices.page, name="notices"),
    path("account/notices/stop/<str:key>/", notices.stop, name="stop-notices"),
]
