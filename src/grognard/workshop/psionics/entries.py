"""The entries that can be made on a sheet, each one line of text."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from grognard.engine.errors import GrognardError, pick, quoted
from grognard.workshop.psionics import amending, mind, passing, points, powers, training
from grognard.workshop.psionics.psionic import Note, Psionic

LONGEST_ENTRY = 12_000
_VERBS: dict[str, Callable[[Psionic, str], None]] = {
    "test": training.test,
    "train": training.train,
    "practise": training.practise,
    "weigh": training.weigh,
    "use": powers.use_power,
    "end": powers.end_power,
    "take": points.take,
    "wait": passing.wait,
    "rest": passing.rest,
    "fly": passing.fly,
    "foil": mind.foil,
    "return": mind.come_back,
    "wound": amending.wound,
    "heal": amending.heal,
    "set": amending.set_values,
    "tables": amending.change_tables,
}
_BARE = ("test", "weigh", "rest", "foil", "return")


@dataclass(frozen=True)
class Entry:
    """`line` is as the file has it, with every die that was rolled."""

    line: str
    notes: tuple[Note, ...]

    @property
    def wording(self) -> str:
        return self.line.partition(" rolled ")[0]


def make_entry(psionic: Psionic, line: str) -> Entry:
    """A refusal may leave the psionic half changed, so the caller must then discard him."""
    if len(line) > LONGEST_ENTRY:
        raise GrognardError(f"An entry may have at most {LONGEST_ENTRY:,} characters.")
    wording, rolled, faces = " ".join(line.lower().split()).partition(" rolled ")
    verb, _, words = wording.partition(" ")
    verb = pick("entry", verb.replace("practice", "practise"), _VERBS)
    if words and verb in _BARE:
        raise GrognardError(f"'{verb}' stands alone, without {quoted(words)}.")
    if psionic.body.is_dead and verb != "wait":
        raise GrognardError(f"{psionic.name} is dead. If that was a slip, undo it.")
    psionic.dice.begin_entry(_faces(faces) if rolled else [])
    psionic.notes = []
    _VERBS[verb](psionic, words)
    psionic.dice.end_entry()
    dice = "".join(f" {face}" for face in psionic.dice.rolled)
    line = f"{verb} {words}".strip() + f" rolled{dice}" * bool(dice)
    return Entry(line, tuple(psionic.notes))


def _faces(text: str) -> list[int]:
    faces = re.findall("[^ ,+]+", text)
    if not faces or any(not re.fullmatch("[1-6]", face) for face in faces):
        raise GrognardError(f"Give each die by itself, from 1 to 6, as in 4 5, not {quoted(text)}.")
    return [int(face) for face in faces]
