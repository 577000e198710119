"""Six-sided dice: the player's own if he gives them, or else the seed's."""

from dataclasses import dataclass, field

from grognard.engine.dice import dice_key, face
from grognard.engine.errors import GrognardError
from grognard.workshop.psionics.measures import counted


@dataclass(frozen=True)
class Throw:
    faces: tuple[int, ...]
    modifier: int = 0

    @property
    def total(self) -> int:
        return sum(self.faces) + self.modifier

    def __str__(self) -> str:
        """Such as "[4] [5] - 1 = 8"."""
        dice = " ".join(f"[{each}]" for each in self.faces)
        sign = "+" if self.modifier > 0 else "-"
        return f"{dice}{f' {sign} {abs(self.modifier)}' * bool(self.modifier)} = {self.total}"


@dataclass
class Dice:
    """The seed's dice are numbered, so an entry that is undone and made again rolls alike."""

    seed: str
    earlier: int = 0
    own: list[int] = field(default_factory=list)
    rolled: list[int] = field(default_factory=list)

    def begin_entry(self, own: list[int]) -> None:
        self.earlier += len(self.rolled)
        self.own, self.rolled = own, []

    def end_entry(self) -> None:
        if len(self.own) > len(self.rolled):
            needed = f"only {len(self.rolled)}" if self.rolled else "no"
            raise GrognardError(f"This takes {needed} dice, but you gave {len(self.own)}.")

    def throw(self, count: int, purpose: str, modifier: int = 0) -> Throw:
        start = len(self.rolled)
        if not self.own:
            key, first = dice_key(self.seed, ()), self.earlier + start
            self.rolled += [face(key, "psionics", first + each, 6) for each in range(count)]
        elif (short := start + count - len(self.own)) > 0:
            wanted = counted(short, "more die").replace("dies", "dice")
            raise GrognardError(f"Your dice ran out. Roll {wanted}, for {purpose}.")
        else:
            self.rolled = self.own[: start + count]
        return Throw(tuple(self.rolled[start:]), modifier)
