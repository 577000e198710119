"""Reading actions as players type them. rules.md lists the forms."""

import re
from collections.abc import Callable, Mapping

from grognard.engine.errors import IllegalAction, quoted
from grognard.games.warpwar import damage, shipyard
from grognard.games.warpwar.actions import (
    Action,
    Build,
    Buy,
    Damage,
    Drop,
    End,
    Enter,
    Escape,
    Fight,
    Home,
    Load,
    Move,
    Muster,
    Repair,
)
from grognard.games.warpwar.data import Design
from grognard.games.warpwar.ground import spread
from grognard.games.warpwar.orders import GUNS, Battery, Guns, Launch, Order, Salvo, Tactic, merged
from grognard.games.warpwar.setting import Setting
from grognard.games.warpwar.ships import PARTS, Part, Parts
from grognard.games.warpwar.starmap import ENDS
from grognard.games.warpwar.state import RESERVE, View, in_order
from grognard.kit.cursor import Words

_TACTICS: Mapping[str, Tactic] = {
    form: tactic
    for tactic in ("attack", "dodge", "retreat", "ram")
    for form in (tactic, f"{tactic}s")
}
_PARTS: Mapping[str, Part] = {
    **{form: part for part in PARTS for form in (part, part.rstrip("s"), f"{part}s")},
    "p/d": "pd",
    "power": "pd",
    "b": "beam",
    "s": "screen",
    "t": "tubes",
    "m": "missiles",
    "sr": "racks",
}


def parse(setting: Setting, view: View, text: str) -> Action:
    return _Reader(setting, view, text).action()


def _once(clause: str, given: set[str]) -> None:
    if clause in given:
        raise IllegalAction(f"Give the {clause} only once.")
    given.add(clause)


