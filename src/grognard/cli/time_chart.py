"""`grognard dungeon chart`: the referee's time chart, kept in a file."""

import os
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from grognard.cli import options
from grognard.cli.output import say, say_json, write_file
from grognard.engine.codec import encode
from grognard.engine.errors import GrognardError, pick, quoted
from grognard.engine.files import is_same_file

if TYPE_CHECKING:
    from grognard.workshop.dungeon import Dungeon
    from grognard.workshop.time_chart import TimeChart

USUAL_FILE = Path("time-chart.toml")
_BARE = ("show", "new", "next", "resume", "undo")
_WORDY = ("tick", "begin", "end", "clear")


def _option(metavar: str, words: str, *flags: str) -> Any:
    return typer.Option(*flags, metavar=metavar, help=words, show_default=False)


def chart(
    action: Annotated[str, typer.Argument(metavar="ACTION", help="One of the above.")] = "show",
    words: Annotated[
        list[str] | None, typer.Argument(metavar="WORDS", help="What it takes.")
    ] = None,
    file: Annotated[
        Path, _option("FILE", f"The chart. By default {USUAL_FILE}.", "--file")
    ] = USUAL_FILE,
    dungeon: Annotated[
        Path | None, _option("FILE", "new: the JSON of the dungeon whose lairs send wanderers.")
    ] = None,
    box: Annotated[
        str | None, _option("LENGTH", "new: melee, traveller, minute (the default), or such as 6s.")
    ] = None,
    chance: Annotated[
        int | None, _option("N", "new: wanderers come in N turns out of 6. By default 1.")
    ] = None,
    title: Annotated[str | None, _option("TEXT", "new: by default the dungeon's.")] = None,
    seed: options.Seed = None,
    away: Annotated[bool, typer.Option("--away", help="tick: meet no wanderers.")] = False,
    secret: Annotated[bool, typer.Option("--secret", help="begin: hide it from players.")] = False,
    players: Annotated[bool, typer.Option("--players", help="Show only what they know.")] = False,
    output: Annotated[Path | None, _option("FILE", "Write a sheet to print (.svg).")] = None,
    sheet: Annotated[int | None, _option("N", "Which sheet. By default the present one.")] = None,
    as_json: options.AsJson = False,
) -> None:
    """Tick off rounds, and stop where a spell ends or wanderers come.

    \b
    new                 Start a chart.
    show                Where it stands. This is the default.
    tick [LENGTH]       One round, or such as 5, 3 turns or 8 hours.
    next                On to the next event.
    resume              Finish a run that an event interrupted.
    begin NAME LENGTH   A spell or a torch. Quote a name of several words.
    end NAME            End it early.
    clear ROOM          That lair sends no more wanderers.
    undo                Take back the last of these.
    """
    from grognard.workshop.time_chart import new_chart, read_chart, report, save_chart, svg, view

    action, words = pick("action", action, (*_BARE, *_WORDY)), words or []
    if words and action in _BARE:
        raise GrognardError(f"{action} takes no words: {quoted(words[0])}. A chart is --file FILE.")
    setting = {"box": box, "chance": chance, "title": title, "seed": seed, "dungeon": dungeon}
    given: dict[str, Any] = {key: value for key, value in setting.items() if value is not None}
    belonging = dict.fromkeys(given, "new")
    belonging |= ({"away": "tick"} if away else {}) | ({"secret": "begin"} if secret else {})
    for flag, owner in belonging.items():
        if owner != action:
            raise GrognardError(f"--{flag} goes with {owner}, not with {action}.")
    with suppress(RuntimeError):  # ~somebody, who has no home
        file = file.expanduser()
    _check_files(action, file, output, sheet)

    if action == "new":
        given["dungeon"] = dungeon and _dungeon(dungeon)
        kept, note = new_chart(**given), ""
    else:
        kept = read_chart(file)
        note = _do(kept, action, words, away, secret)
    # The sheet first, so that a refusal leaves the chart as it was.
    if output:
        write_file(output, svg(kept, players=players, sheet=sheet))
    if action != "show":
        save_chart(kept, file)
    seen = view(kept, players=players)
    if as_json:
        say_json(encode(seen))
        return
    if note and not players:
        say(note)
    say(f"Wrote {output}." if output and action == "show" else report.text(seen))
    if action == "new":
        advice = "" if dungeon else " It has no wanderers: for those, start one with --dungeon."
        say(f"\nThe chart is kept in {file}.{advice}")


def _check_files(action: str, file: Path, output: Path | None, sheet: int | None) -> None:
    exists = os.path.lexists(file)
    if action == "new" and exists:
        raise GrognardError(f"{file} already exists. Delete it, or give another --file.")
    if action != "new" and not exists:
        raise GrognardError(f"There is no chart in {file}. Start one: grognard dungeon chart new")
    if sheet is not None and not output:
        raise GrognardError("--sheet says which one to write. Give --output FILE.svg too.")
    if output and output.suffix.lower() != ".svg":
        raise GrognardError(f"{output}: the name must end in .svg.")
    if output and is_same_file(output, file):
        raise GrognardError(f"{output} is the chart itself. Choose another name.")


def _dungeon(path: Path) -> "Dungeon":
    from grognard.workshop.spreadsheet import read_bytes
    from grognard.workshop.time_chart.dungeon_file import LARGEST_DUNGEON, parse_dungeon

    return parse_dungeon(read_bytes(path, LARGEST_DUNGEON), str(path))


def _do(kept: "TimeChart", action: str, words: list[str], away: bool, secret: bool) -> str:
    """Returns what the chart itself would not show."""
    text = " ".join(words)
    match action:
        case "tick":
            kept.tick(text or 1, away=away)
        case "next":
            kept.next_event()
        case "resume":
            kept.resume()
        case "begin":
            if len(words) < 2:
                raise GrognardError('Give a name and a length: begin "Magic light" 6 turns')
            kept.begin(words[0], " ".join(words[1:]), secret=secret)
        case "end":
            kept.end(text)
        case "clear":
            kept.clear(text)
            return "That lair sends no more wanderers."
        case "undo":
            return f"Took back {kept.undo()}."
    return ""
