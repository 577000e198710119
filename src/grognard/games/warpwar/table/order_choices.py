"""The forms for a round's orders. Each opens with what would be done if it were left alone."""

from collections.abc import Iterator
from dataclasses import replace

from grognard.games.warpwar import ground, legality, standing_orders
from grognard.games.warpwar.orders import GUNS, Order, Plan, Salvo
from grognard.games.warpwar.rules import WarpWarRules
from grognard.games.warpwar.setting import Setting
from grognard.games.warpwar.state import ELDON, View
from grognard.games.warpwar.table import arena, counters
from grognard.kit.scene import Budget, Choice, Field, Filling, Item, OneOf, Stepper
from grognard.kit.words import count, listed

_GROUP, _SPEEDS, _BY_SPEED = "Change an order", 8, "Missiles at speed"


def choices(rules: WarpWarRules, view: View, plan: Plan) -> Iterator[Choice]:
    for order in plan.ships.values():
        yield from _Bridge(rules, view, plan, order).forms()
    if view.side == ELDON:
        yield from _guns(rules.setting, view, plan)
        yield from _launch(rules.setting, view, plan)


def _target(view: View, names: list[str], wanted: str) -> OneOf:
    options = tuple(
        Item(GUNS, "Guns", spot=arena.EXPOSED) if name == GUNS else Item(name, name, spot=name)
        for name in names
    )
    return OneOf("target", "Target", options, wanted if wanted in names else names[0])


def _volley(speeds: list[int], salvos: tuple[Salvo, ...], most: int) -> tuple[str, list[Stepper]]:
    steppers = [
        Stepper(
            f"v{n}", str(n), sum(s.count for s in salvos if s.speed == n), 0, most, group=_BY_SPEED
        )
        for n in speeds
    ]
    return ",".join(f"{{v{n}}}x{n}" for n in speeds), steppers


def _fan(speeds: list[int], missiles: int) -> dict[str, int]:
    each, odd = divmod(missiles, len(speeds))
    return {f"v{speed}": each + (n < odd) for n, speed in enumerate(speeds)}


