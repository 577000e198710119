"""A catalogue that a designer brings. The form carries it to the next page, and names no path."""

import base64
import hashlib
import zlib
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache

from django.http import HttpRequest

from grognard.engine.errors import GrognardError
from grognard.host.config import club
from grognard.web.limits import LARGEST_BODY
from grognard.workshop.stars import read_catalog
from grognard.workshop.stars.catalog import Catalog
from grognard.workshop.stars.labels import shortened

LARGEST_CARRIED = LARGEST_BODY * 25 // 64
"""In bytes. One request to a club must hold the old file, packed, beside a new one."""
LARGEST_LOCAL = 48 * 1024 * 1024
_HELD, _MOST_HELD = "held:", 2
# Local play is one process, so there a file that is too large to carry waits in memory.
_held: dict[str, bytes] = {}


@dataclass(frozen=True)
class Upload:
    name: str
    content: bytes = field(repr=False)
    carried: str = field(repr=False)


def largest() -> int:
    return LARGEST_CARRIED if club() else LARGEST_LOCAL


def largest_text() -> str:
    return f"{largest() // 1024} KiB" if club() else f"{largest() // 1024**2} MiB"


def fresh(request: HttpRequest) -> Upload | None:
    file = request.FILES.get("catalog")
    if file is None:
        return None
    name, content = _name(file.name or ""), file.read(largest() + 1)
    if len(content) > largest():
        raise GrognardError(
            f"{name} is larger than the {largest_text()} that this page takes. "
            "The command grognard stars reads larger ones."
        )
    if len(content) <= LARGEST_CARRIED:
        return Upload(name, content, base64.urlsafe_b64encode(zlib.compress(content)).decode())
    key = _HELD + hashlib.sha256(content).hexdigest()
    _held[key] = _held.pop(key, content)
    for old in list(_held)[:-_MOST_HELD]:
        _held.pop(old, None)
    return Upload(name, content, key)


def carried(request: HttpRequest) -> Upload | None:
    packed, name = request.POST.get("carried", ""), _name(request.POST.get("carried-name", ""))
    if not packed or request.POST.get("do") == "built-in":
        return None
    if content := _held.get(packed):
        return Upload(name, content, packed)
    with suppress(ValueError, zlib.error):
        unpacker = zlib.decompressobj()
        content = unpacker.decompress(base64.urlsafe_b64decode(packed), LARGEST_CARRIED + 1)
        if unpacker.eof:
            return Upload(name, content, packed)
    raise GrognardError(f"{name} is no longer at hand. Choose the file again.")


@lru_cache(maxsize=2)
def catalog_of(
    upload: Upload, ra: str, parallax: str, distance: str, frame: str, table: str
) -> Catalog:
    """Kept, since every change to the form asks for it again."""
    return read_catalog(
        upload.content,
        name=upload.name,
        ra_unit=ra or None,
        parallax_unit=parallax or None,
        distance_unit=distance or None,
        frame=frame or None,
        table=table or None,
        max_bytes=largest(),
    )


def _name(text: str) -> str:
    return shortened(text, 100) or "Your catalogue"
