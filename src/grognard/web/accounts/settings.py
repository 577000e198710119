"""Django's settings for accounts."""

from datetime import timedelta
from typing import Any

SHORTEST_PASSWORD = 8
MOST_FAILURES = 5
LOCK_OUT = timedelta(minutes=15)
PASSWORD_LINK_DAYS = 3
PASSWORD_BACKEND = "django.contrib.auth.backends.ModelBackend"
_VALIDATORS = "django.contrib.auth.password_validation"
_LOCKOUT = "grognard.web.accounts.lockout"

APPS = ["django.contrib.sessions", "django.contrib.messages", "axes"]
MIDDLEWARE = [
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.auth.middleware.LoginRequiredMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "axes.middleware.AxesMiddleware",
]
SETTINGS: dict[str, Any] = {
    "AUTHENTICATION_BACKENDS": ["axes.backends.AxesStandaloneBackend", PASSWORD_BACKEND],
    "PASSWORD_HASHERS": [
        "django.contrib.auth.hashers.Argon2PasswordHasher",
        "django.contrib.auth.hashers.PBKDF2PasswordHasher",
    ],
    "AUTH_PASSWORD_VALIDATORS": [
        {"NAME": f"{_VALIDATORS}.UserAttributeSimilarityValidator"},
        {
            "NAME": f"{_VALIDATORS}.MinimumLengthValidator",
            "OPTIONS": {"min_length": SHORTEST_PASSWORD},
        },
        {"NAME": f"{_VALIDATORS}.CommonPasswordValidator"},
        {"NAME": f"{_VALIDATORS}.NumericPasswordValidator"},
    ],
    "PASSWORD_RESET_TIMEOUT": PASSWORD_LINK_DAYS * 24 * 60 * 60,
    "LOGIN_URL": "/account/sign-in/",
    "LOGIN_REDIRECT_URL": "/",
    "LOGOUT_REDIRECT_URL": "/account/sign-in/",
    "SESSION_COOKIE_NAME": "grognard_session",
    "SESSION_COOKIE_AGE": 30 * 24 * 60 * 60,
    # By name alone anybody could lock a member out, and by address alone a whole household.
    "AXES_LOCKOUT_PARAMETERS": [["username", "ip_address"]],
    "AXES_FAILURE_LIMIT": MOST_FAILURES,
    "AXES_COOLOFF_TIME": LOCK_OUT,
    "AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT": False,
    "AXES_RESET_ON_SUCCESS": True,
    "AXES_DISABLE_ACCESS_LOG": True,
    "AXES_HANDLER": f"{_LOCKOUT}.Handler",
    "AXES_USERNAME_CALLABLE": f"{_LOCKOUT}.name",
    "AXES_CLIENT_IP_CALLABLE": f"{_LOCKOUT}.address",
    "AXES_LOCKOUT_CALLABLE": f"{_LOCKOUT}.page",
}
