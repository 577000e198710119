"""Django's settings for local play."""

from pathlib import Path
from typing import Any

from csp.constants import NONE, SELF

import grognard.kit
import grognard.workshop
from grognard.host.site import storage_settings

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
            {"BACKEND": "django.template.backends.django.DjangoTemplates", "APP_DIRS": True}
        ],
        "STATIC_URL": "/static/",
        "STATICFILES_DIRS": [
            ("kit", Path(grognard.kit.__file__).parent / "static"),
            ("balance", Path(grognard.workshop.__file__).parent / "balance" / "static"),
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
