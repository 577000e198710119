"""`grognard adjudicate`: judge one phase of Diplomacy from files."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from grognard.cli import options
from grognard.cli.output import check_output, printable, say, say_json, write_file
from grognard.engine.errors import GrognardError
from grognard.engine.files import decode_text, is_same_file

if TYPE_CHECKING:
    from grognard.workshop.judge.papers import Paper
    from grognard.workshop.judge.setting import Setting

LARGEST_FILE, MOST_FILES = 100_000, 100
_STREAM = Path("-")


def adjudicate(
    files: Annotated[
        list[Path] | None,
        typer.Argument(
            metavar="[POSITION] [ORDERS]...",
            help="Text files, or - for standard input. With no position, the opening one.",
        ),
    ] = None,
    scenario: Annotated[
        str | None,
        typer.Option(metavar="S", help="A variant's name or file. By default the position's."),
    ] = None,
    option: options.Options = None,
    output: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write the next position here.")
    ] = None,
    map_file: Annotated[
        Path | None, typer.Option("--map", metavar="FILE.svg", help="Write a map, with arrows.")
    ] = None,
    strict: Annotated[
        bool, typer.Option("--strict", help="If any order is refused, write nothing and fail.")
    ] = False,
    overwrite: Annotated[
        bool, typer.Option("--overwrite", help="Let an output replace one of the inputs.")
    ] = False,
    as_json: options.AsJson = False,
) -> None:
    """Judge a phase of Diplomacy. With no orders, only print the position."""
    from grognard.kit.svg import picture
    from grognard.workshop.judge.judgement import judge, position_json
    from grognard.workshop.judge.position_writer import position_text
    from grognard.workshop.judge.report import refusals_text, report_text

    inputs = [*(files or ()), *([Path(scenario)] if scenario else ())]
    _check_outputs(output, map_file, [] if overwrite else inputs)
    setting, papers = _read_all(files or [], scenario, option)
    judgement = judge(setting, papers) if papers else None
    if judgement and judgement.refused and strict:
        raise GrognardError(f"{refusals_text(judgement)}\nNothing was written.")
    position = position_text(judgement.after if judgement else setting)
    if map_file:
        write_file(map_file, picture(judgement.scene if judgement else setting.scene()))
    if output:
        write_file(output, position)
    if as_json:
        say_json(judgement.to_json() if judgement else {"position": position_json(setting)})
    else:
        parts = [report_text(judgement) if judgement else "", "" if output else position]
        if text := "\n".join(filter(None, parts)):
            say(text.rstrip("\n"))
    if judgement and judgement.refused:
        alarm = f"{refusals_text(judgement)}\nThe phase was judged as if they were not given."
        typer.echo(printable(f"\n{alarm}"), err=True)


def _read_all(
    files: list[Path], variant: str | None, option: list[str] | None
) -> tuple["Setting", list["Paper"]]:
    from grognard.engine.registry import find_game
    from grognard.engine.scenario_file import find_scenario
    from grognard.workshop.judge import GAME
    from grognard.workshop.judge.papers import Paper
    from grognard.workshop.judge.position_reader import is_position, read_position
    from grognard.workshop.judge.setting import start

    if len(files) > MOST_FILES:
        raise GrognardError(f"Give at most {MOST_FILES} files.")
    if twice := [path for path in files if files.count(path) > 1]:
        raise GrognardError(f"{twice[0]} is given twice.")
    chosen = options.pairs("--option", "KEY=VALUE", option)
    scenario = find_scenario(find_game(GAME), variant)
    papers = [Paper("standard input" if p == _STREAM else str(p), _read(p)) for p in files]
    positions = [paper for paper in papers if is_position(paper.text)]
    if len(positions) > 1:
        raise GrognardError(f"{positions[0].source} and {positions[1].source} are both positions.")
    if not positions:
        return start(scenario, chosen), papers
    source, text = positions[0]
    papers.remove(positions[0])
    return read_position(text, source, scenario if variant else None, chosen), papers


def _read(path: Path) -> str:
    try:
        if path == _STREAM:
            content = sys.stdin.buffer.read(LARGEST_FILE + 1)
        else:
            with path.open("rb") as file:
                content = file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise GrognardError(f"{path}: cannot be read: {error.strerror}.") from None
    if len(content) > LARGEST_FILE:
        raise GrognardError(f"{path}: a file may be at most {LARGEST_FILE // 1000} kB.")
    text = decode_text(content)
    if "\0" in text or text.startswith(("{\\rtf", "%PDF")):
        raise GrognardError(f"{path}: this is not a text file. Save it as plain text.")
    return text


def _check_outputs(position: Path | None, picture: Path | None, inputs: list[Path]) -> None:
    """Before either is written, so that one is not left without the other."""
    if picture and picture.suffix.lower() != ".svg":
        raise GrognardError(f"{picture}: a map is written as SVG, so its name must end in .svg.")
    if position == _STREAM:
        raise GrognardError("Leave out --output to have the next position printed.")
    if position and picture and is_same_file(position, picture):
        raise GrognardError("--output and --map name the same file.")
    for path in filter(None, (position, picture)):
        check_output(path, inputs=inputs, advice="To replace it, add --overwrite.")
