"""`grognard play`: a game in the terminal."""

import time
from pathlib import Path
from typing import Annotated

import typer

from grognard.cli import options
from grognard.cli.output import say_json
from grognard.engine.errors import GrognardError, RecordError, SetupError, pick
from grognard.engine.match import Match
from grognard.engine.opening import load, new_match
from grognard.engine.registry import default_rules, find_game, game_names
from grognard.engine.scenario_file import find_scenario

_PEOPLE = ("person", "human", "me")


def play(
    game: Annotated[
        str | None, typer.Argument(metavar="GAME", help="See 'grognard games'.")
    ] = None,
    scenario: options.Scenario = None,
    seats: options.Seats = None,
    option: options.Options = None,
    seed: options.Seed = None,
    output: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Save the record here as you play.")
    ] = None,
    resume: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Go on with a saved game.")
    ] = None,
    data: options.Data = None,
    as_json: options.AsJson = False,
) -> None:
    """Play in the terminal. With no --seat, you get the scenario's usual opponent."""
    from grognard.cli.terminal import Terminal

    players = options.pairs("--seat", "SEAT=BOT", seats)
    shelf = _Shelf(data)
    if output and output != resume:
        _refuse_to_overwrite(output)
    if resume:
        if scenario or option or seed:
            raise SetupError("A resumed game keeps its own scenario, options and seed.")
        match = _resume(resume, game, players)
    elif game:
        chosen = options.pairs("--option", "KEY=VALUE", option)
        match = _start(game, scenario, chosen, seed, players, shelf)
    else:
        raise SetupError(f"Name a game ({', '.join(game_names())}), or give --resume FILE.")
    people = [seat for seat in match.seats if seat not in match.bots and not match.outcome]
    path = output or resume or (shelf.new_save_path(match) if people else None)
    Terminal(match, path, to_stderr=as_json).run()
    if people and match.outcome:
        shelf.take_result(match, people)
    if as_json:
        outcome = match.outcome and match.outcome.to_json()
        say_json({"outcome": outcome, "turn": match.turn, "record": path and str(path)})


class _Shelf:
    """The browser's data folder, so that there is one ladder. Django starts only if need be."""

    def __init__(self, data: Path | None) -> None:
        self._data = data
        self._folder: Path | None = None

    def _open(self) -> Path:
        from grognard.host import site

        if self._folder is None:
            self._folder = (self._data or site.default_folder()).expanduser()
            site.start(self._folder)
        return self._folder

    def contents(self, game: str) -> dict[str, object]:
        self._open()
        from grognard.host import shelves, users

        return shelves.shelf_of(users.local_user(), game)

    def take_result(self, match: Match, seats: list[str]) -> None:
        self._open()
        from grognard.host import shelves, users

        for seat in seats:
            shelves.shelve_result(users.local_user(), match, seat)

    def new_save_path(self, match: Match) -> Path:
        saves = self._open() / "saves"
        saves.mkdir(exist_ok=True)
        stem = f"{match.game.name}-{time.strftime('%Y%m%d-%H%M%S')}"
        return next(
            path
            for suffix in ("", *(f"-{n}" for n in range(2, 1000)))
            if not (path := saves / f"{stem}{suffix}.json").exists()
        )


def _start(
    name: str,
    scenario: str | None,
    chosen: dict[str, str],
    seed: str | None,
    players: dict[str, str],
    shelf: _Shelf,
) -> Match:
    game = find_game(name)
    found = find_scenario(game, scenario)
    seats = default_rules(game, found).seats
    players = {pick("seat", seat, seats): player for seat, player in players.items()}
    bots = {
        s: options.bot_choice(bot)
        for s, bot in (players or found.opponents).items()
        if bot.lower() not in _PEOPLE
    }
    contents = shelf.contents(game.name) if len(bots) < len(seats) else None
    return new_match(game.name, found, chosen, seed, bots, shelf=contents)


def _resume(path: Path, game: str | None, players: dict[str, str]) -> Match:
    match = load(path)
    if game and find_game(game) is not match.game:
        raise SetupError(f"{path} is a game of {match.game.name}, not of {game}.")
    for seat, player in players.items():
        bot = None if player.lower() in _PEOPLE else options.bot_choice(player)
        if match.bots.get(seat) != bot:
            match.hand_over(seat, bot)
    return match


def _refuse_to_overwrite(path: Path) -> None:
    """Only the record of a finished game is fair to replace."""
    try:
        if not (path.is_file() and path.stat().st_size) or load(path).outcome:
            return
    except RecordError:
        raise GrognardError(f"{path} exists and is not a record. Choose another name.") from None
    except OSError as error:
        raise GrognardError(f"{path}: cannot be written: {error.strerror}.") from None
    raise GrognardError(f"{path} holds a game in progress. Use --resume, or choose another name.")
