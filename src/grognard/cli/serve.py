"""`grognard serve`: host a club."""

import signal
import socket
from contextlib import nullcontext, suppress
from ipaddress import ip_address
from pathlib import Path
from typing import Annotated

import typer

from grognard.cli.options import Data, Database
from grognard.cli.output import as_typed, printable, say
from grognard.cli.worker import own_worker


def serve(
    host: Annotated[str, typer.Option(metavar="H", help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(metavar="N", min=0, max=65535, help="0 for any.")] = 8177,
    data: Data = None,
    database: Database = None,
    no_worker: Annotated[
        bool, typer.Option("--no-worker", help="Leave deadlines and bots to 'grognard worker'.")
    ] = False,
) -> None:
    """Host a club: accounts, slow games with deadlines, and mail.

    Settings come from GROGNARD_ variables: see docs/hosting.md.
    """
    for each in (signal.SIGINT, signal.SIGTERM):
        signal.signal(each, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        _serve(host, port, data, database, no_worker=no_worker)


def _serve(
    host: str, port: int, data: Path | None, database: str | None, *, no_worker: bool
) -> None:
    from grognard.host.config import the_club
    from grognard.host.environment import address
    from grognard.host.site import blaming_database
    from grognard.web.opening import club_folder, open_club
    from grognard.web.server import club_server, listen

    folder = club_folder(data)
    listener = listen(host, port)
    bound, port = listener.getsockname()[:2]
    here = from_outside = address(bound, port)
    if ip_address(bound).is_unspecified:
        here = address("::1" if ":" in bound else "127.0.0.1", port)
        from_outside = address(socket.gethostname().lower(), port)
    elif host.strip("[]") != bound:
        here = from_outside = address(host.strip("[]").lower(), port)
    open_club(folder, database, bound=from_outside)
    from grognard.host import members, pulse  # only once Django has started

    url = the_club().url
    remarks = [f"The club is kept in {folder}. Press Ctrl-C to stop."]
    if url != here:
        remarks.append(f"Members find it at {url}/")
    remarks += _warnings(url, on_loopback=ip_address(bound).is_loopback)
    with blaming_database("opened"):
        pulse.keep_beating()
        if not members.has_moderator():
            where = f"--data {as_typed(folder)}" + (" --database URL" if database else "")
            remarks.append(
                "It has no moderator yet. To make the first, run:\n"
                f"  grognard admin add-user NAME --moderator {where}"
            )
    server = club_server(listener)
    settings = {"GROGNARD_DATA": str(folder)}
    if database:
        settings["GROGNARD_DATABASE"] = database
    with nullcontext() if no_worker else own_worker(settings):
        typer.echo(printable("\n".join(remarks)), err=True)
        say(f"Grognard is at {here}/")
        server.run()


def _warnings(url: str, *, on_loopback: bool) -> list[str]:
    from django.conf import settings

    if url.startswith("https:"):
        if getattr(settings, "TRUSTED_PROXIES", ()):
            return []
        return [
            "Warning: every page will redirect for ever until GROGNARD_PROXY names the address "
            "that your TLS proxy calls from, such as 127.0.0.1."
        ]
    if on_loopback:
        return []
    return [
        "Warning: nothing is encrypted, so passwords and orders can be read on the network. "
        "Set GROGNARD_URL to the address that members type, and on the internet use a TLS proxy."
    ]
