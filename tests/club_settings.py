"""Turning the test process from local play into a club."""

from dataclasses import replace
from pathlib import Path

import pytest

from grognard.host.config import Club
from grognard.host.environment import Plumbing, Rates
from grognard.web.settings import club_settings

FIXED = {"DATABASES", "INSTALLED_APPS", "LOGGING", "ALLOWED_HOSTS", "EMAIL_BACKEND"}


@pytest.fixture
def as_club(settings):
    """A club's settings for one test. Call it to change them: `as_club(accounting=True)`."""
    unlimited = Plumbing(rates=Rates(sign_in=0, stranger=0, member=0))
    for name, value in club_settings(Path(), Club(url="http://testserver"), unlimited).items():
        if name not in FIXED:
            setattr(settings, name, value)

    def configure(**choices):
        settings.CLUB = replace(settings.CLUB, **choices)

    return configure
