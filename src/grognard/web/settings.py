"""Django's settings for local play and for a club."""

from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from csp.constants import NONE, SELF

import grognard.kit
import grognard.workshop
from grognard.host.config import Club
from grognard.host.environment import LOOPBACK_NAMES, Plumbing
from grognard.host.site import storage_settings
from grognard.web.accounts import settings as accounts

LOOPBACK = "127.0.0.1"


def local_settings(folder: Path) -> dict[str, Any]:
    storage = storage_settings(folder)
    return {
        **storage,
        "INSTALLED_APPS": [
            *storage["INSTALLED_APPS"],
            "django.contrib.humanize",
            "django.contrib.staticfiles",
            "grognard.web",
        ],
        "ROOT_URLCONF": "grognard.web.urls",
        # A site that points its own name at this machine is still refused by that name.
        "ALLOWED_HOSTS": [LOOPBACK, "localhost"],
        "MIDDLEWARE": [
            "django.middleware.security.SecurityMiddleware",
            "csp.middleware.CSPMiddleware",
            "grognard.web.local.refuse_other_sites",
            "whitenoise.middleware.WhiteNoiseMiddleware",
            "django.middleware.common.CommonMiddleware",
            "django.middleware.csrf.CsrfViewMiddleware",
            "django.middleware.clickjacking.XFrameOptionsMiddleware",
            "grognard.web.local.seat_local_user",
            "grognard.web.limits.limit_time",
        ],
        "CSRF_COOKIE_NAME": "grognard_csrf",
        "CSRF_COOKIE_HTTPONLY": True,
        "CSRF_FAILURE_VIEW": "grognard.web.errors.forged",
        "CONTENT_SECURITY_POLICY": {
            "DIRECTIVES": {
                "default-src": [NONE],
                "script-src": [SELF],
                "style-src": [SELF],
                "img-src": [SELF],
                "connect-src": [SELF],
                "form-action": [SELF],
                "base-uri": [NONE],
                "frame-ancestors": [NONE],
            }
        },
        "TEMPLATES": [
            {
                "BACKEND": "django.template.backends.django.DjangoTemplates",
                "APP_DIRS": True,
                "OPTIONS": {
                    "context_processors": [
                        "grognard.web.context.frame",
                        "django.contrib.messages.context_processors.messages",
                    ]
                },
            }
        ],
        "STATIC_URL": "/static/",
        "STATICFILES_DIRS": [
            ("kit", Path(grognard.kit.__file__).parent / "static"),
            ("balance", Path(grognard.workshop.__file__).parent / "balance" / "static"),
            ("dungeon", Path(grognard.workshop.__file__).parent / "dungeon" / "static"),
        ],
        # Files are served from the package itself, so there is nothing to collect after an upgrade.
        "WHITENOISE_USE_FINDERS": True,
        "WHITENOISE_MAX_AGE": 0,
        "WHITENOISE_ALLOW_ALL_ORIGINS": False,
        "LOGGING": {
            "version": 1,
            "disable_existing_loggers": False,
            "handlers": {"console": {"class": "logging.StreamHandler", "level": "ERROR"}},
            "root": {"handlers": ["console"]},
        },
    }


def club_settings(folder: Path, club: Club, plumbing: Plumbing | None = None) -> dict[str, Any]:
    plumbing = plumbing or Plumbing()
    local = local_settings(folder)
    return {
        **local,
        **accounts.SETTINGS,
        **_address_settings(club.url),
        **_mail_settings(plumbing),
        "CLUB": club,
        "DATABASES": {"default": plumbing.database} if plumbing.database else local["DATABASES"],
        "INSTALLED_APPS": [*local["INSTALLED_APPS"], *accounts.APPS],
        "MIDDLEWARE": [
            "grognard.web.health.answer_health_checks",
            "grognard.web.door.check_addresses",
            "django.middleware.security.SecurityMiddleware",
            "csp.middleware.CSPMiddleware",
            "whitenoise.middleware.WhiteNoiseMiddleware",
            "grognard.web.door.keep_private",
            "grognard.web.limits.limit_size",
            "grognard.web.limits.RateLimit",
            "django.middleware.common.CommonMiddleware",
            "django.middleware.csrf.CsrfViewMiddleware",
            "django.middleware.clickjacking.XFrameOptionsMiddleware",
            *accounts.MIDDLEWARE,
            "grognard.web.limits.limit_time",
        ],
        "ROOT_URLCONF": "grognard.web.club_urls",
        "TRUSTED_PROXIES": plumbing.proxy,
        "RATES": plumbing.rates,
        "LOGGING": _CLUB_LOGGING,
    }


def _address_settings(url: str) -> dict[str, Any]:
    parts = urlsplit(url)
    host = parts.netloc.removesuffix(f":{parts.port}")
    secure = parts.scheme == "https"
    return {
        "ALLOWED_HOSTS": [host, *LOOPBACK_NAMES],
        "CSRF_TRUSTED_ORIGINS": [url],
        "CSRF_COOKIE_SECURE": secure,
        "SESSION_COOKIE_SECURE": secure,
        "SECURE_SSL_REDIRECT": secure,
        "SECURE_SSL_HOST": parts.netloc,
        "SECURE_HSTS_SECONDS": 365 * 24 * 3600 if secure else 0,
        "SECURE_HSTS_INCLUDE_SUBDOMAINS": secure,
        "SECURE_HSTS_PRELOAD": secure,
    }


def _mail_settings(plumbing: Plumbing) -> dict[str, Any]:
    if not plumbing.smtp:  # or Django would try port 25 on this machine
        return {"EMAIL_BACKEND": "django.core.mail.backends.dummy.EmailBackend"}
    return {**plumbing.smtp, "EMAIL_TIMEOUT": 10, "DEFAULT_FROM_EMAIL": plumbing.mail_from}


_CLUB_LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "discreet": {
            "class": "grognard.web.logs.Discreet",
            "format": "%(asctime)s %(levelname)s [%(process)d] %(name)s: %(message)s",
        }
    },
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "discreet"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "grognard": {"level": "INFO"},
        "django.request": {"level": "ERROR"},  # a refused move is no news
        "waitress.queue": {"level": "ERROR"},
        "apprise": {"level": "CRITICAL"},  # it would log members' chat addresses
    },
}
