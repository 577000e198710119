"""The finger contests. Both sides show for all of a turn's at once, and a match succeeds."""

from collections.abc import Mapping
from typing import NamedTuple

from grognard.engine.errors import IllegalAction
from grognard.engine.events import Referee
from grognard.engine.luck import Luck
from grognard.games.stomp import attacks, ropes
from grognard.games.stomp.actions import Show
from grognard.games.stomp.setting import Setting
from grognard.games.stomp.state import ELVES, GIANT, HALVES, Half, Position, State
from grognard.kit.words import count


class Contest(NamedTuple):
    """An attack or, with no elf and no half, the lasso."""

    fingers: int
    elf: str = ""
    half: Half | None = None


def contests(setting: Setting, position: Position) -> list[Contest]:
    """The attacks in the elves' order, and last the lasso, if it could follow from them."""
    declared = position.attacks
    due = [Contest(setting.spear_fingers, n, declared[n]) for n in position.elves if n in declared]
    if (
        position.turn >= setting.data.elves.first_attack
        and position.pinned.union(declared.values()).issuperset(HALVES)
        and ropes.are_in_place(setting, position)
    ):
        due.append(Contest(setting.data.fingers.lasso))
    return due


def pin_chance(setting: Setting, attackers: float) -> float:
    return float(1 - (1 - 1 / setting.spear_fingers) ** attackers)


def check(setting: Setting, position: Position, show: Show) -> None:
    if not show.fingers:
        return
    due = contests(setting, position)
    if len(show.fingers) != len(due):
        raise IllegalAction(f"Show {count(len(due), 'number')}: one for each contest.")
    for number, (contest, shown) in enumerate(zip(due, show.fingers, strict=True), 1):
        if not 1 <= shown <= contest.fingers:
            raise IllegalAction(f"In contest {number}, show from 1 to {contest.fingers} fingers.")


def resolve(setting: Setting, state: State, shows: Mapping[str, Show], referee: Referee) -> None:
    for number, (fingers, name, half) in enumerate(contests(setting, state)):
        if half is None and state.free_halves():
            return
        elves, giant = (
            shows[seat].fingers[number] if shows[seat].fingers else referee.roll(fingers)
            for seat in (ELVES, GIANT)
        )
        hit, signs = elves == giant, f"the elves show {elves} and the giant {giant}"
        if half is None:
            _lasso(state, hit, signs, referee)
        else:
            weapon = attacks.weapon(setting, state, name, half)
            referee.announce(
                "attack",
                f"{name}'s {weapon} at the {half}: {signs}. {'Pinned' if hit else 'A miss'}.",
                side=ELVES,
                sources=[state.elves[name].hex],
                at=state.feet[half],
                weapon="beam" if weapon == "laser" else "missile",
                flash="Pinned" if hit else "Miss",
                effect="hit" if hit else "miss",
            )
            if hit:
                state.pinned |= {half}
        referee.weigh((Luck(ELVES, "contests won", int(hit), (fingers - 1, 1)),))


def _lasso(state: State, hit: bool, signs: str, referee: Referee) -> None:
    text, at = f"The lasso: {signs}.", state.feet["left heel"]
    if hit:
        state.ending = "toppled"
        text += " Down he goes."
        referee.announce("lasso", text, at=at, flash="Toppled", effect="kill", lost=["giant"])
    else:
        referee.announce("lasso", f"{text} He stays up.", at=at, flash="Sways", effect="miss")
