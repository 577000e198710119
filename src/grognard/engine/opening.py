"""The two ways to come by a match: start one, or open its record."""

from collections.abc import Mapping
from dataclasses import replace
from os import PathLike
from pathlib import Path

from grognard.engine.bot import BotChoice
from grognard.engine.dice import new_seed
from grognard.engine.errors import SetupError, pick, quoted
from grognard.engine.game import Shelf, Terms
from grognard.engine.match import Match
from grognard.engine.options import resolve
from grognard.engine.record import LONGEST_SEED, Record, blaming
from grognard.engine.registry import find_game
from grognard.engine.scenario_file import ScenarioChoice, find_scenario


def new_match(
    game: str,
    scenario: ScenarioChoice = None,
    options: Mapping[str, object] | None = None,
    seed: int | str | None = None,
    bots: Mapping[str, BotChoice] | None = None,
    *,
    shelf: Shelf | None = None,
) -> Match:
    """Start a match. Without a seed the dice get 256 random bits.

    A scenario that is not built in is taken for a path, so never pass on one that a form names.
    """
    found = find_game(game)
    chosen = find_scenario(found, scenario)
    name, data = chosen.name, chosen.data
    values = resolve(found.options(data), options or {})
    seated = {
        str(seat).strip().lower(): bot if isinstance(bot, type) else pick("bot", bot, found.bots)
        for seat, bot in (bots or {}).items()
    }
    own = {seat: bot for seat, bot in seated.items() if isinstance(bot, str)}
    taken = found.take_from_shelf(shelf or {}, name, values, own)
    terms = Terms(found.name, found.rules_version, name, data, values, taken)
    match = Match(terms, _seed_text(seed), bots=seated)
    if (
        len(match.bots) == len(match.seats)
        and (alone := found.without_people(data, values)) != values
    ):
        return Match(replace(terms, options=alone), match.secret_seed, bots=seated)
    return match


def load(path: str | PathLike[str]) -> Match:
    """Open a record, ready to play on. Raises RecordError, which names the file and the fault."""
    with blaming(path):
        return resume(Record.read(Path(path)))


def resume(record: Record) -> Match:
    """Away from its club a game has no moderator, so nothing waits for one."""
    match = Match.from_record(record)
    if match.standing.held and not match.outcome:
        match.release()
    return match


def _seed_text(seed: int | str | None) -> str:
    text = new_seed() if seed is None else str(seed)
    if not (0 < len(text) <= LONGEST_SEED and text.isprintable()):
        raise SetupError(
            f"A seed is a number, or text of 1 to {LONGEST_SEED} characters, not {quoted(seed)}."
        )
    return text
