"""The steps of a match, and the running tally that lets play go on without reading them."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import islice
from typing import Literal

from grognard.engine import patch
from grognard.engine.codec import Json, decode, encode
from grognard.engine.dice import Roll
from grognard.engine.events import Audience, Event
from grognard.engine.standing import Standing

StepKind = Literal[
    "action",
    "timeout",
    "resignation",
    "draw",
    "takeback",
    "handover",
    "phrase",
    "note",
    "ruling",
    "hold",
    "release",
    "ending",
]


@dataclass(slots=True)
class Step:
    kind: StepKind
    turn: str
    seat: str | None = None
    text: str = ""
    by: str | None = None
    """The bot that chose the action."""
    reason: str = ""
    back_to: int | None = None
    """For a take-back, note or ruling: how many steps had been taken in the position restored."""
    audience: Audience = None
    undoable: bool = False
    rolls: tuple[Roll, ...] = ()
    events: tuple[Event, ...] = ()
    patch: list[dict[str, Json]] = field(default_factory=list)


@dataclass(slots=True)
class Tally:
    """What follows from all the steps so far."""

    steps: int = 0
    public: int = 0
    private: dict[str, int] = field(default_factory=dict)
    rolls: dict[str, int] = field(default_factory=dict)
    phrases: list[str] = field(default_factory=list)
    undo_seat: str | None = None
    undo: list[int] = field(default_factory=list)
    """The numbers of the steps that can still be taken back. Steps count from 1."""

    def version(self, seat: str | None) -> int:
        return self.public + self.private.get(seat or "", 0)

    def count(self, step: Step) -> None:
        self.steps += 1
        if step.audience is None:
            self.public += 1
        else:
            for seat in step.audience:
                self.private[seat] = self.private.get(seat, 0) + 1
        for roll in step.rolls:
            self.rolls[roll.stream] = roll.index + 1
        if step.kind == "phrase":
            self.phrases.append(step.text)
        if step.kind == "takeback":
            del self.undo[-1:]
        elif step.undoable:
            if step.seat != self.undo_seat:
                self.undo_seat, self.undo = step.seat, []
            self.undo.append(self.steps)
        elif self.undo:
            self.undo = []


# Reads the stored steps with numbers from `first` to `last`, both included.
Archive = Callable[[int, int], list[Step]]


class Journal:
    """Steps in memory, after any that lie in an archive.

    A step's patch is worked out only when somebody reads the step, so a simulation that wants
    nothing but outcomes never pays for patches.
    """

    _PAGE = 32

    def __init__(self, tally: Tally, archive: Archive | None = None) -> None:
        self.tally = tally
        self._archive = archive
        self._archived = tally.steps
        self._steps: list[Step] = []
        self._unpatched: list[tuple[Step, Standing, Standing]] = []

    def write(self, step: Step, before: Standing, after: Standing) -> None:
        self._unpatched.append((step, before, after))
        self.append(step)

    def append(self, step: Step) -> None:
        self._steps.append(step)
        self.tally.count(step)

    def fresh(self) -> list[Step]:
        """The steps that are not in the archive."""
        last: Standing | None = None
        document: dict[str, Json] = {}
        for step, before, after in self._unpatched:
            old = document if before is last else before.to_json()
            last, document = after, after.to_json()
            step.patch = patch.diff(old, document)
        self._unpatched = []
        return self._steps

    def steps(self) -> list[Step]:
        return [*(self._archive(1, self._archived) if self._archive else ()), *self.fresh()]

    def backwards(self, *, patched: bool = True) -> Iterator[Step]:
        """Newest first, so that looking a little way back costs little however long the game."""
        yield from reversed(self.fresh() if patched else self._steps)
        if self._archive:
            last, page = self._archived, self._PAGE
            while last > 0:
                yield from reversed(self._archive(max(1, last - page + 1), last))
                last, page = last - page, page * 2

    def step(self, number: int) -> Step:
        return next(islice(self.backwards(), self.tally.steps - number, None))

    def copy(self) -> "Journal":
        twin = Journal(decode(Tally, encode(self.tally)), self._archive)
        twin._archived = self._archived
        twin._steps = self._steps.copy()
        twin._unpatched = self._unpatched.copy()
        return twin
