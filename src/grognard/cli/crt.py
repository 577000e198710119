"""`grognard crt`: design a combat results table, or study one from a file."""

from pathlib import Path
from typing import Annotated, Any

import typer

from grognard.cli import options
from grognard.cli.output import as_typed, check_output, printable, say, say_json, write_file
from grognard.engine.errors import GrognardError

_END = "a result, 'column' or 'forbidden'."


def _option(metavar: str, help_text: str, *names: str) -> Any:
    return typer.Option(*names, metavar=metavar, help=help_text)


def crt(
    file: Annotated[
        str | None,
        typer.Argument(
            metavar="[TABLE]", help="A CSV, JSON or TOML file, or 'ogre'. With none, one is built."
        ),
    ] = None,
    limits: Annotated[
        str | None,
        _option("LOW..HIGH", "Where a kill is nil and certain: odds (1-2..6-1), or as -4..+8."),
    ] = None,
    curve: Annotated[
        str | None, _option("SHAPE", "linear (the default), geometric, or an exponent.")
    ] = None,
    axis: Annotated[
        str | None, _option("AXIS", "Whether the curve runs by 'strength' or 'column'.", "--axis")
    ] = None,
    dice: Annotated[str | None, _option("D", "d6 (the default), 2d6, d100...")] = None,
    columns: Annotated[
        str | None, _option("LIST", "Such as 1-1..4-1 or 1-1,3-2,2-1. By default, limit to limit.")
    ] = None,
    rows: Annotated[
        str | None, _option("LOW..HIGH", "Rows off the die, for modifiers, such as -1..7.")
    ] = None,
    results: Annotated[
        str | None, _option("LIST", "simple, classic, steps, double, or a list such as DE,DR,NE.")
    ] = None,
    best: Annotated[
        str | None, _option("END", "Whether 'high' or 'low' rolls favour the attacker.")
    ] = None,
    below: Annotated[str | None, _option("RULE", f"Short of the first column: {_END}")] = None,
    above: Annotated[str | None, _option("RULE", f"Beyond the last column: {_END}")] = None,
    no_attack: Annotated[str | None, _option("RULE", f"With an attack of 0: {_END}")] = None,
    no_defence: Annotated[str | None, _option("RULE", f"With a defence of 0: {_END}")] = None,
    exchange: Annotated[
        str | None, _option("RULE", "What EX costs: weaker, defender, half or both.")
    ] = None,
    compare: Annotated[str | None, _option("TABLE", "A second table: a file, or 'ogre'.")] = None,
    attack: Annotated[int | None, _option("N", "Resolve one attack of this strength.")] = None,
    defence: Annotated[
        int, _option("N", "The defender's strength.", "--defence", "--defense")
    ] = 12,
    modifier: Annotated[int, _option("N", "Added to every roll.")] = 0,
    roll: Annotated[int | None, _option("N", "The attack's roll, from your own dice.")] = None,
    seed: options.Seed = None,
    men: Annotated[
        str | None, _option("N", "Men to a factor: a number, waterloo (700) or gettysburg (1,400).")
    ] = None,
    scenario: Annotated[
        str | None, _option("S", "Write this scenario of Ogre, with the table in it.")
    ] = None,
    output: Annotated[
        Path | None, _option("FILE", "Write a .txt, .csv, .json, .svg or .toml file.")
    ] = None,
    as_json: options.AsJson = False,
) -> None:
    """Design a combat table, or work out the chances of your own."""
    from grognard.engine.registry import find_game
    from grognard.engine.scenario_file_writer import scenario_text
    from grognard.workshop import tables
    from grognard.workshop.tables.files import GAME

    kind = _kind(output, scenario, [file, compare, scenario])
    rules = {"below": below, "above": above, "exchange": exchange}
    rules |= {"no_attack": no_attack, "no_defence": no_defence}
    shape = _given(curve=curve, columns=columns, rows=rows, results=results, best=best)
    if file is None:
        design = tables.build(**shape, **_given(limits=limits, dice=dice, axis=axis, **rules))
    elif shape:
        raise GrognardError(f"--{min(shape)} is for building a table, and {file} is one already.")
    else:
        design = tables.read(file, dice=dice, **rules)
    study = tables.study(
        design,
        compare=tables.read(compare) if compare else None,
        attack=attack,
        defence=defence,
        modifier=modifier,
        roll=roll,
        seed=seed,
        men=men,
        limits=limits,
        axis=axis,
    )
    if scenario is None:
        text = tables.render(study, kind)
    else:
        text = scenario_text(find_game(GAME), tables.ogre_scenario(design, scenario))
    if output:
        write_file(output, text)
    if as_json:
        say_json(study.to_json())
    elif scenario is not None and not output:
        typer.echo(text.encode(), nl=False)
    else:
        say(tables.render(study).rstrip("\n"))
    if scenario is not None and output:
        command = f"grognard simulate {GAME} --scenario {as_typed(output)}"
        typer.echo(printable(f"\nTo see what it does to the game: {command}"), err=True)


def _given(**values: str | None) -> dict[str, Any]:
    return {name: value for name, value in values.items() if value is not None}


def _kind(output: Path | None, scenario: str | None, inputs: list[str | None]) -> str:
    from grognard.workshop.tables.formats import FORMATS

    if output is None:
        return "txt"
    check_output(output, [".toml"] if scenario is not None else [f".{f}" for f in FORMATS], inputs)
    return output.suffix.lower()[1:]
