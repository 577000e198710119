"""`grognard simulate`: its options. The work is in `studying`, which is slow to import."""

from pathlib import Path
from typing import Annotated

import typer

from grognard.cli import options


def simulate(
    game: Annotated[
        str | None, typer.Argument(metavar="GAME", help="See 'grognard games'.")
    ] = None,
    scenario: options.Scenario = None,
    seats: Annotated[
        list[str] | None,
        typer.Option(
            "--seat", metavar="SEAT=BOT", help="A bot, or MODULE:CLASS. Others get the stand-in."
        ),
    ] = None,
    option: options.Options = None,
    games: Annotated[
        int | None, typer.Option(metavar="N", help="For each setting. By default 200.")
    ] = None,
    seed: options.Seed = None,
    precision: Annotated[
        str | None,
        typer.Option(metavar="P", help="Stop once each win rate is known within P, such as 3%."),
    ] = None,
    sweep: Annotated[
        list[str] | None,
        typer.Option(metavar="KEY=A,B,C", help="Try each value of an option or a scenario key."),
    ] = None,
    compare: Annotated[
        str | None,
        typer.Option(metavar="[SEAT=]BOT", help="Check the balance with this bot too, or 'none'."),
    ] = None,
    compare_games: Annotated[
        int | None, typer.Option(metavar="N", help="How many games that check plays.")
    ] = None,
    shelf: Annotated[
        list[str] | None,
        typer.Option(metavar="KEY=VALUE", help="What a player would keep between games."),
    ] = None,
    workers: Annotated[
        int | None, typer.Option(metavar="N", help="Processes. By default one for each core.")
    ] = None,
    cluster: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask scheduler's workers.")
    ] = None,
    time_limit: Annotated[
        int,
        typer.Option(
            metavar="SECONDS", min=1, max=86_400, help="A longer game counts as never ending."
        ),
    ] = 600,
    output: Annotated[
        list[Path] | None,
        typer.Option(metavar="FILE", help="Write a report: .html, .csv or .json. May be repeated."),
    ] = None,
    records: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Keep every game, for 'grognard replay'.")
    ] = None,
    resume: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Go on with a study that was stopped.")
    ] = None,
    as_json: options.AsJson = False,
) -> None:
    """Say how even a scenario is, from many games between bots."""
    from grognard.cli import studying

    asked = studying.Asked(
        game, scenario, seats, option, games, seed, precision, sweep, compare, compare_games, shelf
    )
    run = studying.Run(workers, cluster, time_limit, output or [], records, resume, as_json)
    raise typer.Exit(studying.conduct(asked, run))
