"""What every page's frame is told."""

from typing import Any

from django.http import HttpRequest

from grognard.host.config import club
from grognard.kit import svg

_BOARD_STYLES = [f"kit/board/{name}.css" for name in svg.STYLES]


def frame(request: HttpRequest) -> dict[str, Any]:
    return {"club": club(), "user": getattr(request, "user", None), "board_styles": _BOARD_STYLES}
