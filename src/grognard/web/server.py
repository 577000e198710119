"""The server for local play."""

import select
from pathlib import Path

from django.core.wsgi import get_wsgi_application
from waitress.server import BaseWSGIServer, create_server

from grognard.engine.errors import GrognardError
from grognard.engine.record import LARGEST_RECORD
from grognard.host import site
from grognard.web.settings import LOOPBACK, local_settings

USUAL_PORT = 8177


def local_server(folder: Path, port: int | None) -> BaseWSGIServer:
    """Listening, but not yet running. With no port named, any will do if the usual one is taken."""
    site.start(folder, local_settings(folder))
    try:
        return _listen(USUAL_PORT if port is None else port)
    except OSError as error:
        if port is None:
            return _listen(0)
        raise GrognardError(f"Port {port} cannot be used: {error.strerror}.") from None


def _listen(port: int) -> BaseWSGIServer:
    server = create_server(
        get_wsgi_application(),
        host=LOOPBACK,
        port=port,
        threads=4,
        connection_limit=1000,
        asyncore_use_poll=hasattr(select, "poll"),
        max_request_body_size=2 * LARGEST_RECORD,
    )
    assert isinstance(server, BaseWSGIServer)
    return server
