"""Reading typed actions. A unit in the field may also be named by its hex."""

import re
from collections.abc import Callable

from grognard.engine.errors import IllegalAction
from grognard.games.rivets import actions as act
from grognard.games.rivets.data import KINDS, Kind
from grognard.games.rivets.setting import Setting
from grognard.games.rivets.setup import ready_made
from grognard.games.rivets.state import MISSILE_ID, NEUTRAL, SIDES, View
from grognard.kit.cursor import Words

_KINDS = {kind.lower(): kind for kind in KINDS}


def parse(setting: Setting, view: View, text: str) -> act.Action:
    return _Reader(setting, view, text).action()


class _Reader:
    def __init__(self, setting: Setting, view: View, text: str) -> None:
        self.setting, self.view, self.words = setting, view, Words(text)

    def action(self) -> act.Action:
        words = self.words
        verbs: dict[str, Callable[[], act.Action]] = {
            "force": lambda: act.Choose(ready_made(self.setting, words.rest()).name),
            "muster": self.muster,
            "place": lambda: act.Place(self.unit(), self.hex("at")),
            "program": self.program,
            "scrap": lambda: act.Scrap(self.unit()),
            "build": lambda: act.Build(self.kind(), self.complex_or_home("at")),
            "move": lambda: act.Move(self.unit(), self.hex("to")),
            "send": self.send,
            "attack": lambda: act.Attack(self.unit(), self.units("with")),
            "assault": lambda: act.Assault(self.complex(), self.units("with")),
            "shell": lambda: act.Shell(self.unit(), self.complex_or_home("from")),
            "launch": lambda: act.Launch(self.piece("from"), self.piece("at")),
            "retreat": lambda: act.Retreat(self.unit(), self.hex("to")),
            "end": act.End,
        }
        action = verbs[words.one_of(verbs, f"one of {', '.join(verbs)}")]()
        words.finish()
        return action

    def kind(self) -> Kind:
        return _KINDS[self.words.one_of(_KINDS, f"a type ({', '.join(KINDS)})")]

    def hex(self, *leads: str) -> str:
        """A piece's name stands for its hex."""
        self.words.take(*leads)
        word, view = self.words.next, self.view
        if piece := view.complexes.get(word) or view.units.get(word.upper()):
            self.words.pop()
            return piece.at
        return self.words.one_of(self.setting.terrain, "a hex on the map, such as 0607")

    def unit(self) -> str:
        if unit := self.view.afield().get(self.words.next):
            self.words.pop()
            return unit.id
        if not re.fullmatch(f"({'|'.join(_KINDS)})[0-9]{{1,2}}", self.words.next):
            raise self.words.refusal("a unit, such as JB1")
        return self.words.pop().upper()

    def units(self, *leads: str) -> tuple[str, ...]:
        self.words.take(*leads)
        found = [self.unit()]
        while self.words.next not in ("", "towards", "toward", "to"):
            self.words.take("and")
            found.append(self.unit())
        return tuple(dict.fromkeys(found))

    def complex(self) -> str:
        if site := self.view.complex_at(self.words.next):
            self.words.pop()
            return site.id
        return self.words.one_of((*SIDES, NEUTRAL), "a complex (red, blue or neutral)")

    def complex_or_home(self, lead: str) -> str:
        return self.complex() if self.words.take(lead) or self.words.next else self.view.active

    def piece(self, lead: str) -> str:
        self.words.take(lead)
        word = self.words.next
        if word in (*SIDES, NEUTRAL) or self.view.complex_at(word):
            return self.complex()
        return self.words.pop().upper() if re.fullmatch(MISSILE_ID, word.upper()) else self.unit()

    def muster(self) -> act.Muster:
        numbers: dict[Kind, int] = {}
        while self.words.next or not numbers:
            number, kind = self.words.number(), self.kind()
            numbers[kind] = numbers.get(kind, 0) + number
        if not any(numbers.values()):
            raise IllegalAction("A force needs at least one Bopper.")
        return act.Muster(tuple((kind, numbers[kind]) for kind in KINDS if numbers.get(kind)))

    def program(self) -> act.Program:
        targets: dict[Kind, Kind] = {}
        while self.words.next or not targets:
            kind = self.kind()
            self.words.take("against")
            targets[kind] = self.kind()
        return act.Program(tuple((kind, targets[kind]) for kind in KINDS if kind in targets))

    def send(self) -> act.Send:
        units = () if self.words.take("all") else self.units()
        return act.Send(units, self.hex("towards", "toward", "to"))
