"""`grognard replay`: watch a record in the browser."""

import signal
from pathlib import Path
from typing import Annotated

import typer

from grognard.cli import options
from grognard.cli.local import open_table
from grognard.engine.record import Record, blaming


def replay(
    record: Annotated[Path, typer.Argument(metavar="RECORD", help="A saved or simulated game.")],
    port: Annotated[int, typer.Option(metavar="N", min=0, max=65535, help="By default any.")] = 0,
    no_browser: options.NoBrowser = False,
) -> None:
    """Open a record in the replay viewer. It is not added to your own games."""
    from tempfile import TemporaryDirectory

    from grognard.web.server import local_server

    with blaming(record):
        content = Record.read(record).to_text().encode()
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that the folder is removed
    with TemporaryDirectory(prefix="grognard-", ignore_cleanup_errors=True) as folder:
        server = local_server(Path(folder), port)
        from grognard.host import tables, users  # only once Django has started

        table = tables.import_record(users.local_user(), str(record), content)
        open_table(server, f"tables/{table.pk}/#step-0", "", no_browser=no_browser)
