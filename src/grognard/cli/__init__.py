"""The `grognard` command. Each subcommand imports what it needs only when it runs."""

import io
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
            stream.reconfigure(errors="replace")  # a narrow console must not end a game
    try:
        app(prog_name="grognard")
    except GrognardError as error:
        typer.echo(printable(str(error)), err=True)
        sys.exit(1)
