"""The `grognard` command. Each subcommand imports what it needs only when it runs."""

import io
import os
import sys

import typer

from grognard.cli import (
    adjudicate,
    admin,
    check,
    crt,
    dungeon,
    games,
    local,
    play,
    psionics,
    replay,
    scenario,
    serve,
    simulate,
    stars,
    verify,
    worker,
)
from grognard.cli.output import printable
from grognard.engine.errors import GrognardError

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
app.callback(invoke_without_command=True)(local.local)
app.command()(games.games)
app.command()(play.play)
app.command()(verify.verify)
app.command()(replay.replay)
app.command()(scenario.scenario)
app.command()(simulate.simulate)
app.command()(check.check)
app.command()(adjudicate.adjudicate)
app.command()(crt.crt)
app.command()(stars.stars)
app.add_typer(dungeon.app, name="dungeon")
app.add_typer(psionics.app, name="psionics")
app.command()(serve.serve)
app.command()(worker.worker)
app.add_typer(admin.app, name="admin")


def main() -> None:
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows would write a file or a pipe in its code page, and lose most letters.
            is_settled = stream.isatty() or os.environ.get("PYTHONIOENCODING")
            encoding = stream.encoding if is_settled else "utf-8"
            stream.reconfigure(encoding=encoding, errors="replace")  # no letter may end a game
    try:
        app(prog_name="grognard")
    except GrognardError as error:
        typer.echo(printable(str(error)), err=True)
        sys.exit(1)
