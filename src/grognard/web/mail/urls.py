from django.urls import path
from django.views.generic import RedirectView

_home = RedirectView.as_view(url="/")

urlpatterns = [
    path("mail/", _home, name="mailbox"),
    path("tables/<slug:table_id>/press/", _home, name="press"),
    path("account/notices/", _home, name="notices"),
]
