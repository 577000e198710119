"""Reading actions as players type them. The forms are listed on the rules page."""

import re

from grognard.engine.errors import IllegalAction, quoted
from grognard.games.stomp import tunnels
from grognard.games.stomp.actions import (
    Action,
    Attack,
    Blast,
    Club,
    Deploy,
    Dig,
    Dodge,
    Drop,
    End,
    Escape,
    Hand,
    Move,
    Names,
    Place,
    Pull,
    Send,
    Show,
    Step,
    Take,
    Throw,
)
from grognard.games.stomp.setting import Setting
from grognard.games.stomp.state import HALVES, WALL, Half, Position, number_of
from grognard.kit.words import plain

_SYNONYMS = {
    "stomp": "step",
    "swing": "club",
    "shoot": "blast",
    "spear": "attack",
    "fire": "attack",
    "done": "end",
    "pass": "end",
}
_EXAMPLES = {
    "deploy": "deploy ring",
    "place": "place ELF1 A8",
    "hand": "hand ELF13 ELF7",
    "step": "step left H6 H5, with the heel first",
    "club": "club J7",
    "blast": "blast M6",
    "pull": "pull left heel",
    "dodge": "dodge K7",
    "move": "move ELF1 C2, or move ELF1 A1 below",
    "send": "send ELF1+ELF2 H8, or send all H8",
    "take": "take ELF1",
    "drop": "drop ELF1",
    "throw": "throw ELF1 G7",
    "attack": "attack ELF1 left heel",
    "dig": "dig A1, dig DWARF13+DWARF14 A1, or dig DWARF13 wall",
    "escape": "escape ELF1",
    "show": "show 1 3 2, or show random",
    "end": "end",
}
_FILLERS = frozenset({"to", "at", "on", "in", "into", "towards", "toward", "and", "the", "foot"})


def parse(setting: Setting, position: Position, text: str) -> Action:
    verb, _, rest = plain(text).partition(" ")
    verb = _SYNONYMS.get(verb, verb)
    if verb not in _EXAMPLES:
        verbs = ", ".join(_EXAMPLES)
        raise IllegalAction(f"{quoted(verb)} is not an action. An action begins with: {verbs}.")
    if verb == "deploy" and rest:
        return Deploy(rest)
    rest = re.sub(r"\b(elf|dwarf) (?=[0-9])", r"\1", rest)
    words = [word for word in re.split(r"[\s+,;&]+", rest) if word and word not in _FILLERS]
    reader = _Reader(setting, position)
    if action := reader.giants(verb, words) or reader.elves(verb, words) or _either(verb, words):
        return action
    raise IllegalAction(f"That is not how to {verb}. For example: {_EXAMPLES[verb]}.")


def _either(verb: str, words: list[str]) -> Action | None:
    if verb == "end" and not words:
        return End()
    if verb == "show" and words == ["random"]:
        return Show()
    if verb == "show" and re.fullmatch("[0-9]+", digits := "".join(words)):
        return Show(tuple(map(int, digits)))
    return None


def _half(side: str, part: str) -> Half:
    for half in HALVES:
        if half == f"{side} {part}":
            return half
    raise IllegalAction(f"{quoted(f'{side} {part}')} is not one of: {', '.join(HALVES)}.")


class _Reader:
    def __init__(self, setting: Setting, position: Position) -> None:
        self.setting, self.position = setting, position

    def giants(self, verb: str, words: list[str]) -> Action | None:
        match verb, words:
            case "step", ["left", heel, toe]:
                return Step("left", self.hex(heel), self.hex(toe))
            case "step", ["right", heel, toe]:
                return Step("right", self.hex(heel), self.hex(toe))
            case "club", [place]:
                return Club(self.place(place))
            case "blast", [place]:
                return Blast(self.place(place))
            case "pull", [side, part]:
                return Pull(_half(side, part))
        return None

    def elves(self, verb: str, words: list[str]) -> Action | None:
        match verb, words:
            case "place", [who, place]:
                return Place(self.elf(who), self.hex(place))
            case "hand", [who, other]:
                return Hand(self.elf(who), self.elf(other))
            case "dodge", [place]:
                return Dodge(self.hex(place))
            case "move", [who, place] | [who, place, "below"]:
                return Move(self.elf(who), self.hex(place), words[-1] == "below")
            case "send", ["all", place]:
                idle = (n for n, elf in self.position.elves.items() if not (elf.digs or elf.below))
                return Send(tuple(idle), self.place(place))
            case "send", [*who, place] if who:
                return Send(self.names(who), self.place(place))
            case "take", [who]:
                return Take(self.elf(who))
            case "drop", [who]:
                return Drop(self.elf(who))
            case "escape", [who]:
                return Escape(self.elf(who))
            case "throw", [who, place]:
                return Throw(self.elf(who), self.place(place))
            case "attack", [who, side, part]:
                return Attack(self.elf(who), _half(side, part))
            case "dig", [*who, place]:
                return self.dig(who, WALL if place == WALL else self.hex(place))
        return None

    def dig(self, who: list[str], site: str) -> Dig:
        if who and who != ["all"]:
            return Dig(self.names(who), site)
        if able := tunnels.diggers(self.setting, self.position).get(site):
            return Dig(able, site)
        where = "the wall" if site == WALL else site
        raise IllegalAction(f"No dwarf can dig at {where} now. Name one to learn why.")

    def hex(self, word: str) -> str:
        if word.upper() not in self.setting.garden.hexes:
            *_, last = self.setting.garden.hexes
            raise IllegalAction(f"{quoted(word)} is not a hex: they run from A1 to {last}.")
        return word.upper()

    def place(self, word: str) -> str:
        """A hex, or that of an elf who is named."""
        elf = self.position.elves.get(word.upper())
        return elf.hex if elf else self.hex(word)

    def elf(self, word: str) -> str:
        """By his name, his number or his hex."""
        position, name = self.position, word.upper()
        if name in self.setting.moves:
            return name
        if name in self.setting.garden.hexes:
            if found := (position.underground() | position.standing()).get(name):
                return found
            raise IllegalAction(f"There is no elf in {name}.")
        for each in self.setting.moves:
            if str(number_of(each)) == word.removeprefix("elf"):
                return each
        raise IllegalAction(f"{quoted(word)} is not an elf's name, number or hex.")

    def names(self, words: list[str]) -> Names:
        return tuple(dict.fromkeys(map(self.elf, words)))
