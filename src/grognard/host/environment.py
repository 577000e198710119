"""A club's settings, read from GROGNARD_ variables. No message repeats a value with a password."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from email.utils import parseaddr
from ipaddress import IPv4Network, IPv6Network, ip_network
from typing import Any
from urllib.parse import SplitResult, unquote, urlsplit

import dj_database_url

from grognard.engine.errors import GrognardError, quoted
from grognard.host.config import Club

Network = IPv4Network | IPv6Network
LOOPBACK_NAMES = ("127.0.0.1", "localhost", "[::1]")
_SMTP_PORTS = {"smtp": 25, "smtp+starttls": 587, "smtps": 465}
_PORT_OF = {"http": 80, "https": 443}
_LARGEST_NUMBER = 1_000_000
_ESCAPING = "In a password, write @ as %40, / as %2F, ? as %3F and # as %23."


@dataclass(frozen=True)
class Rates:
    """Requests a minute. Nought is no limit."""

    sign_in: int = 30
    stranger: int = 600
    member: int = 60_000


@dataclass(frozen=True)
class Plumbing:
    """What the operator has chosen that only Django's settings need to know."""

    database: dict[str, Any] | None = field(default=None, repr=False)
    secret_key: str = field(default="", repr=False)
    smtp: dict[str, Any] | None = field(default=None, repr=False)
    mail_from: str = ""
    proxy: tuple[Network, ...] = ()
    rates: Rates = Rates()


def read(
    environ: Mapping[str, str], url: str = "", database: str | None = None
) -> tuple[Club, Plumbing]:
    """`url` stands in for a missing GROGNARD_URL, and `database` overrules GROGNARD_DATABASE."""

    def given(prefix: str = "", /, **readers: Callable[[str], Any]) -> dict[str, Any]:
        names = {key: f"GROGNARD_{prefix}{key.upper()}" for key in readers}
        texts = {key: environ.get(name, "").strip() for key, name in names.items()}
        return {key: _value(names[key], text, readers[key]) for key, text in texts.items() if text}

    chosen = given(secret_key=_secret_key, smtp=_smtp, mail_from=_sender, proxy=_networks)
    if database:
        chosen["database"] = _value("--database", database, postgresql)
    else:
        chosen |= given(database=postgresql)
    rates = Rates(**given("RATE_", sign_in=_rate, stranger=_rate, member=_rate))
    plumbing = Plumbing(**chosen, rates=rates)
    if plumbing.smtp and not plumbing.mail_from:
        raise GrognardError(
            "GROGNARD_MAIL_FROM is needed with GROGNARD_SMTP: the address that mail comes from."
        )
    choices = given(
        name=_name,
        url=_public_url,
        registration=_registration,
        accounting=_switch,
        set_up_fee=_whole,
        turn_fee=_whole,
        chat_services=_schemes,
        most_tables=lambda text: _whole(text, least=1),
        lease_seconds=_seconds,
    )
    choices.setdefault("url", url or Club.url)
    return Club(**choices, sends_email=plumbing.smtp is not None), plumbing


def postgresql(text: str) -> dict[str, Any]:
    form = "must look like postgresql://USER:PASSWORD@HOST:PORT/NAME."
    if not text.startswith(("postgresql://", "postgres://")):
        raise GrognardError(f"{form} Leave it out to use SQLite in the data folder.")
    parts = _split(text, f"{form} {_ESCAPING}")
    if not 0 < len(unquote(parts.path[1:])) < 64:
        raise GrognardError(f"{form} It needs the database's name, of up to 63 characters.")
    database = dict(dj_database_url.parse(text, conn_max_age=None, conn_health_checks=True))
    options: Any = database.get("OPTIONS", {})
    return {**database, "OPTIONS": {"connect_timeout": 10, **options}}


def _value(name: str, text: str, reader: Callable[[str], Any]) -> Any:
    try:
        if not text.isprintable():
            raise GrognardError("must be one line of printable text.")
        return reader(text)
    except GrognardError as error:
        raise GrognardError(f"{name} {error}") from None


def _split(text: str, complaint: str) -> SplitResult:
    try:
        parts = urlsplit(text)
        if parts.port != 0 and "@" not in parts.path + parts.query and not parts.fragment:
            return parts
    except ValueError:
        pass
    raise GrognardError(complaint)