class _Bridge:
    """One ship's forms: a mode for each way that it can spend the round."""

    def __init__(self, rules: WarpWarRules, view: View, plan: Plan, order: Order) -> None:
        self.rules, self.view, self.plan, self.order = rules, view, plan, order
        self.name, self.now = order.ship, view.records[order.ship].now
        self.power = standing_orders.power(view, order.ship, plan.guns)
        self.fastest = min(self.power, rules.setting.drive_limit(view.side) or self.power)
        self.enemies = view.fighting(view.enemy)
        self.aim = order.target or next((salvo.target for salvo in order.salvos), "")

    def forms(self) -> list[Choice]:
        order, now, targets = self.order, self.now, legality.targets(self.view)
        if any(each.load == self.name for each in self.plan.ships.values()):
            screen = Stepper("screen", "Screen", order.screen, 0, min(now.screen, self.power))
            return [
                self._form("Being loaded", "{tactic} screen {screen}", [self._tactic(), screen])
            ]
        forms: list[tuple[int, Choice]] = []  # the one most like the standing order opens first
        has_missiles = bool(min(now.tubes, now.missiles, self.power) and targets)
        if now.beam or now.screen or not has_missiles:
            forms.append((not order.salvos, self._beam()))
        if has_missiles:
            forms.append((bool(order.salvos), self._missiles(targets)))
        if now.beam and GUNS in targets:
            forms.append((2 * (order.target == GUNS), self._strafe()))
        if self.view.side in self.rules.setting.rammers and self.enemies:
            ram = self._form("Ram", "ram {target}", [_target(self.view, self.enemies, self.aim)])
            prompt = f"All {self.name}'s power goes to its drive. If it strikes, it is destroyed."
            forms.append((2 * (order.tactic == "ram"), replace(ram, prompt=prompt)))
        forms += self._racks()
        return [form for _, form in sorted(forms, key=lambda each: -each[0])]

    def _form(self, mode: str, action: str, fields: list[Field]) -> Choice:
        order, prices = self.order, {f.name: 1 for f in fields if isinstance(f, Stepper)}
        aim = f"on {self.aim}" * bool(self.aim)
        return Choice(
            f"{self.name} {action}",
            self.name,
            fields=tuple(fields),
            submit="Give the order",
            mode=mode,
            prompt=f"Share out {self.name}'s power. Click an enemy to aim at it.",
            tone="primary",
            group=_GROUP,
            icon=counters.icon(self.view, self.name, self.view.ships[self.name]),
            note=f"{counters.manoeuvre(order)}, {counters.settings(order)} {aim}".strip(", "),
            spot=self.name,
            budgets=(Budget("Power", self.power, prices),) * bool(prices),
        )

    def _tactic(self, *barred: str) -> OneOf:
        tactics = ["attack", "dodge", *["retreat"] * self.view.ships[self.name].is_warpship]
        tactics = [each for each in tactics if each not in barred]
        value = self.order.tactic if self.order.tactic in tactics else tactics[0]
        return OneOf("tactic", "Tactic", tuple(Item(t, t.title()) for t in tactics), value)

    def _fitted(self, wish: Order) -> Order:
        return standing_orders.fitted(self.rules.setting, self.view, wish, self.plan.guns)

    def _with_beam(self) -> Order:
        """The standing order or, if that is of another kind, full beam and screen."""
        if not (self.order.salvos or self.order.tactic == "ram"):
            return self.order
        drive = min(self.order.drive, max(2, self.power - self.now.beam - self.now.screen))
        return self._fitted(Order(self.name, "attack", drive, self.now.beam, "", self.now.screen))

    def _powers(self, order: Order, fastest: int, has_beam: bool) -> tuple[str, list[Field]]:
        action, beam = "drive {drive}", min(self.now.beam, self.power) * has_beam
        fields: list[Field] = [Stepper("drive", "Drive", min(order.drive, fastest), 0, fastest)]
        if screen := min(self.now.screen, self.power):
            action += " screen {screen}"
        if beam:
            action += " beam {beam} at {target}"
            fields.append(Stepper("beam", "Beam", order.beam, 0, beam))
        return action, fields + [Stepper("screen", "Screen", order.screen, 0, screen)] * bool(
            screen
        )

    def _beam(self) -> Choice:
        action, fields = self._powers(self._with_beam(), self.fastest, bool(self.enemies))
        if "{target}" not in action:
            return self._form("No fire", f"{{tactic}} {action}", [self._tactic(), *fields])
        target = _target(self.view, self.enemies, self.aim)
        return self._form("Beam", f"{{tactic}} {action}", [self._tactic(), *fields, target])

    def _strafe(self) -> Choice:
        fastest = min(self.fastest, self.rules.setting.siege.strafing_drive)
        action, fields = self._powers(self._with_beam(), fastest, True)
        return self._form("Strafe", f"attack {action.replace('{target}', GUNS)}", fields)

    def _missiles(self, targets: list[str]) -> Choice:
        tubes, order = min(self.now.tubes, self.now.missiles, self.power), self.order
        if not order.salvos:
            salvos = (Salvo(targets[0], 3, tubes),)
            order = self._fitted(Order(self.name, "dodge", order.drive, salvos=salvos))
        seen = (ship.last.drive for name in self.enemies if (ship := self.view.ships[name]).last)
        beyond = (drive + lead for drive in seen for lead in (0, 2) if drive + lead > _SPEEDS)
        speeds = sorted({*range(1, _SPEEDS + 1), *beyond, *(s.speed for s in order.salvos)})
        volley, steppers = _volley(speeds, order.salvos, tubes)
        drive = Stepper("drive", "Drive", order.drive, 0, self.fastest)
        form = self._form(
            "Missiles",
            f"{{tactic}} drive {{drive}} missiles {volley} at {{target}}",
            [self._tactic(), drive, *steppers, _target(self.view, targets, self.aim)],
        )
        loaded = Budget("Tubes", tubes, {each.name: 1 for each in steppers})
        return replace(form, budgets=(*form.budgets, loaded))

    def _racks(self) -> Iterator[tuple[int, Choice]]:
        view, name = self.view, self.name
        loads = [
            Order(name, "dodge", load=n) for n in view.fighting(view.side) if view.free_racks(name)
        ]
        for wish in (*loads, *(Order(name, "dodge", drop=each) for each in view.cargo(name))):
            if not self.rules.allows(view, wish):
                continue
            deed = f"load {wish.load}" if wish.load else f"drop {wish.drop}"
            action, fields = f"{{tactic}} {deed}", list[Field]([self._tactic("attack")])
            if (beam := min(self.now.beam, self.power)) and self.enemies:
                action += " beam {beam} at {target}"
                fields += [
                    Stepper("beam", "Beam", beam, 0, beam),
                    _target(view, self.enemies, self.aim),
                ]
            is_standing = (wish.load, wish.drop) == (self.order.load, self.order.drop)
            yield 2 * is_standing, self._form(deed[0].upper() + deed[1:], action, fields)


