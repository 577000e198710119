"""`grognard verify`: replay a record and audit its dice."""

from pathlib import Path
from typing import Annotated

import typer

from grognard.cli.options import AsJson
from grognard.cli.output import say, say_json
from grognard.engine import audit
from grognard.engine.codec import encode
from grognard.kit.words import count


def verify(
    record: Annotated[Path, typer.Argument(metavar="RECORD", help="A saved or exported game.")],
    as_json: AsJson = False,
) -> None:
    """Replay a record and audit its dice. Fails, saying where, if anything was changed."""
    found = audit.verify(record)
    if as_json:
        say_json(encode(found))
        return
    say(f"{record}: sound. A game of {found.game}, scenario {found.scenario}.")
    say(f"The seed matches its commitment, and gives the {count(found.rolls, 'roll')} recorded.")
    if found.replayed:
        say(f"The rules replay its {count(found.steps, 'step')} to the stored state.")
    else:
        say(
            "It was played under older rules, so its actions were not replayed: only the dice "
            f"and the patches of its {count(found.steps, 'step')} were audited."
        )
    for line in found.interventions:
        say(line)
    say(found.outcome.summary if found.outcome else "The game is still in progress.")
