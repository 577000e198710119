"""The paper computer: the dice and charts that command the Kchul in the solitaire game."""

from dataclasses import replace

from grognard.engine.events import Referee
from grognard.games.warpwar import shipyard, telling
from grognard.games.warpwar.actions import Damage
from grognard.games.warpwar.orders import GUNS, Order, Plan, Salvo, merged
from grognard.games.warpwar.setting import MOST_SHIPS, Setting
from grognard.games.warpwar.ships import Part, Parts, Ship
from grognard.games.warpwar.state import ELDON, KCHUL, ORBIT, State
from grognard.kit.words import count, listed

_GROUND_ATTACK, _LAST_ATTACK = 6, 3
_HIT_FIRST: tuple[Part, ...] = ("missiles", "screen", "tubes", "beam", "pd")
_MENDED_FIRST: tuple[Part, ...] = ("pd", "beam", "tubes", "screen")


class _Throws:
    """Rolls dice, and remembers each with what it was for, so that all can be shown."""

    def __init__(self, referee: Referee) -> None:
        self._referee = referee
        self._made: dict[str, list[int]] = {}

    def roll(self, purpose: str, sides: int = 6) -> int:
        face = self._referee.roll(sides)
        self._made.setdefault(purpose, []).append(face)
        return face

    def announce(self, kind: str, text: str, **facts: str) -> None:
        shown = "; ".join(f"{what} {' '.join(map(str, dice))}" for what, dice in self._made.items())
        dice = [face for faces in self._made.values() for face in faces]
        self._referee.announce(kind, f"{text}.{shown and f' Dice: {shown}.'}", dice=dice, **facts)


# A battle turn


def plan(setting: Setting, state: State, referee: Referee) -> Plan:
    orders = {}
    for name in state.fighting(KCHUL):
        throws = _Throws(referee)
        orders[name] = _order(setting, state, name, throws)
        throws.announce("order", telling.order_in_words(orders[name]), ship=name)
    return Plan(orders)


def _order(setting: Setting, state: State, name: str, throws: _Throws) -> Order:
    now, ships = state.records[name].now, state.fighting(ELDON)
    if throws.roll("target") == _GROUND_ATTACK or not ships:
        target = GUNS
    else:
        target = ships[throws.roll("ship", len(ships)) - 1] if len(ships) > 1 else ships[0]
    attacks = throws.roll("tactic") <= _LAST_ATTACK
    tubes = min(now.tubes, now.missiles)
    weapon = min(throws.roll("weapon"), tubes or now.beam, now.pd) if tubes or now.beam else 0
    if tubes:
        salvos = merged([Salvo(target, _speed(throws)) for _ in range(weapon)])
        return Order(name, "attack" if attacks else "dodge", now.pd - weapon, salvos=salvos)
    screen = min(throws.roll("screen"), now.screen, now.pd - weapon) if now.screen else 0
    drive = now.pd - weapon - screen
    if weapon and target == GUNS:
        attacks, drive = True, min(drive, setting.siege.strafing_drive)
    return Order(
        name, "attack" if attacks else "dodge", drive, weapon, target if weapon else "", screen
    )


def _speed(throws: _Throws) -> int:
    face = throws.roll("speeds")
    return face if face > 1 else throws.roll("speeds") + throws.roll("speeds")


def placing(state: State, name: str, points: int) -> Damage:
    """Each point falls on the part that is then largest, and the last of the power goes last."""
    left, placed = state.records[name].now.in_points, Parts()
    for _ in range(points):
        part = max(_HIT_FIRST, key=left.__getitem__)
        left, placed = left.plus(part, -1), placed.plus(part, 1)
    return Damage(name, placed)


# A strategic turn


def arrive(setting: Setting, state: State, models: tuple[str, ...]) -> list[str]:
    assert setting.data.computer
    chart, room = setting.data.computer.ships, max(0, MOST_SHIPS - len(state.fleet(KCHUL)))
    return [
        shipyard.commission(setting, state, Ship(KCHUL, ORBIT, model=model), chart[model])
        for model in models[:room]
    ]


def reinforce(setting: Setting, state: State, referee: Referee) -> None:
    repair = 0
    for _ in range(state.turn if setting.options["escalation"] else 1):
        throws = _Throws(referee)
        arrival = setting.chart[f"{throws.roll('chart')}{throws.roll('chart')}"]
        names = arrive(setting, state, arrival.ships)
        gains = [f"{name} ({state.ships[name].model})" for name in names]
        gains += [count(arrival.repair, "repair point")] * bool(arrival.repair)
        throws.announce("arrival", f"The Kchul get {listed(gains or ['nothing'])}")
        repair += arrival.repair
    throws = _Throws(referee)
    repair += throws.roll("repair")
    mended = _repair(state, repair, throws)
    given = [f"{name} gets back {parts.shorthand}" for name, parts in mended.items()]
    text = f"The Kchul have {count(repair, 'repair point')}: {listed(given or ['none is needed'])}"
    throws.announce("repair", text)
    for name in state.fleet(KCHUL):
        record = state.records[name]
        reloaded = replace(record.now, missiles=record.built.missiles)
        state.records[name] = replace(record, now=reloaded)


def _repair(state: State, points: int, throws: _Throws) -> dict[str, Parts]:
    """One point to each damaged ship in turn. Dice choose who gets the odd ones."""

    def lacks(name: str) -> Parts:
        return replace(state.records[name].built - state.records[name].now, missiles=0)

    mended: dict[str, Parts] = {}
    while points and (damaged := [name for name in state.fleet(KCHUL) if lacks(name)]):
        if points < len(damaged):
            damaged = [damaged.pop(throws.roll("lots", len(damaged)) - 1) for _ in range(points)]
        for name in damaged:
            part, record = max(_MENDED_FIRST, key=lacks(name).__getitem__), state.records[name]
            state.records[name] = replace(record, now=record.now.plus(part, 1))
            mended[name] = mended.get(name, Parts()).plus(part, 1)
        points -= len(damaged)
    return mended
