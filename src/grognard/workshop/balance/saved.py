"""A study put aside in a file, to be resumed."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from grognard.engine.bot import BotChoice
from grognard.engine.codec import Json, decode, encode
from grognard.engine.errors import DataError, SetupError
from grognard.engine.files import decode_text, write_text
from grognard.engine.registry import find_game
from grognard.workshop.balance.counts import Counts
from grognard.workshop.balance.design import Design
from grognard.workshop.balance.study import Study

FORMAT = "grognard-study"
LARGEST_STUDY = 32 * 2**20
# These only say when to stop, so a resumed study may be taken further.
_OPEN_TO_CHANGE = ("games", "precision", "compare_games")


@dataclass(frozen=True)
class Saved:
    design: Design
    rules_version: int
    players: dict[str, str]
    counts: dict[str, Counts]
    seconds: float


def save(study: Study, path: Path) -> None:
    counts = {series.name: series.counts for series in study.series}
    players = study.settings[0].trial.players
    body = encode(Saved(study.design, study.game.rules_version, players, counts, study.seconds))
    write_text(path, json.dumps({"format": FORMAT, "checksum": _checksum(body), "study": body}))


def load(path: Path) -> Saved:
    try:
        with path.open("rb") as file:
            document = json.loads(decode_text(file.read(LARGEST_STUDY)))
    except OSError as error:
        raise SetupError(f"{path}: cannot be read: {error.strerror}.") from None
    except (ValueError, RecursionError):
        document = None
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise SetupError(f"{path} is not a saved study, or is cut short.")
    if document.get("checksum") != _checksum(document.get("study")):
        raise SetupError(f"{path} has been changed since it was saved, so it cannot be resumed.")
    try:
        saved = decode(Saved, document.get("study"))
    except DataError as error:
        raise SetupError(f"{path} is not from this version of Grognard: {error}.") from None
    if saved.rules_version != find_game(saved.design.game).rules_version:
        raise SetupError(f"{path} was begun under another version of the rules.")
    return saved


def resume(saved: Saved, changes: Mapping[str, Any], bots: Mapping[str, BotChoice]) -> Study:
    """`changes` are fields of the design that were given again, and `bots` the seats that were."""
    for name, value in changes.items():
        if name not in _OPEN_TO_CHANGE and value != getattr(saved.design, name):
            raise SetupError(f"A resumed study keeps its own {name}.")
    for seat, player in saved.players.items():
        if ":" in player and seat not in bots:
            raise SetupError(f"A file may not name code to run, so give --seat {seat}={player}.")
    design = replace(saved.design, **changes)
    study = Study(design, {**saved.players, **bots}, saved.counts, saved.seconds)
    if study.settings[0].trial.players != saved.players:
        raise SetupError("A resumed study keeps its own bots.")
    return study


def _checksum(body: Json) -> str:
    return hashlib.sha256(json.dumps(body, sort_keys=True).encode()).hexdigest()
