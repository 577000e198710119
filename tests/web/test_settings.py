import logging
import secrets
from pathlib import Path

import pytest

from grognard.engine.errors import GrognardError
from grognard.host import environment
from grognard.web.logs import Discreet
from grognard.web.settings import club_settings


def settings_for(**given):
    environ = {f"GROGNARD_{name}": value for name, value in given.items()}
    return club_settings(Path(), *environment.read(environ))


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("URL", "club.example.org"),
        ("URL", "https://club.example.org/games"),
        ("DATABASE", "postgresql://ann:hunter2/x@localhost/club"),
        ("DATABASE", "mysql://ann:hunter2@localhost/club"),
        ("SMTP", "smtp://ann:hunter2@mail.example.org"),
        ("SECRET_KEY", "hunter2"),
        ("PROXY", "nginx"),
        ("TURN_FEE", "-1"),
        ("RATE_MEMBER", "9" * 5000),
        ("LEASE_SECONDS", "nan"),
        ("ACCOUNTING", "perhaps"),
        ("NAME", "\ud800"),
    ],
    ids=lambda each: ascii(each[:20]),
)
def test_a_bad_value_names_its_variable_and_shows_no_password(name, value):
    with pytest.raises(GrognardError, match=f"^GROGNARD_{name} ") as refusal:
        settings_for(**{name: value})
    assert "hunter2" not in str(refusal.value)


def test_the_public_url_decides_hosts_origins_and_cookies():
    chosen = settings_for(URL="HTTPS://Club.Example.org:443/")
    assert chosen["CSRF_TRUSTED_ORIGINS"] == [chosen["CLUB"].url] == ["https://club.example.org"]
    assert "club.example.org" in chosen["ALLOWED_HOSTS"]
    assert chosen["SESSION_COOKIE_SECURE"]
    assert not settings_for()["SESSION_COOKIE_SECURE"]


def test_mail_goes_only_to_a_server_that_was_named():
    assert "dummy" in settings_for()["EMAIL_BACKEND"]
    chosen = settings_for(SMTP="smtp+starttls://a:p%40@example.org", MAIL_FROM="club@example.org")
    assert chosen["CLUB"].sends_email
    assert (chosen["EMAIL_PORT"], chosen["EMAIL_HOST_PASSWORD"]) == (587, "p@")


def test_the_log_hides_keys_and_keeps_names():
    text = f"/account/password/Mg/dk4x31-{secrets.token_hex(16)}/ TransactionManagementError"
    shown = Discreet().format(logging.makeLogRecord({"msg": text}))
    assert shown == "/account/password/Mg/[hidden]/ TransactionManagementError"
