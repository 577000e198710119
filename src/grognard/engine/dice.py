"""Dice that can be audited: each roll is a keyed hash of its stream and its place in it."""

import hashlib
import hmac
import json
import random
import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, TypeVar

from grognard.engine.codec import Between

T = TypeVar("T")

PUBLIC = "public"
# The largest die whose faces every JSON reader holds exactly.
MOST_SIDES = 2**53 - 1


@dataclass(frozen=True, slots=True)
class Roll:
    stream: str
    index: int
    sides: Annotated[int, Between(1, MOST_SIDES)]
    value: int

    @property
    def is_a_bots(self) -> bool:
        return self.stream.startswith("bot:")


def new_seed() -> str:
    return secrets.token_hex(32)


def commitment(seed: str) -> str:
    """What players are shown at the start, so that the seed cannot be swapped later."""
    return hashlib.sha256(seed.encode()).hexdigest()


def dice_key(seed: str, phrases: Sequence[str]) -> bytes:
    return hashlib.sha256(json.dumps([seed, *phrases], separators=(",", ":")).encode()).digest()


def face(key: bytes, stream: str, index: int, sides: int) -> int:
    digest = hmac.digest(key, f"{stream}/{index}".encode(), "sha256")
    return int.from_bytes(digest) % sides + 1


class Cup:
    """The rolls of one step. None of them counts until the step is written in the journal."""

    __slots__ = ("_counted", "_key", "_made", "rolls")

    def __init__(self, key: bytes, counted: Mapping[str, int]) -> None:
        self._key = key
        self._counted = counted
        self._made: dict[str, int] = {}
        self.rolls: list[Roll] = []

    def roll(self, stream: str, sides: int) -> int:
        index = self._made.get(stream) or self._counted.get(stream, 0)
        self._made[stream] = index + 1
        value = face(self._key, stream, index, sides)
        self.rolls.append(Roll(stream, index, sides, value))
        return value


class Dice:
    """One stream of rolls."""

    __slots__ = ("_cup", "_stream")

    def __init__(self, cup: Cup, stream: str) -> None:
        self._cup = cup
        self._stream = stream

    def roll(self, sides: int = 6) -> int:
        return self._cup.roll(self._stream, sides)

    def choice(self, options: Sequence[T]) -> T:
        """One of `options`, each as likely. No die is rolled when there is only one."""
        return options[0] if len(options) == 1 else options[self.roll(len(options)) - 1]

    def generator(self) -> random.Random:
        """A generator seeded by one roll, for a bot that needs more than a record should hold."""
        return random.Random(self.roll(MOST_SIDES))
