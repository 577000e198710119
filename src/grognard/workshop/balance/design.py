"""What a study is asked to find out, and the trials that this comes to."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from grognard.engine.bot import BotChoice
from grognard.engine.codec import Json
from grognard.engine.errors import DataError, SetupError, pick, quoted
from grognard.engine.game import Game, Scenario, Shelf
from grognard.engine.opening import new_match
from grognard.engine.registry import default_rules, find_game
from grognard.engine.scenario_file import vet
from grognard.engine.scenario_file_spelling import folded
from grognard.workshop.balance.intervals import games_for
from grognard.workshop.balance.playing import Trial
from grognard.workshop.balance.sweep import with_value

USUAL_GAMES, MOST_GAMES = 200, 10_000_000
MOST_SETTINGS = 50
LONGEST_SEED = 100
LEVELS = ("recruit", "regular", "veteran")
NOBODY = "none"
_SHELF = "shelf."
# How much longer a game takes at the second level than at the first, roughly.
_COST_OF_A_LEVEL = 20
_FEWEST_COMPARED, _MOST_COMPARED = 10, 200


def fresh_seed() -> str:
    return str(secrets.randbelow(10**6))


@dataclass(frozen=True)
class Sweep:
    key: str
    values: tuple[str, ...]


@dataclass(frozen=True)
class Design:
    """All that decides a study's counts, except its bots, which may be code."""

    game: str
    scenario: Scenario
    seed: str
    options: dict[str, str] = field(default_factory=dict)
    shelf: dict[str, Json] = field(default_factory=dict)
    games: int | None = None
    precision: float | None = None
    sweep: Sweep | None = None
    compare: str | None = None
    """The BOT or SEAT=BOT for a second opinion, NOBODY, or None to leave that to the lab."""
    compare_games: int | None = None

    def __post_init__(self) -> None:
        if not (0 < len(self.seed) <= LONGEST_SEED and self.seed.isprintable()):
            raise SetupError(
                f"A study's seed is a number, or text of 1 to {LONGEST_SEED} characters, "
                f"not {quoted(self.seed)}."
            )
        for games in (self.games, self.compare_games):
            if games is not None and not (type(games) is int and 1 <= games <= MOST_GAMES):
                raise SetupError(f"A study takes 1 to {MOST_GAMES:,} games, not {quoted(games)}.")
        if self.precision is not None and not 0.001 <= self.precision < 0.5:
            raise SetupError("A precision must be at least 0.1% and less than 50%.")
        if self.sweep:
            values = self.sweep.values
            if not 1 <= len(values) <= MOST_SETTINGS or "" in values:
                raise SetupError(f"A sweep takes 1 to {MOST_SETTINGS} values, none of them empty.")
            if len(set(values)) < len(values):
                raise SetupError("The sweep gives a value twice.")

    @property
    def most_games(self) -> int:
        """For each setting."""
        return self.games or (games_for(self.precision) if self.precision else USUAL_GAMES)

    def seed_of(self, number: int) -> str:
        """Studies with neighbouring seeds share no games."""
        return f"{self.seed}-{number}"


def trials(design: Design, bots: Mapping[str, BotChoice]) -> list[Trial]:
    """One for each setting. Whatever is wrong with the design is found here, before any game."""
    game = find_game(design.game)
    if not design.sweep:
        return [_trial(game, design, "", bots)]
    key, found = design.sweep.key, []
    for value in design.sweep.values:
        try:
            found.append(_trial(game, _swept(game, design, key, value), value, bots))
        except (DataError, SetupError) as error:
            raise SetupError(f"In the sweep, {key}={value}: {str(error).rstrip('.')}.") from None
    if len(found) > 1 and all(trial.terms == found[0].terms for trial in found):
        raise SetupError(f"The sweep of {key} changes nothing in this scenario with these bots.")
    return found


def second_opinion(design: Design, trial: Trial, games: int) -> tuple[Trial, int] | None:
    """The trial with another level of bot, and how often to play it, after `games` of this one.

    Unasked, it takes no more than about as long again as the study did.
    """
    game = find_game(design.game)
    if design.compare and design.compare.lower() == NOBODY:
        return None
    rules, asked = game.rules(trial.terms), design.compare or design.compare_games
    levelled = {seat: bot for seat, bot in trial.bots.items() if bot in LEVELS}
    if design.compare:
        seat, _, name = design.compare.rpartition("=")
        seats = [pick("seat", seat, trial.bots)] if seat else list(levelled or trial.bots)
        wanted = dict.fromkeys(seats, pick("bot", name, game.bots))
    elif len(set(levelled.values())) != 1 or (games < _FEWEST_COMPARED and not asked):
        wanted = {}  # a study of one level against another is about skill, not balance
    elif LEVELS[0] in levelled.values():
        wanted = dict.fromkeys(levelled, LEVELS[1])
        games = min(games // _COST_OF_A_LEVEL, _MOST_COMPARED)
    else:
        wanted = dict.fromkeys(levelled, LEVELS[0])
        games = min(games * _COST_OF_A_LEVEL // 2, _MOST_COMPARED)
    able = {seat: bot for seat, bot in wanted.items() if bot in game.bots_for(rules, seat)}
    other = replace(trial, bots={**trial.bots, **able})
    if other.bots == trial.bots:
        if asked:
            who = f"{design.compare} would" if design.compare else "another level of bot would"
            raise SetupError(f"There is nothing to compare: {who} take over no seat here.")
        return None
    if not asked and games < _FEWEST_COMPARED:
        return None
    return other, design.compare_games or games


def _trial(game: Game, design: Design, setting: str, bots: Mapping[str, BotChoice]) -> Trial:
    rules = default_rules(game, design.scenario)
    given = {pick("seat", seat, rules.seats): bot for seat, bot in bots.items()}
    cast: dict[str, BotChoice] = {}
    for seat in rules.seats:
        bot = given.get(seat, game.stand_in)
        cast[seat] = game.pick_bot(rules, seat, bot) if isinstance(bot, str) else bot
    match = new_match(game.name, design.scenario, design.options, 0, cast, shelf=design.shelf)
    return Trial(setting, match.terms, cast)


def _swept(game: Game, design: Design, key: str, value: str) -> Design:
    scenario = design.scenario
    options = [option.name for option in game.options(scenario.data)]
    if folded(key) in options:
        if folded(key) in map(folded, design.options):
            raise SetupError("That option is also given a fixed value.")
        return replace(design, options={**design.options, key: value})
    if key.lower().startswith(_SHELF):
        shelf: Shelf = with_value(design.shelf, key[len(_SHELF) :], value, anywhere=True)
        return replace(design, shelf=shelf)
    if "." not in key and "[" not in key:
        pick("option or scenario key", key, [*options, *scenario.data])
    scenario = replace(scenario, data=with_value(scenario.data, key, value))
    vet(game, scenario)
    return replace(design, scenario=scenario)
