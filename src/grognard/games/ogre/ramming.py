"""Rams and overruns, which are settled as they happen during movement."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from grognard.engine.codec import Json
from grognard.engine.errors import IllegalAction
from grognard.engine.events import Referee
from grognard.engine.rules import Preview
from grognard.games.ogre import damage, fortune, movement, secrecy
from grognard.games.ogre.actions import Ram
from grognard.games.ogre.board import Path
from grognard.games.ogre.data import INFANTRY, POST
from grognard.games.ogre.names import piece_name
from grognard.games.ogre.setting import RAMS_A_TURN, Setting
from grognard.games.ogre.state import (
    DEFENDER,
    OGRE,
    RAM,
    TREADS,
    Ogre,
    Position,
    Shot,
    State,
    Unit,
    code_of,
    enemy_of,
)
from grognard.kit.words import count, listed, sentence

_KILLING_ROLL = 4
_RAMMING_A_LARGER_OGRE, _RAMMING_AN_OGRE = 5, 3


class Kind(Enum):
    OVERRUN = auto()
    OGRE_ON_UNIT = auto()
    ARMOUR_ON_OGRE = auto()
    OGRE_ON_OGRE = auto()


class Collision(NamedTuple):
    kind: Kind
    path: Path
    """Every movement point spent. Staying put to ram again is a path of one's own hex."""


def has_antipersonnel(setting: Setting, ogre: Ogre) -> bool:
    return any(setting.weapons[name].antipersonnel for name in ogre.weapons)


def is_sure_kill(setting: Setting, unit: Unit) -> bool:
    return bool(unit.disabled) or not setting.kinds[unit.kind].move


def _toll(setting: Setting, kind: str, ogre: Ogre) -> int:
    """The treads that the Ogre loses in a ram with such a unit, whichever of them rams."""
    return 0 if kind == POST else min(setting.kinds[kind].ram_damage, ogre.treads)


def check_ram(setting: Setting, position: Position, action: Ram) -> Collision:
    name, place = action.unit, action.hex
    movement.check_mover(setting, position, name)
    if place not in movement.enemy_hexes(position):
        raise IllegalAction(f"There is no enemy in {place} to ram.")
    start = movement.hex_of(position, name)
    if name != OGRE:
        if code_of(name) == INFANTRY:
            raise IllegalAction("Infantry never ram.")
        if name in position.fired:
            raise IllegalAction("A GEV that has fired may not ram in its second move.")
        if place == start:
            raise IllegalAction("A unit rams by entering the Ogre's hex, and it is already there.")
        return Collision(Kind.ARMOUR_ON_OGRE, movement.path_to(setting, position, [name], place))
    if place == position.ogre_hex(enemy_of(position.active)):
        if position.rams:
            raise IllegalAction("An Ogre that has rammed this turn may not also ram an Ogre.")
        if place not in setting.board.map.neighbours.get(start, ()):
            raise IllegalAction("An Ogre rams another from the next hex. Move beside it first.")
        return Collision(Kind.OGRE_ON_OGRE, (place,))
    path = (place,) if place == start else movement.path_to(setting, position, [OGRE], place)
    if code_of(position.units_at(place)[0]) == INFANTRY:
        if place == start and not has_antipersonnel(setting, position.ogres[position.active]):
            raise IllegalAction("With no antipersonnel guns left, an overrun harms nobody.")
        return Collision(Kind.OVERRUN, path)
    if position.rams >= RAMS_A_TURN:
        raise IllegalAction("An Ogre may ram only twice in a turn.")
    return Collision(Kind.OGRE_ON_UNIT, path)


def offered(setting: Setting, position: Position) -> Iterator[Ram]:
    enemies = movement.enemy_hexes(position)
    for name in movement.movers(setting, position):
        start, reach = movement.hex_of(position, name), movement.routes(setting, position, [name])
        for place in enemies:
            if place in reach or place == start:
                try:
                    check_ram(setting, position, ram := Ram(name, place))
                except IllegalAction:
                    continue
                yield ram


def preview(setting: Setting, position: Position, action: Ram) -> Preview:
    kind, path = check_ram(setting, position, action)
    chances: dict[str, float] = {}
    if kind is Kind.OGRE_ON_OGRE:
        dice = setting.data.marks[position.ogres[position.active].mark].ram_dice
        text = (
            f"Ram: it loses {count(dice, 'die', 'dice')} of treads and you lose "
            f"{rammers_loss(setting, position)}. Your move ends."
        )
    elif kind is Kind.ARMOUR_ON_OGRE:
        treads = _toll(setting, code_of(action.unit), position.ogres[enemy_of(position.active)])
        text = f"Ram: {action.unit} is destroyed, and the Ogre loses {count(treads, 'tread')}."
    elif kind is Kind.OVERRUN:
        armed = has_antipersonnel(setting, position.ogres[position.active])
        text = (
            f"Overrun: {'one squad is' if armed else 'with no antipersonnel guns, nobody is'} lost."
        )
    else:
        unit = position.units[position.units_at(action.hex)[0]]
        kill = 1 if is_sure_kill(setting, unit) else (7 - _KILLING_ROLL) / 6
        chances = {"destroyed": kill} | ({"disabled": 1 - kill} if kill < 1 else {})
        treads = _toll(setting, unit.kind, position.ogres[position.active])
        text = f"Ram: costs {count(treads, 'tread')}."
    trail = movement.trail(position, action.unit, path)
    return Preview(text, chances, {"cost": len(path), "paths": [trail]})


