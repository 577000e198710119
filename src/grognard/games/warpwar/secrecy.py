"""What each seat may see, and a state that fits what it has seen."""

from dataclasses import replace

from grognard.engine.dice import Dice
from grognard.games.warpwar.setting import Setting
from grognard.games.warpwar.ships import Parts, Record, Ship
from grognard.games.warpwar.state import (
    ELDON,
    ENEMY,
    Forces,
    Ground,
    Position,
    State,
    View,
    in_order,
)


def view(setting: Setting, state: State, seat: str | None, *, opened: bool = False) -> View:
    side = setting.side_of(state, seat)
    sides = setting.sides if opened or setting.is_solitaire else (side,)
    letters = tuple(each[:1].upper() for each in sides if each)
    ships = {name: ship for name, ship in state.ships.items() if ship.at or ship.side in sides}
    waiting = state.waiting
    if waiting and not opened:
        waiting = _own_forces(waiting, ENEMY.get(side, ""))
    return View(
        turn=state.turn,
        phase=state.phase,
        active=state.active,
        ships=ships,
        records={name: state.records[name] for name in ships if ships[name].side in sides},
        points={each: points for each, points in state.points.items() if each in sides},
        spare_missiles=state.spare_missiles if state.active in sides else 0,
        numbers={key: n for key, n in state.numbers.items() if key.startswith(letters)},
        battle=state.battle,
        wrecks=state.wrecks,
        north=state.north,
        scores=state.scores,
        moved=state.moved if state.active in sides else {},
        battle_turn=state.battle_turn,
        ground=state.ground if ELDON in sides else _from_orbit(state),
        game=state.game,
        waiting=waiting,
        stands=state.stands,
        seat=seat,
        side=side,
    )


def _from_orbit(state: State) -> Ground:
    """Guns that are being bought are not seen before the battle turn begins."""
    ground = state.ground
    hidden = ground.hidden if ground.is_bare and state.phase != "build" else ()
    return Ground(ground.exposed, hidden, is_bare=ground.is_bare)


def _own_forces(forces: Forces, side: str) -> Forces:
    ships = {name: ship for name, ship in forces.ships.items() if ship.side == side}
    own = Forces(ships, {name: forces.records[name] for name in ships})
    return replace(own, ground=forces.ground, saved=forces.saved) if side == ELDON else own


def sample(setting: Setting, seen: View, dice: Dice) -> State:
    """Each hidden record is the least that its ship has shown, and a little more by chance."""
    state = State(**{name: getattr(seen, name) for name in Position.__dataclass_fields__}).copy()
    for name, ship in seen.ships.items():
        if name not in seen.records:
            owed = seen.battle.owed.get(name, 0) if seen.battle else 0
            parts = _guess(ship, owed, dice)
            state.records[name] = Record(parts, parts)
            letters = in_order(name)[0]
            state.numbers[letters] = max(state.numbers.get(letters, 0), int(name[len(letters) :]))
    if not setting.is_solitaire:
        state.points = dict.fromkeys(setting.sides, 0) | state.points
    state.sort_ships()
    return state


def _guess(ship: Ship, owed: int, dice: Dice) -> Parts:
    shown = ship.shown
    if not ship.last:
        return Parts(pd=owed + 3 + dice.roll(), beam=dice.roll(), screen=dice.roll() - 1)
    pd = max(shown.pd + dice.roll(3) - 1, owed + 1)
    return replace(shown, pd=pd, missiles=shown.tubes * (dice.roll(3) - 1))
