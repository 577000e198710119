"""What a seat can do. All but the building of a figure is a verb, a figure and a few words."""

from dataclasses import dataclass
from typing import Annotated

from grognard.engine.codec import Between
from grognard.games.melee.data import Design, Word


@dataclass(frozen=True, slots=True)
class Deed:
    verb: Word
    figure: Word = ""
    words: Annotated[tuple[Word, ...], Between(0, 3)] = ()

    def __str__(self) -> str:
        return " ".join(filter(None, (self.verb, self.figure, *self.words)))


@dataclass(frozen=True, slots=True)
class Build:
    """A new figure, or a change to the one of that name."""

    design: Design

    def __str__(self) -> str:
        it = self.design
        held = filter(None, (it.armour, it.weapon, it.shield))
        slung = ["slung", *it.slung] if it.slung else []
        scores = f"st {it.st} dx {it.dx} iq {it.iq}"
        return " ".join(["build", it.name, it.kind, scores, *held, *slung])


Action = Deed | Build
END, FIRST, SECOND = Deed("end"), Deed("first"), Deed("second")
