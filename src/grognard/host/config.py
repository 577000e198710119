"""What a club's operator has chosen. Local play has no club."""

from dataclasses import dataclass
from typing import Literal

from django.conf import settings


@dataclass(frozen=True)
class Club:
    name: str = "Grognard"
    url: str = "http://127.0.0.1:8177"
    """Where members find it, with no slash at the end. Links in notices begin with this."""
    registration: Literal["invitation", "open"] = "invitation"
    accounting: bool = False
    set_up_fee: int = 0
    turn_fee: int = 1
    sends_email: bool = False
    """Whether Django's EMAIL settings name a real server."""
    chat_services: tuple[str, ...] = ()
    """The apprise schemes that members may have their notices sent to."""
    most_tables: int = 200
    """How many unfinished tables one member may have."""
    lease_seconds: float = 10
    """How long a killed worker's job lies before another worker takes it up."""


def club() -> Club | None:
    found: Club | None = getattr(settings, "CLUB", None)
    return found


def the_club() -> Club:
    """For code that local play never reaches."""
    found = club()
    assert found is not None
    return found
