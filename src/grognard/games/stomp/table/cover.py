"""The picture on the home page: one heel is pinned, and the elves close in."""

from dataclasses import replace

from grognard.games.stomp.rules import StompRules
from grognard.games.stomp.state import HALVES, Elf
from grognard.games.stomp.table.scene import scene
from grognard.kit.scene import Scene

_ELVES = {
    "ELF2": Elf("F8"),
    "ELF5": Elf("G9"),
    "ELF8": Elf("K7"),
    "ELF9": Elf("I6"),
    "ELF13": Elf("F6", rope=True),
    "ELF14": Elf("K9", rope=True),
}


def cover(rules: StompRules) -> Scene:
    state = rules.start()
    state.turn, state.phase, state.elves, state.club = 5, "stomp", _ELVES, "H6"
    state.feet = dict(zip(HALVES, ("G8", "G7", "I8", "J7"), strict=True))
    state.pinned = frozenset({"left heel"})
    return replace(scene(rules, rules.view(state, None)), focus=("G7", "I8"))
