"""`grognard dungeon`: a dungeon stocked by monsters that walk in, as text or in files."""

from itertools import combinations
from pathlib import Path
from typing import Annotated, Any

import typer

from grognard.cli import options, time_chart
from grognard.cli.output import check_output, say, say_json, write_file
from grognard.engine.errors import GrognardError, quoted
from grognard.engine.files import is_same_file

app = typer.Typer(rich_markup_mode=None, subcommand_metavar="[chart ...]")
app.command()(time_chart.chart)


def _option(metavar: str, words: str, *flags: str) -> Any:
    return typer.Option(*flags, metavar=metavar, help=words, show_default=False)


@app.callback(invoke_without_command=True)
def dungeon(
    context: typer.Context,
    plan: Annotated[
        Path | None, _option("FILE", "A map drawn as text. By default one is made.", "--map")
    ] = None,
    rooms: Annotated[int | None, _option("N", "In the map that is made. By default 30.")] = None,
    monsters: Annotated[
        Path | None, _option("FILE", "A monster table as CSV, instead of the built-in one.")
    ] = None,
    place: Annotated[
        list[str] | None,
        _option("ROOM=WHO", "Residents that never move, such as '4=6 sootbacks'. May be repeated."),
    ] = None,
    fill: Annotated[
        float | None, _option("PERCENT", "Of the rooms to be occupied. By default a third.")
    ] = None,
    seed: options.Seed = None,
    output: Annotated[
        list[Path] | None,
        _option(
            "FILE",
            "Write everything (.html to print, .txt, .json), the referee's map (.svg), or the "
            "bare map (.map) or monster table (.csv) to edit. May be repeated.",
        ),
    ] = None,
    players: Annotated[
        list[Path] | None,
        _option("FILE", "Write the players' map (.svg, .txt). May be repeated."),
    ] = None,
    as_json: options.AsJson = False,
) -> None:
    """Stock a dungeon with monsters that walk in, fight and settle. Or keep its time chart."""
    if context.invoked_subcommand:
        if any(context.params.values()):
            raise GrognardError(f"Give the options after '{context.invoked_subcommand}'.")
        return
    from grognard.workshop.dungeon import formats, key, read_map, read_monsters, render, stock

    files = [(path, False) for path in output or ()] + [(path, True) for path in players or ()]
    for path, for_players in files:
        forms = formats.PLAYERS_FORMS if for_players else formats.FORMS
        check_output(path, [f".{form}" for form in forms], [plan, monsters])
    if any(is_same_file(one, other) for (one, _), (other, _) in combinations(files, 2)):
        raise GrognardError("Give each file that is to be written a name of its own.")
    stocked = stock(
        read_map(plan) if plan else None,
        read_monsters(monsters) if monsters else None,
        seed=seed,
        rooms=rooms,
        fill=fill,
        residents=_residents(place),
    )
    for path, for_players in files:
        write_file(path, render(stocked, path.suffix[1:], players=for_players))
    if as_json:
        say_json(formats.to_json(stocked))
    elif files:
        names = ", ".join(str(path) for path, _ in files)
        say(f"{stocked.title}: {key.summary(stocked)}\nWrote {names}.")
    else:
        say(render(stocked).rstrip())
        again = "" if seed else f"--seed {stocked.seed} "
        typer.echo(f"\nFor maps and a key to print, add {again}--output dungeon.html.", err=True)


def _residents(place: list[str] | None) -> dict[int, str]:
    residents = {}
    for room, who in options.pairs("--place", "ROOM=WHO", place).items():
        if not (room.isdecimal() and len(room) < 9):
            raise GrognardError(f"--place takes the number of a room, not {quoted(room)}.")
        residents[int(room)] = who
    return residents
