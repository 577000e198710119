"""`grognard`: play in the browser."""

import threading
import webbrowser
from typing import TYPE_CHECKING

import typer

from grognard.cli.options import Data, NoBrowser, Port
from grognard.cli.output import say

if TYPE_CHECKING:
    from waitress.server import BaseWSGIServer


def local(
    context: typer.Context,
    port: Port = None,
    data: Data = None,
    no_browser: NoBrowser = False,
) -> None:
    """A referee and an opponent for classic tabletop wargames.

    With no command, opens the table in your browser.
    """
    if context.invoked_subcommand:
        if port is not None or data or no_browser:
            context.fail(f"Options for '{context.invoked_subcommand}' go after its name.")
        return
    from grognard.host.site import default_folder
    from grognard.web.server import local_server

    folder = (data or default_folder()).expanduser()
    remark = f"Games are kept in {folder}. "
    open_table(local_server(folder, port), "", remark, no_browser=no_browser)


def open_table(server: "BaseWSGIServer", page: str, remark: str, *, no_browser: bool) -> None:
    """Show the page, and serve until Ctrl-C."""
    host, bound = server.getsockname()[:2]
    address = f"http://{host}:{bound}/{page}"
    say(f"Grognard is at {address}")
    typer.echo(f"{remark}Press Ctrl-C to stop.", err=True)
    if not no_browser:
        # In a thread, because opening a text-mode browser blocks until it is closed.
        threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
    server.run()
