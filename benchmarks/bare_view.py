"""The baseline: one ORM update and no middleware, on a club's database and under its server.

Usage: python -m benchmarks.bare_view, in the environment of `grognard serve`.
"""

import os
from pathlib import Path

import django
from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.urls import path

from grognard.host import environment
from grognard.web.settings import LOOPBACK, club_settings


def _serve() -> None:
    club = club_settings(Path(os.environ["GROGNARD_DATA"]), *environment.read(os.environ))
    kept = {name: club[name] for name in ("DATABASES", "ALLOWED_HOSTS", "LOGGING")}
    apps = ["django.contrib.auth", "django.contrib.contenttypes", "grognard.host"]
    settings.configure(**kept, INSTALLED_APPS=apps, ROOT_URLCONF=__name__, SECRET_KEY="unused")
    django.setup()
    from django.utils import timezone

    from grognard.host.models import Token  # only once Django has started
    from grognard.web.server import club_server, listen

    def update(request: HttpRequest, row: int) -> HttpResponse:
        updated = Token.objects.filter(pk=row).update(made=timezone.now())
        return HttpResponse("{}", status=200 if updated else 404, headers={"Content-Length": 2})

    urlpatterns.append(path("<int:row>", update))
    listener = listen(LOOPBACK, 0)
    server = club_server(listener)
    print(f"The bare view is at http://{LOOPBACK}:{listener.getsockname()[1]}/", flush=True)
    server.run()


urlpatterns: list[object] = []

if __name__ == "__main__":
    _serve()