class _Reader(Words):
    def __init__(self, setting: Setting, view: View, text: str) -> None:
        super().__init__(text)
        self.setting, self.view = setting, view

    def action(self) -> Action:
        verbs: dict[str, Callable[[], Action]] = {
            "home": lambda: Home(self.one_of(ENDS)),
            "build": self._build,
            "muster": self._muster,
            "buy": self._buy,
            "repair": self._repair,
            "move": lambda: Move(self._ships(), self._place()),
            "load": self._load,
            "drop": lambda: Drop(self._ship()),
            "fight": lambda: Fight(self._place()),
            "enter": self._enter,
            "guns": self._guns,
            "launch": self._launch,
            "damage": self._damage,
            "escape": lambda: Escape(self._ship(), self._place()),
            "end": End,
        }
        if verb := self.take(*verbs):
            action = verbs[verb]()
        elif self._is_ship():
            action = self._order()
        else:
            raise self.refusal(f"a ship's name, or one of {', '.join(verbs)}")
        self.finish()
        return action

    # Names

    def _is_ship(self) -> bool:
        return bool(re.fullmatch(r"(?:[rb]?[ws]|[ek])[0-9]{1,6}", self.next))

    def _ship(self, *, is_enemy: bool = False) -> str:
        """On the map the side's letter may be left out."""
        if not self._is_ship():
            raise self.refusal("a ship's name")
        name, view = self.pop().upper(), self.view
        if name[0] in "WS" and self.setting.on_map and view.side:
            return (view.enemy if is_enemy else view.side)[0].upper() + name
        return name

    def _ships(self) -> tuple[str, ...]:
        names = {self._ship()}
        while self.take("and", "&") or self._is_ship():
            names.add(self._ship())
        return tuple(sorted(names, key=in_order))

    def _target(self) -> str:
        self.take("at", "on")
        self.take("the")
        return GUNS if self.take(GUNS, "gun", "ground") else self._ship(is_enemy=True)

    def _place(self) -> str:
        """A hex number or a star's name, which takes up the rest of the text."""
        if not self.setting.on_map:
            raise IllegalAction("There is no map in this scenario.")
        self.take("to", "at")
        chart, wanted = self.setting.map, self.rest()
        if wanted in chart.hexes:
            return wanted
        for place, name in chart.stars.items():
            if Words(name).rest() == wanted:
                return place
        raise IllegalAction(f"{quoted(wanted)} is neither a hex of the map nor a star.")

    def _parts(self) -> Parts:
        """“pd 5 beam 3”, or “PD5 B3”."""
        amounts: dict[str, int] = {}
        while found := self.labelled(_PARTS):
            _once(part := _PARTS[found[0]], set(amounts))
            amounts[part] = found[1]
        return Parts(**amounts)

    # Between battles

    def _build(self) -> Build:
        kind = self.take("warpship", "systemship")
        design = self._design() or Design(self._parts(), self.setting.on_map)
        is_warpship = kind == "warpship" if kind else design.warpship
        return Build(is_warpship, design.parts, self._place() if self.take("at") else "")

    def _design(self) -> Design | None:
        """The longest name that fits. “Missile boat” is a name, but “missile 3” is a part."""
        if self.next in _PARTS and self.after_next.isdecimal():
            return None
        designs = self.setting.data.designs
        names = sorted(designs, key=lambda name: (-len(name), name))
        return next((designs[name] for name in names if self.take_phrase(name)), None)

    def _muster(self) -> Muster:
        wanted, forces = self.rest(), shipyard.forces(self.setting, self.view.side)
        return Muster(next((f.name for f in forces if Words(f.name).rest() == wanted), wanted))

    def _buy(self) -> Buy:
        amounts = {"gun": 0, "missile": 0}
        while self.next:
            number = self.number() if self.next.isdecimal() else None
            what = self.one_of(("guns", "gun", "missiles", "missile")).rstrip("s")
            amounts[what] += self.number() if number is None else number
        return Buy(amounts["gun"], amounts["missile"])

    def _repair(self) -> Repair:
        if self.take("all") or not self.next:
            return Repair()
        name, is_itemised, parts = self._ship(), bool(self.next), self._parts()
        if is_itemised and not parts and not self.next:
            raise IllegalAction("Say what to repair.")
        return Repair(name, parts)

    def _load(self) -> Load:
        name = self._ship()
        self.take("on", "onto")
        return Load(name, self._ship())

    def _enter(self) -> Enter:
        waiting = self.view.fleet(self.view.side, RESERVE)
        return Enter(tuple(waiting) if waiting and self.take("all") else self._ships())

    # In battle

    def _order(self) -> Order:
        name, tactic = self._ship(), _TACTICS[self.one_of(_TACTICS, "attack, dodge or retreat")]
        if tactic == "ram":
            return Order(name, tactic, target=self._target())
        power = {"drive": 0, "beam": 0, "screen": 0}
        racks, target, salvos = {"load": "", "drop": ""}, "", []
        given: set[str] = set()
        while self.next:
            if found := self.labelled({*power, "at", "d", "b", "s"}):
                part = next((part for part in power if part[0] == found[0][0]), "drive")
                _once(part, given)
                power[part] = found[1]
                if part == "beam":
                    target = self._aim(needed=bool(found[1]))
            elif self.take("missiles", "missile"):
                salvos += self._salvos()[1]
            else:
                clause = self.one_of(racks, "drive, beam, screen, missiles, load or drop")
                _once(clause, given)
                racks[clause] = self._ship()
        drive, beam, screen = power.values()
        target = target if beam else ""
        return Order(name, tactic, drive, beam, target, screen, merged(salvos), **racks)

    def _aim(self, *, needed: bool) -> str:
        """The target may be left out when there is only one. With no “at”, S2 is a screen."""
        if self.next in ("at", "on") or (self._is_ship() and self.next[0] != "s"):
            return self._target()
        enemies = self.view.fighting(self.view.enemy) if self.view.side else []
        if needed and len(enemies) != 1:
            raise self.refusal("“at” and a target")
        return enemies[0] if needed else ""

    def _salvos(self) -> tuple[str, list[Salvo]]:
        """“2x3, 5 at K1”: two missiles at speed 3, and one at speed 5."""
        volley = []
        while found := re.fullmatch(r"(?:([0-9]{1,4})x)?([0-9]{1,4})", self.next):
            self.pop()
            volley.append((int(found[2]), int(found[1] or 1)))
        if not volley and not self.take("none"):
            raise self.refusal("the missiles' speeds, such as 3,4 or 2x3")
        if any(number and not speed for speed, number in volley):
            raise IllegalAction("A missile's speed is at least 1.")
        target = self._aim(needed=True)
        return target, [Salvo(target, speed, number) for speed, number in volley]

    def _launch(self) -> Launch:
        target, salvos = self._salvos()
        return Launch(target, merged(salvos))

    def _guns(self) -> Guns:
        guns = self.view.ground.guns
        if self.take("hold"):
            return Guns()
        if self.take("spread"):
            return spread(guns, self.view.fighting(self.view.enemy) if self.view.side else [])
        shares: dict[tuple[str, int | None], int] = {}
        while self.next or not shares:
            number = guns if self.take("all") else self.number()
            level = self.number() if self.take("level") else None
            key = self._target(), level
            shares[key] = shares.get(key, 0) + number
        return Guns(tuple(Battery(at, n, level) for (at, level), n in shares.items() if n))

    def _damage(self) -> Damage:
        name = self._ship()
        shares = {name: self._parts()}
        while self.next:
            carried = self._ship()
            shares[carried] = shares.get(carried, Parts()) + self._parts()
        return damage.as_order(name, shares)
