"""The record: one JSON file that holds a whole match. docs/records.md describes it."""

import json
import math
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from grognard.engine.codec import Between, Json, decode, encode
from grognard.engine.dice import commitment, dice_key, face
from grognard.engine.errors import DataError, GrognardError, RecordError, quoted
from grognard.engine.files import decode_text, read_up_to, write_text
from grognard.engine.game import Terms
from grognard.engine.journal import Step, Tally
from grognard.engine.patch import apply, first_difference

FORMAT = "grognard-record"
FORMAT_VERSION = 1
LARGEST_RECORD = 64 * 1024 * 1024
DEEPEST_RECORD = 40
LONGEST_SEED = 200
MOST_PHRASES = 200
_TOO_LARGE = f"A record may be at most {LARGEST_RECORD // 2**20} MB."


@dataclass
class Record:
    terms: Terms
    seed: Annotated[str, Between(1, LONGEST_SEED)]
    commitment: str
    bots: dict[str, str]
    memory: dict[str, dict[str, Json]]
    start: dict[str, Json]
    state: dict[str, Json]
    steps: list[Step]

    def to_text(self) -> str:
        """A field or a step to a line, so that records can be read and compared."""
        fields = encode(self, sparse=True)
        steps = ",\n".join(f"  {_compact(step)}" for step in fields.pop("steps"))
        fields = {
            "format": FORMAT,
            "format_version": FORMAT_VERSION,
            **fields.pop("terms"),
            **fields,
        }
        lines = "".join(f' "{name}": {_compact(value)},\n' for name, value in fields.items())
        return f'{{\n{lines} "steps": [\n{steps}\n ]\n}}\n'

    def save(self, path: Path) -> None:
        try:
            write_text(path, self.to_text())
        except OSError as error:
            raise RecordError(f"{path}: cannot be written: {error.strerror}.") from None

    @staticmethod
    def from_bytes(content: bytes) -> "Record":
        data = _parse(content)
        if not isinstance(data, dict) or data.pop("format", None) != FORMAT:
            raise RecordError("This is not a Grognard record.")
        version = data.pop("format_version", None)
        if type(version) is not int or version < 1:
            raise DataError(f"must be a whole number, not {quoted(version)}", "format_version")
        if version > FORMAT_VERSION:
            raise RecordError(
                f"This record is in format {version}, which is newer than this Grognard reads "
                f"({FORMAT_VERSION}). Upgrade Grognard to open it."
            )
        terms = {name: data.pop(name) for name in Terms.__annotations__ if name in data}
        decode(Terms, terms)  # first alone, so that a complaint names the field as the file does
        return decode(Record, {**data, "terms": terms})

    @staticmethod
    def read(path: Path) -> "Record":
        try:
            with path.open("rb") as file:
                content = read_up_to(file, LARGEST_RECORD)
        except OSError as error:
            raise RecordError(f"cannot be read: {error.strerror}.") from None
        if content is None:
            raise RecordError(_TOO_LARGE)
        return Record.from_bytes(content)

    def check_dice(self) -> None:
        """Every roll is the one that the seed gives, and none is skipped or used twice."""
        if commitment(self.seed) != self.commitment:
            raise RecordError("The seed does not match its commitment.")
        tally, key = Tally(), dice_key(self.seed, ())
        for number, step in enumerate(self.steps, 1):
            for roll in step.rolls:
                due = tally.rolls.get(roll.stream, 0)
                if roll.index != due:
                    problem = f"roll {due} of stream {roll.stream} is due, not {roll.index}"
                    raise step_error(number, step, problem)
                value = face(key, roll.stream, roll.index, roll.sides)
                if roll.value != value:
                    problem = f"the record has a roll of {roll.value}, but the seed gives {value}"
                    raise step_error(number, step, problem)
                tally.rolls[roll.stream] = due + 1
            tally.count(step)
            if step.kind == "phrase":
                if tally.rolls:
                    raise step_error(number, step, "a phrase was added after the first roll")
                if len(tally.phrases) > MOST_PHRASES:
                    raise step_error(number, step, f"the dice take {MOST_PHRASES} phrases at most")
                key = dice_key(self.seed, tally.phrases)

    def states(self) -> Iterator[dict[str, Json]]:
        """The state at the start and after each step. The last must be the stored state."""
        state = self.start
        yield state
        for number, step in enumerate(self.steps, 1):
            try:
                state = apply(state, step.patch)
            except DataError as error:
                raise step_error(number, step, f"its patch does not fit: {error}") from None
            yield state
        if difference := first_difference(self.state, state):
            raise RecordError(
                f"The stored state is not the one that the {len(self.steps)} steps lead to: "
                f"{difference.under('state')}."
            )


def step_error(number: int, step: Step, problem: str) -> RecordError:
    what = quoted(step.text) if step.text else step.kind
    return RecordError(f"Step {number} ({step.turn}: {what}): {problem.rstrip('.')}.")


@contextmanager
def blaming(source: object) -> Iterator[None]:
    """Turn whatever is wrong with a record into one RecordError that names its file."""
    try:
        yield
    except DataError as error:
        raise RecordError(f"{source}: The record is damaged: {error}.") from None
    except GrognardError as error:
        raise RecordError(f"{source}: {error}") from None


def _compact(value: Json) -> str:
    return json.dumps(value, separators=(",", ":"))


def _parse(content: bytes) -> Json:
    if len(content) > LARGEST_RECORD:
        raise RecordError(_TOO_LARGE)
    text = decode_text(content)
    if not text.strip():
        raise RecordError("The file is empty.")
    try:
        data = json.loads(text)
        _check_values(data, DEEPEST_RECORD)
    except json.JSONDecodeError as error:
        if not text.lstrip().startswith("{"):
            raise RecordError("This is not a Grognard record: it is not JSON.") from None
        raise RecordError(
            f"The record is cut short or damaged at line {error.lineno}, column {error.colno}: "
            f"{error.msg.removesuffix(' at')}."
        ) from None
    except RecursionError:
        raise RecordError("The record is damaged: it is nested too deeply.") from None
    except ValueError:
        raise RecordError("The record is damaged: it holds an impossible number or text.") from None
    return data


def _check_values(value: Json, depth: int) -> None:
    """Python's JSON reader lets through things that no database, page or terminal will take."""
    if depth < 0:
        raise RecursionError
    if isinstance(value, str):
        if b"\0" in value.encode():  # encoding raises a ValueError on half a surrogate pair
            raise ValueError
    elif isinstance(value, int | float):
        if abs(value) > 2**63 or math.isnan(value):
            raise ValueError
    elif value is not None:
        for item in [*value, *value.values()] if isinstance(value, dict) else value:
            _check_values(item, depth - 1)