def ram(setting: Setting, state: State, action: Ram, referee: Referee) -> None:
    kind, path = check_ram(setting, state, action)
    if kind is Kind.OGRE_ON_OGRE:
        _ram_ogre(setting, state, action.hex, referee)
        return
    subject = sentence(piece_name(setting, state.active, [action.unit]))
    facts: dict[str, Json] = {"side": state.active, "at": action.hex}
    trail = movement.travel(state, [action.unit], path)
    if kind is Kind.ARMOUR_ON_OGRE:
        seat = enemy_of(state.active)
        treads = _toll(setting, code_of(action.unit), state.ogres[seat])
        damage.destroy_unit(state, action.unit)
        facts["lost"] = [code_of(action.unit)]
        text = (
            f"{subject} rams {setting.ogre_name(seat)} and is destroyed, "
            f"taking {count(treads, 'tread')} with it."
        )
        referee.announce("ram", text, path=trail, flash=f"-{treads}", effect="hit", **facts)
        damage.lose_treads(setting, state, seat, treads, referee)
    elif kind is Kind.OVERRUN:
        text, flash, effect = f"{subject} rolls over the infantry in {action.hex}", "", "miss"
        if has_antipersonnel(setting, state.ogres[state.active]):
            damage.destroy_unit(state, state.units_at(action.hex)[-1])
            facts["lost"] = [INFANTRY]
            text, flash, effect = (
                f"{subject} overruns {action.hex}: a squad is lost",
                "Overrun",
                "hit",
            )
        referee.announce("overrun", f"{text}.", path=trail, flash=flash, effect=effect, **facts)
    else:
        _ram_unit(setting, state, subject, trail, referee)


def _ram_unit(
    setting: Setting, state: State, subject: str, trail: list[str], referee: Referee
) -> None:
    (name,) = state.units_at(trail[-1])
    unit = state.units[name]
    dice = [] if is_sure_kill(setting, unit) else [referee.roll()]
    killed = not dice or dice[0] >= _KILLING_ROLL
    (damage.destroy_unit if killed else damage.disable_unit)(state, name)
    state.rams += 1
    treads = _toll(setting, unit.kind, state.ogres[state.active])
    result = "destroyed" if killed else "disabled"
    referee.announce(
        "ram",
        f"{subject} rams {piece_name(setting, DEFENDER, [name])}"
        + (f" at a cost of {count(treads, 'tread')}" if treads else "")
        + (f". Rolled {dice[0]}: {result}." if dice else f": {result}."),
        side=state.active,
        path=trail,
        at=unit.hex,
        lost=[unit.kind] if killed else [],
        dice=dice,
        flash=sentence(result),
        effect="kill" if killed else "hit",
    )
    if dice:
        referee.weigh(fortune.of_ram(state.active, killed, 7 - _KILLING_ROLL))
    damage.lose_treads(setting, state, state.active, treads, referee)


def rammers_loss(setting: Setting, position: Position) -> int:
    return min(_price_of_ramming(setting, position), position.ogres[position.active].treads)


def _price_of_ramming(setting: Setting, position: Position) -> int:
    own, other = (
        setting.data.marks[position.ogres[seat].mark].size
        for seat in (position.active, enemy_of(position.active))
    )
    return _RAMMING_A_LARGER_OGRE if other > own else _RAMMING_AN_OGRE


def _ram_ogre(setting: Setting, state: State, place: str, referee: Referee) -> None:
    seat, enemy = state.active, enemy_of(state.active)
    mark, loss = setting.data.marks[state.ogres[seat].mark], rammers_loss(setting, state)
    dice = [referee.roll() for _ in range(mark.ram_dice)]
    harm = min(sum(dice), state.ogres[enemy].treads)
    if setting.is_hidden:
        # Losses are called in full: cut down to the treads left, they would give the count away.
        harm, loss = sum(dice), _price_of_ramming(setting, state)
        secrecy.note_pace(state, state.moved.get(OGRE, 0) + 1)
        for struck, treads in ((enemy, harm), (seat, loss)):
            shot = Shot(state.turn, struck, TREADS, RAM, strength=treads, range=1)
            secrecy.note_shot(setting, state, shot)
    state.rams, state.moved[OGRE] = RAMS_A_TURN, mark.move
    referee.announce(
        "ram",
        f"{sentence(setting.ogre_name(seat))} rams {setting.ogre_name(enemy)} at a cost of "
        f"{count(loss, 'tread')}. Rolled {listed(map(str, dice or [0]))}: "
        f"{count(harm, 'tread')} lost.",
        sources=[state.ogres[seat].hex],
        at=place,
        dice=dice,
        flash=f"-{harm}",
        effect="hit",
    )
    referee.weigh(fortune.of_ram_dice(seat, dice))
    damage.lose_treads(setting, state, enemy, harm, referee)
    damage.lose_treads(setting, state, seat, loss, referee)
