"""What every page's frame is told."""

from typing import Any

from django.http import HttpRequest

from grognard.host.config import club


def frame(request: HttpRequest) -> dict[str, Any]:
    return {"club": club(), "user": getattr(request, "user", None)}
