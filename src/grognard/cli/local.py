"""`grognard`: play in the browser."""

import threading
import webbrowser
from typing import Annotated

import typer

from grognard.cli.options import Data
from grognard.cli.output import say


def local(
    context: typer.Context,
    port: Annotated[
        int | None,
        typer.Option(metavar="N", min=0, max=65535, help="By default 8177, or any free port."),
    ] = None,
    data: Data = None,
    no_browser: Annotated[
        bool, typer.Option("--no-browser", help="Only print the address.")
    ] = False,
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
    server = local_server(folder, port)
    host, bound = server.getsockname()[:2]
    address = f"http://{host}:{bound}/"
    say(f"Grognard is at {address}")
    typer.echo(f"Games are kept in {folder}. Press Ctrl-C to stop.", err=True)
    if not no_browser:
        # In a thread, because opening a text-mode browser blocks until it is closed.
        threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
    server.run()