def _public_url(text: str) -> str:
    form = "must look like https://club.example.org, with no path."
    parts = _split(text, form)
    try:
        host = (parts.hostname or "").encode("idna").decode()
    except UnicodeError:
        raise GrognardError(form) from None
    extras = parts.path.strip("/") or parts.query or "@" in parts.netloc
    if parts.scheme not in _PORT_OF or extras or not re.fullmatch(r"[a-z0-9.:-]+", host):
        raise GrognardError(form)
    return address(host, parts.port or _PORT_OF[parts.scheme], parts.scheme)


def address(host: str, port: int, scheme: str = "http") -> str:
    """As a browser writes an origin."""
    name = f"[{host}]" if ":" in host else host
    return f"{scheme}://{name}" + ("" if port == _PORT_OF[scheme] else f":{port}")


def _smtp(text: str) -> dict[str, Any]:
    form = f"must look like smtp+starttls://USER:PASSWORD@HOST, or smtps:// or smtp://. {_ESCAPING}"
    parts = _split(text, form)
    if parts.scheme not in _SMTP_PORTS or not parts.hostname or parts.query or parts.path[1:]:
        raise GrognardError(form)
    if parts.scheme == "smtp" and parts.password and parts.hostname not in (*LOOPBACK_NAMES, "::1"):
        raise GrognardError(
            "would send its password unencrypted. Use smtp+starttls:// or smtps://."
        )
    return {
        "EMAIL_HOST": parts.hostname,
        "EMAIL_PORT": parts.port or _SMTP_PORTS[parts.scheme],
        "EMAIL_HOST_USER": unquote(parts.username or ""),
        "EMAIL_HOST_PASSWORD": unquote(parts.password or ""),
        "EMAIL_USE_TLS": parts.scheme == "smtp+starttls",
        "EMAIL_USE_SSL": parts.scheme == "smtps",
    }


def _sender(text: str) -> str:
    if not re.fullmatch(r"[^@\s]+@[^@\s]+", parseaddr(text)[1]):
        raise GrognardError(f"must be an address such as club@example.org, not {quoted(text)}.")
    return text


def _secret_key(text: str) -> str:
    if len(text) < 50 or len(set(text)) < 5:
        raise GrognardError("must be at least 50 random characters.")
    return text


def _networks(text: str) -> tuple[Network, ...]:
    try:
        return tuple(ip_network(each, strict=False) for each in text.replace(",", " ").split())
    except ValueError:
        raise GrognardError(
            f"must list addresses or networks, such as 127.0.0.1 or 10.0.0.0/8, not {quoted(text)}."
        ) from None


def _schemes(text: str) -> tuple[str, ...]:
    schemes = tuple(each.removesuffix("://") for each in text.lower().replace(",", " ").split())
    if not all(re.fullmatch(r"[a-z0-9]+", each) for each in schemes):
        raise GrognardError("must list apprise schemes and no more, such as discord,tgram.")
    return schemes


def _name(text: str) -> str:
    if len(text) > 60:
        raise GrognardError("must be at most 60 characters.")
    return text


def _registration(text: str) -> str:
    if text.lower() not in ("invitation", "open"):
        raise GrognardError(f"must be 'invitation' or 'open', not {quoted(text)}.")
    return text.lower()


def _switch(text: str) -> bool:
    on, off = ("on", "yes", "true", "1"), ("off", "no", "false", "0")
    if text.lower() not in on + off:
        raise GrognardError(f"must be 'on' or 'off', not {quoted(text)}.")
    return text.lower() in on


def _whole(text: str, least: int = 0) -> int:
    if not (re.fullmatch(r"[0-9]{1,9}", text) and least <= int(text) <= _LARGEST_NUMBER):
        raise GrognardError(
            f"must be a whole number from {least} to {_LARGEST_NUMBER}, not {quoted(text)}."
        )
    return int(text)


def _rate(text: str) -> int:
    return 0 if text.lower() == "off" else _whole(text)


def _seconds(text: str) -> float:
    if not (re.fullmatch(r"[0-9]+(\.[0-9]+)?", text) and 0.1 <= float(text) <= 3600):
        raise GrognardError(f"must be a number of seconds from 0.1 to 3600, not {quoted(text)}.")
    return float(text)