def _guns(setting: Setting, view: View, plan: Plan) -> Iterator[Choice]:
    guns, enemies = view.ground.guns, view.fighting(view.enemy)
    fed = view.fighting(ELDON) if ground.may_feed(setting, view) else []
    if not guns or not (enemies or fed):
        return
    steppers = tuple(
        Stepper(name, name, plan.guns.fed_to(name), 0, guns, group=group, spot=name)
        for group, names in (("Guns on", enemies), ("Guns feeding", fed))
        for name in names
    )
    aimed = [each.target for each in plan.guns.batteries]
    on = listed(aimed) if 0 < len(aimed) < 3 else count(len(aimed), "ship")
    fillings = [Filling("Hold fire", {})]
    for label, number in (("Only the exposed", view.ground.in_sight), ("Spread", guns)):
        if enemies and number and (label == "Spread" or number < guns):
            shares = ground.spread(number, enemies).batteries
            fillings.insert(0, Filling(label, {each.target: each.count for each in shares}))
    form = Choice(
        "guns " + ", ".join(f"{{{each.name}}} at {each.name}" for each in steppers),
        "Guns",
        fields=steppers,
        submit="Give the order",
        mode="Share out",
        prompt="Click a ship to turn one more gun on it. Guns attack at drive 1, and firing "
        "exposes them.",
        tone="primary",
        group=_GROUP,
        icon="gun",
        note=f"{plan.guns.count} on {on}" if aimed else "hold fire",
        key="g",
        spot=arena.EXPOSED if view.ground.in_sight else arena.HIDDEN,
        budgets=(Budget("Guns", guns, {each.name: 1 for each in steppers}),),
        fillings=tuple(fillings),
    )
    yield form
    target = _target(view, enemies + fed, aimed[0] if aimed else "")
    yield replace(
        form,
        action="guns all at {target}",
        fields=(target,),
        mode="All at one",
        prompt="Click the ship on which every gun is to be turned.",
        spot=arena.HIDDEN if view.ground.in_sight < guns else form.spot,
        budgets=(),
        fillings=(),
    )


def _launch(setting: Setting, view: View, plan: Plan) -> Iterator[Choice]:
    enemies, left = view.fighting(view.enemy), legality.missiles_left(view, "")
    if not (enemies and left):
        return
    speeds = list(range(1, setting.siege.missile_speed + 1))
    taken = {launch.target for launch in plan.launches}
    target = _target(view, enemies, next((name for name in enemies if name not in taken), ""))
    opening = Salvo(target.value, min(3, speeds[-1]), min(left, 2))
    volley, steppers = _volley(speeds, (opening,), left)
    yield Choice(
        f"launch {volley} at {{target}}",
        "Missiles",
        fields=(*steppers, target),
        submit="Launch them",
        prompt="Each launch has one target, and takes the place of any earlier one at it.",
        tone="primary",
        group=_GROUP,
        icon="missile",
        note=f"{left} to launch",
        spot=arena.MISSILES,
        budgets=(Budget("Missiles", left, {each.name: 1 for each in steppers}),),
        fillings=(
            Filling("None", {}),
            Filling("One at each speed", _fan(speeds[::-1], min(left, len(speeds)))),
            Filling("All, fanned out", _fan(speeds[::-1], left)),
        ),
    )
