"""The servers for local play and for a club."""

import os
import select
import socket
from pathlib import Path
from typing import Any

from django.core.wsgi import get_wsgi_application
from waitress.server import BaseWSGIServer, create_server

from grognard.engine.errors import GrognardError, quoted
from grognard.engine.record import LARGEST_RECORD
from grognard.host import site
from grognard.web.settings import LOOPBACK, local_settings

USUAL_PORT = 8177


def local_server(folder: Path, port: int | None) -> BaseWSGIServer:
    """Listening, but not yet running. With no port named, any will do if the usual one is taken."""
    site.start(folder, local_settings(folder))
    try:
        listener = listen(LOOPBACK, USUAL_PORT if port is None else port)
    except GrognardError:
        if port is not None:
            raise
        listener = listen(LOOPBACK, 0)
    return _server(listener, max_request_body_size=2 * LARGEST_RECORD)


def club_server(listener: socket.socket) -> BaseWSGIServer:
    from grognard.web.limits import LARGEST_BODY  # only once Django has started

    return _server(
        listener,
        # A little too much gets the club's own answer. Far too much is not even read.
        max_request_body_size=4 * LARGEST_BODY,
        max_request_header_size=32 * 1024,
        clear_untrusted_proxy_headers=False,  # the club judges them, under any server
    )


def listen(host: str, port: int) -> socket.socket:
    try:
        found = socket.getaddrinfo(host.strip("[]"), port, type=socket.SOCK_STREAM)
    except (OSError, UnicodeError):
        raise GrognardError(f"--host {quoted(host)} is not an address of this machine.") from None
    family, *_, address = min(found, key=lambda each: each[0] != socket.AF_INET)
    try:
        return socket.create_server(address, family=family, backlog=1024)
    except OSError as error:
        reason = str(error.strerror).partition(" (while")[0]
        raise GrognardError(f"Port {port} cannot be used on {host}: {reason}.") from None


def _most_connections() -> int:
    """Beyond these, callers wait their turn. Beyond the system's limit, the server would fail."""
    if not hasattr(select, "poll"):
        return 500  # Windows's select takes 512 sockets
    files = os.sysconf("SC_OPEN_MAX") if hasattr(os, "sysconf") else -1  # 256 on macOS
    return 1000 if files < 0 else min(1000, max(files // 2, files - 100))


def _server(listener: socket.socket, **limits: Any) -> BaseWSGIServer:
    server = create_server(
        get_wsgi_application(),
        sockets=[listener],
        threads=4,
        connection_limit=_most_connections(),
        asyncore_use_poll=hasattr(select, "poll"),
        **limits,
    )
    assert isinstance(server, BaseWSGIServer)
    return server
