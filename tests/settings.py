"""Django's settings for the tests and the type checker: local play, in memory or on PostgreSQL."""

from pathlib import Path

from grognard.host.environment import postgresql
from grognard.web.accounts.settings import APPS
from grognard.web.settings import local_settings
from tests import postgres

_settings = local_settings(Path())
_settings["DATABASES"]["default"]["NAME"] = ":memory:"
if postgres.SERVER:
    _settings["DATABASES"]["default"] = postgresql(postgres.SERVER)
_settings["INSTALLED_APPS"] += APPS  # so that the `club` fixture finds their tables
globals().update(_settings, SECRET_KEY="only for tests")
