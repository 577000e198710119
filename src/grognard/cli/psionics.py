"""`grognard psionics`: a Traveller psionic's sheet, kept in a file."""

import os
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from grognard.cli import options
from grognard.cli.output import say, say_json, write_file
from grognard.engine.codec import encode
from grognard.engine.errors import GrognardError, pick

if TYPE_CHECKING:
    from grognard.workshop.psionics import Sheet

app = typer.Typer(
    help="Keep a Traveller psionic's sheet, by base rules or Burke's.",
    no_args_is_help=True,
    rich_markup_mode=None,
)


def _option(metavar: str, words: str, *flags: str) -> Any:
    return typer.Option(*flags, metavar=metavar, help=words, show_default=False)


File = Annotated[Path, typer.Argument(metavar="SHEET", help="The sheet's file, such as anya.psi.")]
Words = Annotated[list[str], typer.Argument(metavar="WORDS", show_default=False)]
Rules = Annotated[str, _option("base|burke", "By default the base rules.")]
OwnTables = Annotated[Path | None, _option("FILE", "A referee's own tables, as CSV.", "--tables")]


@app.command()
def new(
    file: File,
    name: Annotated[str | None, _option("NAME", "By default the file's.", "--name")] = None,
    rules: Rules = "base",
    age: Annotated[int, _option("YEARS", "By default 18.")] = 18,
    upp: Annotated[str, _option("SDE", "Such as 8A7, or a whole profile. By default 777.")] = "777",
    weight: Annotated[str | None, _option("KG", "Of the body, for Burke's teleport.")] = None,
    rating: Annotated[int | None, _option("N", "Of a character already tested.")] = None,
    talents: Annotated[
        list[str] | None, _option("NAME=LEVEL", "Of one already trained. Repeatable.", "--talent")
    ] = None,
    mastery: Annotated[
        bool, typer.Option("--mastery", help="Let years of practice lift the rating to 15.")
    ] = False,
    own_tables: OwnTables = None,
    seed: options.Seed = None,
    as_json: options.AsJson = False,
) -> None:
    """Begin a sheet."""
    from grognard.workshop.psionics import new_sheet
    from grognard.workshop.psionics.body import CHARACTERISTICS
    from grognard.workshop.psionics.tables import TALENTS
    from grognard.workshop.psionics.uses import read_scores

    if os.path.lexists(file):
        raise GrognardError(f"{file} already exists. Choose another name.")
    levels = options.pairs("--talent", "NAME=LEVEL", talents)
    known: dict[str, Any] = {pick("talent", key, TALENTS): level for key, level in levels.items()}
    known |= zip(CHARACTERISTICS, read_scores(upp), strict=True)
    known |= {"age": age, "weight": weight, "rating": rating, "mastery": mastery}
    sheet = new_sheet(name or file.stem, rules=rules, seed=seed, **known)
    if own_tables:
        sheet.use_tables(own_tables)
    sheet.save(file)
    _show(sheet, as_json)
    if rating is None:
        typer.echo(f"\nNext: grognard psionics do {file} test", err=True)


@app.command()
def show(
    file: File,
    log: Annotated[bool, typer.Option("--log", help="List every entry and die instead.")] = False,
    as_json: options.AsJson = False,
) -> None:
    """Print a sheet, with what each power would cost now."""
    from grognard.workshop.psionics import load_sheet, report

    sheet = load_sheet(file)
    if log and not as_json:
        say(report.log_text(sheet.view()))
    else:
        _show(sheet, as_json)


def _show(sheet: "Sheet", as_json: bool) -> None:
    from grognard.workshop.psionics import report

    if as_json:
        say_json(sheet.view())
    else:
        say(report.sheet_text(sheet.view(), sheet.psionic.tables))


@app.command()
def do(
    file: File,
    words: Words,
    rolls: Annotated[str, _option("DICE", "Your own, die by die, such as 4,5.")] = "",
    as_json: options.AsJson = False,
) -> None:
    """Make an entry on a sheet.

    \b
    test                  train [TALENT ...]     practise [MONTHS]     weigh
    use POWER [at RANGE]  end POWER              take booster|double|special
    wait [TIME]           wait until 18:00       rest
    fly to DISTANCE       return                 foil
    wound [strength] N    heal [strength] N|all  set rating 9, gear 8 kg
    """
    from grognard.workshop.psionics import load_sheet

    sheet = load_sheet(file)
    _tell(sheet, file, sheet.do(" ".join(words), [rolls]), as_json)


def _tell(sheet: "Sheet", file: Path, notes: list[str], as_json: bool) -> None:
    from grognard.workshop.psionics.tables import legend_for

    sheet.save(file)
    if as_json:
        say_json(sheet.view() | {"notes": notes})
    else:
        say("\n".join([*notes, *legend_for(" ".join(notes))]))


@app.command()
def check(file: File, words: Words, as_json: options.AsJson = False) -> None:
    """Price a use, and say if it is allowed, as in: probe at 30 m."""
    from grognard.workshop.psionics import load_sheet
    from grognard.workshop.psionics.tables import legend_for

    verdict = load_sheet(file).check(" ".join(words).removeprefix("use "))
    if as_json:
        say_json(encode(verdict))
    else:
        say("\n".join([str(verdict), *legend_for(str(verdict))]))


@app.command()
def undo(file: File, as_json: options.AsJson = False) -> None:
    """Take back the last entry."""
    from grognard.workshop.psionics import load_sheet

    sheet = load_sheet(file)
    _tell(sheet, file, [f"Undone: {sheet.undo()}."], as_json)


@app.command()
def tables(
    file: Annotated[
        Path | None, typer.Argument(metavar="[SHEET]", help="Whose tables. By default ours.")
    ] = None,
    rules: Annotated[str, _option("base|burke", "Without a sheet. By default base.")] = "base",
    own_tables: OwnTables = None,
    output: Annotated[Path | None, _option("FILE", "Write every figure as CSV, to edit.")] = None,
    as_json: options.AsJson = False,
) -> None:
    """Print or export the tables. With a sheet and --tables, put yours on that sheet."""
    from grognard.workshop.psionics import load_sheet, new_sheet, report
    from grognard.workshop.psionics.tables_file import tables_csv

    if output and output.suffix.lower() != ".csv":
        raise GrognardError(f"{output}: the name must end in .csv.")
    sheet = load_sheet(file) if file else new_sheet("Anyone", rules=rules)
    notes = sheet.use_tables(own_tables) if own_tables else []
    in_force = sheet.psionic.tables
    if output:
        write_file(output, tables_csv(in_force))
        notes.append(f"Wrote {output}.")
    if file and own_tables:
        sheet.save(file)
    if as_json:
        figures = in_force.figures.items()
        say_json([{"item": item, "figure": name, **encode(f)} for (item, name), f in figures])
    elif output or (file and own_tables):
        say("\n".join(notes))
    else:
        say(report.costs_text(sheet.view()["costs"], in_force))
