"""Django's settings for the tests and the type checker: local play, on a database in memory."""

from pathlib import Path

from grognard.web.settings import local_settings

_settings = local_settings(Path())
_settings["DATABASES"]["default"]["NAME"] = ":memory:"
globals().update(_settings, SECRET_KEY="only for tests")
